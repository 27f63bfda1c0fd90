// WTHOR, the binary format of the French federation's database. Numbers are little-endian.
//
//   header  0 century, year, month, day   4 games (4)   8 zero (2)   10 year played (2)
//           12 board size   13 one for solitaires   14 depth, spare
//   game    0 tournament (2)   2 black (2)   4 white (2)   6 black's discs   7 with best play
//           8 sixty moves as 10 * row + column, both from 1, without passes; zero after the last
#include <algorithm>
#include <utility>

#include "othello/records/formats.hpp"

namespace othello {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

constexpr std::size_t wthor_header_size = 16;
constexpr std::size_t wthor_game_size = 68;

std::size_t wthor_field(std::string_view bytes, std::size_t at, std::size_t width = 1) {
  std::size_t value = 0;
  while (width-- > 0) value = value << 8 | static_cast<unsigned char>(bytes[at + width]);
  return value;
}

/// Returns the error, if there is one.
std::string play_wthor_moves(std::string_view moves, Replayer& replayer) {
  for (const unsigned char code : moves.substr(0, moves.find_last_not_of('\0') + 1)) {
    const int row = code / 10 - 1;
    const int column = code % 10 - 1;
    const bool on_board = row >= 0 && row < 8 && column >= 0 && column < 8;
    const auto taken =
        on_board ? replayer.take(move_name(row * 8 + column))
                 : parlor::Refusal{phrase("No square has the code {code}.", arg<"code">(code))};
    if (!taken) return parlor::records::fault_at(replayer.moves().size(), taken.reason());
  }
  return {};
}

/// The names are in other files of the database, so players and tournaments go by their numbers.
parlor::Record wthor_game(std::string_view bytes, std::size_t year) {
  using parlor::Verdict;
  const auto numbered = [&](const char* what, std::size_t at) {
    return what + std::to_string(wthor_field(bytes, at, 2));
  };
  const std::size_t discs = wthor_field(bytes, 6);
  Replayer replayer;
  std::string error = play_wthor_moves(bytes.substr(8), replayer);
  return {.players = {numbered("Player ", 2), numbered("Player ", 4)},
          .verdict = discs > 32   ? Verdict::first
                     : discs < 32 ? Verdict::second
                                  : Verdict::draw,
          .tags = {{"Event", numbered("Tournament ", 0)}, {"Date", std::to_string(year)}},
          .moves = replayer.moves(),
          .error = std::move(error)};
}

}  // namespace

bool is_wthor(std::string_view data) {
  if (data.size() < wthor_header_size) return false;
  const std::size_t century = wthor_field(data, 0);
  return century >= 19 && century <= 21 && wthor_field(data, 2) <= 12 &&
         wthor_field(data, 3) <= 31 && wthor_field(data, 8, 2) == 0;
}

void read_wthor(std::string_view data, const parlor::RecordSink& sink) {
  const std::size_t board_size = wthor_field(data, 12);
  if ((board_size != 0 && board_size != 8) || wthor_field(data, 13) != 0) {
    return sink({.error = phrase("This WTHOR file does not hold games on the 8 by 8 board.")});
  }
  const std::size_t promised = wthor_field(data, 4, 4);
  const std::size_t held = (data.size() - wthor_header_size) / wthor_game_size;
  for (std::size_t game = 0; game < held; ++game) {
    sink(wthor_game(data.substr(wthor_header_size + game * wthor_game_size, wthor_game_size),
                    wthor_field(data, 10, 2)));
  }
  if (held < promised) {
    sink({.error = phrase_count("The file is cut short: it holds {held} of its {count} games.",
                                "The file is cut short: it holds {held} of its {count} games.",
                                promised, arg<"held">(held))});
  }
}

}  // namespace othello
