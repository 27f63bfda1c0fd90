#include "connect4-3d/reasons.hpp"

#include "connect4-3d/evaluation.hpp"
#include "plugins/four_in_line.hpp"

namespace connect4_3d {
namespace {

struct JudgedGame : Game {
  int evaluate() const { return evaluation_of(*this); }
};

struct PegWords {
  static constexpr std::array seats = {"Amber", "Teal"};

  static std::string where(const Game& /*game*/, int peg) { return "on peg " + Game::name(peg); }
  static Places filled(const Game& game) { return game.taken(); }
  static std::multimap<std::string, Places> fours(const Game& won) {
    std::multimap<std::string, Places> named;
    for (const Places line : won.fours()) {
      std::vector<int> places;
      for (int place = 0; place < 64; ++place) {
        if ((line >> place & 1) != 0) places.push_back(place);
      }
      const std::string ends =
          "from " + Game::name(places[0] % 16) + " to " + Game::name(places[3] % 16);
      const bool level = places[0] / 16 == places[3] / 16;
      const bool upright = places[1] - places[0] == 16;
      named.emplace(upright ? "four up peg " + Game::name(places[0])
                            : (level ? "four on one level " : "four rising ") + ends,
                    line);
    }
    return named;
  }
};

}  // namespace

TEST_CASE("every reason for a thousand mistakes is true") {
  using Truths = parlor::test::FourTruths<Game, PegWords>;
  parlor::test::Mistakes<JudgedGame>(40).check(reason_in, Truths::of, Truths::kinds);
}

}  // namespace connect4_3d
