#include "platform/line_reader.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string_view>
#include <system_error>
#include <utility>

namespace parlor::platform {

Descriptor open_input(const std::filesystem::path& file) {
  if (std::filesystem::is_directory(file)) {
    throw std::system_error(EISDIR, std::generic_category(), file.string());
  }
  const int opened = file == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                 : ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0) throw std::system_error(errno, std::generic_category(), file.string());
  return Descriptor(opened);
}

LineReader::LineReader(Descriptor input, std::function<void()> wake)
    : input_(std::move(input)),
      stop_(::eventfd(0, EFD_CLOEXEC)),
      wake_(std::move(wake)),
      thread_([this] { read(); }) {}

LineReader::~LineReader() { ::eventfd_write(stop_.get(), 1); }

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

void LineReader::read() {
  std::string line;
  std::array<char, 4096> buffer{};
  for (bool open = true; open; wake_()) {
    std::array<pollfd, 2> watched = {{{stop_.get(), POLLIN, 0}, {input_.get(), POLLIN, 0}}};
    if (::poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) continue;
    if (watched[0].revents != 0) return;
    const ssize_t count = ::read(input_.get(), buffer.data(), buffer.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    open = count > 0;
    const std::scoped_lock lock(mutex_);
    for (const char byte : std::string_view(buffer.data(), open ? count : 0)) {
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
