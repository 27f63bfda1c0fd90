#include "platform/atk/element.hpp"

#include <algorithm>
#include <utility>

#include "platform/atk/interfaces.hpp"

namespace parlor::platform::atk {
namespace {

using Kind = AccessibleNode::Kind;

constexpr const char* facts_key = "parlor-facts";

AtkRole role_of(Kind kind) {
  switch (kind) {
    case Kind::window: return ATK_ROLE_FRAME;
    case Kind::panel:
    case Kind::group: return ATK_ROLE_PANEL;
    case Kind::page: return ATK_ROLE_SCROLL_PANE;
    case Kind::dialog: return ATK_ROLE_DIALOG;
    case Kind::button: return ATK_ROLE_PUSH_BUTTON;
    case Kind::option: return ATK_ROLE_RADIO_BUTTON;
    case Kind::toggle: return ATK_ROLE_CHECK_BOX;
    case Kind::text_field: return ATK_ROLE_ENTRY;
    case Kind::password_field: return ATK_ROLE_PASSWORD_TEXT;
    case Kind::list: return ATK_ROLE_LIST_BOX;
    case Kind::row: return ATK_ROLE_LIST_ITEM;
    case Kind::slider: return ATK_ROLE_SLIDER;
    case Kind::grid: return ATK_ROLE_TABLE;
    case Kind::cell: return ATK_ROLE_TABLE_CELL;
    case Kind::label: return ATK_ROLE_LABEL;
    case Kind::status: return ATK_ROLE_STATUSBAR;
  }
  return ATK_ROLE_UNKNOWN;
}

bool is_field(Kind kind) { return kind == Kind::text_field || kind == Kind::password_field; }

AtkStateSet* state_set(AtkObject* object) {
  AtkStateSet* const set = atk_state_set_new();
  for (const AtkStateType state : states_of(facts_of(object))) atk_state_set_add_state(set, state);
  return set;
}

AtkAttributeSet* attributes(AtkObject* object) {
  AtkAttributeSet* all = nullptr;
  const auto add = [&](const char* name, const std::string& value) {
    auto* const attribute = g_new(AtkAttribute, 1);
    *attribute = {g_strdup(name), g_strdup(value.c_str())};
    all = g_slist_prepend(all, attribute);
  };
  const AccessibleNode& node = facts_of(object).node;
  add("id", node.id);
  // Or else Orca takes a table without headers for mere layout, and says nothing of it.
  if (node.kind == Kind::grid) add("xml-roles", "grid");
  // Orca reads a whole row whenever it knows that the focus has come to another. So only the table
  // tells where a cell is.
  if (node.kind == Kind::cell) add("table-cell-index", "-1");
  return all;
}

void serve_object(AtkObjectClass* table) {
  table->get_name = [](AtkObject* object) { return facts_of(object).node.name.c_str(); };
  table->get_description = [](AtkObject* it) { return facts_of(it).node.description.c_str(); };
  table->get_object_locale = [](AtkObject* object) { return facts_of(object).language.c_str(); };
  table->get_parent = [](AtkObject* object) { return facts_of(object).parent; };
  table->get_n_children = [](AtkObject* object) {
    return static_cast<gint>(facts_of(object).children.size());
  };
  table->ref_child = [](AtkObject* object, gint at) -> AtkObject* {
    const auto& children = facts_of(object).children;
    return at >= 0 && at < std::ssize(children) ? g_object_ref(children[at]) : nullptr;
  };
  table->get_index_in_parent = [](AtkObject* object) -> gint {
    AtkObject* const parent = facts_of(object).parent;
    if (parent == nullptr) return -1;
    const auto& siblings = facts_of(parent).children;
    const auto found = std::ranges::find(siblings, object);
    return found != siblings.end() ? static_cast<gint>(found - siblings.begin()) : -1;
  };
  table->ref_state_set = state_set;
  table->get_attributes = attributes;
}

template <class Table, void (*Serve)(Table*)>
void fill(gpointer table, gpointer /*data*/) {
  Serve(static_cast<Table*>(table));
}

template <class Table, void (*Serve)(Table*)>
void implement(GType type, GType interface) {
  const GInterfaceInfo info{fill<Table, Serve>};
  g_type_add_interface_static(type, interface, &info);
}

/// Readers go by which interfaces an object has, so each kind is a type of its own.
GType type_for(Kind kind, bool pressable) {
  const std::string name =
      "ParlorNode" + std::to_string(static_cast<int>(kind)) + (pressable ? "Pressable" : "");
  if (const GType known = g_type_from_name(name.c_str())) return known;
  const GType type = g_type_register_static_simple(
      ATK_TYPE_OBJECT, name.c_str(), sizeof(AtkObjectClass), fill<AtkObjectClass, serve_object>,
      sizeof(AtkObject), nullptr, {});
  implement<AtkComponentIface, serve_component>(type, ATK_TYPE_COMPONENT);
  if (pressable) implement<AtkActionIface, serve_action>(type, ATK_TYPE_ACTION);
  if (kind == Kind::label || kind == Kind::status || is_field(kind)) {
    implement<AtkTextIface, serve_text>(type, ATK_TYPE_TEXT);
  }
  if (is_field(kind)) {
    implement<AtkEditableTextIface, serve_editable_text>(type, ATK_TYPE_EDITABLE_TEXT);
  }
  if (kind == Kind::slider) implement<AtkValueIface, serve_value>(type, ATK_TYPE_VALUE);
  if (kind == Kind::grid) implement<AtkTableIface, serve_table>(type, ATK_TYPE_TABLE);
  if (kind == Kind::window) {
    const GInterfaceInfo signals_only{};
    g_type_add_interface_static(type, ATK_TYPE_WINDOW, &signals_only);
  }
  return type;
}

}  // namespace

OwnedObject make_object(Facts facts) {
  const Kind kind = facts.node.kind;
  OwnedObject object(ATK_OBJECT(g_object_new(type_for(kind, facts.node.pressable), nullptr)));
  object->role = role_of(kind);
  g_object_set_data_full(G_OBJECT(object.get()), facts_key,
                         std::make_unique<Facts>(std::move(facts)).release(),
                         [](gpointer held) { delete static_cast<Facts*>(held); });
  return object;
}

Facts& facts_of(gpointer object) {
  return *static_cast<Facts*>(g_object_get_data(G_OBJECT(object), facts_key));
}

std::vector<AtkStateType> states_of(const Facts& facts) {
  if (facts.gone) return {ATK_STATE_DEFUNCT};
  const AccessibleNode& node = facts.node;
  const bool checkable = node.kind == Kind::option || node.kind == Kind::toggle;
  const bool selectable = node.kind == Kind::row;
  const std::pair<bool, AtkStateType> all[] = {
      {true, ATK_STATE_VISIBLE},
      {node.in_view, ATK_STATE_SHOWING},
      {node.enabled, ATK_STATE_ENABLED},
      {node.enabled, ATK_STATE_SENSITIVE},
      {node.focusable, ATK_STATE_FOCUSABLE},
      {facts.focused, ATK_STATE_FOCUSED},
      {facts.active, ATK_STATE_ACTIVE},
      {node.kind == Kind::dialog, ATK_STATE_MODAL},
      {checkable, ATK_STATE_CHECKABLE},
      {checkable && node.chosen, ATK_STATE_CHECKED},
      {selectable, ATK_STATE_SELECTABLE},
      {selectable && node.chosen, ATK_STATE_SELECTED},
      {node.kind == Kind::button && node.chosen, ATK_STATE_PRESSED},
      {node.kind == Kind::slider, ATK_STATE_HORIZONTAL},
      {is_field(node.kind), ATK_STATE_EDITABLE},
      {is_field(node.kind), ATK_STATE_SINGLE_LINE}};
  std::vector<AtkStateType> states;
  for (const auto& [holds, state] : all) {
    if (holds) states.push_back(state);
  }
  return states;
}

bool request(gpointer object, ReaderRequest wish) {
  const Facts& facts = facts_of(object);
  if (facts.gone || !facts.ask) return false;
  wish.id = facts.node.id;
  facts.ask(std::move(wish));
  return true;
}

}  // namespace parlor::platform::atk
