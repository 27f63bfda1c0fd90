// The analysis board and the editor of positions, without a window.
#include "play/analysis_board.hpp"

#include "launcher/play/seated.hpp"
#include "play/position_editor.hpp"
#include "play/surveyor.hpp"
#include "support/system.hpp"

namespace studying {

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;
using match::Assessment;

struct AtBoard {
  AtBoard(Parlour& parlour, const profiles::SavedGame& game, std::size_t plies = 0)
      : desk(parlour.room()) {
    AnalysisBoard::open(parlour.room(), desk, game, plies, [&](AnalysisBoard::Opened opened) {
      if (opened) board = std::move(*opened);
      if (!opened) refusal = opened.reason();
    });
  }

  void play(const std::string& moves) const {
    for (const std::string& move : words(moves)) board->play(move);
  }
  std::string moves() const { return join(board->line().moves); }

  /// The main line, then each note.
  std::string whole() const {
    const profiles::SavedGame game = board->study().as_game();
    std::string text = join(game.moves);
    for (const Note& note : game.notes) text += " (" + note.text + ")";
    return text;
  }

  Desk desk;
  std::unique_ptr<AnalysisBoard> board;
  std::string refusal;
};

profiles::SavedGame imported(Parlour& parlour, profiles::SavedGame game) {
  const auto done = parlour.profile->import_games({std::move(game)});
  REQUIRE(done);
  return *parlour.profile->history().game(parlour.profile->history().size() - 1);
}

void install_tabletop(Parlour& parlour, const std::string& id) {
  parlour.install(id, bytes_of(built_game("tests/tabletop/" + id)));
}

match::Survey surveyed(Parlour& parlour, const AtBoard& at) {
  Surveyor surveyor(parlour.room(), *at.desk.edition());
  surveyor.look_at(at.board->line());
  // It returns only once no job is left.
  parlour.post.deliver_all();
  CHECK_FALSE(surveyor.progress());
  return surveyor.found().value();
}

TEST_CASE("variations of a game in the history outlast the login, and leave its moves alone") {
  Parlour parlour("connect4");
  const auto game = imported(
      parlour, {.game = "connect4",
                .moves = words("4 4 5"),
                .notes = {{1, Note::Kind::comment, "Best."}, {2, Note::Kind::variation, "9 9"}}});
  {
    const AtBoard at(parlour, game, 1);
    at.play("3 3");
    at.board->go_to({});
    at.board->to_end();
    at.play("6");
    CHECK(at.moves() == "4 4 5 6");
  }
  parlour.log_in_again();
  CHECK(AtBoard(parlour, game).whole() == "4 4 5 (Best.) (9 9) (1... 3 2. 3) (2. 5 6)");
  const auto stored = *parlour.profile->history().game(0);
  CHECK(stored.moves == game.moves);
  CHECK(stored.notes == AtBoard(parlour, game).board->study().as_game().notes);
}

TEST_CASE("a game's own moves can be neither deleted nor displaced") {
  Parlour parlour("connect4");
  const AtBoard at(parlour, imported(parlour, {.game = "connect4", .moves = words("4 4")}), 2);
  at.board->remove();
  CHECK(at.moves() == "4 4");
  at.board->back();
  at.play("1");
  CHECK_FALSE(at.board->study().can_promote(at.board->node()));
  at.board->back();
  at.play("2 2");
  at.board->promote();
  CHECK(at.whole() == "4 4 (1... 2 2. 2) (1... 1)");
  at.board->back();
  at.board->remove();
  CHECK(at.moves() == "4");
  CHECK(at.whole() == "4 4 (1... 1)");
}

TEST_CASE("a study from nothing is kept for its start position, until it joins the history") {
  Parlour parlour("connect4");
  const profiles::SavedGame nothing{.game = "connect4"};
  {
    const AtBoard at(parlour, nothing);
    at.play("1 2");
    at.board->go_to({});
    at.play("4 1 4 1 4 1 4");
    at.board->promote();
  }
  parlour.log_in_again();
  CHECK(parlour.profile->history().size() == 0);
  CHECK(AtBoard(parlour, {.game = "connect4", .start = "44"}).whole().empty());
  const AtBoard at(parlour, nothing);
  CHECK(at.whole() == "4 1 4 1 4 1 4 (1. 1 2)");

  const profiles::SavedGame added = *at.board->study().add_to_history(*parlour.profile);
  CHECK(added.verdict == Verdict::first);
  CHECK(added.origin == profiles::Origin::imported);
  CHECK(AtBoard(parlour, added).whole() == at.whole());
  CHECK(AtBoard(parlour, nothing).whole().empty());
}

TEST_CASE("a game that was played on from one in the history does not write in its margin") {
  Parlour parlour("connect4");
  profiles::SavedGame game = imported(parlour, {.game = "connect4", .moves = words("4 4")});
  game.moves = words("4 5 6");
  AtBoard(parlour, game, 3).play("7");
  CHECK(parlour.profile->history().game(0)->notes.empty());
}

TEST_CASE("variations that would fill the profile's margins are not kept, and it says so") {
  Parlour parlour("connect4");
  const Note essay{1, Note::Kind::variation, std::string(600'000, 'z')};
  const auto game = imported(parlour, {.game = "connect4", .moves = {"4"}, .notes = {essay}});
  const AtBoard at(parlour, game);
  at.play("3");
  CHECK(only<NotKept>(at.board->take_news()).size() == 1);
  CHECK((parlour.profile->history().game(0)->notes == game.notes));
  CHECK(at.board->study().as_game().notes.size() == 2);
}

TEST_CASE("the board refuses a wrong move, a move after the end, and other rules, with reasons") {
  Parlour parlour("connect4");
  const AtBoard at(parlour, {.game = "connect4"});
  at.play("8 1 2 1 2 1 2 1 2");
  CHECK(at.moves() == "1 2 1 2 1 2 1");
  const auto refused = only<Refused>(at.board->take_news());
  REQUIRE(refused.size() == 2);
  CHECK(refused[1].reason == "The game is over.");
  CHECK_THAT(AtBoard(parlour, {.game = "connect4", .rules_version = 9}).refusal, mentions("rules"));
  CHECK_THAT(AtBoard(parlour, {.game = "connect4", .moves = {"8"}}).refusal, mentions("Move 1"));
}

TEST_CASE("a paste joins the tree, goes on from the board, or asks for another board") {
  Parlour parlour("othello");
  const AtBoard at(parlour, {.game = "othello"});
  at.board->paste("1. f5 d6 (1... f6 {Diagonal}) 2. c3");
  at.board->paste("2... d3 3. c4");
  CHECK(at.whole() == "f5 d6 c3 d3 c4 (1... f6 {Diagonal})");
  at.board->paste(at.board->status().position);
  at.board->paste("hello");
  const auto news = at.board->take_news();
  CHECK(only<PastedElsewhere>(news).at(0).game.start == at.board->status().position);
  CHECK(only<Refused>(news).size() == 1);
}

TEST_CASE("with a slow game, the steps come in the order in which they were asked for") {
  Parlour parlour("connect4");
  parlour.patience = {};
  AtBoard at(parlour, {.game = "connect4"});
  parlour.finish(at.desk);
  at.play("4 4 5");
  at.board->back();
  at.board->remove();
  at.play("3");
  parlour.finish(at.desk);
  CHECK(at.whole() == "4 3");
}

TEST_CASE("every legal move gets its value, the first is the hint's, and then the thinking ends") {
  Parlour parlour("chopsticks");
  const std::string start = "4,3/1,0";
  Seated seated(parlour, {.game = "chopsticks", .mode = Mode::two_players, .position = start});
  seated.sitting().hint();
  seated.settle();

  const match::Survey survey = surveyed(parlour, AtBoard(parlour, seated.session.saved()));
  REQUIRE(survey.candidates.size() == 2);
  const auto& [best, plies] = survey.candidates[0];
  CHECK(best.move() == seated.sitting().hinted());
  CHECK(best.proof == Proof::win);
  CHECK(best.distance == 1);
  CHECK(plies.at(0).shown() == "left across");
  CHECK(survey.candidates[1].value.proof == Proof::draw);
  CHECK(survey.candidates[1].plies.size() > 1);
}

TEST_CASE("a roll is chosen or left to chance, and each outcome has a value") {
  Parlour parlour("connect4");
  install_tabletop(parlour, "race");
  // At 5 against 7, only a three saves the first seat.
  const AtBoard at(parlour, {.game = "race"});
  at.play("3 go 3 go 1 go 3 go 1 go 1 go");
  const match::Survey survey = surveyed(parlour, at);
  REQUIRE(survey.candidates.size() == 2);
  CHECK(survey.candidates[0].value.chance == 0);
  CHECK(survey.candidates[1].value.chance == 1);
  CHECK(survey.standing.chance == 0.25F);
  at.board->roll();
  CHECK(at.board->line().moves.size() == 13);
  CHECK_FALSE(at.board->status().roll_due());
}

TEST_CASE("in a game for one, the moves that can still solve it come first") {
  Parlour parlour("connect4");
  install_tabletop(parlour, "count");
  const AtBoard at(parlour, {.game = "count", .options = {{PARLOR_SEED_OPTION, "0"}}});
  at.play("3");
  const match::Survey survey = surveyed(parlour, at);
  CHECK(survey.candidates.at(0).value.move() == "3");
  CHECK(survey.candidates.at(0).value.proof == Proof::win);
  CHECK(survey.candidates.at(1).value.chance == 0);
}

TEST_CASE("only a proof takes the first place from the move of a hint") {
  const auto value = [](const char* move, float chance, Proof proof = Proof::none) {
    return Assessment{.chance = chance, .proof = proof, .line = {move}};
  };
  const Assessment told = value("a", 0.6F);
  CHECK(match::ranked(told, {value("c", 0.2F), value("b", 0.7F), value("a", 0.5F)}) ==
        std::vector{told, value("b", 0.6F), value("c", 0.2F)});
  CHECK(match::ranked(told, {value("a", 0.5F), value("b", 1, Proof::win)}) ==
        std::vector{value("b", 1, Proof::win), told});
  CHECK(match::ranked(told, {value("a", 0, Proof::loss), value("b", 0.4F)}) ==
        std::vector{value("b", 0.4F), value("a", 0, Proof::loss)});
}

TEST_CASE("a rated or timed game under way cannot be studied, and any other counts it as a hint") {
  Parlour parlour("connect4");
  Launch launch{.game = "connect4", .mode = Mode::computer, .level = "beginner"};
  launch.first = profiles::FirstMove::me;
  const int kind = GENERATE(0, 1, 2);
  if (kind > 0) launch.mode = Mode::two_players;
  if (kind == 2) launch.clocks = TimeControls{*read_time_control("5+0"), *read_time_control("5+0")};
  Seated seated(parlour, launch);
  CHECK(seated.session.may_study());
  seated.sitting().consult();
  CHECK_FALSE(seated.session.saved().used_hint);
  seated.play("4");
  CHECK(seated.session.may_study() == (kind == 1));
  if (kind == 1) seated.sitting().consult();
  CHECK(seated.session.saved().used_hint == (kind == 1));
  seated.sitting().act(Seat::first, match::Resign{});
  CHECK(seated.session.may_study());
}

TEST_CASE("the editor undoes its edits, takes a paste, and gives no position that is over") {
  Parlour parlour("othello");
  Desk desk(parlour.room());
  std::unique_ptr<PositionEditor> editor;
  PositionEditor::open(desk, {"othello"}, [&](auto opened) { editor = std::move(*opened); });
  const std::string usual = editor->spot().value().position;
  editor->set_turn(Seat::second);
  CHECK(editor->spot().value().position == usual.substr(0, 64) + " O");
  editor->clear();
  CHECK_FALSE(editor->spot());
  editor->paste("f5");
  CHECK(std::ranges::count(editor->spot().value().position, 'X') == 4);
  editor->paste("a1");
  CHECK(editor->take_refusal());
  editor->paste(std::string(64, 'X') + " O");
  CHECK_THAT(editor->now().position.reason(), mentions("over already"));
  for (int step = 0; step < 9; ++step) editor->undo();
  CHECK(editor->spot().value().position == usual);
  editor->redo();
  editor->reset();
  CHECK_FALSE(editor->can_redo());
  CHECK(editor->spot().value().position == usual);
}

TEST_CASE("a game without an editor says so") {
  Parlour parlour("connect4");
  Desk desk(parlour.room());
  std::string reason;
  PositionEditor::open(desk, {"connect4"}, [&](const auto& opened) { reason = opened.reason(); });
  CHECK(reason == "Connect4 has no way to set up a position.");
}

}  // namespace studying
