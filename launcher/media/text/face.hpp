// One font file, through SDL_ttf.
#pragma once

#include <SDL_ttf.h>

#include <cstdint>
#include <string>
#include <vector>

#include "media/pixels.hpp"
#include "media/sdl.hpp"
#include "platform/fonts.hpp"

namespace parlor::media {

/// Characters that are shaped together: one script, one direction, no spaces.
struct Word {
  std::string text;
  std::uint32_t script = 0;    ///< Its ISO 15924 tag, as four bytes: 'Latn'.
  bool right_to_left = false;  ///< The shaper then also mirrors its brackets.
};

/// How much of each pixel a word covers, from 0 to 255.
struct Mask {
  int width = 0;
  int height = 0;
  int baseline = 0;  ///< Rows above it.
  std::vector<std::uint8_t> coverage;
  std::vector<Pixel> colours;  ///< Only of an emoji, which keeps its own.
};

class Face {
 public:
  explicit Face(platform::FontFile file);

  /// False when the file is missing or no font; then nothing else may be called.
  bool usable() const { return ruler_ != nullptr; }
  bool has(char32_t character) const;
  /// As a multiple of the text's size, so that layout is the same at every scale.
  float width(const Word& word);
  Mask render(const Word& word, float size);

 private:
  using Font = Owned<TTF_Font, TTF_CloseFont>;

  /// The size at which the ruler measures. A font of bitmaps has only its own.
  float ruler_em() const;
  Mask render_in_colour(const Word& word, float size);

  platform::FontFile file_;
  Font ruler_;  ///< Stays at one large size, and so keeps its glyphs' measures.
  Font pen_;    ///< Changes size for each word that it draws.
};

}  // namespace parlor::media
