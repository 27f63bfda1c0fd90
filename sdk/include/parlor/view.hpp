// How a position is being looked at, and what the player does to it.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "parlor/geometry.hpp"
#include "parlor/key.hpp"
#include "parlor/rules.hpp"

namespace parlor {

/// High contrast is light on black.
enum class Theme : std::uint8_t { light, dark, high_contrast };

/// The finish that Canvas::piece gives.
enum class PieceStyle : std::uint8_t { classic, ringed, glass, star };

struct Palette {
  Theme theme = Theme::light;
  Color background = rgb(0xf4f2ee);  ///< Already behind the view.
  Color surface = rgb(0xffffff);
  Color text = rgb(0x1d2129);
  Color muted = rgb(0x646b78);
  Color accent = rgb(0x4f52d9);
  Color warning = rgb(0xc22f2f);
  Color board{};  ///< The board style that the player chose; clear for the game's own.
  std::array<Color, 2> skins = {rgb(0xe0a984), rgb(0x9a6240)};  ///< The player's, the opponent's.
  PieceStyle pieces = PieceStyle::classic;

  friend bool operator==(const Palette&, const Palette&) = default;

  constexpr Color board_or(Color own) const { return board.a == 0 ? own : board; }
};

/// The launcher only keeps these for the game, which gives them their meaning.
struct Camera {
  float yaw = 0;
  float pitch = 0;
  float zoom = 1;

  friend bool operator==(const Camera&, const Camera&) = default;
};

/// A time by which every animation has ended.
inline constexpr float settled = 1e6F;

struct View {
  float width = 640;  ///< In logical pixels.
  float height = 640;
  Palette palette{};
  Seat seat = Seat::first;  ///< Who sits at the bottom.
  bool aids = true;         ///< Show legal moves and the like.
  bool interactive = true;  ///< A person may move now.
  bool diagram = false;     ///< A small picture for a card or a page: no labels or key prompts.
  bool dropped = false;     ///< The last move was dragged, so its piece has already arrived.
  float time = settled;     ///< Seconds since the last move.
  std::string hover{};      ///< The target under the pointer or the keyboard's focus.
  std::string selection{};  ///< The game's own note of a half-made move. A move clears it.
  std::string earlier_selection{};  ///< What it was before it last changed.
  float selection_time = settled;   ///< Seconds since then.
  std::string dragged{};            ///< The target being dragged.
  Point pointer{};                  ///< Where it has been dragged to, in logical pixels.
  Camera camera{};
  std::string pointed{};  ///< A legal move to point out, for a hint or a review.
  /// Places that the coach's reason is about. Parlor rings those that are targets, unless the game
  /// draws them itself with `Canvas::mark`.
  std::vector<std::string> marked{};

  friend bool operator==(const View&, const View&) = default;
};

/// A view, with what led to the position in it.
template <class G>
struct Scene : View {
  using Move = typename G::Move;

  std::vector<Move> moves{};           ///< All that were played, oldest first.
  std::optional<Move> last{};          ///< The latest of them.
  std::optional<G> before{};           ///< The position in which that was played.
  std::optional<Move> pointed_move{};  ///< `pointed` as a move.
  Outcome outcome{};                   ///< Draws by repetition and move count included.
};

/// The scene as a base class of the game sees it, for a game whose rules are a class of their own.
template <class Base, std::derived_from<Base> G>
Scene<Base> scene_of(const Scene<G>& scene) {
  return {scene, scene.moves, scene.last, scene.before, scene.pointed_move, scene.outcome};
}

struct Event {
  enum class Kind : std::uint8_t {
    click,  ///< On `target`, by pointer or Enter.
    grab,   ///< A drag of the draggable `target` has begun.
    drop,   ///< It ended on `target`, which is empty off the board.
    key,    ///< `key` went down; `target` is the one bound to it, if any.
    drag,   ///< Any other drag, or Shift with an arrow key, moved by `delta` logical pixels.
    wheel,  ///< The wheel turned by `delta.y` notches, positive away from the player.
  };

  Kind kind = Kind::click;
  std::string target{};
  Key key = Key::none;
  Point delta{};
};

/// What an event does. The default is nothing.
struct Reaction {
  std::optional<std::string> selection{};
  std::optional<Camera> camera{};
  std::string move{};     ///< Played through the rules, which may still refuse it.
  std::string refusal{};  ///< Why nothing happened.
  std::string prompt{};   ///< What to do next.
  bool new_game = false;  ///< Honoured once the result has been shown.

  static Reaction play(std::string text) { return {.move = std::move(text)}; }
  static Reaction select(std::string what) { return {.selection = std::move(what)}; }
  static Reaction refuse(std::string why) { return {.refusal = std::move(why)}; }
};

/// What a game without `react` does: a click or a bound key plays the target's id as a move.
inline Reaction play_target(const Event& event) {
  const bool chosen = event.kind == Event::Kind::click || event.kind == Event::Kind::key;
  return chosen ? Reaction::play(event.target) : Reaction{};
}

}  // namespace parlor
