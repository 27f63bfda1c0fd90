// Setting up positions through a game's editor, by clicks alone.
#include <parlor/parlor.hpp>

#include "launcher/plugin/workbench.hpp"
#include "plugin/abi/local_game.hpp"
#include "plugin/conformance/conformance.hpp"

namespace editing {

using namespace parlor;
using plugin::Line;

/// As the window does it: the selection outlasts the edits.
class Hand {
 public:
  explicit Hand(plugin::Game& game, std::string position = {})
      : game_(game), line_{{}, std::move(position), {}, Line::Stage::setting_up} {}

  Hand& edit(const std::string& edit) {
    line_.moves.push_back(edit);
    return *this;
  }

  Hand& click(const std::string& ids) {
    for (const std::string& id : words(ids)) {
      const Frame frame = game_.draw(line_, view_);
      INFO(id);
      REQUIRE(std::ranges::count(frame.targets, id, &Target::id) +
                  std::ranges::count(frame.buttons, id, &GameButton::id) ==
              1);
      heed(game_.react(line_, view_, {.target = id}));
    }
    return *this;
  }

  Hand& carry(const std::string& from, const std::string& to) {
    View dragging = view_;
    dragging.dragged = from;
    heed(game_.react(line_, dragging, {Event::Kind::drop, to}));
    return *this;
  }

  Hand& sit(Seat seat) {
    view_.seat = seat;
    return *this;
  }

  /// The position, or why there is none.
  std::string result() const {
    const plugin::Status status = *game_.status(line_);
    return status.position + status.notice;
  }

 private:
  void heed(const Reaction& reaction) {
    view_.selection = reaction.selection.value_or(view_.selection);
    if (!reaction.move.empty()) edit(reaction.move);
  }

  plugin::Game& game_;
  Line line_;
  View view_;
};

std::unique_ptr<plugin::Game> bundled(const std::string& id) {
  return test::hosted(test::built_game("plugins/" + id));
}

enum class Flaw : std::uint8_t { none, fussy, lax };

/// Each move puts out one of three lamps. The last one wins, or with a switch, loses.
template <Flaw flaw>
struct Lamps {
  using Move = int;
  std::string lit = "111";
  Seat mover = Seat::first;
  bool last_loses = false;

  static Info info() { return {.id = "lamps", .name = "Lamps"}; }
  Seat turn() const { return mover; }
  std::vector<Move> moves() const {
    std::vector<Move> all;
    for (int at = 0; at < 3; ++at) {
      if (lit[at] == '1') all.push_back(at);
    }
    return all;
  }
  void play(Move move) {
    lit[move] = '0';
    mover = other(mover);
  }
  Outcome outcome() const {
    return lit != "000" ? Outcome{} : Outcome::win(last_loses ? mover : other(mover), "darkness");
  }
  static std::string name(Move move) { return std::to_string(move); }
  std::string position() const {
    return lit + (mover == Seat::first ? 'a' : 'b') + (last_loses ? "!" : "");
  }
  static Result<Lamps> parse(std::string_view text, const Options& /*options*/) {
    if (text.size() < 4 || text.find_first_not_of("01") != 3) return Refusal{"Three lamps."};
    return Lamps{std::string(text.substr(0, 3)), text[3] == 'a' ? Seat::first : Seat::second,
                 text.ends_with('!')};
  }
  static void draw_lamps(Canvas& canvas) {
    for (int at = 0; at < 3; ++at) {
      canvas.box({50.0F * at, 0, 40, 40}, white);
      canvas.target({name(at), {50.0F * at, 0, 40, 40}});
    }
  }
  void draw(Canvas& canvas, const Scene<Lamps>& /*scene*/) const { draw_lamps(canvas); }

