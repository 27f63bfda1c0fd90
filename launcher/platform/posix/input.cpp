// What a LineReader reads.
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "platform/line_reader.hpp"
#include "platform/posix/system.hpp"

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

std::string read_some(const Descriptor& input, const std::stop_token& stop) {
  std::array<char, 4096> buffer{};
  while (wait_readable(input, Patience(stop)) == Waited::done) {
    const ssize_t count = ::read(input.get(), buffer.data(), buffer.size());
    if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
    if (errno != EINTR && errno != EAGAIN) break;
  }
  return {};
}

}  // namespace parlor::platform
