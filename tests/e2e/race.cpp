// A game with dice, buttons and sounds of its own. Each turn opens with a roll of 1, or seldom 3.
#include <parlor/parlor.hpp>

struct Race {
  using Move = int;
  static constexpr Move go = 10;
  static constexpr Move creep = 11;
  static constexpr int goal = 8;

  std::array<int, 2> reached{};
  parlor::Seat mover = parlor::Seat::first;
  int rolled = 0;

  static parlor::Info info() { return {.id = "race", .name = "Race"}; }

  parlor::Seat turn() const { return mover; }
  bool roll_due() const { return rolled == 0; }
  static int roll_weight(Move outcome) { return outcome == 1 ? 3 : 1; }
  std::vector<Move> moves() const {
    return roll_due() ? std::vector{1, 3} : std::vector{go, creep};
  }

  void play(Move move) {
    if (roll_due()) {
      rolled = move;
      return;
    }
    reached[index(mover)] += move == go ? rolled : 1;
    rolled = 0;
    mover = other(mover);
  }

  parlor::Outcome outcome() const {
    if (reached[index(other(mover))] < goal) return {};
    return parlor::Outcome::win(other(mover), "home first");
  }

  static std::string name(Move move) {
    if (move < go) return std::to_string(move);
    return move == go ? "go" : "creep";
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Race>& scene) const {
    canvas.fit({0, 0, 3, 3});
    canvas.die({1, 1, 1, 1}, rolled);
    canvas.button({"go", "Go"});
    canvas.button({"creep", "Creep", rolled > 1});
    if (scene.last == go) canvas.sound("win.wav");
    if (scene.last == creep) canvas.sound("torn.wav");
  }
};

PARLOR_GAME(Race)
