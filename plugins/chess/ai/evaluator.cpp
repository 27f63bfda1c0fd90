#include "ai/evaluator.hpp"

#include "ai/score.hpp"

namespace chess {
namespace {

/// By `index(piece) ^ index(side)`: a piece's worth to that side.
constexpr auto signed_worths = [] {
  std::array<int, piece_count> made{};
  for (const Kind kind : all_kinds) {
    made[index(piece_of(white, kind))] = worth(kind);
    made[index(piece_of(black, kind))] = -worth(kind);
  }
  return made;
}();

/// The network's rows for the pieces on some squares, and what those pieces are worth.
class Inputs {
 public:
  Inputs(const Network& network, Viewpoint viewpoint, const Placement& pieces, Bits squares) {
    for (const Square square : Squares{squares & pieces.occupied()}) {
      const std::size_t input = viewpoint.input(pieces.at(square), square);
      rows_[count_++] = &network.inputs[input];
      material_ += signed_worths[input / square_count];
    }
  }

  Arithmetic::Rows rows() const { return std::span(rows_).first(count_); }
  int count() const { return count_; }
  int material() const { return material_; }

 private:
  std::array<const Row*, 32> rows_;
  int count_ = 0;
  int material_ = 0;
};

}  // namespace

Evaluator::Evaluator(const Network& network, Arithmetic arithmetic)
    : network_(network), arithmetic_(arithmetic) {
  for (auto& sights : sights_) sights.fill({.sums = network.biases});
}

int Evaluator::evaluate(const Position& position) {
  const Sight& mover = look(position.pieces(), position.turn());
  const Sight& opponent = look(position.pieces(), other(position.turn()));
  const std::size_t phase = phase_of(mover.pieces_on_board);
  const Network::Output& weights = network_.outputs[phase];
  const std::int64_t total = std::int64_t{arithmetic_.weigh(mover.sums, weights.mover)} +
                             arithmetic_.weigh(opponent.sums, weights.opponent);
  const std::int64_t correction = total * score_scale / (hidden_unit * hidden_unit * output_unit);
  return mover.material_lead + static_cast<int>(correction + network_.output_biases[phase]);
}

const Evaluator::Sight& Evaluator::look(const Placement& pieces, Seat side) {
  const Viewpoint viewpoint = Viewpoint::of(side, pieces.king(side));
  Sight& sight = sights_[index(side)][viewpoint.in_mirror ? 1 : 0];
  const Bits changed = pieces.differences(sight.pieces);
  const Inputs added(network_, viewpoint, pieces, changed);
  const Inputs removed(network_, viewpoint, sight.pieces, changed);
  arithmetic_.update(sight.sums, added.rows(), removed.rows());
  sight.pieces = pieces;
  sight.material_lead += added.material() - removed.material();
  sight.pieces_on_board += added.count() - removed.count();
  return sight;
}

}  // namespace chess
