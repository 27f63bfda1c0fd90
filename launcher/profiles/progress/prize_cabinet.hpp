// The prizes that a profile has earned, and which of them it has been told of.
#pragma once

#include <string_view>
#include <vector>

#include "profiles/progress/prizes.hpp"
#include "profiles/storage/documents.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

/// An earned prize is matched to those on offer by its id, and shown in their words. The name that
/// was stored with it serves only when nothing offers it, as when its game is not installed.
class PrizeCabinet {
 public:
  /// Throws std::system_error.
  explicit PrizeCabinet(ProfileFiles& files);

  const PrizeShelf& shelf() const { return shelf_; }

  /// Those on offer, marked if they are earned, then any other that is earned.
  std::vector<PrizeStanding> standings(std::vector<PrizeStanding> offered) const;

  bool has(std::string_view id) const;
  /// Does nothing if it is already earned.
  void earn(const PrizeStanding& prize);

  bool has_news() const;
  /// The standings of the prizes that have not been announced, which then count as announced.
  std::vector<PrizeStanding> take_news(std::vector<PrizeStanding> offered);

  /// A prize that either version has is earned.
  void take_in(const Arrival& arrival);

 private:
  ProfileFiles& files_;
  PrizeShelf shelf_;
};

}  // namespace parlor::profiles
