#include "play/session.hpp"

#include <utility>

#include <parlor/abi.h>

#include "play/ladder.hpp"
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
  if (sitting() == nullptr) return !saved().moves.empty() && !saved().concluded();
  return sitting()->referee().begun() && !sitting()->match().over();
}

bool Session::may_study() const {
  if (sitting() == nullptr || is_trial()) return false;
  return !under_way() || (ledger_.unrated() && !sitting()->timing());
}

void Session::update(Motion motion) {
  if (std::holds_alternative<Unloaded>(state_)) reload();
  follow_file();
  if (sitting() != nullptr) sitting()->update(motion);
}

void Session::fail(const std::string& failure) {
  if (sitting() != nullptr) sitting()->rest();
  desk_.clear();
  state_ = Trouble{Trouble::Kind::failed, failure};
  if (thinker_) news_.emplace_back(Loaded{});
}

void Session::reload() {
  if (sitting() != nullptr) sitting()->rest();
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
  thinker_.emplace(desk_.edition()->open(), room_.mailbox, room_.games.notebook(id()));
  news_.emplace_back(Loaded{});
  info_ = desk_.edition()->info;
  choices_ = choices_for(room_.profile, info_, launch_);
  if (is_trial()) {
    profiles::SavedGame trial = saved();
    if (info_.traits.one_player) {
      trial.mode = choices_.mode;
      trial.seat = Seat::first;
      trial.particulars.occupants[index(Seat::second)] = choices_.partner.who;
    }
    choices_.mode = trial.mode;
    return sit_down({std::move(trial)});
  }
  // What was asked for applies once: a reload must not start the game again.
  take_up(std::exchange(launch_, {.game = id()}));
}

void Session::follow_file() {
  // A reload would forget what is waiting for its turn, such as the position that was asked for.
  if (desk_.stepping()) return;
  const plugin::Entry* entry = room_.games.find(id());
  if (entry == nullptr) {
    if (revision_ && std::exchange(*revision_, 0) != 0) news_.emplace_back(Remark::file_gone);
  } else if (!revision_ && thinker_) {
    revision_ = entry->revision;  // It was loaded before it was listed.
  } else if (entry->revision != revision_) {
    reload();
    with_sitting([this](Sitting& /*sitting*/) { news_.emplace_back(Remark::reloaded); });
  }
}

void Session::take_up(const Launch& asked) {
  ledger_.remember(choices_, info_);
  given_seed_ = asked.seed;
  Options options = choices_.options;
  const auto deal = asked.options.find(PARLOR_SEED_OPTION);
  if (deal != asked.options.end()) options.insert(*deal);
  if (asked.position) {
    start({*asked.position, options});
  } else {
    resume();
    with_sitting([this, asked, options](const Sitting& sitting) {
      const Options in_play = options.contains(PARLOR_SEED_OPTION)
                                  ? saved().options
                                  : match::without_deal(saved().options);
      const bool other_rules = !asked.options.empty() && in_play != options;
      const bool set_up_anew = other_rules || asked.first || asked.first_of_two || asked.seed;
      const bool other_clocks = asked.clocks && time_controls_of(saved()) != asked.clocks;
      if (sitting.untouched()) {
        if (set_up_anew || other_clocks) start({saved().start, options});
      } else if (other_clocks || (asked.clocks && sitting.match().over())) {
        start();
      }
    });
  }
  if (!asked.seed) return;
  desk_.in_turn([this, seed = *asked.seed] {
    given_seed_.reset();
    later_seeds_.emplace(seed);
    if (sitting() != nullptr) sitting()->set_seed(seed);
  });
}

std::uint64_t Session::next_seed() const {
  if (given_seed_) return *given_seed_;
  return later_seeds_ ? Random(*later_seeds_).next() : profiles::new_game_id();
}

/// With the partner seated and the game that is kept for them, which has no name if there is none.
/// Nothing if they cannot sit down, and then there is trouble.
std::optional<Ledger::Page> Session::page_for_opponent() {
  Ledger::Page page;
  if (choices_.mode == Mode::two_players && choices_.partner.is_profile()) {
    const auto who =
        room_.company != nullptr ? room_.company->find(choices_.partner.who.id) : std::nullopt;
    // A profile may have been renamed since it was chosen, or deleted, leaving a game to finish.
    const auto left = who ? std::nullopt : ledger_.kept(id(), choices_, nullptr);
    if (!left || !is_under_way(*left)) choices_.partner = who ? Partner::of(*who) : Partner{};
    std::optional<Trouble> trouble;
    if (who && room_.company->needs_password(*who)) {
      trouble = Trouble{Trouble::Kind::password};
    } else if (who) {
      auto seated = room_.company->seat(*who, id());
      if (seated) page.partner = std::move(*seated);
      if (!seated) trouble = Trouble{Trouble::Kind::no_partner, seated.reason()};
    }
    if (trouble) {
      leave_table(*trouble, {});
      return std::nullopt;
    }
  }
  if (auto kept = ledger_.kept(id(), choices_, page.partner.get())) page.game = std::move(*kept);
  return page;
}

