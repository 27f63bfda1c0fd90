// Building a frame. Input is in ui_input.cpp, and scrolling in scroll.cpp.
#include "ui/ui.hpp"

#include <algorithm>
#include <utility>

namespace parlor::ui {

void Ui::begin(const Colors& colors, AnimationClock clock, int screen) {
  colors_ = colors;
  clock_ = clock;
  screen_ = screen;
  canvas_ = Canvas(View{.palette = colors});
  layers_.clear();
  open_scroll_ = nullptr;
  controls_.clear();
  scrolls_.clear();
  clip_ = bounds();
  modal_.clear();
  dismiss_ = {};
  tooltip_ = {};
  caret_.reset();
  moving_ = false;
}

std::vector<media::Layer> Ui::end() {
  // A dialog that has closed forgets its focus, and so does a screen that has been left.
  std::erase_if(focus_, [&](const auto& entry) {
    const auto& [screen, modal] = entry.first;
    return screen > screen_ || (!modal.empty() && entry.first != scope());
  });
  const Placed* focus = focused();
  const Placed* hover = under_pointer();
  const std::string focus_id = focus != nullptr ? focus->id : "";
  const std::string hover_id = hover != nullptr ? hover->id : "";
  // One correction is enough, even if a control came and went with the hover.
  unsettled_ = !unsettled_ && (shown_focus_ != focus_id || hovered_ != hover_id);
  shown_focus_ = focus_id;
  hovered_ = hover_id;
  window_.set_cursor(hover != nullptr ? hover->cursor : media::Cursor::arrow);
  window_.set_text_input(caret_);
  draw_overlays();
  flush();
  return std::exchange(layers_, {});
}

float Ui::animate(float since, float seconds) {
  if (clock_.since(since) >= seconds) return 1;
  moving_ = true;
  return std::max(0.0F, clock_.since(since) / seconds);
}

ControlState Ui::add(Control control) {
  if (control.id.empty()) control.id = control.label;
  while (control.id.empty() || find(control.id) != nullptr) control.id += '+';
  const bool has_focus = control.id == shown_focus_;
  const bool hovered = control.id == hovered_ && (held_.empty() || held_ == control.id);
  const ControlState state{hovered, hovered && held_ == control.id, has_focus,
                           has_focus && keyboard_};
  controls_.push_back({std::move(control), clip_, open_scroll_});
  return state;
}

void Ui::show(std::shared_ptr<const Frame> frame, Rect area,
              std::shared_ptr<const media::Artwork> artwork) {
  if (!frame || !visible(area)) return;
  flush();
  layers_.push_back({std::move(frame), {area.x, area.y}, area.overlap(clip_), std::move(artwork)});
}

void Ui::begin_modal(const std::string& name, Action dismiss) {
  controls_.clear();
  scrolls_.clear();
  tooltip_ = {};
  caret_.reset();
  modal_ = name;
  dismiss_ = std::move(dismiss);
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

void Ui::draw_overlays() {
  if (const Placed* focus = focused(); focus != nullptr && keyboard_ && focus->ring) {
    set_clip(focus->clip);
    canvas_.box(focus->box.inset(-2.5F), outline(colors_.accent, 2), focus->radius + 2.5F);
    set_clip(bounds());
  }
  const auto& [of, text] = tooltip_;
  if (text.empty()) return;
  const float width = typesetter().width(text, type::caption) + 2 * space::small + 2;
  Rect box{of.center().x - width / 2, of.bottom() + 6, width, 24};
  box.x = std::max(space::tiny, std::min(box.x, bounds().w - width - space::tiny));
  if (box.bottom() > bounds().h) box.y = of.y - box.h - 6;
  canvas_.box(box, colors_.text, 6);
  canvas_.text(box, text, colors_.background, centered(type::caption));
}

const Ui::Placed* Ui::find(const std::string& id) const {
  const auto found = std::ranges::find(controls_, id, &Placed::id);
  return found == controls_.end() ? nullptr : &*found;
}

const Ui::Placed* Ui::focused() const {
  if (const auto chosen = focus_.find(scope()); chosen != focus_.end()) {
    if (const Placed* control = find(chosen->second)) return control;
  }
  const auto preferred = std::ranges::find(controls_, true, &Placed::preferred);
  return preferred == controls_.end() ? nullptr : &*preferred;
}

const Ui::Placed* Ui::under_pointer() const {
  const auto found = std::find_if(controls_.rbegin(), controls_.rend(), [&](const Placed& control) {
    return pointer_ && control.box.overlap(control.clip).contains(*pointer_);
  });
  return found == controls_.rend() ? nullptr : &*found;
}

std::vector<std::string> Ui::labels() const {
  std::vector<std::string> all;
  for (const Placed& control : controls_) {
    if (!control.label.empty()) all.push_back(control.label);
  }
  return all;
}

std::optional<Point> Ui::locate(const std::string& label) {
  const auto control = std::ranges::find(controls_, label, &Placed::label);
  if (label.empty() || control == controls_.end()) return std::nullopt;
  Scroll* area = control->scroll;
  if (area == nullptr) return control->box.center();
  const float before = area->offset;
  area->reveal(control->box);
  area->jump(area->goal);
  return control->box.center() + Point{0, before - area->offset};
}

}  // namespace parlor::ui
