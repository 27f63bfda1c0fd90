// What a capture passes over on its way, and which of the rules it shows at work.
#pragma once

#include "checkerboard/ply.hpp"

namespace checkerboard {

/// The squares of the pieces that a legal path, or the beginning of one, jumps: one for each hop.
Path victims_of(const Squares& squares, const Setup& setup, const Path& path);

/// Whether a man hops towards its own side.
bool jumps_backwards(const Situation& situation, const Path& path);

/// Whether a man lands on the far row, and jumps on to end elsewhere.
bool passes_far_row(const Situation& situation, const Path& path);

/// Whether the mover could begin a capture that the majority rule forbids.
bool has_smaller_capture(const Situation& situation);

/// Whether a capture under the majority rule would have gone on, but for the pieces that it took.
bool barred_by_its_victims(const Ply& ply);

}  // namespace checkerboard
