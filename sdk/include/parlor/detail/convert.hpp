// The game's side of the boundary: C structs in, C++ values out to a parlor_out.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <exception>
#include <span>
#include <vector>

#include "parlor/abi.h"
#include "parlor/detail/info_table.hpp"
#include "parlor/frame.hpp"
#include "parlor/search/thinking.hpp"
#include "parlor/text.hpp"
#include "parlor/view.hpp"

namespace parlor::detail {

/// Runs `work`, turning an exception into a failure and a default answer.
template <class Work>
auto guarded(const parlor_out* out, Work work) noexcept -> decltype(work()) {
  try {
    return work();
  } catch (const std::exception& error) {
    out->fail(out->self, error.what());
  } catch (...) {
    out->fail(out->self, "an unknown exception");
  }
  return decltype(work())();
}

/// Whether a struct from the launcher is large enough to have that field.
template <class Struct, class Field>
bool has(const Struct& given, Field Struct::*field) {
  static constexpr Struct whole{};
  const auto* end = reinterpret_cast<const char*>(&(whole.*field) + 1);
  return given.size >= static_cast<std::size_t>(end - reinterpret_cast<const char*>(&whole));
}

/// A value that a later launcher added reads as the first.
template <class Enum>
Enum known(std::uint32_t value, Enum last) {
  return static_cast<Enum>(value <= static_cast<std::uint32_t>(last) ? value : 0);
}

inline Options to_options(const parlor_pair* pairs, std::uint32_t count) {
  Options options;
  for (const auto [key, value] : std::span(pairs, count)) options[key] = value;
  return options;
}

inline View to_view(const parlor_view& view) {
  const auto color = [](parlor_color from) { return std::bit_cast<Color>(from); };
  return {.width = view.width,
          .height = view.height,
          .palette = {.theme = known(view.theme, Theme::high_contrast),
                      .background = color(view.background),
                      .surface = color(view.surface),
                      .text = color(view.text),
                      .muted = color(view.muted),
                      .accent = color(view.accent),
                      .warning = color(view.warning),
                      .board = color(view.board),
                      .skins = {color(view.skins[0]), color(view.skins[1])},
                      .pieces = known(view.piece_style, PieceStyle::star)},
          .seat = known(view.seat, Seat::second),
          .aids = (view.flags & PARLOR_VIEW_AIDS) != 0,
          .interactive = (view.flags & PARLOR_VIEW_INTERACTIVE) != 0,
          .diagram = (view.flags & PARLOR_VIEW_DIAGRAM) != 0,
          .dropped = (view.flags & PARLOR_VIEW_DROPPED) != 0,
          .time = view.time,
          .hover = view.hover,
          .selection = view.selection,
          .earlier_selection = view.earlier_selection,
          .selection_time = view.selection_time,
          .dragged = view.dragged,
          .pointer = std::bit_cast<Point>(view.pointer),
          .camera = std::bit_cast<Camera>(view.camera),
          .pointed = view.pointed,
          .marked = words(has(view, &parlor_view::marked) ? view.marked : "")};
}

inline Event to_event(const parlor_event& event) {
  return {static_cast<Event::Kind>(event.kind), event.target, static_cast<Key>(event.key),
          std::bit_cast<Point>(event.delta)};
}

inline SearchRequest to_request(const parlor_request& request) {
  SearchRequest asked{.purpose = known(request.purpose, Purpose::solve),
                      .level = request.level,
                      .seed = request.seed,
                      .movetime = std::chrono::milliseconds(std::max(request.movetime_ms, 1U)),
                      .threads = static_cast<int>(std::max(request.threads, 1U)),
                      .book = request.book != 0};
  if (!has(request, &parlor_request::increment_ms)) return asked;
  const auto clock_of = [&](std::size_t seat) {
    return SeatClock{std::chrono::milliseconds(request.clock_ms[seat]),
                     std::chrono::milliseconds(request.increment_ms[seat])};
  };
  if ((request.flags & PARLOR_HAS_CLOCKS) != 0) asked.clocks = {clock_of(0), clock_of(1)};
  asked.processor_time = (request.flags & PARLOR_PROCESSOR_TIME) != 0;
  if (has(request, &parlor_request::most_nodes)) asked.most_nodes = request.most_nodes;
  return asked;
}

/// Copies values into the C structs that are laid out like them.
template <class To, class From>
std::vector<To> alike(const std::vector<From>& values) {
  std::vector<To> copies(values.size());
  std::ranges::transform(values, copies.begin(), std::bit_cast<To, From>);
  return copies;
}

inline void give(const parlor_out* out, const Shape& shape) {
  const auto points = alike<parlor_point>(shape.points);
  const parlor_shape sent{.size = sizeof sent,
                          .form = static_cast<std::uint32_t>(shape.form),
                          .box = std::bit_cast<parlor_rect>(shape.box),
                          .color = std::bit_cast<parlor_color>(shape.paint.color),
                          .end_color = std::bit_cast<parlor_color>(shape.paint.end_color),
                          .shading = static_cast<std::uint32_t>(shape.paint.shading),
                          .stroke = shape.paint.stroke,
                          .blur = shape.paint.blur,
                          .radius = shape.radius,
                          .hole = shape.hole,
                          .rotation = shape.rotation,
                          .text_size = shape.style.size,
                          .weight = static_cast<std::uint32_t>(shape.style.weight),
                          .align = static_cast<std::uint32_t>(shape.style.align),
                          .wrap = shape.style.wrap,
                          .key = static_cast<std::uint32_t>(shape.key),
                          .point_count = count_of(points),
                          .points = points.data(),
                          .text = shape.text.c_str()};
  out->shape(out->self, &sent);
}

inline void give(const parlor_out* out, const Target& target) {
  parlor_target sent{sizeof sent, 0, std::bit_cast<parlor_rect>(target.box), target.id.c_str(),
                     target.label.c_str()};
  if (target.round) sent.flags |= PARLOR_TARGET_ROUND;
  if (target.draggable) sent.flags |= PARLOR_TARGET_DRAGGABLE;
  if (target.vacant) sent.flags |= PARLOR_TARGET_VACANT;
  out->target(out->self, &sent);
}

inline void give(const parlor_out* out, const Model& model) {
  const auto bones = alike<parlor_matrix>(model.bones);
  const parlor_model sent{sizeof sent,     model.mesh,  std::bit_cast<parlor_color>(model.color),
                          model.gloss,     model.glow,  model.casts_shadow,
                          count_of(bones), bones.data()};
  out->model(out->self, &sent);
}

inline void give(const parlor_out* out, const Stage& stage) {
  parlor_stage sent{.size = sizeof sent,
                    .projection = std::bit_cast<parlor_matrix>(stage.projection),
                    .ambient = stage.ambient,
                    .floor = stage.floor,
                    .shadow = std::bit_cast<parlor_color>(stage.shadow)};
  std::ranges::copy(stage.eye, sent.eye);
  std::ranges::copy(stage.light, sent.light);
  out->stage(out->self, &sent);
  for (const Model& model : stage.models) give(out, model);
}

inline void give(const parlor_out* out, const Mesh& mesh) {
  const auto vertices = alike<parlor_vertex>(mesh.vertices);
  out->mesh(out->self, vertices.data(), count_of(vertices), mesh.indices.data(),
            count_of(mesh.indices));
}

inline void give(const parlor_out* out, const GameButton& button) {
  parlor_button sent{sizeof sent, 0, button.id.c_str(), button.label.c_str()};
  if (!button.enabled) sent.flags |= PARLOR_BUTTON_DISABLED;
  if (button.chosen) sent.flags |= PARLOR_BUTTON_CHOSEN;
  if (has(*out, &parlor_out::button)) out->button(out->self, &sent);
}

/// Returns the frame's flags.
inline std::uint32_t give(const parlor_out* out, const Frame& frame) {
  for (const Shape& shape : frame.shapes) give(out, shape);
  for (const Target& target : frame.targets) give(out, target);
  for (const auto [cue, time, volume] : frame.sounds) {
    out->sound(out->self, static_cast<std::uint32_t>(cue), time, volume);
  }
  for (const GameButton& button : frame.buttons) give(out, button);
  for (const auto& [name, time, volume] : frame.clips) {
    if (has(*out, &parlor_out::clip)) out->clip(out->self, name.c_str(), time, volume);
  }
  if (!frame.stage.models.empty()) give(out, frame.stage);
  return (frame.again ? PARLOR_FRAME_AGAIN : 0) | (frame.points_out ? PARLOR_FRAME_POINTS_OUT : 0) |
         (frame.marks ? PARLOR_FRAME_MARKS : 0);
}

inline void give(const parlor_out* out, const Reaction& reaction) {
  const auto camera = std::bit_cast<parlor_camera>(reaction.camera.value_or(Camera{}));
  const parlor_reaction sent{sizeof sent,
                             reaction.new_game,
                             reaction.selection ? reaction.selection->c_str() : nullptr,
                             reaction.camera ? &camera : nullptr,
                             reaction.move.c_str(),
                             reaction.refusal.c_str(),
                             reaction.prompt.c_str()};
  out->reaction(out->self, &sent);
}

template <class Move>
void give(const parlor_out* out, const Finding<Move>& finding, const std::string& line) {
  const parlor_finding sent{.size = sizeof sent,
                            .proof = static_cast<std::uint32_t>(finding.proof),
                            .depth = finding.depth,
                            .distance = finding.distance,
                            .score = finding.score,
                            .chance = finding.chance,
                            .progress = std::min(finding.progress, 1.0F),
                            .nodes = finding.nodes,
                            .line = line.c_str()};
  out->finding(out->self, &sent);
}

}  // namespace parlor::detail
