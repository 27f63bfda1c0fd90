// A frame of Chopsticks: the hands, with their counts, key prompts, buttons, marks and targets.
#include "chopsticks/view.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <parlor/labels.hpp>

#include "chopsticks/controls.hpp"
#include "chopsticks/reasons.hpp"
#include "chopsticks/table.hpp"
#include "chopsticks/wording.hpp"

namespace chopsticks {
namespace {

using parlor::arg;
using parlor::Color;
using parlor::outline;
using parlor::phrase;
using parlor::Point;
using parlor::Rect;

/// Places in a hand's own corner of the table.
constexpr Vec3 palm_spot = {13.6F, 7, 13.5F};
constexpr Vec3 knuckle_spot = {12, 8, 10};

/// Places on the table as it is drawn, for the near right hand.
constexpr Point badge_center = {26.5F, 8};
constexpr Point keys_center = {25.8F, 16.4F};
constexpr Rect hand_area = {5.5F, 0.5F, 25.3F, 22};

/// Seconds into a move at which a hand that is put out closes.
constexpr float fall_time = 0.75F;

constexpr float badge_radius = 2.5F;
constexpr float key_radius = 1.3F;

class Picture {
 public:
  Picture(parlor::Canvas& canvas, const Game& game, const Scene& scene)
      : canvas_(canvas),
        game_(game),
        scene_(scene),
        palette_(scene.palette),
        table_(fit_table(canvas, scene)),
        space_(space_over(table_)),
        player_(scene.interactive ? game.turn() : scene.seat),
        touched_(!scene.last || canvas.animate(touch_time) >= 1) {}

  void draw() {
    draw_table(canvas_, table_, palette_);
    for (const Hand hand : all_hands) add_target(hand);
    if (!scene_.diagram) draw_buttons();
    for (const Hand hand : all_hands) draw_count(hand);
    if (prompting()) std::ranges::for_each(sides, [&](Side side) { draw_keys({player_, side}); });
    add_hands(space_, canvas_, game_, scene_);
    space_.draw(canvas_);
    if (prompting()) std::ranges::for_each(sides, [&](Side side) { draw_aim({player_, side}); });
    for (const Hand hand : all_hands) draw_mark(hand);
    if (scene_.pointed_move) point_out(*scene_.pointed_move);
    if (scene_.last) add_sounds(*scene_.last);
  }

 private:
  bool prompting() const { return scene_.interactive && !scene_.diagram && !scene_.outcome.over(); }
  int count(Hand hand) const { return game_.hands(hand.seat)[hand.side]; }
  bool is_lifted(Hand hand) const {
    return hand.seat == game_.turn() && scene_.selection == own_target(hand.side);
  }
  Color ink() const { return ink_on(table_color(palette_)); }
  /// 1 for the player at the bottom of the screen and -1 for the other.
  float downward(Seat seat) const { return seat == scene_.seat ? 1 : -1; }

  Point on_screen(Hand hand, Vec3 spot) const {
    return space_.project(corner_of(hand, scene_.seat) * glm::vec4(spot, 1));
  }
  Point in_corner(Hand hand, Point point) const {
    const float outward = downward(hand.seat) * (hand.side == Side::right ? 1 : -1);
    return {point.x * outward, point.y * downward(hand.seat)};
  }
  Point badge_of(Hand hand) const { return in_corner(hand, badge_center); }
  std::string target_of(Hand hand) const {
    return hand.seat == player_ ? own_target(hand.side) : their_target(hand.side);
  }

  std::string label_of(Hand hand) const {
    std::string name = hand_name(hand.seat, hand.side);
    if (scene_.interactive)
      name = hand.seat == player_ ? own_hand_name(hand.side) : their_hand_name(hand.side);
    std::string label = hand_label(name, count(hand));
    if (is_lifted(hand)) return parlor::label_selected(label);
    const auto result = preview(hand);
    return result ? with_result(parlor::label_legal(label), *result) : label;
  }

  /// The whole corner of the table, so that the hand and its count are both in it.
  void add_target(Hand hand) {
    const Rect box =
        Rect::around(in_corner(hand, hand_area.center()), hand_area.w / 2, hand_area.h / 2);
    canvas_.target({.id = target_of(hand),
                    .box = box,
                    .label = label_of(hand),
                    .draggable = prompting() && hand.seat == player_ && count(hand) > 0});
    if (prompting() && scene_.hover == target_of(hand) && count(hand) > 0) {
      canvas_.box(box, parlor::white.faded(0.16F), 2.5F);
    }
  }

