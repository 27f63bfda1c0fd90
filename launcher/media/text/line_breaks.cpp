// Where a text may be broken into lines, through libunistring.
#include "media/text/line_breaks.hpp"

#include <unilbrk.h>
#include <uniwidth.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace parlor::media {
namespace {

constexpr const char* unicode_encoding = "UTF-8";

/// Whether a break beside it falls between words: Chinese and Japanese are set without spaces.
bool parts_words(std::uint32_t code) {
  constexpr std::uint32_t zero_width_space = 0x200b;
  return code == zero_width_space || uc_width(code, unicode_encoding) == 2;
}

}  // namespace

std::vector<Run> runs_of(std::string_view text, Breaking breaking) {
  const std::vector<base::Character> characters = base::characters_of(text);
  std::vector<std::uint32_t> codes(characters.size());
  std::ranges::transform(characters, codes.begin(), &base::Character::base);
  std::vector<char> breaks(codes.size());
  u32_possible_linebreaks(codes.data(), codes.size(), unicode_encoding, breaks.data());

  const auto ends_line = [&](std::size_t at) { return breaks[at] == UC_BREAK_MANDATORY; };
  const auto begins_run = [&](std::size_t at) {
    if (at == 0 || ends_line(at) || ends_line(at - 1)) return true;
    // Unicode would hold "?" and "/home" to the word before, but here they are keys and paths.
    if (codes[at - 1] == ' ' || codes[at] == ' ') return codes[at - 1] != ' ';
    return breaks[at] == UC_BREAK_POSSIBLE &&
           (breaking == Breaking::inside_words || parts_words(codes[at - 1]) ||
            parts_words(codes[at]));
  };
  std::vector<Run> runs;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const std::string_view bytes = characters[at].bytes;
    if (begins_run(at)) {
      runs.push_back({bytes, ends_line(at)});
    } else {
      runs.back().text = {runs.back().text.data(), runs.back().text.size() + bytes.size()};
    }
  }
  return runs;
}

}  // namespace parlor::media
