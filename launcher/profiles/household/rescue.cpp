// Copies of a profile that had to close while its saves folder could not be written.
#include "profiles/household/rescue.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "profiles/household/store.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

Result<std::filesystem::path> export_into(const std::filesystem::path& folder,
                                          const std::string& name, const Bundle& bundle) try {
  platform::create_folders(folder);
  // It holds a password's hash.
  permissions(folder, std::filesystem::perms::owner_all);
  const auto written = export_bundle(bundle, folder / name);
  if (!written) return written.refusal();
  return folder / name;
} catch (const std::system_error& error) {
  return failure_to(Task::export_profile, error);
}

}  // namespace

Rescue::Places Rescue::usual_places() {
  std::error_code none;
  return {{platform::data_home() / "parlor/rescued", platform::cache_home() / "parlor/rescued"},
          std::filesystem::temp_directory_path(none)};
}

Rescue::Rescue(const std::filesystem::path& saves, Places places) : places_(std::move(places)) {
  std::error_code no_working_folder;
  saves_ = (absolute(saves, no_working_folder) / "").lexically_normal().string();
}

std::string Rescue::beginning_for(const Profile& profile) const {
  return fmt::format("{}-{:08x}-", profile.info().id, digest_of(saves_) >> 32U);
}

Result<std::filesystem::path> Rescue::keep(const Profile& profile) {
  const std::string unique = fmt::format("{:08x}", random_number() >> 32U);
  const std::string name =
      fmt::format("{}{}{}", beginning_for(profile), unique, profile_file_ending);
  const Bundle bundle = profile.bundle();
  for (const std::filesystem::path& folder : places_.own) {
    auto kept = export_into(folder, name, bundle);
    if (!kept) continue;
    remove_brought_back(profile);
    return kept;
  }
  return export_into(places_.shared / ("parlor-rescued-" + unique), name, bundle);
}

bool Rescue::bring_back(Profile& profile) {
  auto& copies = brought_back_[profile.info().id];
  copies.clear();
  std::error_code ignored;
  for (const std::filesystem::path& folder : places_.own) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
      if (!entry.path().filename().string().starts_with(beginning_for(profile))) continue;
      // One that cannot be read stays where it is.
      if (const auto bundle = read_export(entry.path())) {
        profile.absorb(*bundle);
        copies.push_back(entry.path());
      }
    }
  }
  if (copies.empty()) return false;
  if (!profile.secure()) remove_brought_back(profile);
  return true;
}

void Rescue::remove_brought_back(const Profile& profile) {
  std::error_code ignored;
  for (const std::filesystem::path& copy : std::exchange(brought_back_[profile.info().id], {}))
    remove(copy, ignored);
}

}  // namespace parlor::profiles
