// parlor plugins: every file in the plugin folders, and whether it is a game.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/json.hpp"

namespace parlor::cli {
namespace {

std::string standing_word(const plugin::Entry& entry) { return entry.ok() ? "ok" : "rejected"; }

void print_plugins_as_json(const std::vector<plugin::Entry>& entries) {
  Json list = Json::array();
  for (const plugin::Entry& entry : entries) {
    list.push_back({{"file", base::repaired(entry.file.string())},
                    {"id", entry.info.id},
                    {"name", entry.info.name},
                    {"version", entry.info.version},
                    {"author", entry.info.author},
                    {"status", standing_word(entry)},
                    {"reason", base::repaired(entry.reason)}});
  }
  print_json(list);
}

void print_plugins_as_table(const std::vector<plugin::Entry>& entries) {
  using Row = std::array<std::string, 5>;
  std::vector<Row> rows = {{"ID", "NAME", "VERSION", "STATUS", "FILE"}};
  for (const plugin::Entry& entry : entries) {
    const std::string why = entry.ok() ? "" : ": " + entry.reason;
    Row row = {entry.info.id, entry.info.name, entry.info.version, standing_word(entry),
               entry.file.string() + why};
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
  if (arguments.has("--json")) {
    print_plugins_as_json(catalog.entries());
  } else {
    print_plugins_as_table(catalog.entries());
  }
  if (const std::string warning = plugin::confinement_warning(); !warning.empty()) {
    fmt::print(stderr, "{}\n", warning);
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
