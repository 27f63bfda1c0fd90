// The text of puzzles, their finder, and those that the games ship.
#include <deque>
#include <map>
#include <set>

#include "launcher/play/by_the_rules.hpp"
#include "launcher/play/parlour.hpp"
#include "match/puzzle_finder.hpp"
#include "match/puzzle_judge.hpp"
#include "plugin/abi/local_game.hpp"
#include "support/mentions.hpp"

using namespace parlor;
using namespace parlor::test;
using match::Goal;
using match::Puzzle;

namespace {

/// Enough for the games and positions here to be solved outright.
constexpr match::Effort ample{2000};

struct Judging {
  explicit Judging(const std::string& file) : game(built_game(file)) {}

  std::vector<Puzzle> shipped() {
    return *match::read_puzzles(game.info(), game.asset(match::puzzles_asset));
  }

  plugin::LocalGame game;
  match::Notebook notebook;
  match::Assessor assessor{game, notebook};
};

/// Checks what can be seen within that many plies.
void check_by_the_rules(plugin::Game& game, const Puzzle& puzzle, int plies) {
  INFO(match::write_puzzles(game.info(), {&puzzle, 1}));
  const std::vector<std::string> only{puzzle.solution.front()};
  const auto replay = game.replay(puzzle.line, puzzle.solution);
  REQUIRE(replay->plies.size() == puzzle.line.moves.size() + puzzle.solution.size());
  const auto wins = winning_moves(game, puzzle.line, plies);
  const auto safe = safe_moves(game, puzzle.line, plies);
  CHECK(std::ranges::count(safe, only.front()) == 1);
  CHECK((wins.empty() || wins == only));
  if (puzzle.goal == Goal::save && puzzle.difficulty == 1) CHECK(safe == only);
  if (puzzle.goal != Goal::win) return;
  plugin::Line end = puzzle.line;
  end.moves.insert(end.moves.end(), puzzle.solution.begin(), puzzle.solution.end());
  CHECK(Outcome{game.status(end)->verdict}.won_by(replay->status.turn));
  if (std::cmp_less_equal(puzzle.solution.size(), plies)) CHECK(wins == only);
}

}  // namespace

TEST_CASE("puzzles are read as they were written, also after an editor on Windows") {
  const Info info{.id = "pig", .rules_version = 3};
  const std::vector<Puzzle> puzzles{
      {4, Goal::gain, {{{"goal", "a=b"}, {"seed", "7"}}, "x | y", {"a|b"}}, {"c", "d", "e"}},
      {1, Goal::save, {}, {"f"}}};
  const std::string text = match::write_puzzles(info, puzzles);
  CHECK(*match::read_puzzles(info, text) == puzzles);
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : text + "\n") saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  CHECK(*match::read_puzzles(info, saved) == puzzles);
}

TEST_CASE("a faulty file of puzzles is refused with the cause") {
  const auto why = [](const std::string& text) {
    return match::read_puzzles({.id = "pig"}, text).reason();
  };
  CHECK_THAT(why(""), mentions("not a file of puzzles"));
  CHECK_THAT(why("parlor-puzzles 1 pig 1" + std::string(256 << 10, '\n')), mentions("256 KB"));
  CHECK_THAT(why("parlor-puzzles 2 pig 1"), mentions("later Parlor"));
  CHECK_THAT(why("parlor-puzzles 1 hog 1"), mentions("another game"));
  CHECK_THAT(why("parlor-puzzles 1 pig 2"), mentions("other rules"));
  for (const char* line :
       {"6\twin\t\ta\t\t", "1\tfun\t\ta\t\t", "1\twin\tkey\ta\t\t", "1\twin\t\t\t\t", "1 win a"}) {
    CHECK_THAT(why(std::string("parlor-puzzles 1 pig 1\n\n") + line), mentions("Line 3"));
  }
}

