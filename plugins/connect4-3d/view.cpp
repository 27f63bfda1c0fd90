// Draws a position, and turns and zooms the view of it.
#include "view.hpp"

#include <numeric>

#include <parlor/keyframes.hpp>

#include "four_in_line/reasons.hpp"
#include "look.hpp"
#include "parts.hpp"
#include "wording.hpp"

namespace connect4_3d {
namespace {

using parlor::Color;
using parlor::Seat;
using parlor::Vec3;

/// Turned a little, so that each peg shows between the two in front of it.
const parlor::Viewpoint home{
    .focus = {0, 0.17F, 0}, .reach = {3, 2.3F}, .yaw = 0.34F, .pitch = 0.62F, .distance = 8};
parlor::Viewpoint viewpoint_of(const parlor::View& view) {
  // A diagram never turns, so it needs no room to.
  if (view.diagram) return home.orbited({.zoom = 1.08F});
  // From higher up, the base takes more of the picture's height.
  parlor::Viewpoint wider = home;
  const float rise = std::sin(home.pitch + view.camera.pitch) - std::sin(home.pitch);
  wider.reach.y += 2.2F * std::max(0.0F, rise);
  return wider.orbited(view.camera);
}

constexpr float drop_height = peg_height + bead_height / 2;

/// A bead falls from over its peg as under gravity, and bounces once.
struct Fall {
  float seconds;  ///< Until it first lands.
  parlor::Track<float> height{drop_height};

  explicit Fall(float rest) : seconds(0.22F * std::sqrt(drop_height - rest)) {
    const float bounce = 0.09F * (drop_height - rest);
    height.to(rest, seconds, parlor::ease::in)
        .to(rest + bounce, 0.06F, parlor::ease::out)
        .to(rest, 0.07F, parlor::ease::in);
  }
};

/// One frame in the making.
class Picture {
 public:
  Picture(const Game& game, parlor::Canvas& canvas, const parlor::Scene<Game>& scene)
      : game_(game),
        canvas_(canvas),
        scene_(scene),
        look_(look_of(scene.palette)),
        view_(viewpoint_of(scene)),
        space_({0, 0, scene.width, scene.height}, view_),
        fours_(game.fours()) {
    if (scene.last) follow_last_move(*scene.last);
  }

  void draw() {
    draw_base();
    if (!scene_.diagram) draw_labels();
    for (int peg = 0; peg < peg_count; ++peg) add_peg(peg);
    // Only models whose place in the list has changed are repainted, so newcomers go last.
    for (int place = 0; place < place_count; ++place) {
      if ((game_.taken() & only(place)) != 0 && place != latest_) add_bead(place);
    }
    if (latest_) add_bead(*latest_);
    for (const Places line : fours_) add_rod(line);
    for (int peg = 0; peg < peg_count; ++peg) {
      if (is_hovered(peg) || scene_.pointed_move == peg) add_ghost(peg);
    }
    // The light is high enough for the shadows to stay on the base.
    space_.stage().light =
        parlor::to_vector(parlor::turned(view_.yaw, {0, 1, 0}) * glm::vec4(-0.3F, 1, 0.36F, 0));
    space_.stage().ambient = 0.6F;
    space_.draw(canvas_);
    draw_marked_places();
    if (scene_.pointed_move) point_out(*scene_.pointed_move);
    list_targets();
  }

 private:
  void follow_last_move(int peg) {
    latest_ = peg + peg_count * (game_.height(peg) - 1);
    const Fall fall(center_of(*latest_).y);
    latest_height_ = canvas_.animate(fall.height);
    canvas_.sound(parlor::Cue::drop, fall.seconds);
    if (!fours_.empty()) triumph_ = parlor::ease::smooth(canvas_.animate(0.3F, fall.seconds));
  }

  bool is_hovered(int peg) const {
    return scene_.interactive && scene_.hover == Game::name(peg) && game_.height(peg) < side;
  }
  /// How long a length at the middle of the set is on the screen.
  float pixels(float length) const { return space_.around(view_.focus, length / 2).w; }
  Vec3 landing(int peg) const { return center_of(peg + peg_count * game_.height(peg)); }

  std::vector<parlor::Point> base_edge(float height, float margin) const {
    std::vector<parlor::Point> edge;
    for (const Vec3 point : base_outline(height, margin)) edge.push_back(space_.project(point));
    return edge;
  }

  /// The top is a flat shape behind the models, which paints far faster than a mesh of its size.
  void draw_base() {
    if (look_.shadow.a > 0) {
      canvas_.polygon(base_edge(-base_height - 0.05F, 0), soft(look_.shadow, pixels(0.1F)));
    }
    canvas_.polygon(base_edge(0, -0.8F * bevel), look_.top);
    const parlor::Transform still(1);
    space_.add(rim_part, still, look_.rim).casts_shadow = false;
    space_.add(inlay_part, still, look_.inlay).casts_shadow = false;
  }

  /// Letters and numbers run along the two edges that face the player, while there is room.
  void draw_labels() {
    if (view_.pitch < 0.25F) return;
    const float front = std::copysign(base_reach - 0.29F, std::cos(view_.yaw));
    const float flank = std::copysign(base_reach - 0.29F, std::sin(view_.yaw));
    for (int step = 0; step < side; ++step) {
      const int peg = step * (side + 1);
      const Vec3 foot = on_peg(peg, 0);
      draw_label(Game::name(peg)[0], {foot.x, 0, front});
      draw_label(Game::name(peg)[1], {flank, 0, foot.z});
    }
  }

