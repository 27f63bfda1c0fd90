// Finding games in folders: rejections, duplicates, the cache, and files that come and go.
#include <sys/stat.h>

#include <mutex>

#include <parlor/random.hpp>

#include "launcher/plugin/workbench.hpp"

#include "plugin/shelf.hpp"

using namespace parlor;
using namespace parlor::plugin;
using namespace parlor::test;
using namespace std::chrono_literals;

namespace {

std::vector<Entry> scanned(const CatalogSettings& settings) {
  Catalog catalog(settings);
  catalog.scan();
  return catalog.entries();
}

/// Knows only what the catalog has told it, as a window would.
class Onlooker {
 public:
  explicit Onlooker(const CatalogSettings& settings) : catalog_(settings) {
    catalog_.watch([this] {
      const std::scoped_lock lock(mutex_);
      seen_ = catalog_.entries();
    });
  }

  Catalog& catalog() { return catalog_; }

  /// Waits for the ids of the games, with "!" for a rejected file and "?" for one being scanned.
  bool sees(const std::string& expected) {
    return eventually([&] {
      const std::scoped_lock lock(mutex_);
      std::string shown;
      for (const Entry& entry : seen_) {
        shown += entry.ok() ? entry.info.id : entry.standing == Standing::rejected ? "!" : "?";
      }
      return shown == expected;
    });
  }

 private:
  std::mutex mutex_;
  std::vector<Entry> seen_;
  Catalog catalog_;
};

}  // namespace

TEST_CASE("each file that is no game is rejected with its reason and the rest work") {
  const Workbench bench;
  const std::string nim = bytes_of(nim_file);
  const auto built = [](const std::string& name) {
    return bytes_of(built_game("tests/games/" + name));
  };
  const std::size_t machine_field = game_ending == ".dll"  ? nim.find("PE") + 4
                                    : game_ending == ".so" ? 18
                                                           : 4;
  const std::vector<std::pair<std::string, std::string>> files = {
      {"", "not a library"},
      {"Dear diary", "not a library"},
      {nim.substr(0, 20), "truncated"},
      {nim.substr(0, nim.size() / 2), "truncated"},
      {nim.substr(0, nim.size() - 1), "truncated"},
      {std::string(nim).replace(machine_field, 1, "\x15"), "wrong architecture"},
      {built("needs_library"), "missing dependency: libprovider" + game_ending},
      {built("needs_symbol"), "missing symbol: needed_function"},
      {built("libprovider"), "no entry point"},
      {rogue_bytes("rogue table newer"), "newer ABI"},
      {rogue_bytes("rogue table gap"), "its table lacks"},
      {rogue_bytes("../Rogue"), "bad id"},
      {rogue_bytes("rogue load crash"), "crashed"},
      {rogue_bytes("rogue load throw"), "a tantrum"},
      {rogue_bytes("rogue load exit"), "exited with status 7"},
      {rogue_bytes("rogue load babble"), "malformed"}};
  for (std::size_t at = 0; at < files.size(); ++at) {
    bench.put("bundled/" + std::to_string(10 + at) + ".so", files[at].first);
  }
  bench.put("bundled/nim.so", nim);
  const auto entries = scanned(bench.settings());
  REQUIRE(entries.size() == files.size() + 1);
  for (std::size_t at = 0; at < files.size(); ++at) {
    CHECK(entries[at].standing == Standing::rejected);
    CHECK_THAT(entries[at].reason, mentions(files[at].second));
  }
  CHECK(entries.back().ok());
}

#ifndef _WIN32
TEST_CASE("folders and pipes and broken links are rejected and other files ignored") {
  const Workbench bench;
  bench.put("bundled/a.so/inside", "");
  REQUIRE(::mkfifo((bench / "bundled/b.so").c_str(), 0600) == 0);
  std::filesystem::create_symlink("nowhere", bench / "bundled/c.so");
  bench.put("bundled/notes.txt", "");
  bench.put("bundled/.hidden.so", "");
  const auto entries = scanned(bench.settings());
  REQUIRE(entries.size() == 3);
  CHECK_THAT(entries[0].reason, mentions("not a plain file"));
  CHECK_THAT(entries[1].reason, mentions("not a plain file"));
  CHECK_THAT(entries[2].reason, mentions("No such file"));
}
#endif

TEST_CASE("a plugin that hangs while loading is rejected and remembered") {
  const Workbench bench;
  bench.put("bundled/slow.so", rogue_bytes("slow load hang"));
  CatalogSettings settings = bench.settings();
  settings.deadlines.load = 100ms;
  CHECK_THAT(scanned(settings).at(0).reason, mentions("hung while loading"));
  settings.deadlines.load = 24h;
  CHECK(scanned(settings).at(0).standing == Standing::rejected);
}

