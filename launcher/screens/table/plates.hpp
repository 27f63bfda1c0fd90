// The players' names, each on their own side of the board.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>

#include "plugin/game.hpp"
#include "profiles/profile_info.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

struct SeatPlate {
  std::string player;                          ///< Empty for one who is known only by their side.
  std::string detail;                          ///< After the side's name: "Your turn".
  bool active = false;                         ///< To move, or the winner.
  std::optional<float> progress;               ///< Of a search.
  const profiles::ProfileInfo* who = nullptr;  ///< If the player has a profile.
  std::optional<std::chrono::milliseconds> clock;
  bool clock_runs = false;
};

inline constexpr float widest_plate = 540;

/// The rows above and below the board.
struct PlateRows {
  Rect far;
  Rect near;
};

/// `plates` are by seat, and `near` sits at the bottom.
void draw_seats(ui::Ui& ui, const PlateRows& rows, const Info& info, const plugin::Status& status,
                const std::array<SeatPlate, 2>& plates, Seat near);

}  // namespace parlor::screens
