// The window's input and sizes, and sound, on SDL's drivers that need no devices.
#include <SDL.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <thread>

#include "launcher/media/sketch.hpp"
#include "media/audio/audio.hpp"
#include "media/paint/codecs.hpp"
#include "media/window/pinch.hpp"
#include "media/window/window.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "support/catch.hpp"
#include "support/system.hpp"

using namespace sketch;
using namespace std::chrono_literals;
using Kind = Input::Kind;

namespace {

WindowOptions without_display(WindowOptions options = {}) {
  parlor::test::set_variable("SDL_VIDEODRIVER", "dummy");
  return options;
}

std::vector<Input> inputs_of(Window& window, Kind kind) {
  std::vector<Input> found;
  while (const auto input = window.poll()) {
    if (input->kind == kind) found.push_back(*input);
  }
  return found;
}

Input pressed(Window& window, std::string_view name) {
  REQUIRE(window.push_key(name));
  return inputs_of(window, Kind::key).at(0);
}

std::filesystem::path scratch_file(const std::string& suffix) {
  return std::filesystem::temp_directory_path() /
         ("parlor-" + std::to_string(platform::own_process_id()) + suffix);
}

/// The loudest sample of the cue, as SDL's disk driver records it.
int recorded_peak(Cue cue, float volume) {
  const auto file = scratch_file(".raw");
  parlor::test::set_variable("SDL_AUDIODRIVER", "disk");
  parlor::test::set_variable("SDL_DISKAUDIOFILE", file.string());
  Audio audio;
  audio.play(cue, volume);
  while (audio.busy()) std::this_thread::sleep_for(10ms);
  CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
  const std::string bytes = platform::read_file(file, 64 << 20);
  std::filesystem::remove(file);
  std::vector<std::int16_t> samples(bytes.size() / 2);
  std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
  const auto [lowest, highest] = std::ranges::minmax(samples);
  return std::max<int>(-lowest, highest);
}

}  // namespace

#ifdef __linux__
TEST_CASE("with no display the error says so") {
  for (const char* name : {"SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"})
    parlor::test::set_variable(name, "");
  CHECK_THROWS_WITH(
      Window(),
      "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set");
}
#endif

TEST_CASE("a screenshot holds what was presented at native pixels") {
  // Naming a render driver selects the path through a texture.
  const bool textured = GENERATE(false, true);
  if (textured) parlor::test::set_variable("SDL_RENDER_DRIVER", "software");
  Window window(without_display({.size = {1200, 780}, .interface_scale = 1.5F}));
  parlor::test::set_variable("SDL_RENDER_DRIVER", "");
  window.present(black, std::vector{layer_of({{Form::box, {100, 100, 20, 20}, white}})});
  window.present(black, std::vector{layer_of({{Form::box, {10, 20, 30, 40}, white}})});
  const auto file = scratch_file(".png");
  window.screenshot(file);
  Picture shot(1200, 780);
  REQUIRE(decode_image(platform::read_file(file, 1 << 20), shot.pixels()) == Decoding::done);
  std::filesystem::remove(file);
  CHECK(inked(shot) == Region{15, 30, 60, 90});
  CHECK_THROWS(window.screenshot("/no/such/folder/shot.png"));
}

TEST_CASE("the scale gives way so that the logical size keeps its minimum") {
  Window window(without_display({.size = {1600, 1200}, .interface_scale = 2}));
  CHECK(window.size() == Point{800, 600});
  window.resize({1200, 900});
  CHECK(window.scale() == 1.5F);
  CHECK(window.size() == Point{800, 600});
  CHECK_FALSE(inputs_of(window, Kind::resize).empty());
  window.resize({10, -10});
  CHECK(window.size() == Point{800, 520});
}

TEST_CASE("the interface grows with a window that is far larger than a laptop's") {
  Window window(without_display({.size = {1920, 1200}}));
  CHECK(window.scale() == 1);
  window.resize({2560, 1440});
  CHECK(window.scale() == 1.25F);
  window.resize({3840, 2160});
  CHECK(window.size() == Point{1920, 1080});
  CHECK(window.remembered_size() == WindowSize{3840, 2160});
}

TEST_CASE("full screen does not change the remembered size") {
  Window window(without_display());
  window.present(black, {});
  window.resize({900, 600});
  window.set_full_screen(true);
  inputs_of(window, Kind::resize);
  CHECK(window.full_screen());
  CHECK(window.remembered_size() == WindowSize{900, 600});
}

TEST_CASE("a pushed click arrives where it was aimed at every scale") {
  Window window(
      without_display({.size = {1600, 1100}, .interface_scale = GENERATE(1.0F, 1.5F, 2.0F)}));
  window.push_click({790, 510});
  const auto clicks = inputs_of(window, Kind::pointer_down);
  REQUIRE(clicks.size() == 1);
  CHECK(length(clicks[0].position - Point{790, 510}) < 1);
}

