// Loading, resuming and saving. The play itself is in session_play.cpp.
#include "play/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "play/records/records.hpp"
#include "plugin/moves.hpp"
#include "plugin/options.hpp"

namespace parlor::screens {

Session::Session(App& app, Launch launch)
    : app_(app), launch_(std::move(launch)), info_{.id = launch_.game, .name = launch_.game} {}

void Session::load() {
  loaded_ = true;
  if (const plugin::Entry* entry = app_.find_game(id())) revision_ = entry->revision;
  auto shown = app_.catalog().open(id());
  auto thinking = app_.catalog().open(id());
  if (!shown || !thinking) {
    trouble_ = shown ? thinking.reason() : shown.reason();
    return;
  }
  game_ = std::move(*shown);
  info_ = game_->info();
  thinker_.emplace(std::move(*thinking), app_.mailbox());
  board_.emplace(app_, game_, [this](const Reaction& reaction) { react(reaction); });
  choices_ = choices_for(app_.profile(), info_, launch_);
  if (is_trial()) {
    saved_ = *launch_.trial;
    choices_.mode = saved_.mode;
    saved_.level = rated_level(info_, choices_.level);
    return replay();
  }
  // What was asked for applies once: a reload must not start the game again.
  const Launch asked = std::exchange(launch_, {.game = id()});
  app_.profile().set_choices(id(), choices_);
  if (asked.position) {
    start(*asked.position);
  } else {
    resume();
    const bool other_rules = !asked.options.empty() && saved_.options != choices_.options;
    if (untouched() && (other_rules || asked.first || asked.seed)) start(saved_.start);
  }
  if (match_ && asked.seed) {
    saved_.seed = *asked.seed;
    later_seeds_.emplace(*asked.seed);
    store();
  }
}

void Session::reload() {
  stop_thinking();
  match_.reset();
  load();
}

void Session::follow_file() {
  const plugin::Entry* entry = app_.find_game(id());
  if (entry == nullptr && std::exchange(revision_, 0) != 0) {
    say({Tone::warning,
         "The game's file is gone or no longer loads: see Plugins. This copy plays on."});
  }
  if (entry == nullptr || entry->revision == revision_) return;
  reload();
  if (match_) say({Tone::good, fmt::format("{} has been reloaded.", info_.name)});
}

void Session::fail(const std::string& failure) {
  stop_thinking();
  match_.reset();
  trouble_ = fmt::format("{} stopped working: {}. {}", info_.name, failure,
                         is_trial() ? "Nothing is lost." : "Your game is saved.");
}

void Session::resume() {
  const auto kept = app_.profile().saved_game(id(), choices_.mode);
  if (!kept) return start("");
  saved_ = *kept;
  if (saved_.mode == Mode::computer) saved_.level = rated_level(info_, choices_.level);
  replay();
}

void Session::start(const std::string& position) {
  if (!game_) return reload();
  const auto opening = game_->status({choices_.options, position});
  if (!opening) return say({Tone::warning, opening.reason()});
  saved_ = fresh_game(info_, choices_, app_.profile().name(), position, opening->turn);
  if (later_seeds_) saved_.seed = later_seeds_->next();
  if (saved_.mode == Mode::computer) choices_.last_seat = saved_.seat;
  app_.profile().set_choices(id(), choices_);
  replay();
  if (match_) store();
}

void Session::replay() {
  stop_thinking();
  match_.reset();
  auto opened =
      saved_.rules_version == info_.rules_version
          ? match::Match::open(*game_, line_of(saved_), saved_.redo, computer_seat(saved_))
          : Refusal{"It was played under another version of the rules."};
  if (!opened) {
    trouble_ = fmt::format("The saved game no longer replays in {}, and has been kept as it is. {}",
                           info_.name, opened.reason());
    return;
  }
  trouble_.clear();
  match_ = std::move(*opened);
  after_change();
  board_->show(match_->line());
  if (match_->status().over()) result_shown_at_ = app_.clock().now - result_entrance;
}

void Session::store() {
  const plugin::Status& status = match_->status();
  saved_.moves = match_->line().moves;
  saved_.redo = match_->undone();
  saved_.verdict = saved_.moves.empty() ? Verdict::ongoing : status.verdict;
  saved_.reason = status.reason;
  if (is_trial()) {
    launch_.trial = saved_;
    return;
  }
  profiles::Profile& profile = app_.profile();
  const bool first_result = status.over() && !profile.history().contains(saved_.id);
  profile.save(saved_);
  if (!first_result || saved_.moves.empty()) return;
  for (const Prize& prize : info_.prizes) {
    if (std::ranges::count(status.prizes[index(saved_.seat)], prize.id) == 0) continue;
    profile.award({id(), prize.id, prize.name, prize.description});
  }
}

bool Session::untouched() const { return match_ && !match_->begun() && !match_->status().over(); }

bool Session::under_way() const {
  if (is_trial()) return false;
  return match_ ? match_->begun() && !match_->status().over() : !saved_.moves.empty();
}

void Session::new_game() { start(""); }

Result<std::string> Session::position_in(std::string_view pasted) {
  // Any one game fits, and reading so much does not hold up a frame for long.
  constexpr std::size_t longest = 16 << 10;
  const Refusal several{"That is more than one game. Paste it in History to keep them all."};
  if (pasted.size() > longest) return several;
  const auto games = play::import_records(*game_, pasted);
  if (!games) return Refusal{"The clipboard cannot be played. " + games.reason()};
  if (games->size() > 1) return several;
  const Record& record = games->front();
  if (!record.error.empty()) return Refusal{"In the pasted " + play::describe_error(0, record)};
  return plugin::known_status(*game_, {record.options, record.position, record.moves}).position;
}

void Session::choose(const profiles::Choices& choices) {
  if (!game_) return;
  const profiles::Choices before = std::exchange(choices_, choices);
  if (choices_ == before) return;
  if (!is_trial()) app_.profile().set_choices(id(), choices_);
  if (choices_.mode != before.mode) return resume();
  if (!match_) return;
  if (choices_.level != before.level) {
    stop_thinking();
    saved_.level = rated_level(info_, choices_.level);
    // The computer opens before anyone can pick a level, so that move does not set the credit.
    if (!match_->begun() && saved_.start.empty()) saved_.lowest_level = {};
    return store();
  }
  if (!untouched()) return say({Tone::plain, "That applies from the next game."});
  if (choices_.first == profiles::FirstMove::alternate) choices_.last_seat = other(saved_.seat);
  start(saved_.start);
}

}  // namespace parlor::screens
