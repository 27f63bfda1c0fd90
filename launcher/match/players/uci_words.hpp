// Reading what an engine says in the Universal Chess Interface.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::match {

/// The words of a line after `key`, up to the first of `ends`, with spaces between.
std::string uci_field(const std::vector<std::string>& line, std::string_view key,
                      std::initializer_list<std::string_view> ends = {});

/// An option that an engine lists.
struct UciOption {
  std::string name;
  std::string type;
  std::optional<long long> least;
  std::optional<long long> most;

  static UciOption read(const std::vector<std::string>& line);
  /// Engines pass over a value that they cannot take in silence, so it is checked here.
  bool accepts(const std::string& value) const;
};

/// Takes the depth and the score from an `info` line. True if it had a score.
bool read_uci_info(const std::vector<std::string>& line, plugin::Report& report);

}  // namespace parlor::match
