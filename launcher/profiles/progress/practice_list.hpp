// The positions that a profile has to practise.
#pragma once

#include <cstdint>

#include "profiles/storage/documents.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

class PracticeList {
 public:
  /// Throws std::system_error.
  explicit PracticeList(ProfileFiles& files);

  const PracticeBook& book() const { return book_; }

  /// A position that is already there is left as it is.
  void add(PracticePosition position);
  /// Each position counts only once.
  void solve(std::uint64_t id);

  /// The positions of both versions are kept, as far as there is room.
  void take_in(const Arrival& arrival);

 private:
  ProfileFiles& files_;
  PracticeBook book_;
};

}  // namespace parlor::profiles
