// Peg solitaire, a game for one. Parlor adds hints, undo, saves, best results and keyboard play.
#pragma once

#include <bit>

#include <parlor/parlor.hpp>

struct Game {
  static constexpr bool one_player = true;

  // Holes are numbered 0 to 48 along the rows of a 7 × 7 square, whose corners are cut off.
  struct Move {
    int from;
    int to;
    int over() const { return (from + to) / 2; }
    bool operator==(const Move&) const = default;
  };
  static constexpr parlor::Color gold = parlor::rgb(0xf2b33d);
  static constexpr int middle = 24;
  static constexpr std::uint64_t holes = 0b0011100'0011100'1111111'1111111'1111111'0011100'0011100;
  static constexpr std::uint64_t bit(int hole) { return std::uint64_t{1} << hole; }

  std::uint64_t pegs = holes & ~bit(middle);

  static parlor::Info info() {
    return {.id = "peg-solitaire",
            .name = parlor::phrase("Peg solitaire"),
            .summary = parlor::phrase("Jump until one peg is left."),
            .seat_names = {parlor::phrase("Player"), parlor::phrase("Board")},
            .seat_colors = {gold, gold},
            .picture = {.moves = "d2-d4 f3-d3 e1-e3 e4-e2"},
            .pages = {{parlor::phrase("Leave one peg"),
                       parlor::phrase(
                           "Jump a peg over its neighbour into an empty hole, across or up and "
                           "down. The peg that you jump over is taken. Try to leave only one."),
                       {.pointed = "d2-d4"}}}};
  }

  // The rules.

  static parlor::Seat turn() { return parlor::Seat::first; }
  bool has(int hole) const { return (pegs & bit(hole)) != 0; }
  int left() const { return std::popcount(pegs); }

  parlor::MoveList<Move> moves() const {
    parlor::MoveList<Move> jumps;
    for (std::uint64_t empty = holes & ~pegs; empty != 0; empty &= empty - 1) {
      const int to = std::countr_zero(empty);
      for (const int from : {to - 14, to - 2, to + 2, to + 14}) {
        const bool straight = from >= 0 && (from / 7 == to / 7 || from % 7 == to % 7);
        if (straight && has(from) && has((from + to) / 2)) jumps.add({from, to});
      }
    }
    return jumps;
  }

  void play(Move jump) { pegs ^= bit(jump.from) | bit(jump.over()) | bit(jump.to); }

  parlor::Outcome outcome() const {
    if (left() == 1) return parlor::Outcome::solved(parlor::phrase("one peg is left"));
    return moves().empty() ? parlor::Outcome::stuck(parlor::phrase("no peg can jump"))
                           : parlor::Outcome{};
  }

  static std::string place(int hole) { return {"abcdefg"[hole % 7], "1234567"[hole / 7]}; }
  static std::string name(Move jump) { return place(jump.from) + "-" + place(jump.to); }
  static std::string spoken_name(Move jump) {
    return parlor::phrase("{from} to {to}", parlor::arg<"from">(place(jump.from)),
                          parlor::arg<"to">(place(jump.to)));
  }
  std::string score(parlor::Seat /*seat*/) const {
    return parlor::phrase_count("{count} peg", "{count} pegs", left());
  }
  int final_merit() const { return -left(); }

  // For hints. Pegs that keep together, near the middle, are the easiest to clear.

  std::uint64_t key() const { return pegs; }
  int evaluate() const {
    int value = 4 * (std::popcount(pegs & pegs >> 1) + std::popcount(pegs & pegs >> 7));
    for (std::uint64_t rest = pegs; rest != 0; rest &= rest - 1) {
      const int across = std::countr_zero(rest) % 7 - 3;
      const int down = std::countr_zero(rest) / 7 - 3;
      value -= across * across + down * down;
    }
    return value;
  }

  // The picture. From the steps, Parlor shows the chosen peg, where it can go, and the hint.

  static std::vector<std::string> move_steps(Move jump) {
    return {place(jump.from), place(jump.to)};
  }
  std::string label(int hole) const {
    const auto at = parlor::arg<"hole">(place(hole));
    return has(hole) ? parlor::phrase("{hole}, peg", at) : parlor::phrase("{hole}, empty", at);
  }
  static parlor::Rect cell(int hole) { return parlor::Rect::cell(hole % 7, hole / 7); }

  static void draw_peg(parlor::Canvas& canvas, parlor::Point at, float size) {
    canvas.circle(at + parlor::Point{0, 0.06F}, 0.38F * size,
                  soft(parlor::black.faded(0.4F), 0.06F));
    canvas.piece(parlor::Rect::around(at, 0.38F * size), gold);
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Game>& scene) const {
    const parlor::Color wood = scene.palette.board_or(parlor::rgb(0x2c4a6b));
    const float jumped = scene.last ? parlor::ease::smooth(canvas.animate(0.3F)) : 1;
    canvas.fit({-0.9F, -0.9F, 8.8F, 8.9F});
    canvas.board({-0.65F, -0.65F, 8.3F, 8.3F}, wood, 4.15F);
    canvas.circle({3.5F, 3.5F}, 3.93F, outline(darker(wood, 0.2F), 0.05F));
    std::optional<parlor::Point> carried;
    for (int hole = 0; hole < 49; ++hole) {
      if ((holes & bit(hole)) == 0) continue;
      const parlor::Point at = cell(hole).center();
      const bool arriving = jumped < 1 && !scene.dropped && scene.last->to == hole;
      canvas.circle(at, 0.24F, gradient(darker(wood, 0.6F), darker(wood, 0.3F)));
      canvas.target({.id = place(hole),
                     .box = cell(hole),
                     .label = label(hole),
                     .round = true,
                     .draggable = has(hole),
                     .vacant = !has(hole)});
      if (jumped < 1 && scene.last->over() == hole) draw_peg(canvas, at, 1 - jumped * jumped);
      if (arriving) {
        carried = blend(cell(scene.last->from).center(), at, jumped);
      } else if (has(hole) && scene.dragged == place(hole)) {
        carried = canvas.from_pixels(scene.pointer);
      } else if (has(hole)) {
        draw_peg(canvas, at, scene.interactive && scene.hover == place(hole) ? 1.07F : 1);
      }
    }
    if (carried) draw_peg(canvas, *carried, 1.1F + 0.2F * parlor::ease::arc(jumped));
    if (scene.last) canvas.sound(parlor::Cue::capture, 0.2F);
  }
};
