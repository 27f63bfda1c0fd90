// Learns the evaluation of one variant from self-play.
#include <iostream>

#include <parlor/data_file.hpp>
#include <parlor/text.hpp>

#include "rules.hpp"
#include "tools/training.hpp"

int main(int count, char** arguments) try {
  const auto variant = count == 5 ? draughts::variant_named(arguments[1]) : std::nullopt;
  const int rounds = count == 5 ? parlor::number(arguments[4]).value_or(0) : 0;
  if (!variant || rounds < 1) {
    std::cerr << "usage: draughts-train international|brazilian ENDGAMES-FILE FOLDER ROUNDS\n";
    return 2;
  }
  const auto tables = parlor::read_data_file<std::byte>(arguments[2]);
  if (tables.empty()) throw std::runtime_error("no tables in " + parlor::quote(arguments[2]));
  const draughts::Training training{*variant, {*variant, tables}, arguments[3], std::cerr};
  training.run(rounds);
} catch (const std::exception& error) {
  std::cerr << "draughts-train: " << error.what() << '\n';
  return 1;
}
