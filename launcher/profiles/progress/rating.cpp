// Glicko-2 ratings. Greek names are those of Glickman's paper.
#include "profiles/progress/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor::profiles {
namespace {

constexpr double glicko_centre = 1500;
constexpr double glicko_scale = 173.7178;
constexpr double glicko_tau = 0.5;  // how freely the volatility moves

constexpr double squared(double x) { return x * x; }

/// Step 5: the root of the paper's f, by the Illinois method.
double next_volatility(double sigma, double phi, double variance, double delta) {
  const double origin = std::log(squared(sigma));
  const double spread = squared(phi) + variance;
  const auto f = [&](double x) {
    const double e = std::exp(x);
    return e * (squared(delta) - spread - e) / (2 * squared(spread + e)) -
           (x - origin) / squared(glicko_tau);
  };
  double a = origin;
  double b = origin - glicko_tau;
  if (squared(delta) > spread) {
    b = std::log(squared(delta) - spread);
  } else {
    while (f(b) < 0) b -= glicko_tau;
  }
  double at_a = f(a);
  double at_b = f(b);
  for (int step = 0; step < 100 && std::abs(b - a) > 1e-6; ++step) {
    const double c = a + (a - b) * at_a / (at_b - at_a);
    const double at_c = f(c);
    if (at_c * at_b <= 0) {
      a = b;
      at_a = at_b;
    } else {
      at_a /= 2;
    }
    b = c;
    at_b = at_c;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating rate(const Rating& before, std::span<const RatedResult> results) {
  const double mu = (before.value - glicko_centre) / glicko_scale;
  const double phi = before.deviation / glicko_scale;
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, score] : results) {
    const double g =
        1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
    // A hopeless mismatch must not round to certainty, which would make the variance infinite.
    const double lead = std::clamp((before.value - opponent.value) / glicko_scale, -12.0, 12.0);
    const double expected = 1 / (1 + std::exp(-g * lead));
    information += squared(g) * expected * (1 - expected);
    surprise += g * (score - expected);
  }
  const double sigma = results.empty() ? before.volatility
                                       : next_volatility(before.volatility, phi, 1 / information,
                                                         surprise / information);
  // Nobody is less well known than a newcomer.
  const double next_phi = std::min(1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information),
                                   Rating{}.deviation / glicko_scale);
  return {.value = glicko_centre + glicko_scale * (mu + squared(next_phi) * surprise),
          .deviation = glicko_scale * next_phi,
          .volatility = sigma};
}

int default_level_rating(int rank, int count) {
  return count < 2 ? 1500 : 800 + 1200 * rank / (count - 1);
}

std::size_t even_level(const Rating& rating, std::span<const RatedLevel> levels) {
  const auto gap = [&](const RatedLevel& level) { return std::abs(level.rating - rating.value); };
  return static_cast<std::size_t>(std::ranges::min_element(levels, {}, gap) - levels.begin());
}

}  // namespace parlor::profiles