  /// The mover's counts are ringed.
  void draw_count(Hand hand) {
    const int shown = (touched_ ? game_ : *scene_.before).hands(hand.seat)[hand.side];
    const float radius = badge_radius * (scene_.diagram ? 1.45F : 1);
    const Rect badge = Rect::around(badge_of(hand), radius);
    const bool chosen = is_lifted(hand);
    if (shown == 0) {
      canvas_.ellipse(badge, outline(ink().faded(0.4F), 0.16F));
    } else {
      canvas_.ellipse(badge.moved({0, 0.25F}), soft(parlor::black.faded(0.2F), 0.4F));
      canvas_.ellipse(badge, chosen ? palette_.accent : palette_.surface);
    }
    if (palette_.theme == parlor::Theme::high_contrast)
      canvas_.ellipse(badge, outline(ink(), 0.2F));
    if (shown > 0 && hand.seat == game_.turn() && touched_ && !scene_.outcome.over()) {
      canvas_.ellipse(badge.inset(-0.45F), outline(palette_.accent, 0.36F));
    }
    const Color figure = chosen ? ink_on(palette_.accent) : palette_.text;
    canvas_.text(badge, std::to_string(shown), shown == 0 ? ink().faded(0.65F) : figure,
                 {.size = radius * 1.25F, .weight = parlor::Weight::bold});
    if (!scene_.diagram) draw_note(hand);
  }

  /// Beside a count: what a click would make of it, the winner's star, or the last move's sum.
  void draw_note(Hand hand) {
    const Rect area = Rect::around(badge_of(hand) - Point{0, downward(hand.seat) * 4.8F}, 4, 1.2F);
    const parlor::TextStyle style{.size = 1.55F, .weight = parlor::Weight::bold};
    if (const auto result = preview(hand)) {
      canvas_.box(area.inset(0.7F, 0), palette_.accent, area.h / 2);
      // TRANSLATORS: Very short: the hand would be out of the game after this tap.
      canvas_.text(area, *result == 0 ? phrase("→ out") : "→ " + std::to_string(*result),
                   ink_on(palette_.accent), style);
    } else if (scene_.outcome.won_by(hand.seat)) {
      const float grown = scene_.last ? canvas_.animate(0.3F, fall_time) : 1;
      if (grown > 0) canvas_.star(area.center(), 1.8F * parlor::ease::back(grown), palette_.accent);
    } else if (scene_.last && touched_) {
      if (const std::string change = last_change(hand); !change.empty()) {
        canvas_.text(area, change, ink().faded(0.7F), style);
      }
    }
  }

  std::optional<int> preview(Hand hand) const {
    if (!prompting() || !scene_.aids || hand.seat == player_) return std::nullopt;
    if (scene_.selection.empty() && scene_.hover != target_of(hand)) return std::nullopt;
    const auto move = tap_for_click(game_, scene_.selection, hand.side);
    if (!move || !game_.allows(*move)) return std::nullopt;
    return parlor::after(game_, *move).hands(hand.seat)[hand.side];
  }

  std::string last_change(Hand hand) const {
    const Game& before = *scene_.before;
    const Move& move = *scene_.last;
    const std::string was = std::to_string(before.hands(hand.seat)[hand.side]);
    if (move.kind == Move::Kind::share) {
      // TRANSLATORS: Very short: how many fingers the hand showed before the last move.
      return hand.seat == before.turn() ? phrase("was {fingers}", arg<"fingers">(was)) : "";
    }
    if (hand != Hand{game_.turn(), move.to}) return "";
    return was + " + " + std::to_string(before.hands(before.turn())[move.from]);
  }

  /// Each key with the word for what it does, the same words as in the move list.
  void draw_keys(Hand hand) {
    if (count(hand) == 0) return;
    constexpr float row_height = 3.05F;
    constexpr float word_width = 7;
    const HandKeys keys = keys_of(hand.side);
    const Point middle = in_corner(hand, keys_center);
    const auto draw_row = [&](float row, parlor::Key key, const std::string& word) {
      const Rect cap = Rect::around(middle + Point{-3.1F, row * row_height}, key_radius);
      canvas_.keycap(cap, key);
      canvas_.text({cap.right() + 0.35F, cap.y, word_width, cap.h}, word, ink().faded(0.85F),
                   {.size = 1.6F, .weight = parlor::Weight::medium, .align = parlor::Align::left});
    };
    // TRANSLATORS: One short word beside each key, like "forward" and "across".
    draw_row(-1, keys.select, phrase("lift"));
    draw_row(0, keys.forward, phrase("forward"));
    draw_row(1, keys.across, phrase("across"));
  }

  /// A line from the hand that is being dragged to the pointer.
  void draw_aim(Hand hand) {
    if (scene_.dragged != target_of(hand)) return;
    const Point pointer = canvas_.from_pixels(scene_.pointer);
    canvas_.line({on_screen(hand, knuckle_spot), pointer}, palette_.accent.faded(0.8F), 0.6F);
    canvas_.circle(pointer, 1.1F, palette_.accent);
  }

