// Generates the endgame tables. Pass n finds the positions that end in exactly n plies.
#include <algorithm>
#include <iostream>

#include <parlor/data_file.hpp>

#include "ai/endgames.hpp"
#include "ai/slots.hpp"

namespace checkers {
namespace {

constexpr int passes_between_saves = 10;

/// Adds every position that has the pieces of `board`, and more from the choice `first` on. The
/// choices are the mover's slots, then the opponent's.
void add_positions(const Board& board, int first, std::vector<Board>& positions) {
  if (board.own != 0 && board.opposing != 0) positions.push_back(board);
  if (std::popcount(board.occupied()) == Endgames::most_pieces) return;
  for (int choice = first; choice < 2 * slot_count; ++choice) {
    const Seat owner = choice < slot_count ? board.turn : other(board.turn);
    const int slot = choice % slot_count;
    const bool king = slot >= first_king_slot;
    const Bits piece = bit(seen_by(owner, cell_of(1 + slot - (king ? first_king_slot : 0))));
    if ((board.occupied() & piece) != 0) continue;
    Board fuller = board;
    (owner == board.turn ? fuller.own : fuller.opposing) |= piece;
    if (king) fuller.kings |= piece;
    add_positions(fuller, choice + 1, positions);
  }
}

/// For a position that does not end sooner.
bool ends_in(const Endgames& tables, const Board& board, int plies) {
  const Moves moves = legal_moves(board, Variant::english);
  const auto reply = [&](Move move) { return tables.probe(board.after(move)); };
  if (plies % 2 == 1) {
    return std::ranges::any_of(
        moves, [](Ending it) { return it.lost(); }, reply);
  }
  return std::ranges::all_of(
      moves, [](Ending it) { return it.won(); }, reply);
}

void make_endgames(const std::filesystem::path& path) {
  const std::filesystem::path partial = path.string() + ".partial";
  auto bytes = parlor::read_data_file<std::byte>(partial);
  bytes.resize(Endgames::size());
  const Endgames tables(bytes);
  std::vector<Board> open;
  add_positions({.own = 0, .opposing = 0}, 0, open);
  std::erase_if(open, [&](const Board& board) { return !tables.probe(board).drawn(); });

  for (int plies = std::to_integer<int>(std::ranges::max(bytes));; ++plies) {
    const auto found = std::erase_if(open, [&](const Board& board) {
      if (!ends_in(tables, board, plies)) return false;
      bytes[Endgames::index(board)] = std::byte{Ending::after_plies(plies).code};
      return true;
    });
    if (found == 0) break;
    std::cerr << found << " positions end in " << plies << " plies; " << open.size() << " left\n";
    if (plies % passes_between_saves == 0) parlor::write_data_file(partial, bytes);
  }
  parlor::write_data_file(path, bytes);
  std::filesystem::remove(partial);
}

}  // namespace
}  // namespace checkers

int main(int count, char** arguments) try {
  if (count != 2) {
    std::cerr << "usage: checkers-endgames FILE\n";
    return 2;
  }
  checkers::make_endgames(arguments[1]);
} catch (const std::exception& error) {
  std::cerr << "checkers-endgames: " << error.what() << '\n';
  return 1;
}
