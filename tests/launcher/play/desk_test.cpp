// Calls to a game that is quick, late, slow or hung.
#include "play/desk.hpp"

#include <latch>

#include "launcher/play/parlour.hpp"
#include "play/session.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;

namespace {

struct Office : Parlour {
  explicit Office(std::chrono::milliseconds waits) : Parlour("connect4") {
    patience = waits;
    desk.emplace(room());
    desk->load("connect4", [](const auto& refusal) { REQUIRE_FALSE(refusal); });
    finish(*desk);
  }

  /// A step that notes the position after those moves.
  void ask_after(const std::string& moves) {
    desk->ask([moves](plugin::Game& game) { return game.status({.moves = words(moves)}); },
              [this](const Result<plugin::Status>& status) { notes.push_back(status->position); });
  }

  /// As the main loop would, but without waiting for the mailbox to fall quiet.
  template <class Condition>
  bool carry_on_until(Condition holds) {
    return eventually([&] {
      desk->carry_on();
      return holds();
    });
  }

  std::optional<Desk> desk;
  std::vector<std::string> notes;
};

}  // namespace

TEST_CASE("steps keep their order whether or not the game answers in time") {
  const bool patient = GENERATE(true, false);
  Office office(std::chrono::hours(patient ? 1 : 0));
  Desk& desk = *office.desk;
  desk.in_turn([&] {
    office.ask_after("1");
    desk.in_turn([&] { office.ask_after("1 2"); });
    office.ask_after("1 2 3");
  });
  desk.in_turn([&] { office.notes.emplace_back("last"); });
  if (patient) CHECK_FALSE(desk.waiting());
  office.finish(desk);
  CHECK(office.notes == words("1 12 123 last"));
}

TEST_CASE("a slow picture is noticed and holds up no step") {
  std::latch may_finish(1);
  Office office({});
  Desk& desk = *office.desk;
  bool drawn = false;
  desk.draw([&](plugin::Game& /*game*/) { return may_finish.wait(), true; },
            [&](bool done) { drawn = done; });
  CHECK_FALSE(desk.can_draw());
  CHECK(desk.due());
  office.ask_after("4");
  CHECK(office.carry_on_until([&] { return !office.notes.empty(); }));
  CHECK(desk.overdue());
  CHECK_FALSE(drawn);

  may_finish.count_down();
  office.finish(desk);
  CHECK(drawn);
  CHECK_FALSE(desk.overdue());
  CHECK(desk.draws_slowly());
  CHECK_FALSE(desk.due());
}

TEST_CASE("clearing the desk abandons a call that would never return") {
  Office office({});
  office.install("rogue", rogue_bytes("rogue play hang"));
  Desk& desk = *office.desk;
  desk.load("rogue", [](const auto& refusal) { REQUIRE_FALSE(refusal); });
  office.finish(desk);
  std::latch begun(1);
  std::string failure;
  desk.ask(
      [&](plugin::Game& game) {
        static_cast<void>(game.status({}));
        begun.count_down();
        try {
          static_cast<void>(game.status({.moves = {"3"}}));
        } catch (const plugin::Failure& why) {
          failure = why.what();
        }
        return true;
      },
      [](bool /*done*/) { FAIL("a forgotten answer was used"); });
  begun.wait();
  desk.clear();
  office.post.deliver_all();
  CHECK(failure == "it was no longer wanted");
  office.ask_after("1");
  office.finish(desk);
  CHECK(office.notes == Moves{"9 second"});
}

TEST_CASE("a late failure is thrown by the desk and not by the mailbox") {
  Office office({});
  std::latch asked(1);
  office.desk->ask(
      [&](plugin::Game& /*game*/) -> bool {
        asked.wait();
        throw plugin::Failure("it crashed");
      },
      [](bool /*done*/) {});
  asked.count_down();
  office.post.deliver_all();
  CHECK_THROWS_WITH(office.desk->carry_on(), "it crashed");
}

TEST_CASE("what is done faster than the game answers comes to the same as with waiting") {
  const std::uint64_t seed = GENERATE(1, 2, 3);
  const auto sit = [&](std::chrono::milliseconds patience) {
    Parlour parlour("connect4");
    parlour.patience = patience;
    Session session(parlour.room(), {.game = "connect4", .mode = Mode::two_players});
    session.update(Motion::at_rest);
    Random random(seed);
    for (int done = 0; done < 120; ++done) {
      const std::uint64_t choice = random.next() % 40;
      if (choice == 0) {
        session.start({"44"});
      } else if (choice < 6) {
        session.undo();
      } else if (choice < 10) {
        session.with_sitting(&Sitting::redo);
      } else {
        session.with_sitting([move = std::to_string(choice % 7 + 1)](Sitting& sitting) {
          sitting.act(sitting.match().status().turn, match::Move{move});
        });
      }
      if (choice % 5 == 0) session.desk().carry_on();
    }
    parlour.finish(session.desk());
    std::vector<std::size_t> news;
    for (const Happening& happening : session.take_news()) news.push_back(happening.index());
    const auto kept = parlour.profile->saved_game("connect4", Mode::two_players).value();
    return std::tuple(kept.start, kept.moves, kept.redo, news);
  };
  const auto waited = sit(std::chrono::hours(1));
  CHECK(std::get<3>(waited).size() > 120);
  CHECK(sit({}) == waited);
}
