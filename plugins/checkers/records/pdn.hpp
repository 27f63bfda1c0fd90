// Portable Draughts Notation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <parlor/record.hpp>

#include "rules.hpp"

namespace checkers {

/// The members are those of parlor::HasRecords.
struct Records {
  static std::vector<parlor::Choice> formats();
  static bool read(std::string_view data, const parlor::RecordSink& sink);
  static std::string write(std::string_view format, const parlor::Record& record);
};

}  // namespace checkers
