// All that two friends have done in a game, in one order.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <parlor/rules.hpp>
#include <parlor/search/thinking.hpp>

#include "network/crypto.hpp"

namespace parlor::network {

using Span = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Span>;

/// What the host has chosen. It holds for every rematch, with the seats swapped.
struct GameTerms {
  std::string game;
  std::uint32_t rules_version = 1;
  Options options;    ///< Without the seed of a random start, if the two are to draw one.
  std::string start;  ///< Empty for the usual start.
  Seat host_seat = Seat::first;
  std::optional<std::array<SeatClock, 2>> clocks;  ///< By party.

  bool operator==(const GameTerms&) const = default;
};

/// What one may ask of the other.
enum class Wish : std::uint8_t { draw, undo, rematch };

struct Deed {
  enum class Kind : std::uint8_t {
    move,
    lot,  ///< Shows the share in a roll that was promised last, if any, and promises the next.
    resign,
    concede,  ///< Its doer's own time has run out.
    claim,    ///< The other's has.
    ask,
    grant,
    refuse,
  };

  Kind kind = Kind::move;
  Wish wish = Wish::draw;  ///< For the last three kinds.
  std::string text;        ///< A move as the game prints it, or a lot.
  Span left{};             ///< On the doer's clock, after a move.
  Party by = Party::host;
  std::uint32_t ply = 0;  ///< How many had been played.
  Stamp stamp{};          ///< The doer's, of this deed and all before it.

  bool operator==(const Deed&) const = default;
};

using Chain = std::vector<Deed>;

struct Journal {
  std::uint32_t round = 0;  ///< How many rematches there have been.
  Chain earlier;            ///< Of the round before, for a side that has not seen its end.
  Chain chain;

  bool operator==(const Journal&) const = default;
};

enum class Precedence : std::uint8_t { same, ours, theirs };

/// Which of two journals both sides go on with. Each side comes to the same answer.
///
/// A later round wins, and so does a chain that continues the other. Where they part, the one in
/// which the two have taken more turns wins: so an answer beats an afterthought that crossed it,
/// and nobody can get rid of a deed that has been answered. They tie only if one side has lost some
/// of its own deeds, and then the other's copy stands. Such a side may even have closed the round
/// before in two ways, which is settled alike once this round's chains agree.
Precedence precedence(const Journal& ours, const Journal& theirs, Party own);

}  // namespace parlor::network
