// The picture of a game of the family.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <parlor/canvas.hpp>

#include "checkerboard/ply.hpp"

namespace checkerboard {

/// What becomes of a piece that has been jumped.
enum class Victims : std::uint8_t {
  leave_at_once,
  stay_dimmed,  ///< Until the move ends, for they still block the way.
};

struct Look {
  /// By seat. They must differ in brightness from each other, and from a middling grey.
  std::array<parlor::Color, 2> pieces;
  parlor::Color board;  ///< Unless the player has chosen a style.
  Victims victims = Victims::leave_at_once;
};

/// A position, with what led to it.
struct Spectacle {
  Situation now;
  parlor::Outcome outcome;
  std::optional<Ply> last;
  Path pointed;  ///< Empty unless a move is pointed out.
};

void draw_spectacle(parlor::Canvas& canvas, const Look& look, const Spectacle& spectacle,
                    const parlor::View& view);

/// For the editor: the position may be impossible, and any piece can be carried.
void draw_setup(parlor::Canvas& canvas, const Look& look, const Dialect& dialect,
                const Setup& setup, const parlor::View& view);

template <Checkered G>
void draw_game(parlor::Canvas& canvas, const Look& look, const G& game,
               const parlor::Scene<G>& scene) {
  Spectacle spectacle{game.situation(), scene.outcome};
  if (scene.last && scene.before) spectacle.last = ply_of(*scene.before, *scene.last);
  if (scene.pointed_move) spectacle.pointed = ply_of(game, *scene.pointed_move).way.path;
  draw_spectacle(canvas, look, spectacle, scene);
}

}  // namespace checkerboard
