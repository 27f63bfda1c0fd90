// The Universal Chess Interface, from the engine's side.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <parlor/random.hpp>

#include "base/worker.hpp"
#include "cli/protocols/uci_search.hpp"

namespace parlor::cli {

/// It searches on another thread, whose news comes through the mailbox. While it does, `isready`,
/// `stop`, `ponderhit` and `quit` act at once, and other commands wait their turn.
class UciSession {
 public:
  /// Gives a copy of the game that remembers no search.
  using Opener = std::function<std::shared_ptr<plugin::Game>()>;

  /// The game must speak UCI. Each game's seed is drawn from that of `usual`.
  UciSession(Opener open, SearchRequest usual, base::Mailbox& mailbox, UciVoice say);
  ~UciSession() { stop_search(); }

  void hear(const std::string& line);
  /// No more commands will come. Those so far are done, apart from waiting for `stop`.
  void hear_end();
  bool finished() const { return input_ended_ && !search_; }

 private:
  using Words = std::vector<std::string>;

  struct Order {
    std::string_view name;
    Words words;           ///< Those after the name.
    bool stopped = false;  ///< A `stop` came while it waited.
  };

  struct Underway {
    std::stop_source stop;
    bool held = false;  ///< Its last line must wait for `stop` or `ponderhit`.
    bool pondering = false;
    std::optional<std::string> last_line;
  };

  void obey(const Order& order);
  void identify() const;
  void set_option(const Words& words);
  std::optional<Refusal> change(const std::string& option, const std::string& value);
  void new_game();
  Result<plugin::Line> read_position(const Words& words) const;
  void go(const Words& words);
  void stop_search();
  void carry_on();
  void complain(const std::string& sentence) const;

  Opener open_;
  std::shared_ptr<plugin::Game> game_ = open_();
  SearchRequest usual_;
  Random seeds_;
  std::chrono::milliseconds overhead_{30};
  bool chess960_ = false;
  Result<plugin::Line> line_ = plugin::Line{};
  UciVoice say_;
  std::deque<Order> waiting_;
  std::optional<Underway> search_;
  bool input_ended_ = false;
  base::Worker worker_;
};

}  // namespace parlor::cli
