// A real X server with a window manager, for tests that use a real pointer and keyboard.
#include "e2e/desktop.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <thread>
#include <utility>

#include <parlor/text.hpp>

namespace e2e {

// `timeout` passes SIGTERM on, and sees to it that nothing outlives a test that crashed.
Background::Background(const std::string& command)
    : output_(::popen(("echo $$; exec timeout 120 env " + command).c_str(), "re")) {
  if (output_ == nullptr) throw std::runtime_error("cannot start " + command);
  process_ = std::stoi(read_line());
}

Background::~Background() {
  if (output_ == nullptr) return;
  ::kill(process_, SIGTERM);
  wait();
}

std::string Background::read_line() {
  std::string line;
  for (int byte = 0; (byte = std::fgetc(output_)) != '\n'; line += static_cast<char>(byte)) {
    if (byte == EOF) throw std::runtime_error("a program that the test needs is missing or failed");
  }
  return line;
}

int Background::wait() {
  const int status = ::pclose(std::exchange(output_, nullptr));
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Desktop::Desktop(const Home& home, int width, int height)
    : home_(home),
      server_(fmt::format(
          "Xvfb -displayfd 1 -screen 0 {}x{}x24 -fbdir '{}' -nolisten tcp -noreset -nocursor",
          width, height, home.path().string())),
      display_(':' + server_.read_line()),
      manager_(here("openbox --config-file '" PARLOR_SOURCE_DIR
                    "/tests/e2e/openbox.xml' --sm-disable --startup 'echo ready' 2>/dev/null")) {
  manager_.read_line();
}

Words Desktop::settings() const {
  return {"DISPLAY=" + display_,
          "SDL_VIDEODRIVER=x11",
          "SDL_AUDIODRIVER=dummy",
          "GDK_SCALE=",
          "XMODIFIERS=",
          "DBUS_SESSION_BUS_ADDRESS=disabled:",
          "DBUS_SYSTEM_BUS_ADDRESS=disabled:"};
}

std::string Desktop::here(const std::string& command) const {
  return fmt::format("{0} HOME='{1}' XDG_CONFIG_HOME='{1}' XDG_CACHE_HOME='{1}/cache' {2}",
                     parlor::join(settings()), home_.path().string(), command);
}

void Desktop::run(const std::string& command) const {
  if (Background(here(command)).wait() != 0) throw std::runtime_error("failed: " + command);
}

void Desktop::click(parlor::Point place) const {
  run(fmt::format("xdotool mousemove {} {} click --delay 1 1", static_cast<int>(place.x),
                  static_cast<int>(place.y)));
}

std::unique_ptr<Background> Desktop::open(const std::string& arguments,
                                          const std::string& setting) const {
  auto program = std::make_unique<Background>(
      here(fmt::format("{} '{}' --saves '{}' --plugins '{}' {}", setting, PARLOR_PROGRAM,
                       home_.saves().string(), home_.plugins().string(), arguments)));
  await_focus();
  return program;
}

void Desktop::await_focus() const {
  await("the window", [this] {
    return Background(here("xdotool getwindowfocus getwindowname 2>/dev/null | grep -q Parlor"))
               .wait() == 0;
  });
}

void Desktop::ask_to_close() const { run("xdotool click --delay 1 2"); }

int Desktop::close(Background& program) const {
  ask_to_close();
  return program.wait();
}

/// Xvfb keeps its screen in an XWD file: a header of numbers with their high bytes first, a colour
/// table, and last the pixels.
parlor::media::Picture Desktop::look() const {
  std::ifstream file(home_.path() / "Xvfb_screen0", std::ios::binary);
  const auto header = [&](int field) {
    file.seekg(4 * field);
    int value = 0;
    for (int byte = 0; byte < 4; ++byte) value = value << 8 | file.get();
    return value;
  };
  parlor::media::Picture screen(header(4), header(5));
  const std::streamsize bytes = 4 * screen.pixels().bounds().area();
  file.seekg(-bytes, std::ios::end).read(reinterpret_cast<char*>(screen.pixels().data), bytes);
  return screen;
}

void await(const std::string& what, const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("waited in vain for " + what);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

}  // namespace e2e
