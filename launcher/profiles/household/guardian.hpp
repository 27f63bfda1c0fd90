// The guardian's PIN, and the limits that it protects.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "profiles/done.hpp"
#include "profiles/household/limits.hpp"
#include "profiles/household/time_zone.hpp"
#include "profiles/storage/save_folder.hpp"

namespace parlor::profiles {

struct GuardianAnnex;
struct GuardianRules;

/// One profile's limits, and the time zone in which they were set.
struct Terms {
  Limits limits;
  TimeZone zone;
};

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
  Limits limits(std::string_view profile_id) const { return terms(profile_id).limits; }
  Terms terms(std::string_view profile_id) const;
  /// They keep the time zone that is in force now, whatever a later process has.
  Result<Done> set_limits(std::string_view profile_id, Limits limits, Approval approval) const;

  /// Takes only the extras of `limits`, and so vouches for neither the clock nor the zone.
  Result<Done> amend(std::string_view profile_id, const Limits& limits, Approval approval) const;

  /// Version 1.0 kept no zone with the limits. Such limits take the present one, once.
  TimeZone adopt_zone(std::string_view profile_id) const;

  /// With a PIN set, Guest needs it too, unless the guardian has opened Guest to everyone.
  bool guest_needs_pin() const;

  enum class GuestAccess : std::uint8_t { needs_pin, open };
  Result<Done> set_guest_access(GuestAccess access, Approval approval) const;

 private:
  GuardianRules rules() const;
  Result<Done> change(const std::function<void(GuardianRules&)>& edit) const;
  Result<Done> change_annex(const std::function<void(GuardianAnnex&)>& edit) const;

  SaveFolder folder_;
};

}  // namespace parlor::profiles
