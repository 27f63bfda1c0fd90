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

  /// Every node crosses the boundary as text, and is checked.
  static constexpr std::uint64_t node_budget = 20'000;

  explicit StateRules(HeldState::Pointer state) : state_(std::move(state)) {}

  Seat turn() const { return status().turn; }
  Outcome outcome() const { return {status().verdict}; }
  std::string name(Move move) const { return status().legal.at(move); }
  std::uint64_t move_identity(Move move) const { return detail::hash_of(status().legal[move]); }
  void play(Move move) { state_ = play_legal(*state_, name(move)); }

  std::vector<Move> moves() const {
    std::vector<Move> all(status().legal.size());
    std::iota(all.begin(), all.end(), Move{0});
    return all;
  }

 protected:
  const Status& status() const { return state_->status(); }

 private:
  HeldState::Pointer state_;
};

template <class Base>
struct WithRolls : Base {
  using Base::Base;

  bool roll_due() const { return this->status().roll_due(); }
  std::uint32_t roll_weight(std::uint32_t outcome) const { return this->status().weights[outcome]; }
};

struct SoloRules : StateRules {
  using StateRules::StateRules;

  static constexpr bool one_player = true;

  int final_merit() const { return status().merit; }
  /// Its text is how the solver knows a position again.
  std::string position() const { return status().position; }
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

template <class G>
Finding<StateRules::Move> search_as(const HeldState& state,
                                    const Thinking<StateRules::Move>& thinking) {
  return Opponent<G>().think(G(state.shared_from_this()), thinking);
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
  auto* search = search_as<WithRolls<StateRules>>;
  if (state.origin().one_player) {
    search = state.origin().rolls ? search_as<WithRolls<SoloRules>> : search_as<SoloRules>;
  }
  return with_names(game, search(state, thinking));
}

}  // namespace parlor::plugin
