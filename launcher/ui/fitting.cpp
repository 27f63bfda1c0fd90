#include "ui/fitting.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::ui {
namespace {

constexpr float smallest_readable = 10;
constexpr float size_step = 0.5F;

std::optional<TextStyle> on_two_lines(media::Typesetter& typesetter, const std::string& text,
                                      TextStyle style, Rect box) {
  constexpr float largest = 13;
  style.wrap = true;
  style.size = std::min({style.size, largest, std::floor(box.h / (2 * media::line_spacing))});
  for (; style.size >= smallest_readable; style.size -= size_step) {
    if (typesetter.wrap(text, style, box.w).size() <= 2 &&
        !typesetter.parts_word(text, style, box.w))
      return style;
  }
  return std::nullopt;
}

}  // namespace

std::optional<TextStyle> fitting_line(media::Typesetter& typesetter, const std::string& text,
                                      TextStyle style, Rect box) {
  constexpr float barely_smaller = 0.85F;
  constexpr float least_share = 0.6F;
  constexpr float rounding = 0.05F;
  const float width = typesetter.width(text, style);
  if (width <= box.w + rounding) return style;
  TextStyle smaller = style;
  smaller.size = std::floor(style.size * box.w / width / size_step) * size_step;
  const bool readable = smaller.size >= std::max(smallest_readable, style.size * least_share);
  if (readable && smaller.size >= style.size * barely_smaller) return smaller;
  const auto wrapped = on_two_lines(typesetter, text, style, box);
  if (readable && (!wrapped || wrapped->size <= smaller.size)) return smaller;
  return wrapped;
}

TextStyle fitting_paragraph(media::Typesetter& typesetter, const std::string& text, TextStyle style,
                            Rect box) {
  style.wrap = true;
  while (style.size > smallest_readable && typesetter.height(text, style, box.w) > box.h) {
    style.size -= size_step;
  }
  return style;
}

}  // namespace parlor::ui
