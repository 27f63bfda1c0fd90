// Moves that take several clicks, for a game that only lists each move's steps.
#pragma once

#include <algorithm>
#include <concepts>
#include <set>
#include <string>
#include <vector>

#include "parlor/canvas.hpp"
#include "parlor/labels.hpp"
#include "parlor/rules.hpp"
#include "parlor/text.hpp"
#include "parlor/view.hpp"

namespace parlor {

/// `move_steps` gives the targets that are clicked for a legal move, in order. Each id is one word,
/// and the selection is those clicked so far, with spaces between.
template <class G>
concept Stepped = requires(const G game, const typename G::Move move) {
  { game.move_steps(move) } -> std::same_as<std::vector<std::string>>;
};

/// Where some steps can lead.
struct Onward {
  std::string move{};               ///< The move that they make, if they make one.
  std::vector<std::string> next{};  ///< The targets that can follow.

  bool possible() const { return !move.empty() || !next.empty(); }
};

template <Stepped G>
Onward onward_from(const G& game, const std::vector<std::string>& taken) {
  Onward onward;
  if (game.outcome().over()) return onward;
  for (const auto& move : game.moves()) {
    const std::vector<std::string> steps = game.move_steps(move);
    if (steps.size() < taken.size() || !std::equal(taken.begin(), taken.end(), steps.begin())) {
      continue;
    }
    if (steps.size() == taken.size()) {
      onward.move = game.name(move);
    } else if (std::ranges::count(onward.next, steps[taken.size()]) == 0) {
      onward.next.push_back(steps[taken.size()]);
    }
  }
  return onward;
}

namespace detail {

inline Reaction arrive_at(const std::vector<std::string>& taken, const Onward& onward) {
  if (onward.next.empty()) return Reaction::play(onward.move);
  return {.selection = join(taken),
          .prompt =
              onward.move.empty() ? "" : phrase("Go on, or choose the same place again to stop.")};
}

inline const Target* find_target(const Frame& frame, const std::string& id) {
  const auto found = std::ranges::find(frame.targets, id, &Target::id);
  return found == frame.targets.end() ? nullptr : &*found;
}

inline void relabel(Frame& frame, const std::string& id, std::string (*amended)(std::string_view)) {
  for (Target& target : frame.targets) {
    if (target.id == id) target.label = amended(target.label);
  }
}

inline float reach_of(const Target& target) { return std::min(target.box.w, target.box.h) / 2; }

/// An arrow through those of the steps that are targets, or a ring if only one is.
inline void point_out_steps(Canvas& canvas, const std::vector<std::string>& steps) {
  std::vector<Point> route;
  float reach = 0;
  for (const std::string& id : steps) {
    const Target* target = find_target(canvas.frame(), id);
    if (target == nullptr || (!route.empty() && route.back() == target->box.center())) continue;
    route.push_back(target->box.center());
    reach = reach_of(*target);
  }
  if (route.size() == 1) canvas.point_out(route[0], reach * 0.8F);
  if (route.size() > 1) canvas.point_out(route, reach * 0.25F);
}

}  // namespace detail

/// What a game with `move_steps` and no `react` does. Choosing the last step again takes it back,
/// or ends a move that could go on. A draggable target may also be dragged to the next step.
template <Stepped G>
Reaction follow_steps(const G& game, const Event& event, const View& view) {
  using Kind = Event::Kind;
  if (event.kind == Kind::drag || event.kind == Kind::wheel || event.target.empty()) return {};
  std::vector<std::string> taken = words(view.selection);
  const bool again = !taken.empty() && taken.back() == event.target;
  if (again && (event.kind == Kind::grab || event.kind == Kind::drop)) return {};
  std::vector<std::string> longer = event.kind == Kind::grab ? decltype(taken)() : taken;
  longer.push_back(event.target);
  if (const Onward onward = onward_from(game, longer); onward.possible()) {
    return event.kind == Kind::grab ? Reaction::select(event.target)
                                    : detail::arrive_at(longer, onward);
  }
  if (again) {
    const std::string whole = onward_from(game, taken).move;
    taken.pop_back();
    return whole.empty() ? Reaction::select(join(taken)) : Reaction::play(whole);
  }
  const Onward afresh = onward_from(game, {event.target});
  if (afresh.possible() && event.kind != Kind::drop) {
    return detail::arrive_at({event.target}, afresh);
  }
  return Reaction::refuse(longer.size() == 1 ? phrase("No move starts there.")
                                             : phrase("It cannot go there."));
}

/// Rings the steps taken, dots those that can follow, says both in their labels, and points out the
/// hint's route. Parlor calls it after `draw`, unless that has called `Canvas::own_steps`.
template <Stepped G>
void show_steps(Canvas& canvas, const G& game, const Scene<G>& scene) {
  const Palette& palette = scene.palette;
  const std::vector<std::string> taken = words(scene.selection);
  canvas.use_pixels();
  for (const std::string& id : taken) {
    const Target* target = detail::find_target(canvas.frame(), id);
    if (target == nullptr) continue;
    const float reach = detail::reach_of(*target);
    canvas.circle(target->box.center(), reach * 0.9F, outline(palette.surface, reach * 0.2F));
    canvas.circle(target->box.center(), reach * 0.9F, outline(palette.accent, reach * 0.11F));
  }
  for (const std::string& id : std::set(taken.begin(), taken.end())) {
    detail::relabel(canvas.frame(), id, label_selected);
  }
  if (!taken.empty() && scene.aids && scene.interactive) {
    for (const std::string& id : onward_from(game, taken).next) {
      const Target* target = detail::find_target(canvas.frame(), id);
      if (target == nullptr) continue;
      const float radius = detail::reach_of(*target) * (scene.hover == id ? 0.36F : 0.26F);
      canvas.circle(target->box.center(), radius * 1.25F, palette.surface);
      canvas.circle(target->box.center(), radius, palette.accent);
      detail::relabel(canvas.frame(), id, label_legal);
    }
  }
  if (scene.pointed_move && !canvas.frame().points_out) {
    detail::point_out_steps(canvas, game.move_steps(*scene.pointed_move));
  }
}

}  // namespace parlor
