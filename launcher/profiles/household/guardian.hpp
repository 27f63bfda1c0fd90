// The guardian's PIN, and the limits that it protects.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "profiles/done.hpp"
#include "profiles/household/limits.hpp"
#include "profiles/storage/save_folder.hpp"

namespace parlor::profiles {

struct GuardianRules;

/// Proof that the guardian has given the PIN.
class Approval {
  friend class Guardian;
  explicit Approval() = default;
};

/// Limits are kept by profile id and apart from the profiles, so no renaming, export or import
/// touches them. Any thread may call; functions that take a PIN are slow, like a password.
class Guardian {
 public:
  explicit Guardian(SaveFolder folder) : folder_(std::move(folder)) {}

  bool has_pin() const;

  /// After five wrong PINs in a row, one try is allowed each minute.
  Result<Approval> approve(std::string_view pin) const;

  /// A PIN has 4 to 12 digits. Only the first needs no approval.
  Result<Approval> set_pin(std::string_view pin, std::optional<Approval> approval = {}) const;

  /// Also removes every limit.
  Result<Done> remove_pin(Approval approval) const;

  /// None while no PIN is set.
  Limits limits(std::string_view profile_id) const;
  Result<Done> set_limits(std::string_view profile_id, Limits limits, Approval approval) const;

  /// With a PIN set, Guest needs it too, unless the guardian has opened Guest to everyone.
  bool guest_needs_pin() const;

  enum class GuestAccess : std::uint8_t { needs_pin, open };
  Result<Done> set_guest_access(GuestAccess access, Approval approval) const;

 private:
  GuardianRules rules() const;
  Result<Done> change(const std::function<void(GuardianRules&)>& edit) const;

  SaveFolder folder_;
};

}  // namespace parlor::profiles
