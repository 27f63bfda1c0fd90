// Move lists in the spellings that other programs use: columns as letters, alone or with the row.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <parlor/record.hpp>

namespace connect4 {

/// The members are those of parlor::HasRecords. It writes no format of its own.
struct Records {
  static std::vector<parlor::Choice> formats() { return {}; }
  static bool read(std::string_view data, const parlor::RecordSink& sink);
  static std::string write(std::string_view /*format*/, const parlor::Record& /*record*/) {
    return {};
  }
};

}  // namespace connect4
