// The pages that ask for a move: each one's answers are all the moves that do what it asks.
#include "play/lesson.hpp"

#include <functional>

#include "launcher/play/by_the_rules.hpp"
#include "launcher/play/parlour.hpp"
#include "plugin/abi/local_game.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

/// Of the line after a move, and who made it.
using Aim = std::function<bool(plugin::Game&, const plugin::Line&, Seat)>;

const Aim any_move = [](auto&, auto&, Seat) { return true; };
const Aim blocks = [](auto& game, auto& line, Seat mover) {
  return !forces_win(game, line, other(mover), 1);
};
const Aim makes_them_pass = [](auto& game, auto& line, Seat) {
  return game.status(line)->must_pass;
};

Aim wins_within(int plies) {
  return
      [plies](auto& game, auto& line, Seat mover) { return forces_win(game, line, mover, plies); };
}

Aim leads_to(const std::string& part) {
  return [part](auto& game, auto& line, Seat) {
    return game.status(line)->position.find(part) != std::string::npos;
  };
}

/// Every reply lets the mover jump twice.
const Aim sets_up_double = [](plugin::Game& game, const plugin::Line& line, Seat) {
  return std::ranges::all_of(game.status(line)->legal, [&](const std::string& reply) {
    return std::ranges::any_of(game.status(after_move(line, reply))->legal,
                               [](auto& move) { return std::ranges::count(move, 'x') == 2; });
  });
};

void check_lessons(const std::string& id, const std::vector<Aim>& aims) {
  plugin::LocalGame game(built_game("plugins/" + id));
  REQUIRE(game.info().lessons.size() == aims.size());
  for (std::size_t at = 0; at < aims.size(); ++at) {
    INFO(id << ": " << game.info().lessons[at].title);
    play::LessonTask task = *play::set_lesson(game, game.info().lessons[at]);
    std::ranges::sort(task.answers);
    CHECK(task.answers == moves_where(game, task.line, [&](const auto& line, Seat mover) {
            return aims[at](game, line, mover);
          }));
  }
}

}  // namespace

TEST_CASE("the games' lessons accept exactly the moves that do what they ask") {
  check_lessons("connect4", {wins_within(0), wins_within(0), blocks, wins_within(2)});
  check_lessons("connect4-3d", {wins_within(0), wins_within(0), blocks, wins_within(2)});
  check_lessons("chopsticks", {any_move, leads_to("0,1/"), leads_to("/2,2"), blocks});
  check_lessons("checkers", {any_move, any_move, any_move, leads_to("K"), sets_up_double});
  check_lessons("draughts", {any_move, any_move, any_move, leads_to("K"), sets_up_double});
  const Aim centre_pawn = [](auto& game, auto& line, Seat mover) {
    return leads_to("/3P4/8/")(game, line, mover) || leads_to("/4P3/8/")(game, line, mover);
  };
  check_lessons("chess",
                {centre_pawn, leads_to("/3N4/"), leads_to("/1R6/"), leads_to("/RNBQ1RK1 "),
                 leads_to("/3Pp3/8/"), leads_to("1Q6/"), leads_to("/p1N2ppp/"), wins_within(0)});
  check_lessons("othello", {any_move, leads_to("-XXXX---"), leads_to("O X"), makes_them_pass});
}

TEST_CASE("a lesson tells a wrong move from one that is not allowed") {
  plugin::LocalGame game(built_game("plugins/connect4"));
  const auto task = *play::set_lesson(game, {.diagram = {.moves = "1 1 1 1 1 1"}, .answers = "4"});
  CHECK(play::try_lesson(game, task, "4")->right);
  CHECK_FALSE(play::try_lesson(game, task, "3")->right);
  CHECK_FALSE(play::try_lesson(game, task, "1"));
  CHECK_FALSE(play::set_lesson(game, {.answers = "9"}));
  CHECK_FALSE(play::set_lesson(game, {}));
}
