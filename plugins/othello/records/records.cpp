// Tells the formats apart, and handles transcripts and PGN.
#include "othello/records/records.hpp"

#include <utility>

#include "othello/records/formats.hpp"
#include "parlor/records/reader.hpp"
#include "parlor/records/writer.hpp"

namespace othello {
namespace {

using parlor::phrase;

constexpr parlor::records::Dialect pgn_dialect{.players = {"Black", "White"}, .position = "FEN"};

/// The squares run together, without the passes. Only a game that would not be found again in
/// such a line gets a tag before it and a result after it.
std::string write_transcript(const parlor::Record& record) {
  std::string line;
  for (const std::string& move : record.moves) {
    if (move != move_name(pass) || &move == &record.moves.back()) line += move;
  }
  if (record.position.empty() && !line.empty()) return line + '\n';
  return parlor::records::tag_line("Position", record.position) + line + " *\n";
}

}  // namespace

std::size_t move_length(std::string_view text) {
  using parlor::records::is_digit;
  using parlor::records::is_letter;
  // Any letter and digit, so that a square off the board is refused as a move.
  if (text.size() >= 2 && is_letter(text[0]) && (text[0] & 0x80) == 0 && is_digit(text[1]))
    return 2;
  if (text.empty() || (text[0] | ' ') != 'p') return 0;
  const std::size_t length = names_pass(text.substr(0, 4)) ? 4 : 2;
  if (text.size() < 2 || !names_pass(text.substr(0, length))) return 0;
  const std::string_view rest = text.substr(std::min(length, text.size()));
  // "PS: thanks" and "Pa won" are prose.
  const std::string_view next = length == 4 ? rest : parlor::records::skip(rest, " :.");
  const bool prose = !next.empty() && is_letter(next[0]) && !square_named(next.substr(0, 2)) &&
                     (length == 4 || !names_pass(next.substr(0, 2)));
  return prose ? 0 : text.size() - rest.size();
}

parlor::Result<std::size_t> Replayer::take(std::string_view text) {
  const std::size_t length = move_length(text);
  if (length > 0 && !parlor::records::is_digit(text[1]) && game().outcome().over()) return length;
  return RulesReplayer::take(text);
}

std::vector<parlor::Choice> Records::formats() {
  // TRANSLATORS: A format for export: just the moves, on one line.
  return {{"ggf", "GGF"}, {"txt", phrase("Transcript")}};
}

bool Records::read(std::string_view data, const parlor::RecordSink& sink) {
  if (is_wthor(data)) {
    read_wthor(data, sink);
    return true;
  }
  const auto text = parlor::records::decode_text(data);
  if (!text) return false;
  if (is_sgf(*text)) {
    read_sgf(*text, sink);
  } else if (is_ggf(*text)) {
    read_ggf(*text, sink);
  } else {
    parlor::records::read_games(*text, Replayer(), pgn_dialect, sink);
  }
  return true;
}

std::string Records::write(std::string_view format, const parlor::Record& record) {
  return format == "txt" ? write_transcript(record) : write_ggf(record);
}

}  // namespace othello
