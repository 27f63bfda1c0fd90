// Right-to-left text. The expected orders are worked out from the rules of Unicode's annex 9.
#include <algorithm>

#include <parlor/utf8.hpp>

#include "launcher/media/sketch.hpp"
#include "media/text/fonts.hpp"
#include "platform/paths.hpp"
#include "support/catch.hpp"

using namespace sketch;

namespace {

constexpr char32_t alef = 0x5d0;

/// Capitals stand for Hebrew letters here, as in the annex, so that no editor reorders a test.
std::string with_hebrew(std::string_view sketched) {
  std::string text;
  while (!sketched.empty()) {
    const char32_t code = *utf8::take(sketched).code;
    utf8::append(text, code >= 'A' && code <= 'Z' ? code - 'A' + alef : code);
  }
  return text;
}

/// The characters from left to right, before any is mirrored.
std::string seen_order(std::string_view text) {
  Fonts fonts(platform::inter_folder().string());
  std::string seen;
  for (const SetLine::Piece& piece : fonts.set(text, Weight::regular).pieces) {
    auto characters = base::characters_of(piece.word.text);
    if (piece.word.right_to_left) std::ranges::reverse(characters);
    for (const base::Character& character : characters) seen += character.bytes;
  }
  return seen;
}

Picture picture_of(const std::string& text) {
  return paint({.form = Form::text,
                .box = {0, 0, 200, 200},
                .paint = white,
                .text = text,
                .style = {.size = 30}});
}

}  // namespace

TEST_CASE("digits and hyphens and brackets keep their places in a right-to-left name") {
  const auto [typed, seen] =
      GENERATE(table<std::string, std::string>({{"ABC DEF", "FED CBA"},
                                                {"ABC 12", "12 CBA"},
                                                {"12 ABC", "CBA 12"},
                                                {"ABC12", "12CBA"},
                                                {"ABC-DEF", "FED-CBA"},
                                                {"ABC-2", "2-CBA"},
                                                {"ABC 3.5 DEF", "FED 3.5 CBA"},
                                                {"ABC (DEF)", ")FED( CBA"},
                                                {"ABC (12)", ")12( CBA"},
                                                {"ABC!", "!CBA"}}));
  CAPTURE(typed);
  CHECK(seen_order(with_hebrew(typed)) == with_hebrew(seen));
}

TEST_CASE("an English sentence stays in order around a right-to-left name") {
  const auto [typed, seen] =
      GENERATE(table<std::string, std::string>({{"hello, ABC-DEF!", "hello, FED-CBA!"},
                                                {"ABC 12 wins.", "12 CBA wins."},
                                                {"ABC (2) has won", ")2( CBA has won"},
                                                {"you (ABC) win", "you (CBA) win"},
                                                {"ABC and DEF", "CBA and FED"},
                                                {"1. (a) - 2", "1. (a) - 2"}}));
  CAPTURE(typed);
  CHECK(seen_order(with_hebrew(typed)) == with_hebrew(seen));
}

TEST_CASE("Arabic digits run from left to right in an Arabic name") {
  CHECK(seen_order("\u0646\u0648\u0631 \u0661\u0662") == "\u0661\u0662 \u0631\u0648\u0646");
}

TEST_CASE("a bracket that runs from right to left is drawn mirrored") {
  const std::string backwards_mark = "\u200f";
  CHECK(picture_of("(" + backwards_mark) == picture_of(")"));
  CHECK_FALSE(picture_of("(") == picture_of(")"));
  // In one line, so that the same word is asked for in both directions.
  CHECK(picture_of("a ( " + backwards_mark + "(" + backwards_mark) == picture_of("a ( )"));
}

TEST_CASE("every caret in mixed text has a place of its own") {
  const auto [typed, from_the_left] =
      GENERATE(table<std::string, std::vector<std::size_t>>({{"AB 12", {5, 4, 3, 2, 1, 0}},
                                                             {"A123B", {5, 4, 2, 3, 1, 0}},
                                                             {"aBCDe", {0, 1, 3, 2, 4, 5}},
                                                             {"ABc", {0, 1, 2, 3}},
                                                             {"A(B)", {4, 3, 2, 1, 0}}}));
  CAPTURE(typed);
  const std::vector<Caret> carets = Typesetter().carets(with_hebrew(typed), {});
  REQUIRE(carets.size() == from_the_left.size());
  for (std::size_t at = 1; at < carets.size(); ++at) {
    CHECK(carets[from_the_left[at - 1]].x + 1 < carets[from_the_left[at]].x);
  }
}
