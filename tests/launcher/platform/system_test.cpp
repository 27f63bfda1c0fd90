// What every system's part of platform/ must do alike.
#include <fstream>
#include <future>

#include "platform/calendar.hpp"
#include "platform/clock.hpp"
#include "platform/files.hpp"
#include "platform/folder_watch.hpp"
#include "platform/library_file.hpp"
#include "platform/line_reader.hpp"
#include "platform/lock.hpp"
#include "platform/process.hpp"
#include "platform/programs.hpp"
#include "platform/sandbox.hpp"
#include "platform/snapshot.hpp"
#include "support/catch.hpp"
#include "support/mentions.hpp"
#include "support/system.hpp"

using namespace parlor::platform;
using namespace parlor::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

struct OwnFolder {
  ~OwnFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
  fs::path put(const std::string& name, const std::string& bytes) const {
    write_atomically(path / name, bytes);
    return path / name;
  }

  const fs::path path = new_temporary_folder();
};

const fs::path helper_program = build_folder / "bin" / program_file("parlor-host");

template <class Call>
std::error_code failure_of(Call call) try {
  call();
  return {};
} catch (const std::system_error& error) {
  return error.code();
}

std::string next_line_from(const Process& process) {
  std::string line;
  while (!line.ends_with('\n') &&
         process.channel().fill(line, line.size() + 1, Patience::lasting(30s)) == Waited::done) {
  }
  return line;
}

/// Bytes that are zero but for these, each at its offset.
std::string header_of(std::initializer_list<std::pair<std::size_t, std::string>> parts) {
  std::string bytes(512, '\0');
  for (const auto& [offset, part] : parts) bytes.replace(offset, part.size(), part);
  return bytes;
}

}  // namespace

TEST_CASE("a file of any name is replaced whole and read back byte for byte") {
  const OwnFolder home;
  const fs::path file = home.path / "Zoë 李" / "שלום" / "игра 🎲.save";
  const std::string bytes("one\r\ntwo\n\x1a\0\xff", 12);
  create_folders(file.parent_path());
  write_atomically(file, "earlier");
  const auto earlier = revision_of(file);
  write_atomically(file, bytes);
  CHECK(read_file(file, 12) == bytes);
  CHECK(revision_of(file) != earlier);
  CHECK(fs::directory_iterator(file.parent_path())->path().filename().string() == "игра 🎲.save");
  CHECK(drafts_in(file.parent_path()).empty());
  CHECK(failure_of([&] { read_file(file, 11); }) == std::errc::file_too_large);
  CHECK(failure_of([&] { read_file(home.path, 1); }) == std::errc::is_a_directory);
  CHECK(failure_of([&] { read_file(home.path / "no", 1); }) ==
        std::errc::no_such_file_or_directory);
  CHECK(failure_of([&] { create_folders(file / "below"); }) == std::errc::not_a_directory);
}

TEST_CASE("a locked folder is refused to others and can still be renamed") {
  const OwnFolder home;
  const fs::path folder = home.path / "profile";
  create_folders(folder);
  auto lock = FolderLock::try_take(folder);
  REQUIRE(lock);
  CHECK(lock->covers(folder));
  CHECK_FALSE(FolderLock::try_take(home.path / "." / "profile"));
  auto waiting = std::async(std::launch::async, [&] { return FolderLock::take(folder); });
  CHECK(waiting.wait_for(20ms) == std::future_status::timeout);
  lock.reset();
  const FolderLock second = waiting.get();
  rename_durably(folder, home.path / "bin");
  create_folders(folder);
  CHECK_FALSE(second.covers(folder));
  CHECK(FolderLock::try_take(folder));
}

TEST_CASE("a watch reports a followed file and ends when it is stopped") {
  const OwnFolder home;
  FolderWatch watch({home.path}, {".one", ".two"});
  std::ofstream(home.path / "other.txt") << "text";
  std::ofstream(home.path / "ゲーム.two") << "text";
  std::stop_source stop;
  CHECK(watch.wait(stop.get_token()) == std::set{home.path / "ゲーム.two"});
  const std::jthread stopper([&] { stop.request_stop(); });
  CHECK_FALSE(watch.wait(stop.get_token()));
}

