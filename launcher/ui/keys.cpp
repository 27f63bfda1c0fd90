#include "ui/keys.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "platform/keyboard_habits.hpp"

namespace parlor::ui {
namespace {

std::string key_name(std::string_view key) {
  const std::pair<std::string_view, std::string> names[] = {{"Left", "←"},
                                                            {"Right", "→"},
                                                            {"Up", "↑"},
                                                            {"Down", "↓"},
                                                            {"Return", tr_in("key", "Enter")},
                                                            {"Escape", tr_in("key", "Esc")},
                                                            {"Tab", tr_in("key", "Tab")},
                                                            {"Home", tr_in("key", "Home")},
                                                            {"End", tr_in("key", "End")},
                                                            {"Delete", tr_in("key", "Delete")}};
  for (const auto& [known, name] : names) {
    if (key == known) return name;
  }
  return std::string(key);
}

std::string chords_name(const std::vector<Chord>& chords) {
  std::vector<std::string> names;
  for (const Chord& chord : chords) {
    std::string name = key_name(chord.key);
    if (chord.shift) name = tr("Shift+{key}", arg<"key">(name));
    if (chord.control) {
      // A Mac keeps Cmd+H for hiding the window.
      name = platform::has_mac_keyboard && chord.key != "H" ? tr("Cmd+{key}", arg<"key">(name))
                                                            : tr("Ctrl+{key}", arg<"key">(name));
    }
    names.push_back(name);
  }
  return join(names);
}

}  // namespace

bool matches(const Input& input, Chord chord) {
  const auto [shift, control, alt] = input.modifiers;
  return input.kind == Input::Kind::key && input.text == chord.key && control == chord.control &&
         (shift || !chord.shift) && !alt;
}

bool press(const KeyTable& table, const Input& input) {
  const auto pressed = [&](Chord chord) { return matches(input, chord); };
  for (const Shortcut& shortcut : table) {
    if (!shortcut.act || std::ranges::none_of(shortcut.chords, pressed)) continue;
    if (!input.repeat || shortcut.held == Held::repeats) shortcut.act(input);
    return true;
  }
  return false;
}

bool press_ahead(KeyTable table, const Input& input) {
  std::erase_if(table, [](const Shortcut& shortcut) { return !shortcut.ahead; });
  return press(table, input);
}

std::vector<KeyHelp> help_for(const KeyTable& table) {
  std::vector<KeyHelp> lines;
  for (const Shortcut& shortcut : table) {
    if (shortcut.does.empty() || !shortcut.listed) continue;
    lines.push_back({shortcut.shown.empty() ? chords_name(shortcut.chords) : shortcut.shown,
                     shortcut.does, shortcut.physical});
  }
  return lines;
}

}  // namespace parlor::ui
