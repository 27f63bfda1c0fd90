// One side's journal: it adds that side's deeds, and takes up the other's if they are sound.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "network/reckoning.hpp"

namespace parlor::network {

/// A value, like a Reckoning. A call that is refused changes nothing; after one that throws
/// plugin::Failure, use an earlier copy.
class Agreement {
 public:
  struct Charter {
    GameTerms terms;
    Party own = Party::host;
    Credentials credentials;
  };

  /// Refuses a journal with a deed that is not allowed, or one of ours that we never stamped.
  static Result<Agreement> open(plugin::Game& game, const Charter& charter, const Journal& journal);

  const Journal& journal() const { return journal_; }
  const Reckoning& now() const { return now_; }
  /// The rounds that have given way to a rematch since the last call.
  std::vector<Reckoning> take_closed() { return std::exchange(closed_, {}); }

  /// Signs a deed of ours, and adds it. Asking for what the other has asked for grants it.
  std::optional<Refusal> perform(plugin::Game& game, Deed deed);
  /// Gives every lot that is wanted from us.
  void give_lots(plugin::Game& game);
  /// Goes on with a journal that has precedence. Our deeds that it lacks are done again, where they
  /// still mean the same. False if `open` would refuse it.
  bool adopt(plugin::Game& game, const Journal& theirs);

 private:
  Agreement(Charter charter, Reckoning begun);

  std::string signed_part(Deed deed) const;
  std::optional<Refusal> add(plugin::Game& game, const Deed& deed);
  std::optional<Refusal> add_all(plugin::Game& game, const Chain& chain);
  void repeat(plugin::Game& game, Chain dropped);

  Charter charter_;
  Journal journal_;
  Reckoning now_;
  std::vector<Reckoning> closed_;
  Digest digest_{};       ///< Of the chain.
  std::size_t size_ = 0;  ///< Of the chain, packed.
};

}  // namespace parlor::network
