// Presenting values to a game as C structs, which point into the values that they were made from.
#pragma once

#include <string>
#include <vector>

#include <parlor/abi.h>

#include "plugin/game.hpp"

namespace parlor::plugin {

parlor_event to_abi(const Event& event);
parlor_request to_abi(const SearchRequest& request);

template <class Pairs>
std::vector<parlor_pair> pairs_to_abi(const Pairs& pairs) {
  std::vector<parlor_pair> list;
  list.reserve(pairs.size());
  for (const auto& [key, value] : pairs) list.push_back({key.c_str(), value.c_str()});
  return list;
}

/// A record needs lists of its own to point into.
class AbiRecord {
 public:
  explicit AbiRecord(const Record& record);

  parlor_record get() const;

 private:
  const Record& record_;
  std::string moves_;
  std::vector<parlor_pair> tags_;
  std::vector<parlor_pair> options_;
  std::vector<parlor_note> notes_;
};

class AbiView {
 public:
  explicit AbiView(const View& view);
  parlor_view get() const;

 private:
  const View& view_;
  std::string marked_;
};

}  // namespace parlor::plugin
