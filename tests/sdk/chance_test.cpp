// Searches of games with rolls, against averages that are worked out here.
#include "sdk/test_games.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

/// A race of at most six choices: step one, or try for three with a loaded die, which gives that
/// one time in `Odds`, and otherwise nothing. The second seat wins if nobody reaches four.
template <int Odds>
struct Gamble {
  enum Move { step, dare, hit, miss };

  std::array<int, 2> places{};
  int choices = 0;
  bool rolling = false;

  Seat turn() const { return choices % 2 == 0 ? Seat::first : Seat::second; }
  bool roll_due() const { return rolling; }
  static int roll_weight(Move outcome) { return outcome == hit ? 1 : Odds - 1; }
  std::array<Move, 2> moves() const {
    return rolling ? std::array{hit, miss} : std::array{step, dare};
  }
  void play(Move move) {
    rolling = move == dare;
    if (move == step) places[index(turn())] += 1;
    if (move == hit) places[index(turn())] += 3;
    if (!rolling) ++choices;
  }
  Outcome outcome() const {
    if (places[0] >= 4) return Outcome::win(Seat::first, "home");
    return places[1] >= 4 || choices == 6 ? Outcome::win(Seat::second, "home") : Outcome{};
  }
  static std::string name(Move move) { return std::to_string(move); }
};

template <int Odds>
struct JudgedGamble : Gamble<Odds> {
  static int evaluate() { return 0; }
  std::uint64_t key() const {
    return ((this->places[0] * 8 + this->places[1]) * 8 + this->choices) * 2 + this->rolling;
  }
};

template <class G>
double chance_for(Seat seat, const G& game) {
  if (game.outcome().over()) return game.outcome().won_by(seat) ? 1 : 0;
  const auto moves = game.moves();
  const double one = chance_for(seat, after(game, moves[0]));
  const double another = chance_for(seat, after(game, moves[1]));
  if (!game.roll_due())
    return game.turn() == seat ? std::max(one, another) : std::min(one, another);
  const double odds = G::roll_weight(moves[1]);
  return (one + odds * another) / (1 + odds);
}

template <class G, class Visitor>
void visit_gambles(const G& game, Visitor each) {
  if (game.outcome().over()) return;
  each(game);
  for (const auto move : game.moves()) visit_gambles(after(game, move), each);
}

template <class G>
void check_against_expectimax() {
  visit_gambles(G{}, [](const G& game) {
    if (game.roll_due()) return;
    const double chance = chance_for(game.turn(), game);
    const auto found = Opponent<G>().think(game, {.request = {.level = "hard"}});
    CHECK(std::abs(found.chance - chance) < 1e-4);
    CHECK(chance_for(game.turn(), after(game, found.line[0])) > chance - 1e-4);
    CHECK((found.proof == Proof::win) == (chance == 1));
    CHECK((found.proof == Proof::loss) == (chance == 0));
  });
}

}  // namespace

TEST_CASE("alpha-beta gives the weighted average of the rolls and proves only what is sure") {
  check_against_expectimax<JudgedGamble<2>>();
  check_against_expectimax<JudgedGamble<5>>();
}

TEST_CASE("Monte Carlo search draws rolls by their weights and chooses none of them") {
  using G = Gamble<5>;
  const Thinking<G::Move> thinking{.request = {.level = "hard", .seed = GENERATE(1U, 2U)}};
  visit_gambles(G{.places = {1, 1}, .choices = 2}, [&](const G& game) {
    if (game.roll_due()) return;
    const double chance = chance_for(game.turn(), game);
    const auto found = MonteCarlo<G>(game, {G::step, G::dare}, thinking).run(4000);
    CHECK(std::abs(found.chance - chance) < 0.06);
    CHECK(chance_for(game.turn(), after(game, found.line[0])) > chance - 0.06);
    if (found.proof != Proof::none) CHECK(chance == chance_of(found.proof));
  });
}

TEST_CASE("a position in which a roll is due is judged for the roller") {
  using G = JudgedGamble<5>;
  const G game{{.places = {1, 2}, .choices = 4, .rolling = true}};
  const SearchRequest request{.purpose = Purpose::analyse,
                              .movetime = std::chrono::milliseconds(100),
                              .processor_time = true};
  const auto found = Opponent<G>().think(game, {.request = request});
  CHECK(std::abs(found.chance - 0.2) < 1e-4);
  CHECK(found.proof == Proof::none);
}

TEST_CASE("a drawn roll comes as often as its weight says") {
  Random random(7);
  int hits = 0;
  for (int roll = 0; roll < 10'000; ++roll) {
    hits += draw_roll(Gamble<5>{.rolling = true}, random) == Gamble<5>::hit ? 1 : 0;
  }
  CHECK(std::abs(hits - 2000) < 160);  // Four standard deviations.
}
