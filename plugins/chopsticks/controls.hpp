// What clicks, drags and keys do, and the names of targets and keys that the drawing shares.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <parlor/key.hpp>
#include <parlor/view.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

/// The keys of one hand. A forward tap is of the hand straight ahead, the opponent's other side.
struct HandKeys {
  parlor::Key select;
  parlor::Key forward;
  parlor::Key across;
};

constexpr HandKeys keys_of(Side side) {
  using parlor::key_at;
  return side == Side::left ? HandKeys{key_at('F'), key_at('R'), key_at('T')}
                            : HandKeys{key_at('J'), key_at('U'), key_at('Y')};
}

/// A selection is the id of the mover's target.
inline std::string own_target(Side side) { return "my-" + side_name(side); }
inline std::string their_target(Side side) { return "their-" + side_name(side); }
inline constexpr std::string_view bump_target = "bump";

/// The tap that a click on one of the opponent's hands would make, unless a hand must be chosen.
std::optional<Move> tap_for_click(const Game& game, std::string_view selection, Side to);

parlor::Reaction react_to(const parlor::Event& event, const Game& game,
                          const parlor::Scene<Game>& scene);

}  // namespace chopsticks
