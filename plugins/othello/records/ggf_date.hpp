// GGF's DT, 2003.12.15_12:33:18.MST, as the tags Date, Time and TimeZone.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace othello {

using Tags = std::vector<std::pair<std::string, std::string>>;

/// Also reads what some programs write instead: 2003-12-15 12:33:18 GMT, and seconds since 1970.
/// Any other text is the Date. Midnight in UTC stands for a day without a time.
Tags tags_of_moment(std::string_view moment);

/// Takes those of the three tags that a DT can hold, and gives it. Nothing without a whole date.
std::optional<std::string> take_moment(Tags& tags);

}  // namespace othello
