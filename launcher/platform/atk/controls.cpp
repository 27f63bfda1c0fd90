// Where an object is, and how it is pressed and set.
#include <cmath>
#include <ranges>

#include "platform/atk/element.hpp"
#include "platform/atk/interfaces.hpp"

namespace parlor::platform::atk {
namespace {

AtkObject* child_at(AtkComponent* component, gint x, gint y, AtkCoordType coordinates) {
  for (AtkObject* const child : std::views::reverse(facts_of(component).children)) {
    if (atk_component_contains(ATK_COMPONENT(child), x, y, coordinates) != 0) {
      return g_object_ref(child);
    }
  }
  return nullptr;
}

}  // namespace

// The window's own box gives its place on the screen.
AtkRectangle extents_of(gpointer object, AtkCoordType coordinates) {
  const auto is_window = [](gpointer it) {
    return facts_of(it).node.kind == AccessibleNode::Kind::window;
  };
  Rect box = facts_of(object).node.box;
  if (is_window(object)) box.x = box.y = 0;
  gpointer window = object;
  while (window != nullptr && !is_window(window)) window = facts_of(window).parent;
  AtkObject* const parent = facts_of(object).parent;
  if (coordinates == ATK_XY_SCREEN && window != nullptr) {
    box = box.moved({facts_of(window).node.box.x, facts_of(window).node.box.y});
  } else if (coordinates == ATK_XY_PARENT && parent != nullptr && !is_window(parent)) {
    box = box.moved({-facts_of(parent).node.box.x, -facts_of(parent).node.box.y});
  }
  const auto whole = [](float length) { return static_cast<gint>(std::lround(length)); };
  return {whole(box.x), whole(box.y), whole(box.w), whole(box.h)};
}

void serve_component(AtkComponentIface* table) {
  table->get_extents = [](AtkComponent* it, gint* x, gint* y, gint* width, gint* height,
                          AtkCoordType coordinates) {
    const AtkRectangle box = extents_of(it, coordinates);
    *x = box.x;
    *y = box.y;
    *width = box.width;
    *height = box.height;
  };
  table->ref_accessible_at_point = child_at;
  table->grab_focus = [](AtkComponent* it) -> gboolean {
    return facts_of(it).node.focusable && request(it, {ReaderRequest::Kind::focus});
  };
}

void serve_action(AtkActionIface* table) {
  table->get_n_actions = [](AtkAction* /*it*/) { return 1; };
  table->get_name = [](AtkAction* /*it*/, gint at) { return at == 0 ? "click" : nullptr; };
  table->get_localized_name = table->get_name;
  table->do_action = [](AtkAction* it, gint at) -> gboolean {
    return at == 0 && request(it, {ReaderRequest::Kind::press});
  };
}

void serve_value(AtkValueIface* table) {
  table->get_value_and_text = [](AtkValue* it, gdouble* value, gchar** text) {
    *value = facts_of(it).node.value;
    if (text != nullptr) *text = g_strdup(facts_of(it).node.text.c_str());
  };
  table->get_range = [](AtkValue* it) { return atk_range_new(0, facts_of(it).node.most, nullptr); };
  table->get_increment = [](AtkValue* /*it*/) { return 1.0; };
  table->set_value = [](AtkValue* it, gdouble value) {
    if (!(value >= 0 && value <= facts_of(it).node.most)) return;
    request(it, {.kind = ReaderRequest::Kind::set_value, .value = static_cast<int>(value)});
  };
}

}  // namespace parlor::platform::atk
