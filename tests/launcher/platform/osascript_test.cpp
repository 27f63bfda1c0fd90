// The file chooser and the theme of macOS, with a shell script in place of `osascript`.
#include "platform/desktop/osascript.hpp"

#include <unistd.h>

#include <fstream>
#include <vector>

#include "support/catch.hpp"

using namespace parlor::platform;

namespace {

/// Its own arguments begin at $5, after "-l JavaScript -e SCRIPT".
struct StandIn : Osascript {
  explicit StandIn(const std::string& commands) {
    program = std::filesystem::temp_directory_path() / ("osascript-" + std::to_string(::getpid()));
    std::ofstream(program) << "#!/bin/sh\n" << commands << '\n';
    permissions(program, std::filesystem::perms::owner_all);
  }
  ~StandIn() { remove(program); }
};

}  // namespace

TEST_CASE("osascript is given the request as arguments, and its answer is read") {
  const FileRequest request{FileRequest::Kind::new_file, "Say \"$HOME\"", "/a b", "Zoë\n2"};
  CHECK(StandIn(R"(printf '%s/%s/%s/%s\n' "$7" "$5" "$6" "$8")").choose_file(request, {}) ==
        FileAnswer{FileAnswer::Kind::chosen, "/a b/new/Say \"$HOME\"/Zoë\n2"});
  CHECK(StandIn("echo cancelled").choose_file(request, {}).kind == FileAnswer::Kind::cancelled);
  CHECK(StandIn("exit 1").choose_file(request, {}).kind == FileAnswer::Kind::no_chooser);
  CHECK(Osascript{"/no/such/program"}.choose_file(request, {}).kind ==
        FileAnswer::Kind::no_chooser);
}

TEST_CASE("each theme that osascript prints is told, until the watch is stopped") {
  std::stop_source stop;
  std::vector<SystemTheme> told;
  const auto tell = [&](SystemTheme theme) {
    told.push_back(theme);
    if (told.size() == 2) stop.request_stop();
  };
  StandIn("echo dark; echo light; exec sleep 1000").watch_theme(tell, stop.get_token());
  CHECK(told == std::vector{SystemTheme::dark, SystemTheme::light});
}
