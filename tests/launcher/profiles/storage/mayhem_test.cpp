// Plays while files are swapped, removed, rolled back and made unwritable at random.
#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <set>

#include "launcher/profiles/disk.hpp"
#include "launcher/profiles/household.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
namespace fs = std::filesystem;

namespace {

/// The verdict of every game that has been finished, by id, kept apart from Parlor.
using Results = std::map<std::uint64_t, Verdict>;

void require_results(const Profile& profile, const Results& expected) {
  Results found;
  for (const HistoryEntry& entry : profile.history().entries()) {
    found[entry.summary.id] = entry.summary.verdict;
  }
  REQUIRE(found == expected);
  REQUIRE(profile.history().find().size() == expected.size());
  const auto count = [&](Verdict verdict) {
    return static_cast<int>(std::ranges::count(expected, verdict, &Results::value_type::second));
  };
  REQUIRE(profile.tally().total() ==
          Score{count(Verdict::first), count(Verdict::second), count(Verdict::draw)});
}

/// One person at one computer, and all that befalls their saves folder.
class Mayhem {
 public:
  explicit Mayhem(unsigned seed) : random_(seed) { back_up(); }

  void play_on() {
    home_.pass(std::chrono::seconds{below(3)});
    SavedGame& game = tables_.at(below(tables_.size()));
    if (game.game.empty() || game.concluded()) {
      game = new_game("game-" + std::to_string(&game - tables_.data()));
    }
    game.moves.push_back(std::to_string(below(9)));
    if (below(3) == 0) conclude(game);
    profile_->save(game);
    profile_->catch_up();
    require_results(*profile_, results_);
  }

  void disturb() {
    constexpr std::array all{&Mayhem::back_up,
                             &Mayhem::roll_back_a_file,
                             &Mayhem::roll_back_all,
                             &Mayhem::replace_the_folder,
                             &Mayhem::swap_two,
                             &Mayhem::remove_a_file,
                             &Mayhem::remove_a_folder,
                             &Mayhem::scribble,
                             &Mayhem::fill_the_disk,
                             &Mayhem::drop_out,
                             &Mayhem::mend,
                             &Mayhem::mend,
                             &Mayhem::sync_from_elsewhere,
                             &Mayhem::log_in_again};
    try {
      (this->*all.at(below(all.size())))();
    } catch (const fs::filesystem_error&) {
      return;  // The writer moved a file first, and the damage is left half done.
    }
  }

  void wait_for_the_disk() { profile_->flush(); }

  /// Nothing may be lost unless Parlor says that something is unsaved.
  void log_in_again() {
    if (profile_->secure()) {
      mend();
      REQUIRE(profile_->secure() == std::nullopt);
    }
    profile_.reset();
    profile_ = must(home_.store.open(id_));
    require_results(*profile_, results_);
    REQUIRE(profile_->name() == "Ana");
    for (const SavedGame& game : tables_) {
      if (!game.game.empty()) REQUIRE(profile_->saved_game(game.game, game.mode));
    }
  }

  std::size_t finished() const { return results_.size(); }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }

  SavedGame new_game(const std::string& name) {
    SavedGame game = game_of(name, {});
    game.id = ++last_id_;
    // A few of these fill a volume, and a few need the second format.
    if (below(6) == 0) game.extras["ballast"] = std::string(90'000, 'x');
    game.particulars.unrated = below(8) == 0;
    return game;
  }

  void conclude(SavedGame& game) {
    game.verdict = std::array{Verdict::first, Verdict::second, Verdict::draw}.at(below(3));
    results_[game.id] = game.verdict;
  }

  /// Relative to the folder. A harmless name if it has none.
  fs::path any_file_in(const fs::path& folder) {
    std::set<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      const fs::path ending = entry.path().extension();
      if (ending == ".save" || ending == ".spare")
        files.insert(entry.path().lexically_relative(folder));
    }
    if (files.empty()) return "none";
    return *std::next(files.begin(), static_cast<std::ptrdiff_t>(below(files.size())));
  }

