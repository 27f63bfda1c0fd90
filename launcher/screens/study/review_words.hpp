// What Review says of the position that is being looked at.
#pragma once

#include <string>

#include "play/analysis.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

/// The mistake that is made here, the result, or who stands better.
Banner review_banner(const play::Analysis& analysis);

/// The record's comments and variations here, a line each.
std::string notes_text(const play::Analysis& analysis);

}  // namespace parlor::screens
