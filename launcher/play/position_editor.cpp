#include "play/position_editor.hpp"

#include <parlor/abi.h>

#include "base/message.hpp"
#include "play/records/table_text.hpp"
#include "plugin/words.hpp"

namespace parlor::play {
namespace {

/// The rules have the last word, whatever the editor thinks.
Result<std::string> playable_position(plugin::Game& game, const Options& options,
                                      const plugin::Status& edited) {
  if (!edited.notice.empty()) return Refusal{edited.notice};
  if (edited.position.empty()) return Refusal{tr("That position is not possible.")};
  const auto status = game.status({options, edited.position});
  if (!status) return status.refusal();
  if (!status->over()) return edited.position;
  return Refusal{tr("The game would be over already: {reason}.",
                    arg<"reason">(plugin::worded(game.info(), status->reason)))};
}

Result<PositionEditor::Arranged> arrange(plugin::Game& game, plugin::Line line) {
  line.stage = plugin::Line::Stage::setting_up;
  const auto edited = game.status(line);
  if (!edited) return edited.refusal();
  Result<std::string> position = playable_position(game, line.options, *edited);
  return PositionEditor::Arranged{std::move(line), edited->turn, std::move(position)};
}

}  // namespace

void PositionEditor::open(Desk& desk, Spot spot, std::function<void(Opened)> then) {
  const auto take = [&desk, then](Result<Arranged> first) {
    if (!first) return then(first.refusal());
    then(std::make_unique<PositionEditor>(desk, std::move(*first)));
  };
  const plugin::Line line{std::move(spot.options), std::move(spot.position)};
  desk.load(spot.game, [&desk, line, take, then = std::move(then)](const auto& refusal) {
    if (refusal) return then(*refusal);
    desk.ask([line](plugin::Game& game) { return arrange(game, line); }, take);
  });
}

std::optional<Spot> PositionEditor::spot() const {
  if (!now().position) return std::nullopt;
  return Spot{info().id, now().line.options, *now().position};
}

void PositionEditor::rearrange(
    std::function<Result<plugin::Line>(plugin::Game&, plugin::Line)> change) {
  const auto take = [this](Result<Arranged> next) {
    if (!next) {
      refusal_ = next.refusal();
      return;
    }
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(++at_), steps_.end());
    steps_.push_back(std::move(*next));
  };
  desk_.in_turn([this, change = std::move(change), take] {
    desk_.ask(
        [change, line = now().line](plugin::Game& game) -> Result<Arranged> {
          const auto changed = change(game, line);
          if (!changed) return changed.refusal();
          return arrange(game, *changed);
        },
        take);
  });
}

void PositionEditor::edit(std::string edit) {
  rearrange([edit = std::move(edit)](plugin::Game& /*game*/, plugin::Line line) {
    line.moves.push_back(edit);
    return line;
  });
}

void PositionEditor::set_turn(Seat seat) {
  edit(seat == Seat::first ? PARLOR_EDIT_FIRST : PARLOR_EDIT_SECOND);
}

void PositionEditor::clear() { edit(PARLOR_EDIT_CLEAR); }

void PositionEditor::reset() {
  rearrange([](auto& /*game*/, const plugin::Line& line) { return plugin::Line{line.options}; });
}

void PositionEditor::paste(std::string text) {
  rearrange([text = std::move(text)](auto& game, const plugin::Line& line) -> Result<plugin::Line> {
    const auto pasted = read_pasted(game, text);
    if (!pasted) return pasted.refusal();
    return plugin::Line{pasted->options.value_or(line.options), pasted->position};
  });
}

void PositionEditor::undo() {
  desk_.in_turn([this] { at_ -= can_undo() ? 1 : 0; });
}

void PositionEditor::redo() {
  desk_.in_turn([this] { at_ += can_redo() ? 1 : 0; });
}

}  // namespace parlor::play