  /// That copy, or both.
  std::vector<fs::path> some_copies_of(fs::path file) {
    if (below(2) == 0) return {file};
    return {fs::path(file).replace_extension(".save"), file.replace_extension(".spare")};
  }

  fs::path any_backup() { return backups_.at(below(backups_.size())); }

  void back_up() {
    if (profile_->secure()) return;
    backups_.push_back(home_.root / std::to_string(backups_.size()));
    copy_over(saves_, backups_.back());
  }

  void roll_back_a_file() {
    const fs::path backup = any_backup();
    for (const fs::path& file : some_copies_of(any_file_in(backup))) {
      copy_over(backup / file, saves_ / file);
    }
  }

  void roll_back_all() { copy_over(any_backup(), saves_); }

  void replace_the_folder() {
    platform::remove_tree(saves_);
    roll_back_all();
  }

  void swap_two() {
    const fs::path one = saves_ / any_file_in(saves_);
    const fs::path another = saves_ / any_file_in(saves_);
    if (one == another) return;
    fs::rename(one, home_.root / "held");
    fs::rename(another, one);
    fs::rename(home_.root / "held", another);
  }

  void remove_a_file() {
    for (const fs::path& file : some_copies_of(any_file_in(saves_))) fs::remove(saves_ / file);
  }

  void remove_a_folder() {
    const fs::path own = saves_ / "profiles" / id_;
    platform::remove_tree(std::array{saves_, own, own / "history", own / "games"}.at(below(4)));
  }

  void scribble() {
    for (const fs::path& file : some_copies_of(any_file_in(saves_))) {
      std::ofstream(saves_ / file) << "scribble";
    }
  }

  void fill_the_disk() {
    disk_.fail_after(static_cast<int>(below(30)), std::array{ENOSPC, EROFS, EACCES}.at(below(3)));
  }

  void drop_out() {
    if (exists(drive_)) return;
    wait_for_the_disk();
    fs::rename(saves_, drive_);
    if (below(2) == 0) std::ofstream(saves_) << "in the way";
  }

  void mend() {
    disk_.mend();
    if (!exists(drive_)) return;
    wait_for_the_disk();
    platform::remove_tree(saves_);
    fs::rename(drive_, saves_);
  }

  /// Another computer starts from a backup and plays, and its files land on top of these.
  void sync_from_elsewhere() {
    mend();
    const Household other;
    copy_over(any_backup(), other.store.folder());
    wait_for_the_disk();
    {
      const auto ana = must(other.store.open(id_));
      for (std::size_t games = 1 + below(8); games > 0; --games) {
        SavedGame game = new_game("game-0");
        conclude(game);
        ana->save(game);
      }
    }
    copy_over(other.store.folder(), saves_);
    SavedGame game = new_game("game-0");
    conclude(game);
    profile_->save(game);
    if (below(2) == 0) fill_the_disk();
    // They are Parlor's to keep only once it has had the chance to see them.
    profile_->secure();
  }

  std::mt19937 random_;
  Disk disk_;
  Household home_;
  const fs::path saves_ = home_.store.folder();
  const fs::path drive_ = home_.root / "drive";
  const std::string id_ = must(home_.store.create("Ana")).id;
  std::unique_ptr<Profile> profile_ = home_.open("Ana");
  std::array<SavedGame, 3> tables_;
  std::vector<fs::path> backups_;
  Results results_;
  std::uint64_t last_id_ = 0;
};

void play_through_mayhem(unsigned seed) {
  CAPTURE(seed);
  Mayhem mayhem(seed);
  for (int step = 0; step < 80; ++step) {
    CAPTURE(step);
    mayhem.play_on();
    // With an even seed every run is the same. With an odd one the damage races the writer.
    if (seed % 2 == 0) mayhem.wait_for_the_disk();
    mayhem.disturb();
  }
  mayhem.log_in_again();
  CHECK(mayhem.finished() > 10);
}

}  // namespace

TEST_CASE("no finished game is lost or counted twice whatever befalls the files") {
  play_through_mayhem(GENERATE(range(1U, 13U)));
}

TEST_CASE("no finished game is lost or counted twice in a long run", "[.]") {
  play_through_mayhem(GENERATE(range(1000U, 1400U)));
}
