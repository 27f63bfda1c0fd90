// Looks positions up, whichever way round the book holds them.
#include "book.hpp"

namespace connect4 {

namespace {

Book::Entry::Key key_bytes(const Game& game) {
  const std::uint64_t key = merged_key(game.key());
  Book::Entry::Key bytes{};
  for (int column = 0; column < columns; ++column) {
    bytes[column] = static_cast<std::uint8_t>(key >> (column * column_bits));
  }
  return bytes;
}

}  // namespace

Book::Entry Book::Entry::of(const Game& game, Advice advice) {
  return {key_bytes(game), static_cast<std::uint8_t>(oriented(game, advice.move)),
          static_cast<std::int8_t>(advice.range.low), static_cast<std::int8_t>(advice.range.high)};
}

std::optional<Advice> Book::find(const Game& game) const {
  const Entry::Key key = key_bytes(game);
  const auto entry = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
  if (entry == entries_.end() || entry->key != key) return std::nullopt;
  return Advice{oriented(game, entry->move), {entry->low, entry->high}};
}

}  // namespace connect4
