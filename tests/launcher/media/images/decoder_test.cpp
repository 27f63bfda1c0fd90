// The confined decoder: what it makes of files, and what a codec that is taken over can reach.
#include "launcher/media/images/files.hpp"
#include "launcher/plugin/games/reach.hpp"
#include "launcher/plugin/host/confinement.hpp"
#include "media/decoder/confined_decoder.hpp"
#include "support/system.hpp"

using namespace parlor;
using namespace parlor::media;
using namespace parlor::test;
using namespace std::chrono_literals;

namespace {

std::string refusal_of(ConfinedDecoder& decoder, const std::string& file) {
  const auto decoded = decoder.image(file, {16, 16});
  return decoded ? "decoded" : decoded.reason();
}

bool decoder_reaches(const std::string& attempt, const std::string& argument) {
  const RogueCodec codec;
  const auto answer = ConfinedDecoder().image(attempt + ' ' + argument, {1, 1});
  REQUIRE(answer);
  return answer->at(0, 0) == white;
}

/// The same attempt must succeed in this process, or its failure in a decoder would prove nothing.
void expect_out_of_reach(const std::string& attempt, const std::string& argument = {}) {
  CAPTURE(attempt, argument);
  CHECK_FALSE(decoder_reaches(attempt, argument));
  CHECK(reach::succeeds(attempt, argument));
}

}  // namespace

TEST_CASE("an SVG is decoded sharply at any size") {
  const std::string left_half =
      R"(<svg viewBox="0 0 45 45"><rect width="22.5" height="45" fill="#ff8000"/></svg>)";
  ConfinedDecoder decoder;
  for (const int side : {2, 14, 46, 90, 302, 1000}) {
    const auto picture = decoder.image(left_half, {side, side});
    CAPTURE(side);
    REQUIRE(picture);
    CHECK(picture->row(side - 1)[side / 2 - 1] >> 24 >= 245);
    CHECK(picture->at(side / 2 - 1, 0).g == Approx(orange.g).margin(5));
    CHECK(picture->row(0)[side / 2] >> 24 <= 10);
  }
}

TEST_CASE("a PNG keeps its pixels at its own size and its last column at a smaller one") {
  Picture original(9, 9, orange);
  for (int y = 0; y < 9; ++y) original.pixels().row(y)[8] = pixel_of(white);
  ConfinedDecoder decoder;
  CHECK(*decoder.image(png_of(original), {9, 9}) == original);
  // The last of 8 columns covers an eighth of an orange one and all of the white one.
  CHECK(decoder.image(png_of(original), {8, 8})->at(7, 7).b == Approx(255 * 8 / 9.0).margin(1));
}

TEST_CASE("a file that cannot be decoded is refused with its cause and the next is decoded") {
  const std::string png = png_of(Picture(16, 16, white));
  ConfinedDecoder decoder;
  for (const std::string& file :
       {std::string("no image"), png.substr(0, 20), png.substr(0, 50), orange_svg.substr(0, 40),
        std::string(R"(<svg width="0" height="-1"><path d="M)")}) {
    CHECK_THAT(refusal_of(decoder, file), mentions("it is broken"));
  }
  CHECK_THAT(refusal_of(decoder, png_of(Picture(1, 4097, white))), mentions("over 4,096 pixels"));
  CHECK(refusal_of(decoder, png_of(Picture(4096, 1, white))) == "decoded");
}

TEST_CASE("a codec may crash or hang without harm to the next image") {
  const RogueCodec codec;
  const bool hangs = GENERATE(false, true);
  ConfinedDecoder decoder({.allowance = hangs ? 1s : 1min});
  CHECK(refusal_of(decoder, hangs ? "hang" : "crash") ==
        (hangs ? "it is too slow to decode" : "it crashed the decoder"));
  CHECK(refusal_of(decoder, "dawdle 0") == "decoded");
}

TEST_CASE("a decoder that is not there is named") {
  ConfinedDecoder decoder({.program = build_folder / "no-decoder"});
  CHECK_THAT(refusal_of(decoder, orange_svg), mentions("did not start") && mentions("no-decoder"));
}

TEST_CASE("a decoder reaches no file of the user's and no network and no program") {
  if (!kernel_confines()) return;
  const Workbench bench;
  const std::string secret = bench.put("secret", "diary");
  for (const char* attempt : {"read", "write", "truncate", "remove"}) {
    expect_out_of_reach(attempt, secret);
  }
  expect_out_of_reach("list", bench / "");
  expect_out_of_reach("write", bench / "new");
  const Listener listener;
  expect_out_of_reach("socket", listener.port);
  expect_out_of_reach("program");
  expect_out_of_reach("signal", std::to_string(::getpid()));
}

TEST_CASE("a decoder inherits neither descriptors nor the environment") {
  const platform::Descriptor file(::open(PARLOR_SOURCE_DIR "/LICENSE", O_RDONLY));
  expect_out_of_reach("descriptor", std::to_string(file.get()));
  set_variable("PARLOR_TEST_SECRET", "diary");
  expect_out_of_reach("variable", "PARLOR_TEST_SECRET");
}

TEST_CASE("a decoder can start threads and read the list of libraries as a host can") {
  CHECK(decoder_reaches("thread", ""));
  CHECK(decoder_reaches("read", "/etc/ld.so.cache"));
}
