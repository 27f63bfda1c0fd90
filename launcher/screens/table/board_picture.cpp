#include "screens/table/board_picture.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "match/match.hpp"
#include "play/faulted_move.hpp"

namespace parlor::screens {

BoardPicture::BoardPicture(play::Desk& desk, const ui::AnimationClock& clock, Sounds& sounds)
    : desk_(desk),
      info_(desk.edition()->info),
      clock_(clock),
      sounds_(sounds),
      images_(std::make_shared<std::map<std::string, std::string>>()) {
  artwork_->image = [images = images_](const std::string& name) {
    const auto found = images->find(name);
    return found != images->end() ? found->second : "";
  };
}

void BoardPicture::show(plugin::Line line) {
  shown_line_ = line_ = std::make_shared<const plugin::Line>(std::move(line));
  moved_at_.reset();
  selected_at_.reset();
  heard_until_ = settled;
  moving_ = false;
  if (!setting_up()) view_.selection.clear();
  view_.earlier_selection.clear();
  view_.dragged.clear();
  view_.dropped = false;
}

void BoardPicture::play(plugin::Line line, std::size_t passes) {
  std::string made_with = std::move(view_.selection);
  show(std::move(line));
  if (passes > 0) {
    const std::size_t shown = line_->moves.size() - passes;
    shown_line_ = std::make_shared<const plugin::Line>(match::shortened(*line_, shown));
  }
  moved_at_ = selected_at_ = clock_.now;
  heard_until_ = -1;
  moving_ = true;
  view_.earlier_selection = std::move(made_with);
}

void BoardPicture::select(std::string selection) {
  if (selection == view_.selection) return;
  view_.earlier_selection = std::exchange(view_.selection, std::move(selection));
  selected_at_ = clock_.now;
  ++selections_;
}

void BoardPicture::react(const View& seen, const Event& event,
                         std::function<void(const Reaction&)> then) {
  desk_.ask([line = line_, seen, event](auto& game) { return game.react(*line, seen, event); },
            [this, then = std::move(then)](const Reaction& reaction) {
              turns_ = turns_ || reaction.camera.has_value();
              then(reaction);
            });
}

void BoardPicture::refresh() {
  // A game that never comes to rest is put to rest, for the battery's sake. So is one that is too
  // slow to show anything but the end.
  const float longest_animation = desk_.draws_slowly() ? 0 : 8;
  const auto since = [&](std::optional<float> then) {
    const float time = then ? clock_.since(*then) : settled;
    return time < longest_animation ? time : settled;
  };
  view_.time = since(moved_at_);
  view_.selection_time = since(selected_at_);
  constexpr float pause_in_turning = 0.15F;
  if (since(turned_at_) > pause_in_turning) turned_at_.reset();
  if (subject() != drawn_ && desk_.can_draw()) ask_for_frame();
  // A frame from before the last move or selection says nothing about its animation.
  if (drawn_.line != shown_line_ || drawn_.selections != selections_) return;
  if (frame_->again && std::min(drawn_.view.time, drawn_.view.selection_time) < settled) {
    return sound(drawn_.view.time);
  }
  sound(settled);
  moved_at_.reset();
  selected_at_.reset();
  moving_ = false;
  if (std::exchange(shown_line_, line_) != line_) refresh();
}

void BoardPicture::ask_for_frame() {
  const auto draw = [artist = artist_, of = subject()](plugin::Game& game) {
    play::Drawing drawing = artist->draw(game, *of.line, of.view);
    if (of.faulted.empty()) return drawing;
    drawing.frame = std::make_shared<const Frame>(
        play::with_faulted_move(*drawing.frame, game, *of.line, of.view, of.faulted));
    return drawing;
  };
  desk_.draw(draw, [this, of = subject()](play::Drawing drawing) { take(std::move(drawing), of); });
}

void BoardPicture::take(play::Drawing drawing, const Subject& of) {
  frame_ = std::move(drawing.frame);
  if (of.view.camera != drawn_.view.camera && clock_.on) turned_at_ = clock_.now;
  drawn_ = of;
  images_->merge(drawing.images);
  if (!drawing.sounds.empty()) repertoire_ = sounds_.learn(std::move(drawing.sounds), info_.name);
  if (drawing.meshes.empty()) return;
  artwork_->meshes = std::move(drawing.meshes);
  // A stage may well turn, and the list of keys should say so before anybody has tried.
  desk_.in_turn([this] { react(view_, {Event::Kind::drag}, [](const Reaction& /*it*/) {}); });
}

void BoardPicture::sound(float time) {
  const float from = std::exchange(heard_until_, std::max(heard_until_, time));
  if (frame_->sounds.empty() && frame_->clips.empty() && from < 0) sounds_.play(Cue::move);
  std::set<Cue> played;
  for (const auto [cue, at, volume] : frame_->sounds) {
    if (at > from && at <= time && played.insert(cue).second) sounds_.play(cue, volume);
  }
  std::set<std::string> heard;
  for (const Clip& clip : frame_->clips) {
    const bool due = clip.time > from && clip.time <= time;
    if (due && repertoire_ && heard.insert(clip.name).second) sounds_.play(*repertoire_, clip);
  }
}

}  // namespace parlor::screens
