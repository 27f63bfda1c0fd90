// Reads lines in the background, so that waiting for one holds nothing else up.
#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "platform/descriptor.hpp"

namespace parlor::platform {

/// A file for reading, or standard input for "-". Throws std::system_error.
Descriptor open_input(const std::filesystem::path& file);

/// Waits for the next bytes. None at the end of the input, or once stopped.
std::string read_some(const Descriptor& input, const std::stop_token& stop);

class LineReader {
 public:
  /// Longer lines are cut to this.
  static constexpr std::size_t longest_line = 1 << 20;

  /// `wake` is called on another thread when there is something to take.
  LineReader(Descriptor input, std::function<void()> wake);

  /// The next line, without its ending, if it has arrived.
  std::optional<std::string> take();
  /// Every line has been taken.
  bool ended();

 private:
  void read(const std::stop_token& stop);

  Descriptor input_;
  std::function<void()> wake_;
  std::mutex mutex_;
  std::deque<std::string> lines_;
  bool closed_ = false;
  std::jthread thread_;
};

}  // namespace parlor::platform
