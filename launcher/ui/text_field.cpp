#include "ui/text_field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.hpp"
#include "ui/keys.hpp"
#include "ui/surfaces.hpp"

namespace parlor::ui {

namespace {

constexpr std::size_t longest_entry = 1024;
constexpr std::string_view bullet = "•";

float x_at(const std::vector<media::Caret>& carets, std::size_t offset) {
  const auto found = std::ranges::lower_bound(carets, offset, {}, &media::Caret::offset);
  return found == carets.end() ? carets.back().x : found->x;
}

}  // namespace

void TextField::set_text(std::string text) {
  text_ = std::move(text);
  anchor_ = 0;
  caret_ = text_.size();
  error_.clear();
}

std::string TextField::shown(Ui& ui) const {
  if (echo_ == Echo::plain) return text_;
  std::string bullets;
  for (std::size_t left = carets(ui).size(); left > 1; --left) bullets += bullet;
  return bullets;
}

std::vector<media::Caret> TextField::carets(Ui& ui) const {
  auto places = ui.typesetter().carets(text_, type::body);
  if (echo_ == Echo::masked) {
    const float width = ui.typesetter().width(bullet, type::body);
    for (std::size_t at = 0; at < places.size(); ++at)
      places[at].x = static_cast<float>(at) * width;
  }
  return places;
}

Rect TextField::draw(Ui& ui, Rect& area, const std::string& label, const Action& submit,
                     bool preferred, float spare) {
  constexpr float box_height = 40;
  constexpr float error_gap = 3;
  constexpr float error_height = 19;
  const Colors& colors = ui.colors();
  caption(ui, area, label);
  Rect box = cut_top(area, box_height, error_gap);
  const Rect beside = cut_right(box, spare, spare > 0 ? space::small : 0);
  draw_box(ui, box, label, submit, preferred);
  if (error_.empty()) {
    cut_top(area, error_height);
  } else {
    paragraph(ui, area, error_, type::small, colors.warning,
              error_height - type::small.size * media::line_spacing);
    ui.announce(id_, error_);
  }
  return beside;
}

Touch TextField::draw_bare(Ui& ui, Rect box, const std::string& label, const Action& submit) {
  const Touch touch = draw_box(ui, box, label, submit, false);
  if (text_.empty() && composition_.empty()) {
    ui::text(ui, box.inset(space::medium, 0), label, type::body, ui.colors().muted);
  }
  return touch;
}

Touch TextField::draw_box(Ui& ui, Rect box, const std::string& label, const Action& submit,
                          bool preferred) {
  const Colors& colors = ui.colors();
  const Rect inside = box.inset(space::gutter, 0);
  const auto input = [this, &ui, submit, inside](const Input& arrived) {
    // The arrows go the way that they point, in text of either direction.
    const bool key = arrived.kind == Input::Kind::key;
    const Input given = key && runs_backwards(ui) ? arrived : unmirrored(arrived, inside);
    if (!is_key(given, "Return")) return point(ui, given, inside.x) || edit(ui, given);
    if (composition_.empty() && !given.repeat && submit) submit();
    return true;
  };
  const Touch touch =
      ui.add({.element = {id_, Role::text_field, label, echo_ == Echo::plain ? text_ : ""},
              .box = box,
              .input = input,
              .preferred = preferred,
              .ring = false,
              .cursor = media::Cursor::text,
              .telling = ui.voice().listening() ? telling(ui) : Telling{}});
  Color edge = touch.focused ? colors.accent : colors.border;
  if (!error_.empty()) edge = colors.warning;
  ui.canvas().box(box, colors.well, control_radius);
  ui.canvas().box(box.inset(stroke::thin / 2),
                  outline(edge, touch.focused ? stroke::bold : stroke::thin), control_radius);
  if (!touch.focused) composition_.clear();
  ui.unmirrored(inside, [&] { draw_text(ui, inside, touch.focused); });
  return touch;
}

Telling TextField::telling(Ui& ui) const {
  const auto places = carets(ui);
  const auto characters =
      std::ranges::lower_bound(places, caret_, {}, &media::Caret::offset) - places.begin();
  const auto code_points = std::ranges::count_if(text_.substr(0, caret_),
                                                 [](char byte) { return (byte & 0xc0) != 0x80; });
  const bool secret = echo_ == Echo::masked;
  return {.text = shown(ui),
          .caret = static_cast<int>(secret ? characters : code_points),
          .secret = secret};
}

bool TextField::runs_backwards(Ui& ui) const {
  const auto places = carets(ui);
  return places.front().x > places.back().x;
}

void TextField::draw_text(Ui& ui, Rect inside, bool focused) {
  const Colors& colors = ui.colors();
  const auto places = carets(ui);
  const std::string unfinished = echo_ == Echo::plain ? composition_ : "";
  const float composed = ui.typesetter().width(unfinished, type::body);
  const float caret = x_at(places, caret_) + composed;
  const float excess = std::max(places.front().x, places.back().x) + composed - inside.w;
  // In a mirrored window, short text keeps to the right.
  shift_ = is_mirrored() && excess < 0 ? excess : std::clamp(shift_, 0.0F, std::max(0.0F, excess));
  shift_ = std::clamp(shift_, caret - inside.w, caret);
  constexpr float endless = 1e4F;
  const Rect row{inside.x - shift_, inside.center().y - line::small / 2, endless, line::small};

  ui.canvas().clip(inside.inset(-space::hair, 0));
  if (focused && anchor_ != caret_) {
    const auto [from, to] = std::minmax({x_at(places, anchor_), x_at(places, caret_)});
    ui.canvas().box({row.x + from, row.y, to - from, row.h}, colors.accent.faded(0.3F),
                    space::hair);
  }
  std::string content = shown(ui);
  if (!unfinished.empty()) {
    content.insert(caret_, unfinished);
    ui.canvas().box({row.x + caret - composed, row.bottom(), composed, stroke::thin}, colors.text);
  }
  ui::text(ui, row.inset(0, -space::small), std::move(content), type::body);
  if (focused) {
    // It does not blink, so that an idle field lets the processor sleep.
    const Rect bar{row.x + caret - stroke::thin / 2, row.y, stroke::medium, row.h};
    ui.canvas().box(bar, colors.accent);
    ui.controls().want_text(unmirrored(bar, inside));
  }
  ui.canvas().unclip();
}

bool TextField::point(Ui& ui, const Input& input, float left) {
  if (input.kind == Input::Kind::pointer_up) selecting_ = false;
  const bool pressed = input.kind == Input::Kind::pointer_down;
  if (!pressed && !(selecting_ && input.kind == Input::Kind::pointer_move)) return false;
  const float x = input.position.x - left + shift_;
  caret_ =
      std::ranges::min(carets(ui), {}, [x](media::Caret at) { return std::abs(at.x - x); }).offset;
  if (pressed && !input.modifiers.shift) anchor_ = caret_;
  selecting_ = !pressed || input.clicks < 2;
  if (!selecting_) {
    anchor_ = 0;
    caret_ = text_.size();
  }
  return true;
}

std::size_t TextField::step(Ui& ui, int direction, bool by_word) const {
  const auto places = carets(ui);
  auto at = std::ranges::lower_bound(places, caret_, {}, &media::Caret::offset);
  const auto starts_word = [&] {
    return echo_ == Echo::plain && text_[at->offset - 1] == ' ' && text_[at->offset] != ' ';
  };
  const auto end = direction < 0 ? places.begin() : places.end() - 1;
  if (at != end) at += direction;
  while (by_word && at != end && !starts_word()) at += direction;
  return at->offset;
}

bool TextField::edit(Ui& ui, const Input& input) {
  if (input.kind == Input::Kind::text || input.kind == Input::Kind::composition) {
    const bool finished = input.kind == Input::Kind::text;
    composition_ = finished ? "" : input.text;
    if (!input.text.empty()) replace_selection(finished ? input.text : "");
    return true;
  }
  if (input.kind != Input::Kind::key) return false;
  if (!composition_.empty() || use_clipboard(ui, input)) return true;
  const std::string& key = input.text;
  const auto [shift, by_word, alt] = input.modifiers;
  if (key == "Backspace" || key == "Delete") {
    if (anchor_ == caret_) caret_ = step(ui, key == "Delete" ? 1 : -1, by_word);
    replace_selection("");
    return true;
  }
  if (key == "Home" || key == "End") {
    caret_ = key == "Home" ? 0 : text_.size();
  } else if (key != "Left" && key != "Right") {
    return false;
  } else if (anchor_ != caret_ && !shift) {
    caret_ = key == "Left" ? std::min(anchor_, caret_) : std::max(anchor_, caret_);
  } else {
    caret_ = step(ui, key == "Left" ? -1 : 1, by_word);
  }
  if (!shift) anchor_ = caret_;
  return true;
}

bool TextField::use_clipboard(Ui& ui, const Input& input) {
  const auto [from, to] = std::minmax({anchor_, caret_});
  if (matches(input, ctrl("A"))) {
    anchor_ = 0;
    caret_ = text_.size();
  } else if (matches(input, ctrl("V"))) {
    replace_selection(ui.window().clipboard());
  } else if (!matches(input, ctrl("C")) && !matches(input, ctrl("X"))) {
    return false;
  } else if (from != to && echo_ == Echo::plain) {
    ui.window().set_clipboard(text_.substr(from, to - from));
    if (input.text == "X") replace_selection("");
  }
  return true;
}

void TextField::replace_selection(const std::string& with) {
  std::string added = with;
  std::erase_if(added, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; });
  const auto [from, to] = std::minmax({anchor_, caret_});
  if (text_.size() - (to - from) + added.size() > longest_entry) {
    error_ = tr("That is too long.");
    return;
  }
  text_.replace(from, to - from, added);
  anchor_ = caret_ = from + added.size();
  error_.clear();
}

}  // namespace parlor::ui
