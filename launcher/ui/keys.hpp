// A screen's keys, as one table that serves both input and the list that `?` shows.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/control.hpp"

namespace parlor::ui {

/// A key by its name in Input::text. Shift is ignored unless it is asked for.
struct Chord {
  std::string_view key;
  bool control = false;
  bool shift = false;
};

constexpr Chord ctrl(std::string_view key) { return {.key = key, .control = true}; }

bool matches(const Input& input, Chord chord);
/// Whether the input is this key, without Ctrl or Alt.
inline bool is_key(const Input& input, std::string_view name) { return matches(input, {name}); }

/// How far Up and Down, Page Up and Page Down, or Home and End go: negative for the first of each.
template <class Distance>
std::optional<Distance> vertical_step(const Input& input, Distance line, Distance page,
                                      Distance all) {
  const std::pair<std::string_view, Distance> steps[] = {{"Up", -line},     {"Down", line},
                                                         {"PageUp", -page}, {"PageDown", page},
                                                         {"Home", -all},    {"End", all}};
  for (const auto& [key, step] : steps) {
    if (is_key(input, key)) return step;
  }
  return std::nullopt;
}

/// What holding a key down does.
enum class Held : std::uint8_t { repeats, once };

/// One line of the `?` list.
struct KeyHelp {
  std::string keys;
  std::string does;
  Key physical = Key::none;  ///< Stands for `keys`, as the player's layout labels it.
};

struct Shortcut {
  std::vector<Chord> chords;
  std::string does;  ///< Empty for one that is not listed.
  /// Empty where the control that has the focus takes the keys itself.
  std::function<void(const Input&)> act;
  Held held = Held::repeats;
  std::string shown;  ///< What the list calls the keys, if not by their chords.
  Key physical = Key::none;
  bool listed = true;
  bool ahead = false;  ///< Of the controls, which would otherwise take the keys.
};

using KeyTable = std::vector<Shortcut>;

/// Carries out the first shortcut that the input matches. False if there is none.
bool press(const KeyTable& table, const Input& input);
/// The same among those that go ahead of the controls.
bool press_ahead(KeyTable table, const Input& input);

std::vector<KeyHelp> help_for(const KeyTable& table);

}  // namespace parlor::ui
