// What the game screen says: the session's happenings and its state, in words.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "play/session.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

/// Of the pass at that index.
std::string pass_sentence(const Info& info, const match::Match& match, std::size_t pass);
Banner looking_back_banner();

class Commentary {
 public:
  /// The session must outlive it.
  explicit Commentary(const play::Session& session) : session_(session) {}

  void hear(const play::Happening& happening);
  /// It stays until the position changes, or something else is said.
  void say(Banner banner) { said_ = std::move(banner); }
  Banner take_said() { return std::exchange(said_, {}); }

  Banner banner() const;
  /// The winner is marked once the result is shown.
  SeatPlate plate(Seat seat, profiles::Profile& owner, bool result_shown) const;

 private:
  Banner news() const;
  std::string activity(Seat seat) const;

  const play::Session& session_;
  Banner said_;
};

}  // namespace parlor::screens
