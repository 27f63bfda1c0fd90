// What has been found out about the positions of one game, for all who ask about them.
#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "match/assessment.hpp"

namespace parlor::match {

/// The processor time that the game's engine is given for one position.
using Effort = std::chrono::milliseconds;

/// What a hint gets, and whatever else is put to a player as the answer.
inline constexpr Effort full_effort{800};

/// The same for equal lines, on every machine and in every release.
/// Options that are left out count as their presets.
std::uint64_t key_of(const Info& info, const plugin::Line& line);

/// Any thread may call it. It forgets the positions that have longest gone without being written.
class Notebook {
 public:
  /// Nothing unless it took that much effort, or more effort could not change it.
  std::optional<Assessment> find(std::uint64_t key, Effort least) const;
  /// Gives what now stands: an estimate replaces no proof, nor less effort more.
  Assessment write(std::uint64_t key, Assessment found, Effort effort);
  /// A player has been told this, so a hint is to say the same.
  void stand_by(std::uint64_t key, Assessment told);

 private:
  struct Page {
    Assessment found;
    Effort effort{};
  };

  const Page* page(std::uint64_t key) const;
  void keep(std::uint64_t key, Page page);

  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, Page> newer_;
  std::unordered_map<std::uint64_t, Page> older_;
};

}  // namespace parlor::match
