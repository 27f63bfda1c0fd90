// Walking UTF-8, with utf8proc as the second opinion, and what is built on that.
#include "base/text.hpp"

#include <utf8proc.h>

#include <array>

#include <parlor/utf8.hpp>

#include "base/unicode.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

bool reads_like_utf8proc(std::string_view bytes) {
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                     std::ssize(bytes), &code);
  const utf8::Sequence read = utf8::leading(bytes);
  if (size < 0) return !read.code && read.bytes.size() == 1;
  return read.code == static_cast<char32_t>(code) && std::ssize(read.bytes) == size;
}

}  // namespace

TEST_CASE("every code point is written and read back as another library has it") {
  int faults = 0;
  for (char32_t code = 0; code <= 0x10ffff; ++code) {
    const auto theirs = static_cast<utf8proc_int32_t>(code);
    if (!utf8proc_codepoint_valid(theirs)) continue;
    std::array<utf8proc_uint8_t, 4> expected{};
    const auto size = utf8proc_encode_char(theirs, expected.data());
    std::string written;
    utf8::append(written, code);
    const bool control = utf8proc_category(theirs) == UTF8PROC_CATEGORY_CC;
    if (written != std::string(expected.begin(), expected.begin() + size) ||
        utf8::leading(written).code != code || base::is_control(code) != control)
      ++faults;
  }
  CHECK(faults == 0);
}

TEST_CASE("overlong forms and surrogates and cut sequences are broken bytes") {
  int faults = 0;
  for (int pair = 0; pair <= 0xffff; ++pair) {
    for (const char* tail : {"", "\x80", "\xbf\xbf", "\x80\x80", "\x80\x7f", "\xc0\x80"}) {
      const std::string bytes{static_cast<char>(pair >> 8), static_cast<char>(pair)};
      if (!reads_like_utf8proc(bytes + tail)) ++faults;
    }
  }
  CHECK(faults == 0);
}

TEST_CASE("a number that is no character is written as the replacement") {
  std::string written;
  utf8::append(written, 0xd800);
  utf8::append(written, 0x110000);
  CHECK(written == "\ufffd\ufffd");
}

TEST_CASE("repair replaces each broken byte and cuts between characters") {
  CHECK(base::is_text("Zoë 太郎 😀"));
  CHECK_FALSE(base::is_text(std::string_view("a\0", 2)));
  CHECK_FALSE(base::is_text("\xe5\xa4"));
  CHECK(base::repaired("x\xe5\xa4y") == "x\ufffd\ufffdy");
  CHECK(base::repaired("太郎です", 4) == "太郎…");
  CHECK(base::printable("a\tb\x1b\xc2\x9bë") == "a b\ufffd\ufffdë");
}

TEST_CASE("an accent or a flag is one character and a broken byte is another") {
  std::vector<std::string> found;
  for (const base::Character& character : base::characters_of("e\u0308🇳🇴🇸🇪\xffz")) {
    found.emplace_back(character.bytes);
  }
  CHECK(found == std::vector<std::string>{"e\u0308", "🇳🇴", "🇸🇪", "\xff", "z"});
}
