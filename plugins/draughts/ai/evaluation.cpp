// Sums the weights of a position's features.
#include "ai/evaluation.hpp"

#include <cstring>
#include <stdexcept>

#include "ai/score.hpp"

namespace draughts {

Evaluation::Evaluation(Variant variant, std::span<const std::byte> file)
    : weights_(weight_count(variant)) {
  if (file.size() != std::span(weights_).size_bytes()) {
    throw std::runtime_error("the weights are missing, or belong to other rules");
  }
  std::memcpy(weights_.data(), file.data(), file.size());
}

// Inlined, the sums stay in registers.
[[gnu::flatten]] int Evaluation::operator()(const Board& board) const {
  const Weight* const weights = weights_.data();
  int opening = 0;
  int ending = 0;
  const Stage stage = visit_features(board, [&](std::size_t feature, int times) {
    opening += times * weights[feature].opening;
    ending += times * weights[feature].ending;
  });
  const Weight factor = weights[weights_.size() - feature::material_count + stage.material];
  const auto blend = [&](std::int64_t early, std::int64_t late) {
    return early * stage.phase + late * (full_phase - stage.phase);
  };
  constexpr std::int64_t blended_unit = std::int64_t{weight_unit} * full_phase;
  const std::int64_t score = blend(opening, ending) * blend(factor.opening, factor.ending) *
                             score_scale / (blended_unit * blended_unit);
  return static_cast<int>(std::clamp<std::int64_t>(score, -most_evaluation, most_evaluation));
}

}  // namespace draughts
