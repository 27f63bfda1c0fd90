// The English that messages and lists make.
#include <parlor/listing.hpp>
#include <parlor/phrase.hpp>

#include "support/catch.hpp"

using namespace parlor;

TEST_CASE("a phrase is filled by name and braces in an argument mean nothing") {
  CHECK(phrase("{b} after {a}, {b}", arg<"a">("{b}"), arg<"b">(7)) == "7 after {b}, 7");
}

TEST_CASE("a counted phrase is singular only for one") {
  const auto discs = [](int count) {
    return phrase_count("{count} disc on {at}", "{count} discs on {at}", count, arg<"at">("a1"));
  };
  CHECK(discs(0) == "0 discs on a1");
  CHECK(discs(1) == "1 disc on a1");
  CHECK(discs(2) == "2 discs on a1");
}

TEST_CASE("a list has its joint before the last item") {
  CHECK(listed({}).empty());
  CHECK(listed({"9"}) == "9");
  CHECK(listed({"9", "11"}) == "9 and 11");
  CHECK(listed({"2", "9", "11", "14"}, ListOf::alternatives) == "2, 9, 11 or 14");
  CHECK(listed({"9", "11", "14"}, ListOf::items) == "9, 11, 14");
}
