// Moves of several clicks, from nothing but their lists of steps.
#include <parlor/steps.hpp>

#include "sdk/games/amazons.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

/// From a, to b or c; the move to b may also go on to d.
struct Hops {
  using Move = std::string;

  static Seat turn() { return Seat::first; }
  static std::vector<Move> moves() { return {"a-b", "a-b-d", "a-c", "e-c"}; }
  void play(const Move& /*move*/) {}
  static Outcome outcome() { return {}; }
  static std::string name(const Move& move) { return move; }
  static std::vector<std::string> move_steps(const Move& move) { return words(move, "-"); }
};

template <class G = Hops>
Reaction after_events(const std::vector<Event>& events) {
  View view;
  Reaction reaction;
  for (const Event& event : events) {
    reaction = follow_steps(G{}, event, view);
    view.selection = reaction.selection.value_or(view.selection);
  }
  return reaction;
}

template <class G = Hops>
Reaction after_clicks(std::string_view targets) {
  std::vector<Event> events;
  for (const std::string& target : words(targets)) events.push_back({.target = target});
  return after_events<G>(events);
}

/// The letters of the targets, five in a row, over whose middles something is drawn.
std::string shown_over(const Scene<Hops>& scene) {
  Canvas canvas(scene);
  canvas.fit({0, 0, 5, 1});
  for (int at = 0; at < 5; ++at) {
    canvas.target({.id = std::string(1, "abcde"[at]), .box = Rect::cell(at, 0)});
  }
  show_steps(canvas, Hops{}, scene);
  std::string letters;
  for (const Target& target : canvas.frame().targets) {
    const auto covers = [&](const Shape& shape) {
      return shape.box.contains(target.box.center()) ||
             std::ranges::count(shape.points, target.box.center()) > 0;
    };
    if (std::ranges::any_of(canvas.frame().shapes, covers)) letters += target.id;
  }
  return letters;
}

}  // namespace

TEST_CASE("clicks on a move's steps select and then play it") {
  CHECK(after_clicks("a").selection == "a");
  CHECK(after_clicks("a c").move == "a-c");
  CHECK(after_clicks("a b d").move == "a-b-d");
}

TEST_CASE("a move that could go on waits and is ended by its last step again") {
  CHECK(after_clicks("a b").move.empty());
  CHECK_FALSE(after_clicks("a b").prompt.empty());
  CHECK(after_clicks("a b b").move == "a-b");
}

TEST_CASE("a step is taken back by choosing it again and another start replaces it") {
  CHECK(after_clicks("a a").selection == "");
  CHECK(after_clicks("a e c").move == "e-c");
}

TEST_CASE("a step that fits no move is refused and keeps the selection") {
  CHECK(after_clicks("d").refusal == "No move starts there.");
  CHECK(after_clicks("a d").refusal == "It cannot go there.");
  CHECK(after_clicks("a d c").move == "a-c");
}

TEST_CASE("a drag takes two steps") {
  using Kind = Event::Kind;
  CHECK(after_events({{Kind::grab, "a"}, {Kind::drop, "c"}}).move == "a-c");
  CHECK(after_events({{Kind::grab, "a"}, {Kind::drop, ""}, {Kind::click, "c"}}).move == "a-c");
  CHECK(after_events({{Kind::click, "a"}, {Kind::grab, "e"}, {Kind::drop, "c"}}).move == "e-c");
}

TEST_CASE("a step may return to an earlier one as an arrow does in Amazons") {
  CHECK(after_clicks<Amazons>("d1 d7 d1").move == "d1-d7/d1");
}

TEST_CASE("the steps taken and the next ones and the hint's route are shown") {
  CHECK(shown_over({}).empty());
  CHECK(shown_over({{.selection = "a"}}) == "abc");
  CHECK(shown_over({{.selection = "a b"}}) == "abd");
  CHECK(shown_over({{.aids = false, .selection = "a"}}) == "a");
  Scene<Hops> hinted;
  hinted.pointed_move = "a-b-d";
  CHECK(shown_over(hinted) == "abd");
}

TEST_CASE("the steps taken and those that can follow are named in their labels") {
  const auto labels = [](const Scene<Hops>& scene) {
    Canvas canvas(scene);
    for (const char* id : {"a", "b", "d"}) canvas.target({.id = id, .box = {0, 0, 9, 9}});
    show_steps(canvas, Hops{}, scene);
    std::vector<std::string> all;
    for (const Target& target : canvas.frame().targets) all.push_back(target.label);
    return join(all, "; ");
  };
  CHECK(labels({{.selection = "a"}}) == "a, selected; b, legal move; d");
  CHECK(labels({{.aids = false, .selection = "a"}}) == "a, selected; b; d");
}
