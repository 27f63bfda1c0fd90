// A layout with its kit: what edits, clicks and drags do to it, whatever the game.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "parlor/abi.h"
#include "parlor/editor.hpp"

namespace parlor::detail {

/// Besides the ABI's, its edits are `put:PLACE:PIECE`, `carry:PLACE:PLACE` and `switch:SWITCH`,
/// each by its index in the kit.
class Arrangement {
 public:
  Arrangement(EditorKit kit, EditorLayout layout)
      : kit_(std::move(kit)), layout_(std::move(layout)) {
    const auto in_kit = [&](std::size_t piece) { return piece < kit_.pieces.size(); };
    if (kit_.pieces.size() < 2 || layout_.pieces.size() != kit_.places.size() ||
        layout_.switches.size() != kit_.switches.size() ||
        !std::ranges::all_of(layout_.pieces, in_kit)) {
      throw std::logic_error("the editor's layout does not fit its kit");
    }
  }

  const EditorLayout& layout() const { return layout_; }

  /// False, with nothing changed, if the text is no edit.
  bool edit(std::string_view text) {
    if (text == PARLOR_EDIT_FIRST || text == PARLOR_EDIT_SECOND) {
      layout_.turn = text == PARLOR_EDIT_FIRST ? Seat::first : Seat::second;
      return true;
    }
    if (text == PARLOR_EDIT_CLEAR) {
      layout_.pieces.assign(kit_.places.size(), nothing);
      layout_.switches.assign(kit_.switches.size(), false);
      return true;
    }
    return edit_part(words(text, ":"));
  }

  /// The id of the piece that a click puts down.
  const std::string& in_hand(const View& view) const { return kit_.pieces[held(view)].id; }

  /// A click on a place that already has the piece in hand takes it away.
  Reaction react(const Event& event, const View& view) const {
    const auto place = place_named(event.target);
    if (event.kind == Event::Kind::drop) {
      const auto from = place_named(view.dragged);
      if (!from || from == place) return {};
      return place ? edit_of("carry", *from, *place) : edit_of("put", *from, nothing);
    }
    if (event.kind != Event::Kind::click) return {};
    if (place) {
      return edit_of("put", *place, layout_.pieces[*place] == held(view) ? nothing : held(view));
    }
    if (index_in(kit_.pieces, event.target)) return Reaction::select(event.target);
    for (std::size_t at = 0; at < kit_.switches.size(); ++at) {
      if (event.target == switch_id(at)) return Reaction::play("switch:" + std::to_string(at));
    }
    return {};
  }

  /// Adds the buttons to what the game has drawn, and frames the place that a click would change.
  void finish(Canvas& canvas, const View& view) const {
    constexpr float frame_width = 2;
    const std::vector<Target> targets = canvas.frame().targets;
    const auto offer = [&](const Choice& choice, bool chosen) {
      if (std::ranges::count(targets, choice.id, &Target::id) > 0) return;
      canvas.button({.id = choice.id, .label = choice.name, .chosen = chosen});
    };
    for (std::size_t count = 1; count <= kit_.pieces.size(); ++count) {
      const std::size_t piece = count % kit_.pieces.size();
      offer(kit_.pieces[piece], piece == held(view));
    }
    for (std::size_t at = 0; at < kit_.switches.size(); ++at) {
      offer({switch_id(at), kit_.switches[at].name}, layout_.switches[at]);
    }
    const auto hovered = std::ranges::find(targets, view.hover, &Target::id);
    if (hovered == targets.end() || !view.dragged.empty()) return;
    canvas.use_pixels();
    canvas.box(hovered->box.inset(frame_width), outline(white.faded(0.8F), frame_width),
               2 * frame_width);
  }

 private:
  static constexpr std::size_t nothing = 0;

  static std::optional<std::size_t> index_in(const std::vector<Choice>& all, std::string_view id) {
    const auto found = std::ranges::find(all, id, &Choice::id);
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
  }

  static Reaction edit_of(const std::string& verb, std::size_t one, std::size_t another) {
    return Reaction::play(join({verb, std::to_string(one), std::to_string(another)}, ":"));
  }

  std::optional<std::size_t> place_named(std::string_view id) const {
    const auto found = std::ranges::find(kit_.places, id);
    if (found == kit_.places.end()) return std::nullopt;
    return found - kit_.places.begin();
  }

  std::string switch_id(std::size_t at) const { return PARLOR_EDIT_SWITCH + kit_.switches[at].id; }

  std::size_t held(const View& view) const {
    return index_in(kit_.pieces, view.selection).value_or(nothing + 1);
  }

  bool edit_part(const std::vector<std::string>& parts) {
    const auto below = [&](std::size_t part, std::size_t count) {
      const auto value = number<std::size_t>(parts[part]);
      return value && *value < count ? value : std::nullopt;
    };
    if (parts.size() == 2 && parts[0] == "switch") {
      const auto flipped = below(1, kit_.switches.size());
      if (flipped) layout_.switches[*flipped].flip();
      return flipped.has_value();
    }
    if (parts.size() != 3 || (parts[0] != "put" && parts[0] != "carry")) return false;
    const bool carries = parts[0] == "carry";
    const auto place = below(1, kit_.places.size());
    const auto other = below(2, carries ? kit_.places.size() : kit_.pieces.size());
    if (!place || !other) return false;
    if (carries) {
      layout_.pieces[*other] = std::exchange(layout_.pieces[*place], nothing);
    } else {
      layout_.pieces[*place] = *other;
    }
    return true;
  }

  EditorKit kit_;
  EditorLayout layout_;
};

}  // namespace parlor::detail
