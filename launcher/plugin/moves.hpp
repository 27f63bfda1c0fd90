// Playing typed moves onto a line.
#pragma once

#include <cstdint>
#include <string_view>

#include "plugin/game.hpp"

namespace parlor::plugin {

/// Whether moves are accepted after a draw by repetition or move count, as a record may need.
enum class PastDraw : std::uint8_t { refuse, play_on };

/// Appends the move as the game prints it, after any forced pass that the text leaves out, and
/// gives the new status. A refusal leaves the line as it was.
Result<Status> play_move(Game& game, Line& line, std::string_view text,
                         PastDraw past_draw = PastDraw::refuse);

/// The same for moves with blanks between them: all are played, or none. With more than one, the
/// refusal says which move it is about.
Result<Status> play_moves(Game& game, Line& line, std::string_view text,
                          PastDraw past_draw = PastDraw::refuse);

/// The line that a diagram shows.
Result<Line> line_of(Game& game, const Diagram& diagram);

/// The status of a line that the game has accepted before. Throws Failure if it now refuses.
Status known_status(Game& game, const Line& line);

}  // namespace parlor::plugin
