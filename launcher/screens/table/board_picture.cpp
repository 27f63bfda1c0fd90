#include "screens/table/board_picture.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "match/match.hpp"

namespace parlor::screens {

BoardPicture::BoardPicture(std::shared_ptr<plugin::Game> game, const ui::AnimationClock& clock,
                           Sounds& sounds)
    : game_(std::move(game)),
      clock_(clock),
      sounds_(sounds),
      artwork_(std::make_shared<media::Artwork>()) {
  artwork_->image = [source = std::weak_ptr(game_)](const std::string& name) {
    const auto alive = source.lock();
    return alive ? alive->image(name) : "";
  };
}

void BoardPicture::show(plugin::Line line) {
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
}

void BoardPicture::play(plugin::Line line, std::size_t passes) {
  std::string made_with = std::move(view_.selection);
  show(std::move(line));
  passes_ = passes;
  moved_at_ = selected_at_ = clock_.now;
  heard_until_ = -1;
  moving_ = true;
  view_.earlier_selection = std::move(made_with);
}

void BoardPicture::select(std::string selection) {
  if (selection == view_.selection) return;
  view_.earlier_selection = std::exchange(view_.selection, std::move(selection));
  selected_at_ = clock_.now;
}

void BoardPicture::refresh() {
  // A game that never comes to rest is put to rest, for the battery's sake.
  constexpr float longest_animation = 8;
  const auto since = [&](std::optional<float> then) {
    const float time = then ? clock_.since(*then) : settled;
    return time < longest_animation ? time : settled;
  };
  view_.time = since(moved_at_);
  view_.selection_time = since(selected_at_);
  if (view_ != drawn_view_) {
    const auto shown = match::shortened(line_, line_.moves.size() - passes_);
    frame_ = std::make_shared<const Frame>(game_->draw(shown, view_));
    drawn_view_ = view_;
    if (!frame_->stage.models.empty() && artwork_->meshes.empty()) {
      artwork_->meshes = game_->meshes();
    }
  }
  if (frame_->again && std::min(view_.time, view_.selection_time) < settled) {
    return sound(view_.time);
  }
  sound(settled);
  moved_at_.reset();
  selected_at_.reset();
  moving_ = false;
  if (std::exchange(passes_, 0) > 0) {
    drawn_view_.reset();
    refresh();
  }
}

void BoardPicture::sound(float time) {
  const float from = std::exchange(heard_until_, std::max(heard_until_, time));
  if (frame_->sounds.empty() && from < 0) sounds_.play(Cue::move);
  std::set<Cue> played;
  for (const auto [cue, at, volume] : frame_->sounds) {
    if (at > from && at <= time && played.insert(cue).second) sounds_.play(cue, volume);
  }
}

}  // namespace parlor::screens
