#include "screens/shell/solo_results.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "play/replay.hpp"
#include "screens/shell/wording.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

std::string best_label(const Info& info, const std::string& variant) {
  std::vector<std::string> names;
  for (const std::string& pair : words(variant)) {
    const std::size_t equals = pair.find('=');
    const auto option = std::ranges::find(info.options, pair.substr(0, equals), &Option::id);
    const std::string value = pair.substr(equals + 1);
    if (option == info.options.end() || option->kind == Option::Kind::choice) {
      names.push_back(option == info.options.end() ? value : value_name(info, *option, value));
    } else {
      names.push_back(option_words(info, *option, value));
    }
  }
  if (names.empty()) return tr("Best");
  return tr("Best ({variant})", arg<"variant">(base::printable(join(names, list_separator()))));
}

}  // namespace

std::string solo_outcome(Verdict verdict) {
  return verdict == Verdict::first ? tr("Solved") : tr("Stuck");
}

std::string solo_result_words(const Info& info, const profiles::GameSummary& game) {
  const std::string score =
      worded(info, base::printable(game.particulars.extra(profiles::solo_extra::score)));
  const std::uint32_t moves = play::moves_in(game);
  std::string result = score;
  if (game.verdict == Verdict::first) {
    result = tr_count("Solved in {count} move", "Solved in {count} moves", moves);
  } else if (score.empty()) {
    result = tr_count("Stuck after {count} move", "Stuck after {count} moves", moves);
  }
  return game.assisted ? tr("{result}, with help", arg<"result">(result)) : result;
}

std::string solo_record_words(const Info& info, const profiles::SoloRecord& record) {
  if (record.games() == 0) return {};
  const profiles::GameSummary* best = record.best_like({});
  if (best != nullptr) return tr("Best: {result}", arg<"result">(solo_result_words(info, *best)));
  return record.solved > 0 ? tr_count("Solved {count}", "Solved {count}", record.solved)
                           : tr_count("Played {count}", "Played {count}", record.games());
}

std::size_t solo_record_rows(const profiles::SoloRecord& record) {
  return (record.solved > 0 ? 2 : 1) + record.bests.size();
}

void draw_solo_record(ui::Ui& ui, const ui::Grid& rows, const Info& info,
                      const profiles::SoloRecord& record) {
  std::vector<std::pair<std::string, std::string>> lines = {
      {tr("Played"), std::to_string(record.games())}};
  if (record.solved > 0) lines.emplace_back(tr("Solved"), std::to_string(record.solved));
  for (const auto& [variant, best] : record.bests) {
    lines.emplace_back(best_label(info, variant), solo_result_words(info, best));
  }
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const auto& [name, value] = lines[at];
    Rect row = rows[at];
    const float width = std::min(ui::text_width(ui, value, ui::type::strong), row.w * 0.7F);
    ui::text(ui, ui::cut_right(row, width, ui::space::small), value,
             ui::flush_right(ui::type::strong));
    ui::text(ui, row, name, ui::type::label, ui.colors().muted);
  }
}

}  // namespace parlor::screens
