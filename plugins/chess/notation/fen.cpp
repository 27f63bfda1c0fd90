#include "notation/fen.hpp"

#include <optional>
#include <vector>

#include <parlor/text.hpp>

#include "board/words.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::quote;
using parlor::Refusal;
using parlor::Result;

/// Far beyond the longest possible game, and far below an overflow.
constexpr int largest_counter = 100'000;

Seat side_of_letter(char letter) { return letter >= 'a' ? black : white; }

char letter_for(Seat side, char small) {
  return side == white ? static_cast<char>(small - 'a' + 'A') : small;
}

Result<Placement> read_placement(std::string_view text) {
  const std::vector<std::string> ranks = parlor::words(text, "/");
  if (ranks.size() != 8)
    return Refusal{phrase("A position needs eight ranks, with / between them.")};
  Placement pieces;
  for (int rank = 7; rank >= 0; --rank) {
    const std::string& row = ranks[7 - rank];
    int file = 0;
    for (const char letter : row) {
      const Kind kind = kind_lettered(letter);
      if (kind == Kind::none && !is_rank_digit(letter)) {
        return Refusal{phrase("{text} holds something other than pieces and counts of squares.",
                              arg<"text">(quote(row)))};
      }
      if (kind != Kind::none && file < 8) {
        pieces.put(piece_of(side_of_letter(letter), kind), square_at(file, rank));
      }
      file += kind == Kind::none ? letter - '0' : 1;
      if (file > 8) break;
    }
    if (file != 8) {
      return Refusal{phrase("Rank {rank} does not have eight squares.", arg<"rank">(rank + 1))};
    }
  }
  return pieces;
}

/// The square that K or Q stands for. Without a rook on that wing it is the corner.
Square outermost_rook(const Placement& pieces, Seat side, Kind wing) {
  const Square corner = seen_by(side, square_at(wing == Kind::king ? 7 : 0, 0));
  const Bits home_king = pieces.all(side, Kind::king) & own_rank(side, 0);
  if (home_king == 0) return corner;
  const Bits rooks =
      pieces.all(side, Kind::rook) & (between(first_square(home_king), corner) | bit(corner));
  if (rooks == 0) return corner;
  return wing == Kind::king ? last_square(rooks) : first_square(rooks);
}

Result<Bits> read_castling(std::string_view text, const Placement& pieces, Variant variant) {
  Bits rooks = 0;
  if (text == "-") return rooks;
  const std::string small = parlor::lower(text);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Seat side = side_of_letter(text[at]);
    const Kind wing = kind_lettered(small[at]);
    const Bits king = pieces.all(side, Kind::king);
    if (is_file_letter(small[at])) {
      rooks |= bit(seen_by(side, square_at(small[at] - 'a', 0)));
    } else if (wing != Kind::king && wing != Kind::queen) {
      return Refusal{phrase("{text} is not a list of castling rights.", arg<"text">(quote(text)))};
    } else if (variant == Variant::chess960) {
      rooks |= bit(outermost_rook(pieces, side, wing));
    } else if (king != 0 && (king & file_bits(4)) == 0) {
      return Refusal{
          phrase("{side} cannot castle, since its king has moved.", arg<"side">(side_name(side)))};
    } else {
      rooks |= bit(seen_by(side, square_at(wing == Kind::king ? 7 : 0, 0)));
    }
  }
  return rooks;
}

Result<int> read_counter(std::string_view text) {
  const std::optional<int> count = parlor::number(text);
  if (count && *count >= 0 && *count <= largest_counter) return *count;
  return Refusal{phrase("{text} is not a count of moves.", arg<"text">(quote(text)))};
}

Result<Setup> read_setup(std::string_view text, Variant variant) {
  constexpr std::array defaults = {"", "", "-", "-", "0", "1"};
  std::vector<std::string> fields = parlor::words(text);
  if (fields.size() > defaults.size()) return Refusal{phrase("A position has at most six fields.")};
  fields.insert(fields.end(), defaults.begin() + fields.size(), defaults.end());

  const auto pieces = read_placement(fields[0]);
  if (!pieces) return pieces.refusal();
  const std::string turn = parlor::lower(fields[1]);
  if (turn != "w" && turn != "b")
    return Refusal{phrase("The side to move, w or b, must follow the board.")};
  const auto rooks = read_castling(fields[2], *pieces, variant);
  if (!rooks) return rooks.refusal();
  const auto passed = square_named(parlor::lower(fields[3]));
  if (!passed && fields[3] != "-")
    return Refusal{phrase("{text} is not a square.", arg<"text">(quote(fields[3])))};
  const auto quiet_plies = read_counter(fields[4]);
  if (!quiet_plies) return quiet_plies.refusal();
  const auto move_number = read_counter(fields[5]);
  if (!move_number) return move_number.refusal();
  return Setup{.pieces = *pieces,
               .turn = turn == "w" ? white : black,
               .castling_rooks = *rooks,
               .en_passant = passed ? bit(*passed) : 0,
               .quiet_plies = *quiet_plies,
               .move_number = std::max(*move_number, 1)};
}

std::string write_rank(const Placement& pieces, int rank) {
  std::string text;
  for (const Square square : Squares{rank_bits(rank)}) {
    if (const Piece piece = pieces.at(square); piece != Piece::none) {
      text += letter_for(side_of(piece), small_letter(kind_of(piece)));
    } else if (!text.empty() && is_rank_digit(text.back())) {
      ++text.back();
    } else {
      text += '1';
    }
  }
  return text;
}

std::string write_castling(const Setup& setup, Seat side, Variant variant) {
  const Square king = setup.pieces.king(side);
  std::string text;
  for (const Square rook : Squares{setup.castling_rooks & own_rank(side, 0)}) {
    const Kind wing = rook > king ? Kind::king : Kind::queen;
    const bool usual = variant == Variant::chess960
                           ? rook == outermost_rook(setup.pieces, side, wing)
                           : standard_castling(king, rook);
    text.insert(text.begin(), letter_for(side, usual ? small_letter(wing) : file_letter(rook)));
  }
  return text;
}

}  // namespace

Result<Position> read_fen(std::string_view text, Variant variant) {
  const auto setup = read_setup(text, variant);
  if (!setup) return setup.refusal();
  if (const auto refusal = impossibility(*setup)) return *refusal;
  return Position(*setup);
}

std::string write_fen(const Position& position, Variant variant) {
  const Setup& setup = position.setup();
  std::vector<std::string> ranks;
  for (int rank = 7; rank >= 0; --rank) ranks.push_back(write_rank(setup.pieces, rank));
  const std::string castling =
      write_castling(setup, white, variant) + write_castling(setup, black, variant);
  return parlor::join({parlor::join(ranks, "/"), setup.turn == white ? "w" : "b",
                       castling.empty() ? "-" : castling,
                       setup.en_passant == 0 ? "-" : square_name(first_square(setup.en_passant)),
                       std::to_string(setup.quiet_plies), std::to_string(setup.move_number)});
}

}  // namespace chess
