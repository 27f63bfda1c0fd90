// A value, or the reason why there is none.
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace parlor {

/// Why a move, a position or a file was not accepted, as a sentence for the player.
struct Refusal {
  std::string reason;
};

template <class T>
class [[nodiscard]] Result {
 public:
  template <class U = T>
    requires std::is_convertible_v<U, T>
  Result(U&& value) : held_(std::in_place_index<0>, std::forward<U>(value)) {}
  Result(Refusal refusal) : held_(std::in_place_index<1>, std::move(refusal)) {}

  explicit operator bool() const { return held_.index() == 0; }

  /// The value. Throws std::bad_variant_access for a refusal.
  T& operator*() { return std::get<0>(held_); }
  const T& operator*() const { return std::get<0>(held_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  /// The refusal. Throws std::bad_variant_access for a value.
  const Refusal& refusal() const { return std::get<1>(held_); }
  const std::string& reason() const { return refusal().reason; }

 private:
  std::variant<T, Refusal> held_;
};

}  // namespace parlor
