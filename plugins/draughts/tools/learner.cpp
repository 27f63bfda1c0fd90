// The gradient of the evaluation, and its rounding to whole numbers.
#include "tools/learner.hpp"

#include <algorithm>
#include <cmath>

#include <parlor/search/thinking.hpp>

namespace draughts {
namespace {

constexpr int half_readings = 81;

constexpr float learning_rate = 0.08F;

/// Added to a parameter's squared slopes, so that its first few samples do not throw it far.
constexpr float caution = 1.0F;

/// The share of a label that comes from the later moves.
constexpr float sequel_share = 0.7F;

/// By reading: two rows of a tile as the opponent sees them, reversed and with the men exchanged.
constexpr auto turned_halves = [] {
  std::array<int, half_readings> turned{};
  for (int reading = 0; reading < half_readings; ++reading) {
    for (int digit = 0, rest = reading; digit < 4; ++digit, rest /= 3) {
      turned[reading] = 3 * turned[reading] + (3 - rest % 3) % 3;
    }
  }
  return turned;
}();

float label_of(const Sample& sample) {
  return sequel_share * sample.sequel + (1 - sequel_share) * sample.searched;
}

}  // namespace

/// All that the gradient needs of one sample.
struct Learner::Reading {
  std::array<Term, 256> terms;
  std::size_t term_count;
  std::array<float, 2> blend;
  std::size_t factor_place;
  float sum;
  float factor;

  float points() const { return parlor::chance_of(sum * factor, 1); }
};

void Learner::Parameter::descend(float slope, const std::array<float, 2>& blend, float rate) {
  for (std::size_t end = 0; end < 2; ++end) {
    const float share = slope * blend[end];
    squares[end] += share * share;
    value[end] -= rate * share / std::sqrt(squares[end] + caution);
  }
}

Learner::Learner(Variant variant)
    : variant_(variant),
      size_(geometry_of(variant).size),
      parameters_(weight_count(variant) + tile_count(size_) * tile_readings +
                  (size_ - 1) * tiles_across(size_) * half_readings) {
  parameters_[feature::men_lead].value = {1.5F, 1.5F};
  parameters_[feature::kings_lead].value = {4, 4};
  for (int material = 0; material < feature::material_count; ++material) {
    parameters_[feature::total(size_) + material].value = {1, 1};
  }
}

template <class Visit>
void Learner::visit_terms(int feature, Visit visit) const {
  visit(feature, 1);
  if (feature < feature::tiles || feature >= feature::total(size_)) return;
  // What is good for one side is as bad for the other, so twins share one parameter.
  const auto visit_shared = [&](int begin, int place, int twin) {
    if (place != twin) visit(begin + std::min(place, twin), place < twin ? 1 : -1);
  };
  const int across = tiles_across(size_);
  const int place = feature - feature::tiles;
  const int tile = place / tile_readings;
  const int upper = place % half_readings;
  const int lower = place % tile_readings / half_readings;
  const auto wholes = static_cast<int>(weight_count(variant_));
  visit_shared(wholes, place,
               (tile_count(size_) - 1 - tile) * tile_readings + turned_halves[lower] +
                   half_readings * turned_halves[upper]);
  const auto visit_half = [&](int half, int reading) {
    visit_shared(wholes + tile_count(size_) * tile_readings, half * half_readings + reading,
                 ((size_ - 1) * across - 1 - half) * half_readings + turned_halves[reading]);
  };
  visit_half(tile, upper);
  visit_half(tile + 2 * across, lower);
}

void Learner::read(const Sample& sample, Reading& reading) const {
  std::size_t terms = 0;
  const Stage stage = visit_features(sample.board(variant_), [&](int feature, int times) {
    visit_terms(feature, [&](std::uint32_t parameter, int sign) {
      reading.terms[terms++] = {parameter, static_cast<float>(sign * times)};
    });
  });
  const float opening = static_cast<float>(stage.phase) / full_phase;
  reading.term_count = terms;
  reading.blend = {opening, 1 - opening};
  reading.factor_place = feature::total(size_) + stage.material;
  reading.factor = parameters_[reading.factor_place].at(reading.blend);
  float sum = 0;
  for (const Term term : std::span(reading.terms).first(terms)) {
    sum += term.times * parameters_[term.parameter].at(reading.blend);
  }
  reading.sum = sum;
}

void Learner::learn(std::span<const Sample> samples, float first_pace, float last_pace) {
  Reading reading;
  for (std::size_t at = 0; at < samples.size(); ++at) {
    const float done = static_cast<float>(at) / static_cast<float>(samples.size());
    const float rate = learning_rate * std::lerp(first_pace, last_pace, done);
    read(samples[at], reading);
    const float miss = reading.points() - label_of(samples[at]);
    const std::array blend = reading.blend;
    const float slope = miss * reading.factor;
    for (const Term term : std::span(reading.terms).first(reading.term_count)) {
      parameters_[term.parameter].descend(slope * term.times, blend, rate);
    }
    Parameter& factor = parameters_[reading.factor_place];
    factor.descend(miss * reading.sum, blend, rate);
    // No class of material may turn a lead into a deficit, or hide it altogether.
    for (float& value : factor.value) value = std::max(value, 0.02F);
  }
}

double Learner::error(std::span<const Sample> samples) const {
  Reading reading;
  double sum = 0;
  for (const Sample& sample : samples) {
    read(sample, reading);
    sum += std::pow(reading.points() - label_of(sample), 2);
  }
  return sum / static_cast<double>(samples.size());
}

std::vector<Weight> Learner::weights() const {
  std::vector<Weight> weights(weight_count(variant_));
  for (std::size_t feature = 0; feature < weights.size(); ++feature) {
    const auto rounded = [&](std::size_t end) {
      float sum = 0;
      visit_terms(static_cast<int>(feature), [&](std::uint32_t parameter, int sign) {
        sum += static_cast<float>(sign) * parameters_[parameter].value[end];
      });
      return static_cast<std::int16_t>(std::lround(std::clamp(sum, -31.F, 31.F) * weight_unit));
    };
    weights[feature] = {rounded(0), rounded(1)};
  }
  return weights;
}

}  // namespace draughts
