// Setting up a position by hand.
#pragma once

#include "checkerboard/layout.hpp"
#include "checkerboard/view/picture.hpp"

namespace checkerboard {

/// The members are those of parlor::HasEditor.
template <Checkered G, const Look& Looks>
struct Editor {
  static Dialect dialect_under(const parlor::Options& options) {
    return G::start(options).situation().dialect;
  }

  static parlor::EditorKit kit(const parlor::Options& options) {
    return kit_for(dialect_under(options));
  }

  static parlor::EditorLayout layout_of(const G& game) {
    const Situation now = game.situation();
    return checkerboard::layout_of(now.dialect, now.setup);
  }

  static parlor::Result<G> game_of(const parlor::EditorLayout& layout) {
    const Dialect dialect = dialect_under(layout.options);
    const Setup setup = setup_of(layout);
    if (const auto refusal = impossibility(dialect, setup)) return *refusal;
    return G::parse(write_fen(dialect, setup), layout.options);
  }

  static void draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                   const parlor::View& view) {
    draw_setup(canvas, Looks, dialect_under(layout.options), setup_of(layout), view);
  }
};

}  // namespace checkerboard
