// Runs the real program for end-to-end tests, in folders of its own.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace e2e {

using Words = std::vector<std::string>;

/// One line of `dump`.
struct Dump {
  std::string screen, profile, game, mode, level, result, notice, position, pointed;
  Words moves, controls, texts;
  std::vector<int> mistakes;  ///< Their plies.
  Words players;
  std::string reason;
  std::vector<int> clocks;
  int shown_ply = 0;
  bool rated = false;

  bool has(const std::string& control) const;
  /// Whether some text in the window contains this.
  bool shows(const std::string& text) const;
};

struct Finished {
  int status = 0;  ///< 128 and the number, after a signal.
  std::string out;
  std::string errors;
};

/// A home folder, with saves and plugins, that is removed afterwards.
class Home {
 public:
  Home();
  ~Home();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path saves() const { return path_ / "saves"; }
  std::filesystem::path plugins() const { return path_ / "plugins"; }

  /// Runs parlor to its end with that standard input.
  Finished run(const Words& arguments, const std::string& input = "") const;

  /// NAME=VALUE settings for what is run from now on. A later one beats an earlier one.
  Words environment = {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"};

 private:
  std::filesystem::path path_;
};

/// `parlor ARGUMENTS --script -`, driven line by line. If it ends early, the next `dump` throws.
class Launcher {
 public:
  Launcher(const Home& home, Words arguments = {});
  /// Finishes it if the test has not, and checks that it ended well.
  ~Launcher();

  /// Sends script lines as they are.
  Launcher& send(const std::string& lines);
  /// Each of these is followed by `wait`.
  Launcher& click(const std::string& name) { return send("click " + name + "\nwait"); }
  Launcher& key(const std::string& name) { return send("key " + name + "\nwait"); }
  Launcher& type(const std::string& text) { return send("type " + text + "\nwait"); }
  /// Clicks targets, given with spaces between.
  Launcher& play(const std::string& targets);

  Dump dump();
  /// `wait`, then `dump`.
  Dump settle() { return send("wait").dump(); }
  /// Dumps until `done` holds, for what a script cannot wait for. Throws after half a minute.
  Dump until(bool (*done)(const Dump&));

  int process_id() const { return process_; }
  /// Ends the script, after sending the signal if one is given.
  Finished finish(int signal = 0);

 private:
  friend class Home;
  struct Bare {};
  Launcher(Bare, const Home& home, const Words& arguments);

  std::filesystem::path errors_;
  int process_ = 0;
  std::FILE* in_ = nullptr;
  std::FILE* out_ = nullptr;
};

}  // namespace e2e
