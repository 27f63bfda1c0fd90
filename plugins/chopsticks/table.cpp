// The table and the four hands over it.
#include "chopsticks/table.hpp"

#include <algorithm>

#include "chopsticks/controls.hpp"
#include "chopsticks/hand/model.hpp"

namespace chopsticks {
namespace {

using parlor::Color;
using parlor::Theme;

/// Half the width and height that the hands and their labels need.
constexpr parlor::Point table_reach = {32, 24.6F};
constexpr float widest_table = 38;

bool alike(Color one, Color two) {
  constexpr float least_distance = 65;
  return glm::length(Vec3(one.r - two.r, one.g - two.g, one.b - two.b)) < least_distance;
}

/// How far `hand` is lifted when the selection is `selection`.
float lift_for(Hand hand, Seat mover, std::string_view selection) {
  return hand.seat == mover && selection == own_target(hand.side) ? 1 : 0;
}

Pose pose_of(Hand hand, parlor::Canvas& canvas, const Game& game, const Scene& scene) {
  const int count = game.hands(hand.seat)[hand.side];
  Pose pose{place_at_rest(count), Fingers::showing(count)};
  // The earlier selection is the last mover's if it was that move which cleared it.
  const bool cleared_by_move = scene.last && scene.selection_time > scene.time - 0.01F;
  const std::string_view earlier = scene.earlier_selection;

  if (scene.last) {
    const bool just_now = cleared_by_move && scene.selection_time < scene.time + 0.01F;
    const float lift = just_now ? lift_for(hand, scene.before->turn(), earlier) : 0;
    const Gesture gesture = gesture_of(hand, *scene.before, *scene.last, lift);
    pose = {canvas.animate(gesture.place), canvas.animate(gesture.fingers)};
  }

  const float was = cleared_by_move ? 0 : lift_for(hand, game.turn(), earlier);
  const float is = lift_for(hand, game.turn(), scene.selection);
  const float lift =
      was == is ? is : glm::mix(was, is, parlor::ease::out(canvas.animate_selection()));
  pose.place = blend(pose.place, place_at_rest(count, 1), lift);
  return pose;
}

void add_hand(parlor::Space& space, Hand hand, const Pose& pose, const parlor::View& view) {
  auto bones = skeleton_of(pose).bones;
  for (Transform& bone : bones) bone = corner_of(hand, view.seat) * bone;
  const auto add = [&](Part part, Color color, float gloss) {
    parlor::Model& model = space.add(static_cast<std::uint32_t>(part), bones, color);
    model.gloss = gloss;
    model.casts_shadow = part != Part::nails;
  };
  const float boost = view.palette.theme == Theme::high_contrast ? 0.25F : 0.04F;
  const Color skin = lighter(view.palette.skins[hand.seat == view.seat ? 0 : 1], boost);
  add(Part::sleeve, lighter(sleeve_colors[index(hand.seat)], boost), 0.05F);
  add(Part::cuff, parlor::rgb(0xfbfaf6), 0.05F);
  add(Part::nails, blend(skin, parlor::rgb(0xffdfd2), 0.42F), 0.55F);
  add(Part::skin, skin, 0.17F);
}

}  // namespace

parlor::Rect fit_table(parlor::Canvas& canvas, const parlor::View& view) {
  const float aspect = view.width / std::max(view.height, 1.0F);
  const float half_width = std::clamp(table_reach.y * aspect - 1, table_reach.x, widest_table);
  const auto table = parlor::Rect::around({0, 0}, half_width, table_reach.y);
  canvas.fit(table.inset(-1.6F));
  return table;
}

Color table_color(const parlor::Palette& palette) {
  if (palette.theme == Theme::high_contrast) return parlor::black;
  const Color own = parlor::rgb(palette.theme == Theme::light ? 0xc6e1d8 : 0x36595a);
  const Color style = palette.board_or(own);
  return std::ranges::any_of(palette.skins, [&](Color skin) { return alike(skin, style); }) ? own
                                                                                            : style;
}

void draw_table(parlor::Canvas& canvas, parlor::Rect table, const parlor::Palette& palette) {
  const Color color = table_color(palette);
  if (palette.theme == Theme::high_contrast) return canvas.board(table, color, 2.2F);
  canvas.board(table, palette.board_or(color), 2.2F);
  // A leather mat, with a seam round its edge.
  if (color != palette.board_or(color)) canvas.box(table.inset(1.1F), color, 1.3F);
  canvas.box(table.inset(1.1F), outline(darker(color, 0.14F), 0.14F), 1.3F);
  canvas.box(table.inset(1.24F), outline(lighter(color, 0.16F), 0.1F), 1.2F);
}

parlor::Space space_over(parlor::Rect table) {
  parlor::Space space(
      table, {.focus = {0, 6.8F, 0.9F}, .reach = table_reach, .pitch = 1.13F, .distance = 5});
  space.stage().light = parlor::to_vector({-0.3F, 1, 0.1F});
  space.stage().ambient = 0.56F;
  space.stage().shadow = parlor::rgb(0x00080a).faded(0.27F);
  return space;
}

void add_hands(parlor::Space& space, parlor::Canvas& canvas, const Game& game, const Scene& scene) {
  for (const Hand hand : all_hands)
    add_hand(space, hand, pose_of(hand, canvas, game, scene), scene);
}

}  // namespace chopsticks
