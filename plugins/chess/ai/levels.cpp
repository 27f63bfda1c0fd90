#include "ai/levels.hpp"

#include <algorithm>
#include <array>

#include "ai/attention.hpp"
#include "ai/mate_finder.hpp"
#include "board/material.hpp"
#include "board/moves.hpp"

namespace chess {
namespace {

struct NamedSkill {
  std::string_view level;
  Skill skill;
  std::uint64_t hunting_nodes;  ///< Against a bare king.
};

constexpr std::array<NamedSkill, 5> skills = {{
    {"beginner", {500, 1, 550, 250, Skill::Mates::may_allow}, 0},
    {"easy", {500, 2, 250, 150}, 1'000},
    {"medium", {1'000, 2, 100, 90}, 2'000},
    {"hard", {2'000, 3, 35, 35}, 4'000},
    {"expert", {20'000, 30, 0, 0}, 20'000},
}};

bool gives_mate(const Position& position, Move move) {
  const Position next = position.after(move);
  return is_checkmate(next);
}

/// Keeps the moves that pass the test, or all of them if none does.
template <class Test>
void prefer(Moves& moves, Test test) {
  Moves kept;
  for (const Move move : moves) {
    if (test(move)) kept.add(move);
  }
  if (!kept.empty()) moves = kept;
}

}  // namespace

Skill skill_of(std::string_view level, const Position& position) {
  const NamedSkill& named =
      *std::find_if(skills.begin(), skills.end() - 1,
                    [&](const NamedSkill& candidate) { return candidate.level == level; });
  if (named.hunting_nodes == 0 || !bare_king(position.pieces(), other(position.turn()))) {
    return named.skill;
  }
  return {.nodes = named.hunting_nodes, .depth = skills.back().skill.depth};
}

Moves moves_considered(const Position& position, const Skill& skill, std::uint64_t seed) {
  // One's own chances are missed less often than the opponent's.
  const Attention attention{skill.lapses / 2, seed};
  Moves moves = legal_moves(position);
  prefer(moves, [&](Move move) { return gives_mate(position, move); });
  if (skill.mates == Skill::Mates::guards_against) {
    prefer(moves, [&](Move move) { return !MateFinder().mating_move(position.after(move), 1); });
  }
  prefer(moves, [&](Move move) { return !attention.overlooks(position, move, 0); });
  return moves;
}

}  // namespace chess
