// Standard types for cereal's portable binary archives, for archive.cpp alone.
//
// cereal's own versions allocate whatever length a file claims, and load any byte into a bool.
// These grow only as elements arrive, so a false length ends at the end of the file.
#pragma once

#include <algorithm>
#include <array>
#include <cereal/archives/portable_binary.hpp>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlor::profiles {

using Saving = cereal::PortableBinaryOutputArchive;
using Loading = cereal::PortableBinaryInputArchive;

inline void require_valid(bool condition) {
  if (!condition) throw cereal::Exception("a value is out of range");
}

/// A number, bool or enum that is stored as `Stored` and is refused outside `lowest`..`highest`.
template <class Stored, class Value>
struct Bounded {
  Value& value;
  Value lowest;
  Value highest;

  void save(Saving& archive) const {
    // What could not be loaded again is never written.
    archive(static_cast<Stored>(std::clamp(value, lowest, highest)));
  }
  void load(Loading& archive) {
    Stored stored{};
    archive(stored);
    require_valid(stored >= static_cast<Stored>(lowest) && stored <= static_cast<Stored>(highest));
    value = static_cast<Value>(stored);
  }
};

inline auto within(int& value, int lowest, int highest) {
  return Bounded<std::int32_t, int>{value, lowest, highest};
}

template <class Enum>
auto up_to(Enum& value, Enum last) {
  return Bounded<std::uint8_t, Enum>{value, Enum{}, last};
}

inline auto flag(bool& value) { return up_to(value, true); }

inline std::uint32_t load_length(Loading& archive) {
  std::uint32_t length = 0;
  archive(length);
  return length;
}

inline void save_length(Saving& archive, std::size_t length) {
  archive(static_cast<std::uint32_t>(length));
}

}  // namespace parlor::profiles

namespace cereal {

inline void save(PortableBinaryOutputArchive& archive, const std::string& text) {
  parlor::profiles::save_length(archive, text.size());
  archive(binary_data(text.data(), text.size()));
}

inline void load(PortableBinaryInputArchive& archive, std::string& text) {
  constexpr std::size_t step = std::size_t{64} * 1024;
  text.clear();
  for (std::size_t left = parlor::profiles::load_length(archive); left > 0;) {
    const std::size_t count = std::min(left, step);
    text.resize(text.size() + count);
    archive(binary_data(&text[text.size() - count], count));
    left -= count;
  }
}

template <class T>
void save(PortableBinaryOutputArchive& archive, const std::vector<T>& items) {
  parlor::profiles::save_length(archive, items.size());
  for (const T& item : items) archive(item);
}

template <class T>
void load(PortableBinaryInputArchive& archive, std::vector<T>& items) {
  for (auto left = parlor::profiles::load_length(archive); left > 0; --left) {
    archive(items.emplace_back());
  }
}

template <class Archive, class T>
void serialize(Archive& archive, std::array<T, 2>& pair) {
  archive(pair[0], pair[1]);
}

template <class Key, class T, class Order>
void save(PortableBinaryOutputArchive& archive, const std::map<Key, T, Order>& items) {
  parlor::profiles::save_length(archive, items.size());
  for (const auto& [key, item] : items) archive(key, item);
}

template <class Key, class T, class Order>
void load(PortableBinaryInputArchive& archive, std::map<Key, T, Order>& items) {
  items.clear();
  for (auto left = parlor::profiles::load_length(archive); left > 0; --left) {
    Key key{};
    archive(key);
    const auto [place, is_new] = items.try_emplace(std::move(key));
    parlor::profiles::require_valid(is_new);
    archive(place->second);
  }
}

template <class T>
void save(PortableBinaryOutputArchive& archive, const std::optional<T>& item) {
  archive(static_cast<std::uint8_t>(item.has_value()));
  if (item) archive(*item);
}

template <class T>
void load(PortableBinaryInputArchive& archive, std::optional<T>& item) {
  bool present = false;
  archive(parlor::profiles::flag(present));
  if (present) archive(item.emplace());
}

/// Lengths of time are at most a year, so that no sum of them can overflow.
template <class Count, class Unit>
void save(PortableBinaryOutputArchive& archive, const std::chrono::duration<Count, Unit>& length) {
  using Length = std::chrono::duration<Count, Unit>;
  archive(std::int64_t{std::clamp<Length>(length, {}, std::chrono::days{365}).count()});
}

template <class Count, class Unit>
void load(PortableBinaryInputArchive& archive, std::chrono::duration<Count, Unit>& length) {
  using Length = std::chrono::duration<Count, Unit>;
  std::int64_t count = 0;
  archive(count);
  parlor::profiles::require_valid(count >= 0 && count <= Length(std::chrono::days{365}).count());
  length = Length(count);
}

/// Points in time lie within some 8,000 years of 1970.
template <class Clock, class Length>
void save(PortableBinaryOutputArchive& archive,
          const std::chrono::time_point<Clock, Length>& time) {
  archive(std::int64_t{time.time_since_epoch().count()});
}

template <class Clock, class Length>
void load(PortableBinaryInputArchive& archive, std::chrono::time_point<Clock, Length>& time) {
  constexpr auto furthest = Length(std::chrono::days{3'000'000}).count();
  std::int64_t count = 0;
  archive(count);
  parlor::profiles::require_valid(count >= -furthest && count <= furthest);
  time = std::chrono::time_point<Clock, Length>(Length(count));
}

}  // namespace cereal
