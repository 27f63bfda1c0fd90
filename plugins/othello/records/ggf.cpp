// The Generic Game Format of the online servers: (;GM[Othello]PB[Ann]BO[8 ... *]B[f5//0.01];)
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "othello/records/formats.hpp"
#include "parlor/records/encoding.hpp"

namespace othello {
namespace {

constexpr std::string_view ggf_opening = "(;";

struct GgfTag {
  std::string_view key;
  std::string_view name;  ///< In PGN, whose names a Record uses.
};

/// Any other tag is written as TG[name=value], and a variation as VA[text].
constexpr std::array<GgfTag, 5> ggf_tags{{{"PC", "Site"},
                                          {"DT", "Date"},
                                          {"RB", "BlackElo"},
                                          {"RW", "WhiteElo"},
                                          {"TI", "TimeControl"}}};

/// "+2.000" or "-64:r" is Black's lead.
parlor::Verdict ggf_verdict(std::string_view result) {
  const std::string_view lead = parlor::trim(result.substr(0, result.find(':')));
  if (std::ranges::none_of(lead, parlor::records::is_digit)) return parlor::Verdict::ongoing;
  if (lead.find_first_of("123456789") == std::string_view::npos) return parlor::Verdict::draw;
  return lead.starts_with('-') ? parlor::Verdict::second : parlor::Verdict::first;
}

class GgfGame {
 public:
  /// `text` follows the opening "(;".
  static parlor::Record read(std::string_view text) {
    GgfGame game;
    while (game.record_.error.empty() && game.take_property(text)) {
    }
    game.record_.moves = game.replayer_.moves();
    return std::move(game.record_);
  }

 private:
  bool take_property(std::string_view& text) {
    text = parlor::records::skip(text, " \t\n;");
    if (text.starts_with(')')) return false;
    const std::size_t open = text.find('[');
    const std::size_t close = text.find(']', open);
    if (close == std::string_view::npos) {
      fail("The game breaks off before its closing ;).");
      return false;
    }
    const std::string_view key = parlor::trim(text.substr(0, open));
    if (std::ranges::all_of(key, parlor::records::is_name_part)) {
      add(key, parlor::records::unescape(text.substr(open + 1, close - open - 1)));
    } else {
      fail(parlor::quote(key) + " is not the name of a property.");
    }
    text.remove_prefix(close + 1);
    return true;
  }

  void add(std::string_view written_key, std::string value) {
    const std::string key = parlor::lower(written_key);
    if (key == "b" || key == "w")
      return play(key == "b" ? parlor::Seat::first : parlor::Seat::second, value);
    if (key == "bo") return set_up(value);
    if (key == "c") return add_note(parlor::Note::Kind::comment, std::move(value));
    if (key == "va") return add_note(parlor::Note::Kind::variation, std::move(value));
    if (key == "gm") return check_game(value);
    if (key == "pb" || key == "pw") {
      record_.players[key == "pb" ? 0 : 1] = std::move(value);
    } else if (key == "re") {
      record_.verdict = ggf_verdict(parlor::records::plain_typography(value));
    } else if (key == "tg") {
      const std::size_t equals = std::min(value.find('='), value.size());
      add_tag(value.substr(0, equals), value.substr(std::min(equals + 1, value.size())));
    } else if (key != "ty") {
      const auto* known =
          std::ranges::find(ggf_tags, key, [](GgfTag tag) { return parlor::lower(tag.key); });
      add_tag(known != ggf_tags.end() ? known->name : written_key, std::move(value));
    }
  }

  void check_game(std::string_view name) {
    const std::string game = parlor::lower(parlor::trim(name));
    if (game != "othello" && game != "reversi")
      fail("This is a game of " + parlor::quote(name) + ".");
  }

  void add_tag(std::string_view name, std::string value) {
    if (record_.tags.size() == parlor::record_limits::tags) return fail("There are too many tags.");
    record_.tags.emplace_back(name, std::move(value));
  }

  void add_note(parlor::Note::Kind kind, std::string text) {
    if (record_.notes.size() == parlor::record_limits::notes)
      return fail("There are too many notes.");
    record_.notes.push_back(
        {static_cast<std::uint32_t>(replayer_.moves().size()), kind, std::move(text)});
  }

  /// The size, the rows and the side to move, with * for Black.
  void set_up(std::string_view board) {
    if (!replayer_.moves().empty()) return fail("The board is set up after the first move.");
    std::string marks = parlor::records::plain_typography(board);
    std::erase(marks, ' ');
    if (parlor::records::leading_digits(marks) != "8" || marks.size() != square_count + 2) {
      return fail("The board is not 8 by 8.");
    }
    std::ranges::replace(marks, '*', 'X');
    const auto position = replayer_.begin({}, marks.substr(1, square_count) + ' ' + marks.back());
    if (!position) return fail(position.reason());
    record_.position = *position;
  }

  /// An evaluation and a time may follow the square: f5/1.25/0.01.
  void play(parlor::Seat seat, std::string_view value) {
    std::string move = parlor::lower(parlor::trim(value.substr(0, value.find('/')), " \t\n!?"));
    if (move == "pa") move = move_name(pass);
    const Game& game = replayer_.game();
    const bool passes = move == move_name(pass);
    if (passes && game.outcome().over()) return;
    if (move.empty() || move_length(move) != move.size())
      return fail(parlor::quote(move) + " is not a move.");
    const parlor::Seat due = game.must_pass() && !passes ? other(game.turn()) : game.turn();
    if (seat != due && !game.outcome().over()) {
      return fail(
          parlor::records::refuse_move(move, "It is " + colour_name(due) + "'s turn.").reason);
    }
    if (const auto taken = replayer_.take(move); !taken) fail(taken.reason());
  }

  void fail(std::string_view reason) {
    record_.error = parlor::records::fault_at(replayer_.moves().size(), reason);
  }

  Replayer replayer_;
  parlor::Record record_;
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

/// Black's lead, or a resignation when the discs do not bear the verdict out.
std::string ggf_result(parlor::Verdict verdict, const Game& end) {
  if (verdict == parlor::Verdict::ongoing) return "?";
  if (verdict == parlor::Verdict::draw) return "+0.000";
  const std::string sign = verdict == parlor::Verdict::first ? "+" : "-";
  if (end.outcome().verdict != verdict) return sign + "64.000:r";
  return sign + std::to_string(std::abs(end.board().final_score())) + ".000";
}

std::string ggf_heading(const parlor::Record& record) {
  std::string text = ggf_property("GM", "Othello");
  for (const auto& [name, value] : record.tags) {
    const auto* known = std::ranges::find(ggf_tags, name, &GgfTag::name);
    text += known != ggf_tags.end() ? ggf_property(known->key, value)
                                    : ggf_property("TG", parlor::join({name, value}, "="));
  }
  return text + ggf_property("PB", record.players[0]) + ggf_property("PW", record.players[1]) +
         ggf_property("TY", "8");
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
  std::size_t given = 0;
  for (auto at = text.find(ggf_opening);
       at != std::string_view::npos && given++ <= parlor::record_limits::games;) {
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
  return std::string(ggf_opening) + ggf_heading(record) +
         ggf_property("RE", ggf_result(record.verdict, game)) + board + moves + ";)\n";
}

}  // namespace othello
