// What clicks, drags and keys do.
#include "chopsticks/controls.hpp"

namespace chopsticks {
namespace {

using parlor::Event;
using parlor::phrase;
using parlor::Reaction;

Reaction choose_hand(const Game& game, Side side, const Event& event, const parlor::View& view) {
  if (game.hands(game.turn())[side] == 0) {
    return Reaction::refuse(game.read(game.name(Move::tap(side, side))).reason());
  }
  const bool puts_down = event.kind == Event::Kind::click && view.selection == own_target(side);
  return Reaction::select(puts_down ? "" : own_target(side));
}

Reaction choose_victim(const Game& game, Side side, const parlor::View& view) {
  if (const auto move = tap_for_click(game, view.selection, side)) {
    return Reaction::play(game.name(*move));
  }
  return Reaction::refuse(phrase("Choose one of your own hands first."));
}

/// A hand that is let go where it was picked up stays lifted, as after a click.
Reaction let_go(const Game& game, const std::string& target, const parlor::View& view) {
  if (view.selection.empty() || target == view.selection) return {};
  for (const Side side : sides) {
    if (target == their_target(side)) return choose_victim(game, side, view);
    if (target == own_target(side)) return Reaction::play(std::string(bump_target));
  }
  return Reaction::select("");
}

}  // namespace

std::optional<Move> tap_for_click(const Game& game, std::string_view selection, Side to) {
  const Hands own = game.hands(game.turn());
  for (const Side from : sides) {
    if (selection == own_target(from) || own[opposite(from)] == 0) return Move::tap(from, to);
  }
  return std::nullopt;
}

Reaction react_to(const Event& event, const Game& game, const parlor::Scene<Game>& scene) {
  if (event.kind == Event::Kind::drag || event.kind == Event::Kind::wheel) return {};
  if (scene.outcome.over()) return {.new_game = event.key == parlor::Key::space};
  if (event.kind == Event::Kind::drop) return let_go(game, event.target, scene);

  for (const Side side : sides) {
    const HandKeys keys = keys_of(side);
    if (event.key == keys.forward)
      return Reaction::play(game.name(Move::tap(side, opposite(side))));
    if (event.key == keys.across) return Reaction::play(game.name(Move::tap(side, side)));
  }
  for (const Side side : sides) {
    if (event.target == own_target(side)) return choose_hand(game, side, event, scene);
    if (event.target == their_target(side)) return choose_victim(game, side, scene);
  }
  // The other targets, the bump and the splits, are named after their moves.
  return parlor::play_target(event);
}

}  // namespace chopsticks
