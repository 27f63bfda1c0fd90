// Copying a game's C structs into values. Counts are checked before they are followed.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <string_view>

#include <parlor/abi.h>

#include "base/message.hpp"
#include "plugin/checks.hpp"

namespace parlor::plugin {

/// A copy of a struct that a game of any age filled in: what its `size` does not cover is zero.
template <class Struct>
Struct sized(const Struct* given) {
  if (given == nullptr) throw Failure(tr("it gave a null pointer for an answer"));
  Struct copy{};
  std::memcpy(&copy, given, std::min<std::size_t>(given->size, sizeof copy));
  return copy;
}

template <class Item>
std::span<const Item> items(const Item* first, std::size_t count, std::size_t limit,
                            Counted things) {
  check_count(count, limit, things);
  if (first == nullptr && count > 0) throw Failure(tr("it gave a null pointer for a list"));
  return {first, count};
}

inline std::string_view text_at(const char* text) { return text == nullptr ? "" : text; }

Info from_abi(const parlor_info& info);
Status from_abi(const parlor_status& status);
Shape from_abi(const parlor_shape& shape);
GameButton from_abi(const parlor_button& button);
Target from_abi(const parlor_target& target);
Vertex from_abi(const parlor_vertex& vertex);
Model from_abi(const parlor_model& model);
Stage from_abi(const parlor_stage& stage);
Reaction from_abi(const parlor_reaction& reaction);
Report from_abi(const parlor_finding& finding);
Record from_abi(const parlor_record& record);
std::vector<Choice> choices_from_abi(const parlor_pair* first, std::size_t count);

/// A value too large for the enum stays one that the checks do not know.
template <class Enum>
Enum enum_from_abi(std::uint32_t value) {
  return static_cast<Enum>(std::min<std::uint32_t>(value, 255));
}

}  // namespace parlor::plugin
