#include "checkerboard/speech.hpp"

#include <vector>

#include <parlor/listing.hpp>

#include "checkerboard/jumps.hpp"

namespace checkerboard {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

std::string in_words(const Squares& squares, const Spoken& move) {
  const auto from = arg<"from">(squares.name(move.from));
  const auto to = arg<"to">(squares.name(move.to));
  if (move.victims.empty()) {
    if (move.by_king) return phrase("king from {from} to {to}", from, to);
    // TRANSLATORS: Spoken, of a move by which a man becomes a king.
    if (move.crowns) return phrase("{from} to {to}, crowned", from, to);
    // TRANSLATORS: A move between two squares, as it is spoken: "11 to 15".
    return phrase("{from} to {to}", from, to);
  }
  std::vector<std::string> names;
  names.reserve(move.victims.size());
  for (const int square : move.victims) names.push_back(squares.name(square));
  const auto victims = arg<"squares">(parlor::listed(names));
  if (move.by_king) {
    return phrase_count("king from {from} to {to}, capturing {count} piece on {squares}",
                        "king from {from} to {to}, capturing {count} pieces on {squares}",
                        names.size(), from, to, victims);
  }
  if (move.crowns) {
    return phrase_count("{from} to {to}, capturing {count} piece on {squares}, crowned",
                        "{from} to {to}, capturing {count} pieces on {squares}, crowned",
                        names.size(), from, to, victims);
  }
  // TRANSLATORS: "9 to 27, capturing 2 pieces on 14 and 23"
  return phrase_count("{from} to {to}, capturing {count} piece on {squares}",
                      "{from} to {to}, capturing {count} pieces on {squares}", names.size(), from,
                      to, victims);
}

std::string in_words(const Ply& ply) {
  const Squares& squares = ply.before.dialect.squares;
  const Path& path = ply.way.path;
  return in_words(
      squares, {.from = path.front(),
                .to = path.back(),
                .victims = ply.way.taken > 0 ? victims_of(squares, ply.before.setup, path) : Path{},
                .by_king = ply.by_king(),
                .crowns = ply.crowns()});
}

}  // namespace checkerboard
