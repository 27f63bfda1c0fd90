// Scrolling areas.
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/ui.hpp"

namespace parlor::ui {

void Scroll::reveal(Rect box) {
  const float top = box.y - window.y + offset;
  goal = std::max(goal, top + box.h + space::small - window.h);
  goal = std::clamp(std::min(goal, top - space::large), 0.0F, limit());
}

void Scroll::jump(float to) { offset = goal = std::clamp(to, 0.0F, limit()); }

void Ui::scroll(Scroll& state, Rect window, const std::function<float(Rect)>& draw) {
  // The clock has stood still before the first frame of a glide, which takes a step anyway.
  const float elapsed = std::max(clock_.since(std::exchange(state.moved_at, clock_.now)), 0.008F);
  state.offset = blend(state.goal, state.offset, std::exp(-22 * elapsed));
  if (std::abs(state.goal - state.offset) < 0.6F) state.offset = state.goal;
  state.window = window;

  const Rect outer = clip_;
  Scroll* const outer_scroll = std::exchange(open_scroll_, &state);
  set_clip(window.inset(-space::medium, -space::tiny).overlap(outer));
  // Whole pixels keep text as sharp as it is at rest.
  const float offset = std::round(state.offset * window_.scale()) / window_.scale();
  state.content = draw(window.moved({0, -offset}));
  set_clip(outer);
  open_scroll_ = outer_scroll;

  scrolls_.push_back(&state);
  if (state.offset != state.goal || state.offset > state.limit()) moving_ = true;
  if (state.goal > state.limit()) state.jump(state.goal);
  if (state.limit() >= 1) draw_scroll_bar(state);
}

void Ui::draw_scroll_bar(Scroll& state) {
  const Rect track{state.window.right() + 2, state.window.y, 12, state.window.h};
  const float thumb =
      std::min(track.h / 2, 32.0F) + std::max(0.0F, track.h - 32) * track.h / state.content;
  const float travel = std::max(track.h - thumb, 1.0F);
  const auto drag = [this, &state, track, thumb, travel](const Input& input) {
    if (held_.empty() || input.kind == Input::Kind::wheel || !pointer_) return false;
    state.jump((input.position.y - track.y - thumb / 2) / travel * state.limit());
    return true;
  };
  const ControlState bar = add({.box = track,
                                .input = drag,
                                .id = "scroll bar",
                                .focusable = false,
                                .cursor = media::Cursor::arrow});
  const Rect box{track.x, track.y + travel * state.offset / state.limit(), track.w, thumb};
  canvas_.box(box.inset(bar.hovered ? 2.5F : 4, 0), colors_.muted.faded(bar.hovered ? 0.8F : 0.45F),
              4);
}

}  // namespace parlor::ui