  struct Editor {
    static EditorKit kit(const Options& /*options*/) {
      return {{"0", "1", "2"}, {{"off", "Off"}, {"on", "On"}}, {{"misere", "The last one loses"}}};
    }
    static EditorLayout layout_of(const Lamps& game) {
      EditorLayout layout{.turn = game.mover, .switches = {game.last_loses}};
      for (const char lamp : game.lit) layout.pieces.push_back(lamp - '0');
      return layout;
    }
    static Result<Lamps> game_of(const EditorLayout& layout) {
      Lamps game{"", layout.turn, layout.switches[0]};
      for (const std::size_t lamp : layout.pieces) game.lit += static_cast<char>('0' + lamp);
      if (flaw == Flaw::fussy && game.lit != "111") return Refusal{"Too dark."};
      if (flaw == Flaw::lax && game.lit == "000") game.lit = "";
      return game;
    }
    static void draw(Canvas& canvas, const EditorLayout& /*layout*/, const View& /*view*/) {
      draw_lamps(canvas);
    }
  };
};

template <Flaw flaw>
std::unique_ptr<plugin::Game> lamps() {
  static_assert(check_game<Lamps<flaw>>());
  return std::make_unique<plugin::LocalGame>(
      plugin::Library(detail::Exported<Lamps<flaw>>::table()));
}

template <Flaw flaw>
std::string breaches() {
  const plugin::Effort effort{.games = 4, .positions = 20, .stop_time = std::chrono::minutes(1)};
  std::string found;
  for (const auto& one : plugin::check_conformance({.open = lamps<flaw>}, effort)) {
    if (one.breach) found += one.breach->what;
  }
  return found;
}

TEST_CASE("a position of Checkers is set up by clicks and drags") {
  const auto game = bundled("checkers");
  Hand hand(*game);
  hand.edit(PARLOR_EDIT_CLEAR).click("2 3 blue-man 6 7 blue-king 32 black-man 3");
  CHECK(hand.result() == "B:W6,7,K32:B2");
  CHECK(hand.carry("32", "28").carry("7", "").edit(PARLOR_EDIT_SECOND).result() == "W:W6,K28:B2");
  CHECK(hand.click("empty 28").result() == "W:W6:B2");
}

TEST_CASE("an impossible position of Checkers says why") {
  const auto game = bundled("checkers");
  CHECK(Hand(*game).click("13").result() == "Black has 13 pieces, and a side has at most twelve.");
  CHECK(Hand(*game, "B:W6:B2").click("30").result() ==
        "The man on square 30 has reached the far row, so it must be a king.");
  CHECK(Hand(*game, "B:W6:B2").click("empty 6").result() == "Blue needs at least one piece.");
}

TEST_CASE("a board of Checkers that is full of kings can still be drawn") {
  const auto game = bundled("checkers");
  Hand hand(*game);
  hand.edit(PARLOR_EDIT_CLEAR).click("black-king");
  for (int square = 1; square <= 32; ++square) hand.click(std::to_string(square));
  CHECK_THAT(hand.click("blue-man 10").result(), test::mentions("Black has 31 pieces"));
}

TEST_CASE("a position of Othello keeps its middle, and its discs together") {
  const auto game = bundled("othello");
  Hand hand(*game);
  const std::string set = hand.click("c3 white a1").result();
  CHECK(set == "O-----------------X--------OX------XO--------------------------- X");
  CHECK_THAT(hand.click("h4").result(), test::mentions("h4 is cut off"));
  CHECK(hand.click("h4").result() == set);
  CHECK_THAT(hand.click("d4").result(), test::mentions("Put a disc on d4."));
}

TEST_CASE("the hands of Chopsticks keep their names from either side of the table") {
  const auto game = bundled("chopsticks");
  Hand hand(*game);
  hand.sit(GENERATE(Seat::first, Seat::second)).click("4 orange-right 2 blue-left out blue-right");
  CHECK(hand.result() == "1,4/2,0");
  CHECK(hand.edit(PARLOR_EDIT_SECOND).result() == "2,0/1,4 second");
  CHECK(hand.click("blue-left").result() == "Blue needs at least one hand that is not out.");
}

TEST_CASE("an editor's switches are buttons, and it refuses whatever is no edit") {
  const auto game = lamps<Flaw::none>();
  CHECK(Hand(*game).click("1 switch:misere").result() == "101a!");
  CHECK(Hand(*game, "110b!").click("switch:misere").result() == "110b");
  for (const char* edit : {"put:3:1", "put:0:2", "carry:0:3", "switch:1", "put:-1:0", "put", "x"}) {
    CHECK_FALSE(game->status({{}, {}, {edit}, Line::Stage::setting_up}));
  }
}

TEST_CASE("the conformance suite finds an editor that is too strict or too lax") {
  CHECK(breaches<Flaw::none>().empty());
  CHECK_THAT(breaches<Flaw::fussy>(), test::mentions("objects to a position from a game"));
  CHECK_THAT(breaches<Flaw::lax>(), test::mentions("from its own editor"));
}

}  // namespace editing
