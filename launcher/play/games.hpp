// The games that can be played.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "match/notebook.hpp"
#include "plugin/catalog/catalog.hpp"

namespace parlor::play {

/// The catalog's usable entries as they were at the last `refresh`, so that they stand still
/// through a frame. For one thread; workers use the catalog itself.
class Games {
 public:
  explicit Games(plugin::Catalog& catalog) : catalog_(catalog) { refresh(); }

  void refresh();

  /// In order of name.
  const std::vector<plugin::Entry>& all() const { return entries_; }
  /// Null when there is none of that id.
  const plugin::Entry* find(std::string_view id) const;
  /// The game's name, or its id if it is not installed.
  std::string name_of(const std::string& id) const;
  /// What the game says about itself, or a stand-in if it is not installed.
  const Info& info_of(std::string_view id) const;
  /// Some file has yet to be scanned.
  bool scanning() const;

  /// What has been found out about that game's positions since its file last changed. Any thread
  /// may use the notebook itself.
  std::shared_ptr<match::Notebook> notebook(const std::string& id) const;

  /// For workers: most of its calls can take long.
  plugin::Catalog& catalog() const { return catalog_; }

 private:
  struct Findings {
    std::uint64_t revision = 0;
    std::shared_ptr<match::Notebook> notebook;
  };

  plugin::Catalog& catalog_;
  mutable std::map<std::string, Findings> findings_;
  std::vector<plugin::Entry> entries_;
};

}  // namespace parlor::play
