// A cache that cannot outgrow its limit.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>

namespace parlor::media {

/// Keeps two generations. When the young one is full it becomes the old one, and what was not used
/// in all that time is dropped; so it holds about twice `limit` bytes at most.
template <class Value>
class Cache {
 public:
  explicit Cache(std::size_t limit) : limit_(limit) {}

  /// The value for `key`, from `make()` if it is not held. `weigh(value)` gives its bytes. The
  /// reference is good until the next call.
  template <class Make, class Weigh>
  const Value& get(const std::string& key, Make make, Weigh weigh) {
    if (const auto found = young_.find(key); found != young_.end()) return found->second;
    auto earlier = old_.extract(key);
    Value value = earlier ? std::move(earlier.mapped()) : make();
    if (bytes_ > limit_) {
      old_ = std::exchange(young_, {});
      bytes_ = 0;
    }
    bytes_ += entry_overhead + key.size() + weigh(value);
    return young_.emplace(key, std::move(value)).first->second;
  }

  void clear() { *this = Cache(limit_); }

 private:
  static constexpr std::size_t entry_overhead = 64 + sizeof(Value);

  std::size_t limit_;
  std::size_t bytes_ = 0;
  std::unordered_map<std::string, Value> young_;
  std::unordered_map<std::string, Value> old_;
};

}  // namespace parlor::media
