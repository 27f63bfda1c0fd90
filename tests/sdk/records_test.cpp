// The record reader's stages one by one, and what it gives a game's author.
#include <parlor/records/reader.hpp>
#include <parlor/records/writer.hpp>

#include "parlor/detail/records_table.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

namespace stages = records::detail;
using WordKind = stages::Word::Kind;
using LineKind = stages::Outline::Kind;
using Texts = std::vector<std::string>;

std::size_t square_length(std::string_view text) {
  return text.size() >= 2 && text[0] >= 'a' && text[0] <= 'h' && records::is_digit(text[1]) ? 2 : 0;
}

std::size_t column_length(std::string_view text) {
  return text[0] >= '1' && text[0] <= '7' ? 1 : 0;
}

std::vector<stages::Word> words_in(std::string_view line,
                                   std::size_t (*move_length)(std::string_view)) {
  const stages::Looks looks(move_length);
  std::vector<stages::Word> cut = stages::Cutter(line, looks).cut();
  stages::settle(cut, looks);
  return cut;
}

std::vector<WordKind> kinds_in(std::string_view line,
                               std::size_t (*move_length)(std::string_view)) {
  std::vector<WordKind> kinds;
  for (const stages::Word& word : words_in(line, move_length)) kinds.push_back(word.kind);
  return kinds;
}

/// Any of its moves may be played, as many times in all as the option `seeds` says.
struct Sowing {
  using Move = std::size_t;
  static constexpr std::array<std::string_view, 6> names{"bxc3", "Bxc3", "e8=Q+",
                                                         "Qh7#", "0-0",  "e4"};

  int seeds = 0;

  static Info info() {
    return {
        .options = {
            {.id = "seeds", .preset = "9", .kind = Option::Kind::number, .least = 1, .most = 9}}};
  }
  static Sowing start(const Options& options) { return {std::stoi(options.at("seeds"))}; }
  Seat turn() const { return seeds % 2 == 1 ? Seat::first : Seat::second; }
  static std::vector<Move> moves() { return {0, 1, 2, 3, 4, 5}; }
  void play(Move /*move*/) { --seeds; }
  Outcome outcome() const { return seeds == 0 ? Outcome::draw("no seeds") : Outcome{}; }
  static std::string name(Move move) { return std::string(names[move]); }
};

std::size_t sowing_length(std::string_view text) {
  for (const std::string_view name : Sowing::names) {
    if (lower(text.substr(0, name.size())) == lower(name)) return name.size();
  }
  return 0;
}

using SowingReplayer = records::RulesReplayer<Sowing, sowing_length>;

template <class Replayer = SowingReplayer>
std::vector<Record> sown(std::string_view text) {
  std::vector<Record> games;
  records::read_games(text, Replayer(), {}, [&](Record game) { games.push_back(std::move(game)); });
  return games;
}

/// With only the members that a Replayer must have.
class PlainReplayer {
 public:
  Result<std::string> begin(const Options& options, std::string_view position) {
    return rules_.begin(options, position);
  }
  Result<std::size_t> take(std::string_view text) { return rules_.take(text); }
  static bool resembles_move(std::string_view word) { return sowing_length(word) > 0; }
  const Texts& moves() const { return rules_.moves(); }
  void rewind(std::size_t plies) { rules_.rewind(plies); }

 private:
  SowingReplayer rules_;
};

struct EndlessRecords {
  static std::vector<Choice> formats() { return {}; }
  static bool read(std::string_view /*data*/, const RecordSink& sink) {
    for (std::size_t count = 0; count < 2 * record_limits::games; ++count) sink({});
    return true;
  }
  static std::string write(std::string_view /*format*/, const Record& /*record*/) { return {}; }
};

}  // namespace

TEST_CASE("typography is made plain before anything is read") {
  CHECK(records::plain_typography("１．ｆ５\u3000Ｄ６、１１ー１５ 22–18 ½") ==
        "1.f5 D6,11-15 22-18 1/2");
  CHECK(records::plain_typography("Zoë ゲーム") == "Zoë ゲーム");
}

TEST_CASE("dates and times are told from other figures") {
  for (const std::string_view date : {"2024-05-18", "18.5.2024", "12/3/24", "1841.?\?.?\?",
                                      "20240518", "1980", "2024-05-18T19:30:00Z"}) {
    CHECK(stages::date_length(date) == date.size());
  }
  for (const std::string_view other : {"11-15", "4.4.5", "44-53-21", "4453", "2x11x18", "19801"}) {
    CHECK(stages::date_length(other) == 0);
  }
  CHECK(stages::time_length("7:30pm sharp") == 6);
  CHECK(stages::time_length("1:11-15") == 0);
  CHECK(stages::time_length("1:76") == 0);
}

