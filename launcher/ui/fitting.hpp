// Making words fit a box that was laid out for a shorter language.
#pragma once

#include <optional>
#include <string>

#include "media/text/typesetter.hpp"

namespace parlor::ui {

/// The style in which all of it shows: a little smaller, or on two lines where the box is high
/// enough, or smaller still. Nothing if it would have to be too small to read.
std::optional<TextStyle> fitting_line(media::Typesetter& typesetter, const std::string& text,
                                      TextStyle style, Rect box);

/// The largest style, down to the smallest that can be read, in which it wraps to the box.
TextStyle fitting_paragraph(media::Typesetter& typesetter, const std::string& text, TextStyle style,
                            Rect box);

}  // namespace parlor::ui
