// What a written move looks like, whether or not it can be played.
#pragma once

#include <cstddef>
#include <string_view>

namespace chess {

/// The length of "Nbxd7", "e7-e8=Q", "♘f3" or "O-O" at the front of the text, or 0. A sign for
/// check is no part of it.
std::size_t move_length(std::string_view text);

}  // namespace chess
