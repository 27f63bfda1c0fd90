#include "platform/languages.hpp"

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace parlor::platform {
namespace {

/// Of the first that has one.
std::string value_among(std::initializer_list<const char*> variables) {
  for (const char* name : variables) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

Result<base::MessageCatalogue> read_catalogue(const std::filesystem::path& file) {
  constexpr std::size_t largest = 16 << 20;
  try {
    auto catalogue =
        base::MessageCatalogue::read(std::make_shared<const std::string>(read_file(file, largest)));
    if (catalogue) return std::move(*catalogue);
    return Refusal{fmt::format("The catalogue {} is damaged.", file.string())};
  } catch (const std::system_error& error) {
    return Refusal{
        fmt::format("The catalogue {} cannot be read: {}.", file.string(), error.code().message())};
  }
}

}  // namespace

std::vector<std::string> system_languages() {
  const std::string locale = value_among({"LC_ALL", "LC_MESSAGES", "LANG"});
  if (locale == "C" || locale == "POSIX") return {};
  std::vector<std::string> wanted = words(value_among({"LANGUAGE"}), ":");
  if (!locale.empty()) wanted.push_back(locale);
  return wanted.empty() ? interface_languages() : wanted;
}

LocaleFolder::LocaleFolder() : folder_(executable_folder().parent_path() / "share/parlor/locale") {}

std::filesystem::path LocaleFolder::file_of(const std::string& tag, const char* domain) const {
  return (folder_ / tag / "LC_MESSAGES" / domain).concat(".mo").make_preferred();
}

std::vector<std::string> LocaleFolder::tags() const {
  std::vector<std::string> found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string tag = entry->path().filename().string();
    std::error_code unknown;
    if (tag != base::english_tag && std::filesystem::exists(file_of(tag, "parlor"), unknown)) {
      found.push_back(tag);
    }
  }
  std::ranges::sort(found);
  found.emplace(found.begin(), base::english_tag);
  return found;
}

std::string LocaleFolder::best_for(const std::vector<std::string>& wanted) const {
  const std::vector<std::string> here = tags();
  for (const std::string& language : wanted) {
    for (const std::string& tag : base::tags_for(language)) {
      if (std::ranges::count(here, tag) > 0) return tag;
    }
  }
  return {};
}

Result<std::shared_ptr<const base::Language>> LocaleFolder::load(const std::string& tag,
                                                                 bool remembers) const {
  base::Language::Sources sources{.tag = tag, .remembers = remembers};
  const std::string source = tag == base::pseudo_tag ? tags().back() : tag;
  if (source != base::english_tag) {
    auto launcher = read_catalogue(file_of(source, "parlor"));
    if (!launcher) return launcher.refusal();
    auto sdk = read_catalogue(file_of(source, "parlor-sdk"));
    if (!sdk) return sdk.refusal();
    sources.launcher = std::move(*launcher);
    sources.sdk = std::move(*sdk);
  }
  return std::make_shared<const base::Language>(std::move(sources));
}

}  // namespace parlor::platform
