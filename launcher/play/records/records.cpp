// Record files in and out: the game's own formats first, then the plain move list.
#include "play/records/records.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include <parlor/records/reader.hpp>
#include <parlor/records/writer.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "play/records/record_replayer.hpp"
#include "plugin/moves.hpp"
#include "plugin/words.hpp"

namespace parlor::play {
namespace {

Refusal cancelled() { return {tr("The import was cancelled.")}; }

Refusal too_large() {
  return {tr("It is larger than the limit of {size} MB.",
             arg<"size">(record_limits::file_bytes >> 20))};
}

/// Why the game refuses the line: it is searched by halves for the first move at fault.
std::string first_fault(plugin::Game& game, const plugin::Line& line, std::string reason) {
  plugin::Line part{line.options, line.position};
  if (const auto start = game.status(part); !start) {
    return records::fault_at_start(start.reason());
  }
  std::size_t good = 0;
  for (std::size_t bad = line.moves.size(); bad - good > 1;) {
    const std::size_t middle = (good + bad) / 2;
    part.moves.assign(line.moves.begin(), line.moves.begin() + static_cast<std::ptrdiff_t>(middle));
    (game.status(part) ? good : bad) = middle;
  }
  if (line.moves.empty()) return reason;
  return records::fault_at(good, records::refuse_move(line.moves[good], reason).reason);
}

/// A game's parser is not taken at its word. A result that the record leaves out is filled in.
void verify(plugin::Game& game, Record& record) {
  const base::InEnglish like_the_game;
  const auto id = records::take_tag(record, game_tag);
  if (id && lower(*id) != game.info().id) {
    record = {.error = phrase("This is a game of {other}, not of {game}.", arg<"other">(quote(*id)),
                              arg<"game">(game.info().name))};
  }
  if (record.error.empty() && record.moves.size() > record_limits::plies) {
    record.error = records::too_many_plies();
  }
  if (!record.error.empty()) return;
  const plugin::Line line{record.options, record.position, record.moves};
  const auto status = game.status(line);
  if (!status) {
    record.error = first_fault(game, line, status.reason());
  } else if (record.verdict == Verdict::ongoing) {
    record.verdict = status->verdict;
  }
}

Result<std::vector<Record>> read_any(plugin::Game& game, std::string_view data,
                                     const std::stop_token& stop) {
  throw_if_stopped(stop);
  auto own = game.read_records(data);
  if (!own) return own.refusal();
  if (*own) return std::move(**own);
  auto text = records::decode_text(data);
  if (!text) {
    return Refusal{tr("It is neither text nor a record file of {game}.",
                      arg<"game">(plugin::game_name(game.info())))};
  }
  return read_move_lists(game, *text, stop);
}

/// Whether the game has no notation for a position but the moves that lead to it.
bool positions_are_move_lists(plugin::Game& game) {
  const std::vector<std::string> opening = plugin::known_status(game, {}).legal;
  if (opening.empty()) return false;
  const auto as_position = game.status({.position = opening.front()});
  return as_position &&
         as_position->position == plugin::known_status(game, {.moves = {opening.front()}}).position;
}

/// One line without tags that is not even the start of a game may have been meant as a position.
std::optional<std::string> fault_as_position(plugin::Game& game, std::string_view data) {
  constexpr std::size_t longest_position = 4096;
  const auto text = data.size() <= longest_position ? records::decode_text(data) : std::nullopt;
  const std::string line(text ? trim(*text) : "");
  if (line.empty() || line.find_first_of("\n[") != std::string::npos) return std::nullopt;
  const auto status = game.status({.position = line});
  if (status || positions_are_move_lists(game)) return std::nullopt;
  return status.reason();
}

Refusal no_game_in(plugin::Game& game, std::string_view data) {
  const auto name = arg<"game">(plugin::game_name(game.info()));
  const auto fault = fault_as_position(game, data);
  if (!fault) return {tr("It holds no game of {game}.", name)};
  return {tr("It holds no game of {game}. Nor is it a position. {reason}", name,
             arg<"reason">(*fault))};
}

/// Adds why the data is no position either, if the record fails at its very first move.
void explain_as_position(plugin::Game& game, std::string_view data, Record& record) {
  const base::InEnglish like_the_game;
  const records::PlacedFault fault = records::place_fault(record.error);
  if (!record.moves.empty() || fault.place != records::PlacedFault::Place::move) return;
  if (const auto other = fault_as_position(game, data)) {
    record.error = records::fault_at(
        fault.plies, phrase("{as_move} Nor is it a position. {as_position}",
                            arg<"as_move">(fault.reason), arg<"as_position">(*other)));
  }
}

std::string write_plain(const Info& info, Record record) {
  record.tags.emplace(record.tags.begin(), game_tag, info.id);
  return records::write_game(record, {});
}

}  // namespace

std::vector<Choice> export_formats(plugin::Game& game) {
  std::vector<Choice> formats = game.record_formats();
  formats.push_back({std::string(plain_format), tr("Move list")});
  return formats;
}

Result<std::vector<Record>> import_records(plugin::Game& game, std::string_view data,
                                           const std::stop_token& stop) try {
  if (data.size() > record_limits::file_bytes) return too_large();
  auto games = read_any(game, data, stop);
  if (!games) return games;
  if (games->empty()) return no_game_in(game, data);
  if (games->size() > record_limits::games) {
    return Refusal{tr_count("It holds more than the limit of {most} game.",
                            "It holds more than the limit of {most} games.", record_limits::games,
                            arg<"most">(record_limits::games))};
  }
  explain_as_position(game, data, games->front());
  for (Record& record : *games) {
    throw_if_stopped(stop);
    verify(game, record);
  }
  return games;
} catch (const ImportStopped&) {
  return cancelled();
}

Result<std::string> read_record_file(const std::filesystem::path& file,
                                     const std::stop_token& stop) {
  std::error_code no_size;
  const auto size = std::filesystem::file_size(file, no_size);
  if (!no_size && size > record_limits::file_bytes) return too_large();
  if (no_size == std::errc::is_a_directory) return Refusal{tr("It is a folder, not a file.")};
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    const auto cause = arg<"cause">(std::generic_category().message(errno));
    return Refusal{tr("{cause}.", cause)};
  }
  return read_record_stream(stream, stop);
}

