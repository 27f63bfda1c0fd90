// Which profiles there are and what each is called: the part of the saves that the folder's lock
// covers.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/done.hpp"
#include "profiles/profile_info.hpp"
#include "profiles/storage/documents.hpp"
#include "profiles/storage/save_folder.hpp"

namespace parlor::profiles {

struct Member {
  ProfileInfo info;
  Identity identity;
};

ProfileInfo info_of(std::string id, Identity identity);

/// Each call takes the lock for itself, and asks nobody's leave.
class Roster {
 public:
  explicit Roster(SaveFolder folder) : folder_(std::move(folder)) {}

  /// In order of name, without Guest.
  std::vector<ProfileInfo> list() const;
  /// By name. Finds Guest too.
  Result<ProfileInfo> find(std::string_view name) const;
  /// By id. Finds Guest too, and refuses a profile that cannot be opened.
  Result<Member> look_up(std::string_view id) const;

  Result<std::string> check_name(std::string_view name, std::string_view id) const;

  /// Under a new id. Throws std::system_error.
  Result<ProfileInfo> add(Bundle bundle) const;
  Result<ProfileInfo> rename(std::string_view id, std::string_view name) const;
  Result<ProfileInfo> set_password(std::string_view id, std::string_view password) const;
  Result<ProfileInfo> set_crest(std::string_view id, const Crest& crest) const;
  /// The caller holds the lock of the profile's own folder. Throws std::system_error.
  void remove(std::string_view id) const;

 private:
  // These two need the folder's lock.
  Member read_identity(const std::string& id) const;
  std::vector<ProfileInfo> list_locked() const;

  Result<ProfileInfo> change_identity(std::string_view id,
                                      const std::function<Result<Done>(Identity&)>& edit) const;

  SaveFolder folder_;
};

}  // namespace parlor::profiles
