// dockets_fixture FOLDER: writes both sides of two network games, to be kept as a release's
// fixture.
#include <filesystem>
#include <iostream>

#include "launcher/network/friends.hpp"
#include "platform/files.hpp"
#include "plugin/abi/local_game.hpp"

namespace parlor::test {
namespace {

using namespace std::chrono_literals;
using enum Deed::Kind;

void act(Friends& two, Side& side, Deed deed) {
  side.act(std::move(deed));
  if (!side.refusal.empty() || !two.talk()) throw std::runtime_error("Refused: " + side.refusal);
}

void write_both(const Friends& two, const std::filesystem::path& stem) {
  platform::write_atomically(stem.string() + "-host.docket", packed(two.host.peer->docket()));
  platform::write_atomically(stem.string() + "-guest.docket", packed(two.guest.peer->docket()));
}

/// A rematch on the clock, with a wish waiting for its answer.
void write_timed(const std::filesystem::path& folder) {
  plugin::LocalGame game(PARLOR_CONNECT4);
  Friends two(game, {.game = "connect4", .clocks = {{SeatClock{60s, 2s}, SeatClock{30s, 0s}}}});
  two.host.peer->set_ways({.nearby = true,
                           .direct = Endpoint{"0.0.0.0", usual_port},
                           .broker = Endpoint{"broker.example", 8883, true}});
  two.guest.peer->set_ways({.broker = Endpoint{"broker.example", 1883}});
  two.talk();
  act(two, two.host, {.text = "1"});
  act(two, two.guest, {.text = "2"});
  act(two, two.guest, {ask, Wish::undo});
  act(two, two.host, {grant, Wish::undo});
  act(two, two.guest, {.text = "3"});
  act(two, two.host, {ask, Wish::draw});
  act(two, two.guest, {refuse, Wish::draw});
  act(two, two.host, {resign});
  act(two, two.host, {ask, Wish::rematch});
  act(two, two.guest, {grant, Wish::rematch});

  act(two, two.guest, {.text = "4"});
  two.now += 5s;
  act(two, two.host, {.text = "5"});
  two.now += 10s;
  act(two, two.guest, {.text = "4"});
  act(two, two.guest, {ask, Wish::draw});
  write_both(two, folder / "timed");
}

/// Each side has promised its share in the next roll.
void write_dice(const std::filesystem::path& folder) {
  plugin::LocalGame game(PARLOR_RACE);
  Friends two(game, {"race"});
  two.talk();
  act(two, two.host, {.text = "creep"});
  write_both(two, folder / "dice");
}

}  // namespace
}  // namespace parlor::test

int main(int count, char** arguments) try {
  if (count != 2) throw std::runtime_error("usage: dockets_fixture FOLDER");
  const std::filesystem::path folder = arguments[1];
  create_directories(folder);
  parlor::test::write_timed(folder);
  parlor::test::write_dice(folder);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