void Session::resume() {
  auto page = page_for_opponent();
  if (!page) return;
  if (page->game.game.empty()) return start();
  sit_down(std::move(*page));
}

void Session::start(const Opening& opening) {
  if (!thinker_ && !desk_.stepping()) return reload();
  desk_.in_turn([this, dealt = opening]() mutable {
    if (!thinker_ || is_trial()) return;
    dealt.seed = next_seed();
    dealt.options = match::with_deal(info_, dealt.options.value_or(choices_.options), *dealt.seed);
    const plugin::Line line{*dealt.options, dealt.position};
    const auto opened = [this, dealt](const Result<plugin::Status>& status) {
      if (status) return begin_from(dealt, status->turn);
      news_.emplace_back(NotStarted{status.reason()});
      if (std::holds_alternative<Loading>(state_)) {
        state_ = Trouble{Trouble::Kind::unavailable, status.reason()};
      }
    };
    desk_.ask([line](plugin::Game& game) { return game.status(line); }, opened);
  });
}

void Session::rematch() {
  with_sitting([this](const Sitting& /*finished*/) {
    start({saved().start, saved().options, other(saved().seat)});
  });
}

void Session::begin_from(const Opening& opening, Seat opener) {
  if (sitting() != nullptr) sitting()->rest();
  auto page = page_for_opponent();
  if (!page) return;
  const bool at_table = sitting() != nullptr && page->game.id == saved().id;
  if (at_table ? under_way() : is_under_way(page->game)) ledger_.give_up(*page);
  page->game = fresh_game(info_, choices_, room_.profile.info(), opening, opener);
  if (later_seeds_) later_seeds_->next();
  if (choices_.mode == Mode::computer || choices_.starter() == profiles::FirstMove::alternate) {
    choices_.last_seat = page->game.seat;
  }
  ledger_.remember(choices_, info_);
  sit_down(std::move(*page), [this] { ledger_.record(sitting()->match(), info_); });
}

/// With the level that is chosen by then. The game before stays at the table until this one is
/// open, so that the ledger and the sitting are never of two games.
void Session::sit_down(Ledger::Page page, base::Action seated) {
  if (sitting() != nullptr) sitting()->rest();
  if (page.game.rules_version != info_.rules_version) {
    return leave_table(Trouble{Trouble::Kind::other_rules}, std::move(page));
  }
  // The question goes to another thread, where the partner's profile must not be let go of.
  const auto kept = std::make_shared<const profiles::SavedGame>(std::move(page.game));
  arriving_ = std::move(page.partner);
  const auto take_seats = [this, kept, seated = std::move(seated)](Result<match::Match> match) {
    Ledger::Page opened{*kept, std::move(arriving_)};
    if (!match) return leave_table({Trouble::Kind::stale, match.reason()}, std::move(opened));
    state_ = Loading{};
    ledger_.turn_to(std::move(opened));
    if (saved().mode == Mode::computer)
      seat_level(ledger_.game(), rated_level(info_, choices_.level));
    state_.emplace<Sitting>(
        Sitting::Means{info_, desk_, *thinker_, ledger_, news_, room_.clock, room_.store},
        std::move(*match));
    news_.emplace_back(SetOut{});
    if (seated) seated();
  };
  desk_.ask([kept](plugin::Game& rules) { return open_match(rules, *kept); }, take_seats);
}

void Session::leave_table(Trouble trouble, Ledger::Page page) {
  if (sitting() != nullptr) sitting()->rest();
  state_ = std::move(trouble);
  ledger_.turn_to(std::move(page));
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

void Session::choose(const Setup& choices) {
  if (!thinker_) return;
  // What is not being chosen anew stays as the game at the table has it.
  const bool same_seats = choices.starter() == choices_.starter();
  const bool same_rules = choices.options == choices_.options;
  const Change change = change_between(std::exchange(choices_, choices), choices);
  ledger_.remember(choices_, info_);
  if (change == Change::opponent) desk_.in_turn([this] { resume(); });
  if (change == Change::level) {
    with_sitting([this](Sitting& now) { now.set_level(rated_level(info_, choices_.level)); });
  }
  if (change == Change::start) {
    with_sitting([this, same_seats, same_rules](Sitting& /*now*/) {
      Opening opening{saved().start};
      if (same_seats) opening.seat = saved().seat;
      if (same_rules && !saved().start.empty()) opening.options = saved().options;
      restart_from(opening);
    });
  }
}

void Session::choose_level(const std::string& level) {
  Setup choices = choices_;
  choices.level = level;
  choose(choices);
  // An engine that is chosen again may have another command, or may not have had one.
  if (level == saved().level.id) with_sitting(&Sitting::reseat_computer);
}

void Session::restart_from(const Opening& opening) {
  if (!sitting()->untouched()) {
    news_.emplace_back(Remark::applies_from_next_game);
    return;
  }
  // The game that is replaced was never played, so it does not take a turn at going first.
  if (choices_.starter() == profiles::FirstMove::alternate)
    choices_.last_seat = other(saved().seat);
  start(opening);
}

}  // namespace parlor::play
