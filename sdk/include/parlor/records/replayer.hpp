// What the record reader asks of a game, and the part of it that any rules can answer.
#pragma once

#include <algorithm>
#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/notation.hpp"
#include "parlor/records/options.hpp"
#include "parlor/records/wording.hpp"

namespace parlor::records {

/// A move that could be either of two, with nothing after it to tell which.
struct OpenMove {
  std::size_t ply = 0;  ///< How many moves stand before it.
  std::string reason;
};

/// Plays through one game.
///
/// - `begin` sets up a position ("" is the usual one) and returns it as the game writes it.
/// - `take` plays the move at the front of a text and returns its length, or 0 if what stands
///   there does not look like a move. A pass that was left out is played first.
/// - `resembles_move` judges a word by its looks alone.
/// - `moves` are those played, as the game prints them; `rewind` keeps only so many.
///
/// It may also have `move_length(text)`, which is `take` by looks alone and lets the reader see
/// moves that run together, `open_move()`, which gives a `std::optional<OpenMove>`, and
/// `note_tag(name, value)`, which is told of each of the game's tags before `begin`.
template <class R>
concept Replayer =
    std::copyable<R> && requires(R replayer, std::string_view text, Options options) {
      { replayer.begin(options, text) } -> std::same_as<Result<std::string>>;
      { replayer.take(text) } -> std::same_as<Result<std::size_t>>;
      { replayer.resembles_move(text) } -> std::same_as<bool>;
      { replayer.moves() } -> std::convertible_to<const std::vector<std::string>&>;
      replayer.rewind(std::size_t{});
    };

/// `candidates` lists the legal moves that a text could mean, when `read` finds it ambiguous. A
/// record's later moves then choose among them.
template <class G>
concept ListsCandidates = requires(const G game, std::string_view text) {
  { game.candidates(text) } -> std::same_as<std::vector<typename G::Move>>;
};

/// A Replayer over a game's rules. `MoveLength` says how much of a text looks like one move.
template <Rules G, std::size_t MoveLength(std::string_view)>
class RulesReplayer {
 public:
  /// The game's options are those of `G::info()`, if the rules have one.
  RulesReplayer() {
    if constexpr (requires { G::info().options; }) {
      static const auto declared = std::make_shared<const std::vector<Option>>(G::info().options);
      declared_ = declared;
    }
  }

  /// For rules in a class apart from their `info`.
  explicit RulesReplayer(std::vector<Option> declared)
      : declared_(std::make_shared<const std::vector<Option>>(std::move(declared))) {}

  Result<std::string> begin(const Options& given, std::string_view position) {
    const Result<Options> options = declared_ ? filled_options(*declared_, given) : given;
    if (!options) return options.refusal();
    Branch start{{start_of<G>(*options)}};
    std::string written;
    if (!position.empty()) {
      auto placed = place(start.games[0], position, *options);
      if (!placed) return placed.refusal();
      written = std::move(*placed);
    }
    branches_.clear();
    branches_.push_back(std::move(start));
    chosen_ = 0;
    return written;
  }

  Result<std::size_t> take(std::string_view text) {
    const std::string_view written = text.substr(0, MoveLength(text));
    if (written.empty()) return written.size();
    const std::size_t before = moves().size();
    std::optional<Refusal> refusal;
    std::optional<std::size_t> survivor;
    for (std::size_t at = 0, count = branches_.size(); at < count; ++at) {
      if (branches_[at].moves.size() != before) continue;
      auto refused = advance(at, written);
      if (!refused && !survivor) survivor = at;
      if (at == chosen_) refusal = std::move(refused);
    }
    if (!survivor) return refuse_move(written, refusal->reason);
    chosen_ = *survivor;
    return written.size();
  }

  static std::size_t move_length(std::string_view text) { return MoveLength(text); }
  static bool resembles_move(std::string_view word) { return MoveLength(word) > 0; }

  const std::vector<std::string>& moves() const { return branches_[chosen_].moves; }

