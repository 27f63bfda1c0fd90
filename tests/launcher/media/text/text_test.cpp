// Measuring, breaking and drawing text.
#include <parlor/text.hpp>

#include "launcher/media/sketch.hpp"
#include "media/cache.hpp"
#include "support/catch.hpp"

using namespace sketch;

namespace {

Picture paint_text(const std::string& text, float scale = 1, TextStyle style = {.size = 30}) {
  return paint(
      {.form = Form::text, .box = {0, 0, 200, 200}, .paint = white, .text = text, .style = style},
      scale);
}

std::vector<std::size_t> caret_offsets(std::string_view text) {
  std::vector<std::size_t> offsets;
  for (const Caret caret : Typesetter().carets(text, {})) offsets.push_back(caret.offset);
  return offsets;
}

/// A code point that Unicode keeps free for ever, so that no font has it.
constexpr const char* unassigned = "\xef\xb7\x90";

}  // namespace

TEST_CASE("text is as wide as it was measured and centred on its capitals at every scale") {
  const float scale = GENERATE(1.0F, 1.5F, 2.0F);
  const Region drawn = inked(paint_text("TEXT AT", scale));
  CHECK(drawn.width() ==
        Approx(Typesetter().width("TEXT AT", {.size = 30}) * scale).margin(3 * scale));
  CHECK((drawn.left + drawn.right) / 2.0 == Approx(100 * scale).margin(1.5));
  CHECK((drawn.top + drawn.bottom) / 2.0 == Approx(100 * scale).margin(1));
}

TEST_CASE("text keeps to the side that it is aligned to") {
  CHECK(inked(paint_text("TAT", 1, {.align = Align::left})).left <= 1);
  CHECK(inked(paint_text("TAT", 1, {.align = Align::right})).right >= 199);
}

TEST_CASE("heavier weights use more ink") {
  const auto ink_of = [](Weight weight) { return ink(paint_text("Parlor", 1, {30, weight})); };
  CHECK(ink_of(Weight::regular) < ink_of(Weight::medium));
  CHECK(ink_of(Weight::medium) < ink_of(Weight::bold));
}

TEST_CASE("wrapping fills each line and loses no word") {
  Typesetter typesetter;
  const std::string text =
      "Drop a disc into a column, and be the first to line up four of your own.";
  const float width = GENERATE(90.0F, 150.0F, 333.0F);
  const auto lines = typesetter.wrap(text, {}, width);
  CHECK(join(lines) == text);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    CHECK(typesetter.width(lines[i], {}) <= width + 0.1F);
    if (i > 0) CHECK(typesetter.width(lines[i - 1] + ' ' + words(lines[i])[0], {}) > width);
  }
  CHECK(typesetter.height(text, {.size = 16}, width) == Approx(lines.size() * 16.0 * line_spacing));
}

TEST_CASE("wrapping keeps empty lines and splits a word that is too long") {
  Typesetter typesetter;
  CHECK(typesetter.wrap("one\n\ntwo", {}, 500) == std::vector<std::string>{"one", "", "two"});
  CHECK(typesetter.wrap("", {}, 500).empty());
  CHECK(typesetter.wrap("ooooo", {}, typesetter.width("o", {}) * 2.5F) ==
        std::vector<std::string>{"oo", "oo", "o"});
  CHECK(typesetter.wrap("aë", {}, 0) == std::vector<std::string>{"a", "ë"});
}

TEST_CASE("English breaks at spaces and after a hyphen or a slash only in too long a word") {
  using Lines = std::vector<std::string>;
  Typesetter typesetter;
  const auto wrapped = [&](const char* text, const char* room) {
    return typesetter.wrap(text, {}, typesetter.width(room, {}));
  };
  CHECK(wrapped("the one-star level", "the one-st") == Lines{"the", "one-star", "level"});
  CHECK(wrapped("now press ? for", "now press") == Lines{"now press", "? for"});
  CHECK(wrapped("in /home/anna/saves", "/home/anna/sa") == Lines{"in", "/home/anna/", "saves"});
}

