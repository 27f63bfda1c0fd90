// Finds the font file for a character.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <parlor/frame.hpp>

namespace parlor::media {

struct FontFile {
  std::string path;
  int index = 0;  ///< Of the face, in a file that holds several.

  friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// Starting fontconfig costs time and memory, so it waits for the first call of `covering`.
class FontFiles {
 public:
  explicit FontFiles(std::string inter_folder);
  ~FontFiles();

  /// Where Inter should be. It may not be there.
  FontFile inter(Weight weight) const;
  /// The system's best sans-serif font that has this character.
  std::optional<FontFile> covering(char32_t character, Weight weight);

 private:
  struct Catalogue;
  std::string inter_folder_;
  std::unique_ptr<Catalogue> catalogue_;
};

}  // namespace parlor::media
