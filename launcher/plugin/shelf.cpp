#include "plugin/shelf.hpp"

#include <algorithm>
#include <functional>
#include <system_error>

#include <fmt/format.h>

#include "platform/files.hpp"
#include "plugin/remote/wire_types.hpp"

namespace parlor::plugin {
namespace {

std::string shelf_name(std::string_view bytes) {
  return fmt::format("{:x}", std::hash<std::string_view>()(bytes));
}

}  // namespace

void Shelf::store(std::vector<Translation>& translations) const {
  if (translations.empty() || !translations.front().file.empty()) return;
  const std::string bytes = wire::encode(translations);
  const auto file = folder_ / shelf_name(bytes);
  if (!exists(file)) {
    platform::create_folders(folder_);
    platform::FileDraft(file, bytes).put_in_place();
  }
  for (Translation& translation : translations)
    translation = {.language = translation.language, .file = file.string()};
}

bool Shelf::holds(const std::vector<Translation>& translations) const {
  return std::ranges::all_of(translations, [this](const Translation& translation) {
    const std::filesystem::path file = translation.file;
    std::error_code unknown;
    return file.parent_path() == folder_ && is_regular_file(file, unknown);
  });
}

void Shelf::keep_only(const std::set<std::filesystem::path>& files) const {
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder_, failure); !failure && entry != end(entry);
       entry.increment(failure)) {
    std::error_code in_use;
    if (!files.contains(entry->path())) remove(entry->path(), in_use);
  }
}

std::shared_ptr<const std::string> Shelf::fetch(const Translation& translation) {
  const std::filesystem::path file = translation.file;
  if (file.empty()) return translation.catalogue;
  try {
    const std::string bytes = platform::read_file(file, wire::Decoder::usual_allowance);
    if (shelf_name(bytes) == file.filename().string()) {
      const auto all = wire::Decoder(bytes).last<std::vector<Translation>>();
      const auto found = std::ranges::find(all, translation.language, &Translation::language);
      if (found != all.end()) return found->catalogue;
    }
    remove(file);
    return translation.catalogue;
  } catch (const std::runtime_error&) {
    return translation.catalogue;
  }
}

}  // namespace parlor::plugin
