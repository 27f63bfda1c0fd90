// Tells PGN from looser text, which the SDK's reader makes sense of.
#include "records/records.hpp"

#include <parlor/records/reader.hpp>

#include "notation/move_length.hpp"
#include "records/heading.hpp"
#include "records/pgn_reader.hpp"
#include "records/pgn_writer.hpp"
#include "rules.hpp"

namespace chess {
namespace {

/// The SDK's reader would pass over marks and null moves.
bool is_annotated_movetext(std::string_view text) {
  return opens_game(parlor::trim(text)) &&
         (text.find_first_of("$!?") != std::string_view::npos ||
          text.find(" --") != std::string_view::npos || text.find(" Z0") != std::string_view::npos);
}

/// Text with tags is PGN, unless its first game has its moves in one.
bool is_pgn(std::string_view text) {
  bool tagged = false;
  parlor::records::Lexer lexer(text);
  while (const auto token = lexer.next()) {
    if (token->kind != parlor::records::Token::Kind::tag) {
      if (tagged) break;
      continue;
    }
    const parlor::records::TagRole role = pgn_dialect.role(token->name);
    if (role == parlor::records::TagRole::moves || role == parlor::records::TagRole::typed)
      return false;
    tagged = true;
  }
  return tagged || is_annotated_movetext(text);
}

}  // namespace

std::vector<parlor::Choice> Records::formats() { return {{"pgn", "PGN"}}; }

bool Records::read(std::string_view data, const parlor::RecordSink& sink) {
  const auto text = parlor::records::decode_text(data);
  if (!text) return false;
  if (is_pgn(*text)) {
    read_pgn(*text, sink);
  } else {
    const parlor::records::RulesReplayer<Game, move_length> replayer(declared_options());
    parlor::records::read_games(*text, replayer, pgn_dialect, sink);
  }
  return true;
}

std::string Records::write(std::string_view /*format*/, const parlor::Record& record) {
  return write_pgn(record);
}

}  // namespace chess
