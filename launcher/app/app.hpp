// The running launcher: the window, the stack of screens, and all that screens share.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/worker.hpp"
#include "media/audio/audio.hpp"
#include "media/window/window.hpp"
#include "play/play_watch.hpp"
#include "plugin/catalog/catalog.hpp"
#include "profiles/household/store.hpp"
#include "screens/shell/pictures.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

struct AppOptions {
  std::filesystem::path saves;
  media::Renderer renderer = media::Renderer::automatic;
  platform::Clock clock = platform::now;
};

class App {
 public:
  /// Open a screen before the first frame. Throws std::runtime_error when there is no display.
  App(const AppOptions& options, std::unique_ptr<plugin::Catalog> catalog);
  ~App();

  // For screens

  media::Window& window() { return window_; }
  base::Mailbox& mailbox() { return mailbox_; }
  const profiles::Store& store() const { return store_; }
  plugin::Catalog& catalog() { return *catalog_; }
  Pictures& pictures() { return pictures_; }
  const ui::AnimationClock& clock() const { return clock_; }

  /// The games that can be played, in order of name.
  const std::vector<plugin::Entry>& games() const { return games_; }
  /// Null when there is none of that id.
  const plugin::Entry* find_game(std::string_view id) const;

  bool logged_in() const { return profile_ != nullptr; }
  profiles::Profile& profile() { return *profile_; }
  /// Closes every screen and opens Home.
  void log_in(std::unique_ptr<profiles::Profile> profile);
  /// Closes every screen and the profile, and opens the first screen.
  void log_out();

  /// The profile's, or the machine's before anyone has logged in.
  const profiles::Settings& settings() const { return settings_; }
  void set_settings(const profiles::Settings& settings);
  const ui::Colors& colors() const { return colors_; }

  /// Opens a screen or dialog, made from this App and `arguments`, over the present one.
  template <class Opened, class... Arguments>
  void open(Arguments&&... arguments) {
    open(std::make_unique<Opened>(*this, std::forward<Arguments>(arguments)...));
  }
  void open(std::unique_ptr<Screen> screen);
  /// Closes the top screen or dialog. It lives until the next frame, so it may call this itself.
  void back();
  void back_to_start();
  bool on_top(const Screen& screen) const { return screens_.back().get() == &screen; }

  void toast(Toast toast) { toasts_.add(std::move(toast)); }
  void play(Cue cue, float volume = 1);

  // For whoever runs it

  /// Until the window is closed.
  void run();

  bool running() const { return running_; }
  /// Takes the input and the results that are waiting, and shows a frame.
  void step();
  void handle(const Input& input);
  /// Until there is input or something is due, but no longer than `longest`.
  void sleep(std::optional<std::chrono::milliseconds> longest = std::nullopt);
  /// Moves the animation clock on, at the chosen speed.
  void advance(std::chrono::duration<float> time);
  bool moving() const { return ui_.moving() && !window_.minimized(); }
  /// Something is being worked out, loaded or saved.
  bool busy() const;

  Description describe() const;
  /// Where to click the board's target of that id, or else the control with that label.
  std::optional<Point> locate(const std::string& name);

 private:
  std::size_t base() const;
  void guard(const Action& work);
  bool handle_anywhere(const Input& input);
  void install(const std::filesystem::path& file);
  void list_games();
  void apply_settings();
  void announce();
  void build();
  void remember_window();

  std::atomic<bool> window_open_ = false;  ///< The store may have news before there is a window.
  profiles::Store store_;
  profiles::MachineSettings machine_;
  media::Window window_;
  media::Audio audio_;
  base::Mailbox mailbox_;
  std::unique_ptr<plugin::Catalog> catalog_;
  std::vector<plugin::Entry> games_;
  std::unique_ptr<profiles::Profile> profile_;
  profiles::Settings settings_;
  ui::Colors colors_;
  ui::AnimationClock clock_;
  ui::Ui ui_;
  Toasts toasts_;
  PlayWatch play_watch_;
  Pictures pictures_;
  base::Worker installer_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
  std::vector<media::Layer> layers_;
  std::chrono::steady_clock::time_point stepped_at_;
  bool stale_ = true;  ///< The controls of the last frame may no longer be the right ones.
  bool watching_ = false;
  bool running_ = true;
};

}  // namespace parlor::screens
