// The parser of bounded numbers.
#include "base/number.hpp"

#include <cstdint>

#include "support/catch.hpp"

using parlor::base::number_between;

TEST_CASE("both ends of a range are in it and their neighbours are not") {
  CHECK(number_between("-5", -5, 7) == -5);
  CHECK(number_between("7", -5, 7) == 7);
  CHECK_FALSE(number_between("-6", -5, 7));
  CHECK_FALSE(number_between("8", -5, 7));
}

TEST_CASE("the whole text must be the number") {
  const char* const text = GENERATE("", " 1", "1 ", "+1", "1x", "0x1", "1.0", "-", "١");
  CAPTURE(text);
  CHECK_FALSE(number_between(text, -10, 10));
}

TEST_CASE("a number that its type cannot hold does not wrap into the range") {
  CHECK_FALSE(number_between("4294967297", 0, 10));
  CHECK_FALSE(number_between<std::uint64_t>("-1", 0, UINT64_MAX));
  CHECK(number_between<std::uint64_t>("18446744073709551615", 0, UINT64_MAX) == UINT64_MAX);
}

TEST_CASE("a fraction is read and what is no number is in no range") {
  CHECK(number_between("1.5", 1.0, 2.0) == 1.5);
  CHECK_FALSE(number_between("nan", -1e300, 1e300));
  CHECK_FALSE(number_between("inf", -1e300, 1e300));
}
