// Lists in words, made of messages so that each language can join them in its own way.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parlor/phrase.hpp"

namespace parlor {

/// What stands before a list's last item: "and", "or", or only a comma.
enum class ListOf : std::uint8_t { all, alternatives, items };

/// "9, 11 and 14". Each item is fit to be a phrase's argument.
inline std::string listed(const std::vector<std::string>& items, ListOf kind = ListOf::all) {
  if (items.empty()) return {};
  std::string rest = items.back();
  for (auto item = items.rbegin() + 1; item != items.rend(); ++item) {
    if (kind == ListOf::items || item != items.rbegin() + 1) {
      // TRANSLATORS: An item of a list, and those after it: "9, 11 and 14".
      rest = phrase("{item}, {rest}", arg<"item">(*item), arg<"rest">(rest));
    } else if (kind == ListOf::all) {
      rest = phrase("{item} and {last}", arg<"item">(*item), arg<"last">(rest));
    } else {
      rest = phrase("{item} or {last}", arg<"item">(*item), arg<"last">(rest));
    }
  }
  return rest;
}

}  // namespace parlor
