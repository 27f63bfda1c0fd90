// A profile, real games in their hosts, and no window.
#pragma once

#include "launcher/match/watched_game.hpp"
#include "launcher/plugin/workbench.hpp"
#include "launcher/profiles/household.hpp"
#include "play/company.hpp"
#include "play/desk.hpp"
#include "support/post_room.hpp"

namespace parlor::test {

class Parlour {
  Workbench bench_;
  plugin::Catalog catalog_{bench_.settings()};

 public:
  explicit Parlour(const std::string& game) {
    install(game, bytes_of(built_game("plugins/" + game)));
  }

  /// Adds or replaces a game.
  void install(const std::string& id, const std::string& bytes) {
    bench_.put("bundled/" + id + ".so", bytes);
    rescan();
  }

  void uninstall(const std::string& id) {
    std::filesystem::remove(bench_ / ("bundled/" + id + ".so"));
    rescan();
  }

  /// As if Parlor had been closed and opened again.
  void log_in_again() {
    company.reset();
    profile.reset();
    profile = household.open();
  }

  const Workbench& bench() const { return bench_; }
  play::Room room() {
    if (!company) company.emplace(store, *profile);
    return {games, *profile, post.mailbox, patience, &*company, [this] { return now; }, &store};
  }

  /// Until the desk has all its answers.
  void finish(play::Desk& desk) {
    while (desk.waiting()) {
      post.deliver_all();
      desk.carry_on();
    }
  }

  /// So long that every call is answered before it returns, unless a test lowers it.
  std::chrono::milliseconds patience = std::chrono::hours(1);

  profiles::testing::Household household;
  const profiles::Store& store = household.store;
  std::unique_ptr<profiles::Profile> profile = household.open();
  platform::Moment now;  ///< For the clocks of a game.
  std::optional<play::Company> company;
  play::Games games{catalog_};
  PostRoom post;

 private:
  void rescan() {
    catalog_.scan();
    games.refresh();
  }
};

/// The news of that kind, in order.
template <class Kind, class Variant>
std::vector<Kind> only(const std::vector<Variant>& news) {
  std::vector<Kind> found;
  for (const Variant& item : news) {
    if (const auto* wanted = std::get_if<Kind>(&item)) found.push_back(*wanted);
  }
  return found;
}

}  // namespace parlor::test
