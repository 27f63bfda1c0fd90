// The Generic Game Format of the online servers: (;GM[Othello]PB[Ann]BO[8 ... *]B[f5//0.01];)
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "othello/records/ggf_date.hpp"
#include "othello/records/property_game.hpp"
#include "parlor/records/encoding.hpp"

namespace othello {
namespace {

using parlor::arg;
using parlor::phrase;

constexpr std::string_view ggf_opening = "(;";

struct GgfTag {
  std::string_view key;
  std::string_view name;  ///< In PGN, whose names a Record uses.
};

/// Any other tag is written as TG[name=value], and a variation as VA[text].
constexpr std::array<GgfTag, 4> ggf_tags{
    {{"PC", "Site"}, {"RB", "BlackElo"}, {"RW", "WhiteElo"}, {"TI", "TimeControl"}}};

/// Keeps an RE that the moves and the verdict do not give back, such as "+12.00:t".
constexpr std::string_view result_tag = "ResultDetail";

/// "+2.000" or "-64:r" is Black's lead.
parlor::Verdict ggf_verdict(std::string_view result) {
  const std::string_view lead = parlor::trim(result.substr(0, result.find(':')));
  if (std::ranges::none_of(lead, parlor::records::is_digit)) return parlor::Verdict::ongoing;
  if (lead.find_first_of("123456789") == std::string_view::npos) return parlor::Verdict::draw;
  return lead.starts_with('-') ? parlor::Verdict::second : parlor::Verdict::first;
}

/// Black's lead, or a resignation when the discs do not bear the verdict out.
std::string ggf_result(parlor::Verdict verdict, const Game& end) {
  if (verdict == parlor::Verdict::ongoing) return "?";
  if (verdict == parlor::Verdict::draw) return "+0.000";
  const std::string sign = verdict == parlor::Verdict::first ? "+" : "-";
  if (end.outcome().verdict != verdict) return sign + "64.000:r";
  return sign + std::to_string(std::abs(end.board().final_score())) + ".000";
}

class GgfGame {
 public:
  /// `text` follows the opening "(;".
  static parlor::Record read(std::string_view text) {
    GgfGame game;
    while (!game.game_.failed() && game.take_property(text)) {
    }
    game.keep_result();
    return std::move(game.game_).finish();
  }

 private:
  bool take_property(std::string_view& text) {
    text = parlor::records::skip(text, " \t\n;");
    if (text.starts_with(')')) return false;
    const std::size_t open = text.find('[');
    const std::size_t close = text.find(']', open);
    if (close == std::string_view::npos) {
      game_.fail(phrase("The game breaks off before its closing ;)."));
      return false;
    }
    const std::string_view key = parlor::trim(text.substr(0, open));
    if (std::ranges::all_of(key, parlor::records::is_name_part)) {
      add(key, parlor::records::unescape(text.substr(open + 1, close - open - 1)));
    } else {
      // TRANSLATORS: A property is a named part of a game's file.
      game_.fail(phrase("{text} is not the name of a property.", arg<"text">(parlor::quote(key))));
    }
    text.remove_prefix(close + 1);
    return true;
  }

  void add(std::string_view written_key, std::string value) {
    using parlor::Note;
    const std::string key = parlor::lower(written_key);
    if (key == "b" || key == "w") {
      // An evaluation and a time may follow the square: f5/1.25/0.01.
      const std::string move = parlor::lower(value.substr(0, value.find('/')));
      return game_.play(key == "b" ? parlor::Seat::first : parlor::Seat::second,
                        parlor::trim(move, " \t\n!?"));
    }
    if (key == "bo") return set_up(value);
    if (key == "c") return game_.add_note(Note::Kind::comment, std::move(value), game_.plies());
    if (key == "va") return game_.add_note(Note::Kind::variation, std::move(value), game_.plies());
    if (key == "gm") return check_game(value);
    if (key == "ty") return check_type(value);
    if (key == "pb" || key == "pw") {
      game_.record.players[key == "pb" ? 0 : 1] = std::move(value);
    } else if (key == "re") {
      result_ = parlor::trim(parlor::records::plain_typography(value));
    } else if (key == "dt") {
      for (auto& [name, part] : tags_of_moment(value)) game_.add_tag(name, std::move(part));
    } else if (key == "tg") {
      const std::size_t equals = std::min(value.find('='), value.size());
      game_.add_tag(value.substr(0, equals), value.substr(std::min(equals + 1, value.size())));
    } else {
      const auto* known =
          std::ranges::find(ggf_tags, key, [](GgfTag tag) { return parlor::lower(tag.key); });
      game_.add_tag(known != ggf_tags.end() ? known->name : written_key, std::move(value));
    }
  }

