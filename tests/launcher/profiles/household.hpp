// A saves folder that cleans up after itself, a clock that the test moves, and games to save.
#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "profiles/household/store.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles::testing {

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.reason());
  return std::move(*result);
}

/// Noon on Monday 2 March 2026, in a zone one hour ahead of UTC.
inline platform::Moment monday_noon() {
  using std::chrono::hours;
  return {std::chrono::sys_days{std::chrono::year{2026} / 3 / 2} + hours{11}, hours{1}, hours{5}};
}

class Household {
 public:
  Household() { std::filesystem::create_directory(root); }
  Household(const Household&) = delete;
  Household& operator=(const Household&) = delete;
  ~Household() {
    std::error_code ignored;
    std::filesystem::remove_all(root, ignored);
  }

  std::unique_ptr<Profile> open(std::string_view name = guest_name) const {
    return must(store.open(must(store.find(name)).id));
  }

  std::filesystem::path folder_of(std::string_view name) const {
    return store.folder() / "profiles" / must(store.find(name)).id;
  }

  void pass(Duration time) {
    now.wall += time;
    now.awake += time;
  }

  const std::filesystem::path root =
      std::filesystem::temp_directory_path() / ("parlor-" + std::to_string(random_number()));
  platform::Moment now = monday_noon();
  const Store store{root / "saves", {.clock = [this] { return now; }}};
};

inline std::string bytes_of(const std::filesystem::path& file) {
  return platform::read_file(file, std::size_t{1} << 30U);
}

/// The bytes of every file under a folder.
inline std::map<std::filesystem::path, std::string> files_in(const std::filesystem::path& folder) {
  std::map<std::filesystem::path, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path()] = bytes_of(entry.path());
  }
  return files;
}

using Kinds = std::vector<Notice::Kind>;

inline Kinds kinds_told(const Household& home) {
  Kinds kinds;
  for (const Notice& notice : home.store.take_notices()) kinds.push_back(notice.kind);
  return kinds;
}

/// As `cp -r` does: over the files that are there, in place, leaving any others.
inline void copy_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  // MinGW's std::filesystem::copy takes any two files of a disk for the same one.
  if (is_directory(from)) {
    create_directory(to);
    for (const auto& entry : std::filesystem::directory_iterator(from)) {
      copy_over(entry.path(), to / entry.path().filename());
    }
    return;
  }
  std::ifstream source(from, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(source), {});
  if (!source || !(std::ofstream(to, std::ios::binary) << bytes)) {
    throw std::filesystem::filesystem_error("copy", from, to, make_error_code(std::errc::io_error));
  }
}

inline RatedLevel easy() { return {"easy", 1, 1100}; }
inline RatedLevel hard() { return {"hard", 3, 1700}; }

/// Against the computer, with the owner in the first seat.
inline SavedGame game_of(const std::string& game, std::vector<std::string> moves,
                         Verdict verdict = Verdict::ongoing, const RatedLevel& level = easy()) {
  SavedGame saved{.game = game, .mode = Mode::computer, .moves = std::move(moves)};
  saved.verdict = verdict;
  saved.use_level(level);
  return saved;
}

inline SavedGame won(const std::string& game = "towers", const RatedLevel& level = easy()) {
  return game_of(game, {"a", "b", "c"}, Verdict::first, level);
}

inline SavedGame lost(const std::string& game = "towers", const RatedLevel& level = easy()) {
  return game_of(game, {"a", "b"}, Verdict::second, level);
}

}  // namespace parlor::profiles::testing
