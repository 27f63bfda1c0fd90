#include "play/records/table_text.hpp"

#include <parlor/records/reader.hpp>
#include <parlor/records/writer.hpp>

#include "base/message.hpp"
#include "play/records/conversion.hpp"
#include "play/records/faults.hpp"
#include "play/records/record_replayer.hpp"
#include "play/records/records.hpp"
#include "plugin/moves.hpp"
#include "plugin/options.hpp"
#include "plugin/words.hpp"

namespace parlor::play {
namespace {

constexpr std::string_view typed_tag = "TypedMoves";  // Not translated.

std::string setting_tags(const Options& options, const std::string& position) {
  std::string text;
  for (const auto& [id, value] : options) {
    text += records::tag_line("Option", join({id, value}, "="));  // Not translated.
  }
  return text + records::tag_line(records::Dialect().position, position);
}

/// A game's own reader knows its spellings best. One that does not know the tag leaves it in the
/// record, and the launcher's reader is asked instead.
Record read_typed(plugin::Game& game, const std::string& text) {
  if (auto own = game.read_records(text); own && *own && (*own)->size() == 1) {
    Record& record = (*own)->front();
    const bool understood = !record.moves.empty() || !record.error.empty();
    if (understood && !records::take_tag(record, typed_tag)) return std::move(record);
  }
  return read_move_lists(game, text).at(0);
}

}  // namespace

std::string copied_position(const Info& info, const Options& options, const std::string& position) {
  const Options changed = without_presets(info, options);
  if (changed.empty()) return position;
  return records::tag_line(game_tag, info.id) + setting_tags(changed, position);
}

Result<Record> read_pasted_game(plugin::Game& game, std::string_view text,
                                const std::stop_token& stop) {
  // Any one game fits.
  constexpr std::size_t longest = 1 << 20;
  const Refusal several{tr("That is more than one game. Paste it in History to keep them all.")};
  if (trim(text).empty()) return Refusal{nothing_to_paste()};
  if (text.size() > longest) return several;
  const auto games = import_records(game, text, stop);
  if (!games) {
    return Refusal{tr("The clipboard cannot be played. {reason}", arg<"reason">(games.reason()))};
  }
  if (games->size() > 1) return several;
  const Record& record = games->front();
  if (!record.error.empty()) return Refusal{describe_pasted_error(game.info(), record)};
  return record;
}

Result<Pasted> read_pasted(plugin::Game& game, std::string_view text, const std::stop_token& stop) {
  const auto record = read_pasted_game(game, text, stop);
  if (!record) return record.refusal();
  const plugin::Line line{record->options, record->position, record->moves};
  Pasted pasted{.position = plugin::known_status(game, line).position,
                .warnings = describe_pasted_warnings(game.info(), *record)};
  if (!record->options.empty()) {
    pasted.options = *plugin::with_presets(game.info(), record->options);
  }
  return pasted;
}

Result<std::vector<std::string>> read_typed_moves(plugin::Game& game, const plugin::Line& line,
                                                  std::string_view text) {
  const std::string position = plugin::known_status(game, line).position;
  const std::string tags =
      setting_tags(line.options, position) + records::tag_line(typed_tag, text);
  Record record = read_typed(game, tags);
  if (!record.error.empty())
    return Refusal{worded(game.info(), records::place_fault(record.error).reason)};
  if (record.moves.empty()) {
    return Refusal{tr("{text} holds no move.", arg<"text">(quote(text)))};
  }
  return std::move(record.moves);
}

}  // namespace parlor::play
