#include "reasons.hpp"

#include <span>

namespace checkers {
namespace {

using Said = std::optional<parlor::Reason>;

/// What a line does to one seat's pieces.
struct Fortune {
  int taken = 0;  ///< In the first run of captures, if that begins soon and the line shows its end.
  int lost = 0;
  Bits taken_on = 0;
  Bits lost_on = 0;
  int gain = 0;  ///< Captures less losses, in the whole line.
  int crowned = 0;
  Bits first_crown = 0;

  /// The exchange wins pieces, and the line does not give them back.
  bool wins_pieces() const { return taken > lost && gain >= taken - lost; }
};

Fortune fortune_of(Seat seat, Game game, std::span<const Move> line) {
  // A quiet move, an answer, a sacrifice: the first capture is the fourth ply at the latest.
  constexpr std::size_t latest_start = 3;
  enum class Run : std::uint8_t { ahead, under_way, past };
  Run run = Run::ahead;
  Fortune fortune;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const Move move = line[at];
    const bool own = game.turn() == seat;
    const int captures = std::popcount(move.captured);
    if (run == Run::ahead && captures > 0) run = at <= latest_start ? Run::under_way : Run::past;
    if (run == Run::under_way && captures == 0) run = Run::past;
    if (run == Run::under_way) {
      (own ? fortune.taken : fortune.lost) += captures;
      (own ? fortune.taken_on : fortune.lost_on) |= move.captured;
    }
    fortune.gain += own ? captures : -captures;
    const bool was_king = (game.board().kings & bit(move.from)) != 0;
    game.play(move);
    if (!own || was_king || (game.board().kings & bit(move.to)) == 0) continue;
    if (fortune.crowned++ == 0) fortune.first_crown = bit(move.to);
  }
  if (run == Run::under_way && game.board().jumpers() != 0) fortune.taken = fortune.lost = 0;
  return fortune;
}

std::vector<std::string> square_names(Bits cells) {
  std::vector<std::string> names;
  for (; cells != 0; cells &= cells - 1)
    names.push_back(std::to_string(square_of(first_cell(cells))));
  return names;
}

std::string count_word(int count) {
  constexpr std::array words = {"one", "two", "three", "four", "five", "six"};
  return count <= std::ssize(words) ? words[count - 1] : std::to_string(count);
}

/// "two pieces for one", "a piece".
std::string haul_of(const Fortune& fortune) {
  if (fortune.taken == 1) return "a piece";
  const std::string pieces = count_word(fortune.taken) + " pieces";
  return fortune.lost == 0 ? pieces : pieces + " for " + count_word(fortune.lost);
}

bool ends_game(Game game, std::span<const Move> line, std::size_t within) {
  if (line.size() > within) return false;
  for (const Move move : line) game.play(move);
  return game.outcome().over();
}

Said advice_for(const Game& game, std::span<const Move> line) {
  const Fortune own = fortune_of(game.turn(), game, line);
  if (own.wins_pieces()) {
    const std::string lead = own.lost > 0 ? "It starts a shot that wins " : "It wins ";
    return {{"wins-pieces", lead + haul_of(own) + '.', square_names(own.taken_on)}};
  }
  if (fortune_of(game.turn(), game, line.first(1)).crowned == 0) return std::nullopt;
  return {{"crown", "It crowns a king."}};
}

Said fault_of(const Game& game, const parlor::Case<Move>& asked) {
  const Seat mover = game.turn();
  const std::string side(colour_of(mover));
  const std::string opponent(colour_of(other(mover)));
  const Fortune theirs = fortune_of(other(mover), game, asked.line);
  const Fortune theirs_else = fortune_of(other(mover), game, asked.better);
  if (theirs.wins_pieces() && theirs.gain > theirs_else.gain) {
    const std::string lead = theirs.lost > 0 ? "It walks into a shot: " + opponent + " wins "
                                             : "It lets " + opponent + " win ";
    return {{theirs.lost > 0 ? "shot" : "piece-lost", lead + haul_of(theirs) + '.',
             square_names(theirs.taken_on)}};
  }
  const Fortune own = fortune_of(mover, game, asked.line);
  const Fortune own_else = fortune_of(mover, game, asked.better);
  if (own_else.wins_pieces() && own_else.gain > own.gain) {
    const std::string lead = own_else.lost > 0 ? " had a shot that wins " : " could have won ";
    return {
        {"missed-shot", side + lead + haul_of(own_else) + '.', square_names(own_else.taken_on)}};
  }
  if (theirs.crowned > 0 && theirs_else.crowned == 0) {
    const auto square = square_names(theirs.first_crown);
    return {{"king-let-through",
             "It lets " + opponent + " through to crown a king on square " + square[0] + '.',
             square}};
  }
  if (own_else.crowned == 0 || own.crowned > 0) return std::nullopt;
  const auto square = square_names(own_else.first_crown);
  return {{"missed-king", side + " could have gone on to crown a king on square " + square[0] + '.',
           square}};
}

}  // namespace

Said reason_in(const Game& game, const parlor::Case<Move>& asked) {
  // That the game ends within a move or two says more than what it does to the pieces.
  constexpr std::size_t soon = 4;
  if (ends_game(game, asked.line, soon) || ends_game(game, asked.better, soon)) return std::nullopt;
  return asked.mistake() ? fault_of(game, asked) : advice_for(game, asked.line);
}

}  // namespace checkers