TEST_CASE("each word of a line is given its kind") {
  using enum stages::Word::Kind;
  CHECK(kinds_in("2024-05-18 Ann 1. Black f5d6! c3 A 2) cSe3f5 B:W5 12:35 1 - 0", square_length) ==
        std::vector{date, prose, move_number, side, moves, moves, footnote, move_number, mistyped,
                    unknown, time, result});
  CHECK(kinds_in("5.2.2", column_length) == std::vector{moves, moves, moves});
  CHECK(kinds_in("1.5 2 2.2", column_length) ==
        std::vector{move_number, moves, moves, move_number, moves});
  CHECK(kinds_in("4453 player 1 wins", column_length) == std::vector{moves, prose, remark, prose});
}

TEST_CASE("each line is given its kind and label and number") {
  const auto outline = [](std::string_view line) {
    return stages::outline_of(words_in(line, square_length));
  };
  CHECK(outline("Club night 2024").kind == LineKind::heading);
  CHECK(outline("The f5 opening").kind == LineKind::heading);
  CHECK(outline("Ann f5").kind == LineKind::one_move);
  const stages::Outline row = outline("Otter line 7. f5d6 c3 8. d3");
  CHECK(row.kind == LineKind::movetext);
  CHECK(row.first == 2);
  CHECK(row.number == 7U);
  CHECK(row.moves == 3);
  CHECK(row.numbered_within);
}

TEST_CASE("a record's options are filled and checked before the rules see them") {
  CHECK(sown("e4 e4").at(0) == Record{.moves = {"e4", "e4"}});
  CHECK(sown("[Option \"seeds=1\"] e4 e4").at(0).error.ends_with("The game is over."));
  CHECK(sown("[Option \"seeds=x\"] e4").at(0).error ==
        "start position: The option seeds is a number from 1 to 9, not \"x\".");
  CHECK(sown("[Option \"pits=6\"] e4").at(0).error ==
        "start position: The game has no option \"pits\".");
}

TEST_CASE("a game's own format keeps moves with signs in its movetext") {
  const Record game{.moves = {"Bxc3", "0-0", "e8=Q+", "bxc3", "Qh7#", "0-0"}};
  const std::string text = records::write_game(game, {.move_numbers = true});
  CHECK(text.ends_with("\n1. Bxc3 0-0 2. e8=Q+ bxc3 3. Qh7# 0-0 *\n\n"));
  CHECK(sown(text) == std::vector{game});
  CHECK(sown("E4").at(0).moves == Texts{"e4"});
}

TEST_CASE("a replayer needs none of the optional members") {
  const auto games = sown<PlainReplayer>("Club night\n1: e4 Bxc3\n2: Qh7# 1:0");
  CHECK(games == std::vector{Record{.verdict = Verdict::first, .moves = {"e4", "Bxc3", "Qh7#"}}});
}

TEST_CASE("a draft can try a text and then read it") {
  records::Draft draft(SowingReplayer(), {});
  CHECK(draft.would_play("1. e4 e4 zz9") == 2);
  CHECK_FALSE(draft.begun());
  CHECK(draft.read("1. e4 0-1 more") == " more");
  const Record game = std::move(draft).finish();
  CHECK(game == Record{.verdict = Verdict::second, .moves = {"e4"}});
}

TEST_CASE("the reader stops at the first game beyond the limit") {
  std::string text;
  for (std::size_t count = 0; count < record_limits::games + 100'000; ++count)
    text += "[Event \"\"]";
  std::size_t given = 0;
  records::read_games(text, SowingReplayer(), {}, [&](const Record&) { ++given; });
  CHECK(given == record_limits::games + 1);
}

TEST_CASE("a game's own reader is stopped at the first game beyond the limit") {
  std::size_t given = 0;
  const parlor_out out{
      .size = sizeof out, .self = &given, .record = [](void* self, const parlor_record*) {
        ++*static_cast<std::size_t*>(self);
      }};
  CHECK(detail::RecordsTable<EndlessRecords>::get()->read("", 0, &out) == 1);
  CHECK(given == record_limits::games + 1);
}
