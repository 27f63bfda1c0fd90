// Ridge regression by conjugate gradients, one stage at a time.
#include "othello/tools/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "othello/ai/processor.hpp"

namespace othello {

namespace {

using Vector = std::vector<float>;

/// A weight's prior counts as this many lessons.
constexpr float prior_strength = 150;
constexpr int gradient_steps = 12;

/// The code that a pattern has when its squares are read in the order of its mirror image.
int mirrored_code(const Pattern& pattern, const Pattern& image, int code) {
  std::array<int, square_count> digits{};
  for (int place = 0; place < pattern.length; ++place, code /= 3) {
    digits[pattern.squares[place]] = code % 3;
  }
  int mirrored = 0;
  for (int place = image.length - 1; place >= 0; --place) {
    mirrored = mirrored * 3 + digits[image.squares[place]];
  }
  return mirrored;
}

/// For each weight, the first of those that symmetry makes equal to it. Only these are fitted.
const std::vector<int>& representatives() {
  static const std::vector<int> all = [] {
    std::vector<int> first(stage_size);
    std::iota(first.begin(), first.end(), 0);
    int table = 0;
    for (const std::string_view shape : shapes) {
      const Pattern pattern = placed(shape, 0, table);
      for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
        const Pattern image = placed(shape, symmetry, table);
        for (int code = 0; image.mask == pattern.mask && code < pattern.codes; ++code) {
          first[table + code] =
              std::min(first[table + code], table + mirrored_code(pattern, image, code));
        }
      }
      table += pattern.codes;
    }
    return first;
  }();
  return all;
}

/// One equation: the weights at `terms` should sum to `discs`.
struct Equation {
  std::array<int, term_count> terms;
  float discs;
};

std::vector<Equation> equations_for(std::span<const PlayedGame> games, int stage) {
  std::vector<Lesson> lessons;
  const int fewest = stage * stage_length + 1;
  const int most = stage == stage_count - 1 ? square_count : fewest + stage_length - 1;
  for (const PlayedGame& game : games) add_lessons(game, fewest, most, lessons);

  const std::vector<int>& first = representatives();
  std::vector<Equation> equations;
  equations.reserve(lessons.size());
  for (const auto& [board, discs] : lessons) {
    Equation& equation = equations.emplace_back();
    equation.discs = discs;
    int filled = 0;
    for_each_term(Position::of(board), legal_moves(board), legal_moves(board.passed()),
                  [&](std::size_t term) { equation.terms[filled++] = first[term]; });
  }
  return equations;
}

float sum_of(const Equation& equation, const Vector& weights) {
  return std::transform_reduce(equation.terms.begin(), equation.terms.end(), 0.F, std::plus{},
                               [&](int term) { return weights[term]; });
}

void spread(const Equation& equation, float amount, Vector& onto) {
  for (const int term : equation.terms) onto[term] += amount;
}

double dot(const Vector& left, const Vector& right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// Minimises the squared errors plus `prior_strength` times the squared distance from `prior`.
/// Each weight's step is scaled by how often it occurs, which varies a millionfold.
void regress(const std::vector<Equation>& equations, const Vector& prior, Vector& weights) {
  Vector occurrences(stage_size, prior_strength);
  Vector slope(stage_size);
  for (int at = 0; at < stage_size; ++at) slope[at] = prior_strength * (prior[at] - weights[at]);
  for (const Equation& equation : equations) {
    spread(equation, 1, occurrences);
    spread(equation, equation.discs - sum_of(equation, weights), slope);
  }

  Vector scaled(stage_size);
  Vector direction(stage_size);
  Vector response(stage_size);
  double earlier_size = 1;
  for (int step = 0; step < gradient_steps; ++step) {
    std::ranges::transform(slope, occurrences, scaled.begin(), std::divides{});
    const double size = dot(slope, scaled);
    if (size == 0) return;
    for (int at = 0; at < stage_size; ++at) {
      direction[at] = scaled[at] + static_cast<float>(size / earlier_size) * direction[at];
      response[at] = prior_strength * direction[at];
    }
    for (const Equation& equation : equations) {
      spread(equation, sum_of(equation, direction), response);
    }
    const auto length = static_cast<float>(size / dot(direction, response));
    for (int at = 0; at < stage_size; ++at) {
      weights[at] += length * direction[at];
      slope[at] -= length * response[at];
    }
    earlier_size = size;
  }
}

}  // namespace

Model::Model(std::span<const std::byte> weights) : stages_(stage_count, Vector(stage_size)) {
  for (std::size_t at = 0; at < std::min(weights.size(), Evaluation::size); ++at) {
    stages_[at / stage_size][at % stage_size] =
        static_cast<float>(std::to_integer<std::int8_t>(weights[at])) / disc_value;
  }
}

/// A pattern that a stage has seldom seen is worth about what the stages beside it have learned.
Vector Model::prior(int stage) const {
  const Vector& later = stages_[stage == 0 ? 1 : stage - 1];
  const Vector& earlier = stages_[stage == stage_count - 1 ? stage - 1 : stage + 1];
  Vector between(stage_size);
  for (int at = 0; at < stage_size; ++at) between[at] = 0.495F * (later[at] + earlier[at]);
  return between;
}

void Model::fit(std::span<const PlayedGame> games) {
  for (int stage = 0; stage < stage_count; ++stage) {
    regress(equations_for(games, stage), prior(stage), stages_[stage]);
  }
}

std::vector<std::byte> Model::rounded() const {
  std::vector<std::byte> bytes;
  bytes.reserve(Evaluation::size);
  for (const Vector& stage : stages_) {
    for (const int term : representatives()) {
      const long weight = std::clamp(std::lround(stage[term] * disc_value), -127L, 127L);
      bytes.push_back(static_cast<std::byte>(weight));
    }
  }
  return bytes;
}

double prediction_error(Evaluation evaluation, std::span<const PlayedGame> games, int empties) {
  std::vector<Lesson> lessons;
  for (const PlayedGame& game : games) add_lessons(game, empties, empties, lessons);
  double squares = 0;
  for (const auto& [board, discs] : lessons) {
    const double predicted = evaluation.score<Portable>(Position::of(board));
    squares += std::pow(predicted / disc_value - discs, 2);
  }
  return std::sqrt(squares / static_cast<double>(lessons.size()));
}

}  // namespace othello
