#include "ui/scroll.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor::ui {
namespace {

void glide(Scroll& state, const AnimationClock& clock) {
  constexpr float near_enough = 0.6F;
  // The clock has stood still before the first frame of a glide, which takes a step anyway.
  constexpr float shortest_step = 0.008F;
  const float elapsed =
      std::max(clock.since(std::exchange(state.moved_at, clock.now)), shortest_step);
  state.offset = blend(state.goal, state.offset, std::exp(-state.rate() * elapsed));
  if (std::abs(state.goal - state.offset) < near_enough) state.offset = state.goal;
}

void draw_scroll_bar(Ui& ui, Scroll& state) {
  constexpr float track_width = 12;
  constexpr float shortest_thumb = 32;
  constexpr float hovered_inset = 2.5F;
  const Rect track{state.window.right() + space::hair, state.window.y, track_width, state.window.h};
  const float thumb = std::min(track.h / 2, shortest_thumb) +
                      std::max(0.0F, track.h - shortest_thumb) * track.h / state.content;
  const float travel = std::max(track.h - thumb, 1.0F);
  const auto drag = [&controls = ui.controls(), &state, track, thumb, travel](const Input& input) {
    if (!controls.dragging() || input.kind == Input::Kind::wheel) return false;
    state.jump((input.position.y - track.y - thumb / 2) / travel * state.limit());
    return true;
  };
  const Touch bar = ui.add({.element = {"scroll-bar", Role::scroll_bar},
                            .box = track,
                            .input = drag,
                            .focusable = false,
                            .cursor = media::Cursor::arrow});
  const Rect box{track.x, track.y + travel * state.offset / state.limit(), track.w, thumb};
  ui.canvas().box(box.inset(bar.hovered ? hovered_inset : space::tiny, 0),
                  ui.colors().muted.faded(bar.hovered ? 0.8F : 0.45F), space::tiny);
}

}  // namespace

void scroll(Ui& ui, Scroll& state, Rect window, const std::function<float(Rect)>& draw) {
  glide(state, ui.clock());
  state.window = window;
  // Whole pixels keep text as sharp as it is at rest.
  const float offset = std::round(state.offset * ui.window().scale()) / ui.window().scale();
  ui.within(state, [&] { state.content = draw(window.moved({0, -offset})); });
  if (state.offset != state.goal || state.offset > state.limit()) ui.keep_moving();
  if (state.goal > state.limit()) state.jump(state.goal);
  if (state.limit() >= 1) draw_scroll_bar(ui, state);
}

}  // namespace parlor::ui
