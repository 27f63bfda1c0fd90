// The Smart Game Format: (;GM[2]SZ[8]PB[Ann];B[dc](;W[cc])(;W[c5]))
#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "othello/records/property_game.hpp"

namespace othello {
namespace {

using parlor::arg;
using parlor::phrase;

namespace records = parlor::records;

/// A bracket of the tree, or one value of a property.
struct SgfItem {
  enum class Kind : std::uint8_t { opening, closing, value, fault };

  Kind kind = Kind::value;
  std::string key;
  std::string text;
};

class SgfScanner {
 public:
  explicit SgfScanner(std::string_view text) : rest_(text) {}

  /// Moves to the next game's opening bracket, if there is one.
  bool find_game() {
    while (!rest_.empty() && !opens_game()) rest_.remove_prefix(1);
    return !rest_.empty();
  }

  SgfItem next() {
    using Kind = SgfItem::Kind;
    rest_ = records::skip(rest_, " \t\n;");
    if (rest_.starts_with('(') || rest_.starts_with(')')) {
      const Kind kind = rest_[0] == '(' ? Kind::opening : Kind::closing;
      rest_.remove_prefix(1);
      return {kind};
    }
    const std::string_view name(rest_.begin(),
                                std::ranges::find_if_not(rest_, records::is_name_part));
    if (!name.empty()) key_ = key_of(name);
    rest_ = records::skip(rest_.substr(name.size()), parlor::blanks);
    if (rest_.starts_with('[')) {
      if (auto value = take_value()) return {Kind::value, key_, std::move(*value)};
    }
    if (rest_.empty())
      return {Kind::fault, {}, phrase("The game breaks off before its closing ).")};
    const std::string_view stray =
        name.empty() ? rest_.substr(0, rest_.find_first_of(" \n")) : name;
    return {Kind::fault,
            {},
            phrase("{text} is not a property with a value.", arg<"text">(parlor::quote(stray)))};
  }

 private:
  bool opens_game() const {
    return rest_[0] == '(' && records::skip(rest_.substr(1), parlor::blanks).starts_with(';');
  }

  /// Old files spell a name out, and only its capitals count: "AddBlack".
  static std::string key_of(std::string_view name) {
    std::string key(name.substr(0, 32));
    const auto is_small = [](char letter) { return letter >= 'a'; };
    if (!std::ranges::all_of(key, is_small)) std::erase_if(key, is_small);
    return parlor::lower(key);
  }

  /// A backslash protects the next character, and removes a line break.
  std::optional<std::string> take_value() {
    std::string value;
    for (rest_.remove_prefix(1); !rest_.empty(); rest_.remove_prefix(1)) {
      if (rest_[0] == ']') {
        rest_.remove_prefix(1);
        return value;
      }
      const bool escaped = rest_[0] == '\\' && rest_.size() > 1;
      if (escaped) rest_.remove_prefix(1);
      if (!escaped || rest_[0] != '\n') value += rest_[0];
    }
    return std::nullopt;
  }

  std::string_view rest_;
  std::string key_;
};

/// A square is a pair of letters, column first, or is written as in a transcript.
std::string sgf_move(std::string_view value) {
  std::string move = parlor::lower(parlor::trim(value));
  if (move.empty() || move == "tt") return move_name(pass);
  if (move.size() == 2 && move[1] >= 'a' && move[1] <= 'h' && !names_pass(move)) {
    move[1] = static_cast<char>(move[1] - 'a' + '1');
  }
  return move;
}

/// "B+12", "W+Resign", "0" or "Draw".
parlor::Verdict sgf_verdict(std::string_view value) {
  const std::string result = parlor::lower(parlor::trim(value));
  if (result.starts_with("b+")) return parlor::Verdict::first;
  if (result.starts_with("w+")) return parlor::Verdict::second;
  return result == "0" || result == "draw" ? parlor::Verdict::draw : parlor::Verdict::ongoing;
}

/// The discs that AB, AW and AE place before the first move.
class SgfBoard {
 public:
  bool is_set() const { return marks_.find_first_not_of(unset) != std::string::npos; }

  /// A square, or a rectangle such as "aa:cb". False if it is neither.
  bool place(char mark, std::string_view squares) {
    const std::size_t colon = squares.find(':');
    const auto from = square_named(sgf_move(squares.substr(0, colon)));
    const auto to =
        colon == squares.npos ? from : square_named(sgf_move(squares.substr(colon + 1)));
    if (!from || !to) return false;
    for (int row = row_of(*from); row <= row_of(*to); ++row) {
      for (int column = column_of(*from); column <= column_of(*to); ++column) {
        marks_[row * 8 + column] = mark;
      }
    }
    return true;
  }

  /// A square that is not named is as at the usual start.
  std::string position(parlor::Seat turn) const {
    std::string text = Game{}.position();
    for (std::size_t at = 0; at < marks_.size(); ++at) {
      if (marks_[at] != unset) text[at] = marks_[at];
    }
    text.back() = turn == parlor::Seat::first ? 'X' : 'O';
    return text;
  }

 private:
  static constexpr char unset = '?';
  std::string marks_ = std::string(square_count, unset);
};

/// The main line takes the first branch at every fork. The others are kept as variations.
class SgfGame {
 public:
  /// The scanner stands at the game's opening bracket.
  static parlor::Record read(SgfScanner& scanner) {
    SgfGame game;
    while (game.add(scanner.next())) {
    }
    game.start(parlor::Seat::first);
    return std::move(game.game_).finish();
  }

 private:
  /// False at the end of the game.
  /// A branch that is not the main line's.
  struct Aside {
    std::vector<std::string> moves;  ///< Each with the variations that replace it.
    std::optional<std::size_t> fork;

