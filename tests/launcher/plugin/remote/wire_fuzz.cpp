// Fuzzes all that the launcher reads from a host: the wire decoder, and the checks behind it.
#include <cmath>
#include <cstdlib>

#include "plugin/checks.hpp"
#include "plugin/remote/host_link.hpp"

using namespace parlor;
using namespace parlor::plugin;

namespace {

void insist(bool holds) {
  if (!holds) std::abort();
}

/// Whatever decodes must encode to the bytes that it came from.
template <class Value>
Value decoded(const std::string& bytes) {
  auto value = wire::Decoder(bytes).next<Value>();
  insist(bytes.starts_with(wire::encode(value)));
  return value;
}

/// Follows every index and uses every number of a frame that has passed, as a renderer would.
void use_frame(const Frame& frame, const std::vector<Mesh>& meshes) {
  double sum = 0;
  for (const Shape& shape : frame.shapes) {
    sum += shape.box.right() + shape.box.bottom() + shape.radius + shape.hole + shape.rotation +
           shape.paint.stroke + shape.paint.blur + shape.style.size;
    for (const Point point : shape.points) sum += length(point);
  }
  for (const Target& target : frame.targets) sum += length(target.box.center());
  for (const Model& model : frame.stage.models) {
    const Mesh& mesh = meshes.at(model.mesh);
    for (const std::uint32_t corner : mesh.indices) {
      const Vertex& vertex = mesh.vertices.at(corner);
      for (const std::uint16_t bone : vertex.bones) {
        for (const float factor : model.bones.at(bone)) sum += factor * vertex.position[0];
      }
    }
  }
  insist(std::isfinite(sum));
}

void read_as(int kind, const std::string& bytes) {
  switch (kind) {
    case 0: return check(decoded<Info>(bytes));
    case 1: return check(decoded<Status>(bytes));
    case 2: return check(decoded<Reaction>(bytes));
    case 3: return check(decoded<Report>(bytes));
    case 4: return check(wire::Decoder(bytes).last<Record>());
    default: break;
  }
  const auto [meshes, frame] = decoded<std::pair<std::vector<Mesh>, Frame>>(bytes);
  check(frame, check(meshes));
  use_frame(frame, meshes);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  try {
    read_as(data[0] % 8, open_reply({data + 1, data + size}).values);
  } catch (const Failure&) {
    return 0;
  }
  return 0;
}
