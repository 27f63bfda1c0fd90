// A stay at the table of a network game: the position on the board, and what the player may do.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/happening.hpp"
#include "play/network/correspondence.hpp"

namespace parlor::play {

enum class Attendance : std::uint8_t {
  waiting,  ///< There is no friend yet.
  connected,
  away,
};

/// As scripts spell it.
std::string_view id_of(Attendance attendance);

/// Any call may throw plugin::Failure; pass that to the correspondence.
class Visit {
 public:
  /// A friend whose time has run out has so long for a move that is on its way.
  static constexpr std::chrono::seconds grace{10};

  explicit Visit(std::shared_ptr<Correspondence> correspondence);
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() { correspondence_->leave_table(); }

  Correspondence& correspondence() const { return *correspondence_; }
  Attendance attendance() const;
  /// A guest has looked for a while, and has found no game with the code.
  bool seeks_in_vain() const;

  /// There is a position, and nothing stands in the way. The rest is only for such a time.
  bool seated() const { return shown_ && !correspondence_->obstacle(); }
  const network::Reckoning& reckoning() const { return *correspondence_->reckoning(); }
  const match::Match& match() const { return reckoning().match(); }
  network::Party party() const { return correspondence_->peer()->docket().party; }

  /// The board's, which is behind the match while a roll waits to be shown, or while the player is
  /// looking back.
  const plugin::Line& shown_line() const { return shown_->line; }
  const plugin::Status& shown_status() const { return shown_->status; }
  bool looking_back() const { return looking_back_; }
  bool up_to_date() const { return shown_line() == match().line(); }

  /// Nothing if the player can move.
  std::optional<Refusal> bar_to_moving() const;
  bool may_ask(network::Wish wish) const;
  /// What the friend is waiting to hear about.
  std::optional<network::Wish> asked() const;
  bool may_claim() const;
  /// By seat. Nothing without clocks.
  std::optional<std::array<network::Span, 2>> clocks() const;

  /// Brings the board up to the match. Call it before every frame, between the desk's steps, and
  /// when it is `due`.
  void update(Motion motion);
  std::optional<std::chrono::steady_clock::time_point> due() const;
  std::vector<Happening> take_news() { return std::exchange(news_, {}); }

  void move(std::string move);
  void resign() { correspondence_->intend({network::Deed::Kind::resign}); }
  void ask(network::Wish wish) { correspondence_->intend({network::Deed::Kind::ask, wish}); }
  void answer(network::Wish wish, bool grants);
  void claim();
  /// Shows the position after that many plies, or the present one.
  void look_at(std::size_t plies);

 private:
  void follow(Motion motion);
  void show(std::size_t plies, Happening how);

  std::shared_ptr<Correspondence> correspondence_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  int loads_ = 0;
  std::uint32_t round_ = 0;
  std::optional<match::Ruling> shown_;
  std::optional<match::Ending> ending_;  ///< As it was last shown.
  bool looking_back_ = false;
  bool asking_game_ = false;
  std::vector<Happening> news_;
};

}  // namespace parlor::play
