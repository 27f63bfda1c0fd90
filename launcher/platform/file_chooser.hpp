// The system's own dialog for choosing a file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>

namespace parlor::platform {

struct FileRequest {
  enum class Kind : std::uint8_t { existing_file, new_file, folder };

  Kind kind = Kind::existing_file;
  std::string title;
  std::filesystem::path folder;  ///< To start in; empty for wherever the system likes.
  std::string name;              ///< To offer for a new file.
  std::uint64_t x11_window = 0;  ///< The window that it belongs to, or 0.
};

struct FileAnswer {
  enum class Kind : std::uint8_t { chosen, cancelled, no_chooser };

  Kind kind = Kind::no_chooser;
  std::filesystem::path path;

  friend bool operator==(const FileAnswer&, const FileAnswer&) = default;
};

/// Waits for the player, so it needs a thread of its own. Stopping closes the dialog.
FileAnswer choose_file(const FileRequest& request, const std::stop_token& stop);

}  // namespace parlor::platform
