#include "match/match.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

Refusal already_over() { return {tr("The game is over.")}; }

}  // namespace

plugin::Line shortened(plugin::Line line, std::size_t count) {
  line.moves.resize(std::min(count, line.moves.size()));
  return line;
}

bool joins_previous(std::span<const Ply> plies, std::size_t at) {
  const auto pairs = [&](std::size_t ply) {
    return ply > 0 && plies[ply].seat == plies[ply - 1].seat &&
           plies[ply].rolled != plies[ply - 1].rolled;
  };
  const auto uses_opening_roll = [&](std::size_t ply) {
    return pairs(ply) && !plies[ply].rolled && (ply == 1 || plies[ply - 2].seat != plies[ply].seat);
  };
  return plies[at].rolled ? pairs(at) && !uses_opening_roll(at - 1) : uses_opening_roll(at);
}

bool takes_turns(std::span<const Ply> plies) {
  return std::ranges::adjacent_find(plies, {}, &Ply::seat) == plies.end();
}

bool begins_move(std::span<const Ply> plies, std::size_t at) {
  if (joins_previous(plies, at)) return false;
  return at == 0 || plies[at].seat == Seat::first || plies[at - 1].seat == Seat::second;
}

int move_number(std::span<const Ply> plies, std::size_t at) {
  int number = 0;
  for (std::size_t ply = 0; ply <= at; ++ply) number += begins_move(plies, ply) ? 1 : 0;
  return number;
}

Result<Match> Match::open(plugin::Game& game, const plugin::Line& line,
                          const std::vector<std::string>& ahead, Passes passes) {
  auto replay = game.replay(line, ahead);
  if (!replay) return replay.refusal();
  Match match(game, passes);
  match.line_ = {line.options, line.position};
  match.status_ = std::move(replay->status);
  for (const Ply& ply : replay->plies) {
    match.extend(ply);
    if (match.played() < line.moves.size()) match.line_.moves.push_back(ply.move);
  }
  // A set position, or a record that breaks off, can leave a pass due.
  if (match.status_.must_pass && passes == Passes::automatic)
    match.carry_out(match.playing_all({}));
  return match;
}

std::vector<std::string> Match::ahead() const {
  std::vector<std::string> moves;
  for (const Ply& ply : std::span(plies_).subspan(played())) moves.push_back(ply.move);
  return moves;
}

std::size_t Match::passes_before(std::size_t count) const {
  std::size_t passes = 0;
  while (passes < count && plies_[count - 1 - passes].pass) ++passes;
  return passes;
}

std::optional<Ending> Match::ending() const {
  if (called_ && called_->node == node()) return called_->ending;
  return Ending::by_rules(status_);
}

Verdict Match::verdict() const {
  const auto ended = ending();
  return ended ? ended->verdict : Verdict::ongoing;
}

std::optional<Refusal> Match::play(const std::string& move) { return carry_out(playing(move)); }

std::optional<Refusal> Match::play_written(std::string_view move) {
  if (over()) return already_over();
  plugin::Line longer = line_;
  if (const auto status = plugin::play_move(*game_, longer, move); !status) return status.refusal();
  const auto added = std::span(longer.moves).subspan(played());
  return carry_out(playing_all({added.begin(), added.end()}));
}

std::optional<Refusal> Match::end(Ending ending) { return carry_out(ending_by(std::move(ending))); }

void Match::go_to(std::size_t played) { carry_out(going_to(played)); }

Result<Proposal> Match::playing(const std::string& move) const {
  if (over()) return already_over();
  return playing_all({move});
}

Proposal Match::playing_all(std::vector<std::string> moves) const {
  return {line_, status_, std::move(moves), passes_};
}

Result<Proposal> Match::ending_by(Ending ending) const {
  if (over()) return already_over();
  return Proposal{.line = line_, .status = status_, .called = std::move(ending)};
}

Proposal Match::going_to(std::size_t played) const {
  plugin::Line line = shortened(line_, played);
  while (line.moves.size() < played) line.moves.push_back(plies_.at(line.moves.size()).move);
  return {std::move(line)};
}

void Match::adopt(Ruling ruling) {
  if (!ruling.plies.empty() || ruling.called) {
    plies_.resize(played());
    nodes_.resize(played() + 1);
    called_.reset();
  }
  for (const Ply& ply : ruling.plies) extend(ply);
  line_ = std::move(ruling.line);
  status_ = std::move(ruling.status);
  if (ruling.called) called_ = {node(), std::move(*ruling.called)};
}

std::optional<Refusal> Match::carry_out(const Result<Proposal>& proposal) {
  if (!proposal) return proposal.refusal();
  auto ruling = proposal->put_to(*game_);
  if (!ruling) return ruling.refusal();
  adopt(std::move(*ruling));
  return std::nullopt;
}

void Match::extend(const Ply& ply) {
  nodes_.push_back(tree_.grow(nodes_.back(), ply));
  plies_.push_back(ply);
}

}  // namespace parlor::match
