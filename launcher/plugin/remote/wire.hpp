// Values as bytes, for a host and for the cache. Both ends are the same build on one machine.
//
//   number, enum, bool   its bytes
//   string, list, map    a 32-bit count, then the items
//   optional             a bool, then the value if there is one
//   array, pair, struct  the members in order
#pragma once

#include <chrono>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/message.hpp"
#include "plugin/game.hpp"

namespace parlor::plugin::wire {

/// The members of a struct that can be sent, as a tuple of pointers to them.
template <class Struct>
inline constexpr std::nullptr_t members = nullptr;

template <class T>
concept Described = !std::is_null_pointer_v<std::remove_cv_t<decltype(members<T>)>>;

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T>
concept Fixed = requires { std::tuple_size<T>::value; };

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// Never null.
using SharedBytes = std::shared_ptr<const std::string>;

struct Anything {
  template <class T>
  operator T() const;
};

/// A struct that takes one more initialiser than it has listed members has gained one.
template <class Struct, std::size_t... place>
consteval bool has_unlisted_member(std::index_sequence<place...> /*listed*/) {
  return requires { Struct{(void(place), Anything{})..., Anything{}}; };
}

template <class T>
void write(std::string& bytes, const T& value) {
  if constexpr (Scalar<T> || std::is_same_v<T, std::chrono::milliseconds>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (Described<T>) {
    constexpr std::size_t listed = std::tuple_size_v<decltype(members<T>)>;
    static_assert(!has_unlisted_member<T>(std::make_index_sequence<listed>()));
    std::apply([&](auto... member) { (write(bytes, value.*member), ...); }, members<T>);
  } else if constexpr (Fixed<T>) {
    std::apply([&](const auto&... part) { (write(bytes, part), ...); }, value);
  } else if constexpr (std::is_same_v<T, SharedBytes>) {
    write(bytes, *value);
  } else if constexpr (is_optional<T>) {
    write(bytes, value.has_value());
    if (value) write(bytes, *value);
  } else {
    write(bytes, static_cast<std::uint32_t>(value.size()));
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      bytes += value;
    } else {
      for (const auto& item : value) write(bytes, item);
    }
  }
}

template <class... Values>
std::string encode(const Values&... values) {
  std::string bytes;
  (write(bytes, values), ...);
  return bytes;
}

/// Trusts nothing: throws Failure for bytes that run out, or that claim too much memory.
class Decoder {
 public:
  static constexpr std::size_t usual_allowance = 64 << 20;

  explicit Decoder(std::string_view bytes, std::size_t allowance = usual_allowance)
      : rest_(bytes), allowance_(allowance) {}

  template <class T>
  T next() {
    T value{};
    read(value);
    return value;
  }

  /// The value that all the remaining bytes make up.
  template <class T>
  T last() {
    T value = next<T>();
    if (!rest_.empty()) reject();
    return value;
  }

  /// The bytes of memory that further values may take.
  std::size_t allowance() const { return allowance_; }

  [[noreturn]] static void reject() { throw Failure(tr("it sent a malformed message")); }

 private:
  std::string_view take(std::size_t size) {
    if (size > rest_.size()) reject();
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  /// Every item takes at least a byte to send, and `item_size` to keep.
  std::size_t count(std::size_t item_size) {
    const std::size_t items = next<std::uint32_t>();
    if (items > rest_.size() || items > allowance_ / item_size) reject();
    allowance_ -= items * item_size;
    return items;
  }

  template <class T>
  void read(T& value) {
    if constexpr (Scalar<T> || std::is_same_v<T, std::chrono::milliseconds>) {
      std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
    } else if constexpr (Described<T>) {
      std::apply([&](auto... member) { (read(value.*member), ...); }, members<T>);
    } else if constexpr (Fixed<T>) {
      std::apply([&](auto&... part) { (read(part), ...); }, value);
    } else if constexpr (is_optional<T>) {
      if (next<bool>()) read(value.emplace());
    } else {
      value.resize(count(sizeof(typename T::value_type)));
      for (auto& item : value) read(item);
    }
  }

  void read(bool& value) {
    const auto byte = next<std::uint8_t>();
    if (byte > 1) reject();
    value = byte == 1;
  }

  void read(std::string& value) { value = take(count(1)); }
  void read(SharedBytes& value) { value = std::make_shared<const std::string>(take(count(1))); }
  void read(std::string_view& value) { value = take(next<std::uint32_t>()); }

  void read(Options& value) {
    for (auto& pair : next<std::vector<std::pair<std::string, std::string>>>()) {
      value.insert(std::move(pair));
    }
  }

  std::string_view rest_;
  std::size_t allowance_;
};

}  // namespace parlor::plugin::wire
