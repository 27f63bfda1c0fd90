#include "ui/mirror.hpp"

#include <utility>

#include "base/language.hpp"

namespace parlor::ui {
namespace {

using Opposites = std::pair<std::string_view, std::string_view>;

void swap_with_opposite(std::string& name, std::initializer_list<Opposites> pairs) {
  for (const auto& [one, another] : pairs) {
    if (name != one && name != another) continue;
    name = name == one ? another : one;
    return;
  }
}

}  // namespace

Shape mirrored(Shape shape, Rect area) {
  if (shape.box != Rect{}) shape.box = mirrored(shape.box, area);
  for (Point& point : shape.points) point = mirrored(point, area);
  shape.rotation = -shape.rotation;
  if (shape.style.align != Align::center) {
    shape.style.align = shape.style.align == Align::left ? Align::right : Align::left;
  }
  if (shape.form == Form::image) {
    swap_with_opposite(shape.text, {{"back", "forward"}, {"first", "last"}, {"undo", "redo"}});
  }
  return shape;
}

Input mirrored(Input input, Rect area) {
  input.position = mirrored(input.position, area);
  input.delta.x = -input.delta.x;
  if (input.kind == Input::Kind::key) swap_with_opposite(input.text, {{"Left", "Right"}});
  return input;
}

bool is_mirrored() { return base::spoken_language()->customs().right_to_left; }

}  // namespace parlor::ui
