// Scanning the files of the plugin folders, several at once, and remembering the results.
#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <vector>

#include "plugin/catalog/catalog.hpp"
#include "plugin/catalog/listing.hpp"
#include "plugin/catalog/scan_cache.hpp"

namespace parlor::plugin {

/// Any thread may call any function. One that is stopped gives what is known so far.
class Scanner {
 public:
  /// `changed` is called, with no lock held, whenever `entries` may have changed.
  Scanner(CatalogSettings settings, std::function<void()> changed);
  ~Scanner();

  std::vector<Entry> entries() const;

  /// Reads the folders again. The `written` files are scanned again even if they look the same.
  std::vector<Listed> relist(const std::set<std::filesystem::path>& written = {});
  void doubt_rejections();

  /// Scans every file that needs it, on threads that end when none is left.
  void start();

  /// The file's entry, before duplicates are judged. It is scanned here and now if need be.
  Entry await(const Listed& file, const std::stop_token& stop = {});

  /// The same, but a result for this revision is used even if it is in doubt.
  Entry recall(const Listed& file, const std::stop_token& stop);

  /// The first listed file that holds the game. Scans that are slow are not waited for, once any
  /// file is known to hold it.
  std::optional<Entry> await_game(std::string_view id, const std::stop_token& stop);

  /// Scans any file, and keeps nothing.
  Scan examine(const Listed& file, const std::stop_token& stop) const;

 private:
  using Lock = std::unique_lock<std::mutex>;

  const Scan* scan_of(const Listed& file) const;
  bool is_due(const Listed& file) const;
  Entry entry_of(const Listed& file) const;
  void scan(Lock& lock, const Listed& file, const std::stop_token& stop);
  void work();
  void save();

  const CatalogSettings settings_;
  const std::uint64_t host_revision_;
  const std::function<void()> changed_;
  std::stop_source closing_;
  std::mutex saving_;

  mutable std::mutex mutex_;  ///< Guards all that follows.
  std::condition_variable_any scanned_;
  std::vector<Listed> listing_;
  Scans scans_;
  bool unsaved_ = false;
  std::set<std::filesystem::path> doubted_;
  std::set<std::uint64_t> running_;  ///< Revisions.
  int working_ = 0;
  std::list<std::future<void>> workers_;
};

}  // namespace parlor::plugin
