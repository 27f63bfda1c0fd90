// Connect4 3D's lines, rules, evaluation and targets.
#include <set>

#include "connect4-3d/plugin.hpp"
#include "plugins/listening.hpp"
#include "support/catch.hpp"

using namespace connect4_3d;
using parlor::Seat;

namespace {

constexpr const char* drawn_game =
    "b4 b4 a4 d4 d4 b3 c3 c4 c4 b3 b3 c3 d2 a1 a4 a4 c3 b1 b1 c4 d4 a4 "
    "c1 c4 d4 a1 a1 b1 a1 c3 b3 d2 d2 b2 b2 b2 a2 d2 a2 a2 d1 b1 a2 d1 "
    "c1 d1 a3 c1 c1 a3 d1 a3 a3 b2 b4 b4 d3 c2 d3 d3 c2 d3 c2 c2";

Plugin after_moves(std::string_view moves) {
  const auto game = parlor::replay(Plugin{}, moves);
  REQUIRE(game);
  return *game;
}

/// Every four places at equal steps, found by trying each pair of places as the first two.
std::set<Places> straight_fours() {
  const auto point = [](int place) { return glm::ivec3(place % 4, place / 4 % 4, place / 16); };
  std::set<Places> found;
  for (int first = 0; first < 64; ++first) {
    for (int second = first + 1; second < 64; ++second) {
      const glm::ivec3 end = point(first) + 3 * (point(second) - point(first));
      if (end != glm::clamp(end, 0, 3)) continue;
      const int step = second - first;
      found.insert(only(first) | only(second) | only(second + step) | only(second + 2 * step));
    }
  }
  return found;
}

parlor::Frame frame_of(const Plugin& game, const parlor::Scene<Plugin>& scene) {
  parlor::Canvas canvas(scene);
  game.draw(canvas, scene);
  return canvas.frame();
}

}  // namespace

TEST_CASE("the 76 lines are all the straight fours of the cube") {
  CHECK(straight_fours().size() == 76);
  CHECK(std::set(lines.begin(), lines.end()) == straight_fours());
}

TEST_CASE("a line of each kind wins and earns only its own prize") {
  const auto [moves, prizes] = GENERATE(table<std::string, std::string>({
      {"a1 a2 b1 b2 c1 c2 d1", ""},              // A row.
      {"b1 a1 b2 a2 b3 a3 b4", ""},              // A column.
      {"c2 a1 c2 a1 c2 a1 c2", ""},              // A peg.
      {"d1 a1 c2 a2 b3 b1 a4", ""},              // A level diagonal.
      {"a1 b1 b1 c1 d1 c1 c1 d1 a4 d1 d1", ""},  // A stair along a row.
      {"a4 a3 a3 a2 a1 a2 a2 a1 d4 a1 a1", ""},  // A stair along a column.
      {"a1 b2 b2 c3 d4 c3 c3 d4 d1 d4 d4", "corner-to-corner"},
      {"a1 b1 c1 d1 b1 a1 d1 c1 d1 a1 a1 b1 b1 c1 c1 a4 d1", "top-floor"},
  }));
  CAPTURE(moves);
  CHECK_FALSE(after_moves(moves.substr(0, moves.size() - 3)).outcome().over());
  const Plugin game = after_moves(moves);
  CHECK(game.outcome().won_by(Seat::first));
  CHECK(game.fours().size() == 1);
  CHECK(parlor::join(game.prizes(Seat::first, {}), " ") == prizes);
  CHECK(game.prizes(Seat::second, {}).empty());
}

TEST_CASE("random games end exactly when a plain scan of stacked beads finds four") {
  const std::set<Places> fours = straight_fours();
  parlor::Random random(1);
  for (int round = 0; round < 200; ++round) {
    Plugin game;
    std::array<int, 16> heights{};
    std::array<Places, 2> beads{};
    for (int ply = 0; !game.outcome().over(); ++ply) {
      const auto legal = game.moves();
      const int peg = legal[random.below(legal.size())];
      const Places own = beads[ply % 2] |= only(peg + 16 * heights[peg]++);
      game.play(peg);
      const bool won = std::ranges::any_of(fours, [&](Places four) { return (four & ~own) == 0; });
      REQUIRE(game.outcome().won_by(ply % 2 == 0 ? Seat::first : Seat::second) == won);
    }
  }
}

