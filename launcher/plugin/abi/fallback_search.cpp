// An opponent for a game that brings no search.
#include "plugin/abi/fallback_search.hpp"

#include <numeric>

#include <parlor/search/opponent.hpp>

namespace parlor::plugin {
namespace {

/// A plugin's state as rules that the SDK can search. A move is a place in the legal list.
class StateRules {
 public:
  using Move = std::uint32_t;

  explicit StateRules(HeldState::Pointer state) : state_(std::move(state)) {}

  Seat turn() const { return state_->status().turn; }
  Outcome outcome() const { return {state_->status().verdict}; }
  std::string name(Move move) const { return state_->status().legal.at(move); }
  void play(Move move) { state_ = play_legal(*state_, name(move)); }

  std::vector<Move> moves() const {
    std::vector<Move> all(state_->status().legal.size());
    std::iota(all.begin(), all.end(), Move{0});
    return all;
  }

 private:
  HeldState::Pointer state_;
};

Report with_names(StateRules game, const Finding<StateRules::Move>& found) {
  Report report{.depth = found.depth,
                .nodes = found.nodes,
                .chance = found.chance,
                .proof = found.proof,
                .distance = found.distance,
                .score = found.score,
                .progress = std::min(found.progress, 1.0F)};
  for (const StateRules::Move move : found.line) {
    report.line.push_back(game.name(move));
    game.play(move);
  }
  return report;
}

}  // namespace

Report fallback_search(const HeldState& state, const SearchRequest& request,
                       const std::function<bool()>& stopped, const Progress& progress) {
  if (state.status().over()) return {.line = {state.status().legal.front()}};
  const StateRules game(state.shared_from_this());
  const Thinking<StateRules::Move> thinking{
      .request = request, .stopped = stopped, .report = [&](const auto& found) {
        progress(with_names(game, found));
      }};
  return with_names(game, Opponent<StateRules>().think(game, thinking));
}

}  // namespace parlor::plugin
