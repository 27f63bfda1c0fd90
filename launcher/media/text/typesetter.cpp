// Measures text and breaks it into lines.
#include "media/text/typesetter.hpp"

#include <algorithm>
#include <utility>

#include <parlor/text.hpp>

#include "base/unicode.hpp"
#include "media/text/fonts.hpp"
#include "media/text/line_breaks.hpp"
#include "platform/paths.hpp"

namespace parlor::media {
namespace {

/// Lets text fit a box that was made from its own width, whatever the rounding.
constexpr float width_tolerance = 0.05F;

/// The bytes in the longest run of whole characters, from the start, that `fits`.
template <class Fits>
std::size_t longest_beginning(std::string_view text, Fits fits) {
  const auto characters = base::characters_of(text);
  const auto end_of = [&](const base::Character& character) {
    return static_cast<std::size_t>(character.bytes.data() - text.data()) + character.bytes.size();
  };
  const auto over = std::ranges::partition_point(
      characters, [&](const base::Character& last) { return fits(text.substr(0, end_of(last))); });
  return over == characters.begin() ? 0 : end_of(*(over - 1));
}

/// The piece that places a caret, from pieces in the order of the text. Where the direction
/// changes, the two neighbours lie apart. Keeping to the shallower gives every caret a place of its
/// own.
const SetLine::Piece& piece_for_caret(const std::vector<SetLine::Piece>& pieces,
                                      std::size_t offset) {
  const auto next = std::ranges::lower_bound(pieces, offset, {}, &SetLine::Piece::offset);
  if (next == pieces.begin()) return *next;
  const SetLine::Piece& before = *(next - 1);
  const bool between = next != pieces.end() && next->offset == offset;
  return between && next->depth < before.depth ? *next : before;
}

}  // namespace

Typesetter::Typesetter() : Typesetter(platform::inter_folder().string()) {}
Typesetter::Typesetter(std::string inter_folder)
    : fonts_(std::make_unique<Fonts>(std::move(inter_folder))) {}
Typesetter::~Typesetter() = default;

void Typesetter::set_language(const TextLanguage& language) { fonts_->set_language(language); }
bool Typesetter::can_draw(std::string_view text) { return fonts_->can_draw(text); }

float Typesetter::width(std::string_view text, const TextStyle& style) {
  return fonts_->set(text, style.weight).width * style.size;
}

float Typesetter::height(std::string_view text, const TextStyle& style, float width) {
  return static_cast<float>(wrap(text, style, width).size()) * style.size * line_spacing;
}

std::vector<Caret> Typesetter::carets(std::string_view text, const TextStyle& style) {
  SetLine line = fonts_->set(text, style.weight);
  std::ranges::sort(line.pieces, {}, &SetLine::Piece::offset);
  const float start = runs_backwards(line.depth) ? line.width * style.size : 0;
  std::vector<Caret> carets{{0, start}};
  for (const base::Character& character : base::characters_of(text)) {
    const std::size_t offset = carets.back().offset + character.bytes.size();
    if (offset == text.size() || line.pieces.empty()) {
      carets.push_back({offset, line.width * style.size - start});
      continue;
    }
    const SetLine::Piece& piece = piece_for_caret(line.pieces, offset);
    const float passed =
        width(text.substr(piece.offset, offset - std::min(offset, piece.offset)), style);
    const float along = piece.word.right_to_left ? piece.width * style.size - passed : passed;
    carets.push_back({offset, piece.x * style.size + along});
  }
  return carets;
}

std::vector<std::string> Typesetter::wrap(std::string_view text, const TextStyle& style,
                                          float width) {
  std::vector<std::string> lines;
  float used = 0;
  const auto begin_line = [&] {
    lines.emplace_back();
    used = 0;
  };
  const auto add = [&](std::string_view part) {
    lines.back() += part;
    used += this->width(part, style);
  };
  const auto fits = [&](std::string_view part) {
    return used + this->width(part, style) <= width + width_tolerance;
  };
  // On this line, or else on the next. False if it is longer than a whole line.
  const auto place = [&](std::string_view part) {
    if (!fits(part)) {
      part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
      if (part.empty()) return true;
      if (!lines.back().empty()) begin_line();
      if (!fits(part)) return false;
    }
    add(part);
    return true;
  };
  const auto place_long_word = [&](std::string_view word) {
    for (const Run& part : runs_of(trim(word, " "), Breaking::inside_words)) {
      if (place(part.text)) continue;
      for (const base::Character& character : base::characters_of(part.text)) {
        if (!place(character.bytes)) add(character.bytes);
      }
    }
  };
  if (!text.empty()) begin_line();
  for (const Run& run : runs_of(text, Breaking::between_words)) {
    if (run.ends_line) {
      begin_line();
    } else if (!place(run.text)) {
      place_long_word(run.text);
    }
  }
  return lines;
}

bool Typesetter::parts_word(std::string_view text, const TextStyle& style, float width) {
  return std::ranges::any_of(runs_of(text, Breaking::inside_words), [&](const Run& run) {
    return this->width(trim(run.text), style) > width + width_tolerance;
  });
}

std::string Typesetter::shorten(std::string_view text, const TextStyle& style, float width) {
  if (this->width(text, style) <= width + width_tolerance) return std::string(text);
  constexpr std::string_view ellipsis = "…";
  const float room = width - this->width(ellipsis, style);
  text = text.substr(0, longest_beginning(text, [&](std::string_view part) {
                       return this->width(part, style) <= room;
                     }));
  return std::string(text.substr(0, text.find_last_not_of(' ') + 1)).append(ellipsis);
}

}  // namespace parlor::media
