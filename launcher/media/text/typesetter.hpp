// Measures text and breaks it into lines, exactly as it will be drawn.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/frame.hpp>

namespace parlor::media {

class Fonts;

/// From one wrapped line to the next, as a multiple of the text's size.
inline constexpr float line_spacing = 1.4F;

/// The language that most text is in.
struct TextLanguage {
  std::string tag;
  std::string family;  ///< A typeface for the letters that Inter lacks.
  bool right_to_left = false;
};

/// A place between two whole characters.
struct Caret {
  std::size_t offset = 0;  ///< In bytes.
  float x = 0;             ///< From the left end of the text.
};

/// Text is UTF-8 and lengths are in the unit of `style.size`, whatever the window's scale. Needs no
/// window. Answers are cached, so asking in every frame is cheap.
class Typesetter {
 public:
  Typesetter();
  /// Looks for Inter in that folder first.
  explicit Typesetter(std::string inter_folder);
  ~Typesetter();

  void set_language(const TextLanguage& language);
  /// Whether the system has a font for each of its characters.
  bool can_draw(std::string_view text);

  /// Of the text on one line.
  float width(std::string_view text, const TextStyle& style);
  /// Of the text wrapped to that width.
  float height(std::string_view text, const TextStyle& style, float width);
  /// Every place where a caret can stand in one line, from offset 0 to the text's size.
  std::vector<Caret> carets(std::string_view text, const TextStyle& style);

  /// Broken at line feeds and between words. Only a word that is longer than a line is parted.
  std::vector<std::string> wrap(std::string_view text, const TextStyle& style, float width);
  /// Whether `wrap` has to part a word where no language would.
  bool parts_word(std::string_view text, const TextStyle& style, float width);
  /// The text if it fits that width, or else its beginning and an ellipsis.
  std::string shorten(std::string_view text, const TextStyle& style, float width);

  Fonts& fonts() { return *fonts_; }

 private:
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace parlor::media
