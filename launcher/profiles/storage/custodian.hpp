// Knows what an open profile's folder held when it was last read or written, and so notices
// whatever a sync tool, a restore or a failing drive does to it.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/storage/save_folder.hpp"

namespace parlor::profiles {

/// A file that is not as it was left. Whoever holds its document joins the versions to it, or has
/// them set aside, and writes it again.
struct Arrival {
  SaveFile file;
  std::vector<std::string> versions;  ///< The bytes of those that have not been met before, if any.
  bool newer = false;                 ///< It is from a later release now, and cannot be written.
};

/// For one thread. Whatever touches the disk throws std::system_error.
class Custodian {
 public:
  using Report = std::function<void(Arrival)>;
  using Stems = std::set<std::filesystem::path>;

  /// `lock` is empty if the profile's folder could not be made.
  Custodian(SaveFolder saves, ProfileFolder folder, std::optional<platform::FolderLock> lock);

  /// The file has been read, and what it held is in memory.
  void remember(const SaveFile& file, const Sighting& found);
  /// Whether the folder has ever held anything of the profile's.
  bool has_charge() const;

  /// Comes before a survey or a write. Makes sure of the folder and its lock, and puts back the
  /// profile's identity and the household's files if they have gone with it. Reports those of
  /// these that have changed, without their versions.
  void claim(const Report& report);

  /// Every file of a long history is looked at only by a `thorough` survey, or once someone else
  /// has added, removed or replaced one.
  enum class Depth : std::uint8_t { quick, thorough };
  /// Reports each file that has changed, apart from those to `skip`.
  void survey(Depth depth, const Stems& skip, const Report& report);

  enum class Written : std::uint8_t {
    yes,
    after_joining,  ///< It holds a version that has not been met, which has been reported.
    never,          ///< It is from a later release.
  };
  Written write(const SaveFile& file, std::string_view bytes, const Report& report);

  /// Whether any file has vanished since the last call.
  bool take_vanished() { return std::exchange(vanished_, false); }

 private:
  struct Ward {
    SaveFile file;
    Stamps stamps{};
    std::string latest;           ///< The fingerprint that both copies should have, or empty.
    std::set<std::string> known;  ///< Fingerprints of versions that may be written over.
    bool newer = false;
    bool cut_short = false;  ///< Its last write did not finish.
  };

  /// A file that another lock covers. It is only ever written here if it has gone.
  struct Keepsake {
    SaveFile file;
    Stamps stamps{};
    std::string bytes;
  };

  Ward& ward_for(const SaveFile& file);
  Arrival news_of(Ward& ward, const CopyPair& copies);
  void look_at(Ward& ward, const Report& report);
  bool look_after(Keepsake& keepsake, bool folder_was_lost);
  void put_back(const Keepsake& keepsake);

  SaveFolder saves_;
  ProfileFolder folder_;
  std::optional<platform::FolderLock> lock_;
  std::map<std::filesystem::path, Ward> wards_;
  std::vector<Keepsake> keepsakes_;
  std::uint64_t history_stamp_ = 0;  ///< Of its folder, since when only this has changed it.
  bool vanished_ = false;
};

}  // namespace parlor::profiles
