// Judges every position of a game, and from that every move.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "match/review.hpp"

namespace parlor::match {

/// With the engine's start and the calls, a review of an ordinary game stays under five seconds.
inline constexpr Effort review_effort{4000};

/// Is told each finding as it is made. A position may be told again after a closer look; a mistake
/// is told once, and stands.
struct ReviewListener {
  std::function<void(std::size_t played, const GameMoment&)> moment = [](auto&&...) {};
  std::function<void(std::size_t ply, const Mistake&)> mistake = [](auto&&...) {};
};

/// It goes from the end backwards, so that the engine's table already knows where each position
/// leads, and effort saved on the solved ending goes to the middle game.
Review review(Assessor& assessor, const plugin::Line& line, const ReviewListener& listener = {},
              Effort effort = review_effort);

/// The review whose text that is, with its reasons in words again, if it fits the line. Hints agree
/// with it from then on.
std::optional<Review> recall_review(Assessor& assessor, const plugin::Line& line,
                                    std::string_view text);

}  // namespace parlor::match
