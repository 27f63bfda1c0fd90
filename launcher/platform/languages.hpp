// Which languages the user reads, and which Parlor has.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <parlor/result.hpp>

#include "base/language.hpp"

namespace parlor::platform {

/// The most wanted first, as the system spells them: "de_AT.UTF-8". gettext's variables are read
/// by gettext's rules, on every system. Without any, the system is asked.
std::vector<std::string> system_languages();

/// A folder with LANGUAGE/LC_MESSAGES/parlor.mo and parlor-sdk.mo.
class LocaleFolder {
 public:
  /// The one that was built or installed with this program.
  LocaleFolder();
  explicit LocaleFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// English, then the others in order.
  std::vector<std::string> tags() const;
  /// The first of `wanted` that is here, with or without its region. Empty if none is.
  std::string best_for(const std::vector<std::string>& wanted) const;
  /// Refuses, in English, a catalogue that is missing or damaged. See Language::Sources::remembers.
  Result<std::shared_ptr<const base::Language>> load(const std::string& tag,
                                                     bool remembers = false) const;

 private:
  std::filesystem::path file_of(const std::string& tag, const char* domain) const;

  std::filesystem::path folder_;
};

/// What the system itself says, where it has more than variables to go by.
std::vector<std::string> interface_languages();

}  // namespace parlor::platform
