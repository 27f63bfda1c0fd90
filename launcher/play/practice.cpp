#include "play/practice.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "match/puzzle_finder.hpp"
#include "play/rules_version.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::play {

Practice::Practice(const Room& room, Desk& desk, std::function<void(Drill&)> taken_up)
    : room_(room), desk_(desk), taken_up_(std::move(taken_up)), finder_(room.mailbox) {}

profiles::Time Practice::now() const {
  return std::chrono::floor<std::chrono::seconds>(room_.clock().wall);
}

std::vector<profiles::PracticePosition> Practice::playable_mistakes() const {
  std::vector<profiles::PracticePosition> positions = room_.profile.practice();
  std::erase_if(positions, [&](const profiles::PracticePosition& position) {
    const plugin::Entry* game = room_.games.find(position.game);
    return game == nullptr || has_other_rules(position, game->info) ||
           !room_.profile.may_play(position.game);
  });
  return positions;
}

std::vector<std::string> Practice::likely_games() const {
  std::map<std::string, profiles::Time> touched;
  const auto touch = [&](const std::string& game, profiles::Time at) {
    touched[game] = std::max(touched[game], at);
  };
  for (const profiles::SavedGame* game : room_.profile.games_at_tables()) {
    touch(game->game, game->updated);
  }
  for (const auto& [game, record] : room_.profile.puzzle_log().by_game) {
    for (const auto& [key, attempt] : record.attempts) touch(game, attempt.at);
  }
  std::vector<std::string> games;
  for (const plugin::Entry& game : room_.games.all()) {
    if (room_.profile.may_play(game.info.id)) games.push_back(game.info.id);
  }
  std::ranges::stable_sort(games, std::greater{}, [&](auto& game) { return touched[game]; });
  return games;
}

void Practice::begin() {
  const auto open = [&](auto& one) { return is_open(one, room_.profile.puzzle_log(), now()); };
  std::vector<std::string> games = likely_games();
  if (games.empty() || std::ranges::any_of(playable_mistakes(), open)) return choose("");
  open_shelf(std::move(games));
}

void Practice::put_away() {
  desk_.clear();
  drill_.reset();
}

void Practice::choose(const std::string& source) {
  stop_finding();
  put_away();
  source_ = source;
  puzzles_.clear();
  keys_.clear();
  trouble_.clear();
  barred_.clear();
  // Mistakes are barred only when every game is.
  const auto& all = room_.games.all();
  const bool no_game = source.empty() && !all.empty() && likely_games().empty();
  if (!source.empty() || no_game) {
    const auto allowed = room_.profile.may_play(no_game ? all.front().info.id : source);
    if (!allowed) barred_ = allowed.reason();
  }
  if (!barred_.empty()) return;
  if (source.empty()) return present();
  open_shelf({source});
}

/// Of the first of the games that has puzzles, or else of the last.
void Practice::open_shelf(std::vector<std::string> games) {
  source_ = games.front();
  games.erase(games.begin());
  const auto go_on = [this, games] {
    if (puzzles_.empty() && !games.empty()) return open_shelf(games);
    present();
  };
  trouble_.clear();
  desk_.load(source_, [this, go_on](const std::optional<Refusal>& refusal) {
    if (refusal) {
      trouble_ = refusal->reason;
      return go_on();
    }
    desk_.ask([](plugin::Game& game) { return game.asset(match::puzzles_asset); },
              [this, go_on](const std::string& shipped) {
                shelve(desk_.edition()->info, shipped);
                go_on();
              });
  });
}

void Practice::shelve(const Info& info, const std::string& shipped) {
  info_ = info;
  if (const auto own = match::read_puzzles(info, shipped)) {
    for (const match::Puzzle& puzzle : *own) add(puzzle);
  } else if (!shipped.empty()) {
    trouble_ = own.reason();
  }
  for (const std::string& text : room_.profile.puzzle_log().of(info.id).found) {
    // Those that were found under other rules are left out.
    if (const auto found = match::read_puzzles(info, text)) {
      for (const match::Puzzle& puzzle : *found) add(puzzle);
    }
  }
}

