// Kills a process that is saving moves, again and again, and checks what it leaves.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <random>
#include <thread>

#include "household.hpp"

namespace parlor::profiles::testing {

struct KillReport {
  int moves_saved = 0;
  int moves_lost = 0;  ///< Reported as saved, and not there afterwards.
  int miscounts = 0;   ///< Times that the record disagreed with the games that were played.
  int notices = 0;
  int cut_writes = 0;  ///< Kills that left a draft behind, and so came in the middle of a write.
};

/// The games are numbered from 1 and each is won at its fifth move, so one number, the moves made
/// in all, says what the saved game and the record must be.
inline constexpr int moves_to_win = 5;

inline int moves_in_all(const Profile& profile) {
  const auto game = profile.saved_game("towers", Mode::computer);
  return game ? static_cast<int>((game->id - 1) * moves_to_win + game->moves.size()) : 0;
}

/// Writes a byte to `reports` when it is ready, and another for each move that is on the disk.
[[noreturn]] inline void save_moves_for_ever(const Household& home, int reports) {
  const auto profile = home.open();
  for (int made = moves_in_all(*profile); ::write(reports, "+", 1) == 1; ++made) {
    const int length = made % moves_to_win + 1;
    SavedGame game = game_of("towers", std::vector<std::string>(length, "a1"),
                             length == moves_to_win ? Verdict::first : Verdict::ongoing);
    game.id = made / moves_to_win + 1;
    profile->save(game);
    if (!profile->flush()) break;
  }
  ::_exit(1);
}

/// The number of moves that the process had reported as saved.
inline int kill_after(const Household& home, std::chrono::microseconds delay, int signal) {
  std::array<int, 2> reports{};
  if (::pipe(reports.data()) != 0) throw std::runtime_error("no pipe");
  const pid_t child = ::fork();
  if (child < 0) throw std::runtime_error("no process");
  if (child == 0) {
    std::signal(SIGTERM, SIG_DFL);
    save_moves_for_ever(home, reports[1]);
  }
  ::close(reports[1]);
  char byte = 0;
  if (::read(reports[0], &byte, 1) != 1) throw std::runtime_error("the profile did not open");
  std::this_thread::sleep_for(delay);
  ::kill(child, signal);
  ::waitpid(child, nullptr, 0);
  int saved = 0;
  while (::read(reports[0], &byte, 1) == 1) ++saved;
  ::close(reports[0]);
  return saved;
}

inline KillReport kill_repeatedly(int kills, std::chrono::microseconds longest_delay) {
  const Household home;
  std::mt19937 random(1);
  KillReport report;
  for (int kill = 0; kill < kills; ++kill) {
    const std::chrono::microseconds delay(random() % longest_delay.count());
    const int promised = report.moves_saved + kill_after(home, delay, kill % 4 ? SIGKILL : SIGTERM);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.root)) {
      if (entry.path().extension() == ".tmp") ++report.cut_writes;
    }
    const auto profile = home.open();
    report.moves_saved = moves_in_all(*profile);
    report.moves_lost += std::max(promised - report.moves_saved, 0);
    // A result reaches the history just before its move reaches the saved game.
    const int wins = profile->record("towers").computer.wins;
    if (wins != report.moves_saved / moves_to_win &&
        wins != (report.moves_saved + 1) / moves_to_win) {
      ++report.miscounts;
    }
    report.notices += static_cast<int>(home.store.take_notices().size());
  }
  return report;
}

}  // namespace parlor::profiles::testing
