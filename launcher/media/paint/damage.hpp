// Works out which pixels can differ between two pictures.
#pragma once

#include <span>
#include <vector>

#include "media/paint/marks.hpp"
#include "media/pixels.hpp"

namespace parlor::media {

/// A few separate regions, outside which both lists paint the same marks in the same order.
/// What has changed on a stage is for its renderer to say.
std::vector<Region> damage_between(std::span<const Mark> before, std::span<const Mark> after);

/// The parts of `regions` that are in none of the holes.
std::vector<Region> without(std::vector<Region> regions, std::span<const Region> holes);

}  // namespace parlor::media
