// The learnt evaluation of one variant.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/features.hpp"

namespace draughts {

/// A weight of `weight_unit` is one in log-odds; as a material's factor, it changes nothing.
constexpr int weight_unit = 1024;

struct Weight {
  std::int16_t opening;
  std::int16_t ending;
};

/// A file of weights has one for each feature, then a factor for each class of material.
constexpr std::size_t weight_count(Variant variant) {
  return feature::total(geometry_of(variant).size) + feature::material_count;
}

class Evaluation {
 public:
  /// Throws std::runtime_error unless the bytes are the weights of that variant.
  Evaluation(Variant variant, std::span<const std::byte> file);

  /// For the mover, who should have no capture. All arithmetic is in whole numbers.
  int operator()(const Board& board) const;

 private:
  std::vector<Weight> weights_;
};

}  // namespace draughts
