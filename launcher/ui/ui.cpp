#include "ui/ui.hpp"

#include <algorithm>

namespace parlor::ui {

void Ui::begin(const Colors& colors, AnimationClock clock, int screen) {
  colors_ = colors;
  clock_ = clock;
  controls_.begin(screen);
  canvas_ = Canvas(View{.palette = colors});
  layers_.clear();
  open_scroll_ = nullptr;
  clip_ = bounds();
  tooltip_ = {};
  moving_ = false;
  folding_ = false;
}

std::vector<media::Layer> Ui::end() {
  controls_.end();
  const PlacedControl* hover = controls_.under_pointer();
  window_.set_cursor(hover != nullptr ? hover->cursor : media::Cursor::arrow);
  window_.set_text_input(controls_.caret());
  draw_focus_ring();
  draw_tooltip();
  flush();
  return std::exchange(layers_, {});
}

float Ui::animate(float since, float seconds) {
  if (clock_.since(since) >= seconds) return 1;
  moving_ = true;
  return std::max(0.0F, clock_.since(since) / seconds);
}

Touch Ui::add(Control control) {
  if (!folding_) return controls_.add({std::move(control), clip_, open_scroll_});
  controls_.add_folded(std::move(control));
  return {};
}

void Ui::folded(const Action& draw) {
  if (!reaches_folded_) return;
  Frame shown = std::exchange(canvas_.frame(), {});
  const Rect outer = std::exchange(clip_, {});
  const bool was_folding = std::exchange(folding_, true);
  draw();
  folding_ = was_folding;
  clip_ = outer;
  canvas_.frame() = std::move(shown);
}

void Ui::show(std::shared_ptr<const Frame> frame, Rect area,
              std::shared_ptr<const media::Artwork> artwork, bool moving) {
  if (!frame || !visible(area)) return;
  flush();
  layers_.push_back(
      {std::move(frame), {area.x, area.y}, area.overlap(clip_), std::move(artwork), moving});
}

void Ui::begin_modal(std::string id, Action dismiss) {
  controls_.begin_modal(std::move(id), std::move(dismiss));
  tooltip_ = {};
}

void Ui::within(Scroll& area, const Action& draw) {
  const Rect outer = clip_;
  Scroll* const outer_scroll = std::exchange(open_scroll_, &area);
  set_clip(area.window.inset(-space::medium, -space::tiny).overlap(outer));
  draw();
  set_clip(outer);
  open_scroll_ = outer_scroll;
  controls_.add_scroll(area);
}

void Ui::flush() {
  if (canvas_.frame().shapes.empty()) return;
  layers_.push_back({std::make_shared<Frame>(std::exchange(canvas_.frame(), {})),
                     {},
                     clip_,
                     media::launcher_artwork()});
}

void Ui::set_clip(Rect clip) {
  if (clip_.empty()) canvas_.frame() = {};
  flush();
  clip_ = clip;
}

void Ui::draw_focus_ring() {
  constexpr float clearance = 2.5F;
  const PlacedControl* focus = controls_.focused();
  if (focus == nullptr || !controls_.by_keyboard() || !focus->ring) return;
  set_clip(focus->clip);
  canvas_.box(focus->box.inset(-clearance), outline(colors_.accent, stroke::bold),
              focus->radius + clearance);
  set_clip(bounds());
}

void Ui::draw_tooltip() {
  const auto& [of, text] = tooltip_;
  if (text.empty()) return;
  const float width = typesetter().width(text, type::caption) + 2 * space::small + text_slack;
  Rect box{of.center().x - width / 2, of.bottom() + space::tight, width, line::heading};
  box.x = std::max(space::tiny, std::min(box.x, bounds().w - width - space::tiny));
  if (box.bottom() > bounds().h) box.y = of.y - box.h - space::tight;
  canvas_.box(box, colors_.text, chip_radius);
  canvas_.text(box, text, colors_.background, centered(type::caption));
}

}  // namespace parlor::ui
