// Finds the font file for a character.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <parlor/frame.hpp>

namespace parlor::platform {

struct FontFile {
  std::string path;
  int index = 0;  ///< Of the face, in a file that holds several.
  bool colour = false;

  friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// Listing them costs time and memory, so it waits for the first call of `covering`.
class SystemFonts {
 public:
  SystemFonts();
  ~SystemFonts();

  /// The system's best sans-serif font that has this character.
  std::optional<FontFile> covering(char32_t character, Weight weight);
  /// A font that has this emoji in colour.
  std::optional<FontFile> in_colour(char32_t emoji);
  /// Chinese and Japanese draw many of the same characters differently. `family` may be missing.
  void prefer(std::string language, std::string family);

 private:
  struct Catalogue;
  std::unique_ptr<Catalogue> catalogue_;
  std::string language_;
  std::string family_;
};

}  // namespace parlor::platform
