// Values as bytes that are the same on every system. One function lays a type out for both classes.
//
// - A number, an enum or a time: seven bits a byte, the lowest first. The top bit says "more".
// - A text or a list: the count, then the items.
// - An optional: 0, or 1 and the value.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "network/crypto.hpp"

namespace parlor::network {

class Packer {
 public:
  template <class Value>
  void number(const Value& value, Value /*most*/) {
    auto rest = static_cast<std::uint64_t>(value);
    for (; rest >= 0x80; rest >>= 7U) bytes_ += static_cast<char>(rest | 0x80U);
    bytes_ += static_cast<char>(rest);
  }

  void text(const std::string& value, std::size_t most) {
    number(value.size(), most);
    bytes_ += value;
  }

  template <std::size_t Size>
  void bytes(const Bytes<Size>& value) {
    bytes_ += view_of(value);
  }

  template <class Item>
  void list(std::vector<Item>& items, std::size_t most, const auto& lay_item) {
    number(items.size(), most);
    for (Item& item : items) lay_item(item);
  }

  template <class Value>
  void maybe(std::optional<Value>& value, const auto& lay_value) {
    number(value.has_value(), true);
    if (value) lay_value(*value);
  }

  std::string take() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

class Malformed : public std::runtime_error {
 public:
  Malformed() : std::runtime_error("malformed") {}
};

/// Throws Malformed. Memory grows with what has been read, never with a count that is claimed.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  template <class Value>
  void number(Value& value, Value most) {
    const std::uint64_t read = next_number();
    if (read > static_cast<std::uint64_t>(most)) throw Malformed();
    value = static_cast<Value>(read);
  }

  void text(std::string& value, std::size_t most) {
    std::size_t size = 0;
    number(size, most);
    value = take(size);
  }

  template <std::size_t Size>
  void bytes(Bytes<Size>& value) {
    std::ranges::copy(take(Size), value.begin());
  }

  template <class Item>
  void list(std::vector<Item>& items, std::size_t most, const auto& lay_item) {
    std::size_t count = 0;
    for (number(count, most); count > 0; --count) lay_item(items.emplace_back());
  }

  template <class Value>
  void maybe(std::optional<Value>& value, const auto& lay_value) {
    bool present = false;
    number(present, true);
    if (present) lay_value(value.emplace());
  }

  bool ended() const { return rest_.empty(); }

 private:
  std::string_view take(std::size_t size) {
    if (size > rest_.size()) throw Malformed();
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  /// A number has only one spelling.
  std::uint64_t next_number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::uint64_t byte = static_cast<unsigned char>(take(1).front());
      if ((shift == 63 && byte > 1) || (shift > 0 && byte == 0)) throw Malformed();
      value |= (byte & 0x7fU) << shift;
      if (byte < 0x80) return value;
    }
  }

  std::string_view rest_;
};

}  // namespace parlor::network
