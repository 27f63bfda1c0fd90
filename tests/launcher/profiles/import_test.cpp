// Imports that meet a full disk, and imports that are made twice.
#include <cerrno>

#include "disk.hpp"
#include "household.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;

namespace {

/// Games come in pairs that are exactly alike.
Shipment shipment_of(const Profile& profile, int games) {
  Shipment shipment = profile.new_shipment();
  for (int game = 0; game < games; ++game) {
    must(shipment.add(game_of("towers", {std::to_string(game % (games / 2))}, Verdict::first)));
  }
  return shipment;
}

ImportProgress import_into(Profile& profile, int games) {
  Shipment shipment = shipment_of(profile, games);
  return profile.import_all(shipment);
}

}  // namespace

TEST_CASE(
    "an import that fills the disk says how many games it saved and a retry adds none twice") {
  Household home;
  auto guest = home.open();
  Disk disk;
  // The calls for the folder, and for each volume of 128 games or the index of a share.
  constexpr int folder = 1 + folder_syncs;
  constexpr int file = 8 + folder_syncs;
  const auto [calls, saved] = GENERATE(table<int, std::size_t>(
      {{0, 0}, {folder + 3 * file + 2, 384}, {folder + 10 * file + 3, 1152}}));
  disk.fail_after(calls, ENOSPC);
  const ImportProgress first = import_into(*guest, 2500);
  CHECK(first.failure == "No space left on device");
  CHECK(first.saved == saved);
  CHECK(must(home.store.inspect(guest_id))->history().size() == saved);

  if (GENERATE(true, false)) {
    guest.reset();
    guest = home.open();
  }
  disk.mend();
  home.pass(std::chrono::hours{1});
  const ImportProgress second = import_into(*guest, 2500);
  CHECK(second.failure.empty());
  CHECK(second.saved == 2500);
  CHECK(second.known >= saved);
  CHECK(must(home.store.inspect(guest_id))->history().size() == 2500);
}

TEST_CASE("a game that is known but still unsaved is not reported as saved") {
  const Household home;
  const auto guest = home.open();
  Disk disk;
  disk.fail_after(0, ENOSPC);
  import_into(*guest, 10);
  const ImportProgress again = import_into(*guest, 10);
  CHECK(again.known == 10);
  CHECK(again.saved == 0);
  CHECK(shortfall_text(again).starts_with("None of the 10 games could be saved: No space"));
  CHECK(shortfall_text({2500, 440, 0, "Full"}).starts_with("Only 440 games of 2,500"));
}

TEST_CASE("an import is handed over in shares that do not grow with it") {
  const Household home;
  const auto guest = home.open();
  Shipment shipment = shipment_of(*guest, 3000);
  std::vector<std::size_t> sizes;
  while (!guest->progress_of(shipment).finished()) {
    guest->import_share(shipment);
    guest->until_written()({});
    sizes.push_back(guest->history().size());
  }
  CHECK(sizes == std::vector<std::size_t>{1024, 2048, 3000});
}

TEST_CASE("the same file imported on two computers is there once") {
  Household here;
  const Household there;
  here.pass(std::chrono::hours{1});
  const auto guest = here.open();
  import_into(*guest, 10);
  import_into(*there.open(), 10);
  copy_over(there.store.folder(), here.store.folder());
  REQUIRE_FALSE(guest->secure());
  CHECK(guest->history().size() == 10);
  CHECK(kinds_told(here) == Kinds{Notice::Kind::joined});
}