    /// The first goes on from the moves, and the others replace its first move.
    void add_branch(const std::vector<std::string>& branch) {
      if (branch.empty()) return;
      if (fork) {
        moves[*fork] += " (" + parlor::join(branch) + ')';
        return;
      }
      fork = moves.size();
      moves.insert(moves.end(), branch.begin(), branch.end());
    }
  };

  bool add(SgfItem item) {
    switch (item.kind) {
      case SgfItem::Kind::opening: open(); return true;
      case SgfItem::Kind::closing: close(); return !forks_.empty();
      case SgfItem::Kind::fault: game_.fail(item.text); return false;
      case SgfItem::Kind::value: break;
    }
    if (!asides_.empty() && (item.key == "b" || item.key == "w")) {
      asides_.back().moves.push_back(sgf_move(item.text));
    } else if (!main_line_over_ && !game_.failed()) {
      add_property(item.key, std::move(item.text));
    }
    return true;
  }

  void open() {
    if (!main_line_over_) return forks_.push_back(static_cast<std::uint32_t>(game_.plies()));
    asides_.emplace_back();
    if (std::ssize(asides_) > parlor::record_limits::nesting) {
      game_.fail(parlor::records::nested_too_deeply());
    }
  }

  /// A variation stands after the move that it replaces.
  void close() {
    main_line_over_ = true;
    if (asides_.empty()) {
      fork_ply_ = forks_.back();
      return forks_.pop_back();
    }
    const std::vector<std::string> moves = std::move(asides_.back().moves);
    asides_.pop_back();
    if (!asides_.empty()) return asides_.back().add_branch(moves);
    game_.add_note(parlor::Note::Kind::variation, parlor::join(moves),
                   std::min<std::size_t>(fork_ply_ + 1, game_.plies()));
  }

  void add_property(std::string_view key, std::string value) {
    using parlor::Seat;
    if (key == "b" || key == "w") {
      const Seat seat = key == "b" ? Seat::first : Seat::second;
      start(seat);
      game_.play(seat, sgf_move(value));
    } else if (key == "ab" || key == "aw" || key == "ae") {
      if (started_) return game_.fail(phrase("The board is set up after the first move."));
      const char mark = key == "ab" ? 'X' : key == "aw" ? 'O' : '-';
      if (!board_.place(mark, value))
        game_.fail(phrase("{text} is not a square.", arg<"text">(parlor::quote(value))));
    } else if (key == "pl") {
      turn_ = parlor::lower(value) == "w" || value == "2" ? Seat::second : Seat::first;
    } else if (key == "c") {
      game_.add_note(parlor::Note::Kind::comment, std::move(value), game_.plies());
    } else {
      add_information(key, std::move(value));
    }
  }

  void add_information(std::string_view key, std::string value) {
    constexpr auto tags =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"ev", "Event"},
                                                                      {"pc", "Site"},
                                                                      {"ro", "Round"},
                                                                      {"dt", "Date"},
                                                                      {"gn", "Title"},
                                                                      {"br", "BlackRank"},
                                                                      {"wr", "WhiteRank"},
                                                                      {"an", "Annotator"},
                                                                      {"so", "Source"}});
    const auto* tag = std::ranges::find(tags, key, [](const auto& pair) { return pair.first; });
    if (key == "gm" && parlor::trim(value) != "2") {
      game_.fail(value == "1" ? phrase("This is a game of Go.")
                              : phrase("This is SGF's game {number}; Othello is 2.",
                                       arg<"number">(parlor::quote(value))));
    } else if (key == "sz" && parlor::trim(value) != "8" && value != "8:8") {
      game_.fail(phrase("The board is not 8 by 8."));
    } else if (key == "pb" || key == "pw") {
      game_.record.players[key == "pb" ? 0 : 1] = std::move(value);
    } else if (key == "re") {
      game_.record.verdict = sgf_verdict(value);
    } else if (tag != tags.end()) {
      if (key == "dt") std::ranges::replace(value, '-', '.');
      game_.add_tag(tag->second, std::move(value));
    }
  }

  /// Without a PL, whoever moves first on a board that was set up has the turn.
  void start(parlor::Seat mover) {
    if (std::exchange(started_, true) || game_.failed() || (!board_.is_set() && !turn_)) return;
    game_.set_up(board_.position(turn_.value_or(mover)));
  }

  PropertyGame game_;
  SgfBoard board_;
  std::optional<parlor::Seat> turn_;
  bool started_ = false;
  std::vector<std::uint32_t> forks_;  ///< The plies before each open bracket of the main line.
  bool main_line_over_ = false;
  std::uint32_t fork_ply_ = 0;  ///< Where the branch that closed last began.
  std::vector<Aside> asides_;   ///< Those that are open.
};

}  // namespace

bool is_sgf(std::string_view text) {
  // GGF opens in the same way, but names its game in words and has no nodes after the first.
  const std::size_t opening = text.find('(');
  if (opening == std::string_view::npos || text.substr(0, opening).find_first_of("[{") != text.npos)
    return false;
  SgfScanner scanner(text.substr(opening));
  if (!records::skip(text.substr(opening + 1), parlor::blanks).starts_with(';')) return false;
  scanner.next();
  for (SgfItem item = scanner.next(); item.kind == SgfItem::Kind::value; item = scanner.next()) {
    if (item.key == "gm") return parlor::number(parlor::trim(item.text)).has_value();
    if (item.key == "ff" || item.key == "sz") return true;
  }
  return false;
}

void read_sgf(std::string_view text, const parlor::RecordSink& sink) {
  for (SgfScanner scanner(text); scanner.find_game();) sink(SgfGame::read(scanner));
}

}  // namespace othello