bool Practice::add(const match::Puzzle& puzzle) {
  const bool is_new = keys_.insert(match::key_of(info_, puzzle.line)).second;
  if (is_new) puzzles_.push_back(puzzle);
  return is_new;
}

void Practice::next() {
  if (!drill_ && desk_.stepping()) return;
  if (drill_) last_ = drill_->exercise().key;
  if (passed_.size() + 1 >= puzzles_.size()) passed_.clear();
  if (!source_.empty()) passed_.insert(last_);
  put_away();
  present();
}

void Practice::present() {
  const profiles::PuzzleLog& log = room_.profile.puzzle_log();
  auto order = source_.empty() ? mistakes_in_order(playable_mistakes(), log, now(), last_)
                               : puzzles_in_order(info_, puzzles_, log, now(), passed_);
  open_first_of(std::make_shared<const std::vector<Exercise>>(std::move(order)), 0);
}

/// Passes over those that cannot be played now.
void Practice::open_first_of(const Queue& queue, std::size_t from) {
  constexpr std::size_t most_passed_over = 500;
  if (from == std::min(queue->size(), most_passed_over)) return;
  const auto take = [this, queue, from](Result<match::Match> match) {
    if (!match) return open_first_of(queue, from + 1);
    drill_ = std::make_unique<Drill>(room_, desk_, (*queue)[from], std::move(*match));
    taken_up_(*drill_);
  };
  const auto set_out = [this, queue, from, take](const std::optional<Refusal>& refusal) {
    if (refusal) return open_first_of(queue, from + 1);
    desk_.ask([queue, from](plugin::Game& game) { return Drill::set_out(game, (*queue)[from]); },
              take);
  };
  const std::string& game = (*queue)[from].game;
  if (from > 0 && desk_.edition() != nullptr && desk_.edition()->info.id == game) {
    return set_out(std::nullopt);
  }
  desk_.load(game, set_out);
}

Practice::Count Practice::count() const {
  if (source_.empty()) {
    const auto& all = room_.profile.practice();
    const auto solved = std::ranges::count(all, true, &profiles::PracticePosition::solved);
    return {static_cast<std::size_t>(solved), all.size()};
  }
  Count count{.all = puzzles_.size()};
  for (const auto& [key, attempt] : room_.profile.puzzle_log().of(source_).attempts) {
    if (attempt.solved && keys_.contains(key)) ++count.solved;
  }
  return count;
}

bool Practice::has_untried() const {
  const auto& attempts = room_.profile.puzzle_log().of(source_).attempts;
  return std::ranges::any_of(keys_, [&](std::uint64_t key) { return !attempts.contains(key); });
}

void Practice::find() {
  constexpr std::size_t patience = 24;
  const plugin::Edition* edition = desk_.edition();
  if (finding_ || edition == nullptr || edition->info.id != source_) return;
  finding_ = true;
  found_ = 0;
  trouble_.clear();
  const match::Hunt hunt{.seed = profiles::random_number(), .patience = patience};
  finder_.run([this, hunt, edition = *edition](const base::Job& job) {
    const auto game = edition.open(job.stop());
    match::Notebook notebook;
    match::Assessor assessor(*game, notebook, job.stop());
    match::find_puzzles(assessor, hunt, [&](const match::Puzzle& puzzle) {
      job.post([this, puzzle] { take_found(puzzle); });
    });
    job.post([this] {
      finding_ = false;
      if (found_ == 0) trouble_ = tr("No new position with one clearly best move turned up.");
    });
  });
}

void Practice::take_found(const match::Puzzle& puzzle) {
  if (!add(puzzle)) return;
  ++found_;
  room_.profile.keep_puzzle(source_, match::write_puzzles(info_, {&puzzle, 1}));
  if (!drill_ && !desk_.stepping()) present();
}

void Practice::stop_finding() {
  finder_.cancel();
  finding_ = false;
}

}  // namespace parlor::play
