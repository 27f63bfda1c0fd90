// Numbers the early positions, and packs what is known of each.
#include "openings.hpp"

#include <stdexcept>
#include <string>

namespace connect4 {

namespace {

constexpr int unknown_code = 0;
constexpr int loss_code = 1;
constexpr int first_draw_code = 2;
constexpr int first_win_code = first_draw_code + columns;
constexpr int code_bits = 4;
constexpr std::byte code_mask{(1 << code_bits) - 1};

constexpr std::size_t ways_to_pick(int picked, int among) {
  std::size_t ways = 1;
  for (int step = 0; step < picked; ++step) ways = ways * (among - step) / (step + 1);
  return ways;
}

/// How many smaller numbers have as many bits set.
constexpr std::size_t rank_of(unsigned bits) {
  std::size_t rank = 0;
  for (int picked = 1; bits != 0; bits &= bits - 1, ++picked) {
    rank += ways_to_pick(picked, std::countr_zero(bits));
  }
  return rank;
}

constexpr std::size_t colourings(int plies) { return ways_to_pick(plies / 2, plies); }

constexpr std::size_t places_before(int plies) {
  std::size_t places = 0;
  for (int ply = 0; ply < plies; ++ply) {
    places += ways_to_pick(ply, ply + columns - 1) * colourings(ply);
  }
  return places;
}

/// Reads the discs column by column, as two rows of bits whose ranks are the place's digits.
///
///     . . o . . . .     shape    1 0 0 1 1 0 1 0 0 0    1 a disc, 0 on to the next column
///     x . x o . . .     colours  1     1 0   0          1 the mover's, here x
std::size_t place_of(const Game& game) {
  const std::uint64_t key = merged_key(game.key());
  unsigned shape = 0;
  unsigned colours = 0;
  int discs = 0;
  for (int column = 0; column < columns; ++column) {
    const auto stack = static_cast<std::uint8_t>(key >> (column * column_bits));
    const unsigned marker = std::bit_floor(stack);
    shape |= (marker - 1) << (discs + column);
    colours |= (stack ^ marker) << discs;
    discs += std::countr_zero(marker);
  }
  return places_before(discs) + rank_of(shape) * colourings(discs) + rank_of(colours);
}

int shift_of(std::size_t place) { return place % 2 == 0 ? 0 : code_bits; }

}  // namespace

std::size_t Openings::file_size() { return (places_before(last_ply + 1) + 1) / 2; }

Openings::Openings(std::span<const std::byte> file) : file_(file) {
  if (file.size() != file_size()) {
    throw std::invalid_argument("a table of openings has " + std::to_string(file_size()) +
                                " bytes, not " + std::to_string(file.size()));
  }
}

std::optional<Advice> Openings::find(const Game& game) const {
  if (game.plies() > last_ply) return std::nullopt;
  const std::size_t place = place_of(game);
  const int code = std::to_integer<int>((file_[place / 2] >> shift_of(place)) & code_mask);
  if (code == unknown_code) return std::nullopt;
  if (code == loss_code) return Advice{game.moves()[0], {.high = -1}};
  if (code < first_win_code) return Advice{oriented(game, code - first_draw_code), {0, 0}};
  return Advice{oriented(game, code - first_win_code), {.low = 1}};
}

void Openings::record(std::span<std::byte> file, const Game& game, Advice advice) {
  const int first_code = advice.range.low > 0 ? first_win_code : first_draw_code;
  const int code = advice.range.high < 0 ? loss_code : first_code + oriented(game, advice.move);
  const std::size_t place = place_of(game);
  file[place / 2] &= ~(code_mask << shift_of(place));
  file[place / 2] |= static_cast<std::byte>(code << shift_of(place));
}

}  // namespace connect4
