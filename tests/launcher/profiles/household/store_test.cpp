// Names, passwords, locks, moving a profile, and the files of earlier releases.
#include "launcher/profiles/household.hpp"
#include "launcher/profiles/zoe.hpp"
#include "platform/paths.hpp"
#include "profiles/household/names.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

bool refused_with(const auto& result, std::string_view words) {
  return !result && result.reason().find(words) != std::string::npos;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

fs::path version_1() { return PARLOR_SOURCE_DIR "/tests/fixtures/saves/v1"; }

}  // namespace

TEST_CASE("a name has 2 to 24 characters as a reader counts them") {
  const std::string family = "👨‍👩‍👧";
  for (const std::string& name :
       {std::string("太郎"), repeated("e\u0308\u0323", 24), repeated(family, 24)}) {
    CHECK(tidy_name(name));
  }
  for (const std::string& name : {std::string(), std::string("e\u0308"), family, std::string(" a "),
                                  repeated("a", 25), repeated("\u200B", 3)}) {
    CHECK(refused_with(tidy_name(name), "2 to 24"));
  }
  CHECK(must(tidy_name("\u3000Zoe\u0308 ")) == "Zo\u00EB");
}

TEST_CASE("a name cannot drive a terminal") {
  for (const char* name : {"a\nb", "a\x1b[2J", "ab\u202Ecd", "a\u0085b"}) {
    CHECK(refused_with(tidy_name(name), "control"));
  }
  CHECK(refused_with(tidy_name("ab\xff"), "UTF-8"));
}

TEST_CASE("names are unique whatever their case or composition") {
  const Household home;
  const ProfileInfo zoe = must(home.store.create("Zo\u00EB"));
  const ProfileInfo other = must(home.store.create("Straße"));
  for (const char* same : {"ZOE\u0308", "zo\u00EB", "Z\u200Bo\u00EB", "STRASSE", "guest"}) {
    CHECK(refused_with(home.store.create(same), "taken"));
  }
  CHECK(must(home.store.find("ZOE\u0308")).id == zoe.id);
  CHECK(refused_with(home.store.rename(other.id, "ZOË"), "taken"));
  CHECK(must(home.store.rename(zoe.id, "ZOË")).name == "ZOË");
  CHECK(home.store.create("Zoe"));
}

TEST_CASE("neither a name nor a game id is ever a path") {
  const Household home;
  for (const char* name : {"../x", "a/b", "CON", "..", "/etc"}) {
    must(home.store.create(name));
    home.open(name)->save(game_of(name, {"a1"}));
    CHECK(home.open(name)->saved_game(name, Mode::computer));
  }
  for (const auto& [file, bytes] : files_in(home.root)) {
    const std::string inside = file.lexically_relative(home.root / "saves/profiles").string();
    CHECK(inside.find_first_not_of("0123456789abcdef") == 16);
    CHECK(inside.find("CON") == std::string::npos);
  }
  CHECK_FALSE(home.store.remove("../.."));
}

TEST_CASE("a password can be set and changed and removed and is stored only as Argon2id") {
  const Household home;
  const std::string id = must(home.store.create("Ana", "caf\u00E9 noir")).id;
  const std::string file = bytes_of(home.folder_of("Ana") / "identity.save");
  CHECK(file.find("$argon2id$") != std::string::npos);
  CHECK(file.find("noir") == std::string::npos);
  CHECK(home.store.check_password(id, "cafe\u0301 noir"));
  CHECK(must(home.store.set_password(id, "other")).has_password);
  CHECK(refused_with(home.store.check_password(id, "caf\u00E9 noir"), "wrong"));
  CHECK_FALSE(must(home.store.set_password(id, "")).has_password);
}

TEST_CASE("a password that was hashed at other costs still verifies") {
  // The test vectors of the Argon2 reference implementation, for "password".
  const std::string hash = GENERATE(
      "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4",
      "$argon2id$v=19$m=65536,t=1,p=1$c29tZXNhbHQ$9qWtwbpyPd3vm1rB1GThgPzZ3/ydHL92zKL+15XZypg");
  const Household home;
  must(export_bundle({{"Ana", hash}}, home.root / "ana"));
  const std::string id = must(home.store.import_profile(home.root / "ana")).id;
  CHECK(home.store.check_password(id, "password"));
  CHECK(refused_with(home.store.check_password(id, "passwore"), "wrong"));
}

TEST_CASE("a hash that asks for great memory or time is never run") {
  std::string hash = hash_secret("x");
  hash.replace(hash.find("m=65536,t=2"), 11, GENERATE("m=4000000000,t=2", "m=65536,t=4000000"));
  CHECK_FALSE(is_secret_hash(hash));
  CHECK_FALSE(secret_matches(hash, "x"));
}

