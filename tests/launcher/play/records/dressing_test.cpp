// Random games of every bundled game, dressed as people type them, read back as they were.
#include <functional>

#include <parlor/records/wording.hpp>
#include <parlor/utf8.hpp>

#include "play/records/table_text.hpp"
#include "support.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

/// A game, with its moves as somebody might spell them.
struct Outfit {
  std::string position;
  Lines moves;
  Lines spelled;
  std::array<std::string, 2> sides;
};

class Tailor {
 public:
  Tailor(plugin::Game& game, std::uint64_t seed) : game_(game), random_(seed) {}

  std::string any(const Lines& choices) { return choices[random_.below(choices.size())]; }
  bool sometimes() { return random_.below(3) == 0; }
  bool is(std::string_view id) const { return game_.info().id == id; }

  /// At least five moves, from the start or from a position that some others lead to.
  Outfit random_game(bool from_position = false) {
    for (;;) {
      const plugin::Line opening = random_line({}, from_position ? 4 + random_.below(8) : 0);
      const std::string position = from_position ? game_.status(opening)->position : "";
      const plugin::Line line = random_line(position, 5 + random_.below(sometimes() ? 60 : 10));
      if (line.moves.size() < 5 || (from_position && position == game_.status({})->position))
        continue;
      return {position, line.moves, spelled(line.moves), game_.info().seat_names};
    }
  }

  /// On one line, without numbers.
  std::string in_a_row(const Outfit& game) {
    return join(game.spelled,
                is("checkers") ? any({" ", ", ", "  "}) : any({" ", ", ", "", "", ".", "-"}));
  }

  std::string as_transcript(const Outfit& game) {
    return join(game.spelled, is("checkers") ? " " : "");
  }

  /// Each pair of moves after its number.
  static std::string in_pairs(const Outfit& game, std::string_view after_number,
                              std::string_view between, std::string_view after_pair) {
    std::string text;
    for (std::size_t ply = 0; ply < game.spelled.size(); ++ply) {
      if (ply % 2 == 0) text.append(ply > 0 ? after_pair : "").append(std::to_string(ply / 2 + 1));
      text.append(ply % 2 == 0 ? after_number : between).append(game.spelled[ply]);
    }
    return text;
  }

 private:
  plugin::Line random_line(const std::string& position, std::size_t length) {
    plugin::Line line{{}, position};
    for (auto status = game_.status(line); line.moves.size() < length && !status->over();
         status = game_.status(line)) {
      line.moves.push_back(any(status->legal));
    }
    return line;
  }

  /// Square 29 is a1, and 4 is h8.
  static std::string algebraic(const std::string& move) {
    Lines squares;
    for (const std::string& written : words(move, "-x")) {
      const int square = *number(written) - 1;
      const int row = square / 4;
      squares.push_back(
          {static_cast<char>('a' + 2 * (square % 4) + 1 - row % 2), static_cast<char>('8' - row)});
    }
    return join(squares, move.find('x') == std::string::npos ? "-" : "x");
  }

  Lines spelled(Lines moves) {
    const bool otherwise = sometimes();
    const bool with_rows = sometimes();
    const bool capitals = sometimes();
    std::array<char, 7> heights{};
    for (std::string& move : moves) {
      if (move == "pass") move = any({"pass", "pa", "ps"});
      if (otherwise && is("checkers")) move = algebraic(move);
      if (otherwise && is("connect4")) {
        const auto column = static_cast<std::size_t>(move[0] - '1');
        move = std::string(1, static_cast<char>('a' + column));
        if (with_rows) move += static_cast<char>('1' + heights[column]++);
      }
      for (char& c : move)
        c = capitals && c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return moves;
  }

  plugin::Game& game_;
  Random random_;
};

std::string full_width(std::string_view text) {
  std::string wide;
  for (const char c : text)
    utf8::append(wide, c == '\n' ? U'\n' : c == ' ' ? U'\u3000' : U'！' + (c - '!'));
  return wide;
}

std::string one_game(Tailor& tailor, const Outfit& game) {
  const std::string way = tailor.any({"row", "numbered", "rows", "table", "sides", "footnotes"});
  if (way == "row") return tailor.in_a_row(game);
  if (way == "numbered")
    return Tailor::in_pairs(game, tailor.any({". ", ".", ") ", ": "}), " ", " ");
  if (way == "rows") return Tailor::in_pairs(game, tailor.any({". ", ": ", ") ", " "}), " ", "\n");
  if (way == "table") {
    const std::string comma = tailor.any({",", ";", "\t", " | "});
    const std::string header = join({"Move", game.sides[0], game.sides[1]}, comma) + '\n';
    return (tailor.sometimes() ? "" : header) + Tailor::in_pairs(game, comma, comma, "\n");
  }
  Lines parts = game.spelled;
  const std::string colon = tailor.any({" ", ": "});
  for (std::size_t ply = 0; ply < parts.size(); ++ply) {
    if (way == "sides") {
      parts[ply] =
          (tailor.is("chopsticks") ? Lines{"First", "Second"}[ply % 2] : game.sides[ply % 2]) +
          colon + parts[ply];
    } else if (tailor.sometimes() && tailor.is("checkers")) {
      parts[ply] += tailor.any({" A", "b", " C", "!?", "(?)"});
    }
  }
  return join(parts, way == "sides" ? tailor.any({"\n", ", "}) : ", ");
}

std::string with_heading_and_result(Tailor& tailor, const std::string& movetext) {
  const std::string heading =
      tailor.any({"", "", "4 in a row at the library\n", "12/3/24\n", "2024-05-18\n",
                  "3 games from Tuesday\n\n", "Club night, 5 June 2023\n", "Round 2\n1.6.2021\n",
                  "Ann v Bob\n=========\n"});
  return heading + movetext +
         tailor.any(
             {"", "", " 1-0", " 1:0", " 0 - 1", "\n1/2-1/2", " *", "\n0:1", " player 1 wins"}) +
         '\n';
}

void check_reads_back(plugin::Game& game, const std::string& text,
                      const std::vector<Outfit>& games) {
  INFO(game.info().id << '\n' << text);
  Lines expected;
  for (const Outfit& outfit : games) expected.push_back(join(outfit.moves));
  REQUIRE(lines_of(game, text) == expected);
  CHECK(imported(game, text).back().position == games.back().position);
}

constexpr std::uint64_t dressings = 300;

}  // namespace

