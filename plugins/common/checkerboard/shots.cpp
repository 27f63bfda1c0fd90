#include "checkerboard/shots.hpp"

#include <array>

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

std::string so_many_pieces(std::size_t count) {
  // TRANSLATORS: These are always the object: what a side wins or takes.
  constexpr std::array few = {phrase("a piece"),     phrase("two pieces"),  phrase("three pieces"),
                              phrase("four pieces"), phrase("five pieces"), phrase("six pieces")};
  if (count <= few.size()) return few[count - 1];
  return phrase_count("{count} piece", "{count} pieces", count);
}

}  // namespace

std::string haul_of(const Fortune& fortune) {
  const auto won = arg<"pieces">(so_many_pieces(fortune.taken.size()));
  switch (fortune.lost) {
    case 0: return won.text;
    // TRANSLATORS: Pieces won, and how many are given for them: "two pieces for one".
    case 1: return phrase("{pieces} for one", won);
    case 2: return phrase("{pieces} for two", won);
    case 3: return phrase("{pieces} for three", won);
    case 4: return phrase("{pieces} for four", won);
    case 5: return phrase("{pieces} for five", won);
    case 6: return phrase("{pieces} for six", won);
    default: return phrase("{pieces} for {number}", won, arg<"number">(fortune.lost));
  }
}

std::string shot_name(const Fortune& fortune) {
  const auto haul = arg<"pieces">(haul_of(fortune));
  const bool wins = fortune.wins_pieces();
  switch (fortune.shot) {
    case Shot::majority:
      // TRANSLATORS: A shot is a combination that begins with a sacrifice. These follow "It starts"
      // or "White had". {pieces} is such as "three pieces for two".
      return phrase("a majority shot that wins {pieces}, as the larger capture is compulsory",
                    haul);
    case Shot::trap:
      return wins ? phrase("a king trap that wins {pieces}, and catches a king", haul)
                  : phrase("a king trap that takes {pieces}, and catches a king", haul);
    case Shot::king:
      return wins ? phrase("a king shot that wins {pieces}, and crowns a king", haul)
                  : phrase("a king shot that takes {pieces}, and crowns a king", haul);
    case Shot::turkish:
      return wins ? phrase("a Turkish stroke that wins {pieces}, as taken pieces block the king",
                           haul)
                  : phrase("a Turkish stroke that takes {pieces}, as taken pieces block the king",
                           haul);
    default: return phrase("a shot that wins {pieces}", haul);
  }
}

std::string walking_into(const Fortune& fortune, const std::string& opponent) {
  const auto side = arg<"side">(opponent);
  const auto haul = arg<"pieces">(haul_of(fortune));
  const bool wins = fortune.wins_pieces();
  switch (fortune.shot) {
    case Shot::majority:
      return phrase(
          "It walks into a majority shot: {side} wins {pieces}, as the larger capture is "
          "compulsory.",
          side, haul);
    case Shot::trap:
      return wins ? phrase("It walks into a king trap: {side} wins {pieces}, and catches a king.",
                           side, haul)
                  : phrase("It walks into a king trap: {side} takes {pieces}, and catches a king.",
                           side, haul);
    case Shot::king:
      return wins ? phrase("It walks into a king shot: {side} wins {pieces}, and crowns a king.",
                           side, haul)
                  : phrase("It walks into a king shot: {side} takes {pieces}, and crowns a king.",
                           side, haul);
    case Shot::turkish:
      return wins ? phrase(
                        "It walks into a Turkish stroke: {side} wins {pieces}, as taken pieces "
                        "block the king.",
                        side, haul)
                  : phrase(
                        "It walks into a Turkish stroke: {side} takes {pieces}, as taken pieces "
                        "block the king.",
                        side, haul);
    default: return phrase("It walks into a shot: {side} wins {pieces}.", side, haul);
  }
}

}  // namespace checkerboard
