// parlor plugins: every file in the plugin folders, and whether it is a game.
#include <algorithm>
#include <iostream>

#include <fmt/core.h>
#include <cereal/archives/json.hpp>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/games.hpp"

namespace parlor::cli {
namespace {

std::string standing_word(const plugin::Entry& entry) { return entry.ok() ? "ok" : "rejected"; }

struct ListedPlugin {
  const plugin::Entry& entry;

  void save(cereal::JSONOutputArchive& json) const {
    using cereal::make_nvp;
    json(make_nvp("file", base::repaired(entry.file.native())), make_nvp("id", entry.info.id),
         make_nvp("name", entry.info.name), make_nvp("version", entry.info.version),
         make_nvp("author", entry.info.author), make_nvp("status", standing_word(entry)),
         make_nvp("reason", entry.reason));
  }
};

void print_plugins_as_json(const std::vector<plugin::Entry>& entries) {
  if (entries.empty()) {
    std::cout << "[]";  // cereal writes nothing at all for an empty root.
  } else {
    cereal::JSONOutputArchive json(std::cout);
    json.makeArray();
    for (const plugin::Entry& entry : entries) json(ListedPlugin{entry});
  }
  std::cout << '\n';
}

void print_plugins_as_table(const std::vector<plugin::Entry>& entries) {
  using Row = std::array<std::string, 5>;
  std::vector<Row> rows = {{"ID", "NAME", "VERSION", "STATUS", "FILE"}};
  for (const plugin::Entry& entry : entries) {
    const std::string why = entry.ok() ? "" : ": " + entry.reason;
    Row row = {entry.info.id, entry.info.name, entry.info.version, standing_word(entry),
               entry.file.native() + why};
    for (std::string& cell : row) cell = cell.empty() ? "-" : base::printable(cell);
    rows.push_back(std::move(row));
  }
  std::array<std::size_t, 4> widths{};
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < widths.size(); ++at) {
      widths[at] = std::max(widths[at], row[at].size());
    }
  }
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < widths.size(); ++at) fmt::print("{:{}}  ", row[at], widths[at]);
    fmt::print("{}\n", row.back());
  }
}

Exit run_plugins(const Arguments& arguments) {
  for (const std::string& folder : arguments.texts("--plugins")) {
    if (std::filesystem::is_directory(folder)) continue;
    fmt::print(stderr, "{} is not a folder.\n", base::printable(folder));
  }
  plugin::Catalog catalog(catalog_settings(arguments));
  if (arguments.has("--retry")) catalog.retry_rejected();
  catalog.scan();
  (arguments.has("--json") ? print_plugins_as_json : print_plugins_as_table)(catalog.entries());
  if (const std::string access = plugin::unconfined_access(); !access.empty()) {
    fmt::print(stderr, "Games are not confined on this system: they can reach {}.\n", access);
  }
  return Exit::success;
}

}  // namespace

Command plugins_command() {
  return {"plugins",
          "List the games, and the files that were rejected",
          {{"--json", "", "Print JSON in place of a table"},
           {"--retry", "", "Scan rejected files again"}},
          run_plugins};
}

}  // namespace parlor::cli
