#include "network/invitation.hpp"

#include <set>

#include "launcher/network/friends.hpp"
#include "support/mentions.hpp"

namespace parlor::test {

TEST_CASE("a code is read in any case and spacing, and no two are alike") {
  std::set<std::string> seen;
  std::set<char> signs;
  for (int count = 0; count < 200; ++count) {
    const std::string code = Code::random().text();
    CHECK(seen.insert(code).second);
    signs.insert(code.begin(), code.end());
    CHECK(Code::read(" " + join(words(lower(code), "-"), "\u00a0\u2013 ") + "\n")->text() == code);
  }
  CHECK(std::string(signs.begin(), signs.end()) == "-23456789ABCDEFGHJKLMNPQRSTUVWXYZ");
}

TEST_CASE("every wrong sign in a code is caught, and every two that have changed places") {
  const std::string code = join(words(Code::random().text(), "-"), "");
  INFO(code);
  int missed = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    for (const char sign : std::string("23456789ABCDEFGHJKLMNPQRSTUVWXYZ")) {
      std::string slip = code;
      slip[at] = sign;
      missed += slip != code && Code::read(slip) ? 1 : 0;
    }
    for (std::size_t with = 0; with < at; ++with) {
      std::string slip = code;
      std::swap(slip[at], slip[with]);
      missed += slip != code && Code::read(slip) ? 1 : 0;
    }
  }
  CHECK(missed == 0);
  CHECK_THAT(Code::read(code.substr(1)).reason(), mentions("this has 12"));
  CHECK_THAT(Code::read("O" + code.substr(1)).reason(), mentions("No code has \"O\""));
  CHECK_THAT(Code::read("\x1b[2J\xff").reason(), mentions("No code has"));
}

TEST_CASE("addresses and brokers are read as people write them") {
  CHECK(*read_address(" Laptop.local ") == Endpoint{"laptop.local", 47627});
  CHECK(*read_address("[::1]:5000") == Endpoint{"::1", 5000});
  CHECK(*read_address("fe80::1") == Endpoint{"fe80::1", 47627});
  CHECK(*read_broker("example.org") == Endpoint{"example.org", 1883});
  CHECK(*read_broker("example.org:8883") == Endpoint{"example.org", 8883, true});
  CHECK(*read_broker("MQTTS://example.org/") == Endpoint{"example.org", 8883, true});
  for (const Endpoint& broker : {Endpoint{"::1", 8883}, {"a", 1883, true}, {"a", 1}}) {
    const Invitation sent{Code::random(), broker};
    CHECK(Invitation::read(sent.text())->broker == broker);
  }
  for (const char* bad :
       {"", "a:0", "a:65536", "a:b", ":80", "a b", "http://a", "me:pw@a", "[]:1"}) {
    INFO(bad);
    CHECK_FALSE(read_address(bad));
    CHECK_FALSE(read_broker(bad));
  }
}

TEST_CASE("a letter has the layout that the manual gives") {
  const Deed deed{.text = "e4", .left = Span(300), .by = Party::guest, .ply = 1, .stamp = {0xaa}};
  const Letter letter{{.round = 2, .chain = {deed}}, 128, 5, true, false, Span(7)};
  using namespace std::string_literals;
  const std::string bytes = "\x02\x00\x01\x00\x00\x02"s + "e4\xac\x02\x01\x01\xaa" +
                            std::string(15, '\0') + "\x80\x01\x05\x01\x00\x07"s;
  CHECK(packed(letter) == bytes);
  CHECK(unpacked<Letter>(bytes) == letter);
  CHECK_FALSE(unpacked<Letter>(bytes + '\0'));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    CHECK_FALSE(unpacked<Letter>(bytes.substr(0, size)));
  }
}

TEST_CASE("a sealed parcel opens only unchanged, with its key and in its direction") {
  const Parcel parcel{.name = "Ana"};
  const std::string sealed = seal_from(Party::host, test_room.key, packed(parcel));
  CHECK(opened_parcel(test_room, Party::host, sealed) == parcel);
  CHECK(sealed.find("Ana") == std::string::npos);
  CHECK(sealed.size() ==
        seal_from(Party::host, test_room.key, packed(Parcel{.name = "Alexandra"})).size());
  CHECK_FALSE(opened_parcel(test_room, Party::guest, sealed));
  CHECK_FALSE(opened_parcel({}, Party::host, sealed));
  int opened = 0;
  for (std::size_t at = 0; at < sealed.size(); ++at) {
    std::string forged = sealed;
    forged[at] ^= 1;
    opened += opened_parcel(test_room, Party::host, forged) ? 1 : 0;
    opened += opened_parcel(test_room, Party::host, sealed.substr(0, at)) ? 1 : 0;
  }
  CHECK(opened == 0);
}

}  // namespace parlor::test
