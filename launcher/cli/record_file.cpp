#include "cli/record_file.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include "play/records/faults.hpp"
#include "play/records/records.hpp"

namespace parlor::cli {

Parameter record_file_parameter() {
  return {"FILE", "", "A record file, or - for standard input", Presence::required};
}

std::vector<Record> games_in_file(plugin::Game& game, const std::string& file) {
  const auto data = file == "-" ? play::read_record_stream(std::cin) : play::read_record_file(file);
  auto games = data ? play::import_records(game, *data) : data.refusal();
  if (!games) throw std::runtime_error(fmt::format("{}: {}", file, games.reason()));
  return std::move(*games);
}

void print_warnings(std::size_t at, const Record& record) {
  for (const std::string& warning : play::describe_warnings(at, record)) {
    fmt::print(stderr, "warning: {}\n", warning);
  }
}

Exit exit_after_reading(const std::vector<Record>& games) {
  const auto faulty = std::ranges::count_if(games, [](auto& game) { return !game.error.empty(); });
  if (faulty == 0) return Exit::success;
  if (games.size() == 1) throw std::runtime_error("The game could not be read.");
  throw std::runtime_error(fmt::format("{} of {} games could not be read.", faulty, games.size()));
}

}  // namespace parlor::cli
