// Whether a line of moves goes on with the game above it, or is a game of its own.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "parlor/records/detail/passages.hpp"
#include "parlor/records/draft.hpp"

namespace parlor::records::detail {

/// The words of a line's moves, without its label.
inline std::span<const Word> movetext_of(const Passage& line) {
  return std::span(line.words).subspan(line.outline.first);
}

/// The same as a game of its own, whose number in a list is no move number.
inline std::span<const Word> game_in(const Passage& line) {
  const std::span<const Word> words = movetext_of(line);
  const bool listed = line.outline.number > 1U && words.size() > 1 &&
                      words[0].is(Word::Kind::move_number, Word::Kind::figure);
  const bool is_pair = words.size() == 2 && words[0].touches(words[1]) && words[1].moves == 1;
  return listed && !(is_pair && words[0].moves > 0) && words[0].moves <= 2 ? words.subspan(1)
                                                                           : words;
}

struct Belonging {
  bool joined = false;  ///< The line goes on with the game above it.
  std::optional<std::string> warning{};
};

/// The layout proposes a reading, and the rules confirm it or choose the other.
template <Replayer R>
class Boundaries {
 public:
  Boundaries(Passages& passages, const Draft<R>& blank) : passages_(passages), blank_(blank) {}

  /// For the present passage, a line of moves. `fresh` has read it as a game of its own.
  /// `after_heading` parts it from the game as a blank line does.
  Belonging judge(Draft<R>& game, const Draft<R>& fresh, bool after_heading) {
    const Passage& line = *passages_.peek();
    const bool parted = after_heading || line.after_gap();
    if (parted) one_game_a_line_ = false;
    Belonging answer = may_go_on(line, game) ? choose(line, game, fresh, parted) : apart;
    if (!answer.joined) {
      const bool is_listed = line.outline.number && !line.outline.numbered_within;
      in_list_ = is_listed && row_ && line.outline.number == *row_ + 1;
      row_ = is_listed ? line.outline.number : std::nullopt;
      lines_ = joined_ahead_ = 0;
    } else if (line.outline.number) {
      row_.reset();
    }
    if (line.outline.moves > 0) ++lines_;
    moves_above_ = line.outline.moves;
    return answer;
  }

  /// Whether the game is open, and the line's numbers do not start again.
  static bool may_go_on(const Passage& line, const Draft<R>& game) {
    return game.begun() && !game.closed() && (line.outline.number != 1U || game.plies() <= 1);
  }

  /// For a line that begins a game: "4.453" may be 4453, as a spreadsheet writes it.
  std::optional<std::string> doubt_row_number(const Passage& line) const {
    const std::span<const Word> words = movetext_of(line);
    if (in_list_ || game_in(line).size() == words.size() || words[0].moves == 0 ||
        !words[0].touches(words[1])) {
      return std::nullopt;
    }
    return doubt_about(words[0].text, name_of(Word::Kind::move_number), name_of(Word::Kind::moves));
  }

  /// The game has begun with tags or a position.
  void begin_game() {
    row_.reset();
    lines_ = joined_ahead_ = moves_above_ = 0;
  }

 private:
  /// How a line fares as more of the game.
  struct Going {
    std::size_t plies = 0;
    bool sound = false;
  };

  static inline const Belonging joined{true};
  static inline const Belonging apart{false};

  static Going go_on(Draft<R>& game, const Passage& line) {
    Going going;
    game.try_out([&] {
      const std::size_t before = game.plies();
      game.read(movetext_of(line), line.text);
      going = {game.plies() - before, !game.failed()};
    });
    return going;
  }

  static Belonging in_doubt(const Passage& line, const Belonging& taken) {
    constexpr std::string_view more = phrase("more of the game above it");
    constexpr std::string_view own = phrase("a game of its own");
    const std::string_view text = trim(line.text);
    return {taken.joined,
            taken.joined ? doubt_about(text, more, own) : doubt_about(text, own, more)};
  }

  Belonging choose(const Passage& line, Draft<R>& game, const Draft<R>& fresh, bool parted) {
    const Outline& outline = line.outline;
    if (joined_ahead_ > 0) {
      --joined_ahead_;
      return joined;
    }
    if (outline.number > 1U && outline.moves > 0) {
      if (row_ && outline.number == *row_ + 1) return choose_in_list(line, game);
      if (game.failed() || game.expects(*outline.number)) return joined;
    }
    if (!fresh.begun()) return joined;
    if (game.failed()) return after_fault(line, game, fresh, parted);
    if (!parted && (outline.names_side || game.plies() == 0)) return joined;
    const bool one_move_each = outline.moves == 1 && moves_above_ == 1;
    const bool adjoins = !parted && !(outline.labelled() && outline.moves > 2);
    if (game.plies() == 0 || (adjoins && (lines_ > 1 || one_move_each))) {
      return prefer_joined(line, game, fresh);
    }
    const bool shaky = fresh.failed() || !fresh.record().warnings.empty();
    if (shaky && go_on(game, line).plies > fresh.plies()) return joined;
    if (fresh.failed() || !adjoins || outline.labelled() || one_game_a_line_) return apart;
    return prefer_apart(line, game);
  }

