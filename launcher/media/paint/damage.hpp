// Works out which pixels can differ between two pictures.
#pragma once

#include <span>
#include <vector>

#include "media/paint/marks.hpp"
#include "media/pixels.hpp"

namespace parlor::media {

/// A few separate regions, outside which both lists paint the same marks in the same order.
std::vector<Region> damage_between(std::span<const Mark> before, std::span<const Mark> after);

}  // namespace parlor::media
