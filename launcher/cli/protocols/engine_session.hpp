// The state and the commands of `parlor engine`, apart from reading and writing lines.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::cli {

class EngineSession {
 public:
  EngineSession(plugin::Game& game, Options options, SearchRequest search);

  /// The whole reply to one line, or nothing for a blank line or a comment.
  std::string respond(std::string_view line);

  bool has_quit() const { return has_quit_; }

 private:
  using Words = std::vector<std::string>;

  /// All that a command can change, so that one that fails can be taken back.
  struct Table {
    plugin::Line line;
    SearchRequest search;
    /// The line's length before each move that was asked for, and so before any pass it implied.
    std::vector<std::size_t> undo_lengths;
  };

  struct Verb {
    std::string_view name;
    std::string_view takes;  ///< A word for each argument, or "…" at the end for any number.
    std::string (*run)(EngineSession& self, const Words& arguments);
  };
  static std::span<const Verb> verbs();

  std::string run(const std::string& name, const Words& arguments);
  plugin::Status status() const;
  plugin::Status unfinished_status() const;

  void restart(std::string position);
  void give_turn_to(const std::string& colour);
  void play(const std::string& colour, const std::string& move);
  void play_all(const Words& moves);
  std::string generate(const std::string& colour);
  void undo();
  void check_board_size(const std::string& size) const;
  void set(const std::string& key, const std::string& value);
  void set_option(const std::string& key, const std::string& value);

  std::string best() const;
  std::string solve() const;
  std::string result() const;
  std::string final_score() const;
  std::string picture() const;

  plugin::Game& game_;
  Table table_;
  bool has_quit_ = false;
};

}  // namespace parlor::cli
