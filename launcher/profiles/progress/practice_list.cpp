// The positions that a profile has to practise.
#include "profiles/progress/practice_list.hpp"

#include <algorithm>

#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

constexpr std::size_t most_practice_positions = 500;

auto find_position(std::vector<PracticePosition>& positions, const PracticePosition& sought) {
  return std::ranges::find_if(positions, [&](const PracticePosition& known) {
    return known.game == sought.game && known.moves == sought.moves &&
           known.start == sought.start && known.options == sought.options;
  });
}

void trim_positions(std::vector<PracticePosition>& positions, std::size_t most) {
  while (positions.size() > most) {
    const auto solved = std::ranges::find_if(positions, &PracticePosition::solved);
    positions.erase(solved == positions.end() ? positions.begin() : solved);
  }
}

bool join_books(PracticeBook& ours, const PracticeBook& theirs) {
  for (const PracticePosition& position : theirs.positions) {
    auto own = find_position(ours.positions, position);
    if (own == ours.positions.end()) own = ours.positions.insert(own, position);
    own->solved = own->solved || position.solved;
    own->extras.insert(position.extras.begin(), position.extras.end());
  }
  const auto solved = std::ranges::count_if(ours.positions, &PracticePosition::solved);
  ours.solved = std::max({ours.solved, theirs.solved, static_cast<int>(solved)});
  trim_positions(ours.positions, most_practice_positions);
  return true;
}

}  // namespace

PracticeList::PracticeList(ProfileFiles& files)
    : files_(files), book_(files.read<PracticeBook>(files.folder().practice(), join_books)) {}

void PracticeList::take_in(const Arrival& arrival) { files_.join(arrival, book_, join_books); }

void PracticeList::add(PracticePosition position) {
  auto& positions = book_.positions;
  if (find_position(positions, position) != positions.end()) return;
  trim_positions(positions, most_practice_positions - 1);
  position.id = random_number();
  positions.push_back(std::move(position));
  files_.write(files_.folder().practice(), book_);
}

void PracticeList::solve(std::uint64_t id) {
  const auto found = std::ranges::find(book_.positions, id, &PracticePosition::id);
  if (found == book_.positions.end() || found->solved) return;
  found->solved = true;
  ++book_.solved;
  files_.write(files_.folder().practice(), book_);
}

}  // namespace parlor::profiles
