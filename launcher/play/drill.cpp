#include "play/drill.hpp"

#include <algorithm>

#include "match/coach.hpp"
#include "play/replay.hpp"
#include "play/rules_version.hpp"

namespace parlor::play {

using profiles::PracticePosition;

namespace {

using Candidates = std::shared_ptr<const std::vector<PracticePosition>>;

void open_first_of(const Room& room, Desk& desk, const Candidates& all, std::size_t from,
                   const Drill::Found& found) {
  if (from == all->size()) return found(nullptr);
  const auto pass_over = [=, &desk] { open_first_of(room, desk, all, from + 1, found); };
  const auto take = [=, &desk](Result<match::Match> match) {
    if (!match || match->over()) return pass_over();
    found(std::make_unique<Drill>(room, desk, (*all)[from], std::move(*match)));
  };
  desk.load((*all)[from].game, [=, &desk](const std::optional<Refusal>& refusal) {
    if (refusal) return pass_over();
    desk.ask([=](plugin::Game& game) { return open_match(game, game_behind((*all)[from])); }, take);
  });
}

}  // namespace

void Drill::next(const Room& room, Desk& desk, std::uint64_t last, const Found& found) {
  const auto& kept = room.profile.practice();
  std::vector<PracticePosition> order(kept.rbegin(), kept.rend());
  const auto present = std::ranges::find(order, last, &PracticePosition::id);
  if (present != order.end()) std::ranges::rotate(order, present + 1);
  std::ranges::stable_sort(order, {}, &PracticePosition::solved);
  std::erase_if(order, [&](const PracticePosition& puzzle) {
    const plugin::Entry* game = room.games.find(puzzle.game);
    return game == nullptr || has_other_rules(puzzle, game->info) ||
           !room.profile.may_play(puzzle.game);
  });
  open_first_of(room, desk, std::make_shared<const decltype(order)>(std::move(order)), 0, found);
}

Drill::Drill(const Room& room, Desk& desk, PracticePosition puzzle, match::Match match)
    : room_(room),
      desk_(desk),
      puzzle_(std::move(puzzle)),
      match_(std::move(match)),
      worker_(room.mailbox) {}

void Drill::answer(const std::string& move) {
  if (phase_ != Phase::asking) return;
  desk_.ask([proposal = *match_.playing(move)](auto& game) { return proposal.put_to(game); },
            [this](const Result<match::Ruling>& tried) {
              if (tried) return weigh(match::shortened(tried->line, match_.played() + 1));
              news_.emplace_back(Refused{tried.reason()});
            });
}

void Drill::weigh(const plugin::Line& answered) {
  const std::string& name = answered.moves.back();
  if (name == puzzle_.played_move) return conclude(name, false);
  news_.emplace_back(Tried{answered});
  if (name == puzzle_.better_move) return conclude(name, true);
  check(answered);
}

/// There may be several good moves, so the engine compares this one with its own.
void Drill::check(const plugin::Line& answered) {
  phase_ = Phase::checking;
  news_.emplace_back(Checking{});
  worker_.run([this, edition = *desk_.edition(), line = match_.line(), move = answered.moves.back(),
               notebook = room_.games.notebook(puzzle_.game)](const base::Job& job) {
    const auto game = edition.open(job.stop());
    match::Assessor assessor(*game, *notebook, job.stop());
    const bool right = match::criticise(assessor, line, move).grade == match::Grade::sound;
    job.post([this, move, right] { conclude(move, right); });
  });
}

void Drill::conclude(const std::string& move, bool right) {
  phase_ = right ? Phase::solved : Phase::asking;
  news_.emplace_back(Judged{move, right});
  if (right && !revealed_) room_.profile.solve_practice(puzzle_.id);
}

}  // namespace parlor::play
