#include "match/match.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

Refusal already_over() { return {tr("The game is over.")}; }

/// Moves that are tried on a copy of a line, so that a refusal or a failure leaves no trace.
struct Continuation {
  plugin::Game& game;
  plugin::Line line;
  plugin::Status status;
  std::vector<Ply> plies;

  std::optional<Refusal> play(const std::string& move) {
    line.moves.push_back(move);
    auto next = game.status(line);
    if (!next) return next.refusal();
    line.moves.back() = next->move;
    plies.push_back({next->move, status.turn, status.must_pass});
    status = std::move(*next);
    return std::nullopt;
  }

  void pass_while_forced() {
    constexpr int most_in_a_row = 16;
    for (int passes = 0; status.must_pass && !status.over(); ++passes) {
      if (passes == most_in_a_row) throw plugin::Failure(tr("it passes for ever"));
      if (play(status.legal.front())) throw plugin::Failure(tr("it refused its own pass"));
    }
  }
};

}  // namespace

plugin::Line shortened(plugin::Line line, std::size_t count) {
  line.moves.resize(std::min(count, line.moves.size()));
  return line;
}

bool begins_move(std::span<const Ply> plies, std::size_t at) {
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
  if (match.status_.must_pass && passes == Passes::automatic) match.play_all({});
  return match;
}

std::vector<std::string> Match::ahead() const {
  std::vector<std::string> moves;
  for (const Ply& ply : std::span(plies_).subspan(played())) moves.push_back(ply.move);
  return moves;
}

std::size_t Match::last_passes() const {
  std::size_t count = 0;
  while (count < played() && plies_[played() - 1 - count].pass) ++count;
  return count;
}

std::optional<Ending> Match::ending() const {
  if (called_ && called_->node == node()) return called_->ending;
  return Ending::by_rules(status_);
}

Verdict Match::verdict() const {
  const auto ended = ending();
  return ended ? ended->verdict : Verdict::ongoing;
}

std::optional<Refusal> Match::play(const std::string& move) {
  if (over()) return already_over();
  return play_all({&move, 1});
}

std::optional<Refusal> Match::play_written(std::string_view move) {
  if (over()) return already_over();
  plugin::Line longer = line_;
  if (const auto status = plugin::play_move(*game_, longer, move); !status) return status.refusal();
  return play_all(std::span(longer.moves).subspan(played()));
}

std::optional<Refusal> Match::end(Ending ending) {
  if (over()) return already_over();
  called_ = {node(), std::move(ending)};
  plies_.resize(played());
  nodes_.resize(played() + 1);
  return std::nullopt;
}

void Match::go_to(std::size_t played) {
  plugin::Line line = shortened(line_, played);
  while (line.moves.size() < played) line.moves.push_back(plies_.at(line.moves.size()).move);
  status_ = plugin::known_status(*game_, line);
  line_ = std::move(line);
}

std::optional<Refusal> Match::play_all(std::span<const std::string> moves) {
  Continuation next{*game_, line_, status_};
  for (const std::string& move : moves) {
    if (auto refusal = next.play(move)) return refusal;
  }
  if (passes_ == Passes::automatic) next.pass_while_forced();

  plies_.resize(played());
  nodes_.resize(played() + 1);
  for (const Ply& ply : next.plies) extend(ply);
  line_ = std::move(next.line);
  status_ = std::move(next.status);
  called_.reset();
  return std::nullopt;
}

void Match::extend(const Ply& ply) {
  nodes_.push_back(tree_.grow(nodes_.back(), ply));
  plies_.push_back(ply);
}

}  // namespace parlor::match