TEST_CASE("a full cube without a line is drawn") {
  const Plugin game = after_moves(drawn_game);
  CHECK(game.outcome().verdict == parlor::Verdict::draw);
}

TEST_CASE("a full peg and a peg that does not exist are refused with their reasons") {
  const Plugin game = after_moves("b3 b3 b3 b3");
  CHECK(game.moves().size() == 15);
  CHECK(game.read("B3").reason() == "Peg b3 is full.");
  CHECK(game.read(GENERATE("", "e1", "a5", "a11")).reason() == "Name a peg from a1 to d4.");
  CHECK(Plugin::name(*game.read("C4")) == "c4");
}

TEST_CASE("only the sixteen ways to overfill a peg are missing from the sequences of five moves") {
  CHECK(parlor::perft(Plugin{}, 5) == 16 * 16 * 16 * 16 * 16 - 16);
}

TEST_CASE("the key follows the beads and not the order of the moves") {
  CHECK(after_moves("a1 b1 c1").key() == after_moves("c1 b1 a1").key());
  CHECK(after_moves("a1 b1").key() != after_moves("b1 a1").key());
}

TEST_CASE("the evaluation prefers a corner and is the same in a mirror") {
  CHECK(after_moves("a1").evaluate() < after_moves("b1").evaluate());
  CHECK(after_moves("a1 b2 b2 c1 a3").evaluate() == after_moves("d1 c2 c2 b1 d3").evaluate());
}

TEST_CASE("the evaluation tells a threat that can be blocked from ones that cannot") {
  const Plugin single = after_moves("a1 b4 b1 c4 c1");
  CHECK_FALSE(single.quiet());
  CHECK(std::abs(single.evaluate()) < 1000);
  CHECK(parlor::after(single, *single.read("d1")).quiet());
  CHECK(parlor::after(single, *single.read("d3")).evaluate() > 1000);
  CHECK(after_moves("b1 b4 c1 b4 d2 a2 d3 a3 d1").evaluate() < -1000);
  // Blocking d1 would let the row above it be finished.
  CHECK(after_moves("a1 a4 b1 b4 a1 d3 b1 d2 c1 c3 c1").evaluate() < -1000);
}

TEST_CASE("from the first view a click on any bead of a full cube means its peg") {
  const auto size = GENERATE(parlor::Point{500, 400}, parlor::Point{960, 670});
  const parlor::Frame frame = frame_of(after_moves(drawn_game), {{size.x, size.y}});
  const auto projection = std::bit_cast<parlor::Transform>(frame.stage.projection);
  for (int place = 0; place < place_count; ++place) {
    const glm::vec4 clip = projection * glm::vec4(center_of(place), 1);
    const parlor::Point point{size.x * (1 + clip.x / clip.w) / 2,
                              size.y * (1 - clip.y / clip.w) / 2};
    std::string hit;
    for (const parlor::Target& target : frame.targets) {
      if (target.contains(point)) hit = target.id;
    }
    CHECK(hit == Plugin::name(place % peg_count));
  }
}

TEST_CASE("a drag turns the view and a click plays") {
  const parlor::Reaction drag =
      Plugin::react({.kind = parlor::Event::Kind::drag, .delta = {9, 0}}, {});
  CHECK(drag.camera.value().yaw < 0);
  CHECK(drag.move.empty());
  CHECK(Plugin::react({.target = "c2"}, {}).move == "c2");
}

TEST_CASE("a peg is spoken with its beads and only once in the position") {
  const Plugin game = after_moves("b2 b2 c1 c1 c1 c1");
  const parlor::Frame frame = frame_of(game, {});
  CHECK(listening::label_of(frame, "a1") == "Peg a1, empty");
  CHECK(listening::label_of(frame, "b2") == "Peg b2, from the bottom: Amber, Teal");
  CHECK(listening::label_of(frame, "c1") ==
        "Peg c1, full, from the bottom: Amber, Teal, Amber, Teal");
  CHECK(listening::occupied(frame) == std::multiset<std::string>{"b2", "c1"});
  CHECK(game.spoken_name(*game.read("b2")) == "peg b2, level 3");
  listening::check_spoken_names(Game{}, spoken_move);
}
