// Compares two lists of marks as `diff` compares lines: what is not common to both is damage.
#include "media/paint/damage.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace parlor::media {
namespace {

constexpr std::size_t most_regions = 16;

struct Pairing {
  std::size_t before = 0;
  std::size_t after = 0;
};

/// Tells most marks apart. Those that it confuses are only painted again without need.
std::size_t fingerprint(const Mark& mark) {
  std::size_t hash = std::hash<std::string_view>{}(mark.shape.text);
  const auto [left, top, right, bottom] = mark.bounds;
  for (const int part : {left, top, right, bottom, static_cast<int>(mark.shape.form),
                         static_cast<int>(pixel_of(mark.shape.paint.color))}) {
    hash = hash * 1000003 + static_cast<std::size_t>(part);
  }
  return hash;
}

/// Each mark's fingerprint and index, in that order.
std::vector<std::pair<std::size_t, std::size_t>> fingerprints(std::span<const Mark> marks) {
  std::vector<std::pair<std::size_t, std::size_t>> prints;
  prints.reserve(marks.size());
  for (const Mark& mark : marks) prints.emplace_back(fingerprint(mark), prints.size());
  std::ranges::sort(prints);
  return prints;
}

/// Equal marks, in the order of the later list.
std::vector<Pairing> pair_up(std::span<const Mark> before, std::span<const Mark> after) {
  const auto earlier = fingerprints(before);
  auto candidate = earlier.begin();
  std::vector<Pairing> pairs;
  for (const auto& [print, index] : fingerprints(after)) {
    while (candidate != earlier.end() && candidate->first < print) ++candidate;
    if (candidate == earlier.end() || candidate->first != print) continue;
    if (before[candidate->second] == after[index]) pairs.push_back({candidate->second, index});
    ++candidate;
  }
  std::ranges::sort(pairs, {}, &Pairing::after);
  return pairs;
}

/// The most pairs that are in the same order in both lists: a longest increasing subsequence.
std::vector<Pairing> keep_order(const std::vector<Pairing>& pairs) {
  const std::size_t none = pairs.size();
  std::vector<std::size_t> ends;  // ends[n]: the lowest pair that ends a chain of n + 1.
  std::vector<std::size_t> previous;
  for (const Pairing& pair : pairs) {
    const auto place = std::ranges::partition_point(
        ends, [&](std::size_t end) { return pairs[end].before < pair.before; });
    previous.push_back(place == ends.begin() ? none : *(place - 1));
    *(place == ends.end() ? ends.emplace(place) : place) = previous.size() - 1;
  }
  std::vector<Pairing> chain;
  for (std::size_t at = ends.empty() ? none : ends.back(); at != none; at = previous[at]) {
    chain.push_back(pairs[at]);
  }
  return chain;
}

/// Keeps the regions apart and few, by joining those that overlap or waste least together.
void add_region(std::vector<Region>& regions, Region added) {
  while (true) {
    auto partner =
        std::ranges::find_if(regions, [&](Region other) { return other.touches(added); });
    if (partner == regions.end() && regions.size() >= most_regions) {
      partner = std::ranges::min_element(
          regions, {}, [&](Region other) { return other.joined(added).area() - other.area(); });
    }
    if (partner == regions.end()) return regions.push_back(added);
    added = added.joined(*partner);
    regions.erase(partner);
  }
}

}  // namespace

std::vector<Region> damage_between(std::span<const Mark> before, std::span<const Mark> after) {
  std::vector<bool> stays(before.size());
  std::vector<bool> was_there(after.size());
  std::vector<Region> regions;
  for (const Pairing pair : keep_order(pair_up(before, after))) {
    stays[pair.before] = true;
    was_there[pair.after] = true;
  }
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!stays[i]) add_region(regions, before[i].bounds);
  }
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (!was_there[i]) add_region(regions, after[i].bounds);
  }
  return regions;
}

std::vector<Region> without(std::vector<Region> regions, std::span<const Region> holes) {
  for (const Region hole : holes) {
    for (std::size_t at = regions.size(); at-- > 0;) {
      const Region all = regions[at];
      const Region cut = all.overlap(hole);
      if (cut.empty()) continue;
      regions.erase(regions.begin() + static_cast<std::ptrdiff_t>(at));
      for (const Region rest : {Region{all.left, all.top, all.right, cut.top},
                                {all.left, cut.top, cut.left, cut.bottom},
                                {cut.right, cut.top, all.right, cut.bottom},
                                {all.left, cut.bottom, all.right, all.bottom}}) {
        if (!rest.empty()) regions.push_back(rest);
      }
    }
  }
  return regions;
}

}  // namespace parlor::media
