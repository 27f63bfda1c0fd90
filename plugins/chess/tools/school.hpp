// Training from nothing, in rounds of self-play and learning that are kept in a folder.
#pragma once

#include <cstddef>
#include <filesystem>
#include <ostream>

namespace chess {

struct Course {
  std::filesystem::path folder;
  int rounds = 1;
  std::size_t samples_a_round = 200'000;  ///< The first rounds have fewer.
};

/// Goes on after the last round that the folder holds, writes a line to `log` for each new one, and
/// leaves the latest network there as `network.bin`.
void train(const Course& course, std::ostream& log);

}  // namespace chess
