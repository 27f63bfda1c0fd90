#include "coach/reasons.hpp"

#include <algorithm>
#include <span>

#include "board/moves.hpp"
#include "board/words.hpp"
#include "coach/haul.hpp"
#include "coach/tactic.hpp"
#include "wording.hpp"

namespace chess {
namespace {

using parlor::Proof;
using Said = std::optional<parlor::Reason>;
using Line = std::span<const Move>;

/// A tactic with its position and its first move, ready to be put into words.
class Telling {
 public:
  Telling(const Position& position, Move move, const Tactic& tactic)
      : pieces_(position.pieces()), side_(position.turn()), move_(move), tactic_(tactic) {}

  /// The opponent's answer to a mistake.
  parlor::Reason allowed() const {
    if (!tactic_.is_capture()) return told("", "It allows " + name() + ": " + how());
    const std::string victim = "It leaves the " + piece_on(pieces_, tactic_.first);
    if (tactic_.idea == Tactic::Idea::cheaper_piece) {
      return told("", victim + " to be taken by a " + striker() + ", which is worth less.");
    }
    const bool pinned = tactic_.idea == Tactic::Idea::pinned_defender;
    return told("", victim + " hanging: " +
                        (pinned ? "its defender is pinned."
                                : side_name(side_) + "'s " + striker() + " takes it for free."));
  }

  parlor::Reason missed() const {
    const std::string side = side_name(side_);
    return told("missed-", tactic_.is_capture() ? side + " could have taken " + prize()
                                                : side + " had " + name() + ": " + how());
  }

  parlor::Reason advised() const {
    return told("",
                tactic_.is_capture() ? "It takes " + prize() : "It is " + name() + ": " + how());
  }

 private:
  using Idea = Tactic::Idea;

  std::string striker() const { return kind_name(pieces_.kind_at(move_.from())); }
  std::string the(Square square) const {
    const Kind kind = pieces_.kind_at(square);
    return kind == Kind::pawn ? "a pawn" : "the " + kind_name(kind);
  }

  std::string kind() const {
    switch (tactic_.idea) {
      case Idea::fork: return "fork";
      case Idea::pin:
      case Idea::pinned_defender: return "pin";
      case Idea::skewer: return "skewer";
      case Idea::discovery: return "discovered-attack";
      default: return "hanging-piece";
    }
  }

  std::string name() const {
    return tactic_.idea == Idea::discovery ? "a discovered attack" : "a " + kind();
  }

  std::string prize() const {
    const std::string victim = "the " + piece_on(pieces_, tactic_.first);
    if (tactic_.idea == Idea::undefended) return victim + ", which is hanging.";
    if (tactic_.idea == Idea::pinned_defender) return victim + ", whose defender is pinned.";
    return victim + " with a " + striker() + ", which is worth less.";
  }

  std::string how() const {
    const auto [idea, first, second] = tactic_;
    const std::string moved = move_.promotes() ? "new " + kind_name(move_.promotion()) : striker();
    const std::string from =
        "from " + square_name(move_.to()) + ", " + side_name(side_) + "'s " + moved;
    if (idea == Idea::fork) {
      const bool alike = pieces_.at(first) == pieces_.at(second);
      return from + " attacks " +
             (alike ? "two " + kind_name(pieces_.kind_at(first)) + "s"
                    : the(first) + " and " + the(second)) +
             " at once.";
    }
    if (idea == Idea::skewer) {
      return from + " drives " + the(first) + " away, and takes " + the(second) + " behind it.";
    }
    if (idea == Idea::pin) {
      return "the " + piece_on(pieces_, first) +
             " is attacked, and cannot move away without exposing " + the(second) + ".";
    }
    return side_name(side_) + "'s " + striker() + " goes to " + square_name(move_.to()) +
           ", and opens the way from " + square_name(second) + " to " + the(first) + ".";
  }

  parlor::Reason told(const std::string& prefix, const std::string& sentence) const {
    parlor::Reason reason{prefix + kind(), sentence, {square_name(tactic_.first)}};
    if (tactic_.second != tactic_.first) reason.marks.push_back(square_name(tactic_.second));
    return reason;
  }

