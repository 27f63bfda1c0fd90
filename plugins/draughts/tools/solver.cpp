// Round n finds the positions that are decided within n plies. A position is looked at again only
// when one that it leads to has been decided. Under a count towards a draw the rounds stop at the
// count's limit, so a win that comes too late stays a draw.
#include "tools/solver.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "draws.hpp"
#include "moves.hpp"

namespace draughts {
namespace {

Board facing(const Board& own, const Board& opposing) {
  return {own.own, opposing.own, own.kings | opposing.kings, white, own.variant};
}

bool possible(const Board& board, int pieces) {
  const auto& far_rows = board.geometry().far_rows;
  const Bits uncrowned = (board.own & far_rows[0]) | (board.opposing & far_rows[1]);
  return count(board.occupied()) == pieces && (uncrowned & ~board.kings) == 0;
}

}  // namespace

Solver::Solver(Variant variant, int pieces)
    : numbering_(variant, pieces), armies_(pieces), entries_(numbering_.size()) {
  for (int size = 1; size < pieces; ++size) {
    for (std::size_t rank = 0; rank < numbering_.armies(size); ++rank) {
      armies_[size].push_back(numbering_.army(size, rank));
    }
  }
}

void Solver::solve(int pieces) {
  // Crowning can start a count, but only a capture can stop one.
  solve(pieces, Kind::counted);
  solve(pieces, Kind::open);
}

template <class Visit>
void Solver::visit_positions(int pieces, Visit visit) {
  for (const Numbering::Group& group : numbering_.groups()) {
    if (group.own + group.opposing != pieces) continue;
    std::size_t number = group.begin;
    for (const Board& opposing : armies_[group.opposing]) {
      for (const Board& own : armies_[group.own]) {
        const Board board = facing(own, opposing);
        if (possible(board, pieces)) visit(board, number);
        ++number;
      }
    }
  }
}

void Solver::solve(int pieces, Kind kind) {
  visit_positions(pieces, [&](const Board& board, std::size_t number) {
    if ((ending_of(board) != Ending::none) != (kind == Kind::counted)) return;
    entries_[number].stored = !board.can_capture();
    judge(board, number, 0);
  });
  for (int round = 1; !waiting_.empty(); ++round) {
    for (const std::size_t number : std::exchange(waiting_, {})) {
      const auto group =
          std::ranges::upper_bound(numbering_.groups(), number, {}, &Numbering::Group::end);
      const std::vector<Board>& own = armies_[group->own];
      const std::size_t place = number - group->begin;
      const Board board =
          facing(own[place % own.size()], armies_[group->opposing][place / own.size()]);
      entries_[number].stale = false;
      if (entries_[number].value == Value::draw) judge(board, number, round);
    }
  }
}

void Solver::judge(const Board& board, std::size_t number, int round) {
  const Ending ending = ending_of(board);
  if (ending != Ending::none && round > ply_limit(ending)) return;
  // Where no plies are counted or stored, a result may as well be taken in an earlier round.
  const bool exact = ending != Ending::none || board.kings == board.occupied();
  Value value = Value::loss;
  bool early = false;  // A move leads to a decided position, but not within this round's plies.
  for (const Move move : legal_moves(board)) {
    const Board next = board.after(move);
    const Entry reply =
        next.own == 0 ? Entry{.value = Value::loss} : entries_[numbering_.number_of(next)];
    const bool carried = ending == Ending::none || ending_of(next) == ending;
    const bool too_far =
        exact && reply.value != Value::draw && (carried ? reply.plies : 0) >= round;
    early = early || too_far;
    if (too_far || reply.value == Value::draw) {
      value = Value::draw;
    } else if (reply.value == Value::loss) {
      value = Value::win;
      break;
    }
  }
  if (value != Value::draw) {
    entries_[number].value = value;
    entries_[number].plies = static_cast<std::uint8_t>(round);
    wake_predecessors(board);
  } else if (early) {
    wake(board);
  }
}

/// Takes back each step that Black could have made.
void Solver::wake_predecessors(const Board& board) {
  const auto take_back = [&](Bits to, Bits from, Bits crown) {
    const Board earlier{board.opposing ^ to ^ from, board.own, (board.kings & ~to) | crown, black,
                        board.variant};
    if (!earlier.can_capture() && ending_of(earlier) == ending_of(board)) wake(earlier);
  };
  const Bits vacant = board.vacant();
  for (Bits rest = board.opposing; rest != 0; rest = without_first(rest)) {
    const Bits to = bit(first_cell(rest));
    const bool king = (to & board.kings) != 0;
    const bool was_man = !king || (to & board.geometry().far_rows[parlor::index(black)]) != 0;
    for (const int step : diagonals) {
      Bits from = shifted(to, step);
      if (was_man && step < 0 && (from & vacant) != 0) take_back(to, from, 0);
      for (; king && (from & vacant) != 0; from = shifted(from, step)) take_back(to, from, from);
    }
  }
}

void Solver::wake(const Board& board) {
  const std::size_t number = numbering_.number_of(board);
  Entry& entry = entries_[number];
  if (entry.stale || entry.value != Value::draw) return;
  entry.stale = true;
  waiting_.push_back(static_cast<std::uint32_t>(number));
}

std::optional<Value> Solver::wanted(std::size_t number) const {
  if (number >= entries_.size() || !entries_[number].stored) return std::nullopt;
  return entries_[number].value;
}

void Solver::pack_block(std::size_t begin, std::vector<std::byte>& runs) const {
  const std::size_t end = begin + block_length;
  for (std::size_t at = begin; at < end;) {
    std::optional<Value> value;
    std::size_t reach = at;
    for (; reach < end; ++reach) {
      const auto next = wanted(reach);
      if (value && next && next != value) break;
      if (next) value = next;
    }
    // The last run may overshoot, since the next block begins a run of its own.
    const std::size_t length = reach == end ? block_length : reach - at;
    const auto place = std::ranges::upper_bound(run_lengths, length) - run_lengths.begin() - 1;
    runs.push_back(
        static_cast<std::byte>(3 * place + static_cast<int>(value.value_or(Value::draw))));
    at += run_lengths[place];
  }
}

std::vector<std::byte> Solver::packed() const {
  std::vector<std::uint32_t> words{static_cast<std::uint32_t>(numbering_.pieces())};
  std::vector<std::byte> runs;
  for (std::size_t begin = 0; begin < entries_.size(); begin += block_length) {
    words.push_back(static_cast<std::uint32_t>(runs.size()));
    pack_block(begin, runs);
  }
  const auto head = std::as_bytes(std::span(words));
  std::vector<std::byte> file(head.begin(), head.end());
  const Numbering::Group hunts = numbering_.hunts();
  for (std::size_t number = hunts.begin; number < hunts.end; ++number) {
    const Entry entry = entries_[number];
    file.push_back(static_cast<std::byte>(entry.value == Value::loss ? entry.plies : 0));
  }
  file.insert(file.end(), runs.begin(), runs.end());
  return file;
}

}  // namespace draughts