TEST_CASE("a random game reads back however it is dressed") {
  auto game = bundled(GENERATE("checkers", "chopsticks", "connect4", "connect4-3d", "othello"));
  for (std::uint64_t seed = 0; seed < dressings; ++seed) {
    Tailor tailor(game, seed);
    const Outfit outfit = tailor.random_game();
    const std::string text = with_heading_and_result(tailor, one_game(tailor, outfit));
    const bool wide = tailor.sometimes() && text.find_first_of("\t(") == std::string::npos;
    check_reads_back(game, wide ? full_width(text) : text, {outfit});
  }
}

TEST_CASE("a list of random games reads back however its lines are labelled") {
  auto game = bundled(GENERATE("checkers", "chopsticks", "connect4", "connect4-3d", "othello"));
  for (std::uint64_t seed = 0; seed < dressings; ++seed) {
    Tailor tailor(game, seed);
    const std::string label = tailor.any({"", "N. ", "N) ", "N,", "#N ", "Game N: ", "Heron\t",
                                          "Otter line ", "2024-05-18,Ann,Bob,"});
    const std::string ending = tailor.any({"\n", "\n", "\n\n", " 1-0\n"});
    std::vector<Outfit> games;
    std::string text;
    for (const char digit : {'1', '2', '3', '4'}) {
      games.push_back(tailor.random_game());
      std::string numbered = label;
      std::ranges::replace(numbered, 'N', digit);
      text.append(numbered).append(tailor.as_transcript(games.back())).append(ending);
    }
    check_reads_back(game, text, games);
  }
}

TEST_CASE("a random game from a position reads back wherever the position stands") {
  auto game = bundled(GENERATE("checkers", "chopsticks", "othello"));
  for (std::uint64_t seed = 0; seed < dressings; ++seed) {
    Tailor tailor(game, seed);
    const Outfit outfit = tailor.random_game(true);
    std::string position = outfit.position;
    if (tailor.is("othello")) {
      std::ranges::replace(position, 'X', tailor.any({"X", "*", "x"})[0]);
      std::ranges::replace(position, '-', tailor.any({"-", "."})[0]);
      if (tailor.sometimes()) std::erase(position, ' ');
    }
    const std::string text =
        tailor.any({"", "FEN: ", "Position ", "Problem 3: ", "Endgames\n"}) + position +
        tailor.any({" ", "\n", "\n\n"}) +
        (tailor.sometimes() ? Tailor::in_pairs(outfit, ". ", " ", " ") : tailor.in_a_row(outfit));
    check_reads_back(game, text, {outfit});
  }
}

TEST_CASE("a paste and typed moves read the same spellings of a random game") {
  auto game = bundled(GENERATE("checkers", "chopsticks", "connect4", "connect4-3d", "othello"));
  for (std::uint64_t seed = 0; seed < dressings / 3; ++seed) {
    Tailor tailor(game, seed);
    const Outfit outfit = tailor.random_game();
    const std::string text =
        tailor.sometimes() ? Tailor::in_pairs(outfit, ". ", " ", " ") : tailor.in_a_row(outfit);
    INFO(text);
    const auto typed = play::read_typed_moves(game, {}, text);
    const auto pasted = play::read_pasted(game, text);
    REQUIRE((typed && pasted));
    CHECK(*typed == outfit.moves);
    CHECK(pasted->position == game.status({.moves = outfit.moves})->position);
  }
}

TEST_CASE("a slip in a random game is never passed over in silence") {
  auto game = bundled(GENERATE("checkers", "chopsticks", "connect4", "connect4-3d", "othello"));
  for (std::uint64_t seed = 0; seed < dressings; ++seed) {
    Tailor tailor(game, seed);
    Outfit outfit = tailor.random_game();
    std::string& slip = tailor.sometimes() ? outfit.spelled.back() : outfit.spelled[seed % 3];
    if (slip.size() == 1) continue;  // Another letter in its place would be a footnote.
    slip[seed % 2] = 'S';
    const std::string text =
        join(outfit.moves) + " *\n" +
        (tailor.sometimes() ? join(outfit.spelled) : tailor.as_transcript(outfit));
    INFO(text);
    const auto is_flagged = [](const Record& record) {
      return !record.error.empty() || !record.warnings.empty();
    };
    CHECK(std::ranges::any_of(imported(game, text), is_flagged));
  }
}
