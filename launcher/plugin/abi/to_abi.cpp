// Presenting values to a game as C structs.
#include "plugin/abi/to_abi.hpp"

#include <algorithm>
#include <bit>

#include <parlor/text.hpp>

namespace parlor::plugin {
namespace {

parlor_color abi_color(Color color) { return std::bit_cast<parlor_color>(color); }

template <class Value>
std::uint32_t u32(Value value) {
  return static_cast<std::uint32_t>(value);
}

std::uint32_t abi_time(std::chrono::milliseconds time) {
  return u32(std::clamp<std::int64_t>(time.count(), 0, UINT32_MAX));
}

}  // namespace

AbiView::AbiView(const View& view) : view_(view), marked_(join(view.marked)) {}

parlor_view AbiView::get() const {
  const View& view = view_;
  const Palette& palette = view.palette;
  return {
      .size = sizeof(parlor_view),
      .flags = u32(view.aids) * PARLOR_VIEW_AIDS | u32(view.interactive) * PARLOR_VIEW_INTERACTIVE |
               u32(view.diagram) * PARLOR_VIEW_DIAGRAM | u32(view.dropped) * PARLOR_VIEW_DROPPED,
      .seat = u32(view.seat),
      .theme = u32(palette.theme),
      .piece_style = u32(palette.pieces),
      .width = view.width,
      .height = view.height,
      .time = view.time,
      .selection_time = view.selection_time,
      .background = abi_color(palette.background),
      .surface = abi_color(palette.surface),
      .text = abi_color(palette.text),
      .muted = abi_color(palette.muted),
      .accent = abi_color(palette.accent),
      .warning = abi_color(palette.warning),
      .board = abi_color(palette.board),
      .skins = {abi_color(palette.skins[0]), abi_color(palette.skins[1])},
      .pointer = {view.pointer.x, view.pointer.y},
      .camera = std::bit_cast<parlor_camera>(view.camera),
      .hover = view.hover.c_str(),
      .selection = view.selection.c_str(),
      .earlier_selection = view.earlier_selection.c_str(),
      .dragged = view.dragged.c_str(),
      .pointed = view.pointed.c_str(),
      .marked = marked_.c_str()};
}

parlor_event to_abi(const Event& event) {
  return {.size = sizeof(parlor_event),
          .kind = u32(event.kind),
          .key = u32(event.key),
          .delta = {event.delta.x, event.delta.y},
          .target = event.target.c_str()};
}

parlor_request to_abi(const SearchRequest& request) {
  const auto clocks = request.clocks.value_or(std::array<SeatClock, 2>{});
  return {.size = sizeof(parlor_request),
          .purpose = u32(request.purpose),
          .movetime_ms = std::max(abi_time(request.movetime), 1U),
          .threads = u32(std::max(request.threads, 1)),
          .book = u32(request.book),
          .seed = request.seed,
          .level = request.level.c_str(),
          .flags = u32(request.clocks.has_value()) * PARLOR_HAS_CLOCKS |
                   u32(request.processor_time) * PARLOR_PROCESSOR_TIME,
          .clock_ms = {abi_time(clocks[0].left), abi_time(clocks[1].left)},
          .increment_ms = {abi_time(clocks[0].increment), abi_time(clocks[1].increment)},
          .most_nodes = request.most_nodes};
}

AbiRecord::AbiRecord(const Record& record)
    : record_(record),
      moves_(join(record.moves)),
      tags_(pairs_to_abi(record.tags)),
      options_(pairs_to_abi(record.options)) {
  for (const Note& note : record.notes) {
    notes_.push_back({note.ply, u32(note.kind), note.text.c_str()});
  }
}

parlor_record AbiRecord::get() const {
  return {.size = sizeof(parlor_record),
          .verdict = u32(record_.verdict),
          .tag_count = u32(tags_.size()),
          .option_count = u32(options_.size()),
          .note_count = u32(notes_.size()),
          .players = {record_.players[0].c_str(), record_.players[1].c_str()},
          .position = record_.position.c_str(),
          .moves = moves_.c_str(),
          .error = record_.error.c_str(),
          .tags = tags_.data(),
          .options = options_.data(),
          .notes = notes_.data(),
          .warnings = ""};
}

}  // namespace parlor::plugin
