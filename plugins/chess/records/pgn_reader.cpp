#include "records/pgn_reader.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <parlor/records/lexer.hpp>

#include "notation/move_length.hpp"
#include "records/pgn_game.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::records::Token;

/// In PGN a semicolon makes a comment of the rest of its line, which the SDK's lexer does not know.
std::string with_comments_in_braces(std::string_view text) {
  std::string braced;
  braced.reserve(text.size());
  const auto take_up_to = [&](std::size_t end) {
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(taken.size());
    return taken;
  };
  while (!text.empty()) {
    const auto opens = [](char c) { return c == '{' || c == '[' || c == ';'; };
    braced += take_up_to(std::ranges::find_if(text, opens) - text.begin());
    if (text.starts_with('{')) {
      braced += take_up_to(text.find('}'));
    } else if (text.starts_with('[')) {
      std::size_t end = 1;
      while (end < text.size() && text[end] != '\n' && text.substr(end, 2) != "\"]") {
        end += text[end] == '\\' ? 2 : 1;
      }
      braced += take_up_to(end);
    } else if (!text.empty()) {
      braced += '{' + parlor::records::escape(take_up_to(text.find('\n')).substr(1), "}") + '}';
    }
  }
  return braced;
}

class PgnReader {
 public:
  explicit PgnReader(const parlor::RecordSink& sink) : sink_(sink) {}

  void read(std::string_view text) {
    parlor::records::Lexer lexer(text);
    while (auto token = lexer.next()) add(std::move(*token));
    end_game();
  }

 private:
  using Stage = PgnGame::Stage;

  bool between_games() const {
    return game_.stage() == Stage::blank || game_.stage() == Stage::closed;
  }

  void add(Token token) {
    switch (token.kind) {
      case Token::Kind::tag:
        if (game_.is_past(token.name)) end_game();
        return game_.add_tag(token.name, std::move(token.text));
      case Token::Kind::comment: return game_.add_comment(token.text);
      case Token::Kind::variation: return game_.add_variation(token.text);
      case Token::Kind::fault:
        return between_games() ? game_.warn(token.text) : game_.fail(token.text);
      case Token::Kind::text: return add_text(parlor::trim(token.text), token.line_breaks > 0);
    }
  }

  void add_text(std::string_view text, bool opens_line) {
    // A game without a result may be followed by one without tags.
    if (opens_line && game_.plies() >= 2 && opens_game(text)) end_game();
    while (!text.empty()) {
      if (between_games()) {
        text = parlor::trim(text);
        if (!opens_game(text)) return pass_over(text);
        end_game();
      }
      if (const auto term = take_term(text)) game_.add_term(*term);
    }
  }

  void pass_over(std::string_view text) {
    if (text.empty() || parlor::records::result_named(text)) return;
    game_.warn(phrase("{text} was passed over, since it is no part of a game.",
                      arg<"text">(parlor::quote(text))));
  }

  /// What was said before the first game is kept for it.
  void end_game() {
    if (game_.stage() == Stage::blank) return;
    sink_(std::exchange(game_, {}).finish());
  }

  const parlor::RecordSink& sink_;
  PgnGame game_;
};

}  // namespace

bool opens_game(std::string_view text) {
  return text.starts_with("1.") && move_length(parlor::records::skip(text.substr(2), " ")) > 0;
}

void read_pgn(std::string_view text, const parlor::RecordSink& sink) {
  if (text.find(';') == std::string_view::npos) return PgnReader(sink).read(text);
  PgnReader(sink).read(with_comments_in_braces(text));
}

}  // namespace chess
