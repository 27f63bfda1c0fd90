// A game for one with a random start: count up to the goal exactly, in twos and threes.
#include <parlor/parlor.hpp>

struct Count {
  using Move = int;
  static constexpr bool one_player = true;

  int left = 0;

  static parlor::Info info() {
    // A test changes these bytes in the built file.
    static const char* const volatile needs = "buttons seed";
    return {.id = "count",
            .name = "Count",
            .options = {parlor::seed_option(),
                        {.id = "far",
                         .name = "Far",
                         .preset = "off",
                         .kind = parlor::Option::Kind::toggle}},
            .needs = parlor::words(needs)};
  }

  static Count start(const parlor::Options& options) {
    const int least = options.at("far") == "on" ? 12 : 6;
    return {least + static_cast<int>(parlor::seed_of(options) % 3)};
  }

  static parlor::Seat turn() { return parlor::Seat::first; }
  static std::vector<Move> moves() { return {2, 3}; }
  void play(Move move) { left -= move; }
  static std::string name(Move move) { return std::to_string(move); }
  int final_merit() const { return left; }
  std::string score(parlor::Seat /*seat*/) const { return std::to_string(left) + " left"; }

  parlor::Outcome outcome() const {
    if (left > 0) return {};
    return left == 0 ? parlor::Outcome::solved("spot on") : parlor::Outcome::stuck("too far");
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Count>& /*scene*/) const {
    canvas.fit({0, 0, 3, 3});
    canvas.die({1, 1, 1, 1}, left);
    canvas.button({"2", "Two"});
    canvas.button({"3", "Three"});
  }
};

PARLOR_GAME(Count)
