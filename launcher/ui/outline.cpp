#include "ui/outline.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/voice.hpp"

namespace parlor::ui {
namespace {

using platform::AccessibleNode;
using NodeKind = AccessibleNode::Kind;

NodeKind kind_of(const Control& control) {
  switch (control.element.role) {
    case Role::option: return NodeKind::option;
    case Role::toggle: return NodeKind::toggle;
    case Role::text_field:
      return control.telling.secret ? NodeKind::password_field : NodeKind::text_field;
    case Role::list: return NodeKind::list;
    case Role::row: return NodeKind::row;
    case Role::slider: return NodeKind::slider;
    case Role::board: return NodeKind::grid;
    case Role::cell: return NodeKind::cell;
    case Role::dialog: return NodeKind::dialog;
    case Role::group: return NodeKind::group;
    default: return NodeKind::button;
  }
}

bool is_told(const Control& control) {
  return control.element.role != Role::scenery && control.element.role != Role::scroll_bar;
}

bool holds_others(const Control& control) {
  const Role role = control.element.role;
  return role == Role::dialog || role == Role::group || role == Role::list || role == Role::board;
}

class Outliner {
 public:
  explicit Outliner(const Sketch& sketch) : sketch_(sketch), holder_(sketch.scope + " page") {}

  platform::AccessibleTree tree() && {
    nodes_.push_back({.id = "window", .kind = NodeKind::window, .name = "Parlor"});
    title_ = for_the_ear(sketch_.title);
    nodes_.push_back({.id = sketch_.scope,
                      .parent = "window",
                      .kind = NodeKind::panel,
                      .name = title_,
                      .box = sketch_.bounds});
    nodes_.push_back(
        {.id = holder_, .parent = sketch_.scope, .kind = NodeKind::page, .box = sketch_.bounds});
    auto words = sketch_.lettering.begin();
    for (std::size_t at = 0; at <= sketch_.controls.size(); ++at) {
      for (; words != sketch_.lettering.end() && words->after == at; ++words) add(*words);
      if (at < sketch_.controls.size() && is_told(sketch_.controls[at])) add(sketch_.controls[at]);
    }
    std::string focus = focus_id();
    return {std::move(nodes_), std::move(focus)};
  }

 private:
  void add(const PlacedControl& control) {
    const auto& [id, role, label, value, state, parent, english_label] = control.element;
    const Telling& telling = control.telling;
    const bool has_text = role == Role::text_field || role == Role::slider;
    const std::string own_parent = sketch_.scope + parent;
    const bool contained = ids_.contains(own_parent);
    AccessibleNode node{
        .id = sketch_.scope + id,
        .parent = contained ? own_parent : holder_,
        .kind = kind_of(control),
        .name = for_the_ear(telling.name.empty() ? label : telling.name),
        .description = for_the_ear(has_text || !telling.name.empty() ? "" : value),
        .text = base::repaired(telling.text),
        .caret = telling.caret,
        .value = telling.value,
        .most = telling.most,
        .row = telling.row,
        .column = telling.column,
        .box = control.box,
        .in_view = control.box.empty() || !control.box.overlap(control.clip).empty(),
        // A board can be walked whoever is to move.
        .enabled = state.enabled || role == Role::board,
        .chosen = state.chosen,
        .focusable = control.focusable || (contained && (role == Role::row || telling.visit)),
        .pressable = control.press || telling.visit};
    if (state.locked) describe(node, tr("locked"));
    if (role == Role::dialog) {
      holder_ = node.id;
      title_ = node.name;
    }
    ids_.insert(node.id);
    if (!holds_others(control) && !control.unseen) leaves_.emplace_back(&control, nodes_.size());
    nodes_.push_back(std::move(node));
  }

  void add(const Lettering& words) {
    const std::string text = for_the_ear(words.text);
    const auto leaf = std::find_if(leaves_.rbegin(), leaves_.rend(), [&](const auto& it) {
      return it.first->clip == words.clip && it.first->box.contains(words.box.center());
    });
    if (leaf != leaves_.rend() && !words.status) {
      const PlacedControl& control = *leaf->first;
      const Role role = control.element.role;
      const bool says_all = role == Role::text_field || role == Role::slider;
      if (!says_all) describe(nodes_[leaf->second], text);
      return;
    }
    if (text == title_) return;
    nodes_.push_back({.id = holder_ + (words.status ? " status " : " text ") +
                            std::to_string(words.status ? statuses_++ : labels_++),
                      .parent = holder_,
                      .kind = words.status ? NodeKind::status : NodeKind::label,
                      .name = text,
                      .text = text,
                      .box = words.box,
                      .in_view = !words.box.overlap(words.clip).empty()});
  }

  static void describe(AccessibleNode& node, const std::string& words) {
    const auto repeats = [&](const std::string& told) {
      return told.find(words) != std::string::npos;
    };
    if (repeats(node.name) || repeats(node.description)) return;
    node.description += node.description.empty() ? words : ", " + words;
  }

  std::string focus_id() const {
    if (sketch_.focus == nullptr || !is_told(*sketch_.focus)) return sketch_.scope;
    if (sketch_.focus->telling.unready) return {};
    const std::string id = sketch_.scope + sketch_.focus->element.id;
    const auto part = std::ranges::find_if(
        nodes_, [&](const AccessibleNode& node) { return node.parent == id && node.chosen; });
    return part != nodes_.end() ? part->id : id;
  }

  const Sketch& sketch_;
  std::vector<AccessibleNode> nodes_;
  std::set<std::string> ids_;
  /// The controls that words may lie in, and the places of their nodes.
  std::vector<std::pair<const PlacedControl*, std::size_t>> leaves_;
  std::string holder_;  ///< The screen's page, or its dialog.
  std::string title_;
  int labels_ = 0;
  int statuses_ = 0;
};

}  // namespace

platform::AccessibleTree outline_of(const Sketch& sketch) { return Outliner(sketch).tree(); }

}  // namespace parlor::ui
