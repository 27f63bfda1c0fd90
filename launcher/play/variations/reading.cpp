#include "play/variations/reading.hpp"

#include <algorithm>
#include <utility>

#include <parlor/records/writer.hpp>

#include "match/proposal.hpp"
#include "play/records/table_text.hpp"
#include "plugin/moves.hpp"

namespace parlor::play {
namespace {

/// The length of the "12." or "12..." that the word begins with, or 0.
std::size_t numbering_of(std::string_view word) {
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const std::size_t whole = std::min(word.find_first_not_of('.', digits), word.size());
  return whole > digits ? whole : 0;
}

template <class Thing>
void add_once(std::vector<Thing>& all, const Thing& thing) {
  if (std::ranges::find(all, thing) == all.end()) all.push_back(thing);
}

/// One variation, without those inside it, on its way through the rules.
class Rehearsal {
 public:
  struct Step {
    plugin::Ply ply;
    Verdict verdict = Verdict::ongoing;
    Gloss gloss;
  };

  /// Each word takes from the allowance, and none is played once it is spent.
  Rehearsal(plugin::Game& game, const plugin::Line& from, int& allowance)
      : game_(game), reached_{from, plugin::known_status(game, from)}, allowance_(allowance) {
    spend();
  }

  /// Nothing unless all of the text replays.
  std::optional<std::vector<Step>> read(const std::string& text) {
    records::Lexer lexer(text);
    while (auto token = lexer.next()) {
      if (!take(std::move(*token))) return std::nullopt;
    }
    if (steps_.empty()) return std::nullopt;
    steps_.front().gloss.before = std::move(preface_);
    return std::move(steps_);
  }

 private:
  /// Every call to the game names the whole line, so a word costs more late in a long game.
  bool spend() {
    constexpr std::size_t plies_for_a_word = 200;
    allowance_ -= static_cast<int>(1 + reached_.line.moves.size() / plies_for_a_word);
    return allowance_ >= 0;
  }

  bool take(records::Token token) {
    using Kind = records::Token::Kind;
    if (token.kind == Kind::text) {
      return std::ranges::all_of(words(token.text), [&](auto& word) { return take_word(word); });
    }
    if (token.kind == Kind::comment && steps_.empty()) {
      preface_.push_back(std::move(token.text));
      return true;
    }
    if (steps_.empty() || (token.kind != Kind::comment && token.kind != Kind::variation)) {
      return false;
    }
    const auto kind = token.kind == Kind::comment ? Note::Kind::comment : Note::Kind::variation;
    steps_.back().gloss.after.push_back({.kind = kind, .text = std::move(token.text)});
    return true;
  }

  bool take_word(const std::string& written) {
    if (numbering_of(written) == written.size()) return true;
    if (!spend()) return false;
    const std::string unescaped = records::unescape(written);
    std::string_view word = unescaped;
    for (const std::string& move : reached_.status.legal) {
      if (records::plain_typography(move) == word) return play(move);
    }
    if (word.starts_with('$') || records::result_named(word)) return mark(' ' + std::string(word));
    word.remove_prefix(numbering_of(word));
    const std::string move(word.substr(0, word.find_last_not_of("!?") + 1));
    if (!move.empty() && !play(move) && !play_typed(move)) return false;
    return move.size() == word.size() || mark(word.substr(move.size()));
  }

  bool mark(std::string_view marks) {
    if (!steps_.empty()) steps_.back().gloss.marks += marks;
    return !steps_.empty();
  }

  bool carry_out(std::vector<std::string> moves, match::Passes passes) {
    auto ruling =
        match::Proposal{reached_.line, reached_.status, std::move(moves), passes}.put_to(game_);
    if (!ruling) return false;
    for (const plugin::Ply& ply : ruling->plies) steps_.push_back({ply});
    reached_ = std::move(*ruling);
    steps_.back().verdict = reached_.status.verdict;
    return true;
  }

  /// After any passes that the text leaves out.
  bool play(const std::string& move) {
    if (reached_.status.legal.empty()) return false;
    if (carry_out({move}, match::Passes::spoken)) return true;
    return reached_.status.must_pass && !reached_.status.over() &&
           carry_out({}, match::Passes::automatic) && play(move);
  }

  /// Moves that run together, or in a spelling that only the game's records have.
  bool play_typed(const std::string& word) {
    constexpr int cost = 20;
    if (reached_.status.over()) return false;
    allowance_ -= cost;
    const auto moves = read_typed_moves(game_, reached_.line, word);
    return moves && carry_out(*moves, match::Passes::spoken);
  }

  plugin::Game& game_;
  match::Ruling reached_;
  int& allowance_;
  std::vector<std::string> preface_;
  std::vector<Step> steps_;
};

class Grafter {
 public:
  using Node = Variations::Node;

  Grafter(plugin::Game& game, Variations& variations) : game_(game), variations_(variations) {}

  /// A note that stands after the move that leads to `node`.
  void add(Node node, const Note& note) {
    const Node from = node == Node::root ? node : variations_.tree.parent(node);
    if (note.kind == Note::Kind::variation && branch(from, note.text)) return;
    add_once(variations_.glosses[node].after, Note{.kind = note.kind, .text = note.text});
  }

 private:
  bool branch(Node from, const std::string& text) {
    if (allowance_ <= 0) return false;
    const auto steps = Rehearsal(game_, variations_.line_to(from), allowance_).read(text);
    if (!steps) return false;
    for (const auto& [ply, verdict, gloss] : *steps) {
      from = variations_.tree.grow(from, ply);
      if (verdict != Verdict::ongoing) variations_.verdicts[from] = verdict;
      for (const std::string& said : gloss.before) add_once(variations_.glosses[from].before, said);
      if (!gloss.marks.empty()) variations_.glosses[from].marks = gloss.marks;
      for (const Note& note : gloss.after) add(from, note);
    }
    return true;
  }

  plugin::Game& game_;
  Variations& variations_;
  int allowance_ = 30'000;
};

/// A record whose moves are in a tag has all its notes after the last. The number that a variation
/// begins with then tells which move it replaces.
std::size_t ply_of_note(const Note& note, const std::vector<plugin::Ply>& plies, bool in_tag) {
  const std::size_t stated = std::min<std::size_t>(note.ply, plies.size());
  if (!in_tag || stated != plies.size() || plies.empty()) return stated;
  const std::string_view numbering = std::string_view(note.text).substr(0, numbering_of(note.text));
  const auto move = number<std::uint32_t>(trim(numbering, "."));
  if (note.kind != Note::Kind::variation || !move) return stated;
  const std::size_t ply =
      2 * std::size_t{*move} - (numbering.ends_with("..") ? 0 : 1) - index(plies.front().seat);
  return ply >= 1 && ply < stated ? ply : stated;
}

}  // namespace

Result<Variations::Node> graft(plugin::Game& game, Variations& variations,
                               const std::vector<std::string>& moves, std::span<const Note> notes) {
  plugin::Line line = variations.start;
  line.moves = moves;
  const auto replay = game.replay(line, {});
  if (!replay) return replay.refusal();
  std::vector nodes{Variations::Node::root};
  for (const plugin::Ply& ply : replay->plies) {
    nodes.push_back(variations.tree.grow(nodes.back(), ply));
  }
  if (replay->status.over()) variations.verdicts[nodes.back()] = replay->status.verdict;
  const bool in_tag = !std::ranges::all_of(moves, records::detail::stands_alone);
  Grafter grafter(game, variations);
  for (const Note& note : notes) grafter.add(nodes[ply_of_note(note, replay->plies, in_tag)], note);
  return nodes.back();
}

}  // namespace parlor::play
