#include "play/session.hpp"

#include <utility>

#include "play/replay.hpp"

namespace parlor::play {

Session::Session(const Room& room, Launch launch)
    : room_(room),
      launch_(std::move(launch)),
      info_{.id = launch_.game, .name = launch_.game},
      ledger_(launch_.trial ? Ledger(*launch_.trial) : Ledger(room.profile)) {}

bool Session::under_way() const {
  if (is_trial()) return false;
  if (sitting() == nullptr) return !saved().moves.empty();
  return sitting()->referee().begun() && !sitting()->match().over();
}

void Session::update(Motion motion) {
  if (std::holds_alternative<Unloaded>(state_)) reload();
  follow_file();
  if (sitting() != nullptr) sitting()->update(motion);
}

void Session::fail(const std::string& failure) { state_ = Trouble{Trouble::Kind::failed, failure}; }

void Session::reload() {
  state_ = Unloaded{};
  if (const plugin::Entry* entry = room_.games.find(id())) revision_ = entry->revision;
  const auto shown = room_.games.open(id());
  const auto thinking = shown ? room_.games.open(id()) : shown;
  if (!thinking) {
    state_ = Trouble{Trouble::Kind::unavailable, thinking.reason()};
    return;
  }
  copies_.emplace(*shown, *thinking, room_.mailbox);
  news_.emplace_back(Loaded{});
  info_ = game()->info();
  choices_ = choices_for(room_.profile, info_, launch_);
  if (is_trial()) {
    choices_.mode = saved().mode;
    return sit_down();
  }
  // What was asked for applies once: a reload must not start the game again.
  take_up(std::exchange(launch_, {.game = id()}));
}

void Session::follow_file() {
  const plugin::Entry* entry = room_.games.find(id());
  if (entry == nullptr) {
    if (std::exchange(revision_, 0) != 0) news_.emplace_back(Remark::file_gone);
  } else if (entry->revision != revision_) {
    reload();
    if (sitting() != nullptr) news_.emplace_back(Remark::reloaded);
  }
}

void Session::take_up(const Launch& asked) {
  ledger_.remember(choices_, info_);
  if (asked.position) {
    start(*asked.position);
  } else {
    resume();
    const bool other_rules = !asked.options.empty() && saved().options != choices_.options;
    const bool set_up_anew = other_rules || asked.first || asked.seed;
    if (set_up_anew && sitting() != nullptr && sitting()->untouched()) start(saved().start);
  }
  if (asked.seed && sitting() != nullptr) {
    later_seeds_.emplace(*asked.seed);
    sitting()->set_seed(*asked.seed);
  }
}

void Session::resume() {
  auto kept = room_.profile.saved_game(id(), choices_.mode);
  if (!kept) return start();
  ledger_.game() = std::move(*kept);
  sit_down();
}

void Session::start(const std::string& position) {
  if (!copies_) return reload();
  const auto opening = game()->status({choices_.options, position});
  if (!opening) {
    news_.emplace_back(NotStarted{opening.reason()});
    if (std::holds_alternative<Unloaded>(state_)) {
      state_ = Trouble{Trouble::Kind::unavailable, opening.reason()};
    }
    return;
  }
  profiles::SavedGame& fresh = ledger_.game();
  fresh = fresh_game(info_, choices_, room_.profile.name(), position, opening->turn);
  if (later_seeds_) fresh.seed = later_seeds_->next();
  if (fresh.mode == Mode::computer) choices_.last_seat = fresh.seat;
  ledger_.remember(choices_, info_);
  sit_down();
  if (sitting() != nullptr) ledger_.record(sitting()->match(), info_);
}

/// At the ledger's game, with the level that is chosen now.
void Session::sit_down() {
  if (saved().rules_version != info_.rules_version) {
    state_ = Trouble{Trouble::Kind::other_rules};
    return;
  }
  if (saved().mode == Mode::computer) ledger_.game().level = rated_level(info_, choices_.level);
  auto match = open_match(*game(), saved());
  if (!match) {
    state_ = Trouble{Trouble::Kind::stale, match.reason()};
    return;
  }
  state_.emplace<Sitting>(Sitting::Means{info_, copies_->thinker, ledger_, news_},
                          std::move(*match));
  news_.emplace_back(SetOut{});
}

void Session::undo() {
  // A game that fails at drawing this position may well draw the one before.
  if (sitting() == nullptr) reload();
  if (sitting() != nullptr) sitting()->undo();
}

void Session::choose(const profiles::Choices& choices) {
  if (!copies_) return;
  const Change change = change_between(std::exchange(choices_, choices), choices);
  ledger_.remember(choices_, info_);
  if (change == Change::mode) return resume();
  if (sitting() == nullptr) return;
  if (change == Change::level) sitting()->set_level(rated_level(info_, choices_.level));
  if (change == Change::start) restart_under_choices();
}

void Session::restart_under_choices() {
  if (!sitting()->untouched()) {
    news_.emplace_back(Remark::applies_from_next_game);
    return;
  }
  // The game that is replaced was never played, so it does not take a turn at going first.
  if (choices_.first == profiles::FirstMove::alternate) choices_.last_seat = other(saved().seat);
  start(saved().start);
}

}  // namespace parlor::play
