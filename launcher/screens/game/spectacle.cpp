#include "screens/game/spectacle.hpp"

#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

constexpr float entrance_seconds = 0.4F;

}  // namespace

play::Motion Spectacle::motion() const {
  return board_ && board_->moving() ? play::Motion::moving : play::Motion::at_rest;
}

void Spectacle::follow(const play::Happening& happening, const std::optional<Sight>& sight) {
  if (std::holds_alternative<play::Loaded>(happening)) board_.emplace(needs_, desk_, react_);
  if (!sight) return;
  const auto& [match, shown, looking_back] = *sight;
  if (std::holds_alternative<play::SetOut>(happening)) {
    board_->show(shown);
    // A game that was over when it was opened has had its moment.
    result_shown_at_.reset();
    if (match.over()) result_shown_at_ = needs_.clock.now - entrance_seconds;
  } else if (std::holds_alternative<play::Moved>(happening)) {
    result_shown_at_.reset();
    if (looking_back) return needs_.sounds.play(Cue::move);
    board_->play(shown, match.passes_before(shown.moves.size()));
  } else if (std::holds_alternative<play::Ended>(happening)) {
    result_shown_at_.reset();
    board_->show(shown);
  } else if (const auto* looked = std::get_if<play::Looked>(&happening)) {
    if (shown.moves.size() != looked->from + 1) return board_->show(shown);
    board_->play(shown);
  } else if (std::holds_alternative<play::Refused>(happening)) {
    needs_.sounds.play(Cue::refuse);
  }
}

bool Spectacle::show_result(const match::Ending& ending, const profiles::SavedGame& game) {
  using profiles::Fortune;
  if (result_shown_at_ || board_->moving()) return false;
  result_shown_at_ = needs_.clock.now;
  const Fortune fortune = fortune_at_table(ending, game);
  const Cue decided = fortune == Fortune::loss ? Cue::lose : Cue::win;
  needs_.sounds.play(fortune == Fortune::tie ? Cue::draw : decided);
  return true;
}

std::optional<float> Spectacle::result_entrance(ui::Ui& ui) const {
  if (!result_shown_at_) return std::nullopt;
  return ui.animate(*result_shown_at_, entrance_seconds);
}

bool Spectacle::result_seen() const {
  return result_shown_at_ && needs_.clock.since(*result_shown_at_) >= entrance_seconds;
}

}  // namespace parlor::screens