TEST_CASE("a hanging plugin holds up neither other games nor closing") {
  const Workbench bench;
  bench.put("data/user/a.so", rogue_bytes("slow load hang"));
  bench.put("bundled/nim.so", bytes_of(nim_file));
  CatalogSettings settings = bench.settings();
  settings.deadlines.load = 24h;
  CHECK(Onlooker(settings).sees("?nim"));
  settings.cache_file.clear();
  CHECK(Catalog(settings).find("nim")->info.name == "Nim");
  std::filesystem::rename(bench / "bundled/nim.so", bench / "bundled/sticks.so");
  CHECK(Catalog(settings).find("nim")->info.name == "Nim");
}

TEST_CASE("of duplicates the file named after the id wins and then the earlier folder") {
  const Workbench bench;
  const auto copy = bench.put("data/user/copy.so", bytes_of(nim_file));
  const auto bundled = bench.put("bundled/nim.so", bytes_of(nim_file));
  auto entries = scanned(bench.settings());
  CHECK(entries.at(0).winner == bundled);
  CHECK_THAT(entries.at(0).reason,
             mentions("duplicate id \"nim\": " + bundled.lexically_normal().string() + " wins"));
  CHECK(Catalog(bench.settings()).find("nim")->file == bundled);

  const auto own = bench / "data/user/nim.so";
  std::filesystem::rename(copy, own);
  entries = scanned(bench.settings());
  CHECK(entries.at(0).ok());
  CHECK(entries.at(1).winner == own);
  CHECK(Catalog(bench.settings()).find("nim")->file == own);
}

TEST_CASE("a folder given twice makes no duplicates") {
  const Workbench bench;
  bench.put("bundled/nim.so", bytes_of(nim_file));
  CatalogSettings settings = bench.settings();
  settings.folders.push_back(bench / "bundled/../bundled/");
  CHECK(scanned(settings).size() == 1);
}

TEST_CASE("a missing game is refused with the games that there are") {
  const Workbench bench;
  bench.put("bundled/sticks.so", bytes_of(nim_file));
  bench.put("bundled/junk.so", "junk");
  Catalog catalog(bench.settings());
  CHECK(catalog.find("nim")->file.filename() == "sticks.so");
  CHECK(catalog.open("go").reason() == "There is no game \"go\". The games are: nim.");
  CHECK_THAT(catalog.open("junk").reason(), mentions("junk.so is rejected: not a library"));
}

TEST_CASE("the cache answers before any scan until the file changes") {
  const Workbench bench;
  bench.put("bundled/nim.so", bytes_of(nim_file));
  CHECK(Catalog(bench.settings()).entries().at(0).standing == Standing::scanning);
  const auto entries = scanned(bench.settings());
  CHECK((Catalog(bench.settings()).entries() == entries));
  bench.put("bundled/nim.so", rogue_bytes("nim"));
  CHECK(Catalog(bench.settings()).entries().at(0).standing == Standing::scanning);
  CHECK(scanned(bench.settings()).at(0).revision != entries.at(0).revision);
}

TEST_CASE("a rejection that the system may lift is told from one that is the game's own") {
  const Workbench bench;
  const auto blame_for = [](const std::filesystem::path& file) -> std::optional<Blame> {
    try {
      hosted(file);
    } catch (const Failure& failure) {
      return failure.blame();
    }
    return std::nullopt;
  };
  CHECK(blame_for(built_game("tests/games/needs_library")) == Blame::system);
  CHECK(blame_for(built_game("tests/games/needs_symbol")) == Blame::system);
  CHECK(blame_for(bench / "absent.so") == Blame::system);
  CHECK(blame_for(bench.put("junk.so", "junk")) == Blame::game);
  CHECK(blame_for(bench.put("rogue.so", rogue_bytes("rogue load throw"))) == Blame::game);
}

TEST_CASE("a damaged or unwritable cache only means another scan") {
  const Workbench bench;
  bench.put("bundled/nim.so", bytes_of(nim_file));
  const auto entries = scanned(bench.settings());
  const std::string cache = bytes_of(bench / "cache/scans");
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::string damaged = cache;
    const std::size_t at = random.below(cache.size());
    damaged[at] = static_cast<char>(damaged[at] ^ (1 << random.below(8)));
    bench.put("cache/scans", round % 2 == 0 ? damaged : cache.substr(0, at));
    REQUIRE(Catalog(bench.settings()).entries().at(0).standing == Standing::scanning);
  }
  std::filesystem::remove_all(bench / "cache");
  bench.put("cache", "a file where the folder should be");
  CHECK((scanned(bench.settings()) == entries));
  CHECK((*Catalog(bench.settings()).open("nim"))->status({})->position == "10 first");
}