TEST_CASE("a profile in use cannot be opened again or deleted but can be read") {
  const Household home;
  const std::string id = must(home.store.create("Ana")).id;
  const Store second_launcher(home.store.folder());
  auto ana = home.open("Ana");
  ana->save(won());
  REQUIRE(ana->flush());
  CHECK(refused_with(second_launcher.open(id), "Ana is in use"));
  CHECK(refused_with(second_launcher.remove(id), "Ana is in use"));
  CHECK(must(second_launcher.inspect(id))->record("towers").computer.wins == 1);
  CHECK(second_launcher.open(guest_id));
  ana.reset();
  CHECK(second_launcher.open(id));
}

TEST_CASE("deleting a profile removes its files and logs it out") {
  const Household home;
  const std::string id = must(home.store.create("Ana")).id;
  home.open("Ana")->save(won());
  must(home.store.set_stays_logged_in(id));
  CHECK(home.store.stays_logged_in().value().name == "Ana");
  must(home.store.remove(id));
  CHECK(fs::is_empty(home.store.folder() / "profiles"));
  CHECK_FALSE(home.store.stays_logged_in());
}

TEST_CASE("looking creates no files") {
  const Household home;
  CHECK(home.store.list().empty());
  CHECK(home.store.machine_settings() == MachineSettings{});
  CHECK(must(home.store.inspect(guest_id))->history().size() == 0);
  CHECK(fs::is_empty(home.root));
}

TEST_CASE("the saves folder of version 1 opens") {
  const Household home;
  fs::copy(version_1() / "saves", home.store.folder(), fs::copy_options::recursive);
  check_profile_of_version_1(home, 4);
  CHECK(home.store.machine_settings() ==
        MachineSettings{1024, 700, true, Theme::high_contrast, 125});
  const Limits limits = home.store.guardian().limits(home.store.stays_logged_in().value().id);
  CHECK(limits == Limits{1h, {8h, 20h}, {{"towers"}}, limits.revision});
  CHECK(home.store.guardian().approve("2468"));
}

TEST_CASE("an exported profile of version 1 imports and moves on whole") {
  const Household first;
  const Household second;
  const std::string id = must(first.store.import_profile(version_1() / "zoe.parlor-profile")).id;
  must(first.store.export_profile(id, first.root / "moved"));
  CHECK(refused_with(first.store.export_profile(id, first.root), "not an ordinary file"));
  must(second.store.import_profile(first.root / "moved"));
  check_profile_of_version_1(second, 4);
  CHECK(refused_with(second.store.import_profile(first.root / "moved"), "taken"));
  CHECK(must(second.store.import_profile(first.root / "moved", "Zoë 2")).name == "Zoë 2");
}

TEST_CASE("importing anything but a whole profile is refused with the cause") {
  const Household home;
  const auto import = [&](const std::string& bytes) {
    platform::write_atomically(home.root / "file", bytes);
    return home.store.import_profile(home.root / "file");
  };
  const std::string whole = bytes_of(version_1() / "zoe.parlor-profile");
  CHECK(refused_with(import(""), "not an exported"));
  CHECK(refused_with(import("name,wins\nAna,3\n"), "not an exported"));
  CHECK(refused_with(import(bytes_of(version_1() / "saves/machine.save")), "own files"));
  CHECK(refused_with(import(whole.substr(0, whole.size() - 1)), "damaged"));
  CHECK(refused_with(import(seal(FileKind::bundle, "?", newest_format + 1)), "newer"));
  CHECK(refused_with(import(seal(FileKind::bundle, encode(Bundle{{"a\nb"}}))), "control"));
  CHECK(refused_with(import(seal(FileKind::bundle, encode(Bundle{{"Ana", "x"}}))), "damaged"));
  CHECK(refused_with(home.store.import_profile(home.root / "absent"), "No such file"));
  CHECK(refused_with(home.store.import_profile(home.root), "directory"));
  CHECK(home.store.list().empty());
}

TEST_CASE("a build keeps its data in its checkout and an installed copy under the data home") {
  const Household home;
  const fs::path checkout = home.root / "checkout";
  fs::create_directories(checkout / "launcher/platform");
  platform::write_atomically(checkout / "launcher/platform/paths.hpp", "");
  const auto built = platform::find_folders(checkout / "build/debug/bin", "/data");
  CHECK(built.saves == checkout / "saves");
  CHECK(built.user_plugins == checkout / "plugins");
  CHECK(built.bundled_plugins == checkout / "build/debug/plugins");

  fs::create_directories(checkout / "stage/lib/parlor/plugins");
  const auto installed = platform::find_folders(checkout / "stage/bin", "/data");
  CHECK(installed.saves == "/data/parlor/saves");
  CHECK(installed.user_plugins == "/data/parlor/plugins");
  CHECK(installed.bundled_plugins == checkout / "stage/lib/parlor/plugins");
}

TEST_CASE("the real source tree is known for a checkout") {
  const std::filesystem::path source = PARLOR_SOURCE_DIR;
  const std::filesystem::path whole = canonical(source);
  CHECK(platform::find_folders(whole / "build/bin").checkout == whole);
}