  Placement pieces_;
  Seat side_;
  Move move_;
  Tactic tactic_;
};

std::optional<Telling> telling_of(const Position& position, Line line, int debt = 0) {
  const auto tactic = tactic_in(position, line, debt);
  return tactic ? std::optional(Telling(position, line.front(), *tactic)) : std::nullopt;
}

/// A mate by the side to move, as far as its line shows it.
struct Mating {
  std::string words;  ///< "checkmate in 2 moves, ending with the queen on h7".
  std::vector<std::string> marks;
};

Mating mating_in(Position position, Line line) {
  const Seat winner = position.turn();
  for (const Move move : line) position.play(move);
  if (!is_checkmate(position) || position.turn() == winner) return {"a forced checkmate", {}};
  const Square square = first_square(position.checkers());
  const std::string by = "the " + piece_on(position.pieces(), square);
  const std::size_t moves = (line.size() + 1) / 2;
  return {moves == 1 ? "checkmate at once, by " + by
                     : "checkmate in " + std::to_string(moves) + " moves, ending with " + by,
          {square_name(square), square_name(position.pieces().king(position.turn()))}};
}

bool threatens_mate(const Position& position) {
  return std::ranges::any_of(legal_moves(position),
                             [&](Move move) { return is_checkmate(position.after(move)); });
}

/// The first pawn that the side promotes in a line which it begins with ply `first`.
std::optional<Square> promotion_in(Line line, std::size_t first) {
  for (std::size_t ply = first; ply < line.size(); ply += 2) {
    if (line[ply].promotes()) return line[ply].to();
  }
  return std::nullopt;
}

Said advice_for(const Position& position, Line line, Proof proof) {
  const Position next = position.after(line.front());
  if (is_checkmate(next)) return {{"mate", "It is checkmate."}};
  if (proof == Proof::win) {
    const auto [words, marks] = mating_in(position, line);
    return {{"mate", "It leads to " + words + ".", marks}};
  }
  if (proof != Proof::none) return std::nullopt;
  if (const Haul haul(position, line); haul.gain() > 0) {
    if (const auto telling = telling_of(position, line)) return telling->advised();
    if (haul.by_captures())
      return {{"material", "In the play that follows it wins " + haul.words() + "."}};
    if (const auto square = promotion_in(line, 0)) {
      return {{"promotion", "It gets a pawn to the far row.", {square_name(*square)}}};
    }
  }
  if (!position.in_check() && threatens_mate(position.after_passing()) && !threatens_mate(next)) {
    return {
        {"mate-stopped", "It stops the checkmate that " + side_name(next.turn()) + " threatens."}};
  }
  return std::nullopt;
}

Said material_lost(const Position& position, Line line, const Haul& haul) {
  const Position next = position.after(line.front());
  const Kind taken = position.captured_by(line.front());
  const int debt = taken == Kind::none ? 0 : points_of(taken);
  if (const auto telling = telling_of(next, line.subspan(1), debt)) return telling->allowed();
  const std::string opponent = side_name(next.turn());
  if (haul.by_captures()) {
    return {{"material", "In the play that follows " + opponent + " wins " + haul.words() + "."}};
  }
  const auto square = promotion_in(line, 1);
  if (!square) return std::nullopt;
  return {
      {"promotion", "It lets " + opponent + " get a pawn to the far row.", {square_name(*square)}}};
}

Said material_missed(const Position& position, Line better, const Haul& haul) {
  if (const auto telling = telling_of(position, better)) return telling->missed();
  const std::string side = side_name(position.turn());
  if (haul.by_captures())
    return {{"missed-material", side + " could have won " + haul.words() + "."}};
  const auto square = promotion_in(better, 0);
  if (!square) return std::nullopt;
  return {{"missed-promotion",
           side + " could have got a pawn to the far row.",
           {square_name(*square)}}};
}

Said fault_of(const Position& position, const parlor::Case<Move>& asked) {
  const Position next = position.after(asked.line.front());
  if (asked.proof == Proof::loss) {
    const auto [words, marks] = mating_in(next, Line(asked.line).subspan(1));
    return {{"mate-allowed", "It allows " + words + ".", marks}};
  }
  if (!can_move(next) && !next.in_check()) {
    return {{"stalemate",
             "It is stalemate, and so a draw: " + side_name(next.turn()) +
                 " is not in check, and has no move.",
             {square_name(next.pieces().king(next.turn()))}}};
  }
  if (asked.proof == Proof::win) return std::nullopt;
  if (asked.better_proof == Proof::win) {
    const auto [words, marks] = mating_in(position, asked.better);
    return {{"mate-missed", side_name(position.turn()) + " had " + words + ".", marks}};
  }
  const Haul played(position, asked.line);
  const Haul better(position, asked.better);
  if (played.gain() >= better.gain()) {
    // The opponent's best play may give back a piece that it has won at once.
    const Line exchange = Line(asked.line).first(std::min<std::size_t>(2, asked.line.size()));
    const Haul at_once(position, exchange);
    if (at_once.gain() > -points_of(Kind::knight)) return std::nullopt;
    return material_lost(position, exchange, at_once);
  }
  return -played.gain() >= better.gain() ? material_lost(position, asked.line, played)
                                         : material_missed(position, asked.better, better);
}

}  // namespace

Said reason_in(const Position& position, const parlor::Case<Move>& asked) {
  return asked.mistake() ? fault_of(position, asked)
                         : advice_for(position, asked.line, asked.proof);
}

}  // namespace chess
