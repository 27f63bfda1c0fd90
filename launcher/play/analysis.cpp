#include "play/analysis.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "play/records/records.hpp"
#include "play/replay.hpp"

namespace parlor::play {
namespace {

/// Where a position is written as the moves so far, those are the moves to review.
void unfold_start(plugin::Game& game, profiles::SavedGame& saved) {
  const auto records = import_records(game, saved.start);
  if (!records || records->size() != 1) return;
  const Record& record = records->front();
  if (!record.error.empty() || !record.position.empty()) return;
  saved.start.clear();
  saved.moves = record.moves;
}

struct Replayed {
  profiles::SavedGame saved;
  Result<match::Match> match;
};

Replayed replay_whole(plugin::Game& game, profiles::SavedGame saved) {
  saved.redo.clear();
  if (saved.moves.empty()) unfold_start(game, saved);
  auto match = open_match(game, saved);
  return {std::move(saved), std::move(match)};
}

}  // namespace

void Analysis::open(const Room& room, Desk& desk, profiles::SavedGame saved,
                    std::function<void(Opened)> then) {
  const auto kept = std::make_shared<const profiles::SavedGame>(std::move(saved));
  const auto take = [room, &desk, then](Replayed game) {
    if (!game.match) return then(game.match.refusal());
    then(std::make_unique<Analysis>(room, desk, std::move(game.saved), std::move(*game.match)));
  };
  desk.load(kept->game, [&desk, kept, take, then = std::move(then)](const auto& refusal) {
    if (refusal) return then(*refusal);
    desk.ask([kept](plugin::Game& game) { return replay_whole(game, *kept); }, take);
  });
}

Analysis::Analysis(const Room& room, Desk& desk, profiles::SavedGame saved, match::Match match)
    : room_(room),
      desk_(desk),
      saved_(std::move(saved)),
      match_(std::move(match)),
      whole_(match_.line()),
      verdict_(match_.verdict()),
      heading_(match_.played()),
      assessments_(plies() + 1),
      grades_(plies()),
      worker_(room.mailbox) {}

void Analysis::start() {
  if (running_ || judged_ > plies()) return;
  running_ = true;
  // Positions are judged from the end, so a review that was stopped goes on from where it was.
  worker_.run([this, edition = *desk_.edition(),
               line = match::shortened(whole_, plies() - judged_)](const base::Job& job) {
    match::review(*edition.open(job.stop()), line, job.stop(),
                  [&](std::size_t played, const match::Assessment& found) {
                    job.post([this, played, found] { take(played, found); });
                  });
    job.post([this] { finish(); });
  });
}

void Analysis::stop() {
  worker_.cancel();
  running_ = false;
}

void Analysis::take(std::size_t played, const match::Assessment& assessment) {
  assessments_[played] = assessment;
  ++judged_;
  if (played == plies()) return;
  grades_[played] = match::judge(assessment, moves()[played], *assessments_[played + 1]).grade;
  if (grades_[played] != match::Grade::sound) keep_for_practice(played);
}

void Analysis::keep_for_practice(std::size_t ply) {
  if (saved_.origin != profiles::Origin::played || match_.plies()[ply].seat != saved_.seat) return;
  room_.profile.add_practice({.game = saved_.game,
                              .options = saved_.options,
                              .start = saved_.start,
                              .moves = match::shortened(whole_, ply).moves,
                              .better_move = assessments_[ply]->best,
                              .played_move = moves()[ply]});
}

void Analysis::finish() {
  running_ = false;
  if (steered_) return;
  // The loser's last mistake is the one that decided the game.
  const std::vector<std::size_t> all = mistakes();
  for (const std::size_t ply : all | std::views::reverse) {
    if (!Outcome{verdict_}.won_by(match_.plies()[ply].seat)) return go_to(ply);
  }
}

std::vector<std::size_t> Analysis::mistakes() const {
  std::vector<std::size_t> found;
  for (std::size_t ply = 0; ply < plies(); ++ply) {
    if (grades_[ply] != match::Grade::sound) found.push_back(ply);
  }
  return found;
}

std::string Analysis::better_move() const {
  const std::size_t ply = match_.played();
  return ply < plies() && grades_[ply] != match::Grade::sound ? assessments_[ply]->best : "";
}

void Analysis::go_to(std::size_t played) {
  steered_ = true;
  heading_ = std::min(played, plies());
  desk_.in_turn([this] { follow_heading(); });
}

void Analysis::follow_heading() {
  if (heading_ == match_.played()) return;
  desk_.ask([way = match_.going_to(heading_)](plugin::Game& game) { return *way.put_to(game); },
            [this](match::Ruling there) { match_.adopt(std::move(there)); });
}

bool Analysis::go_to_mistake(Direction direction) {
  const std::vector<std::size_t> all = mistakes();
  const auto [here, after] = std::ranges::equal_range(all, heading_);
  const bool forward = direction == Direction::forward;
  if (forward ? after == all.end() : here == all.begin()) return false;
  go_to(forward ? *after : *(here - 1));
  return true;
}

Launch Analysis::trial() const {
  const bool own = saved_.origin == profiles::Origin::played && saved_.mode == Mode::computer;
  return {.game = saved_.game,
          .level = own ? std::optional(saved_.level.id) : std::nullopt,
          .trial = profiles::SavedGame{.game = saved_.game,
                                       .rules_version = info().rules_version,
                                       .options = saved_.options,
                                       .start = saved_.start,
                                       .seed = profiles::new_game_id(),
                                       .mode = Mode::computer,
                                       .seat = own ? saved_.seat : match_.status().turn,
                                       .moves = match_.line().moves}};
}

}  // namespace parlor::play