TEST_CASE("a game comes and goes with its file even in a folder that is made later") {
  const Workbench bench;
  bench.put("bundled/junk.so", "");
  Onlooker onlooker(bench.settings());
  REQUIRE(onlooker.sees("!"));
  for (int round = 0; round < 2; ++round) {
    bench.put("data/user/nim.so", bytes_of(nim_file));
    REQUIRE(onlooker.sees("nim!"));
    const std::filesystem::path going = bench / (round == 0 ? "data" : "data/user/nim.so");
    // Windows keeps a watched folder until the watcher has let go of it.
    std::error_code held;
    for (int tries = 0; tries < 500 && exists(going, held); ++tries) {
      if (tries > 0) std::this_thread::sleep_for(10ms);
      remove_all(going, held);
    }
    REQUIRE(onlooker.sees("!"));
  }
}

TEST_CASE("a half-copied file is picked up once it is whole") {
  const Workbench bench;
  Onlooker onlooker(bench.settings());
  const std::string nim = bytes_of(nim_file);
  const auto file = bench.put("bundled/nim.so", nim.substr(0, nim.size() / 2));
  REQUIRE(onlooker.sees("!"));
  std::ofstream(file, std::ios::app | std::ios::binary) << nim.substr(nim.size() / 2);
  CHECK(onlooker.sees("nim"));
}

TEST_CASE("an open game keeps its bytes through a restart while its file is replaced") {
  const Workbench bench;
  bench.put("bundled/rogue.so", rogue_bytes("rogue play crash"));
  Catalog catalog(bench.settings());
  const auto before = std::move(*catalog.open("rogue"));
  const Line three{.moves = {"3"}};
  CHECK_THROWS_AS(before->status(three), Failure);
  bench.put("bundled/rogue.so", rogue_bytes("rogue") + "a later build");
  CHECK_THROWS_WITH(before->status(three), mentions("crashed"));
  CHECK((*catalog.open("rogue"))->status(three)->position == "7 second");
}

TEST_CASE("installing copies a game under its id and refuses anything else") {
  const Workbench bench;
  Onlooker onlooker(bench.settings());
  Catalog& catalog = onlooker.catalog();
  CHECK_THAT(catalog.install(bench.put("photo.so", "junk")).reason(), mentions("not a library"));
  CHECK(!std::filesystem::exists(bench / "data"));
  const auto download = bench.put("nim (1).so", bytes_of(nim_file));
  CHECK(catalog.install(download)->file == bench / ("data/user/nim" + game_ending));
  CHECK(onlooker.sees("nim"));

  const std::string other = rogue_bytes("other");
  const auto taken = bench.put("data/user/nim" + game_ending, other);
  CHECK_THAT(catalog.install(download).reason(), mentions("already holds another game"));
  CHECK((bytes_of(taken) == other));
}

TEST_CASE("the cache leaves catalogues on the disk and makes good one that is damaged or gone") {
  const Workbench bench;
  bench.put("bundled/connect4.so", bytes_of(built_game("plugins/connect4")));
  const auto known = [&] { return Catalog(bench.settings()).entries().at(0); };
  const auto fresh = scanned(bench.settings()).at(0).info.traits.translations;
  REQUIRE(fresh.size() == 5);
  const auto shelved = known().info.traits.translations;
  REQUIRE(shelved.size() == fresh.size());
  for (std::size_t at = 0; at < fresh.size(); ++at) {
    CHECK(fresh[at].catalogue->size() > 1000);
    CHECK(shelved[at].catalogue->empty());
    CHECK((*Shelf::fetch(shelved[at]) == *fresh[at].catalogue));
  }

  const std::string file = shelved[0].file;
  if (GENERATE(true, false)) {
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 1);
  } else {
    std::filesystem::remove(file);
  }
  CHECK(Shelf::fetch(shelved[0])->empty());
  CHECK(known().standing == Standing::scanning);
  scanned(bench.settings());
  CHECK((*Shelf::fetch(known().info.traits.translations.at(0)) == *fresh[0].catalogue));

  bench.put("bundled/nim.so", bytes_of(nim_file));
  scanned(bench.settings());
  CHECK(std::filesystem::exists(file));
  bench.put("bundled/connect4.so", bytes_of(nim_file));
  scanned(bench.settings());
  CHECK_FALSE(std::filesystem::exists(file));
}
