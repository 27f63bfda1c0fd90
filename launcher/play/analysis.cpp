#include "play/analysis.hpp"

#include <algorithm>
#include <utility>

#include "match/reviewer.hpp"
#include "play/keepsakes.hpp"
#include "play/records/conversion.hpp"
#include "play/records/records.hpp"
#include "play/replay.hpp"
#include "play/rules_version.hpp"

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

Result<Analysis::Replayed> replay_whole(plugin::Game& game, profiles::SavedGame saved,
                                        const profiles::Margin& margin, match::Notebook& notebook) {
  if (const auto refusal = other_rules(saved, game.info())) return *refusal;
  saved.redo.clear();
  if (saved.moves.empty()) unfold_start(game, saved);
  auto match = open_match(game, saved);
  if (!match) return match.refusal();
  if (auto stated = stated_ending(saved); stated && !match->over()) match->end(std::move(*stated));
  recall_hints(saved, notebook);
  match::Assessor assessor(game, notebook);
  const auto text = kept_review(margin, saved);
  auto review = text ? match::recall_review(assessor, match->line(), *text) : std::nullopt;
  return Analysis::Replayed{std::move(saved), std::move(*match), std::move(review)};
}

}  // namespace

void Analysis::open(const Room& room, Desk& desk, profiles::SavedGame saved,
                    std::function<void(Opened)> then) {
  const auto kept = std::make_shared<const profiles::SavedGame>(std::move(saved));
  const auto take = [room, &desk, then](Result<Replayed> game) {
    if (!game) return then(game.refusal());
    then(std::make_unique<Analysis>(room, desk, std::move(*game)));
  };
  const auto replay = [kept, margin = room.profile.margin(kept->id),
                       notebook = room.games.notebook(kept->game)](plugin::Game& game) {
    return replay_whole(game, *kept, margin, *notebook);
  };
  desk.load(kept->game, [&desk, replay, take, then = std::move(then)](const auto& refusal) {
    if (refusal) return then(*refusal);
    desk.ask(replay, take);
  });
}

Analysis::Analysis(const Room& room, Desk& desk, Replayed game)
    : room_(room),
      desk_(desk),
      saved_(std::move(game.saved)),
      match_(std::move(game.match)),
      whole_(match_.line()),
      ending_(match_.ending()),
      heading_(match_.played()),
      finished_(game.review.has_value()),
      review_(std::move(game.review).value_or(match::Review(whole_.moves))),
      worker_(room.mailbox) {}

std::optional<Seat> Analysis::own_seat() const {
  const bool named = saved_.mode == Mode::computer || saved_.opponent() != profiles::Occupant{};
  const bool own = saved_.origin == profiles::Origin::played && (named || info().traits.one_player);
  return own ? std::optional(saved_.seat) : std::nullopt;
}

/// A review that was stopped begins again, and the notebook has all that it had found.
void Analysis::start() {
  if (finished_) return go_to_turning_point();
  if (std::exchange(running_, true)) return;
  review_ = match::Review(whole_.moves);
  worker_.run([this, edition = *desk_.edition(), line = whole_,
               notebook = room_.games.notebook(saved_.game)](const base::Job& job) {
    const auto game = edition.open(job.stop());
    match::Assessor assessor(*game, *notebook, job.stop());
    const auto moment = [&](std::size_t played, const match::GameMoment& found) {
      job.post([this, played, found] { review_.add(played, found); });
    };
    const auto mistake = [&](std::size_t ply, const match::Mistake& found) {
      job.post([this, ply, found] { take(ply, found); });
    };
    match::review(assessor, line, {moment, mistake});
    job.post([this] { finish(); });
  });
}

void Analysis::stop() {
  worker_.cancel();
  running_ = false;
}

void Analysis::take(std::size_t ply, const match::Mistake& mistake) {
  review_.add(ply, mistake);
  const bool own = saved_.origin == profiles::Origin::played && mistake.best.turn == saved_.seat;
  if (!own || !mistake.visible) return;
  profiles::PracticePosition position{.game = saved_.game,
                                      .options = saved_.options,
                                      .start = saved_.start,
                                      .moves = match::shortened(whole_, ply).moves,
                                      .better_move = mistake.best.move(),
                                      .played_move = moves()[ply]};
  note_rules(position, info());
  room_.profile.add_practice(std::move(position));
}

void Analysis::finish() {
  running_ = false;
  finished_ = true;
  keep_review(room_.profile, saved_, review_);
  go_to_turning_point();
}

void Analysis::go_to_turning_point() {
  const std::vector<std::size_t> points = turning_points();
  if (!steered_ && !points.empty()) go_to(points.front());
}

const match::Mistake* Analysis::mistake() const {
  const auto found = review_.mistakes().find(match_.played());
  return on_last_move_ || found == review_.mistakes().end() ? nullptr : &found->second;
}

void Analysis::go_to(std::size_t played) {
  steered_ = true;
  on_last_move_ = false;
  heading_ = std::min(played, plies());
  desk_.in_turn([this] { follow_heading(); });
}

void Analysis::go_to_ply(std::size_t ply) {
  const bool shown = heading_ == ply && !on_last_move_ && !demonstration_;
  const bool before = review_.mistakes().contains(ply) && !shown;
  go_to(before ? ply : ply + 1);
  on_last_move_ = !before;
}

void Analysis::follow_heading() {
  demonstration_.reset();
  if (heading_ == match_.played()) return;
  desk_.ask([way = match_.going_to(heading_)](plugin::Game& game) { return *way.put_to(game); },
            [this](match::Ruling there) { match_.adopt(std::move(there)); });
}

bool Analysis::go_to_mistake(Direction direction) {
  const auto& all = review_.mistakes();
  const auto [here, after] = all.equal_range(heading_);
  if (direction == Direction::back) {
    if (here != all.begin()) go_to(std::prev(here)->first);
    return here != all.begin();
  }
  const auto next = on_last_move_ ? here : after;
  if (next != all.end()) go_to(next->first);
  return next != all.end();
}

void Analysis::show_me() {
  steered_ = true;
  desk_.in_turn([this] {
    if (mistake() == nullptr) return;
    desk_.ask([line = match_.line(),
               shown = *mistake()](plugin::Game& game) { return Demonstration(game, line, shown); },
              [this](Demonstration made) { demonstration_ = std::move(made); });
  });
}

Launch Analysis::trial() const {
  const bool own = saved_.origin == profiles::Origin::played && saved_.mode == Mode::computer;
  profiles::SavedGame game = saved_;
  game.moves = match_.line().moves;
  Launch launch = trial_of(game, own ? saved_.seat : match_.status().turn);
  if (own) launch.level = saved_.level.id;
  launch.from_review = true;
  return launch;
}

}  // namespace parlor::play
