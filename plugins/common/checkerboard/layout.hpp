// Between a position and the layout in which it is set up by hand.
#pragma once

#include <parlor/editor.hpp>

#include "checkerboard/fen.hpp"

namespace checkerboard {

/// The squares by their names, and each side's man and king.
parlor::EditorKit kit_for(const Dialect& dialect);

parlor::EditorLayout layout_of(const Dialect& dialect, const Setup& setup);
Setup setup_of(const parlor::EditorLayout& layout);

/// Why no game could come to this, if none could.
std::optional<parlor::Refusal> impossibility(const Dialect& dialect, const Setup& setup);

}  // namespace checkerboard
