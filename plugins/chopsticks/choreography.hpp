// Where the four hands are, at rest and through each move.
//
// Every hand is posed as the near player's right hand would be, in centimetres from the middle of
// the table. Mirroring and turning then put it in its own corner.
#pragma once

#include <parlor/keyframes.hpp>

#include "chopsticks/hand/skeleton.hpp"
#include "chopsticks/rules.hpp"

namespace chopsticks {

struct Hand {
  Seat seat = Seat::first;
  Side side = Side::left;

  friend bool operator==(Hand, Hand) = default;
};

inline constexpr std::array<Hand, 4> all_hands = {{{Seat::first, Side::left},
                                                   {Seat::first, Side::right},
                                                   {Seat::second, Side::left},
                                                   {Seat::second, Side::right}}};

/// Seconds into a move at which the hands touch.
inline constexpr float touch_time = 0.3F;

/// From a hand's own corner to the table as `viewer` sees it.
Transform corner_of(Hand hand, Seat viewer);

/// A hand that shows `count`, lifted by `lift` from 0 to 1. A dead one rests on the table.
Place place_at_rest(int count, float lift = 0);

/// The bones of a pose, with the arm that leads to it.
Skeleton skeleton_of(const Pose& pose);

/// One hand's part in a move.
struct Gesture {
  parlor::Track<Place> place;
  parlor::Track<Fingers> fingers;
};

/// What `hand` does when `move` is played in `before`. It starts lifted by `lift`.
Gesture gesture_of(Hand hand, const Game& before, const Move& move, float lift = 0);

}  // namespace chopsticks
