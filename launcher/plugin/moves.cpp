// Playing typed moves onto a line.
#include "plugin/moves.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"

namespace parlor::plugin {
namespace {

/// Leaves the passes that it tried on the line, even when the move is then refused.
Result<Status> append_move(Game& game, Line& line, Status before, std::string_view text,
                           PastDraw past_draw) {
  // After both seats have passed, further passes could go on for ever.
  for (int passes = 0;; ++passes) {
    const bool plays_on = before.adjudicated && past_draw == PastDraw::play_on;
    if (before.over() && !plays_on) return Refusal{tr("The game is over.")};
    line.moves.emplace_back(text);
    auto status = game.status(line);
    if (status) line.moves.back() = status->move;
    if (status || !before.must_pass || passes == 2) return status;
    line.moves.back() = before.legal.front();
    before = known_status(game, line);
  }
}

Result<Status> append_moves(Game& game, Line& line, const std::vector<std::string>& moves,
                            PastDraw past_draw) {
  Line longer = line;
  auto status = game.status(longer);
  for (std::size_t at = 0; status && at < moves.size(); ++at) {
    status = append_move(game, longer, std::move(*status), moves[at], past_draw);
    if (!status && moves.size() > 1) {
      return Refusal{tr("Move {number}, {move}: {reason}", arg<"number">(at + 1),
                        arg<"move">(quote(moves[at])), arg<"reason">(status.reason()))};
    }
  }
  if (status) line = std::move(longer);
  return status;
}

}  // namespace

Result<Status> play_move(Game& game, Line& line, std::string_view text, PastDraw past_draw) {
  return append_moves(game, line, {std::string(text)}, past_draw);
}

Result<Status> play_moves(Game& game, Line& line, std::string_view text, PastDraw past_draw) {
  return append_moves(game, line, words(text), past_draw);
}

Result<Line> line_of(Game& game, const Diagram& diagram) {
  Line line{.position = diagram.position};
  const auto status = play_moves(game, line, diagram.moves);
  if (!status) return status.refusal();
  return line;
}

Status known_status(Game& game, const Line& line) {
  auto status = game.status(line);
  if (!status)
    throw Failure(
        tr("it refused a move that it had offered: {reason}", arg<"reason">(status.reason())));
  return std::move(*status);
}

}  // namespace parlor::plugin
