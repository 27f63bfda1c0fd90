#include "ui/ui.hpp"

#include <algorithm>

#include "base/language.hpp"

namespace parlor::ui {

void Ui::begin(const Colors& colors, AnimationClock clock, int screen) {
  colors_ = colors;
  clock_ = clock;
  controls_.begin(screen);
  if (voice_.listening()) controls_.keep_focus();
  screen_ = screen;
  mirrors_ = is_mirrored();
  kept_.reset();
  keys_.clear();
  title_.clear();
  lettering_.clear();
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
  const std::optional<Rect>& caret = controls_.caret();
  window_.set_text_input(caret ? std::optional(in_window(*caret)) : std::nullopt);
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

PlacedControl Ui::placed(Control control) const {
  control.element.english_label = base::spoken_language()->english_of(control.element.label);
  control.box = laid_out(control.box);
  if (kept_ && control.input) {
    control.input = [own = std::move(control.input), area = *kept_](const Input& input) {
      return own(mirrored(input, area));
    };
  }
  return {std::move(control), clip_, open_scroll_};
}

Touch Ui::add(Control control) {
  if (!folding_) return controls_.add(placed(std::move(control)));
  controls_.add_folded(placed(std::move(control)));
  return {};
}

void Ui::unseen(Control control) {
  if (reaches_folded_ && control.element.role != Role::cell) controls_.add_folded(placed(control));
  if (voice_.listening() && !folding_) controls_.add_unseen(placed(std::move(control)));
}

void Ui::unmirrored(Rect area, const Action& draw) {
  if (!mirrors_ || folding_ || kept_) return draw();
  flush();
  kept_ = area;
  draw();
  flush();
  kept_.reset();
}

Input Ui::across_mirror(const Input& input) const {
  return mirrors_ ? mirrored(input, bounds()) : input;
}

void Ui::note_words(const std::string& words, Rect box) {
  if (!voice_.listening() || folding_) return;
  lettering_.push_back({words, laid_out(box), clip_, controls_.all().size()});
}

void Ui::announce(const std::string& topic, const std::string& words) {
  if (folding_) return;
  voice_.keep_up(topic, words);
  if (!lettering_.empty() && lettering_.back().text == words) lettering_.back().status = true;
}

platform::AccessibleTree Ui::accessible_tree() const {
  platform::AccessibleTree tree =
      outline_of({scope(), title_, bounds(), controls_.all(), lettering_, controls_.focused()});
  for (platform::AccessibleNode& node : tree.nodes) node.box = in_window(node.box);
  return tree;
}

void Ui::carry_out(platform::ReaderRequest request) {
  if (!request.id.starts_with(scope())) return;
  request.id.erase(0, scope().size());
  controls_.carry_out(request);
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
  const Rect place = in_window(area);
  layers_.push_back({std::move(frame),
                     {place.x, place.y},
                     place.overlap(in_window(clip_)),
                     std::move(artwork),
                     moving});
}

void Ui::begin_modal(std::string id, Action dismiss) {
  controls_.begin_modal(std::move(id), std::move(dismiss));
  tooltip_ = {};
  keys_.clear();
  lettering_.clear();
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
  if (mirrors_) {
    for (Shape& shape : canvas_.frame().shapes) {
      shape = mirrored(kept_ ? mirrored(std::move(shape), *kept_) : std::move(shape), bounds());
    }
  }
  layers_.push_back({std::make_shared<Frame>(std::exchange(canvas_.frame(), {})),
                     {},
                     in_window(clip_),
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
