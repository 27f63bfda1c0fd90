// Reads the endgame tables.
#include "ai/endgames.hpp"

#include <cstring>
#include <stdexcept>

#include "moves.hpp"

namespace draughts {
namespace {

constexpr std::size_t word_size = sizeof(std::uint32_t);

[[noreturn]] void reject_tables() {
  throw std::runtime_error("the endgame tables are cut short, or belong to other rules");
}

std::uint32_t word_at(std::span<const std::byte> bytes, std::size_t place) {
  if (bytes.size() < (place + 1) * word_size) reject_tables();
  std::uint32_t word = 0;
  std::memcpy(&word, &bytes[place * word_size], word_size);
  return word;
}

}  // namespace

Endgames::Endgames(Variant variant, std::span<const std::byte> file)
    : numbering_(variant, file.empty() ? 0 : static_cast<int>(word_at(file, 0))) {
  if (numbering_.size() == 0) return;
  const std::size_t blocks = (numbering_.size() + block_length - 1) / block_length;
  const std::size_t hunts = numbering_.hunts().end - numbering_.hunts().begin;
  if (file.size() < (1 + blocks) * word_size + hunts) reject_tables();
  offsets_ = file.subspan(word_size, blocks * word_size);
  hunts_ = file.subspan(word_size + offsets_.size(), hunts);
  runs_ = file.subspan(word_size + offsets_.size() + hunts);
  stored(numbering_.size() - 1);
}

Value Endgames::probe(const Board& board) const {
  if (board.own == 0) return Value::loss;
  if (board.opposing == 0) return Value::win;
  if (!board.can_capture()) return stored(numbering_.number_of(board));
  Value best = Value::loss;
  for (const Move move : captures_of(board)) {
    const Value reply = probe(board.after(move));
    if (reply == Value::loss) return Value::win;
    if (reply == Value::draw) best = Value::draw;
  }
  return best;
}

std::optional<int> Endgames::hunt_plies(const Board& board) const {
  const int own = count(board.own);
  if (hunts_.empty() || board.kings != board.occupied() || own * count(board.opposing) != 3) {
    return std::nullopt;
  }
  const auto hunted = [&](const Board& lone) {
    return std::to_integer<int>(hunts_[numbering_.number_of(lone) - numbering_.hunts().begin]);
  };
  if (own == 1) return hunted(board);
  if (board.can_capture()) return 1;
  std::optional<int> least;
  for (const Move move : steps_of(board)) {
    const int plies = hunted(board.after(move));
    if (plies != 0 && (!least || plies + 1 < *least)) least = plies + 1;
  }
  return least;
}

Value Endgames::stored(std::size_t number) const {
  std::size_t skipped = number % block_length;
  for (std::size_t at = word_at(offsets_, number / block_length); at < runs_.size(); ++at) {
    const auto run = std::to_integer<std::size_t>(runs_[at]);
    if (run / 3 >= run_lengths.size()) break;
    if (skipped < run_lengths[run / 3]) return static_cast<Value>(run % 3);
    skipped -= run_lengths[run / 3];
  }
  reject_tables();
}

}  // namespace draughts
