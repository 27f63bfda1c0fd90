// The positions that a profile has to practise.
#include "profiles/progress/practice_list.hpp"

#include <algorithm>

#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

constexpr std::size_t most_practice_positions = 500;

}  // namespace

PracticeList::PracticeList(ProfileFiles& files)
    : files_(files), book_(files.read<PracticeBook>(files.folder().practice())) {}

void PracticeList::add(PracticePosition position) {
  auto& positions = book_.positions;
  const auto same = [&](const PracticePosition& known) {
    return known.game == position.game && known.moves == position.moves &&
           known.start == position.start && known.options == position.options;
  };
  if (std::ranges::any_of(positions, same)) return;
  if (positions.size() >= most_practice_positions) {
    const auto solved = std::ranges::find_if(positions, &PracticePosition::solved);
    positions.erase(solved == positions.end() ? positions.begin() : solved);
  }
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
