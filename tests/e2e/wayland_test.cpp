// The real window under a Wayland compositor without a screen.
#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <optional>

#include "e2e/desktop.hpp"
#include "support/catch.hpp"

using namespace e2e;

namespace {

/// Sway, with one screen of 2560x1600 at a scale of 2. It is not for root to run, so root has
/// `nobody` run it.
class Compositor {
 public:
  Compositor() {
    std::ofstream(home_.path() / "config") << "output * resolution 2560x1600 scale 2\n"
                                           << "for_window [app_id=\".*\"] floating enable\n"
                                           << "xwayland disable\nswaybg_command -\n";
    constexpr uid_t nobody = 65534;
    const bool root = ::geteuid() == 0;
    if (root) REQUIRE(::chown(home_.path().c_str(), nobody, nobody) == 0);
    sway_.emplace(fmt::format(
        "-i PATH=\"$PATH\" XDG_RUNTIME_DIR='{0}' WLR_BACKENDS=headless WLR_RENDERER=pixman {1} "
        "sway -c '{0}/config' 2>/dev/null",
        home_.path().string(),
        root ? fmt::format("setpriv --reuid={0} --regid={0} --clear-groups", nobody) : ""));
    await("the compositor", [this] { return exists(home_.path() / "wayland-1"); });
  }

  Words settings() const {
    return {"XDG_RUNTIME_DIR=" + home_.path().string(), "WAYLAND_DISPLAY=wayland-1",
            "SDL_AUDIODRIVER=dummy", "DBUS_SESSION_BUS_ADDRESS=disabled:"};
  }

 private:
  Home home_;
  std::optional<Background> sway_;
};

/// Of the PNG that the window saves after a move. It is in bytes 16 to 19, the high one first.
int native_width(const Home& home) {
  const std::filesystem::path file = home.path() / "shot.png";
  remove_all(home.saves());
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  CHECK(parlor.play("4").send("screenshot " + file.string()).dump().moves == Words{"4"});
  std::ifstream png(file, std::ios::binary);
  const int high = png.seekg(18).get();
  return high << 8 | png.get();
}

}  // namespace

TEST_CASE("on Wayland the window has native pixels, and without EGL it opens on X11") {
  Home home;
  const Compositor compositor;
  const Desktop desktop(home, 1280, 800);
  home.environment = desktop.settings();
  std::erase(home.environment, "SDL_VIDEODRIVER=x11");
  ::unsetenv("SDL_VIDEODRIVER");
  home.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0");  // Mesa keeps some to the end.
  for (const std::string& setting : compositor.settings()) home.environment.push_back(setting);
  CHECK(native_width(home) == 2 * 1100);
  home.environment.emplace_back("__EGL_VENDOR_LIBRARY_FILENAMES=/no/such/file");
  CHECK(native_width(home) == 1100);
}
