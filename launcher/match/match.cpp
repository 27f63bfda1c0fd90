#include "match/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "plugin/moves.hpp"

namespace parlor::match {

plugin::Line shortened(plugin::Line line, std::size_t count) {
  line.moves.resize(std::min(count, line.moves.size()));
  return line;
}

Result<Match> Match::open(plugin::Game& game, const plugin::Line& line,
                          const std::vector<std::string>& undone, std::optional<Seat> computer) {
  Match match(game, computer);
  match.line_ = shortened(line, 0);
  const auto start = game.status(match.line_);
  if (!start) return start.refusal();
  match.status_ = *start;
  for (const std::string& move : line.moves) {
    if (const auto refusal = match.append(move)) {
      return Refusal{fmt::format("Move {}: {}", match.plies_.size() + 1, refusal->reason)};
    }
  }
  match.pass_while_forced();
  const std::size_t played = match.plies_.size();
  for (const std::string& move : undone) {
    if (match.append(move)) break;
  }
  if (match.plies_.size() > played) match.go_to(played);
  return match;
}

std::vector<std::string> Match::undone() const {
  std::vector<std::string> moves;
  for (std::size_t at = line_.moves.size(); at < plies_.size(); ++at) {
    moves.push_back(plies_[at].move);
  }
  return moves;
}

std::optional<Refusal> Match::play(const std::string& move) {
  if (status_.over()) return Refusal{"The game is over."};
  Match next = *this;
  if (auto refusal = next.append(move)) return refusal;
  next.pass_while_forced();
  *this = std::move(next);
  return std::nullopt;
}

std::optional<Refusal> Match::append(const std::string& move) {
  plugin::Line longer = line_;
  longer.moves.push_back(move);
  auto status = game_->status(longer);
  if (!status) return status.refusal();
  plies_.resize(line_.moves.size());
  plies_.push_back({status->move, status_.turn, status_.must_pass});
  line_.moves.push_back(status->move);
  status_ = std::move(*status);
  return std::nullopt;
}

void Match::pass_while_forced() {
  constexpr int most_in_a_row = 16;
  for (int passes = 0; status_.must_pass && !status_.over(); ++passes) {
    if (passes == most_in_a_row) throw plugin::Failure("it passes for ever");
    if (status_.legal.empty() || append(std::string(status_.legal.front()))) {
      throw plugin::Failure("it refused its own pass");
    }
  }
}

bool Match::can_undo() const {
  const auto played = std::span(plies_).first(line_.moves.size());
  return std::ranges::any_of(played, [&](const Ply& ply) { return by_person(ply); });
}

void Match::undo() {
  if (!can_undo()) return;
  std::size_t played = line_.moves.size() - 1;
  while (!by_person(plies_[played])) --played;
  go_to(played);
}

void Match::redo() {
  if (!can_redo()) return;
  std::size_t played = line_.moves.size() + 1;
  while (played < plies_.size() && !by_person(plies_[played])) ++played;
  go_to(played);
}

void Match::go_to(std::size_t played) {
  plugin::Line line = shortened(line_, played);
  while (line.moves.size() < played) line.moves.push_back(plies_[line.moves.size()].move);
  status_ = plugin::known_status(*game_, line);
  line_ = std::move(line);
}

}  // namespace parlor::match
