// The guardian's PIN, and the limits that it protects.
#include "profiles/household/guardian.hpp"

#include "base/message.hpp"
#include "profiles/storage/crypto.hpp"
#include "profiles/storage/documents.hpp"

namespace parlor::profiles {
namespace {

constexpr std::uint32_t free_pin_tries = 5;
constexpr std::chrono::minutes pause_between_pin_tries{1};

bool is_pin(std::string_view text) {
  return text.size() >= 4 && text.size() <= 12 &&
         text.find_first_not_of("0123456789") == std::string_view::npos;
}

template <class Document>
Result<Done> change_guardian_file(const SaveFolder& folder, const SaveFile& file,
                                  const std::function<void(Document&)>& edit) {
  try {
    folder.change(file, edit);
    return Done{};
  } catch (const std::system_error& error) {
    return failure_to(Task::save_parental_controls, error);
  }
}

}  // namespace

bool Guardian::has_pin() const { return !rules().pin_hash.empty(); }

Result<Approval> Guardian::approve(std::string_view pin) const {
  const GuardianRules before = rules();
  if (before.pin_hash.empty()) return Refusal{tr("No guardian PIN is set.")};
  const Time now = folder_.now();
  if (before.wrong_tries >= free_pin_tries &&
      std::chrono::abs(now - before.last_wrong_try) < pause_between_pin_tries) {
    return Refusal{tr("Too many wrong PINs. Try again in a minute.")};
  }
  bool right = false;
  try {
    right = secret_matches(before.pin_hash, pin);
  } catch (const std::system_error& error) {
    return failure_to(Task::check_pin, error);
  }
  if (!right || before.wrong_tries > 0) {
    // A full disk must not keep the guardian out, so a failure to count is let pass.
    static_cast<void>(change([&](GuardianRules& after) {
      after.wrong_tries = right ? 0 : after.wrong_tries + 1;
      after.last_wrong_try = now;
    }));
  }
  if (!right) return Refusal{tr("That PIN is wrong.")};
  return Approval();
}

Result<Approval> Guardian::set_pin(std::string_view pin, std::optional<Approval> approval) const {
  if (!is_pin(pin)) return Refusal{tr("A PIN has 4 to 12 digits.")};
  if (!approval && has_pin()) return Refusal{tr("Changing the PIN needs the present one.")};
  try {
    const std::string hash = hash_secret(pin);
    const auto changed = change([&](GuardianRules& after) { after.pin_hash = hash; });
    if (!changed) return changed.refusal();
    return Approval();
  } catch (const std::system_error& error) {
    return failure_to(Task::set_pin, error);
  }
}

Result<Done> Guardian::remove_pin(Approval /*approval*/) const {
  const auto removed = change([](GuardianRules& after) { after = {}; });
  return removed ? change_annex([](GuardianAnnex& after) { after = {}; }) : removed;
}

Terms Guardian::terms(std::string_view profile_id) const {
  const GuardianRules all = rules();
  const auto found = all.limits.find(profile_id);
  if (all.pin_hash.empty() || found == all.limits.end()) return {};
  LimitsAnnex annex =
      folder_.read_shared<GuardianAnnex>(folder_.guardian_annex()).limits[found->first];
  Terms terms{found->second, std::move(annex.zone)};
  terms.limits.extras = std::move(annex.extras);
  return terms;
}

TimeZone Guardian::adopt_zone(std::string_view profile_id) const {
  TimeZone zone = TimeZone::of(folder_.clock());
  // Where nothing can be written, the play time is not kept either.
  static_cast<void>(change_annex([&](GuardianAnnex& after) {
    TimeZone& kept = after.limits[std::string(profile_id)].zone;
    if (kept.changes.empty()) kept = zone;
    zone = kept;
  }));
  return zone;
}

Result<Done> Guardian::set_limits(std::string_view profile_id, Limits limits,
                                  Approval /*approval*/) const {
  const auto in_a_day = [](std::chrono::minutes time) {
    return time.count() >= 0 && time <= std::chrono::days{1};
  };
  if (!in_a_day(limits.allowance.value_or(std::chrono::minutes{})) ||
      !in_a_day(limits.hours.from) || !in_a_day(limits.hours.until)) {
    return Refusal{tr("An allowance or a time of day lies between 0 and 24 hours.")};
  }
  limits.hours.from %= std::chrono::days{1};
  limits.hours.until %= std::chrono::days{1};
  limits.revision = random_number();
  const auto annexed = change_annex([&](GuardianAnnex& after) {
    after.limits[std::string(profile_id)] = {TimeZone::of(folder_.clock()), limits.extras};
  });
  if (!annexed) return annexed.refusal();
  return change([&](GuardianRules& after) { after.limits[std::string(profile_id)] = limits; });
}

Result<Done> Guardian::amend(std::string_view profile_id, const Limits& limits,
                             Approval /*approval*/) const {
  return change_annex(
      [&](GuardianAnnex& after) { after.limits[std::string(profile_id)].extras = limits.extras; });
}

bool Guardian::guest_needs_pin() const {
  const GuardianRules all = rules();
  return !all.pin_hash.empty() && !all.guest_is_open;
}

Result<Done> Guardian::set_guest_access(GuestAccess access, Approval /*approval*/) const {
  return change([&](GuardianRules& after) { after.guest_is_open = access == GuestAccess::open; });
}

GuardianRules Guardian::rules() const {
  return folder_.read_shared<GuardianRules>(folder_.guardian());
}

Result<Done> Guardian::change(const std::function<void(GuardianRules&)>& edit) const {
  return change_guardian_file(folder_, folder_.guardian(), edit);
}

Result<Done> Guardian::change_annex(const std::function<void(GuardianAnnex&)>& edit) const {
  return change_guardian_file(folder_, folder_.guardian_annex(), edit);
}

}  // namespace parlor::profiles
