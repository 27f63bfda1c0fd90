// The assessor, its notebook, and the reasons that any game gets.
#include "match/coach.hpp"

#include <map>
#include <regex>
#include <set>

#include <parlor/random.hpp>

#include "launcher/match/watched_game.hpp"
#include "match/grading.hpp"
#include "match/plain_reasons.hpp"
#include "plugin/moves.hpp"

using namespace parlor;
using namespace parlor::match;
using namespace parlor::test;

namespace {

Assessment valued(const std::string& move, float chance) {
  return {.chance = chance, .line = {move}};
}

Assessment proved(const std::string& move, Proof proof, int distance = -1) {
  return {Seat::first, chance_of(proof), proof, distance, {move}};
}

plugin::Line followed_by(plugin::Line line, const Moves& moves) {
  line.moves.insert(line.moves.end(), moves.begin(), moves.end());
  return line;
}

/// Up to that many random moves, which stop short of the end of the game.
Moves random_moves(plugin::Game& game, plugin::Line line, std::size_t most, Random& random) {
  Moves moves;
  for (plugin::Status status = *game.status(line); moves.size() < most;) {
    line.moves.push_back(status.legal[random.below(status.legal.size())]);
    status = *game.status(line);
    if (status.over()) break;
    moves.push_back(line.moves.back());
  }
  return moves;
}

/// Plain minimax for a small game in which the seats take turns.
class Minimax {
 public:
  explicit Minimax(plugin::Game& game) : game_(game) {}

  static constexpr int won = 100;

  /// For the seat to move: `won` less the plies to a win, the opposite for a loss, or 0.
  int value(const plugin::Line& line) {
    std::array<std::set<std::string>, 2> marks;
    for (std::size_t ply = 0; ply < line.moves.size(); ++ply)
      marks[ply % 2].insert(line.moves[ply]);
    if (const auto known = known_.find(marks); known != known_.end()) return known->second;
    const plugin::Status status = *game_.status(line);
    int best = status.verdict == Verdict::draw ? 0 : -won;
    if (!status.over()) {
      for (const std::string& move : status.legal) best = std::max(best, value(line, move));
    }
    return known_[marks] = best;
  }

  int value(const plugin::Line& line, const std::string& move) {
    const int theirs = value(followed_by(line, {move}));
    return theirs == 0 ? 0 : -theirs + (theirs > 0 ? 1 : -1);
  }

 private:
  plugin::Game& game_;
  std::map<std::array<std::set<std::string>, 2>, int> known_;
};

/// Whether the sentence is one of those about proofs, and true of moves with those values.
bool proof_is_true(std::string sentence, const Info& info, Seat mover, int played, int better) {
  constexpr int won = Minimax::won;
  sentence = std::regex_replace(sentence, std::regex(info.seat_names[index(mover)]), "ME");
  sentence = std::regex_replace(sentence, std::regex(info.seat_names[index(other(mover))]), "THEY");
  const std::string to_lose = std::to_string((won + played) / 2);
  const std::string to_win = std::to_string((won - better + 1) / 2);
  const std::map<std::string, bool> claims = {
      {"It lets THEY win at once.", played == 2 - won},
      {"It lets THEY force a win.", played < 0},
      {"It lets THEY force a win in " + to_lose + " moves.", played < 0},
      {"It lets THEY hold a draw.", played == 0},
      {"ME could have won at once.", better == won - 1},
      {"ME could have forced a win.", better > 0},
      {"ME could have forced a win in " + to_win + " moves.", better > 0},
      {"ME could have forced a win, and now THEY can.", better > 0 && played < 0},
      {"ME could have forced a win, and now THEY can hold a draw.", better > 0 && played == 0},
      {"ME could have held a draw, and now THEY can force a win.", better == 0 && played < 0}};
  return claims.contains(sentence) && claims.at(sentence);
}

}  // namespace

