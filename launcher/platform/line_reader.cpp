#include "platform/line_reader.hpp"

#include <utility>

namespace parlor::platform {

LineReader::LineReader(Descriptor input, std::function<void()> wake)
    : input_(std::move(input)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& stop) { read(stop); }) {}

std::optional<std::string> LineReader::take() {
  const std::scoped_lock lock(mutex_);
  if (lines_.empty()) return std::nullopt;
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool LineReader::ended() {
  const std::scoped_lock lock(mutex_);
  return closed_ && lines_.empty();
}

void LineReader::read(const std::stop_token& stop) {
  std::string line;
  for (bool open = true; open; wake_()) {
    const std::string bytes = read_some(input_, stop);
    if (stop.stop_requested()) return;
    open = !bytes.empty();
    const std::scoped_lock lock(mutex_);
    for (const char byte : bytes) {
      if (byte == '\n') {
        lines_.push_back(std::exchange(line, {}));
      } else if (line.size() < longest_line) {
        line += byte;
      }
    }
    if (!open && !line.empty()) lines_.push_back(line);
    closed_ = !open;
  }
}

}  // namespace parlor::platform
