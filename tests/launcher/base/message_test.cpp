// Messages, their named arguments and their plural forms.
#include "base/message.hpp"

#include "support/catch.hpp"

using namespace parlor;

TEST_CASE("arguments fill the placeholders of their names in any order") {
  CHECK(tr("{winner} beat {loser}. Well done, {winner}!", arg<"loser">("Bo"),
           arg<"winner">("Al")) == "Al beat Bo. Well done, Al!");
  CHECK(tr("From {least} to {most}", arg<"least">(-3), arg<"most">(20000)) == "From -3 to 20000");
}

TEST_CASE("braces in an argument are only text") {
  CHECK(tr("{name} and {other}", arg<"name">("{other}"), arg<"other">("{")) == "{other} and {");
}

TEST_CASE("only one thing takes the singular") {
  const auto games = [](std::uint64_t count) {
    return tr_count("{name} won {count} game", "{name} won {count} games", count,
                    arg<"name">("Al"));
  };
  CHECK(games(0) == "Al won 0 games");
  CHECK(games(1) == "Al won 1 game");
  CHECK(games(21) == "Al won 21 games");
  CHECK(games(1'234'567) == "Al won 1,234,567 games");
}

TEST_CASE("a message is refused unless each of its placeholders has an argument") {
  CHECK(detail::placeholders_among("No braces", {}));
  CHECK(detail::placeholders_among("{a} and {b}", {"b", "a", "unused"}));
  for (const char* faulty : {"{c}", "{}", "{a", "a}", "{a} {b", "{{a}}", "{a:5}"}) {
    CAPTURE(faulty);
    CHECK_FALSE(detail::placeholders_among(faulty, {"a", "b"}));
  }
}
