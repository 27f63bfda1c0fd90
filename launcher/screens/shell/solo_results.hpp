// How a player has done at a game for one, in words and in rows.
#pragma once

#include <cstddef>
#include <string>

#include <parlor/info.hpp>

#include "profiles/progress/solo_record.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// "Solved" or "Stuck".
std::string solo_outcome(Verdict verdict);
/// "Solved in 31 moves", or the game's own words for a score: "3 pegs left".
std::string solo_result_words(const Info& info, const profiles::GameSummary& game);
/// "Solved 2 · Best: 31 moves". Empty before the first result.
std::string solo_record_words(const Info& info, const profiles::SoloRecord& record);

std::size_t solo_record_rows(const profiles::SoloRecord& record);
void draw_solo_record(ui::Ui& ui, const ui::Grid& rows, const Info& info,
                      const profiles::SoloRecord& record);

}  // namespace parlor::screens
