// Variations, between a record's text and a tree.
#include <set>

#include <parlor/random.hpp>

#include "launcher/play/records/word_game.hpp"
#include "launcher/plugin/workbench.hpp"
#include "match/proposal.hpp"
#include "play/records/records.hpp"
#include "play/variations/reading.hpp"
#include "play/variations/score_sheet.hpp"
#include "play/variations/writing.hpp"
#include "plugin/abi/local_game.hpp"

namespace branching {

using namespace parlor;
using play::Variations;
using Node = Variations::Node;
using Lines = std::vector<std::string>;

plugin::LocalGame game_in(const std::string& file) {
  return plugin::LocalGame(test::built_game(file));
}

struct ReplayingWords : test::WordGame {
  using WordGame::WordGame;

  Result<plugin::Replay> replay(const plugin::Line& line, const Lines& /*onward*/) override {
    plugin::Replay replayed{.status = *status(line)};
    for (const std::string& move : line.moves) replayed.plies.push_back({move});
    return replayed;
  }
};

/// Every line from the start to an end, the first at each fork first.
Lines lines_in(const Variations& variations, Node from = Node::root) {
  if (variations.tree.children(from).empty()) return {join(variations.line_to(from).moves)};
  Lines all;
  for (const Node child : variations.tree.children(from)) {
    for (std::string& line : lines_in(variations, child)) all.push_back(std::move(line));
  }
  return all;
}

struct Read {
  Read(plugin::Game& game, const std::string& text) {
    const auto records = play::import_records(game, text);
    REQUIRE(records);
    REQUIRE(records->size() == 1);
    record = records->front();
    REQUIRE(record.error.empty());
    variations.start = {record.options, record.position};
    end = *play::graft(game, variations, record.moves, record.notes);
  }

  Lines notes() const {
    Lines texts;
    for (const Note& note : play::notes_beside(variations, end)) {
      texts.push_back(std::to_string(note.ply) + ": " + note.text);
    }
    return texts;
  }

  Record record;
  Variations variations;
  Node end = Node::root;
};

void grow_at_random(plugin::Game& game, Variations& variations, Random& random) {
  std::vector nodes{Node::root};
  for (int tries = 0; tries < 60; ++tries) {
    const Node from = random.below(3) == 0 ? random.pick(nodes) : nodes.back();
    const plugin::Line line = variations.line_to(from);
    const plugin::Status status = *game.status(line);
    if (status.over()) continue;
    nodes.push_back(variations.tree.grow(from, status.ply_of(random.pick(status.legal))));
  }
}

void check_round_trips(plugin::Game& game) {
  Random random(7);
  for (const Choice& format : play::export_formats(game)) {
    if (format.id == "txt") continue;  // A transcript holds no notes.
    for (int tree = 0; tree < 8; ++tree) {
      Variations variations;
      grow_at_random(game, variations, random);
      // The game may end anywhere on the main line, and the rest goes on beyond it.
      const std::vector<Node> main = variations.tree.path(variations.end_of(Node::root));
      const Node end = random.pick(main);
      const Record record{.moves = variations.line_to(end).moves,
                          .notes = play::notes_beside(variations, end)};
      const std::string text = *play::export_records(game, {&record, 1}, format.id);
      INFO(text);
      const Read again(game, text);
      CHECK(again.record.moves == record.moves);
      CHECK(lines_in(again.variations) == lines_in(variations));
    }
  }
}

TEST_CASE("random trees survive export and import in every format that has notes") {
  auto game = game_in(GENERATE(as<std::string>(), "plugins/checkers", "plugins/othello",
                               "plugins/connect4", "plugins/chopsticks", "tests/tabletop/race"));
  check_round_trips(game);
}

TEST_CASE("so do those of a game whose moves have brackets in them") {
  ReplayingWords game({"(1,2)", "a{b", "3.", "50%"});
  check_round_trips(game);
}

TEST_CASE("a variation replaces the move before it, at any depth") {
  auto game = game_in("plugins/checkers");
  const Read read(game, "1. 11-15 23-19 (1... 22-18 2. 15x22 25x18 (26x17)) (24-20) 2. 8-11 *");
  CHECK(lines_in(read.variations) == Lines{"11-15 23-19 8-11", "11-15 22-18 15x22 25x18",
                                           "11-15 22-18 15x22 26x17", "11-15 24-20"});
}

TEST_CASE("comments and marks inside a variation are written again") {
  auto game = game_in("plugins/checkers");
  const Read read(game, "1. 11-15 23-19 ({Or} 1...22-18!? $5 {a trade} 2.15x22 (nonsense)) *");
  CHECK(read.notes() == Lines{"2: {Or} 1... 22-18!? $5 {a trade} 2. 15x22 (nonsense)"});
}

TEST_CASE("a variation that does not replay stays as text, and spoils nothing") {
  auto game = game_in("plugins/checkers");
  const std::string text = GENERATE("1... 22-18 2. 9-13", "see Lees' Guide", "{only words}",
                                    "(24-20) 22-18", "99999999999999999999. 11-15", "!? 22-18");
  const Read read(game, "1. 11-15 23-19 (" + text + ") (24-20) 2. 8-11 *");
  CHECK(lines_in(read.variations) == Lines{"11-15 23-19 8-11", "11-15 24-20"});
  CHECK(read.notes() == Lines{"2: " + text, "2: 1... 24-20"});
}

TEST_CASE("a variation may run its moves together, and leave out a pass") {
  auto game = game_in("plugins/othello");
  const Read read(game, "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 (g8 f8 b4) *");
  CHECK(lines_in(read.variations).at(0).ends_with("g8 f8 pass b4"));
  CHECK(lines_in(Read(game, "f5 d6 (f6e6f4) *").variations).at(1) == "f5 f6 e6 f4");
}

TEST_CASE("a record of endless variations is read in bounded time, and none is lost") {
  ReplayingWords game({"a", "b"});
  const std::vector<Note> notes(50'000, {1, Note::Kind::variation, "b a b"});
  Variations variations;
  const Node end = *play::graft(game, variations, {"a"}, notes);
  CHECK(game.calls < 100'000);
  CHECK(play::notes_beside(variations, end).size() == 2);
}

TEST_CASE("a score sheet breaks off for each variation, and numbers the move that resumes") {
  auto game = game_in("plugins/connect4");
  const Read read(game, "4 4 (3 3 (2)) 5 (1) 6 *");
  const std::vector<Note> comments{{.ply = 1, .text = "Best."}};
  Lines printed;
  for (const auto& [level, entries] : play::score_sheet(read.variations, comments)) {
    Lines parts{std::to_string(level) + ":"};
    for (const auto& [node, number, resumes, note] : entries) {
      if (number != 0) parts.push_back(std::to_string(number) + (resumes ? "..." : "."));
      parts.push_back(node ? read.variations.tree.ply(*node).move : note.text);
    }
    printed.push_back(join(parts));
  }
  CHECK(printed == Lines{"0: 1. 4 Best. 1... 4", "1: 1... 3 2. 3", "2: 2. 2", "0: 2. 5", "1: 2. 1",
                         "0: 2... 6"});
}

}  // namespace branching