Result<std::string> read_record_stream(std::istream& stream, const std::stop_token& stop) {
  std::string data;
  std::array<char, 1 << 16> block{};
  while (stream.read(block.data(), block.size()).gcount() > 0) {
    if (stop.stop_requested()) return cancelled();
    data.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    if (data.size() > record_limits::file_bytes) return too_large();
  }
  if (stream.bad()) return Refusal{tr("It could not be read to its end.")};
  return data;
}

Result<std::string> export_records(plugin::Game& game, std::span<const Record> games,
                                   std::string_view format) {
  std::string text;
  for (const Record& record : games) {
    if (format == plain_format) {
      text += write_plain(game.info(), record);
      continue;
    }
    const auto written = game.write_record(std::string(format), record);
    if (!written) return written.refusal();
    text += *written;
  }
  return text;
}

std::size_t familiarity(plugin::Game& game, std::string_view data) {
  constexpr std::size_t sample_bytes = 16 << 10;
  const auto games = import_records(game, data.substr(0, sample_bytes));
  if (!games) return 0;
  std::size_t total = 0;
  for (const Record& record : *games) {
    // Letters do not count, because a game may add some, as when it crowns a man on the far row.
    std::size_t sense =
        record.position.size() - std::ranges::count_if(record.position, records::is_letter);
    // Squared, because "11-15" is more likely one move than four that are a digit each.
    for (const std::string& move : record.moves) sense += move.size() * move.size();
    total += record.error.empty() ? 2 * sense + 1 : sense;
  }
  return total;
}

}  // namespace parlor::play
