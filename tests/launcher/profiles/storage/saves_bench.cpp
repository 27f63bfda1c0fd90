// saves_bench [KILLS]: what a long history and a great import cost, and what kills at random
// moments lose. Exits with 1 if a target is missed. TMPDIR chooses the disk.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iostream>

#include "launcher/profiles/kills.hpp"

namespace parlor::profiles::testing {
namespace {

/// Wall and processor times of repeated runs, in milliseconds.
class Timings {
 public:
  template <class Work>
  void add(Work work) {
    const auto wall = std::chrono::steady_clock::now();
    const std::clock_t processor = std::clock();
    work();
    processor_.push_back(1000.0 * static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC);
    wall_.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall).count());
  }

  double wall() const { return median(wall_); }
  double worst() const { return std::ranges::max(wall_); }
  double processor() const { return median(processor_); }

 private:
  static double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
  }

  std::vector<double> wall_;
  std::vector<double> processor_;
};

SavedGame sixty_moves(Verdict verdict) {
  SavedGame game = game_of("towers", std::vector<std::string>(60, "f5"), verdict);
  game.players = {"Somebody", "Computer"};
  game.reason = "more pieces";
  return game;
}

std::unique_ptr<Profile> profile_with(const Household& home, int games) {
  auto profile = home.open(must(home.store.create(fmt::format("Played {}", games))).name);
  for (int game = 0; game < games; ++game) {
    profile->save(sixty_moves(game % 2 == 0 ? Verdict::first : Verdict::second));
  }
  profile->flush();
  return profile;
}

bool long_history_is_cheap() {
  const Household home;
  std::array profiles{profile_with(home, 10), profile_with(home, 10'000)};
  std::array<Timings, 2> saves;
  Timings handing_over;
  SavedGame game = sixty_moves(Verdict::ongoing);
  for (int round = 0; round < 1002; ++round) {
    Profile& profile = *profiles.at(round % 2);
    ++game.seed;  // A save that changes nothing is not written.
    saves.at(round % 2).add([&] {
      profile.save(game);
      profile.flush();
    });
  }
  for (int round = 0; round < 501; ++round) handing_over.add([&] { profiles[1]->save(game); });
  const std::string id = profiles[1]->info().id;
  Timings logins;
  for (int round = 0; round < 21; ++round) {
    profiles[1].reset();
    logins.add([&] { profiles[1] = must(home.store.open(id)); });
  }

  const auto row = [](std::string_view what, const Timings& timings) {
    fmt::print("{:<42}{:>9.3f}{:>9.3f}\n", what, timings.wall(), timings.processor());
  };
  fmt::print("{:<42}{:>9}{:>9}\n", "Median, ms", "wall", "CPU");
  row("A move saved and synced, 10 games", saves[0]);
  row("A move saved and synced, 10,000 games", saves[1]);
  row("  of which on the caller's thread", handing_over);
  row("Login, 10,000 games", logins);
  const double ratio = saves[1].wall() / saves[0].wall();
  fmt::print("10,000 games against 10: {:.2f} (target 1.5). Login target: 100 ms.\n", ratio);
  return ratio <= 1.5 && logins.wall() < 100 && profiles[1]->tally().total().games() == 10'000;
}

bool a_great_import_holds_no_frame() {
  constexpr int games = 100'000;
  const Household home;
  const auto profile = home.open();
  Shipment shipment = profile->new_shipment();
  for (int game = 0; game < games; ++game) must(shipment.add(sixty_moves(Verdict::first)));
  Timings shares;
  Timings whole;
  whole.add([&] {
    for (bool finished = false; !finished;) {
      shares.add([&] {
        profile->import_share(shipment);
        profile->progress_of(shipment);
      });
      profile->until_written()({});
      finished = profile->progress_of(shipment).finished();
    }
  });
  fmt::print(
      "Storing 100,000 imported games: {:.0f} ms. A share holds the caller's thread for "
      "{:.1f} ms, at worst {:.1f} (target 33).\n",
      whole.wall(), shares.wall(), shares.worst());
  return shares.worst() < 33 && profile->history().size() == games;
}

bool kills_lose_nothing(int kills) {
  const KillReport report = kill_repeatedly(kills, std::chrono::milliseconds{30});
  fmt::print("{} kills, {} in mid-write: {} moves saved, {} lost, {} miscounts, {} notices\n",
             kills, report.cut_writes, report.moves_saved, report.moves_lost, report.miscounts,
             report.notices);
  return report.moves_lost == 0 && report.miscounts == 0 && report.notices == 0;
}

}  // namespace
}  // namespace parlor::profiles::testing

int main(int count, char** arguments) try {
  namespace testing = parlor::profiles::testing;
  const bool safe = testing::kills_lose_nothing(count > 1 ? std::stoi(arguments[1]) : 1000);
  const bool cheap = testing::long_history_is_cheap();
  return testing::a_great_import_holds_no_frame() && cheap && safe ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
