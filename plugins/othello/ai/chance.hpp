// How a score turns into a chance of winning.
#pragma once

namespace othello {

/// The lead, in discs, that wins 73% of Expert's games against itself. `othello_calibrate` prints
/// it beside the measured one.
constexpr float winning_lead(int empties) { return 2.7F + 0.035F * static_cast<float>(empties); }

}  // namespace othello
