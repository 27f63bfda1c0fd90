// One invitation while it is open: it joins the peer to the game, the profile and the links.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "play/desk.hpp"
#include "play/network/approach.hpp"
#include "play/network/hookup.hpp"
#include "play/network/registrar.hpp"

namespace parlor::play {

/// Why a network game cannot go on for now. It has no link meanwhile, and nothing is lost.
struct Obstacle {
  enum class Kind : std::uint8_t {
    no_leave,  ///< From the guardian.
    spent,
    expired,
    newer,  ///< The host's Parlor.
    missing_game,
    other_rules,
    failed,   ///< The game crashed, hung or broke its contract.
    refused,  ///< For the cause, which is a sentence.
  };

  Kind kind = Kind::refused;
  std::string cause;
};

class Correspondence {
 public:
  /// The switchboard must outlive it, or else its `hang_up`.
  Correspondence(const Room& room, network::Switchboard& switchboard, const Approach& approach);

  const std::string& code() const { return code_; }
  /// Null while the code is being stretched.
  const network::Peer* peer() const { return peer_ ? &*peer_ : nullptr; }
  /// Null until there is a position.
  const network::Reckoning* reckoning() const { return peer_ ? peer_->reckoning() : nullptr; }
  const Hookup* hookup() const { return hookup_ ? &*hookup_ : nullptr; }
  const Ledger& ledger() const { return registrar_.ledger(); }
  /// Empty until a guest has been told.
  std::string game() const;
  /// Null until the game has loaded.
  const Info* info() const { return desk_.edition() != nullptr ? &desk_.edition()->info : nullptr; }
  /// Rises each time that the desk begins afresh.
  int loads() const { return loads_; }
  Desk& desk() { return desk_; }
  const std::optional<Obstacle>& obstacle() const { return obstacle_; }
  network::Instant now() const { return room_.clock().wall; }
  /// Something is being worked out here. It never waits for the friend.
  bool busy() const { return preparing_ || desk_.waiting(); }

  /// Call it before every frame, and when it is `due`. It throws no plugin::Failure.
  void update();
  std::optional<std::chrono::steady_clock::time_point> due() const;

  /// See Peer. A refusal comes back through `take_refusal`. May throw plugin::Failure.
  void intend(network::Deed deed);
  std::optional<Refusal> take_refusal() { return std::exchange(refusal_, {}); }
  void elapse(network::Span time);

  /// In place of the ways that it had.
  void redirect(const network::Ways& ways);

  bool at_table() const { return at_table_; }
  void come_to_table() { at_table_ = true; }
  /// Also forgets all that the desk was to do for a board.
  void leave_table();
  void fail(const std::string& failure);
  /// Loads the game's file again.
  void try_again();

  /// For good. With `withdraws`, a broker is to keep nothing of an invitation that nobody took.
  void hang_up(bool withdraws = false);

 private:
  void begin_anew(network::Party party, const network::Ways& ways);
  std::optional<Obstacle> find_obstacle();
  void follow_file();
  void clear_desk();
  void deliberate();
  void take(network::Decision decision);
  void save();
  void connect();

  Room room_;
  network::Switchboard& switchboard_;
  std::string code_;
  std::optional<Hosting> hosting_;  ///< Until its terms have been worked out.
  std::optional<network::Peer> peer_;
  std::optional<Hookup> hookup_;
  Registrar registrar_{room_.profile};
  std::optional<Obstacle> obstacle_;
  std::optional<Obstacle> setback_;  ///< One that lasts until the game is loaded again.
  std::optional<Refusal> refusal_;

  bool preparing_ = false;  ///< The keys are being made, or written for the first time.
  bool stored_ = false;
  bool at_table_ = false;
  bool deliberating_ = false;
  bool has_host_ = false;
  std::optional<std::uint64_t> revision_;  ///< Of the file that was last tried; 0 for none.
  int loads_ = 0;
  Desk desk_{room_};
  base::Worker worker_{room_.mailbox};
};

}  // namespace parlor::play
