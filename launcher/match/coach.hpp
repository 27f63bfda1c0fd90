// Says why a move is a mistake, or why it is advised.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "match/assessor.hpp"

namespace parlor::match {

/// The kinds of reason that Parlor gives where the game has none.
namespace plain_reason {
inline constexpr std::string_view proof = "proof";
inline constexpr std::string_view score = "score";
inline constexpr std::string_view chances = "chances";
}  // namespace plain_reason

/// Whether it is one of those.
bool is_plain(const Reason& reason);

/// How far the play after a move is followed, to explain it and to show it.
inline constexpr std::size_t shown_plies = 7;

/// Why `played` is a mistake at the end of the line, where `better` was to be had; or, without
/// that, why it is advised. Both must be `played_out`. It is the game's own reason, or else what
/// the lines prove, or what they do to the score or the chances. It does not search.
Reason reason_for(plugin::Game& game, const plugin::Line& line, const Assessment& played,
                  const std::optional<Assessment>& better = {});

struct Advice {
  Assessment best;
  Reason why;
};

/// A hint. Someone must have a move to make.
Advice advise(Assessor& assessor, const plugin::Line& line, const plugin::Progress& progress = {});

struct Critique {
  Grade grade = Grade::sound;
  Assessment played;  ///< After the move itself, its line is the punishment.
  Assessment best;
  Reason why;  ///< Against a mistake, and for a sound move.

  friend bool operator==(const Critique&, const Critique&) = default;
};

/// Judges a legal move as Review does. The hint is always sound.
Critique criticise(Assessor& assessor, const plugin::Line& line, const std::string& move,
                   Effort effort = full_effort);

}  // namespace parlor::match
