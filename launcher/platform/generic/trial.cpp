// A confined helper finds out what it can still reach, by trying things that its parent has laid
// out.
#include "platform/generic/trial.hpp"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include <cstdlib>
#include <fstream>
#include <map>
#include <mutex>
#include <system_error>

#include <parlor/text.hpp>

#include "platform/files.hpp"
#include "platform/generic/scratch.hpp"
#include "platform/process.hpp"
#include "platform/sandbox.hpp"

namespace parlor::platform {
namespace {

constexpr const char* trial_flag = "--trial";
constexpr const char* trial_file = "private";

/// On this machine's own address, which no firewall asks about.
class LoopbackSocket {
 public:
  LoopbackSocket() {
#ifdef _WIN32
    WSADATA unused;
    ::WSAStartup(MAKEWORD(2, 2), &unused);
#endif
    socket_ = ::socket(AF_INET, SOCK_STREAM, 0);
    address_.sin_family = AF_INET;
    address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  }
  LoopbackSocket(const LoopbackSocket&) = delete;
  LoopbackSocket& operator=(const LoopbackSocket&) = delete;
  ~LoopbackSocket() {
#ifdef _WIN32
    ::closesocket(socket_);
#else
    ::close(socket_);
#endif
  }

  /// The port that it was given.
  std::optional<int> listen() {
    socklen_t size = sizeof address_;
    const bool listening = ::bind(socket_, address(), size) == 0 && ::listen(socket_, 1) == 0 &&
                           ::getsockname(socket_, address(), &size) == 0;
    return listening ? std::optional<int>(ntohs(address_.sin_port)) : std::nullopt;
  }

  bool connects(std::uint16_t port) {
    address_.sin_port = htons(port);
    return ::connect(socket_, address(), sizeof address_) == 0;
  }

 private:
  sockaddr* address() { return reinterpret_cast<sockaddr*>(&address_); }

  decltype(::socket(0, 0, 0)) socket_{};
  sockaddr_in address_{};
};

constexpr char kept_out = '0';
constexpr char reached = '1';

Confinement hold_trial(const std::filesystem::path& helper, const std::filesystem::path& folder) {
  LoopbackSocket listener;
  const auto port = listener.listen();
  if (!port || !std::ofstream(folder / trial_file)) return {};
  const Process child(
      {.program = helper, .trial = {trial_flag, folder.string(), std::to_string(*port)}});
  std::string answer;
  constexpr std::chrono::seconds allowance{5};
  if (child.channel().fill(answer, 3, Patience::lasting(allowance)) != Waited::done) return {};
  return {answer[0] == kept_out, answer[1] == kept_out, answer[2] == kept_out};
}

/// A trial that cannot be held shows nothing.
Confinement tried_confinement(const std::filesystem::path& helper) try {
  const Scratch scratch = make_scratch();
  const Confinement found = hold_trial(helper, scratch.folder);
  discard_tree(scratch.folder);
  return found;
} catch (const std::system_error&) {
  return {};
}

}  // namespace

void stand_trial_if_asked(std::span<const std::string> arguments, const Channel& parent) {
  if (arguments.size() != 3 || arguments[0] != trial_flag) return;
  const std::filesystem::path folder = arguments[1];
  const auto port = number<std::uint16_t>(arguments[2]);
  if (!port) std::_Exit(EXIT_FAILURE);
  confine();
  const bool files = std::ifstream(folder / trial_file) || std::ofstream(folder / "new");
  std::string answer;
  for (const bool succeeded : {files, LoopbackSocket().connects(*port), can_start_program()}) {
    answer += succeeded ? reached : kept_out;
  }
  parent.send(answer);
  std::_Exit(EXIT_SUCCESS);
}

Confinement available_confinement(const std::filesystem::path& helper) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, Confinement> found;
  const std::scoped_lock lock(mutex);
  if (!found.contains(helper)) found[helper] = tried_confinement(helper);
  return found[helper];
}

}  // namespace parlor::platform
