// Image files for the tests, and a decoder that does as it is told.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "launcher/plugin/workbench.hpp"
#include "media/paint/codecs.hpp"

namespace parlor::test {

inline const std::string orange_svg =
    R"(<svg width="4" height="2"><rect width="4" height="2" fill="#ff8000"/></svg>)";
inline constexpr Color orange = rgb(0xff8000);

inline std::string png_of(media::Picture picture) {
  const Workbench bench;
  media::write_png(bench / "picture.png", picture.pixels());
  return bytes_of(bench / "picture.png");
}

/// While it lives, the real parlor-decoder starts with rogue_codec.cpp for its codecs.
class RogueCodec {
 public:
  RogueCodec() {
    if (const char* folders = std::getenv(variable)) usual_ = folders;
    const std::string rogue = build_folder / "tests/rogue_codec";
    ::setenv(variable, (usual_ ? rogue + ':' + *usual_ : rogue).c_str(), 1);
  }
  RogueCodec(const RogueCodec&) = delete;
  RogueCodec& operator=(const RogueCodec&) = delete;
  ~RogueCodec() {
    ::unsetenv(variable);
    if (usual_) ::setenv(variable, usual_->c_str(), 1);
  }

 private:
  static constexpr const char* variable = "LD_LIBRARY_PATH";
  std::optional<std::string> usual_;
};

}  // namespace parlor::test
