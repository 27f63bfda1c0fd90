#include "play/session.hpp"

#include <utility>

#include "play/replay.hpp"

namespace parlor::play {

Session::Session(const Room& room, Launch launch)
    : room_(room),
      launch_(std::move(launch)),
      info_{.id = launch_.game, .name = launch_.game},
      ledger_(launch_.trial ? Ledger(*launch_.trial) : Ledger(room.profile)) {
  // What the catalog knows serves while the game loads.
  if (const plugin::Entry* entry = room_.games.find(id())) {
    info_ = entry->info;
    choices_ = choices_for(room_.profile, info_, launch_);
  }
}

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

void Session::fail(const std::string& failure) {
  desk_.clear();
  state_ = Trouble{Trouble::Kind::failed, failure};
  if (thinker_) news_.emplace_back(Loaded{});
}

void Session::reload() {
  desk_.clear();
  state_ = Loading{};
  thinker_.reset();
  if (const plugin::Entry* entry = room_.games.find(id())) revision_ = entry->revision;
  desk_.load(id(), [this](const std::optional<Refusal>& refusal) {
    if (!refusal) return loaded();
    state_ = Trouble{Trouble::Kind::unavailable, refusal->reason};
  });
}

void Session::loaded() {
  thinker_.emplace(desk_.edition()->open(), room_.mailbox);
  news_.emplace_back(Loaded{});
  info_ = desk_.edition()->info;
  choices_ = choices_for(room_.profile, info_, launch_);
  if (is_trial()) {
    choices_.mode = saved().mode;
    return sit_down(saved());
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
    with_sitting([this](Sitting& /*sitting*/) { news_.emplace_back(Remark::reloaded); });
  }
}

void Session::take_up(const Launch& asked) {
  ledger_.remember(choices_, info_);
  if (asked.position) {
    start(*asked.position);
  } else {
    resume();
    with_sitting([this, asked](const Sitting& sitting) {
      const bool other_rules = !asked.options.empty() && saved().options != choices_.options;
      const bool set_up_anew = other_rules || asked.first || asked.seed;
      if (set_up_anew && sitting.untouched()) start(saved().start);
    });
  }
  if (!asked.seed) return;
  with_sitting([this, seed = *asked.seed](Sitting& sitting) {
    later_seeds_.emplace(seed);
    sitting.set_seed(seed);
  });
}

void Session::resume() {
  auto kept = room_.profile.saved_game(id(), choices_.mode);
  if (!kept) return start();
  sit_down(std::move(*kept));
}

void Session::start(const std::string& position) {
  if (!thinker_ && !desk_.stepping()) return reload();
  const auto opened = [this, position](const Result<plugin::Status>& opening) {
    if (opening) return begin_from(position, opening->turn);
    news_.emplace_back(NotStarted{opening.reason()});
    if (std::holds_alternative<Loading>(state_)) {
      state_ = Trouble{Trouble::Kind::unavailable, opening.reason()};
    }
  };
  desk_.in_turn([this, position, opened] {
    if (!thinker_) return;
    const plugin::Line line{choices_.options, position};
    desk_.ask([line](plugin::Game& game) { return game.status(line); }, opened);
  });
}

void Session::begin_from(const std::string& position, Seat opener) {
  profiles::SavedGame fresh = fresh_game(info_, choices_, room_.profile.name(), position, opener);
  if (later_seeds_) fresh.seed = later_seeds_->next();
  if (fresh.mode == Mode::computer) choices_.last_seat = fresh.seat;
  ledger_.remember(choices_, info_);
  sit_down(std::move(fresh), [this] { ledger_.record(sitting()->match(), info_); });
}

/// With the level that is chosen by then. The game before stays at the table until this one is
/// open, so that the ledger and the sitting are never of two games.
void Session::sit_down(profiles::SavedGame game, base::Action seated) {
  if (game.rules_version != info_.rules_version) {
    state_ = Trouble{Trouble::Kind::other_rules};
    ledger_.game() = std::move(game);
    return;
  }
  const auto kept = std::make_shared<const profiles::SavedGame>(std::move(game));
  const auto take_seats = [this, kept, seated = std::move(seated)](Result<match::Match> match) {
    state_ = Loading{};
    ledger_.game() = *kept;
    if (!match) {
      state_ = Trouble{Trouble::Kind::stale, match.reason()};
      return;
    }
    if (saved().mode == Mode::computer) ledger_.game().level = rated_level(info_, choices_.level);
    state_.emplace<Sitting>(Sitting::Means{info_, desk_, *thinker_, ledger_, news_},
                            std::move(*match));
    news_.emplace_back(SetOut{});
    if (seated) seated();
  };
  desk_.ask([kept](plugin::Game& rules) { return open_match(rules, *kept); }, take_seats);
}

void Session::with_sitting(std::function<void(Sitting&)> act) {
  desk_.in_turn([this, act = std::move(act)] {
    if (sitting() != nullptr) act(*sitting());
  });
}

void Session::undo() {
  // A game that fails at drawing this position may well draw the one before.
  if (trouble() != nullptr && !desk_.stepping()) reload();
  with_sitting(&Sitting::undo);
}

void Session::choose(const profiles::Choices& choices) {
  if (!thinker_) return;
  const Change change = change_between(std::exchange(choices_, choices), choices);
  ledger_.remember(choices_, info_);
  if (change == Change::mode) desk_.in_turn([this] { resume(); });
  if (change == Change::level) {
    with_sitting([this](Sitting& now) { now.set_level(rated_level(info_, choices_.level)); });
  }
  if (change == Change::start) with_sitting([this](Sitting& /*now*/) { restart_under_choices(); });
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