TEST_CASE("a move is graded by what it costs") {
  CHECK(grade_of(valued("a", 0.6F), valued("b", 0.5F)) == Grade::sound);
  CHECK(grade_of(valued("a", 0.6F), valued("b", 0.4F)) == Grade::mistake);
  CHECK(grade_of(valued("a", 0.6F), valued("b", 0.2F)) == Grade::blunder);
  CHECK(grade_of(valued("a", 0.95F), valued("b", 0.7F)) == Grade::sound);
  CHECK(grade_of(proved("a", Proof::win), proved("b", Proof::draw)) == Grade::blunder);
  CHECK(grade_of(proved("a", Proof::win, 1), proved("b", Proof::win, 9)) == Grade::sound);
  CHECK(grade_of(proved("a", Proof::loss, 8), proved("b", Proof::loss, 2)) == Grade::blunder);
  CHECK(grade_of(proved("a", Proof::loss, 8), proved("b", Proof::loss, 4)) == Grade::sound);
}

TEST_CASE("with dice a third of the cost makes a mistake") {
  Info dice;
  dice.traits.rolls = true;
  CHECK(grade_in(dice, valued("a", 0.9F), valued("b", 0.87F)) == Grade::sound);
  CHECK(grade_in(dice, valued("a", 0.9F), valued("b", 0.83F)) == Grade::mistake);
  CHECK(grade_in(dice, proved("a", Proof::win, 1), valued("b", 0.85F)) == Grade::blunder);
  CHECK(grade_in(Info{}, valued("a", 0.6F), valued("b", 0.53F)) == Grade::sound);
}

TEST_CASE("no move is a mistake in a game for one that cannot be solved any more") {
  Info alone;
  alone.traits.one_player = true;
  CHECK(grade_in(alone, proved("a", Proof::loss, 8), proved("b", Proof::loss, 1)) == Grade::sound);
  CHECK(grade_in(alone, proved("a", Proof::win), proved("b", Proof::loss)) == Grade::blunder);
}

TEST_CASE("neither the advised move nor one that was only searched less far is a mistake") {
  CHECK(grade_of(valued("a", 0.9F), valued("a", 0.1F)) == Grade::sound);
  CHECK(grade_of(proved("a", Proof::win, 25), valued("b", 0.6F)) == Grade::sound);
  CHECK(grade_of(proved("a", Proof::win, 3), valued("b", 0.6F)) == Grade::blunder);
}

TEST_CASE("an assessment reads back from its text and from no other") {
  const Assessment told{Seat::second, 0.25F, Proof::none, -1, {"f5", "d6"}};
  CHECK(read_assessment(to_text(told)) == told);
  for (const char* text : {"", "0 512 0", "2 512 0 -1", "0 1025 0 -1", "0 512 4 -1", "0 x 0 -1"}) {
    CHECK_FALSE(read_assessment(text));
  }
}

TEST_CASE("a notebook keeps a proof against an estimate and more effort against less") {
  Notebook notebook;
  notebook.write(1, valued("a", 0.6F), Effort(50));
  CHECK_FALSE(notebook.find(1, Effort(51)));
  CHECK(notebook.write(1, valued("b", 0.7F), Effort(10)).move() == "a");
  CHECK(notebook.write(1, proved("c", Proof::draw), Effort(1)).move() == "c");
  CHECK(notebook.write(1, valued("d", 0.7F), full_effort).move() == "c");
  CHECK(notebook.find(1, 10 * full_effort)->move() == "c");
}

TEST_CASE("a position is searched once and by processor time") {
  WatchedGame othello("othello");
  Notebook notebook;
  const plugin::Line line{.moves = words("f5 d6")};
  const Assessment first = Assessor(othello, notebook).position(line, Effort(5));
  CHECK(Assessor(othello, notebook).position(line, Effort(2)) == first);
  REQUIRE(othello.searches.size() == 1);
  CHECK(othello.searches[0].processor_time);
}

TEST_CASE("a search that was stopped leaves nothing in the notebook") {
  WatchedGame othello("othello");
  Notebook notebook;
  const std::stop_source stop;
  Assessor assessor(othello, notebook, stop.get_token());
  CHECK_THROWS_AS(assessor.position({}, 60 * full_effort, [&](auto&) { stop.request_stop(); }),
                  plugin::Failure);
  CHECK_FALSE(notebook.find(key_of(othello.info(), {}), {}));
}

