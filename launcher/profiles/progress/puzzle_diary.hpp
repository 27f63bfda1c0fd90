// Keeps a profile's puzzle log on the disk.
#pragma once

#include <cstdint>
#include <string>

#include "profiles/puzzle_log.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

class PuzzleDiary {
 public:
  /// Throws std::system_error.
  explicit PuzzleDiary(ProfileFiles& files);

  const PuzzleLog& log() const { return log_; }

  /// It is given its turn.
  void note(const std::string& game, std::uint64_t key, PuzzleAttempt attempt);
  void keep_found(const std::string& game, const std::string& puzzle);

  void take_in(const Arrival& arrival);

 private:
  ProfileFiles& files_;
  PuzzleLog log_;
};

}  // namespace parlor::profiles
