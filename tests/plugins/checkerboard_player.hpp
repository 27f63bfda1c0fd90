// Somebody who clicks on, drags on and looks at a game of the checkers family.
#pragma once

#include <set>
#include <string>
#include <utility>

#include "checkerboard/controls.hpp"
#include "checkerboard/view/table.hpp"

namespace checkerboard::test {

/// Keeps the scene between events, as the launcher does.
template <Checkered Game, const Look& Looks>
struct Player {
  Game game;
  parlor::Scene<Game> scene;

  parlor::Reaction act(parlor::Event::Kind kind, int square) {
    const Situation now = game.situation();
    auto reaction = react_to({kind, now.dialect.squares.name(square)}, now, scene, scene.outcome);
    if (reaction.selection) {
      scene.earlier_selection = std::exchange(scene.selection, *reaction.selection);
    }
    if (!reaction.move.empty()) {
      scene.before = game;
      scene.last = *game.read(reaction.move);
      scene.earlier_selection = std::exchange(scene.selection, "");
      game.play(*scene.last);
    }
    return reaction;
  }

  /// What the last of the clicks does.
  parlor::Reaction click(const Path& squares) {
    parlor::Reaction reaction;
    for (const int square : squares) reaction = act(parlor::Event::Kind::click, square);
    return reaction;
  }

  parlor::Frame frame(float time = parlor::settled) {
    scene.time = time;
    parlor::Canvas canvas(scene);
    draw_game(canvas, Looks, game, scene);
    return canvas.frame();
  }

  /// The squares that have a round mark of this colour.
  std::set<std::string> marked(Color colour) {
    const parlor::Frame shown = frame();
    std::set<std::string> squares;
    for (const auto& shape : shown.shapes) {
      if (shape.form != parlor::Form::ellipse || shape.paint.color != colour) continue;
      for (const auto& target : shown.targets) {
        if (target.contains(shape.box.center())) squares.insert(target.id);
      }
    }
    return squares;
  }
};

}  // namespace checkerboard::test
