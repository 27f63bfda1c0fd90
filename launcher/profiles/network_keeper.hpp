// Keeps a profile's network book on the disk.
#pragma once

#include <string>

#include "profiles/network_book.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

class NetworkKeeper {
 public:
  /// Throws std::system_error.
  explicit NetworkKeeper(ProfileFiles& files);

  const NetworkBook& book() const { return book_; }

  /// An empty docket removes the entry.
  void keep(const std::string& code, std::string docket);
  void set_settings(NetworkSettings settings);

  /// Of two entries the later edition goes on. What that lacks, the friend still has.
  void take_in(const Arrival& arrival);

 private:
  ProfileFiles& files_;
  NetworkBook book_;
};

}  // namespace parlor::profiles