TEST_CASE("the one drawing move after 64444 is found with next to no time") {
  WatchedGame connect4("connect4");
  Notebook notebook;
  Assessor assessor(connect4, notebook);
  const plugin::Line line{.moves = words("6 4 4 4 4")};
  const std::vector<Assessment> values = assessor.moves(line, Effort(1));
  REQUIRE(values.size() == 7);
  CHECK(values[0].move() == "6");
  CHECK(values[0].proof == Proof::draw);
  CHECK(values[1].proof == Proof::loss);
  CHECK(advise(assessor, line).best.move() == "6");
  CHECK(criticise(assessor, line, "6").grade == Grade::sound);
  CHECK(criticise(assessor, line, "2", Effort(1)).grade == Grade::blunder);
}

TEST_CASE("what is said of a thousand mistakes in a game without reasons is true") {
  WatchedGame game = test_game("template/tic-tac-toe");
  Minimax minimax(game);
  Notebook notebook;
  Assessor assessor(game, notebook);
  Random random(1);
  int proofs = 0;
  for (int mistakes = 0; mistakes < 1000;) {
    const plugin::Line line{.moves = random_moves(game, {}, 2 + random.below(6), random)};
    const plugin::Status status = *game.status(line);
    const std::string& move = status.legal[random.below(status.legal.size())];
    const Critique critique = criticise(assessor, line, move, Effort(20));
    if (critique.grade == Grade::sound) continue;
    ++mistakes;
    INFO(join(line.moves) << ", then " << move << ": " << critique.why.sentence);
    REQUIRE(game.status(followed_by(line, critique.played.line)));
    REQUIRE(game.status(followed_by(line, critique.best.line)));
    if (critique.why.kind != plain_reason::proof) continue;
    ++proofs;
    REQUIRE(proof_is_true(critique.why.sentence, game.info(), status.turn,
                          minimax.value(line, move), minimax.value(line, critique.best.move())));
  }
  CHECK(proofs > 900);
}

TEST_CASE("what is said of the score is what both lines do to it") {
  WatchedGame checkers("checkers");
  Random random(2);
  int told = 0;
  for (int round = 0; round < 300; ++round) {
    const plugin::Line line{.moves = random_moves(checkers, {}, 10 + random.below(20), random)};
    const Seat mover = checkers.status(line)->turn;
    const Assessment played{mover, 0.3F, Proof::none, -1, random_moves(checkers, line, 6, random)};
    const Assessment better{mover, 0.6F, Proof::none, -1, random_moves(checkers, line, 6, random)};
    if (played.line.size() < 6 || better.line.size() < 6) continue;
    const auto captures = [&](const Assessment& value, Seat seat) {
      return std::stoi(checkers.status(followed_by(line, value.line))->scores[index(seat)]);
    };
    const auto tally = [&](const Assessment& value) {
      return std::to_string(captures(value, mover)) + " to " +
             std::to_string(captures(value, other(mover)));
    };
    const std::string& side = checkers.info().seat_names[index(mover)];
    const Reason why = reason_against(checkers, line, played, better);
    if (why.kind != plain_reason::score) {
      REQUIRE(why.sentence == "The chances for " + side + " fall from about 60% to 30%.");
      continue;
    }
    ++told;
    REQUIRE(why.sentence == "In the play that follows " + side + " has " + tally(played) +
                                ", where the better move leads to " + tally(better) + ".");
    REQUIRE(captures(played, mover) - captures(played, other(mover)) <
            captures(better, mover) - captures(better, other(mover)));
  }
  CHECK(told > 20);
}

TEST_CASE("a position with a roll due is worth the weighted mean of its outcomes") {
  WatchedGame race = test_game("tabletop/race");
  Notebook notebook;
  Assessor assessor(race, notebook);
  // First has 5 and needs a 3, which comes one time in four. Second has 7, and any roll will do.
  const plugin::Line line{.moves = words("3 go 3 go 1 go 3 go 1 go 1 go")};
  const Assessment standing = assessor.position(line, Effort(20));
  CHECK(standing.chance == 0.25F);
  CHECK(standing.proof == Proof::none);
  CHECK(standing.line.empty());
}
