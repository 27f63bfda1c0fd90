// A profile's invitations and network games, and its broker. It holds keys and a password, so no
// export does.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

struct NetworkEntry {
  std::uint64_t edition = 0;  ///< Rises with each write of any entry.
  std::string docket;         ///< Packed by launcher/network. Empty once it has been removed.

  bool operator==(const NetworkEntry&) const = default;
};

struct NetworkSettings {
  std::string broker;  ///< Empty for none.
  std::string user;
  std::string password;
  bool connects_at_login = false;

  bool operator==(const NetworkSettings&) const = default;
};

struct NetworkBook {
  std::map<std::string, NetworkEntry, std::less<>> entries;  ///< By code.
  NetworkSettings settings;
  Extras extras;
};

}  // namespace parlor::profiles
