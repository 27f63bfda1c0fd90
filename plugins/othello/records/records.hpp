// Othello's record files: transcripts, PGN, GGF, SGF and WTHOR.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "othello/rules.hpp"
#include "parlor/record.hpp"

namespace othello {

/// The members are those of parlor::HasRecords.
struct Records {
  static std::vector<parlor::Choice> formats();
  /// The format is known by the content.
  static bool read(std::string_view data, const parlor::RecordSink& sink);
  static std::string write(std::string_view format, const parlor::Record& record);
};

}  // namespace othello
