// The prizes that a profile has earned.
#include "profiles/progress/prize_cabinet.hpp"

#include <algorithm>

namespace parlor::profiles {
namespace {

bool join_shelves(PrizeShelf& ours, const PrizeShelf& theirs) {
  for (const EarnedPrize& prize : theirs.earned) {
    auto own = std::ranges::find(ours.earned, prize.id, &EarnedPrize::id);
    if (own == ours.earned.end()) own = ours.earned.insert(own, prize);
    own->earned = std::min(own->earned, prize.earned);
    own->announced = own->announced || prize.announced;
  }
  return true;
}

}  // namespace

PrizeCabinet::PrizeCabinet(ProfileFiles& files)
    : files_(files), shelf_(files.read<PrizeShelf>(files.folder().prizes(), join_shelves)) {}

std::vector<PrizeStanding> PrizeCabinet::standings(std::vector<PrizeStanding> offered) const {
  for (const EarnedPrize& earned : shelf_.earned) {
    auto prize = std::ranges::find(offered, earned.id, &PrizeStanding::id);
    if (prize == offered.end()) {
      prize = offered.insert(prize, {earned.id, earned.name, earned.description});
    }
    prize->progress = prize->goal;
    prize->earned = earned.earned;
  }
  return offered;
}

bool PrizeCabinet::has(std::string_view id) const {
  return std::ranges::count(shelf_.earned, id, &EarnedPrize::id) > 0;
}

void PrizeCabinet::earn(const PrizeStanding& prize) {
  if (has(prize.id)) return;
  shelf_.earned.push_back({prize.id, prize.name, prize.description, files_.saves().now()});
  files_.write(files_.folder().prizes(), shelf_);
}

bool PrizeCabinet::has_news() const {
  return !std::ranges::all_of(shelf_.earned, &EarnedPrize::announced);
}

std::vector<PrizeStanding> PrizeCabinet::take_news(std::vector<PrizeStanding> offered) {
  const std::vector<PrizeStanding> all = standings(std::move(offered));
  std::vector<PrizeStanding> news;
  for (EarnedPrize& earned : shelf_.earned) {
    if (!earned.announced) news.push_back(*std::ranges::find(all, earned.id, &PrizeStanding::id));
    earned.announced = true;
  }
  files_.write(files_.folder().prizes(), shelf_);
  return news;
}

void PrizeCabinet::take_in(const Arrival& arrival) { files_.join(arrival, shelf_, join_shelves); }

}  // namespace parlor::profiles
