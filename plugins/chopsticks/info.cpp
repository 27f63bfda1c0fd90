// What Chopsticks tells the launcher about itself: options, keys, pages, scores and prizes.
#include "chopsticks/info.hpp"

#include <algorithm>

#include "chopsticks/controls.hpp"
#include "chopsticks/table.hpp"

namespace chopsticks {
namespace {

using parlor::phrase;
using parlor::phrase_count;

std::vector<parlor::Page> how_to_play() {
  return {
      {phrase("Tap a hand"),
       phrase("You start with one finger up on each hand. On your turn, tap one of your opponent's "
              "hands, forward or across: click your hand and then theirs, or drag it there. The "
              "tapped hand gains as many fingers as yours shows."),
       {.moves = "RL RL", .pointed = "LR"}},
      {phrase("Five is out"),
       phrase("A hand that reaches exactly five is out. It closes into a fist, and can neither tap "
              "nor be tapped. Above five, the count starts again: four and three make two."),
       {.position = "1,3/2,2", .moves = "RL"}},
      // TRANSLATORS: To knock your own two hands together, and share their fingers.
      {phrase("Bump"),
       phrase(
           "With one hand out and two or four fingers on the other, you may bump your hands "
           "together instead of tapping. That shares the fingers evenly and brings the hand back."),
       {.position = "0,4/2,3", .pointed = "bump"}},
      {phrase("Win"),
       phrase("Put both of your opponent's hands out to win. If the same position comes up three "
              "times, the game is a draw."),
       {.position = "2,1/3,0", .pointed = "LL"}},
      {phrase("House rules"),
       phrase("With Cutoff, any hand that reaches five or more is out. With Any split, you may "
              "spend a turn sharing your fingers between your hands in any new way. Just swapping "
              "them does not count."),
       {.position = "1,3/4,2"}},
  };
}

std::vector<parlor::Binding> key_bindings() {
  std::vector<parlor::Binding> bindings;
  for (const Side side : sides) {
    const HandKeys keys = keys_of(side);
    const bool left = side == Side::left;
    bindings.push_back({keys.select, own_target(side),
                        left ? phrase("Lift your left hand") : phrase("Lift your right hand")});
    bindings.push_back(
        {keys.forward, their_target(opposite(side)),
         left ? phrase("Your left hand taps forward") : phrase("Your right hand taps forward")});
    bindings.push_back(
        {keys.across, their_target(side),
         left ? phrase("Your left hand taps across") : phrase("Your right hand taps across")});
  }
  bindings.push_back(
      {parlor::Key::space, std::string(bump_target), phrase("Bump hands, or play again")});
  return bindings;
}

bool has_one_hand(Hands hands) { return hands.left == 0 || hands.right == 0; }

std::vector<parlor::Lesson> lessons() {
  return {

      {phrase("Tap a hand"),
       phrase("Your hands are the near ones. Click one of them, and then one of your opponent's."),
       {},
       "LL LR RL RR",
       phrase("Their hand gains as many fingers as yours shows.")},
      {phrase("Make five"),
       phrase("A hand that reaches exactly five is out, and you win by putting both out. Find the "
              "tap that makes five."),
       {.position = "1,2/3,1"},
       "RL",
       phrase("Two and three make five, so that hand is out.")},
      {phrase("Bump"),
       phrase("With one hand out and two or four fingers on the other, you can share them. Bump "
              "your hands together."),
       {.position = "0,4/2,3"},
       "bump",
       phrase("You have two hands again.")},
      {phrase("Look before you tap"),
       phrase("The hand that you tap may tap you back. You have one finger left, so do not give "
              "your opponent a four."),
       {.position = "1,0/1,3"},
       "LL",
       phrase("Safe for now. Their four and your one would have made five.")},
  };
}

}  // namespace

parlor::Info about() {
  // The top three draw with each other, so their ratings come from their scores against medium.
  std::vector<parlor::Level> levels = parlor::usual_levels({800, 990, 1095, 1205, 1230, 1470});
  levels.back().perfect = true;
  return {
      .id = "chopsticks",
      .name = phrase("Chopsticks"),
      .author = "Parlor",
      .summary = phrase("Tap hands and count to five."),
      .seat_names = {colour_name(Seat::first), colour_name(Seat::second)},
      .seat_colors = sleeve_colors,
      .picture = {.position = "2,1/3,4"},
      .pages = how_to_play(),
      .bindings = key_bindings(),
      .options = {{"overflow",
                   phrase("Past five"),
                   "rollover",
                   {{"rollover", phrase("Roll over")}, {"cutoff", phrase("Cutoff")}}},
                  {"splits",
                   phrase("Splits"),
                   "bump",
                   {{"bump", phrase("Bump only")}, {"any", phrase("Any split")}}}},
      .levels = levels,
      .defaults = {parlor::Mode::computer, parlor::Starter::person, "medium"},
      .prizes = {{"untouched", phrase("Both hands"),
                  phrase("Win at Chopsticks without ever losing a hand.")},
                 {"single-handed", phrase("Single-handed"),
                  phrase("Win at Chopsticks with only one hand left.")}},
      .lessons = lessons(),
  };
}

std::string score_text(const Game& game, Seat seat) {
  return phrase_count("{count} finger", "{count} fingers", game.hands(seat).total());
}

std::vector<std::string> prizes_for(const Game& game, Seat seat, std::span<const Game> earlier) {
  if (!game.outcome().won_by(seat)) return {};
  const auto short_handed = [&](const Game& then) { return has_one_hand(then.hands(seat)); };
  if (short_handed(game)) return {"single-handed"};
  if (std::ranges::none_of(earlier, short_handed)) return {"untouched"};
  return {};
}

}  // namespace chopsticks
