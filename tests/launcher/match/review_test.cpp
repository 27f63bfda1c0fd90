// Judging a whole game, and the figures that follow.
#include "match/review.hpp"

#include "launcher/match/watched_game.hpp"
#include "match/reviewer.hpp"
#include "support/mentions.hpp"

using namespace parlor;
using namespace parlor::match;
using namespace parlor::test;

namespace {

using Plies = std::vector<std::size_t>;

Review reviewed(plugin::Game& game, const plugin::Line& line, Effort effort = Effort(200)) {
  Notebook notebook;
  Assessor assessor(game, notebook);
  return review(assessor, line, {}, effort);
}

Plies marked_plies(const Review& review) {
  Plies plies;
  for (const auto& [ply, mistake] : review.mistakes()) plies.push_back(ply);
  return plies;
}

/// Yellow's first disc loses, Red's reply hands the win back, and Red then misses a block.
const plugin::Line missed_block{.moves = words("1 1 2 2 3 3 4")};

}  // namespace

TEST_CASE("a mistake that could have been seen comes before one that only a solver sees") {
  WatchedGame connect4("connect4");
  const Review found = reviewed(connect4, missed_block);
  REQUIRE(found.mistakes().contains(1));
  CHECK_FALSE(found.mistakes().at(1).visible);
  CHECK(found.grades()[1] == Grade::mistake);
  CHECK(found.grades()[5] == Grade::blunder);
  CHECK(found.mistakes().at(5).best.move() == "4");
  CHECK(found.mistakes().at(5).played.line == words("3 4"));
  CHECK(found.turning_points(Seat::second, Verdict::first).at(0) == 5);
  for (const std::size_t ply : found.turning_points(Seat::first, Verdict::first))
    CHECK(ply % 2 == 0);
}

TEST_CASE("accuracy is full without a mistake and falls with one") {
  WatchedGame game = test_game("template/tic-tac-toe");
  const Review found = reviewed(game, {.moves = words("b2 a1 c3 a3 c1 a2")}, review_effort);
  CHECK(marked_plies(found) == Plies{4});
  CHECK(found.accuracy(Seat::second) == 100);
  // Two moves score 100, and the one that costs half a game scores 10.
  CHECK(found.accuracy(Seat::first) == 70);
  CHECK_FALSE(found.luck(Seat::first));
  CHECK_FALSE(reviewed(game, {.moves = {"b2"}}).accuracy(Seat::second));
}

TEST_CASE("a kept review comes back the same without a search and hints agree with it") {
  WatchedGame othello("othello");
  const plugin::Line line{.moves = words("d3 c3 b3 b2 b1 a1 c4 c1 c2 d2 d1 e1")};
  const Review found = reviewed(othello, line);
  REQUIRE_FALSE(found.mistakes().empty());

  othello.searches.clear();
  Notebook notebook;
  Assessor assessor(othello, notebook);
  CHECK(recall_review(assessor, line, found.to_text()) == found);
  CHECK(othello.searches.empty());
  for (const auto& [ply, mistake] : found.mistakes()) {
    CHECK(advise(assessor, shortened(line, ply)).best.move() == mistake.best.move());
    CHECK(criticise(assessor, shortened(line, ply), line.moves[ply], Effort(5)).grade !=
          Grade::sound);
  }
}

TEST_CASE("a review never faults a move that was hinted") {
  WatchedGame othello("othello");
  const plugin::Line line{.moves = words("d3 c3 b3 b2 b1 a1")};
  REQUIRE(reviewed(othello, line).mistakes().contains(4));
  Notebook notebook;
  Assessor assessor(othello, notebook);
  assessor.stand_by(shortened(line, 4), {.chance = 0.9F, .line = {"b1"}});
  CHECK_FALSE(review(assessor, line, {}, Effort(200)).mistakes().contains(4));
}

TEST_CASE("a kept review that is damaged or of another game is not recalled") {
  WatchedGame connect4("connect4");
  const std::string text = reviewed(connect4, missed_block).to_text();
  Notebook notebook;
  Assessor assessor(connect4, notebook);
  REQUIRE(recall_review(assessor, missed_block, text));
  CHECK_FALSE(recall_review(assessor, shortened(missed_block, 6), text));
  CHECK_FALSE(recall_review(assessor, {.moves = words("1 1 2 2 3 7 4")}, text));
  CHECK_FALSE(recall_review(assessor, missed_block, text.substr(0, text.size() / 2)));
  std::string illegal = text;
  illegal.replace(illegal.rfind(" 3 4\t"), 4, " 3 9");
  CHECK_FALSE(recall_review(assessor, missed_block, illegal));
}

TEST_CASE("a position that stands for the second time is no draw") {
  WatchedGame checkers("checkers");
  // Blue is far ahead, and both sides step back and forth.
  plugin::Line line{.position = "W:WK29,K30,K31,K32,27,28:BK1,K4",
                    .moves = words("29-25 1-5 25-29")};
  const Review once = reviewed(checkers, line);
  CHECK(once.mistakes().empty());
  CHECK(once.moment(3)->standing.chance_for(Seat::second) > 0.9F);

  line.moves = words("29-25 1-5 25-29 5-1 29-25 1-5 25-29");
  const Review twice = reviewed(checkers, line);
  CHECK(marked_plies(twice) == Plies{6});
  CHECK(twice.moment(7)->standing.move() == "5-1");
}

TEST_CASE("a review tells luck from mistakes") {
  WatchedGame race = test_game("tabletop/race");
  // At 5 to 7 First needs a 3, and gets it. Then First creeps, and loses.
  const plugin::Line line{.moves = words("3 go 3 go 1 go 3 go 1 go 1 go 3 creep 1 go")};
  const Review found = reviewed(race, line, review_effort / 4);
  CHECK(marked_plies(found) == Plies{13});
  CHECK(found.luck_at(12) == 0.75F);
  CHECK_FALSE(found.luck_at(13));
  CHECK(found.luck_at(4) < 0);
  CHECK(found.accuracy(Seat::second) > 90);
}

TEST_CASE("a game for one is reviewed for the move that lost the solution") {
  WatchedGame count = test_game("tabletop/count");
  // From 6, only 2 2 2 and 3 3 come out even.
  const Review found =
      reviewed(count, {.options = {{"parlor.seed", "0"}}, .moves = words("2 3 2")});
  REQUIRE(marked_plies(found) == Plies{1});
  CHECK(found.mistakes().at(1).best.line == words("2 2"));
  CHECK_THAT(found.mistakes().at(1).why.sentence, mentions("no way to solve"));
  CHECK_FALSE(found.accuracy(Seat::second));
}

TEST_CASE("reviewing a game four times as long is about four times the work") {
  const auto work_for = [](std::size_t rounds) {
    WatchedGame chopsticks("chopsticks");
    // Each side splits its fingers back and forth, far past the draw by repetition.
    plugin::Line line{{{"splits", "any"}}, "2,2/2,2"};
    for (std::size_t done = 0; done < rounds; ++done) {
      line.moves.insert(line.moves.end(), {"split13", "split13", "split22", "split22"});
    }
    const Review found = reviewed(chopsticks, line);
    std::size_t drawn = 0;
    for (std::size_t played = 8; played <= line.moves.size(); ++played) {
      const Assessment& standing = found.moment(played)->standing;
      drawn += standing.proof == Proof::draw && standing.distance == 0 ? 1 : 0;
    }
    CHECK(drawn == line.moves.size() - 7);
    return chopsticks.moves_sent;
  };
  CHECK(work_for(3000) < 5 * work_for(750));
}
