// Results in words.
#include "screens/shell/wording.hpp"

#include "support/catch.hpp"

using namespace parlor;
using match::Ending;
using screens::result_sentence;

TEST_CASE("a result says who won and why for each kind of ending") {
  const Info info{.seat_names = {"Yellow", "Red"}};
  const Ending four{Verdict::second, Ending::Cause::rules, "four in a row"};
  CHECK(result_sentence(info, four) == "Red wins: four in a row.");
  CHECK(result_sentence(info, four, Seat::first) == "You win: four in a row.");
  CHECK(result_sentence(info, four, Seat::second) == "The computer wins: four in a row.");
  CHECK(result_sentence(info, {Verdict::first}) == "Yellow wins.");
  CHECK(result_sentence(info, {Verdict::draw, Ending::Cause::adjudication, "repetition"}) ==
        "Draw by repetition.");
  CHECK(result_sentence(info, Ending::resigned_by(Seat::first)) == "Red wins by resignation.");
  CHECK(result_sentence(info, Ending::agreed(), Seat::first) == "Draw by agreement.");
}
