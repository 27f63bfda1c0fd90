// The connection to the desktop.
#include "media/window/desktop.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include <parlor/text.hpp>

#include "media/sdl.hpp"

namespace parlor::media {
namespace {

std::string_view environment(const char* name) {
  const char* value = SDL_getenv(name);
  return value != nullptr ? value : "";
}

/// Windows and macOS each have one desktop, which is always there.
bool has_own_desktop() {
  const std::string_view system = SDL_GetPlatform();
  return system == "Windows" || system == "Mac OS X";
}

/// The user's environment overrides any of these.
void set_hints(Renderer renderer) {
  // Named, because SDL would otherwise fall back on a driver that shows nothing. On Wayland only
  // its own driver gets native pixels, but only X11 can be drawn on without the GPU.
  const bool wayland = renderer == Renderer::automatic && !environment("WAYLAND_DISPLAY").empty();
  const char* const drivers = wayland ? "wayland,x11" : "x11,wayland";
  SDL_SetHint(SDL_HINT_VIDEODRIVER, has_own_desktop() ? "windows,cocoa" : drivers);
  if (renderer == Renderer::unseen) SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_SetHint(SDL_HINT_APP_NAME, "Parlor");
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  // sdl2-compat would otherwise count Wayland's windows in native pixels, and so halve them. It
  // overwrites a mere hint.
  SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", 0);
  // It would also report Latin letters for the keys of other scripts.
  SDL_setenv("SDL_KEYCODE_OPTIONS", "none", 0);
  // Ties the window to its desktop entry.
  SDL_setenv("SDL_VIDEO_X11_WMCLASS", "parlor", 0);
  SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "parlor", 0);
}

/// The X resources, a "name:\tvalue" to a line. Xlib is reached as SDL reaches it, at run time.
std::string x_resources() {
  const Owned<void, SDL_UnloadObject> xlib(SDL_LoadObject("libX11.so.6"));
  if (!xlib) return "";
  const auto find = [&](const char* name) { return SDL_LoadFunction(xlib.get(), name); };
  const auto open = reinterpret_cast<void* (*)(const char*)>(find("XOpenDisplay"));
  const auto read = reinterpret_cast<const char* (*)(void*)>(find("XResourceManagerString"));
  const auto close = reinterpret_cast<int (*)(void*)>(find("XCloseDisplay"));
  void* const display =
      open != nullptr && read != nullptr && close != nullptr ? open(nullptr) : nullptr;
  if (display == nullptr) return "";
  const char* const text = read(display);
  std::string resources = text != nullptr ? text : "";
  close(display);
  return resources;
}

std::optional<float> x11_scale() {
  if (const auto chosen = number<float>(environment("GDK_SCALE"))) return chosen;
  constexpr std::string_view name = "Xft.dpi:";
  for (const std::string& line : words(x_resources(), "\n")) {
    if (!line.starts_with(name)) continue;
    if (const auto dots = number<float>(trim(std::string_view(line).substr(name.size()))))
      return *dots / 96;
  }
  return std::nullopt;
}

}  // namespace

Desktop::Desktop(Renderer renderer) {
  set_hints(renderer);
  const bool nowhere = environment("DISPLAY").empty() && environment("WAYLAND_DISPLAY").empty();
  if (nowhere && !has_own_desktop() && environment("SDL_VIDEODRIVER").empty()) {
    throw std::runtime_error(
        "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set");
  }
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    throw sdl_error("there is no display to open a window on");
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  sleeps_ = driver != "dummy" && driver != "offscreen";
  const bool asked_for_gpu =
      renderer == Renderer::automatic && !environment("SDL_RENDER_DRIVER").empty();
  takes_pixels_ = (driver == "x11" || driver == "windows" || !sleeps_) && !asked_for_gpu;
  // Without this, SDL would load OpenGL just to copy the pixels.
  if (takes_pixels_)
    SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_OVERRIDE);
  if (const float asked = driver == "x11" ? x11_scale().value_or(1) : 1; asked > 1)
    scale_ = std::min(asked, 4.0F);
  follow(0);
}

bool Desktop::follow(int display) {
  float dots = 0;
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "windows" ||
      SDL_GetDisplayDPI(display, nullptr, &dots, nullptr) != 0) {
    return false;
  }
  const float asked = std::clamp(dots / 96, 1.0F, 4.0F);
  return std::exchange(scale_, asked) != asked;
}

Desktop::~Desktop() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

}  // namespace parlor::media
