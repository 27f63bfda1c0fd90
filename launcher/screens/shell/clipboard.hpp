// The desktop's clipboard, and the records that come in by it or by a drop.
#pragma once

#include <optional>
#include <string>

#include "media/window/window.hpp"
#include "play/records/importer.hpp"

namespace parlor::screens {

class Clipboard {
 public:
  explicit Clipboard(media::Window& window) : window_(window) {}

  std::string text() const { return window_.clipboard(); }
  void set(const std::string& text) { window_.set_clipboard(text); }

 private:
  media::Window& window_;
};

/// The file or the text that was dropped, if the input is a drop.
inline std::optional<play::RecordSource> dropped_records(const media::Input& input) {
  if (input.kind == media::Input::Kind::dropped_file) return std::filesystem::path(input.text);
  if (input.kind == media::Input::Kind::dropped_text) return input.text;
  return std::nullopt;
}

}  // namespace parlor::screens
