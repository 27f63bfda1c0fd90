// Amazons as a plugin, whose moves take three clicks and have no code for them.
#include "amazons.hpp"

#include <parlor/parlor.hpp>

namespace {

struct Game : Amazons {
  static parlor::Info info() { return {.id = "amazons", .name = "Amazons"}; }

  static std::string shown_name(Move move) {
    return place(move.to) + "×" + place(move.arrow) + " (" + place(move.from) + ")";
  }
  static std::string spoken_name(Move move) {
    return place(move.from) + " to " + place(move.to) + ", shooting at " + place(move.arrow);
  }

  static parlor::Rect cell(int at) { return parlor::Rect::cell(at % row - 1, side - at / row); }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Game>& scene) const {
    canvas.fit({0, 0, side, side});
    for (int count = 0; count < side * side; ++count) {
      const int at = square(count % side, count / side);
      canvas.box(cell(at).inset(0.03F), open(at) ? scene.palette.surface : scene.palette.muted);
      canvas.target({.id = place(at), .box = cell(at)});
    }
    for (const parlor::Seat seat : {parlor::Seat::first, parlor::Seat::second}) {
      const parlor::Color color = info().seat_colors[index(seat)];
      for (const int at : army(seat)) canvas.piece(cell(at).inset(0.12F), color);
    }
  }
};

}  // namespace

PARLOR_GAME(Game)
