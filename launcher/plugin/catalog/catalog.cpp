// The games in the plugin folders, kept up to date without holding anybody up.
#include "plugin/catalog/catalog.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "platform/files.hpp"
#include "platform/folder_watch.hpp"
#include "platform/library_file.hpp"
#include "platform/programs.hpp"
#include "platform/sandbox.hpp"
#include "platform/snapshot.hpp"
#include "plugin/catalog/scanner.hpp"

namespace parlor::plugin {
namespace {

CatalogSettings with_distinct_folders(CatalogSettings settings) {
  settings.folders = distinct_folders(settings.folders);
  settings.install_folder = distinct_folders({settings.install_folder}).front();
  return settings;
}

Refusal rejection_of(const std::filesystem::path& file, std::string_view reason) {
  return {tr("{file} is rejected: {reason}.",
             arg<"file">(base::printable(file.filename().string())), arg<"reason">(reason))};
}

Refusal no_such_game(std::string_view id, const std::vector<Entry>& entries) {
  std::vector<std::string> ids;
  for (const Entry& entry : entries) {
    if (entry.ok()) {
      ids.push_back(entry.info.id);
    } else if (entry.standing == Standing::rejected && is_named_after(entry.file, id)) {
      return rejection_of(entry.file, entry.reason);
    }
  }
  const auto asked = arg<"id">(base::printable(quote(id)));
  if (ids.empty()) return {tr("There is no game {id}. The games are: none.", asked)};
  return {tr("There is no game {id}. The games are: {ids}.", asked, arg<"ids">(join(ids, ", ")))};
}

}  // namespace

/// The order of the members matters: the watcher uses the scanner, which uses the listener.
struct Catalog::Parts {
  explicit Parts(CatalogSettings chosen)
      : settings(with_distinct_folders(std::move(chosen))), scanner(settings, [this] {
          const std::scoped_lock lock(telling);
          if (listener) listener();
        }) {}

  /// The games of one revision share a copy for as long as any is open.
  std::shared_ptr<const platform::Snapshot> copy_of(const Entry& entry) {
    const std::scoped_lock lock(copying);
    std::erase_if(copies, [](const auto& copy) { return copy.second.expired(); });
    auto copy = copies[entry.revision].lock();
    if (!copy) copy = copy_plugin(entry.file, settings.cache_file.parent_path());
    copies[entry.revision] = copy;
    return copy;
  }

  void follow_folders(const std::stop_token& stop) {
    platform::FolderWatch watch(
        settings.folders, {platform::library_endings.begin(), platform::library_endings.end()});
    for (std::optional written = std::set<std::filesystem::path>(); written;
         written = watch.wait(stop)) {
      scanner.relist(*written);
      scanner.start();
      // Where that takes a trial, it is over before any screen asks.
      platform::available_confinement(settings.host);
    }
  }

  const CatalogSettings settings;
  std::recursive_mutex telling;
  std::function<void()> listener;
  std::mutex copying;
  std::map<std::uint64_t, std::weak_ptr<const platform::Snapshot>> copies;
  Scanner scanner;
  std::jthread watcher;
};

CatalogSettings usual_settings(const platform::Folders& folders,
                               std::vector<std::filesystem::path> extra) {
  extra.push_back(folders.user_plugins);
  extra.push_back(folders.bundled_plugins);
  // Each installation has a cache of its own, since a cache holds for one host only.
  const auto installation = std::hash<std::string>()(folders.programs.string());
  return {.folders = std::move(extra),
          .install_folder = folders.user_plugins,
          .cache_file = platform::cache_home() / fmt::format("parlor/plugins-{:x}", installation),
          .host = folders.programs / platform::program_file("parlor-host")};
}

Catalog::Catalog(CatalogSettings settings) : parts_(std::make_unique<Parts>(std::move(settings))) {}

Catalog::~Catalog() { unwatch(); }

void Catalog::unwatch() {
  const std::scoped_lock lock(parts_->telling);
  parts_->listener = nullptr;
}

std::vector<Entry> Catalog::entries() const { return parts_->scanner.entries(); }

void Catalog::watch(std::function<void()> changed) {
  const std::scoped_lock lock(parts_->telling);
  parts_->listener = std::move(changed);
  parts_->watcher = std::jthread(std::bind_front(&Parts::follow_folders, parts_.get()));
}

void Catalog::scan() {
  const auto listing = parts_->scanner.relist();
  parts_->scanner.start();
  for (const Listed& file : listing) parts_->scanner.await(file);
}

void Catalog::retry_rejected() {
  parts_->scanner.doubt_rejections();
  parts_->scanner.start();
}

Result<Entry> Catalog::find(std::string_view id, const std::stop_token& stop) {
  Scanner& scanner = parts_->scanner;
  for (const Listed& file : scanner.relist()) {
    if (!is_named_after(file.file, id)) continue;
    Entry entry = scanner.recall(file, stop);
    if (entry.ok() && entry.info.id == id) return entry;
  }
  if (auto entry = scanner.await_game(id, stop)) return std::move(*entry);
  return no_such_game(id, entries());
}

Result<Edition> Catalog::edition(std::string_view id, const std::stop_token& stop) {
  auto entry = find(id, stop);
  if (!entry) return entry.refusal();
  try {
    const CatalogSettings& settings = parts_->settings;
    return Edition{{settings.host, parts_->copy_of(*entry), settings.deadlines}, entry->info};
  } catch (const Failure& failure) {
    return rejection_of(entry->file, failure.what());
  }
}

Result<std::unique_ptr<Game>> Catalog::open(std::string_view id, const std::stop_token& stop) {
  const auto found = edition(id, stop);
  if (!found) return found.refusal();
  return found->open(stop);
}

Result<Entry> Catalog::install(const std::filesystem::path& file, const std::stop_token& stop) {
  const Scan scan = parts_->scanner.examine({file}, stop);
  if (!scan.info) return rejection_of(file, scan.reason);
  const auto& folder = parts_->settings.install_folder;
  const auto place = folder / (scan.info->id + std::string(platform::library_ending()));
  for (const Listed& listed : parts_->scanner.relist()) {
    if (listed.file != place) continue;
    const Entry present = parts_->scanner.await(listed, stop);
    if (stop.stop_requested()) return Refusal{tr("It was cancelled.")};
    if (present.ok() && present.info.id != scan.info->id) {
      return Refusal{tr("{file} already holds another game, {game}.",
                        arg<"file">(base::printable(place.string())),
                        arg<"game">(present.info.name))};
    }
  }
  try {
    platform::create_folders(folder);
    platform::write_atomically(place, platform::read_file(file, SIZE_MAX));
  } catch (const std::system_error& error) {
    return Refusal{tr("The game could not be installed: {cause}.",
                      arg<"cause">(base::printable(error.what())))};
  }
  return find(scan.info->id, stop);
}

std::string confinement_warning() {
  const platform::Confinement kept = platform::available_confinement(usual_host());
  if (kept.whole()) return {};
  std::vector<std::string> open;
  if (!kept.files) open.push_back(tr("your files"));
  if (!kept.network) open.push_back(tr("the network"));
  if (!kept.programs) open.push_back(tr("other programs"));
  std::string things = open.back();
  open.pop_back();
  if (!open.empty())
    things =
        tr("{some} and {last}", arg<"some">(join(open, list_separator())), arg<"last">(things));
  return tr(
      "Games are not confined: this system does not keep them from {things}. Add only games that "
      "you trust.",
      arg<"things">(things));
}

}  // namespace parlor::plugin
