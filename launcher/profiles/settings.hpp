// Choices that are remembered: a person's, a person's for one game, and the machine's.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "parlor/view.hpp"
#include "profiles/saved_game.hpp"

namespace parlor::profiles {

using parlor::Theme;

struct Settings {
  Theme theme = Theme::light;
  int scale_percent = 100;
  int volume_percent = 70;
  int animation_percent = 100;  ///< The speed of animations; 0 turns them off.
  bool move_aids = true;
  int skin_tone = 0;
  int board_style = 0;  ///< Styles 1 to 3 are unlocked by prizes.
  int piece_style = 0;
  std::chrono::minutes break_after{0};  ///< 0 for no reminder.
  Extras extras;

  bool operator==(const Settings&) const = default;
};

enum class FirstMove : std::uint8_t { me, computer, alternate };

/// How a game was last set up.
struct Choices {
  Mode mode = Mode::two_players;
  std::string level;
  FirstMove first = FirstMove::me;
  Seat last_seat = Seat::second;  ///< The person's in the last game, for FirstMove::alternate.
  Options options;
  Extras extras;

  bool operator==(const Choices&) const = default;
};

/// What is needed before anyone has logged in.
struct MachineSettings {
  int window_width = 0;  ///< 0 until a size has been remembered.
  int window_height = 0;
  bool full_screen = false;
  Theme theme = Theme::light;  ///< For the first screen.
  int scale_percent = 100;
  Extras extras;

  bool operator==(const MachineSettings&) const = default;
};

}  // namespace parlor::profiles
