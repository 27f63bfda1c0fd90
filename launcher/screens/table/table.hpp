// The layout of every screen with a board: who is playing, what has happened, and the side panel.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "app/app.hpp"
#include "match/match.hpp"
#include "match/review.hpp"

namespace parlor::screens {

struct Table {
  Rect seats;
  Rect board;
  Rect notice;
  Rect tools;  ///< The rest of the panel's title row.
  Rect panel;
};

/// Draws the side panel with Exit and the title.
Table lay_table(App& app, ui::Ui& ui, const std::string& title);

struct SeatPlate {
  std::string player;
  std::string detail;             ///< After the seat's name: "Your turn".
  bool active = false;            ///< To move, or the winner.
  std::optional<float> progress;  ///< Of a search.
};

void draw_seats(ui::Ui& ui, Rect area, const Info& info, const plugin::Status& status,
                const std::array<SeatPlate, 2>& plates);

struct Notice {
  Tone tone = Tone::plain;
  std::string text;
};

/// `entrance` runs from 0 to 1 as it appears.
void draw_notice(ui::Ui& ui, Rect area, const Notice& notice, float entrance = 1);

/// The number of the row in which a MoveTable shows that ply.
int move_number(std::span<const match::Ply> plies, std::size_t ply);

/// The moves in two columns. It keeps the latest played in view.
class MoveTable {
 public:
  struct Content {
    std::span<const match::Ply> plies;
    std::size_t played = 0;
    std::span<const match::Grade> grades;     ///< By ply, if they are known.
    std::function<void(std::size_t)> choose;  ///< Gets a clicked ply's index, if given.
  };

  void draw(ui::Ui& ui, Rect area, const Content& content);

 private:
  ui::Scroll scroll_;
  std::optional<std::size_t> followed_;
};

/// The colour and the mark, "?" or "??", of a flagged move.
Color grade_color(const ui::Colors& colors, match::Grade grade);
const char* grade_mark(match::Grade grade);

/// Fills in the game, the moves, the result and the position.
void describe_line(Description& description, const Info& info, const plugin::Line& line,
                   const plugin::Status& status);

}  // namespace parlor::screens
