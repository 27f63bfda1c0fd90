#include "e2e/launcher.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <utility>

#include <nlohmann/json.hpp>
#include <parlor/text.hpp>

#include "support/catch.hpp"
#include "support/system.hpp"

namespace e2e {

namespace fs = std::filesystem;

namespace {

Words scripted(Words arguments) {
  arguments.insert(arguments.end(), {"--script", "-"});
  return arguments;
}

}  // namespace

bool Dump::has(const std::string& control) const {
  return std::ranges::count(controls, control) > 0;
}

bool Dump::shows(const std::string& text) const {
  return std::ranges::any_of(texts, [&](auto& one) { return one.find(text) != std::string::npos; });
}

Home::Home() : path_(parlor::test::new_temporary_folder()) { fs::create_directory(plugins()); }

Home::~Home() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Finished Home::run(const Words& arguments, const std::string& input) const {
  Launcher process({}, *this, arguments);
  std::fputs(input.c_str(), process.in_);
  return process.finish();
}

Launcher::Launcher(const Home& home, Words arguments)
    : Launcher({}, home, scripted(std::move(arguments))) {}

Launcher::~Launcher() {
  // A sanitizer speaks up at the very end, and no test should miss that.
  const Finished finished = finish();
  if (std::uncaught_exceptions() > 0) return;
  INFO(finished.errors);
  CHECK(finished.status == 0);
}

Launcher::Launcher(Bare, const Home& home, const Words& arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  Words command = {"env", "HOME=" + home.path().string(),
                   "XDG_CACHE_HOME=" + (home.path() / "cache").string()};
  command.insert(command.end(), home.environment.begin(), home.environment.end());
  command.insert(command.end(), {parlor::test::tested_programs / "parlor", "--saves", home.saves(),
                                 "--plugins", home.plugins()});
  command.insert(command.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers;
  for (std::string& word : command) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  std::string errors = home.path() / "errors-XXXXXX";
  const int log = ::mkostemp(errors.data(), O_CLOEXEC);
  errors_ = errors;
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (::pipe2(in.data(), O_CLOEXEC) != 0 || ::pipe2(out.data(), O_CLOEXEC) != 0)
    throw std::runtime_error("no pipes");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in[0], 0);
  posix_spawn_file_actions_adddup2(&actions, out[1], 1);
  posix_spawn_file_actions_adddup2(&actions, log, 2);
  const int failed = posix_spawnp(&process_, "env", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (const int theirs : {in[0], out[1], log}) ::close(theirs);
  if (failed != 0) throw std::runtime_error("parlor did not start");
  in_ = ::fdopen(in[1], "w");
  out_ = ::fdopen(out[0], "r");
}

Launcher& Launcher::send(const std::string& lines) {
  std::fputs((lines + '\n').c_str(), in_);
  std::fflush(in_);
  return *this;
}

Launcher& Launcher::play(const std::string& targets) {
  for (const std::string& target : parlor::words(targets)) click(target);
  return *this;
}

Dump Launcher::dump() {
  send("dump");
  std::string line;
  for (int byte = 0; (byte = std::fgetc(out_)) != '\n'; line += static_cast<char>(byte)) {
    if (byte == EOF) throw std::runtime_error("parlor has ended: " + finish().errors);
  }
  const auto json = nlohmann::json::parse(line);
  const auto text = [&](const char* name) { return json.at(name).get<std::string>(); };
  const auto list = [&](const char* name) { return json.at(name).get<Words>(); };
  Dump dump{text("screen"),  text("profile"), text("game"),     text("mode"),
            text("level"),   text("result"),  text("notice"),   text("position"),
            text("pointed"), list("moves"),   list("controls"), list("texts")};
  for (const auto& mistake : json.at("mistakes")) dump.mistakes.push_back(mistake.at("ply"));
  dump.players = list("players");
  dump.reason = text("reason");
  json.at("clocks").get_to(dump.clocks);
  json.at("shown_ply").get_to(dump.shown_ply);
  json.at("rated").get_to(dump.rated);
  return dump;
}

Dump Launcher::until(bool (*done)(const Dump&)) {
  for (int tries = 0; tries < 1500; ++tries) {
    if (Dump now = dump(); done(now)) return now;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  throw std::runtime_error("it never happened; the notice is: " + dump().notice);
}

Finished Launcher::finish(int signal) {
  Finished finished;
  if (process_ == 0) return finished;
  // After a signal the script stays open, so that only the signal can end the program.
  if (signal != 0) {
    ::kill(process_, signal);
  } else {
    std::fclose(in_);
  }
  for (int byte = 0; (byte = std::fgetc(out_)) != EOF;) finished.out += static_cast<char>(byte);
  std::fclose(out_);
  if (signal != 0) std::fclose(in_);
  int status = 0;
  ::waitpid(std::exchange(process_, 0), &status, 0);
  finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  std::ostringstream errors;
  errors << std::ifstream(errors_).rdbuf();
  finished.errors = errors.str();
  return finished;
}

}  // namespace e2e
