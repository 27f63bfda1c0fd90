// Makes a mesh of a shape that is given by distances.
#include "chopsticks/hand/surface.hpp"

#include <array>
#include <utility>
#include <vector>

namespace chopsticks {
namespace {

using parlor::Vec3;

/// A field's values on a grid. A cube goes by the number of its lowest corner.
class Net {
 public:
  Net(const Field& field, Vec3 low, Vec3 high, float step)
      : low_(low),
        step_(step),
        size_(glm::ivec3((high - low) / step) + 2),
        strides_{1, size_.x, size_.x * size_.y},
        values_(static_cast<std::size_t>(size_.x) * size_.y * size_.z),
        vertex_of_(values_.size(), -1) {
    for (int row = 0; row < std::ssize(values_); row += size_.x) sample_row(field, row);
  }

  /// Joins the four cubes round each edge of the grid that crosses the surface.
  parlor::Mesh weave(const Field& field) {
    for (int corner = strides_.z + strides_.y; corner + strides_.z < std::ssize(values_);
         ++corner) {
      for (int axis = 0; axis < 3; ++axis) {
        if (inside(corner) == inside(corner + strides_[axis])) continue;
        int across = strides_[(axis + 1) % 3];
        int up = strides_[(axis + 2) % 3];
        if (!inside(corner)) std::swap(across, up);
        const std::array quad{vertex(field, corner), vertex(field, corner - across),
                              vertex(field, corner - across - up), vertex(field, corner - up)};
        for (const int at : {0, 1, 2, 0, 2, 3}) mesh_.indices.push_back(quad[at]);
      }
    }
    return std::move(mesh_);
  }

 private:
  bool inside(int corner) const { return values_[corner] < 0; }
  Vec3 position(int corner) const { return low_ + Vec3(corner / strides_ % size_) * step_; }

  /// Far from the surface only the sign matters, and one distance vouches for the next few corners.
  void sample_row(const Field& field, int row) {
    for (int x = 0; x < size_.x;) {
      const float value = field(position(row + x));
      const int alike =
          std::clamp(static_cast<int>(std::abs(value) / step_ - 0.3F), 1, size_.x - x);
      std::fill_n(values_.begin() + row + x, alike, value);
      x += alike;
    }
  }

  /// The mean of the points where a cube's edges cross the surface.
  Vec3 crossing(int cube) const {
    Vec3 sum(0);
    float count = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const int across = strides_[(axis + 1) % 3];
      const int up = strides_[(axis + 2) % 3];
      for (const int from : {cube, cube + across, cube + up, cube + across + up}) {
        const int to = from + strides_[axis];
        if (inside(from) == inside(to)) continue;
        sum += position(from);
        sum[axis] += step_ * values_[from] / (values_[from] - values_[to]);
        ++count;
      }
    }
    return sum / count;
  }

  std::uint32_t vertex(const Field& field, int cube) {
    if (vertex_of_[cube] < 0) {
      vertex_of_[cube] = static_cast<int>(mesh_.vertices.size());
      mesh_.vertices.push_back(vertex_near(field, crossing(cube)));
    }
    return vertex_of_[cube];
  }

  Vec3 low_;
  float step_;
  glm::ivec3 size_;
  glm::ivec3 strides_;
  std::vector<float> values_;
  std::vector<int> vertex_of_;
  parlor::Mesh mesh_;
};

}  // namespace

parlor::Vertex vertex_near(const Field& field, Vec3 point) {
  // The corners of a small tetrahedron give both the slope and the value at its centre.
  constexpr float size = 0.04F;
  Vec3 slope(0);
  float sum = 0;
  for (const Vec3 corner : {Vec3(1, 1, 1), Vec3(1, -1, -1), Vec3(-1, 1, -1), Vec3(-1, -1, 1)}) {
    const float value = field(point + corner * size);
    slope += corner * value;
    sum += value;
  }
  const Vec3 normal = glm::normalize(slope);
  return {parlor::to_vector(point - normal * (sum / 4)), parlor::to_vector(normal)};
}

parlor::Mesh surface_of(const Field& field, Vec3 low, Vec3 high, float step) {
  return Net(field, low, high, step).weave(field);
}

}  // namespace chopsticks
