// Chance that neither side controls: each promises its share first, and shows it when it is due.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "network/crypto.hpp"

namespace parlor::network {

class Lots {
 public:
  /// Whether that party can give one now. A share is shown only for a draw that is `due`, and only
  /// once the other's has been promised.
  bool open_to(Party party, bool due) const;
  /// It has yet to do its part in the draw that is due.
  bool owed_by(Party party) const { return !hands_[place_of(party)].shown; }

  /// The party's next: the share that it promised last, if any, then the digest of the next.
  std::string next(Party party, const Credentials& own, std::uint32_t round) const;
  /// False, and nothing changes, if it does not keep the promise.
  bool add(Party party, std::string_view lot);

  /// The number that the two shares make, once both are shown. They are then used up.
  std::optional<std::uint64_t> draw();
  /// A share that was shown for a draw that is no longer due is no secret, and so is not used.
  void discard();

 private:
  struct Hand {
    std::uint32_t given = 0;
    std::string promise;
    std::optional<std::string> shown;
  };

  std::array<Hand, 2> hands_;
};

}  // namespace parlor::network
