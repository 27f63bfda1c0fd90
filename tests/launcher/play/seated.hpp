// A session without a window.
#pragma once

#include "launcher/play/parlour.hpp"
#include "play/session.hpp"

namespace parlor::test {

using namespace play;

/// A session, driven as the game screen drives it.
struct Seated {
  Seated(Parlour& at, Launch launch) : parlour(at), session(at.room(), std::move(launch)) {
    settle();
  }

  /// Until it is a person's turn, or the game is over.
  void settle() {
    do {
      parlour.post.deliver_all();
      session.desk().carry_on();
      session.update(Motion::at_rest);
    } while (parlour.post.mailbox.busy() || session.desk().waiting() || roll_waits());
  }

  bool roll_waits() {
    const Sitting* seated = session.sitting();
    return seated != nullptr && !seated->paused() && seated->referee().roll_due() &&
           seated->referee().answer();
  }

  void play(const std::string& moves) {
    for (const std::string& move : words(moves)) {
      sitting().act(match().status().turn, match::Move{move});
      settle();
    }
  }

  template <class Edit>
  void choose(Edit edit) {
    Setup choices = session.choices();
    edit(choices);
    session.choose(choices);
    settle();
  }

  Sitting& sitting() {
    REQUIRE(session.sitting() != nullptr);
    return *session.sitting();
  }
  const match::Match& match() { return sitting().match(); }
  const Moves& moves() { return match().line().moves; }
  std::vector<Remark> remarks() { return only<Remark>(session.take_news()); }

  Parlour& parlour;
  Session session;
};

}  // namespace parlor::test
