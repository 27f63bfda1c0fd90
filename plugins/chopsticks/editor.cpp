// Setting up a position of Chopsticks by hand.
#include "chopsticks/editor.hpp"

#include "chopsticks/choreography.hpp"
#include "chopsticks/controls.hpp"
#include "chopsticks/table.hpp"
#include "chopsticks/view.hpp"

namespace chopsticks {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

/// "orange-left": unlike the targets of play, it does not change with the turn.
std::string place_of(Hand hand) {
  return parlor::lower(colour_name(hand.seat)) + '-' + side_name(hand.side);
}

Game as_laid_out(const parlor::EditorLayout& layout) {
  std::array<Hands, 2> hands;
  for (std::size_t at = 0; at < all_hands.size(); ++at) {
    hands[index(all_hands[at].seat)][all_hands[at].side] = static_cast<int>(layout.pieces[at]);
  }
  return {{}, hands[index(layout.turn)], hands[index(other(layout.turn))], layout.turn};
}

}  // namespace

parlor::EditorKit Editor::kit(const parlor::Options& /*options*/) {
  // TRANSLATORS: A hand with no fingers up, which is out of the game.
  parlor::EditorKit kit{.pieces = {{"out", phrase("Out")}}};
  for (int count = 1; count < full_hand; ++count) {
    kit.pieces.push_back(
        {std::to_string(count), phrase_count("{count} finger", "{count} fingers", count)});
  }
  for (const Hand hand : all_hands) kit.places.push_back(place_of(hand));
  return kit;
}

parlor::EditorLayout Editor::layout_of(const Game& game) {
  parlor::EditorLayout layout{.turn = game.turn()};
  for (const Hand hand : all_hands) layout.pieces.push_back(game.hands(hand.seat)[hand.side]);
  return layout;
}

parlor::Result<Game> Editor::game_of(const parlor::EditorLayout& layout) {
  const Game game = as_laid_out(layout);
  for (const Seat seat : seats) {
    if (game.hands(seat).total() > 0) continue;
    return parlor::Refusal{
        phrase("{side} needs at least one hand that is not out.", arg<"side">(colour_name(seat)))};
  }
  return game;
}

void Editor::draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                  const parlor::View& view) {
  parlor::Scene<Game> scene{view};
  scene.interactive = false;
  scene.selection.clear();
  scene.earlier_selection.clear();
  draw_game(canvas, as_laid_out(layout), scene);
  std::vector<parlor::Target>& targets = canvas.frame().targets;
  std::erase_if(targets, [](const parlor::Target& target) { return target.id == bump_target; });
  for (parlor::Target& target : targets) {
    for (const Side side : sides) {
      if (target.id == own_target(side)) target.id = place_of({view.seat, side});
      if (target.id == their_target(side)) target.id = place_of({other(view.seat), side});
    }
  }
}

}  // namespace chopsticks