  /// The bump, and above it each legal split. They show only while a person may move, since a
  /// turned board hides which side is the person's.
  void draw_buttons() {
    const Rect bump = button_box(player_, 0);
    if (!prompting()) return add_button(bump, std::string(bump_target), phrase("Bump"));
    const bool can_bump = static_cast<bool>(game_.read(bump_target));
    draw_button(bump, std::string(bump_target), phrase("Bump"), can_bump);
    add_button(bump, std::string(bump_target),
               can_bump ? parlor::label_legal(phrase("Bump")) : phrase("Bump"));
    if (can_bump) {
      canvas_.keycap(
          Rect::around(bump.center() + Point{0, downward(player_) * 3.7F}, 3.2F, key_radius),
          parlor::Key::space);
    }
    if (game_.rules().splits != Splits::any) return;
    for (const Move& move : game_.moves()) {
      if (move.kind != Move::Kind::share) continue;
      // In the order in which the hands lie on the screen.
      const Side first = player_ == scene_.seat ? Side::left : Side::right;
      draw_button(
          button_box(move), game_.name(move),
          std::to_string(move.shared[first]) + " | " + std::to_string(move.shared[opposite(first)]),
          true);
      add_button(button_box(move), game_.name(move), spoken_text(game_, move));
    }
  }

  Rect button_box(Seat seat, int row) const {
    return Rect::around({0, downward(seat) * (17 - 3.8F * static_cast<float>(row))}, 4.4F, 1.65F);
  }
  Rect button_box(const Move& move) const {
    if (game_.rules().splits == Splits::bump) return button_box(game_.turn(), 0);
    const auto row = std::ranges::count_if(game_.moves(), [&](const Move& other) {
      return other.kind == Move::Kind::share && other.shared.left >= move.shared.left;
    });
    return button_box(game_.turn(), static_cast<int>(row));
  }

  void draw_button(Rect box, const std::string& id, const std::string& label, bool enabled) {
    const bool lit = enabled && scene_.hover == id;
    if (enabled) canvas_.box(box, lit ? palette_.accent : palette_.surface, box.h / 2);
    canvas_.box(box, outline(enabled ? palette_.accent : ink().faded(0.22F), 0.16F), box.h / 2);
    const Color live = lit ? ink_on(palette_.accent) : palette_.text;
    canvas_.text(box, label, enabled ? live : ink().faded(0.4F), {.size = 1.6F});
  }

  void add_button(Rect box, const std::string& id, const std::string& label) {
    canvas_.target({.id = id, .box = box, .label = label, .vacant = true});
  }

  void draw_mark(Hand hand) {
    if (std::ranges::count(scene_.marked, mark_of(hand.seat, hand.side)) == 0) return;
    canvas_.mark(badge_of(hand), badge_radius * 1.35F);
  }

  void point_out(const Move& move) {
    const Seat mover = game_.turn();
    const float width = scene_.diagram ? 1.3F : 0.8F;
    if (move.kind == Move::Kind::tap) {
      canvas_.point_out({on_screen({mover, move.from}, knuckle_spot),
                         on_screen({other(mover), move.to}, knuckle_spot)},
                        width);
      return;
    }
    const Side giver = move.shared.left < game_.hands(mover).left ? Side::left : Side::right;
    if (scene_.diagram || !prompting()) {
      canvas_.point_out(
          {on_screen({mover, giver}, palm_spot), on_screen({mover, opposite(giver)}, palm_spot)},
          width);
      return;
    }
    const Rect box = button_box(move).inset(-0.3F);
    canvas_.box(box, outline(palette_.accent, 0.6F), box.h / 2);
    canvas_.frame().points_out = true;
  }

  void add_sounds(const Move& move) {
    const bool tap = move.kind == Move::Kind::tap;
    canvas_.sound(tap ? parlor::Cue::tap : parlor::Cue::drop, touch_time);
    if (tap && count({game_.turn(), move.to}) == 0) canvas_.sound(parlor::Cue::capture, fall_time);
  }

  parlor::Canvas& canvas_;
  const Game& game_;
  const Scene& scene_;
  const parlor::Palette& palette_;
  Rect table_;
  parlor::Space space_;
  Seat player_;   ///< Whose hands are "mine": the mover's, if a person may move.
  bool touched_;  ///< The last move's hands have met, so its counts show.
};

}  // namespace

void draw_game(parlor::Canvas& canvas, const Game& game, const Scene& scene) {
  Picture(canvas, game, scene).draw();
}

}  // namespace chopsticks
