// One profile in two saves folders, for tests of what passes between them.
#pragma once

#include <algorithm>
#include <filesystem>

#include "launcher/profiles/household.hpp"

namespace parlor::profiles::testing {

using Moves = std::vector<std::string>;

/// Ana's profile on two computers, which have the same files to begin with.
struct TwoComputers {
  explicit TwoComputers(int wins) {
    win(*here.open("Ana"), wins);
    copy_over(here.store.folder(), there.store.folder());
  }

  static void win(Profile& profile, int games) {
    while (games-- > 0) profile.save(won());
  }

  std::filesystem::path file_here(const std::string& name) const { return folder / name; }
  std::filesystem::path file_there(const std::string& name) const {
    return there.folder_of("Ana") / name;
  }
  void bring(const std::string& name) const { copy_over(file_there(name), file_here(name)); }
  void bring_all() const { copy_over(there.store.folder(), here.store.folder()); }

  std::unique_ptr<const Profile> on_disk() const { return must(here.store.inspect(id)); }
  Score score_on_disk() const { return on_disk()->tally().total(); }
  Moves moves_on_disk() const {
    return on_disk()->saved_game("towers", Mode::computer).value().moves;
  }

  template <class Document>
  Document set_aside(const std::string& name) const {
    return decode<Document>(archive_in(bytes_of(file_here(name + ".other-1")))).value();
  }

  Household here;
  Household there;
  const std::string id = must(here.store.create("Ana")).id;
  const std::filesystem::path folder = here.folder_of("Ana");
};

inline SavedGame going_on(SavedGame game, Moves moves) {
  game.moves = std::move(moves);
  return game;
}

inline bool was_told(const Household& home, Notice::Kind kind) {
  return std::ranges::count(kinds_told(home), kind) == 1;
}

}  // namespace parlor::profiles::testing
