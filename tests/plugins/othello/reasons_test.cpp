#include "othello/reasons.hpp"

#include "plugins/mistakes.hpp"

namespace othello {
namespace {

using parlor::test::Truths;
using Names = std::set<std::string>;

/// Plays for corners and for moves, as the reasons suppose.
struct Cornerer : Game {
  int evaluate() const {
    const auto worth = [](Board board) {
      return 8 * count(board.own & corners) + count(legal_moves(board));
    };
    return worth(board()) - worth(board().passed());
  }
};

/// A line as the names of its moves, and of the squares open before each.
struct Told {
  std::vector<std::string> moves;
  std::vector<Names> open;
  std::array<Names, 2> played;  ///< By seat.

  Told(const Game& game, const std::vector<Move>& line) {
    for (const Game& stage : parlor::test::stages_of(game, line)) {
      open.emplace_back();
      for (const Move move : stage.moves()) open.back().insert(Game::name(move));
      open.back().erase("pass");
      if (moves.size() == line.size()) break;
      moves.push_back(Game::name(line[moves.size()]));
      played[index(stage.turn())].insert(moves.back());
    }
  }

  std::string open_text(std::size_t ply) const {
    return std::to_string(open[ply].size()) + (open[ply].size() == 1 ? " move" : " moves");
  }
};

Truths truths_about(const Game& game, const parlor::Case<Move>& asked) {
  const std::size_t own = index(game.turn());
  const std::string me = own == 0 ? "Black" : "White";
  const std::string they = own == 0 ? "White" : "Black";
  const Told line(game, asked.line);
  const Told better(game, asked.better);
  const Names corner_names = {"a1", "a8", "h1", "h8"};
  Truths truths;
  if (!asked.mistake()) {
    if (corner_names.contains(line.moves[0]))
      truths["It takes a corner, which can never be turned over."];
    if (line.open[1].empty()) truths["It leaves " + they + " without a move."];
    truths["It leaves " + they + " only " + line.open_text(1) + '.'] = line.open[1];
    return truths;
  }
  for (const std::string& corner : corner_names) {
    if (line.open[1].contains(corner) && !better.open[1].contains(corner)) {
      truths[parlor::join({"It lets ", they, " take the corner ", corner, "."}, "")] = {corner};
    }
    const bool beside =
        std::abs(corner[0] - line.moves[0][0]) < 2 && std::abs(corner[1] - line.moves[0][1]) < 2;
    if (beside && line.played[1 - own].contains(corner)) {
      truths[parlor::join({"It is next to the empty corner ", corner, ", and ", they,
                           " goes on to take that corner."},
                          "")] = {corner};
    }
    const bool diagonal = beside && corner[0] != line.moves[0][0] && corner[1] != line.moves[0][1];
    if (diagonal && game.position()[square_named(corner).value()] == '-') {
      truths["It is diagonally next to the empty corner " + corner +
             ", which puts that corner at risk."] = {corner};
    }
    if (line.open[0].contains(corner) && line.moves[0] != corner) {
      truths[parlor::join({me, " could have taken the corner ", corner, "."}, "")] = {corner};
    }
  }
  if (line.played[own].contains("pass")) {
    truths["In the play that follows " + me + " runs out of moves, and has to pass."];
  }
  if (better.open.size() > 2 && line.open[2].size() < better.open[2].size()) {
    truths[me + " is running out of moves: the reply leaves " + line.open_text(2) +
           ", where the better move keeps " + std::to_string(better.open[2].size()) + '.'] =
        line.open[2];
  }
  if (line.open[1].size() > better.open[1].size()) {
    truths["It gives " + they + ' ' + line.open_text(1) +
           " to choose from, where the better move leaves only " +
           std::to_string(better.open[1].size()) + '.'];
  }
  return truths;
}

}  // namespace

TEST_CASE("every reason for a thousand mistakes is true") {
  parlor::test::Mistakes<Cornerer>(4).check(
      reason_in, truths_about,
      {"corner", "no-reply", "squeeze", "corner-given", "beside-corner", "missed-corner",
       "corner-risked", "forced-pass", "few-moves", "missed-squeeze"});
}

}  // namespace othello
