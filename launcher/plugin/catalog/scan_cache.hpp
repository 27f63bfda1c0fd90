// Keeping the results of scans from one start to the next.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include <parlor/info.hpp>

#include "plugin/game.hpp"

namespace parlor::plugin {

/// What loading one revision of a file gave.
struct Scan {
  std::uint64_t revision = 0;
  std::int64_t time = 0;  ///< In seconds since 1970.
  std::optional<Info> info;
  std::string reason;  ///< Why there is no info.
  Blame blame = Blame::game;
};

using Scans = std::map<std::filesystem::path, Scan>;

/// Empty if the cache is missing or damaged, or was made with another revision of the host.
/// The games' catalogues stay on a `Shelf` beside it.
Scans read_scans(const std::filesystem::path& cache, std::uint64_t host_revision);

/// Leaves out files that have gone. A cache that cannot be written costs only time, so that is no
/// error.
void write_scans(const std::filesystem::path& cache, std::uint64_t host_revision,
                 const Scans& scans);

}  // namespace parlor::plugin
