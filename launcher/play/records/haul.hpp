// The games of a file or a paste, whichever game they are of, made ready for a history.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "plugin/catalog/catalog.hpp"
#include "profiles/shipment.hpp"

namespace parlor::play {

/// A file, or text that was pasted or dropped.
using RecordSource = std::variant<std::filesystem::path, std::string>;

/// What one source gave.
struct Haul {
  profiles::Shipment shipment;
  std::size_t games = 0;  ///< In the shipment.
  /// One pasted game is not shipped: it is added even if the history has it, as a copy should be.
  std::optional<profiles::SavedGame> pasted;
  std::vector<std::string> problems;
  profiles::ImportProgress counted;  ///< As last seen.
};

/// Fills the haul. Records are taken for the game that makes most sense of them; `likely_game` wins
/// a tie. It may take long, and is for a worker.
void gather(Haul& haul, plugin::Catalog& catalog, const std::string& likely_game,
            const RecordSource& source, const std::stop_token& stop);

}  // namespace parlor::play
