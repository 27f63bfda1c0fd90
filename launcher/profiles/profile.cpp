// An open profile: hands each call to the part that it is about, and earns the shared prizes, which
// depend on several.
#include "profiles/profile.hpp"

namespace parlor::profiles {

Profile::Profile(SaveFolder saves, ProfileInfo info, Access access, std::unique_ptr<Writer> writer)
    : info_(std::move(info)),
      files_(std::move(saves), info_.id, access, std::move(writer)),
      preferences_(files_.read<Preferences>(files_.folder().preferences())),
      prizes_(files_),
      practice_(files_),
      time_(files_, info_.id),
      games_(files_) {
  time_.timer().set_break_after(settings().break_after);
  time_.advance();
  earn_shared_prizes();
}

Profile::~Profile() { end_play(); }

void Profile::refresh() {
  if (!info_.is_guest()) {
    const auto identity = files_.saves().read_shared<Identity>(files_.folder().identity());
    if (!identity.name.empty()) info_ = {info_.id, identity.name, !identity.password_hash.empty()};
  }
  advance_time();
  time_.read_limits();
  advance_time();
}

void Profile::set_settings(Settings settings) {
  if (settings == preferences_.settings) return;
  preferences_.settings = std::move(settings);
  time_.timer().set_break_after(preferences_.settings.break_after);
  files_.write(files_.folder().preferences(), preferences_);
}

std::optional<Choices> Profile::choices(std::string_view game) const {
  const auto found = preferences_.choices.find(game);
  if (found == preferences_.choices.end()) return std::nullopt;
  return found->second;
}

void Profile::set_choices(const std::string& game, Choices choices) {
  if (this->choices(game) == choices) return;
  preferences_.choices[game] = std::move(choices);
  files_.write(files_.folder().preferences(), preferences_);
}

void Profile::save(SavedGame game) {
  const std::size_t finished = history().size();
  games_.save(std::move(game));
  if (history().size() != finished) earn_shared_prizes();
}

std::vector<PrizeStanding> Profile::prizes(std::span<const GamePrize> declared) const {
  std::vector<PrizeStanding> offered = shared_prizes(feats());
  for (const GamePrize& prize : declared) offered.push_back(as_prize(prize));
  return prizes_.standings(std::move(offered));
}

std::vector<PrizeStanding> Profile::take_new_prizes() {
  if (!prizes_.has_news()) return {};
  return prizes_.take_news(shared_prizes(feats()));
}

std::optional<PrizeStanding> Profile::lock_on(Style style) const {
  for (PrizeStanding& prize : prizes()) {
    if (prize.unlocks == style && !prize.earned) return std::move(prize);
  }
  return std::nullopt;
}

void Profile::solve_practice(std::uint64_t id) {
  practice_.solve(id);
  earn_shared_prizes();
}

Result<Done> Profile::may_play(std::string_view game) {
  advance_time();
  return time_.timer().may_play(game);
}

PlayStatus Profile::begin_play(const std::string& game) {
  refresh();
  time_.timer().open(game);
  return time_.timer().track(Activity::touched);
}

PlayStatus Profile::track(Activity activity) {
  advance_time();
  if (activity == Activity::unfocused) time_.write_log();
  return time_.timer().track(activity);
}

void Profile::end_play() {
  advance_time();
  time_.timer().close();
  time_.write_log();
}

std::optional<Duration> Profile::time_left() {
  advance_time();
  return time_.timer().time_left();
}

void Profile::lift_limits(Approval /*approval*/) {
  advance_time();
  time_.lift_limits();
}

Week Profile::week() {
  advance_time();
  return summarise_week(play_time(), history(), files_.saves().clock().zone);
}

bool Profile::flush() {
  advance_time();
  time_.write_log();
  return files_.flush();
}

Bundle Profile::bundle() const {
  return {.preferences = preferences_,
          .prizes = prizes_.shelf(),
          .practice = practice_.book(),
          .play_time = play_time(),
          .games = games_.saved_games(),
          .history = history().entries()};
}

Feats Profile::feats() const {
  return {tally(), practice_.book().solved, play_time().days_in_a_row().best};
}

void Profile::earn_shared_prizes() {
  for (const PrizeStanding& prize : shared_prizes(feats())) {
    if (prize.progress == prize.goal) prizes_.earn(prize);
  }
}

void Profile::advance_time() {
  const std::size_t days_played = play_time().days.size();
  time_.advance();
  if (play_time().days.size() != days_played) earn_shared_prizes();
}

}  // namespace parlor::profiles
