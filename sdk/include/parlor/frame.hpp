// A draw list: what one frame shows, sounds and offers to click. Canvas builds it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "parlor/geometry.hpp"
#include "parlor/key.hpp"

namespace parlor {

enum class Shading : std::uint8_t {
  flat,
  vertical,  ///< `color` at the top to `end_color` at the bottom.
  radial,    ///< `color` at the centre to `end_color` at the edge.
};

struct Paint {
  Color color{};
  Color end_color{};
  Shading shading = Shading::flat;
  float stroke = 0;  ///< An outline this wide, centred on the edge, in place of a fill.
  float blur = 0;    ///< The edge fades over this distance on each side.

  constexpr Paint(Color flat = {}) : color(flat) {}
  friend constexpr bool operator==(const Paint&, const Paint&) = default;
};

constexpr Paint outline(Paint paint, float width) {
  paint.stroke = width;
  return paint;
}
constexpr Paint soft(Paint paint, float blur) {
  paint.blur = blur;
  return paint;
}
constexpr Paint gradient(Color from, Color to, Shading shading = Shading::vertical) {
  Paint paint = from;
  paint.end_color = to;
  paint.shading = shading;
  return paint;
}

enum class Weight : std::uint8_t { regular, medium, bold };
enum class Align : std::uint8_t { center, left, right };

struct TextStyle {
  float size = 16;
  Weight weight = Weight::medium;
  Align align = Align::center;
  /// Lines from the top of the box. Otherwise one line, centred vertically on its capitals and cut
  /// short with an ellipsis if the box is too narrow.
  bool wrap = false;

  friend constexpr bool operator==(const TextStyle&, const TextStyle&) = default;
};

enum class Form : std::uint8_t {
  box,      ///< `box` with corners of `radius`, turned by `rotation`.
  ellipse,  ///< Fills `box`, turned by `rotation`.
  line,     ///< Through `points`, `paint.stroke` wide, with round ends and joints.
  polygon,  ///< Inside `points`, grown by `radius`, which rounds its corners.
  plate,    ///< A box with a round hole of radius `hole` at each of `points`.
  text,     ///< `text` in `box`; with a `key`, that key's label in the player's layout.
  image,    ///< The SVG or PNG asset named `text` over `box`, multiplied by the colour.
  clip,     ///< Later shapes show only inside `box`. An empty box ends that.
  stage,    ///< The frame's 3D stage, seen through `box`.
};

struct Shape {
  Form form = Form::box;
  Rect box{};
  Paint paint{};
  float radius = 0;
  float hole = 0;
  float rotation = 0;  ///< Clockwise about the centre of the box, in radians.
  std::vector<Point> points{};
  std::string text{};
  TextStyle style{};
  Key key = Key::none;

  friend bool operator==(const Shape&, const Shape&) = default;
};

/// Something to click. Where targets overlap, the later one is hit.
struct Target {
  std::string id{};
  Rect box{};
  std::string label{};  ///< As it would be spoken, with what is there: "e4, white pawn".
  bool round = false;
  bool draggable = false;
  bool vacant = false;  ///< Nothing is there, so it is left out when the position is read aloud.

  friend bool operator==(const Target&, const Target&) = default;

  bool contains(Point point) const {
    if (!box.contains(point)) return false;
    const Point from_center = point - box.center();
    return !round || length({from_center.x / box.w, from_center.y / box.h}) <= 0.5F;
  }
};

/// The launcher plays `refuse` and the cues after it by itself.
enum class Cue : std::uint8_t {
  move,
  drop,
  flip,
  capture,
  promote,
  tap,
  refuse,
  win,
  lose,
  draw,
  prize
};

/// Plays once, when the time since the move passes `time`.
struct Sound {
  Cue cue = Cue::move;
  float time = 0;
  float volume = 1;

  friend bool operator==(const Sound&, const Sound&) = default;
};

/// One of the game's own sounds: a WAV asset, played like a Sound.
struct Clip {
  std::string name{};
  float time = 0;
  float volume = 1;

  friend bool operator==(const Clip&, const Clip&) = default;
};

/// One of Parlor's own buttons, under the board. Pressing it is a click on a target with its id.
struct GameButton {
  std::string id{};
  std::string label{};
  bool enabled = true;
  bool chosen = false;  ///< Shown as switched on, like the tool that is in use.

  friend bool operator==(const GameButton&, const GameButton&) = default;
};

using Vector = std::array<float, 3>;
using Matrix = std::array<float, 16>;  ///< Column-major, as in OpenGL and glm.

struct Vertex {
  Vector position{};
  Vector normal{};
  Color color = white;  ///< Multiplies the model's.
  std::array<std::uint16_t, 2> bones{};
  float blend = 0;  ///< How far the second bone moves this vertex in place of the first.

  friend bool operator==(const Vertex&, const Vertex&) = default;
};

/// Triangles that run anticlockwise when seen from outside.
struct Mesh {
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};

  friend bool operator==(const Mesh&, const Mesh&) = default;
};

/// One of the game's meshes, placed in the world.
struct Model {
  std::uint32_t mesh = 0;
  std::vector<Matrix> bones{};  ///< Mesh to world; a rigid mesh has one. They may mirror.
  Color color = white;          ///< May be translucent.
  float gloss = 0.3F;           ///< From matt at 0 to polished at 1.
  float glow = 0;               ///< From lit at 0 to its full colour on every side at 1.
  bool casts_shadow = true;

  friend bool operator==(const Model&, const Model&) = default;
};

/// A lit 3D scene with y up. Whatever was drawn before it shows between the models.
struct Stage {
  Matrix projection{};  ///< World to OpenGL clip space.
  Vector eye{};
  Vector light{0, 1, 0};  ///< Towards the light.
  float ambient = 0.5F;
  float floor = 0;  ///< The height of the level plane that soft shadows fall on.
  Color shadow{};
  std::vector<Model> models{};

  friend bool operator==(const Stage&, const Stage&) = default;
};

struct Frame {
  std::vector<Shape> shapes{};
  std::vector<Target> targets{};
  std::vector<Sound> sounds{};
  Stage stage{};
  bool again = false;  ///< Something still moves, so another frame is needed.
  /// The pointed move is marked; otherwise the launcher rings its target.
  bool points_out = false;
  bool marks = false;  ///< The same for the view's `marked`.
  std::vector<GameButton> buttons{};
  std::vector<Clip> clips{};

  friend bool operator==(const Frame&, const Frame&) = default;
};

}  // namespace parlor