  void rewind(std::size_t plies) {
    std::erase_if(branches_,
                  [&](const Branch& branch) { return branch.fork && branch.fork->ply >= plies; });
    for (Branch& branch : branches_) {
      if (branch.moves.size() <= plies) continue;
      branch.moves.resize(plies);
      branch.games.erase(branch.games.begin() + static_cast<std::ptrdiff_t>(plies) + 1,
                         branch.games.end());
    }
    const auto length = [](const Branch& branch) { return branch.moves.size(); };
    chosen_ = std::ranges::max_element(branches_, {}, length) - branches_.begin();
  }

  /// The first move at which two readings part that have both lasted until now.
  std::optional<OpenMove> open_move() const {
    std::optional<OpenMove> first;
    for (const Branch& rival : branches_) {
      if (rival.moves.size() != moves().size() || &rival.moves == &moves()) continue;
      const std::size_t ply = std::ranges::mismatch(rival.moves, moves()).in1 - rival.moves.begin();
      const auto parts_there = [&](const Branch& branch) {
        return branch.fork && branch.fork->ply == ply;
      };
      const auto forked = std::ranges::find_if(branches_, parts_there);
      if (forked != branches_.end() && (!first || ply < first->ply)) first = forked->fork;
    }
    return first;
  }

  const G& game() const { return branches_[chosen_].games.back(); }

 private:
  using Move = typename G::Move;

  /// One reading of the moves. It is shorter than the chosen one once a move has ruled it out.
  struct Branch {
    std::vector<G> games;  ///< The start, and the position after each move.
    std::vector<std::string> moves{};
    std::optional<OpenMove> fork{};  ///< Where it left an earlier branch.

    void play(const Move& move) {
      moves.emplace_back(games.back().name(move));
      games.push_back(after(games.back(), move));
    }
  };

  /// Changes the usual start into the position, and returns it as the game writes it.
  static Result<std::string> place(G& game, std::string_view position, const Options& options) {
    if constexpr (HasPositions<G>) {
      const Result<G> placed = G::parse(position, options);
      if (!placed) return placed.refusal();
      const bool usual = placed->position() == game.position();
      game = *placed;
      return usual ? std::string() : std::string(game.position());
    } else {
      std::vector<std::string> names;
      const Result<G> placed = replay(game, position, [&](const G& now, const Move& move) {
        names.emplace_back(now.name(move));
      });
      if (!placed) return placed.refusal();
      game = *placed;
      const bool brief = std::ranges::all_of(names, [](auto& name) { return name.size() == 1; });
      return join(names, brief ? "" : " ");
    }
  }

  std::optional<Refusal> advance(std::size_t at, std::string_view written) {
    Branch& branch = branches_[at];
    Result<Move> move = read_move(branch.games.back(), written);
    if (const auto pass = move ? std::nullopt : forced_pass(branch.games.back())) {
      branch.play(*pass);
      move = read_move(branch.games.back(), written);
    }
    if (!move) return fork(at, written, move.refusal());
    branch.play(*move);
    return std::nullopt;
  }

  /// Follows every move that the text could mean, if there are several and not too many.
  std::optional<Refusal> fork([[maybe_unused]] std::size_t at,
                              [[maybe_unused]] std::string_view written, const Refusal& refusal) {
    if constexpr (ListsCandidates<G>) {
      constexpr std::size_t most_branches = 32;
      const std::vector<Move> candidates = branches_[at].games.back().candidates(written);
      if (candidates.size() < 2 || branches_.size() + candidates.size() > most_branches)
        return refusal;
      for (std::size_t other = 1; other < candidates.size(); ++other) {
        Branch rival = branches_[at];
        rival.fork = {rival.moves.size(), refuse_move(written, refusal.reason).reason};
        rival.play(candidates[other]);
        branches_.push_back(std::move(rival));
      }
      branches_[at].play(candidates[0]);
      return std::nullopt;
    }
    return refusal;
  }

  std::shared_ptr<const std::vector<Option>> declared_;  ///< Null if they are not known.
  std::vector<Branch> branches_{Branch{{G{}}}};
  std::size_t chosen_ = 0;
};

}  // namespace parlor::records
