// Measures text and breaks it into lines.
#include "media/text/typesetter.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "media/text/fonts.hpp"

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

}  // namespace

Typesetter::Typesetter() : Typesetter(FontFiles::usual_folder) {}
Typesetter::Typesetter(std::string inter_folder)
    : fonts_(std::make_unique<Fonts>(std::move(inter_folder))) {}
Typesetter::~Typesetter() = default;

float Typesetter::width(std::string_view text, const TextStyle& style) {
  return fonts_->set(text, style.weight).width * style.size;
}

float Typesetter::height(std::string_view text, const TextStyle& style, float width) {
  return static_cast<float>(wrap(text, style, width).size()) * style.size * line_spacing;
}

std::vector<Caret> Typesetter::carets(std::string_view text, const TextStyle& style) {
  auto pieces = fonts_->set(text, style.weight).pieces;
  std::ranges::sort(pieces, {}, &SetLine::Piece::offset);
  // The caret stands `end` bytes into the text, which is within or at an end of `piece`.
  const auto caret_in = [&](const SetLine::Piece& piece, std::size_t end) {
    const float passed = width(text.substr(piece.offset, end - piece.offset), style);
    const float along = piece.word.right_to_left ? piece.width * style.size - passed : passed;
    return Caret{end, piece.x * style.size + along};
  };
  std::vector<Caret> carets{pieces.empty() ? Caret{} : caret_in(pieces.front(), 0)};
  std::size_t piece = 0;
  for (const base::Character& character : base::characters_of(text)) {
    const std::size_t end = carets.back().offset + character.bytes.size();
    while (piece + 1 < pieces.size() && pieces[piece + 1].offset < end) ++piece;
    carets.push_back(pieces.empty() ? Caret{end} : caret_in(pieces[piece], end));
  }
  return carets;
}

std::vector<std::string> Typesetter::wrap(std::string_view text, const TextStyle& style,
                                          float width) {
  std::vector<std::string> lines;
  float used = 0;
  const auto add = [&](std::string_view part) {
    lines.back() += part;
    used += this->width(part, style);
  };
  const auto fits = [&](std::string_view part) {
    return used + this->width(part, style) <= width + width_tolerance;
  };
  const auto begin_line = [&] {
    lines.emplace_back();
    used = 0;
  };
  if (!text.empty()) begin_line();
  while (!text.empty()) {
    // A word with the spaces before it, or a line feed.
    const std::size_t gap = std::min(text.find_first_not_of(' '), text.size());
    std::string_view word =
        text.substr(0, std::max<std::size_t>(text.find_first_of(" \n", gap), 1));
    text.remove_prefix(word.size());
    if (word == "\n") {
      begin_line();
    } else if (fits(word)) {
      add(word);
    } else if (word.remove_prefix(gap); !word.empty()) {
      if (!lines.back().empty()) begin_line();
      if (fits(word)) {
        add(word);
        continue;
      }
      for (const base::Character& character : base::characters_of(word)) {
        if (!lines.back().empty() && !fits(character.bytes)) begin_line();
        add(character.bytes);
      }
    }
  }
  return lines;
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