TEST_CASE("a thread that wakes while it is still being stopped can be joined") {
  const OwnFolder home;
  FolderWatch watch({home.path}, {".one"});
  int ended = 0;
  for (int round = 0; round < 1000; ++round) {
    const std::jthread waiter([&](const std::stop_token& stop) { ended += !watch.wait(stop); });
    std::this_thread::sleep_for(1ms);
  }
  CHECK(ended == 1000);
}

TEST_CASE("a command of the shell is heard and its end is told") {
  Process speaking(ShellCommand{"echo hello&& exit 7"});
  CHECK(next_line_from(speaking).starts_with("hello"));
  CHECK(next_line_from(speaking).empty());
  CHECK(speaking.end().status == 7);

  Process silent(ShellCommand{game_ending == ".dll" ? "set /p line=&& echo heard"
                                                    : "read line && echo heard"});
  std::string nothing;
  CHECK(silent.channel().fill(nothing, 1, Patience::lasting(20ms)) == Waited::timed_out);
  if (GENERATE(true, false)) {
    CHECK(silent.channel().send("speak\n") == Waited::done);
    CHECK(next_line_from(silent).starts_with("heard"));
  } else {
    CHECK(silent.end().killed);
  }
}

TEST_CASE("the shell runs a program whatever is in its name") {
  const OwnFolder home;
  const fs::path program = home.path / program_file("it's 李 & (co)");
  fs::copy_file(helper_program, program);
  REQUIRE(is_program(program));
  // Without its parent a helper says so, and ends with 2.
  Process process(ShellCommand{command_for(program) + " 2>&1"});
  CHECK_THAT(next_line_from(process), mentions("runs games for parlor"));
  CHECK(next_line_from(process).empty());
  CHECK(process.end().status == 2);
}

TEST_CASE("lines are read without their endings") {
  const OwnFolder home;
  LineReader reader(open_input(home.put("script", "één\r\n\nlast")), [] {});
  std::vector<std::string> lines;
  while (!reader.ended()) {
    if (const auto line = reader.take()) lines.push_back(*line);
  }
  CHECK(lines == std::vector<std::string>{"één", "", "last"});
}

TEST_CASE("a library for another system or processor is rejected by name") {
  struct Foreign {
    std::string ending, system, bytes;
  };
  // Each is for PowerPC or Itanium, as its specification numbers them.
  const auto [ending, system, bytes] = GENERATE(
      Foreign{".so", "Linux", header_of({{0, "\177ELF\2\1"}, {16, "\3"}, {18, "\x15"}})},
      Foreign{".dll", "Windows", header_of({{0, "MZ"}, {60, "\x80"}, {128, "PE"}, {133, "\2"}})},
      Foreign{".dylib", "macOS", header_of({{0, "\xcf\xfa\xed\xfe\x12"}, {12, "\6"}})});
  const OwnFolder home;
  const auto defect = library_defect(home.put("game" + ending, bytes));
  REQUIRE(defect);
  CHECK(has_library_ending("game" + ending));
  CHECK_THAT(defect->reason, mentions(ending == library_ending()
                                          ? "wrong architecture: it is built for 64-bit machine"
                                          : "wrong system: it is built for " + system));
}

TEST_CASE("the calendar and the clock agree on the local time") {
  const Moment moment = now();
  const auto [day, time, zone] = on_calendar(moment.wall);
  CHECK((std::chrono::local_days(day) + time.to_duration() ==
         std::chrono::floor<std::chrono::seconds>(moment.local())));
  CHECK_FALSE(zone.empty());
}

#if defined(_WIN32) || defined(PARLOR_PLAIN_POSIX)
TEST_CASE("nothing is claimed of confinement that a trial did not show") {
  const Confinement untried = available_confinement(OwnFolder().path / "absent");
  CHECK_FALSE((untried.files || untried.network || untried.programs));
  // Neither a token nor plain POSIX keeps a process from this machine's own ports.
  CHECK_FALSE(available_confinement(helper_program).network);

  // A trial that is not laid out gets no answer, which could pass for "kept out".
  const Process host({.program = helper_program, .trial = {"--trial", "", ""}});
  std::string answer;
  CHECK(host.channel().fill(answer, 1, Patience::lasting(30s)) == Waited::closed);
}
#endif
