// The files in the plugin folders, and which of several with one id is used.
#include "plugin/catalog/listing.hpp"

#include <algorithm>
#include <map>

#include "base/message.hpp"
#include "base/text.hpp"
#include "platform/library_file.hpp"
#include "platform/snapshot.hpp"

namespace parlor::plugin {

std::vector<std::filesystem::path> distinct_folders(
    const std::vector<std::filesystem::path>& folders) {
  std::vector<std::filesystem::path> distinct;
  for (const auto& given : folders) {
    std::error_code error;
    const auto whole = std::filesystem::absolute(given, error);
    auto folder = std::filesystem::weakly_canonical(whole, error);
    if (error) folder = whole;
    if (!folder.has_filename()) folder = folder.parent_path();
    if (std::ranges::find(distinct, folder) == distinct.end()) distinct.push_back(folder);
  }
  return distinct;
}

std::vector<Listed> list_plugins(const std::vector<std::filesystem::path>& folders) {
  std::vector<Listed> listing;
  for (const auto& folder : folders) {
    const auto earlier = std::ssize(listing);
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error), end; at != end;
         at.increment(error)) {
      const std::string name = at->path().filename().string();
      if (platform::has_library_ending(name) && !name.starts_with('.')) {
        listing.push_back({at->path(), platform::revision_of(at->path())});
      }
    }
    std::ranges::sort(listing.begin() + earlier, listing.end(), {}, &Listed::file);
  }
  return listing;
}

bool is_named_after(const std::filesystem::path& file, std::string_view id) {
  return file.stem().string() == id;
}

void reject_duplicates(std::vector<Entry>& entries) {
  std::map<std::string, std::filesystem::path> winners;
  for (const Entry& entry : entries) {
    const std::string& id = entry.info.id;
    if (entry.ok() && is_named_after(entry.file, id)) winners.emplace(id, entry.file);
  }
  for (Entry& entry : entries) {
    if (!entry.ok()) continue;
    const auto& winner = winners.emplace(entry.info.id, entry.file).first->second;
    if (winner == entry.file) continue;
    entry.standing = Standing::rejected;
    entry.winner = winner;
    entry.reason = tr("duplicate id \"{id}\": {file} wins", arg<"id">(entry.info.id),
                      arg<"file">(base::printable(winner.string())));
  }
}

}  // namespace parlor::plugin
