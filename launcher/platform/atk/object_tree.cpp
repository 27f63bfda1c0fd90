#include "platform/atk/object_tree.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace parlor::platform::atk {
namespace {

using NodeKind = AccessibleNode::Kind;

/// Makes the change, and tells of each state that it has turned on or off.
template <class Change>
void change_states(AtkObject* object, const Change& change) {
  const std::vector<AtkStateType> before = states_of(facts_of(object));
  change(facts_of(object));
  const std::vector<AtkStateType> after = states_of(facts_of(object));
  for (const AtkStateType state : before) {
    if (std::ranges::count(after, state) == 0) atk_object_notify_state_change(object, state, FALSE);
  }
  for (const AtkStateType state : after) {
    if (std::ranges::count(before, state) == 0) atk_object_notify_state_change(object, state, TRUE);
  }
}

/// As one removal and one insertion, between what the two have in common at either end.
void tell_text(AtkObject* object, std::string_view before, std::string_view after) {
  const auto continues = [](std::string_view text, std::size_t at) {
    return at < text.size() && (text[at] & 0xc0) == 0x80;
  };
  auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  while (continues(before, head) || continues(after, head)) --head;
  const auto place = static_cast<gint>(g_utf8_strlen(before.data(), static_cast<gssize>(head)));
  before.remove_prefix(head);
  after.remove_prefix(head);
  auto tail = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin());
  while (continues(before, before.size() - tail)) --tail;
  for (const auto& [signal, whole] : {std::pair("text-remove", before), {"text-insert", after}}) {
    const std::string part(whole.substr(0, whole.size() - tail));
    if (part.empty()) continue;
    g_signal_emit_by_name(object, signal, place, static_cast<gint>(g_utf8_strlen(part.c_str(), -1)),
                          part.c_str());
  }
}

void revise(AtkObject* object, const AccessibleNode& node) {
  const AccessibleNode old = facts_of(object).node;
  if (old == node) return;
  change_states(object, [&](Facts& facts) { facts.node = node; });
  const auto notify = [&](const char* property) { g_object_notify(G_OBJECT(object), property); };
  if (old.name != node.name) notify("accessible-name");
  if (old.description != node.description) notify("accessible-description");
  if (old.value != node.value) notify("accessible-value");
  if (old.text != node.text && ATK_IS_TEXT(object)) tell_text(object, old.text, node.text);
  if (old.caret != node.caret) g_signal_emit_by_name(object, "text-caret-moved", node.caret);
}

void set_children(AtkObject* parent, const std::vector<AtkObject*>& wanted) {
  std::vector<AtkObject*>& children = facts_of(parent).children;
  if (children == wanted) return;
  // Those that stay keep their order, so one that has moved is taken out and put back.
  auto next = wanted.begin();
  for (std::size_t at = 0; at < children.size();) {
    AtkObject* const child = children[at];
    if (const auto found = std::find(next, wanted.end(), child); found != wanted.end()) {
      next = found + 1;
      ++at;
      continue;
    }
    children.erase(children.begin() + static_cast<std::ptrdiff_t>(at));
    g_signal_emit_by_name(parent, "children-changed::remove", static_cast<guint>(at), child);
  }
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    if (at < children.size() && children[at] == wanted[at]) continue;
    children.insert(children.begin() + static_cast<std::ptrdiff_t>(at), wanted[at]);
    g_signal_emit_by_name(parent, "children-changed::add", static_cast<guint>(at), wanted[at]);
  }
}

void retire(AtkObject* object) {
  Facts& facts = facts_of(object);
  facts.gone = true;
  facts.parent = nullptr;
  facts.children.clear();
  atk_object_notify_state_change(object, ATK_STATE_DEFUNCT, TRUE);
}

}  // namespace

ObjectTree::ObjectTree(ScreenReader::Asking ask)
    : ask_(std::move(ask)),
      application_(make_object({{.kind = NodeKind::panel, .name = "Parlor"}})) {
  application_->role = ATK_ROLE_APPLICATION;
}

