// The network games that are open during one login.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/network/correspondence.hpp"

namespace parlor::play {

/// It opens no link until a game is opened, or the profile has chosen to connect at login. A game
/// then stays connected, at the table or not, until it is done with.
class Exchange {
 public:
  Exchange(const Room& room, std::unique_ptr<network::Switchboard> switchboard);
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

  /// The one that is open already, if it is. Bring it to the table before the next `update`.
  std::shared_ptr<Correspondence> open(const Approach& approach);
  /// Gives the invitation or the game up. The friend is not told.
  void remove(const std::string& code);

  /// Call it before every frame, and when it is `due`.
  void update();
  std::optional<std::chrono::steady_clock::time_point> due() const;
  bool busy() const;

  /// The dockets of games that have come to need the player, who was not at their tables.
  std::vector<network::Docket> take_news() { return std::exchange(news_, {}); }

 private:
  struct Opened {
    std::shared_ptr<Correspondence> correspondence;
    std::optional<network::Outlook> outlook;  ///< At the last update.
  };

  void tend(Opened& opened);
  bool close_if_idle(Correspondence& correspondence);

  Room room_;
  std::unique_ptr<network::Switchboard> switchboard_;
  std::vector<Opened> open_;
  std::vector<network::Docket> news_;
};

}  // namespace parlor::play
