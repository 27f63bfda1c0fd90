#include "network/lots.hpp"

namespace parlor::network {

bool Lots::open_to(Party party, bool due) const {
  if (hands_[place_of(party)].given == 0) return true;
  return due && owed_by(party) && hands_[place_of(opposite(party))].given > 0;
}

std::string Lots::next(Party party, const Credentials& own, std::uint32_t round) const {
  const std::uint32_t given = hands_[place_of(party)].given;
  std::string lot = given > 0 ? std::string(view_of(own.lot(round, given - 1))) : "";
  return lot.append(view_of(digest(view_of(own.lot(round, given)))));
}

bool Lots::add(Party party, std::string_view lot) {
  Hand& hand = hands_[place_of(party)];
  const std::size_t share_size = hand.given > 0 ? sizeof(Secret) : 0;
  if (lot.size() != share_size + sizeof(Digest)) return false;
  if (const std::string_view share = lot.substr(0, share_size); !share.empty()) {
    if (view_of(digest(share)) != hand.promise) return false;
    hand.shown = share;
  }
  hand.promise = lot.substr(share_size);
  ++hand.given;
  return true;
}

std::optional<std::uint64_t> Lots::draw() {
  const auto& [host, guest] = hands_;
  if (!host.shown || !guest.shown) return std::nullopt;
  const std::uint64_t number = number_from(*host.shown + *guest.shown);
  discard();
  return number;
}

void Lots::discard() {
  for (Hand& hand : hands_) hand.shown.reset();
}

}  // namespace parlor::network