AtkObject* ObjectTree::find(const std::string& id) const {
  const auto found = objects_.find(id);
  return found != objects_.end() ? found->second.get() : nullptr;
}

void ObjectTree::update(const AccessibleTree& tree) {
  Objects earlier = std::exchange(objects_, {});
  for (const AccessibleNode& node : tree.nodes) {
    const auto known = earlier.find(node.id);
    const AccessibleNode* old =
        known != earlier.end() ? &facts_of(known->second.get()).node : nullptr;
    if (old != nullptr && old->kind == node.kind && old->pressable == node.pressable &&
        old->parent == node.parent) {
      objects_.insert(earlier.extract(known));
    } else {
      objects_.emplace(node.id, make_object({node, ask_}));
    }
    Facts& facts = facts_of(find(node.id));
    facts.parent = node.parent.empty() ? application() : find(node.parent);
    facts.language = tree.language;
  }
  place_children(tree);
  for (const AccessibleNode& node : tree.nodes) revise(find(node.id), node);
  if (const auto former = earlier.find(focus_); former != earlier.end()) {
    facts_of(former->second.get()).focused = false;
    std::swap(earlier, departed_);
  }
  move_focus(tree);
  for (const auto& [id, object] : earlier) retire(object.get());
  // One that lingers must not point at a parent that has gone since.
  for (const auto& [id, object] : departed_) {
    AtkObject*& parent = facts_of(object.get()).parent;
    if (parent != nullptr && facts_of(parent).gone) parent = nullptr;
    std::erase_if(facts_of(object.get()).children,
                  [](AtkObject* child) { return facts_of(child).gone; });
  }
}

/// From the leaves up, so that a reader that hears of an object finds it whole.
void ObjectTree::place_children(const AccessibleTree& tree) {
  std::map<std::string, std::vector<AtkObject*>> children;
  for (const AccessibleNode& node : tree.nodes) children[node.parent].push_back(find(node.id));
  for (const AccessibleNode& node : std::views::reverse(tree.nodes)) {
    set_children(find(node.id), children[node.id]);
  }
  set_children(application(), children[""]);
}

void ObjectTree::move_focus(const AccessibleTree& tree) {
  AtkObject* const window = find(tree.nodes.at(0).id);
  if (facts_of(window).active != tree.active) {
    change_states(window, [&](Facts& facts) { facts.active = tree.active; });
    g_signal_emit_by_name(window, tree.active ? "activate" : "deactivate");
  }
  AtkObject* const focus = tree.active ? find(tree.focus) : nullptr;
  AtkObject* const former = find(std::exchange(focus_, tree.focus));
  if (former != nullptr && former != focus) {
    change_states(former, [](Facts& facts) { facts.focused = false; });
  }
  if (focus != nullptr) change_states(focus, [](Facts& facts) { facts.focused = true; });
}

// Orca heeds "announcement" from its version 45, which came when ATK gained the signal
// "notification". Before that, it speaks an object of that role as it appears.
void ObjectTree::announce(const std::string& words) {
  constexpr std::size_t most_notices = 16;
  const auto& windows = facts_of(application()).children;
  if (windows.empty()) return;
  if (g_signal_lookup("announcement", ATK_TYPE_OBJECT) != 0) {
    g_signal_emit_by_name(windows.front(), "announcement", words.c_str());
  }
  if (g_signal_lookup("notification", ATK_TYPE_OBJECT) != 0) return;
  if (notices_.size() == most_notices) {
    retire(notices_.front().get());
    notices_.erase(notices_.begin());
  }
  AtkObject* const notice =
      notices_.emplace_back(make_object({.node = {.name = words}, .parent = windows.front()}))
          .get();
  notice->role = ATK_ROLE_NOTIFICATION;
  atk_object_notify_state_change(notice, ATK_STATE_SHOWING, TRUE);
}

}  // namespace parlor::platform::atk
