// The main loop. It draws only when something has changed, and otherwise sleeps without a timer.
#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "app/account.hpp"
#include "app/listener.hpp"
#include "app/services.hpp"
#include "ui/ui.hpp"

namespace parlor::app {

class App {
 public:
  /// Open a screen before the first frame. Throws std::runtime_error when there is no display.
  App(const AppOptions& options, std::unique_ptr<plugin::Catalog> catalog);

  Services& services() { return services_; }
  ScreenStack& screens() { return account_.screens(); }
  screens::Login& login() { return account_; }
  Listener& listener() { return listener_; }

  /// Until the window is closed.
  void run();

  bool running() const { return running_; }
  /// Takes the input and the results that are waiting, and shows a frame.
  void step();
  /// Its position is in the window's coordinates, as are those that `locate` gives.
  void handle(const ui::Input& arrived);
  void carry_out(const platform::ReaderRequest& request);
  /// Until there is input or something is due, but no longer than `longest`.
  void sleep(std::optional<std::chrono::milliseconds> longest = std::nullopt);
  /// Moves the animation clock on, at the chosen speed.
  void advance(std::chrono::duration<float> time);
  bool moving() const { return ui_.moving() && !services_.window.minimized(); }
  /// The last frame showed a board in motion.
  bool board_moving() const { return std::ranges::any_of(layers_, &media::Layer::moving); }
  /// Something is being worked out, loaded or saved.
  bool busy() const;
  /// The game in view has yet to react to some input, or to draw, or its images are yet to come.
  bool awaiting_game() const;

  const std::vector<media::Layer>& layers() const { return layers_; }
  screens::Description describe() const;
  /// Where to click the board's target of that id.
  std::optional<Point> locate_target(const std::string& id) const;
  /// Where to click the control of that id, which is scrolled into view.
  std::optional<Point> locate_control(const std::string& id);
  /// What presses the control with that label that is folded away. Empty if there is none.
  ui::Action folded(const std::string& label);

 private:
  using Steady = std::chrono::steady_clock;

  bool stale();
  void build();
  void guard(const ui::Action& work);
  void quit();
  ui::KeyTable keys();
  bool focus_wants(const ui::Input& key) const;
  bool handle_anywhere(const ui::Input& input);
  void handle_unclaimed(const ui::Input& input);

  Services services_;
  ui::Ui ui_{services_.window, services_.voice};
  Account account_{services_};
  std::vector<media::Layer> layers_;
  Listener listener_{services_, [this](const auto& request) { carry_out(request); }};
  bool serves_screen_readers_;
  std::jthread theme_watch_;  ///< From the first frame that follows the system's theme.
  Steady::time_point stepped_at_;
  bool stale_ = true;
  bool watching_ = false;
  bool running_ = true;
};

}  // namespace parlor::app
