// A chess program that speaks UCI, asked for moves as a game's own search is.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "match/players/outside_program.hpp"
#include "match/players/uci_words.hpp"

namespace parlor::match {

struct UciPlan {
  std::string command;  ///< For the shell.
  std::string name;     ///< What to call it until it has given its own. Or else the command.
  /// Set after the usual ones: one thread, no book and no pondering. It must list them all.
  std::vector<std::pair<std::string, std::string>> options;
  std::chrono::milliseconds reply_time = std::chrono::seconds(10);
  /// After its time for a move, it has this long before it is told to stop, and again after that.
  std::chrono::milliseconds grace = std::chrono::seconds(2);
};

/// Its calls wait for the program, and come from one thread at a time. A refusal is a sentence that
/// names the engine and what it did wrong; the program is then ended, and the next call starts it
/// again. An answer to a call that was stopped means nothing.
class UciEngine {
 public:
  explicit UciEngine(UciPlan plan);

  /// Starts it, and gives its name.
  Result<std::string> introduce(const std::stop_token& stop = {});
  /// The same, and refuses if it cannot play under those options of the game.
  Result<std::string> prepare(const Info& info, const Options& options);

  /// The line of the answer is one legal move. A new seed means a new game. Where the engine gives
  /// no score for an analysis, the game's own search does.
  Result<plugin::Report> think(plugin::Game& game, const plugin::Line& line,
                               const SearchRequest& request, const std::stop_token& stop,
                               const plugin::Progress& progress);

 private:
  using Words = std::vector<std::string>;
  using Listener = std::function<void(const Words&)>;

  /// All that is lost with the process.
  struct Running {
    explicit Running(const std::string& command) : program(command) {}

    OutsideProgram program;
    std::vector<UciOption> options;
    bool chess960 = false;
    std::optional<std::uint64_t> game;  ///< Its seed.
    bool owes_move = false;             ///< For a search that was stopped.
  };

  template <class Work>
  auto guarded(Work work) -> Result<decltype(work())>;

  void start(const std::stop_token& stop);
  const UciOption* listed(std::string_view option) const;
  void set_option(const std::string& option, const std::string& value);
  void set_variant(const Info& info, const Options& options);
  void await_ready(const std::stop_token& stop);
  void drop_old_search(const std::stop_token& stop);
  std::optional<Words> search(std::chrono::milliseconds time, const std::stop_token& stop,
                              const Listener& hear);

  void say(const std::string& line);
  std::optional<Words> await(std::string_view word, const platform::Patience& patience,
                             const Listener& hear = {});
  [[noreturn]] void fail_as_ended();
  [[noreturn]] void fail_as_hung() const;

  UciPlan plan_;
  std::string name_;
  std::optional<Running> running_;
};

}  // namespace parlor::match