  void check_game(std::string_view name) {
    const std::string game = parlor::lower(parlor::trim(name));
    if (game != "othello" && game != "reversi")
      game_.fail(phrase("This is a game of {game}.", arg<"game">(parlor::quote(name))));
  }

  /// The size of the board among letters for the server's variants, as in "s8r18". Only "a" changes
  /// the rules.
  void check_type(std::string_view type) {
    const std::string letters = parlor::lower(type);
    const std::string_view size =
        parlor::records::leading_digits(parlor::records::skip(letters, " s"));
    if (!size.empty() && letters.find('a') != std::string::npos) {
      game_.fail(phrase("This is a game of anti-Othello, in which fewer discs win."));
    } else if (!size.empty() && size != "8") {
      game_.fail(phrase("The board is not 8 by 8."));
    }
  }

  /// The size, the rows and the side to move.
  void set_up(std::string_view board) {
    std::string marks = parlor::records::plain_typography(board);
    std::erase(marks, ' ');
    if (parlor::records::leading_digits(marks) != "8" || marks.size() != square_count + 2) {
      return game_.fail(phrase("The board is not 8 by 8."));
    }
    game_.set_up(marks.substr(1, square_count) + ' ' + marks.back());
  }

  void keep_result() {
    const parlor::Verdict verdict = game_.record.verdict = ggf_verdict(result_);
    if (verdict != parlor::Verdict::ongoing && result_ != ggf_result(verdict, game_.game())) {
      game_.add_tag(result_tag, result_);
    }
  }

  PropertyGame game_;
  std::string result_;
};

std::string ggf_property(std::string_view key, std::string_view value) {
  return std::string(key) + '[' + parlor::records::escape(value, "];\n") + ']';
}

std::string ggf_board(const Game& game) {
  std::string marks = game.position();
  std::ranges::replace(marks, 'X', '*');
  std::string board = "8 ";
  for (std::size_t row = 0; row < 8; ++row) board += marks.substr(row * 8, 8) + ' ';
  return board + marks.back();
}

/// All that stands before the board. `end` is the game after its last move.
std::string ggf_heading(const parlor::Record& record, const Game& end) {
  std::string text = ggf_property("GM", "Othello");
  std::string result = ggf_result(record.verdict, end);
  Tags tags = record.tags;
  if (const auto moment = take_moment(tags)) text += ggf_property("DT", *moment);
  for (const auto& [name, value] : tags) {
    const auto* known = std::ranges::find(ggf_tags, name, &GgfTag::name);
    if (name == result_tag &&
        ggf_verdict(parlor::records::plain_typography(value)) == record.verdict) {
      result = value;
    } else {
      // GGF has no way to say a time control as PGN does.
      const bool in_seconds = name == "TimeControl" && value.find('+') != std::string::npos;
      text += known != ggf_tags.end() && !in_seconds
                  ? ggf_property(known->key, value)
                  : ggf_property("TG", parlor::join({name, value}, "="));
    }
  }
  return text + ggf_property("PB", record.players[0]) + ggf_property("PW", record.players[1]) +
         ggf_property("TY", "8") + ggf_property("RE", result);
}

}  // namespace

bool is_ggf(std::string_view text) {
  // Only a count of games stands before the opening on its line, and it is in no PGN comment.
  const std::size_t opening = text.find(ggf_opening);
  if (opening == std::string_view::npos) return false;
  const std::string_view before = text.substr(0, opening);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return parlor::trim(line, "0123456789 \t").empty() && before.find('{') == std::string_view::npos;
}

void read_ggf(std::string_view text, const parlor::RecordSink& sink) {
  for (auto at = text.find(ggf_opening); at != std::string_view::npos;) {
    const std::size_t from = at + ggf_opening.size();
    at = text.find(ggf_opening, from);
    sink(GgfGame::read(text.substr(from, at - from)));
  }
}

std::string write_ggf(const parlor::Record& record) {
  Game game = record.position.empty() ? Game{} : *Game::parse(record.position);
  const std::string board = ggf_property("BO", ggf_board(game));
  std::string moves;
  auto note = record.notes.begin();
  const auto add_notes = [&](std::size_t plies) {
    for (; note != record.notes.end() && note->ply <= plies; ++note) {
      moves += ggf_property(note->kind == parlor::Note::Kind::comment ? "C" : "VA", note->text);
    }
  };
  for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
    add_notes(ply);
    const Move move = *game.read(record.moves[ply]);
    moves += ggf_property(game.turn() == parlor::Seat::first ? "B" : "W",
                          move == pass ? "PA" : move_name(move));
    game.play(move);
  }
  add_notes(UINT32_MAX);
  return std::string(ggf_opening) + ggf_heading(record, game) + board + moves + ";)\n";
}

}  // namespace othello
