// Draws a decoded image.
#pragma once

#include "media/pixels.hpp"

namespace parlor::media {

/// Over all of `box`, which is on whole pixels. `clip` is inside both it and the target.
void stretch(Pixels target, Region clip, const Picture& picture, Rect box, Color tint);

}  // namespace parlor::media
