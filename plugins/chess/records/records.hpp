// Portable Game Notation, and moves or positions as people type them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <parlor/record.hpp>

namespace chess {

/// The members are those of parlor::HasRecords.
struct Records {
  static std::vector<parlor::Choice> formats();
  static bool read(std::string_view data, const parlor::RecordSink& sink);
  static std::string write(std::string_view format, const parlor::Record& record);
};

}  // namespace chess
