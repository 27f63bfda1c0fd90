// Who a profile is, as far as can be told without opening it.
#pragma once

#include <string>
#include <string_view>

namespace parlor::profiles {

inline constexpr std::string_view guest_id = "guest";
inline constexpr std::string_view guest_name = "Guest";

/// The ids of a colour and an emblem. Empty until they are chosen.
struct Crest {
  std::string colour;
  std::string emblem;
};

struct ProfileInfo {
  std::string id;  ///< Random, never changes, and names the folder.
  std::string name;
  bool has_password = false;
  std::string problem;  ///< Why it cannot be opened, or empty.
  Crest crest;

  bool is_guest() const { return id == guest_id; }
};

}  // namespace parlor::profiles
