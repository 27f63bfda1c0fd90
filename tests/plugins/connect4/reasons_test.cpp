#include "connect4/reasons.hpp"

#include "plugins/four_in_line.hpp"

namespace connect4 {
namespace {

struct ColumnWords {
  static constexpr std::array seats = {"Yellow", "Red"};

  static std::string where(const Game& game, int column) {
    return "in column " + game.name(column);
  }
  static Cells filled(const Game& game) { return game.filled(); }
  static std::map<std::string, Cells> fours(const Game& won) {
    return {{"four in a row", won.winning_discs()}};
  }
};

}  // namespace

TEST_CASE("every reason for a thousand mistakes is true") {
  using Truths = parlor::test::FourTruths<Game, ColumnWords>;
  parlor::test::Mistakes<Game>(300).check(reason_in, Truths::of, Truths::kinds);
}

}  // namespace connect4
