// Sets a line of text in whichever fonts have its characters, and draws it.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/frame.hpp>

#include "media/cache.hpp"
#include "media/pixels.hpp"
#include "media/text/direction.hpp"
#include "media/text/face.hpp"
#include "media/text/typesetter.hpp"
#include "platform/fonts.hpp"

namespace parlor::media {

/// Lengths are multiples of the text's size.
struct SetLine {
  struct Piece {
    Word word;
    Face* face = nullptr;
    std::size_t offset = 0;  ///< Where it begins in the line's bytes.
    Depth depth = 0;
    float x = 0;
    float width = 0;
  };

  std::vector<Piece> pieces;  ///< From left to right. A space is a piece too.
  Depth depth = 0;            ///< Of the line as a whole.
  float width = 0;
};

class Fonts {
 public:
  explicit Fonts(std::string inter_folder);

  void set_language(const TextLanguage& language);
  /// Whether the system has a font for each of its characters.
  bool can_draw(std::string_view text);

  /// The reference is good until the next call.
  const SetLine& set(std::string_view line, Weight weight);

  /// `start` is the left end of the baseline, in native pixels like `style.size`.
  void draw(Pixels target, Region clip, std::string_view line, Point start, const TextStyle& style,
            Color color);

 private:
  struct TtfHold {
    TtfHold();
    TtfHold(const TtfHold&) = delete;
    TtfHold& operator=(const TtfHold&) = delete;
    ~TtfHold();
  };

  Face* open(const platform::FontFile& file);
  Face* main_face(Weight weight);
  Face* face_for(const base::Character& character, Weight weight);
  SetLine split(std::string_view line, Weight weight);
  SetLine compose(std::string_view line, Weight weight);

  TtfHold ttf_;
  std::string inter_folder_;
  platform::SystemFonts system_;
  std::map<platform::FontFile, Face> faces_;
  std::array<std::optional<Face*>, 3> main_faces_;
  bool right_to_left_ = false;
  Cache<float> widths_{128 << 10};
  Cache<SetLine> lines_{512 << 10};
  Cache<Mask> masks_{4 << 20};
};

}  // namespace parlor::media
