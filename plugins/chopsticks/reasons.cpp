#include "chopsticks/reasons.hpp"

#include <algorithm>
#include <span>

#include "chopsticks/table.hpp"
#include "chopsticks/wording.hpp"

namespace chopsticks {
namespace {

using parlor::arg;
using parlor::phrase;

/// A tap that puts a hand out.
struct Knockout {
  std::size_t ply;
  std::string hand;  ///< "Blue's left hand", "Blue's last hand".
  std::string sum;   ///< "2 and 3 make 5".
  std::vector<std::string> marks;
  bool wins;
};

/// The first that `seat` makes within that many plies of the line.
std::optional<Knockout> knockout_by(Seat seat, Game game, std::span<const Move> line,
                                    std::size_t plies) {
  for (std::size_t ply = 0; ply < std::min(plies, line.size()); ++ply) {
    const Move& move = line[ply];
    const bool taps = game.turn() == seat && move.kind == Move::Kind::tap;
    const int own = game.hands(seat)[move.from];
    const int theirs = game.hands(other(seat))[move.to];
    game.play(move);
    if (!taps || game.hands(other(seat))[move.to] != 0) continue;
    const bool wins = game.outcome().over();
    return Knockout{ply,
                    wins ? phrase("{side}'s last hand", arg<"side">(colour_name(other(seat))))
                         : hand_name(other(seat), move.to),
                    // TRANSLATORS: A sum of fingers: "2 and 3 make 5".
                    phrase("{own} and {theirs} make {sum}", arg<"own">(own), arg<"theirs">(theirs),
                           arg<"sum">(own + theirs)),
                    {mark_of(seat, move.from), mark_of(other(seat), move.to)},
                    wins};
  }
  return std::nullopt;
}

}  // namespace

std::string mark_of(Seat seat, Side side) {
  return (seat == Seat::first ? "first-" : "second-") + side_name(side);
}

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Move>& asked) {
  // The move, and the opponent's next two.
  constexpr std::size_t in_sight = 4;
  const Seat mover = game.turn();
  const std::string opponent = colour_name(other(mover));
  const auto made = knockout_by(mover, game, asked.line, 1);
  if (!asked.mistake()) {
    if (!made) return std::nullopt;
    return {{"knockout",
             // TRANSLATORS: "It" is a move: "It puts out Blue's left hand: 2 and 3 make 5."
             phrase("It puts out {hand}: {sum}.", arg<"hand">(made->hand), arg<"sum">(made->sum)),
             made->marks}};
  }
  const auto missed = made ? std::nullopt : knockout_by(mover, game, asked.better, 1);
  const auto suffered = knockout_by(other(mover), game, asked.line, in_sight);
  if (missed && (missed->wins || !suffered || !suffered->wins)) {
    return {{"missed-knockout",
             phrase("{side} could have put out {hand}: {sum}.", arg<"side">(colour_name(mover)),
                    arg<"hand">(missed->hand), arg<"sum">(missed->sum)),
             missed->marks}};
  }
  // A hand that goes just as soon after the better move is not what tells the two apart.
  const auto anyway =
      suffered ? knockout_by(other(mover), game, asked.better, suffered->ply + 1) : std::nullopt;
  if (!suffered || (anyway && !suffered->wins)) return std::nullopt;
  if (suffered->ply == 1) {
    return {{"hand-lost",
             phrase("It lets {side} put out {hand}: {sum}.", arg<"side">(opponent),
                    arg<"hand">(suffered->hand), arg<"sum">(suffered->sum)),
             suffered->marks}};
  }
  return {{"hand-lost-soon",
           phrase("Two moves on, {side} puts out {hand}: {sum}.", arg<"side">(opponent),
                  arg<"hand">(suffered->hand), arg<"sum">(suffered->sum)),
           suffered->marks}};
}

}  // namespace chopsticks