  void draw_label(char label, Vec3 place) {
    const bool lit = scene_.interactive && scene_.hover.find(label) != std::string::npos;
    const float size = std::max(12.0F, std::round(pixels(0.15F)));
    canvas_.text(parlor::Rect::around(space_.project(place), size), std::string(1, label),
                 lit ? ink_on(look_.top) : look_.label,
                 {size, lit ? parlor::Weight::bold : parlor::Weight::medium});
  }

  void add_peg(int peg) {
    const bool chosen = is_hovered(peg);
    parlor::Model& pin =
        space_.add(peg_part, parlor::moved(on_peg(peg, 0)), chosen ? look_.highlight : look_.peg);
    pin.gloss = 0.6F;
    pin.glow = chosen ? 0.8F : 0.1F;
  }

  /// The latest bead wears a band. Winning beads glow, while the rest fade into the base.
  void add_bead(int place) {
    const bool first = (game_.beads(Seat::first).places & only(place)) != 0;
    const bool wins = std::ranges::any_of(fours_, [&](Places line) { return line & only(place); });
    const Color color = bead_colors[first ? 0 : 1];
    const float faded = wins || fours_.empty() ? 0 : triumph_;
    const parlor::Transform at =
        parlor::moved(place == latest_ ? on_peg(place, latest_height_) : center_of(place));
    parlor::Model& bead = space_.add(bead_part, at, blend(color, look_.top, 0.5F * faded));
    bead.gloss = 0.9F - 0.5F * faded;
    bead.glow = wins ? 0.35F * triumph_ : 0;
    if (place == latest_) add_mark(band_part, at, parlor::white);
  }

  /// A rod grows through a winning line, and a little beyond its ends.
  void add_rod(Places line) {
    if (triumph_ == 0) return;
    const Vec3 from = center_of(first_of(line));
    const Vec3 span = center_of(last_of(line)) - from;
    const Vec3 along = glm::normalize(span);
    constexpr float beyond = bead_radius + 0.12F;
    // Any axis will do for a line that is already upright.
    const Vec3 axis = along.y > 0.99F ? Vec3(1, 0, 0) : glm::cross(Vec3(0, 1, 0), along);
    add_mark(rod_part,
             parlor::moved(from - along * beyond) *
                 parlor::turned(std::acos(std::min(along.y, 1.0F)), axis) *
                 parlor::scaled({1, (glm::length(span) + 2 * beyond) * triumph_, 1}),
             look_.highlight);
  }

  void add_ghost(int peg) {
    const Color color = bead_colors[index(game_.turn())];
    add_mark(bead_part, parlor::moved(landing(peg)), lighter(color, 0.2F).faded(0.6F));
  }

  void add_mark(Part part, const parlor::Transform& place, Color color) {
    parlor::Model& mark = space_.add(part, place, color);
    mark.glow = 0.7F;
    mark.casts_shadow = false;
  }

  void draw_marked_places() {
    for (Places rest = four_in_line::places_of(scene_.marked); rest != 0; rest &= rest - 1) {
      const parlor::Rect box = space_.around(center_of(first_of(rest)), bead_radius + 0.04F);
      canvas_.mark(box.center(), box.w / 2);
    }
  }

  void point_out(int peg) {
    const parlor::Rect ring = space_.around(landing(peg), bead_radius + 0.07F);
    canvas_.point_out(ring.center(), ring.w / 2);
  }

  /// The arrow keys step between the tips. The pointer may be anywhere near a peg, but where two
  /// are close it means the one whose pin or beads it is on.
  void list_targets() {
    std::array<int, peg_count> far_to_near{};
    std::iota(far_to_near.begin(), far_to_near.end(), 0);
    std::ranges::sort(far_to_near, std::greater{},
                      [&](int peg) { return space_.depth(on_peg(peg, 0)); });
    std::array<std::string, peg_count> labels;
    for (int peg = 0; peg < peg_count; ++peg) labels[peg] = peg_label(game_, peg);
    // Only its tip stands for a peg when the position is read aloud.
    const auto list = [&](int peg, float height, float radius, bool is_tip = false) {
      canvas_.target({.id = Game::name(peg),
                      .box = space_.around(on_peg(peg, height), radius),
                      .label = labels[peg],
                      .round = true,
                      .vacant = !is_tip || game_.height(peg) == 0});
    };
    for (const int peg : far_to_near) list(peg, peg_height - 0.04F, 0.15F, true);
    for (const int peg : far_to_near) {
      for (int level = 0; level <= side; ++level) list(peg, level * peg_height / side, 0.3F);
    }
    for (const int peg : far_to_near) {
      for (int level = 0; level <= side; ++level) {
        const bool bead = level < game_.height(peg);
        list(peg, std::min(center_of(peg_count * level).y, peg_height), bead ? 0.21F : 0.14F);
      }
    }
  }

  const Game& game_;
  parlor::Canvas& canvas_;
  const parlor::Scene<Game>& scene_;
  Look look_;
  parlor::Viewpoint view_;
  parlor::Space space_;
  std::vector<Places> fours_;
  std::optional<int> latest_;  ///< The place of the last move's bead.
  float latest_height_ = 0;
  float triumph_ = 1;  ///< How far the showing of a win has got, from 0 to 1.
};

}  // namespace

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene) {
  Picture(game, canvas, scene).draw();
}

parlor::Reaction react_to(const parlor::Event& event, const parlor::View& view) {
  const parlor::Reaction turning = orbit(home, view.camera, event);
  return turning.camera ? turning : play_target(event);
}

}  // namespace connect4_3d
