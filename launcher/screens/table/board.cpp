// Showing the board. Its input is in board_input.cpp.
#include "screens/table/board.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "match/match.hpp"

namespace parlor::screens {

namespace {

/// A game that never comes to rest is put to rest, for the battery's sake.
constexpr float longest_animation = 8;

}  // namespace

Board::Board(App& app, std::shared_ptr<plugin::Game> game,
             std::function<void(const Reaction&)> react)
    : app_(app),
      game_(std::move(game)),
      react_(std::move(react)),
      artwork_(std::make_shared<media::Artwork>()) {
  artwork_->image = [source = std::weak_ptr(game_)](const std::string& name) {
    const auto alive = source.lock();
    return alive ? alive->image(name) : "";
  };
}

void Board::show(plugin::Line line) {
  line_ = std::move(line);
  passes_ = 0;
  moved_at_.reset();
  selected_at_.reset();
  heard_until_ = settled;
  moving_ = false;
  drawn_view_.reset();
  view_.selection.clear();
  view_.earlier_selection.clear();
  view_.dragged.clear();
  view_.dropped = false;
  if (grip_ == Grip::carrying) grip_ = Grip::none;
}

void Board::play(plugin::Line line, std::size_t passes) {
  std::string made_with = std::move(view_.selection);
  show(std::move(line));
  passes_ = passes;
  moved_at_ = selected_at_ = app_.clock().now;
  heard_until_ = -1;
  moving_ = true;
  view_.earlier_selection = std::move(made_with);
  view_.dropped = dropping_;
}

void Board::select(std::string selection) {
  if (selection == view_.selection) return;
  view_.earlier_selection = std::exchange(view_.selection, std::move(selection));
  selected_at_ = app_.clock().now;
}

void Board::draw(ui::Ui& ui, Rect area, const Viewing& viewing) {
  area_ = area;
  const Target* hovered = pointer_ ? target_at(*pointer_) : nullptr;
  const bool inviting = viewing.interactive && hovered != nullptr;
  const ui::ControlState state =
      ui.add({.box = area,
              .input = [this](const Input& input) { return handle(input); },
              .id = "board",
              .focusable = viewing.focusable,
              .preferred = viewing.focusable,
              .ring = false,
              .cursor = inviting ? media::Cursor::hand : media::Cursor::arrow});
  if (state.keyboard && find(cursor_) == nullptr && frame_ && !frame_->targets.empty()) {
    cursor_ = frame_->targets[frame_->targets.size() / 2].id;
  }
  view_.hover = state.hovered && hovered != nullptr ? hovered->id : "";
  if (state.keyboard) view_.hover = cursor_;
  view_.width = area.w;
  view_.height = area.h;
  view_.palette = ui.colors();
  view_.aids = app_.settings().move_aids;
  view_.seat = viewing.seat;
  view_.interactive = viewing.interactive;
  view_.pointed = viewing.pointed;
  refresh();
  if (moved_at_ || selected_at_) ui.keep_moving();

  ui.show(frame_, area, artwork_);
  if (const Target* pointed = find(view_.pointed); pointed != nullptr && !frame_->points_out) {
    mark(ui, *pointed, 5);
  }
  if (const Target* cursor = find(cursor_); cursor != nullptr && state.keyboard)
    mark(ui, *cursor, 2.5F);
}

void Board::mark(ui::Ui& ui, const Target& target, float width) const {
  const Rect box = target.box.moved({area_.x, area_.y}).inset(width);
  for (const Paint paint :
       {outline(ui.colors().surface, width + 3), outline(ui.colors().accent, width)}) {
    target.round ? ui.canvas().ellipse(box, paint)
                 : ui.canvas().box(box, paint, ui::control_radius);
  }
}

void Board::refresh() {
  const auto since = [&](std::optional<float> then) {
    const float time = then ? app_.clock().since(*then) : settled;
    return time < longest_animation ? time : settled;
  };
  view_.time = since(moved_at_);
  view_.selection_time = since(selected_at_);
  if (view_ != drawn_view_) {
    const auto shown = match::shortened(line_, line_.moves.size() - passes_);
    frame_ = std::make_shared<const Frame>(game_->draw(shown, view_));
    drawn_view_ = view_;
    if (!frame_->stage.models.empty() && artwork_->meshes.empty())
      artwork_->meshes = game_->meshes();
  }
  if (frame_->again && std::min(view_.time, view_.selection_time) < settled)
    return sound(view_.time);
  sound(settled);
  moved_at_.reset();
  selected_at_.reset();
  moving_ = false;
  if (std::exchange(passes_, 0) > 0) {
    drawn_view_.reset();
    refresh();
  }
}

void Board::sound(float time) {
  const float from = std::exchange(heard_until_, std::max(heard_until_, time));
  if (frame_->sounds.empty() && from < 0) app_.play(Cue::move);
  std::set<Cue> played;
  for (const auto [cue, at, volume] : frame_->sounds) {
    if (at > from && at <= time && played.insert(cue).second) app_.play(cue, volume);
  }
}

}  // namespace parlor::screens
