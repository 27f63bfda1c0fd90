// A real X server with a window manager, for tests that use a real pointer and keyboard.
#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string>

#include "e2e/launcher.hpp"
#include "media/pixels.hpp"

namespace e2e {

/// A shell command that runs until it ends or this goes.
class Background {
 public:
  explicit Background(const std::string& command);
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background();

  /// The next line that it prints.
  std::string read_line();
  /// Its exit status, once it has ended by itself.
  int wait();

 private:
  std::FILE* output_;
  int process_ = 0;
};

/// Needs Xvfb, openbox, xclip, xdotool, xprop and setxkbmap.
class Desktop {
 public:
  Desktop(const Home& home, int width, int height);

  /// The NAME=VALUE settings that send a program here, and nowhere near the real session.
  Words settings() const;
  /// Runs a shell command here, and throws if it fails.
  void run(const std::string& command) const;
  void click(parlor::Point place) const;

  /// Starts `parlor ARGUMENTS` without a script, and waits until its window has the focus.
  /// `setting` is a further NAME=VALUE.
  std::unique_ptr<Background> open(const std::string& arguments,
                                   const std::string& setting = "") const;
  void await_focus() const;
  /// Has the window manager close the window under the pointer, as its close button does.
  void ask_to_close() const;
  /// The same, and then gives the program's exit status.
  int close(Background& program) const;

  /// What the screen shows now.
  parlor::media::Picture look() const;

 private:
  std::string here(const std::string& command) const;

  const Home& home_;
  Background server_;
  std::string display_;
  Background manager_;
};

/// Throws if `done` has not come true after half a minute.
void await(const std::string& what, const std::function<bool()>& done);

}  // namespace e2e
