// Setting up a position by hand, for a game whose positions are pieces on places.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <vector>

#include "parlor/canvas.hpp"
#include "parlor/info.hpp"
#include "parlor/notation.hpp"

namespace parlor {

/// What there is to set up a position with.
struct EditorKit {
  std::vector<std::string> places{};  ///< The ids of their targets.
  /// What a place can hold, the first being nothing. Each gets a button, unless the game draws a
  /// target with its id.
  std::vector<Choice> pieces{};
  std::vector<Choice> switches{};  ///< What the pieces do not tell, such as the right to castle.
};

/// A position that may be impossible.
struct EditorLayout {
  Options options{};  ///< Filled in by the SDK.
  Seat turn = Seat::first;
  std::vector<std::size_t> pieces{};  ///< For each of the kit's places, an index into its pieces.
  std::vector<bool> switches{};       ///< For each of the kit's.

  friend bool operator==(const EditorLayout&, const EditorLayout&) = default;
};

/// A game that can be set up has a member type `Editor`, and position text.
///
/// `game_of` refuses an impossible layout with a sentence that says why; it must accept that of any
/// unfinished game. `draw` gives each place a target, and a draggable one can be carried to another
/// place or off the board. The view's `selection` is the id of the piece that a click puts down.
template <class G>
concept HasEditor =
    HasPositions<G> && requires(const G game, const Options options, const EditorLayout layout,
                                Canvas canvas, const View view) {
      { G::Editor::kit(options) } -> std::same_as<EditorKit>;
      { G::Editor::layout_of(game) } -> std::same_as<EditorLayout>;
      { G::Editor::game_of(layout)->position() } -> std::convertible_to<std::string>;
      { G::Editor::game_of(layout).refusal() } -> std::convertible_to<Refusal>;
      G::Editor::draw(canvas, layout, view);
    };

}  // namespace parlor
