// Tic-tac-toe. Parlor adds the opponent, levels, undo, saves, hints and keyboard play.
#pragma once

#include <parlor/parlor.hpp>

struct Game {
  using Move = int;  // A square: 0 is the top left, 8 the bottom right.
  using Line = std::array<Move, 3>;

  std::array<std::optional<parlor::Seat>, 9> marks{};
  parlor::Seat mover = parlor::Seat::first;

  static parlor::Info info() {
    return {.id = "tic-tac-toe",
            .name = parlor::phrase("Tic-tac-toe"),
            .summary = parlor::phrase("Three in a row wins."),
            .seat_names = {parlor::phrase("Cross"), parlor::phrase("Nought")},
            .picture = {.moves = "b2 a1 c1 a3"},
            .pages = {{parlor::phrase("Three in a row"),
                       parlor::phrase(
                           "Take turns to mark a square. A full row, column or diagonal wins."),
                       {.moves = "b2 a1 c1 b1 a3"}}}};
  }

  // The rules.

  parlor::Seat turn() const { return mover; }

  parlor::MoveList<Move> moves() const {
    parlor::MoveList<Move> free;
    for (Move square = 0; square < 9; ++square) {
      if (!marks[square]) free.add(square);
    }
    return free;
  }

  void play(Move square) {
    marks[square] = mover;
    mover = other(mover);
  }

  std::optional<Line> full_line() const {
    constexpr std::array<Line, 8> lines = {
        {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
    for (const auto [a, b, c] : lines) {
      if (marks[a] && marks[a] == marks[b] && marks[a] == marks[c]) return Line{a, b, c};
    }
    return std::nullopt;
  }

  parlor::Outcome outcome() const {
    if (full_line()) return parlor::Outcome::win(other(mover), parlor::phrase("three in a row"));
    return moves().empty() ? parlor::Outcome::draw(parlor::phrase("the board is full"))
                           : parlor::Outcome{};
  }

  static std::string name(Move square) { return {"abc"[square % 3], "123"[square / 3]}; }

  // The picture. A click on a target plays its id as a move.

  // What a screen reader says of a square. A phrase can be translated.
  std::string label(Move square) const {
    const auto at = parlor::arg<"square">(name(square));
    if (!marks[square]) return parlor::phrase("{square}, empty", at);
    return marks[square] == parlor::Seat::first ? parlor::phrase("{square}, cross", at)
                                                : parlor::phrase("{square}, nought", at);
  }

  static parlor::Rect cell(Move square) { return parlor::Rect::cell(square % 3, square / 3); }

  static void draw_mark(parlor::Canvas& canvas, Move square, parlor::Seat seat, float size) {
    const parlor::Color color = info().seat_colors[index(seat)];
    const auto box = parlor::Rect::around(cell(square).center(), 0.22F * size);
    if (seat == parlor::Seat::first) {
      canvas.line({{box.x, box.y}, {box.right(), box.bottom()}}, color, 0.1F);
      canvas.line({{box.right(), box.y}, {box.x, box.bottom()}}, color, 0.1F);
    } else {
      canvas.ellipse(box.inset(-0.03F), outline(color, 0.1F));
    }
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Game>& scene) const {
    const parlor::Palette& palette = scene.palette;
    canvas.fit({-0.25F, -0.25F, 3.5F, 3.5F});
    canvas.board({-0.08F, -0.08F, 3.16F, 3.16F}, palette.board_or(parlor::rgb(0x39435a)), 0.2F);
    for (Move square = 0; square < 9; ++square) {
      const parlor::Rect tile = cell(square).inset(0.04F);
      const bool fresh = scene.last == square;
      const bool hovered = scene.interactive && !marks[square] && scene.hover == name(square);
      canvas.box(tile, blend(palette.surface, palette.accent, hovered || fresh ? 0.15F : 0), 0.1F);
      canvas.target({.id = name(square),
                     .box = cell(square),
                     .label = label(square),
                     .vacant = !marks[square]});
      const float size = fresh ? parlor::ease::back(canvas.animate()) : 1;
      if (marks[square]) draw_mark(canvas, square, *marks[square], size);
    }
    if (const auto line = full_line()) {
      const parlor::Point from = cell(line->front()).center();
      const parlor::Point to = blend(from, cell(line->back()).center(), canvas.animate(0.3F));
      canvas.line({from, to}, palette.text, 0.05F);
    }
  }
};
