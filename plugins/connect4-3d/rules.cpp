// The rules and the notation.
#include "rules.hpp"

#include <parlor/random.hpp>
#include <parlor/text.hpp>

namespace connect4_3d {
namespace {

using parlor::arg;
using parlor::phrase;

/// The eight corners and the eight places of the core lie on seven lines, and the rest on four.
constexpr Places strong_places = [] {
  Places places = 0;
  for (int place = 0; place < place_count; ++place) {
    if (size_of(lines_through[place]) == 7) places |= only(place);
  }
  return places;
}();

}  // namespace

void Beads::add(int place) {
  const LineSet through = lines_through[place];
  places |= only(place);
  winning |= places_on(half_made & through);
  half_made |= begun & through;
  begun |= through;
}

parlor::MoveList<Game::Move, peg_count> Game::moves() const {
  parlor::MoveList<Move, peg_count> list;
  Places left = playable();
  for (const Places group : {threats(mover_), threats(other(mover_)), strong_places, left}) {
    for (Places rest = left & group; rest != 0; rest &= rest - 1) {
      list.add(first_of(rest) % peg_count);
    }
    left &= ~group;
  }
  return list;
}

void Game::play(Move peg) {
  const int place = first_of(playable() & whole_peg(peg));
  won_ = (threats(mover_) & only(place)) != 0;
  beads_[index(mover_)].add(place);
  mover_ = other(mover_);
}

parlor::Outcome Game::outcome() const {
  if (won_) return parlor::Outcome::win(other(mover_), phrase("four in a line"));
  return playable() == 0 ? parlor::Outcome::draw(phrase("every peg is full")) : parlor::Outcome{};
}

std::vector<Places> Game::fours() const {
  std::vector<Places> found;
  for (const Places line : lines) {
    if ((beads(other(mover_)).places & line) == line) found.push_back(line);
  }
  return found;
}

std::string Game::name(Move peg) { return {"abcd"[column_of(peg)], "1234"[row_of(peg)]}; }

parlor::Result<Game::Move> Game::read(std::string_view text) const {
  const std::string wanted = parlor::lower(parlor::trim(text));
  for (Move peg = 0; peg < peg_count; ++peg) {
    if (name(peg) != wanted) continue;
    if (height(peg) == side)
      return parlor::Refusal{phrase("Peg {peg} is full.", arg<"peg">(wanted))};
    return peg;
  }
  return parlor::Refusal{phrase("Name a peg from a1 to d4.")};
}

// The beads also tell whose turn it is.
std::uint64_t Game::key() const {
  return parlor::mix(parlor::mix(beads_[0].places) + beads_[1].places);
}

}  // namespace connect4_3d
