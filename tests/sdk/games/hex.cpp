// 11 × 11 Hex as a plugin. It uses nothing that the SDK of 1.0 lacks.
#include "hex.hpp"

#include <parlor/parlor.hpp>

namespace {

constexpr int side = 11;

struct Game : Hex<side> {
  static parlor::Info info() { return {.id = "hex", .name = "Hex"}; }

  static parlor::Rect cell(Move move) {
    const parlor::Rect square = parlor::Rect::cell(move % side, move / side);
    return square.moved({square.y / 2, 0});
  }

  static void draw(parlor::Canvas& canvas, const parlor::Scene<Game>& scene) {
    canvas.fit({0, 0, 1.5F * side, side});
    for (Move move = 0; move < side * side; ++move) {
      canvas.ellipse(cell(move), scene.palette.surface);
      canvas.target({.id = name(move), .box = cell(move)});
    }
    for (std::size_t ply = 0; ply < scene.moves.size(); ++ply) {
      canvas.piece(cell(scene.moves[ply]), info().seat_colors[ply % 2]);
    }
  }
};

}  // namespace

PARLOR_GAME(Game)