TEST_CASE("a position is a puzzle only if one move stands out") {
  Judging judging("plugins/chopsticks");
  const auto win = match::puzzle_at(judging.assessor, {.position = "4,3/1,0"}, ample).value();
  CHECK(win.goal == Goal::win);
  CHECK(win.solution == words("LL"));
  CHECK(win.difficulty == 1);
  CHECK_FALSE(match::fault_of(judging.assessor, win, ample));
  CHECK_FALSE(match::puzzle_at(judging.assessor, {.position = "4,4/1,0"}, ample));
  CHECK_FALSE(match::puzzle_at(judging.assessor, {}, ample));
}

TEST_CASE("a deeper look names what is wrong with a puzzle") {
  Judging judging("plugins/chopsticks");
  const auto fault = [&](Goal goal, const std::string& position, const std::string& solution) {
    const Puzzle puzzle{1, goal, {.position = position}, words(solution)};
    return match::fault_of(judging.assessor, puzzle, ample).value().reason;
  };
  CHECK_THAT(fault(Goal::win, "4,3/1,0", "RL"), mentions("LL is better"));
  CHECK_THAT(fault(Goal::win, "4,4/1,0", "LL"), mentions("RL will do too"));
  CHECK_THAT(fault(Goal::save, "4,3/1,0", "LL"), mentions("goal"));
  CHECK_FALSE(fault(Goal::win, "4,3/1,0", "LL LL").empty());
}

TEST_CASE("the puzzles that are found in a game without any code for it hold by its rules") {
  Judging judging("tests/template/tic-tac-toe");
  std::size_t told = 0;
  const auto puzzles = match::find_puzzles(judging.assessor, {.count = 30, .effort = ample},
                                           [&](const Puzzle& /*puzzle*/) { ++told; });
  CHECK(puzzles.size() == 30);
  CHECK(told == 30);
  std::set<Goal> goals;
  for (const Puzzle& puzzle : puzzles) {
    goals.insert(puzzle.goal);
    check_by_the_rules(judging.game, puzzle, 9);
  }
  CHECK(goals.contains(Goal::win));
  CHECK(goals.contains(Goal::save));
}

TEST_CASE("each large game ships two hundred different puzzles, from easy to hard") {
  const std::string id =
      GENERATE("checkers", "chess", "connect4", "connect4-3d", "draughts", "othello");
  INFO(id);
  Judging judging("plugins/" + id);
  std::set<std::string> positions;
  std::map<int, int> by_difficulty;
  for (const Puzzle& puzzle : judging.shipped()) {
    positions.insert(judging.game.status(puzzle.line)->position);
    // Chess has too many moves to try them all for every puzzle.
    if (++by_difficulty[puzzle.difficulty] > 2 && id == "chess") continue;
    check_by_the_rules(judging.game, puzzle,
                       puzzle.goal == Goal::win && puzzle.difficulty == 2 ? 3 : 2);
  }
  CHECK(positions.size() >= 200);
  // It takes three to go up a step.
  for (int step = 1; step <= match::hardest_puzzle; ++step) CHECK(by_difficulty[step] >= 3);
}

TEST_CASE("Chopsticks ships every puzzle that can come up in it") {
  Judging judging("plugins/chopsticks");
  std::set<std::string> shipped;
  for (const Puzzle& puzzle : judging.shipped()) {
    shipped.insert(judging.game.status(puzzle.line)->position);
    check_by_the_rules(judging.game, puzzle, 4);
  }
  std::set<std::string> seen;
  std::set<std::string> puzzles;
  for (std::deque<plugin::Line> open{{}}; !open.empty(); open.pop_front()) {
    const plugin::Status status = *judging.game.status(open.front());
    if (status.over() || !seen.insert(status.position).second) continue;
    if (match::puzzle_at(judging.assessor, open.front(), ample)) puzzles.insert(status.position);
    for (const std::string& move : status.legal) open.push_back({{}, status.position, {move}});
  }
  CHECK(shipped == puzzles);
}