  /// The rest of a faulty game is passed over, and so are the moves from a faulty position.
  Belonging after_fault(const Passage& line, const Draft<R>& game, const Draft<R>& fresh,
                        bool parted) const {
    if (lines_ == 0 && !game.record().position.empty()) return {!parted || fresh.failed()};
    return {!parted && lines_ > 1 && (fresh.failed() || line.outline.moves <= 2)};
  }

  /// After a position, a wrapped line or a single move.
  Belonging prefer_joined(const Passage& line, Draft<R>& game, const Draft<R>& fresh) const {
    const Going going = go_on(game, line);
    const bool is_short = line.outline.moves <= 2;
    if (going.plies < fresh.plies()) {
      if (!is_short || lines_ < 2) return apart;
      return {
          false,
          phrase("{text} cannot go on with the game above it, and was read as a game of its own.",
                 arg<"text">(quote(trim(line.text))))};
    }
    if (!going.sound || fresh.failed() || is_short || game.plies() == 0) return joined;
    return in_doubt(line, joined);
  }

  /// A second line that replays as a game of its own. Transcripts are written one to a line, but
  /// moves with spaces between them may as well have been wrapped.
  Belonging prefer_apart(const Passage& line, Draft<R>& game) {
    const Survey found = survey(game);
    if (found.joined && !found.apart) return join(found);
    one_game_a_line_ = true;
    const bool both = found.joined && found.apart;
    return both && !line.words[0].is_transcript() ? in_doubt(line, apart) : apart;
  }

  /// Numbered lines are the moves of one game if they hold one or two each, and else a list of
  /// games.
  Belonging choose_in_list(const Passage& line, Draft<R>& game) {
    const bool began_long = in_list_ || moves_above_ > 2 || lines_ > 1;
    const bool is_reply = movetext_of(line)[0].text.ends_with("..");
    if (is_reply || line.outline.numbered_within || (!began_long && !long_row_ahead()))
      return joined;
    if (in_list_ || game.failed()) return {!began_long};
    const Survey found = survey(game);
    if (found.joined && !found.apart) return join(found);
    if (!found.apart && !began_long) return joined;
    return found.joined && !began_long ? in_doubt(line, apart) : apart;
  }

  static constexpr std::size_t sight = 48;  ///< How many passages ahead a choice may depend on.

  /// Whether the line that many below the present one is laid out like it.
  bool is_alike(const Passage& line, std::size_t below) {
    const Outline& present = passages_.peek()->outline;
    const auto number = present.number ? std::optional(*present.number + below) : std::nullopt;
    return line.outline.kind == Outline::Kind::movetext && line.outline.number == number &&
           (below == 0 || (!line.after_gap() && (number || !line.outline.labelled())));
  }

  bool long_row_ahead() {
    for (std::size_t ahead = 0; ahead < sight; ++ahead) {
      const Passage* line = passages_.peek(ahead);
      if (line == nullptr || !line->opens_line() || !is_alike(*line, ahead)) return false;
      if (line->outline.moves > 2) return true;
    }
    return false;
  }

  /// Which readings of the lines from here on have lasted when the first fails, or the lines end.
  struct Survey {
    bool joined = true;
    bool apart = true;
    std::size_t lines = 0;
  };

  Survey survey(Draft<R>& game) {
    Survey found;
    game.try_out([&] {
      Draft<R> own = blank_;
      for (std::size_t ahead = 0; ahead < sight && found.joined && found.apart; ++ahead) {
        const Passage* next = passages_.peek(ahead);
        if (next == nullptr || next->token.kind == Token::Kind::tag || game.closed()) break;
        if (next->opens_line()) {
          if (!is_alike(*next, found.lines)) break;
          ++found.lines;
          own = blank_;
        }
        game.read(movetext_of(*next), next->text);
        own.read(game_in(*next), next->text);
        found.joined = !game.failed();
        found.apart = !own.failed();
      }
    });
    return found;
  }

  Belonging join(const Survey& found) {
    joined_ahead_ = found.lines - 1;
    return joined;
  }

  Passages& passages_;
  const Draft<R>& blank_;
  std::optional<std::size_t> row_;  ///< The number that the game began with, if it has no other.
  std::size_t lines_ = 0;           ///< Of moves, in the game so far.
  std::size_t moves_above_ = 0;     ///< On the last of them.
  std::size_t joined_ahead_ = 0;    ///< Lines to come that a survey has given to the game.
  bool in_list_ = false;            ///< The game is not the first of a numbered list.
  bool one_game_a_line_ = false;    ///< A survey of this paragraph has found so.
};

}  // namespace parlor::records::detail
