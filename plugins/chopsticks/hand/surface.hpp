// Makes a mesh of a shape that is given by distances.
#pragma once

#include <functional>

#include <parlor/space.hpp>

namespace chopsticks {

/// The distance from a point to a surface, negative inside it.
using Field = std::function<float(parlor::Vec3)>;

/// A vertex on the surface near `point`, with its normal.
parlor::Vertex vertex_near(const Field& field, parlor::Vec3 point);

/// The surface, which must lie inside the box from `low` to `high`, with a vertex in each cube of
/// side `step` that it passes through (Gibson's surface nets).
parlor::Mesh surface_of(const Field& field, parlor::Vec3 low, parlor::Vec3 high, float step);

}  // namespace chopsticks