TEST_CASE("keys are pushed by name and carry their place and meaning") {
  Window window(without_display());
  const Input undo = pressed(window, "Ctrl+Shift+Z");
  CHECK(undo.key == key_at('Z'));
  CHECK(undo.text == "Z");
  CHECK(undo.modifiers == Modifiers{.shift = true, .control = true});
  CHECK(pressed(window, "Space").key == Key::space);
  CHECK(pressed(window, "Keypad 4").key == key_at('4'));
  CHECK(pressed(window, "Keypad Enter").text == "Return");
  CHECK(pressed(window, "?").text == "?");
  CHECK(pressed(window, "Shift+/").text == "?");
  CHECK(pressed(window, "Ctrl++").text == "+");
  for (const char* name : {"", "Ctrl+", "Hyper+Z", "Anykey"}) CHECK_FALSE(window.push_key(name));
}

TEST_CASE("long pushed text arrives in whole characters") {
  Window window(without_display());
  std::string sent;
  for (int i = 0; i < 30; ++i) sent += "太";
  window.push_text(sent);
  std::string received;
  for (const Input& input : inputs_of(window, Kind::text)) {
    CHECK(input.text.size() % 3 == 0);
    received += input.text;
  }
  CHECK(received == sent);
}

TEST_CASE("two fingers make a pinch, whose notches each stand for a tenth more") {
  Pinch pinch;
  std::optional<Point> touchpad_pointer;
  const auto finger = [&](Uint32 type, SDL_FingerID id, float x) {
    return pinch.follow({.type = type, .touchId = 7, .fingerId = id, .x = x, .y = 0.5F},
                        {1000, 600}, touchpad_pointer);
  };
  CHECK_FALSE(finger(SDL_FINGERDOWN, 1, 0.3F));
  CHECK_FALSE(finger(SDL_FINGERMOTION, 1, 0.4F));
  CHECK(finger(SDL_FINGERDOWN, 2, 0.5F).value().delta == Point{});
  const Input spread = finger(SDL_FINGERMOTION, 2, 0.521F).value();
  CHECK(spread.kind == Kind::pinch);
  CHECK(spread.delta.y == Approx(2).margin(0.01));
  CHECK(length(spread.position - Point{460.5F, 300}) < 0.1F);
  CHECK(finger(SDL_FINGERMOTION, 1, 0.411F).value().delta.y == Approx(-1).margin(0.01));
  CHECK_FALSE(finger(SDL_FINGERUP, 1, 0.411F));
  CHECK_FALSE(finger(SDL_FINGERMOTION, 2, 0.9F));

  touchpad_pointer = {30, 40};
  CHECK_FALSE(finger(SDL_FINGERDOWN, 3, 0.8F));
  CHECK_FALSE(finger(SDL_FINGERMOTION, 3, 0.79F));
  CHECK(finger(SDL_FINGERMOTION, 3, 0.7F).value().position == Point{30, 40});
}

TEST_CASE("a finger is told from a mouse, and two reach the window as a pinch") {
  Window window(without_display());
  for (const Uint32 device : {Uint32{0}, SDL_TOUCH_MOUSEID}) {
    SDL_Event press{.button = {.type = SDL_MOUSEBUTTONDOWN, .which = device, .button = 1}};
    SDL_PushEvent(&press);
    CHECK(inputs_of(window, Kind::pointer_down).at(0).finger == (device == SDL_TOUCH_MOUSEID));
  }
  for (const SDL_FingerID id : {1, 2}) {
    SDL_Event touch{.tfinger = {.type = SDL_FINGERDOWN, .touchId = 7, .fingerId = id}};
    SDL_PushEvent(&touch);
  }
  CHECK(inputs_of(window, Kind::pinch).size() == 1);
}

TEST_CASE("text input is off until a field asks for it") {
  Window window(without_display());
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
  window.set_text_input(Rect{10, 10, 1, 20});
  CHECK(SDL_IsTextInputActive() == SDL_TRUE);
  window.set_text_input(std::nullopt);
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("waiting ends at a timeout or a wake from another thread or a signal") {
  Window window(without_display());
  inputs_of(window, Kind::wake);
  CHECK_FALSE(window.wait(5ms));
  for (int round = 0; round < 3; ++round) {
    const std::jthread waker([&] { window.wake(); });
    CHECK(window.wait()->kind == Kind::wake);
  }
#ifndef _WIN32
  std::raise(GENERATE(SIGTERM, SIGINT));
  CHECK(window.wait()->kind == Kind::quit);
#endif
}

TEST_CASE("a cue sounds at its volume and then the device is closed") {
  // The generator gives this cue a peak of 0.36.
  CHECK(recorded_peak(Cue::move, 0.5F) == Approx(0.5 * 0.36 * 32767).epsilon(0.02));
}

TEST_CASE("no sound device is no error and silence opens none") {
  parlor::test::set_variable("SDL_AUDIODRIVER", "none");
  Audio audio;
  audio.play(Cue::win, 0);
  CHECK_FALSE(audio.busy());
  audio.play(Cue::win);
  while (audio.busy()) std::this_thread::sleep_for(1ms);
  CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}
