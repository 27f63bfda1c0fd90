// Pig, a game with a die. Parlor rolls it, and adds the opponent, undo, saves, hints and review.
#pragma once

#include <parlor/parlor.hpp>

struct Game {
  using Move = int;  // A face of the die, from 1 to 6, or one of the two choices.
  static constexpr Move roll = 7;
  static constexpr Move hold = 8;
  static constexpr int goal = 100;

  std::array<int, 2> points{};
  int pot = 0;  // What the mover has rolled in this turn.
  int face = 5;
  bool rolling = false;
  parlor::Seat mover = parlor::Seat::first;

  static parlor::Info info() {
    return {.id = "pig",
            .name = parlor::phrase("Pig"),
            .summary = parlor::phrase("Roll on, or play it safe?"),
            .seat_names = {parlor::phrase("Orange"), parlor::phrase("Blue")},
            .picture = {.position = "roll 6 roll 6 roll 5 roll 4 hold roll 4 roll 6 roll 5"},
            .pages = {{parlor::phrase("Race to 100"),
                       parlor::phrase(
                           "Roll as often as you dare, then hold to keep what you have rolled. A 1 "
                           "loses it, and ends your turn. The first to 100 wins."),
                       {.moves = "roll 6 roll 5 roll 6 hold roll 4 roll 1"}}},
            .bindings = {{parlor::key_at('R'), "roll", parlor::phrase("Roll")},
                         {parlor::key_at('K'), "hold", parlor::phrase("Hold")}}};
  }

  // The rules. While a roll is due, the moves are its outcomes, and Parlor draws one.

  parlor::Seat turn() const { return mover; }
  bool roll_due() const { return rolling; }
  int total() const { return points[index(mover)] + pot; }

  parlor::MoveList<Move, 6> moves() const {
    parlor::MoveList<Move, 6> all;
    for (Move side = 1; rolling && side <= 6; ++side) all.add(side);
    if (!rolling) all.add(roll);
    if (!rolling && pot > 0) all.add(hold);
    return all;
  }

  void play(Move move) {
    rolling = move == roll;
    if (move < roll) face = move;
    if (move < roll) pot = move == 1 ? 0 : pot + move;
    if (move == 1 || move == hold || total() >= goal) {
      points[index(mover)] += std::exchange(pot, 0);
      mover = other(mover);
    }
  }

  parlor::Outcome outcome() const {
    if (points[index(other(mover))] < goal) return {};
    return parlor::Outcome::win(other(mover), parlor::phrase("first to 100"));
  }

  static std::string name(Move move) {
    if (move < roll) return std::to_string(move);
    return move == roll ? "roll" : "hold";
  }

  static std::string spoken_name(Move move) {
    if (move < roll) return name(move);
    return move == roll ? parlor::phrase("roll") : parlor::phrase("hold");
  }

  std::string score(parlor::Seat seat) const {
    return parlor::phrase_count("{count} point", "{count} points", points[index(seat)]);
  }

  // For the opponent. The turn is worth 4 points, of which less is left as the pot grows.

  static constexpr float evaluation_scale = 22;
  int evaluate() const {
    return total() - points[index(other(mover))] + 4 - std::min(pot, 20) * 2 / 5;
  }
  std::uint64_t key() const {
    return (((points[0] * 256 + points[1]) * 256 + pot) * 2 + (rolling ? 1 : 0)) * 2 + index(mover);
  }

  // The picture. A click on a target or a button plays its id as a move.

  void draw_track(parlor::Canvas& canvas, parlor::Seat seat, const Game& before, float y) const {
    const parlor::Color color = info().seat_colors[index(seat)];
    const float moved = parlor::ease::out(canvas.animate(0.3F, before.rolling ? 0.35F : 0));
    const auto bar = [&](int from, int to, parlor::Color paint) {
      const float share = std::min(parlor::blend<float>(from, to, moved) / goal, 1.0F);
      canvas.box({1.9F, y, 0.6F + 6.9F * share, 0.6F}, paint, 0.3F);
    };
    const auto reach = [&](const Game& game) {
      return game.mover == seat ? game.total() : game.points[index(seat)];
    };
    bar(goal, goal, parlor::black.faded(0.35F));
    bar(reach(before), reach(*this), lighter(color, 0.65F));
    bar(before.points[index(seat)], points[index(seat)], color);
    canvas.star({9.1F, y + 0.3F}, 0.22F, parlor::rgb(0xf3c94d));
    canvas.circle({1.05F, y + 0.3F}, 0.6F, seat == mover ? parlor::white : color);
    canvas.circle({1.05F, y + 0.3F}, 0.53F, color);
    canvas.text({0.5F, y, 1.1F, 0.6F}, std::to_string(points[index(seat)]), parlor::white,
                {.size = 0.46F, .weight = parlor::Weight::bold});
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Game>& scene) const {
    const parlor::Color felt = scene.palette.board_or(parlor::rgb(0x22604c));
    const Game before = scene.before.value_or(*this);
    canvas.fit({-0.3F, -0.3F, 10.6F, 8.7F});
    canvas.board({0, 0, 10, 8}, felt, 0.5F);
    draw_track(canvas, other(scene.seat), before, 0.75F);
    draw_track(canvas, scene.seat, before, 6.65F);

    const float fallen = before.rolling ? canvas.animate(0.4F) : 1;
    const auto die = parlor::Rect::around({5, 3.5F - 0.5F * parlor::ease::arc(fallen)}, 1.1F);
    const int shown = fallen < 0.7F ? 1 + (face + static_cast<int>(fallen * 9)) % 6 : face;
    canvas.die(die, shown, parlor::rgb(shown == 1 && fallen == 1 ? 0xf6c9c0 : 0xfbf8f1),
               (parlor::ease::out(fallen) - 1) * 5);
    if (before.rolling) canvas.sound(parlor::Cue::drop, 0.3F);
    const int at_stake = fallen < 1 ? before.pot : pot;
    std::string words;
    if (at_stake > 0) words = parlor::phrase("{points} this turn", parlor::arg<"points">(at_stake));
    if (at_stake == 0 && scene.interactive) words = parlor::phrase("Roll the die.");
    if (fallen == 1 && scene.last == 1) words = parlor::phrase("A one! The turn is over.");
    canvas.text({1, 5.1F, 8, 0.8F}, words, ink_on(felt), {.size = 0.56F});

    const std::string label = parlor::phrase("The die shows {face}, with {points} this turn",
                                             parlor::arg<"face">(face), parlor::arg<"points">(pot));
    canvas.target({.id = "roll", .box = die.inset(-0.25F), .label = label});
    canvas.button({.id = "roll", .label = parlor::phrase("Roll"), .enabled = scene.interactive});
    canvas.button(
        {.id = "hold", .label = parlor::phrase("Hold"), .enabled = scene.interactive && pot > 0});
  }
};
