// What Review says of the position that is being looked at.
#pragma once

#include <string>

#include "play/analysis.hpp"
#include "plugin/words.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

/// Who stands better, or what best play leads to.
/// The plies are any of the same game.
std::string standing_sentence(const Info& info, const match::Assessment& position,
                              std::span<const match::Ply> plies);

/// The words for the mistake that is about to be made.
struct MistakeWords {
  std::string played;  ///< "Red played 3."
  std::string better;  ///< "Better was 1."
  std::string why;
};

/// The analysis must be at a mistake.
MistakeWords mistake_words(const play::Analysis& analysis,
                           plugin::MoveNamer name = plugin::move_name);

/// What the demonstration is showing: its part, and the move on the board.
struct DemonstrationWords {
  std::string part;
  std::string step;
};

DemonstrationWords demonstration_words(const play::Analysis& analysis);

/// All of those, the result, what a roll did, or who stands better.
Banner review_banner(const play::Analysis& analysis);

/// For the winner's plate.
std::string winner_words(const match::Ending& ending);

/// The record's comments and variations here, a line each.
std::string notes_text(const play::Analysis& analysis);

}  // namespace parlor::screens
