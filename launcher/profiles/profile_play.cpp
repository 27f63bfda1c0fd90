// An open profile: its prizes, play time and limits.
#include <algorithm>

#include "profiles/profile.hpp"

namespace parlor::profiles {
namespace {

/// The most play time that a crash can lose.
constexpr std::chrono::seconds longest_unwritten_play{5};
/// Under limits, the most by which the clock can be set back unnoticed after a crash.
constexpr std::chrono::minutes longest_unwritten_time{1};

}  // namespace

Feats Profile::feats() const {
  return {tally_, practice_.solved, play_time().days_in_a_row().best};
}

std::vector<PrizeStanding> Profile::prizes(std::span<const GamePrize> declared) const {
  std::vector<PrizeStanding> all = shared_prizes(feats());
  for (const GamePrize& prize : declared) all.push_back(as_prize(prize));
  for (const EarnedPrize& earned : shelf_.earned) {
    auto prize = std::ranges::find(all, earned.id, &PrizeStanding::id);
    if (prize == all.end()) prize = all.insert(prize, {earned.id, earned.name, earned.description});
    prize->progress = prize->goal;
    prize->earned = earned.earned;
  }
  return all;
}

void Profile::award(const GamePrize& prize) { earn(as_prize(prize)); }

std::vector<PrizeStanding> Profile::take_new_prizes() {
  if (std::ranges::all_of(shelf_.earned, &EarnedPrize::announced)) return {};
  const std::vector<PrizeStanding> all = prizes();
  std::vector<PrizeStanding> news;
  for (EarnedPrize& earned : shelf_.earned) {
    if (!earned.announced) news.push_back(*std::ranges::find(all, earned.id, &PrizeStanding::id));
    earned.announced = true;
  }
  write(folder_.prizes(), encode(shelf_));
  return news;
}

std::optional<PrizeStanding> Profile::lock_on(Style style) const {
  for (PrizeStanding& prize : prizes()) {
    if (prize.unlocks == style && !prize.earned) return std::move(prize);
  }
  return std::nullopt;
}

void Profile::earn(const PrizeStanding& prize) {
  if (std::ranges::count(shelf_.earned, prize.id, &EarnedPrize::id) > 0) return;
  shelf_.earned.push_back({prize.id, prize.name, prize.description, saves_.now()});
  write(folder_.prizes(), encode(shelf_));
}

void Profile::earn_shared_prizes() {
  for (const PrizeStanding& prize : shared_prizes(feats())) {
    if (prize.progress == prize.goal) earn(prize);
  }
}

Result<Done> Profile::may_play(std::string_view game) {
  advance_timer();
  return timer_.may_play(game);
}

PlayStatus Profile::begin_play(const std::string& game) {
  refresh();
  timer_.open(game);
  return timer_.track(Activity::touched);
}

PlayStatus Profile::track(Activity activity) {
  advance_timer();
  if (activity == Activity::unfocused) write_play_time();
  return timer_.track(activity);
}

void Profile::end_play() {
  advance_timer();
  timer_.close();
  write_play_time();
}

std::optional<Duration> Profile::time_left() {
  advance_timer();
  return timer_.time_left();
}

void Profile::lift_limits(Approval /*approval*/) {
  advance_timer();
  limits_lifted_ = true;
  timer_.set_limits({});
}

Week Profile::week() {
  advance_timer();
  return summarise_week(play_time(), history_, saves_.clock().zone);
}

void Profile::advance_timer() {
  const PlayLog& log = timer_.log();
  const std::size_t days_played = log.days.size();
  const std::uint64_t revision = log.limits_revision;
  unwritten_play_ += timer_.advance(saves_.clock());
  if (log.days.size() != days_played) earn_shared_prizes();
  const bool time_moved =
      log.limits_revision != revision || log.latest - written_time_ >= longest_unwritten_time;
  if (unwritten_play_ >= longest_unwritten_play || (time_moved && limits().watch_the_clock())) {
    write_play_time();
  }
}

void Profile::write_play_time() {
  // Someone who only looks, and has no limits, causes no writes.
  if (unwritten_play_ == Duration{} && !limits().watch_the_clock()) return;
  unwritten_play_ = {};
  written_time_ = play_time().latest;
  write(folder_.play_time(), encode(play_time()));
}

}  // namespace parlor::profiles
