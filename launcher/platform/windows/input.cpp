// What a LineReader reads.
#include <array>
#include <memory>
#include <system_error>
#include <thread>

#include "platform/line_reader.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

Descriptor duplicate_of(HANDLE handle) {
  const HANDLE self = ::GetCurrentProcess();
  HANDLE copy = nullptr;
  ::DuplicateHandle(self, handle, self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
  return owning(copy);
}

std::string read_however_long(HANDLE input) {
  DWORD count = 0;
  if (DWORD mode = 0; ::GetConsoleMode(input, &mode)) {
    constexpr wchar_t end_of_input = 26;  // Ctrl+Z
    std::array<wchar_t, 4096> typed{};
    ::ReadConsoleW(input, typed.data(), typed.size(), &count, nullptr);
    return typed[0] == end_of_input ? "" : narrowed({typed.data(), count});
  }
  std::array<char, 4096> bytes{};
  // An empty write to a pipe is not its end, while the pipe can still be looked into.
  while (::ReadFile(input, bytes.data(), bytes.size(), &count, nullptr) && count == 0 &&
         ::PeekNamedPipe(input, nullptr, 0, nullptr, nullptr, nullptr)) {
  }
  return {bytes.data(), count};
}

}  // namespace

Descriptor open_input(const std::filesystem::path& file) {
  if (std::filesystem::is_directory(file)) {
    throw std::system_error(make_error_code(std::errc::is_a_directory), file.string());
  }
  Descriptor opened =
      file == "-"
          ? duplicate_of(::GetStdHandle(STD_INPUT_HANDLE))
          : owning(::CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                 nullptr, OPEN_EXISTING, 0, nullptr));
  if (!opened) fail_on(file);
  return opened;
}

// A handle that we did not open cannot be waited for, so a thread reads it, and may be left behind.
std::string read_some(const Descriptor& input, const std::stop_token& stop) {
  struct Reading {
    Descriptor input;
    Descriptor ended = owning(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    std::string bytes;
  };
  const auto reading = std::make_shared<Reading>(Reading{duplicate_of(handle_of(input))});
  std::thread([reading] {
    reading->bytes = read_however_long(handle_of(reading->input));
    ::SetEvent(handle_of(reading->ended));
  }).detach();
  if (wait_for_any({handle_of(reading->ended)}, Patience(stop)) == Waited::done) {
    return reading->bytes;
  }
  ::CancelIoEx(handle_of(reading->input), nullptr);
  return {};
}

}  // namespace parlor::platform
