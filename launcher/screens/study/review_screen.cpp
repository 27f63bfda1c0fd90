// The review's analysis and steps. Its drawing is in review_view.cpp.
#include "screens/study/review_screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "play/records/records.hpp"
#include "play/setup.hpp"
#include "plugin/moves.hpp"
#include "screens/game/game_screen.hpp"

namespace parlor::screens {

namespace {

/// Where a position is written as the moves so far, those are the moves to review.
void unfold_start(plugin::Game& game, profiles::SavedGame& saved) {
  const auto records = play::import_records(game, saved.start);
  if (!records || records->size() != 1) return;
  const Record& record = records->front();
  if (!record.error.empty() || !record.position.empty()) return;
  saved.start.clear();
  saved.moves = record.moves;
}

}  // namespace

ReviewScreen::ReviewScreen(App& app, profiles::SavedGame game)
    : app_(app), saved_(std::move(game)), worker_(app.mailbox()) {}

void ReviewScreen::update() {
  if (!match_) load();
}

void ReviewScreen::load() {
  auto opened = app_.catalog().open(saved_.game);
  if (opened) game_ = std::move(*opened);
  if (opened && saved_.moves.empty()) unfold_start(*game_, saved_);
  auto replayed = opened ? match::Match::open(*game_, line_of(saved_), {}, {}) : opened.refusal();
  if (!replayed) {
    app_.toast({Tone::warning, "That game cannot be reviewed. " + replayed.reason()});
    return app_.back();
  }
  match_ = std::move(*replayed);
  board_.emplace(app_, game_, [](const Reaction&) {});
  assessments_.resize(plies() + 1);
  grades_.resize(plies());
  position_ = plies();
  status_ = match_->status();
  board_->show(match_->line());
  analyse();
}

void ReviewScreen::analyse() {
  auto engine = app_.catalog().open(saved_.game);
  if (!engine) return app_.toast({Tone::warning, engine.reason()});
  analysing_ = true;
  // Positions are judged from the end, so a cancelled review goes on from where it stopped.
  worker_.run([this, game = std::shared_ptr(std::move(*engine)),
               line = match::shortened(match_->line(), plies() - judged())](const base::Job& job) {
    match::review(*game, line, job.stop(),
                  [&](std::size_t position, const match::Assessment& found) {
                    job.post([this, position, found] { take(position, found); });
                  });
    job.post([this] { finish(); });
  });
}

void ReviewScreen::stop() {
  worker_.cancel();
  analysing_ = false;
}

std::size_t ReviewScreen::judged() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(assessments_, [](auto& one) { return one.has_value(); }));
}

void ReviewScreen::take(std::size_t position, const match::Assessment& assessment) {
  assessments_[position] = assessment;
  if (position == plies()) return;
  const match::Ply& ply = match_->plies()[position];
  grades_[position] = match::judge(assessment, ply.move, *assessments_[position + 1]).grade;
  const bool own = saved_.origin == profiles::Origin::played && ply.seat == saved_.seat;
  if (!own || grades_[position] == match::Grade::sound) return;
  app_.profile().add_practice({.game = saved_.game,
                               .options = saved_.options,
                               .start = saved_.start,
                               .moves = match::shortened(match_->line(), position).moves,
                               .better_move = assessment.best,
                               .played_move = ply.move});
}

void ReviewScreen::finish() {
  analysing_ = false;
  if (steered_) return;
  // The loser's last mistake is the one that decided the game.
  const Outcome outcome{match_->status().verdict};
  for (std::size_t ply = plies(); ply-- > 0;) {
    if (grades_[ply] != match::Grade::sound && !outcome.won_by(match_->plies()[ply].seat))
      return go_to(ply);
  }
}

void ReviewScreen::go_to(std::size_t position) {
  steered_ = true;
  position = std::min(position, plies());
  if (position == position_) return;
  const plugin::Line line = match::shortened(match_->line(), position);
  status_ = plugin::known_status(*game_, line);
  position == position_ + 1 ? board_->play(line) : board_->show(line);
  position_ = position;
  notes_scroll_.jump(0);
}

void ReviewScreen::next_mistake(int direction) {
  // Stepping back from the start wraps round to a huge number, which ends the loop too.
  for (std::size_t ply = position_ + direction; ply < plies(); ply += direction) {
    if (grades_[ply] != match::Grade::sound) return go_to(ply);
  }
}

void ReviewScreen::try_again() {
  profiles::SavedGame trial{.game = saved_.game,
                            .rules_version = game_->info().rules_version,
                            .options = saved_.options,
                            .start = saved_.start,
                            .seed = profiles::new_game_id(),
                            .mode = Mode::computer,
                            .seat = status_.turn,
                            .moves = match::shortened(match_->line(), position_).moves};
  const bool own = saved_.origin == profiles::Origin::played && saved_.mode == Mode::computer;
  if (own) trial.seat = saved_.seat;
  Launch launch{.game = saved_.game, .trial = trial};
  if (own) launch.level = saved_.level.id;
  app_.open<GameScreen>(std::move(launch));
}

bool ReviewScreen::handle(const Input& input) {
  using ui::is_key;
  if (!match_) return false;
  if (input.modifiers.shift || is_key(input, "-") || is_key(input, "="))
    return board_->handle_key(input);
  if (is_key(input, "Left")) {
    go_to(std::max<std::size_t>(position_, 1) - 1);
  } else if (is_key(input, "Right")) {
    go_to(position_ + 1);
  } else if (is_key(input, "Home") || is_key(input, "End")) {
    go_to(input.text == "Home" ? 0 : plies());
  } else if (is_key(input, "Up") || is_key(input, "Down")) {
    next_mistake(input.text == "Up" ? -1 : 1);
  } else if (is_key(input, "C", true)) {
    app_.window().set_clipboard(status_.position);
    app_.toast({Tone::good, "The position has been copied."});
  } else {
    return false;
  }
  return true;
}

std::vector<Shortcut> ReviewScreen::shortcuts() const {
  return {{"← →", "Step through the moves"},
          {"↑ ↓", "Step through the mistakes"},
          {"Home", "The start"},
          {"End", "The last move"},
          {"Ctrl+C", "Copy the position"}};
}

void ReviewScreen::describe(Description& description) const {
  description.screen = "review";
  describe_line(description, game_->info(), match_->line(), match_->status());
  description.mode = profiles::id_of(saved_.mode);
  description.level = saved_.level.id;
  description.position = status_.position;
  description.notice = notice().text;
  description.pointed = better_move();
  for (std::size_t ply = 0; ply < plies(); ++ply) {
    if (grades_[ply] == match::Grade::sound) continue;
    description.mistakes.push_back(
        {static_cast<int>(ply) + 1, match_->plies()[ply].move, assessments_[ply]->best});
  }
}

}  // namespace parlor::screens