TEST_CASE("Japanese breaks between characters but not before its punctuation") {
  CHECK(Typesetter().wrap("a 太郎です。次", {.size = 10}, 51) ==
        std::vector<std::string>{"a 太郎で", "す。次"});
}

TEST_CASE("a line that is too long ends in an ellipsis and one that just fits does not") {
  Typesetter typesetter;
  CHECK(typesetter.shorten("New game", {}, typesetter.width("New game", {})) == "New game");
  CHECK(typesetter.shorten("New game", {}, typesetter.width("New g…", {}) + 1) == "New g…");
  CHECK(inked(paint_text(std::string(100, 'm'))).left > 0);
}

TEST_CASE("carets stand between whole characters") {
  CHECK(caret_offsets("") == std::vector<std::size_t>{0});
  CHECK(caret_offsets("Zo\u00eb") == std::vector<std::size_t>{0, 1, 2, 4});
  CHECK(caret_offsets("Zoe\u0308 a") == std::vector<std::size_t>{0, 1, 2, 5, 6, 7});
  CHECK(caret_offsets("太郎") == std::vector<std::size_t>{0, 3, 6});
  CHECK(caret_offsets("a\xff\xc3") == std::vector<std::size_t>{0, 1, 2, 3});
  Typesetter typesetter;
  const auto carets = typesetter.carets("New game", {});
  CHECK(std::ranges::is_sorted(carets, {}, &Caret::x));
  CHECK(carets.back().x == Approx(typesetter.width("New game", {})));
}

TEST_CASE("an accent looks the same composed or not") {
  CHECK(paint_text("Zo\u00eb") == paint_text("Zoe\u0308"));
}

TEST_CASE("Chinese characters come from a fallback font and are one em wide") {
  CHECK(Typesetter().width("太郎", {.size = 30}) == Approx(60).margin(0.5));
  CHECK_FALSE(paint_text("太") == paint_text("郎"));
  CHECK_FALSE(paint_text("太") == paint_text(unassigned));
}

TEST_CASE("an emoji is drawn in its own colours, at the size of the text") {
  const Picture apple = paint_text("🍎");
  const Color middle = apple.at(100, 102);
  CHECK(middle.r > 2 * middle.b);
  CHECK(inked(apple).width() == Approx(30).margin(7));
  CHECK(Typesetter().width("👨‍👩‍👧", {}) == Approx(Typesetter().width("🍎", {})));
}

TEST_CASE("Arabic is joined and runs from right to left") {
  Typesetter typesetter;
  CHECK(typesetter.width("ببب", {}) < 2.4F * typesetter.width("ب", {}));
  const auto carets = typesetter.carets("نور علي", {});
  CHECK(carets.front().x == Approx(typesetter.width("نور علي", {})));
  CHECK(carets.back().x == Approx(0).margin(0.01));
}

TEST_CASE("without Inter in its usual place the system finds a font") {
  const float width = Typesetter("/no/such/folder").width("New game", {.size = 20});
  CHECK(width > 70);
  CHECK(width < 130);
}

TEST_CASE("broken UTF-8 and control characters are drawn as signs and spaces") {
  CHECK(paint_text("a\xff") == paint_text("a\ufffd"));
  CHECK(paint_text(std::string("a\0b\tc", 5)) == paint_text("a b c"));
}

TEST_CASE("a cache drops what is not used and keeps what is") {
  Cache<int> cache(10'000);
  int made = 0;
  const auto get = [&](const std::string& key) {
    return cache.get(
        key, [&] { return ++made; }, [](int) { return 1000; });
  };
  const int used = get("used");
  const int unused = get("unused");
  for (int i = 0; i < 100; ++i) {
    get(std::to_string(i));
    CHECK(get("used") == used);
  }
  CHECK(get("unused") != unused);
}
