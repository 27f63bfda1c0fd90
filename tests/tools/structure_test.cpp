// tools/check-structure, on small trees with one fault each.
#include "launcher/plugin/workbench.hpp"

using namespace parlor::test;

namespace {

/// What it says of a sound tree with one more file.
Ran checked_with(const std::string& file, const std::string& text) {
  const Workbench bench;
  for (const char* header :
       {"launcher/app/app.hpp", "launcher/base/text.hpp", "launcher/ui/ui.hpp",
        "launcher/profiles/profile.hpp", "launcher/screens/home/home_screen.hpp",
        "launcher/screens/home/cards.hpp", "launcher/screens/shell/page.hpp",
        "plugins/checkers/board.hpp", "plugins/common/fen.hpp"}) {
    bench.put(header, "");
  }
  bench.put("sdk/include/parlor/info.hpp", "struct Level {\n};\n");
  bench.put("launcher/play/session.cpp", "void Session::load() {}\n");
  bench.put(file, text + "\n");
  return bench.run("'" PARLOR_SOURCE_DIR "/tools/check-structure' .");
}

using Case = std::array<std::string, 3>;

}  // namespace

TEST_CASE("the structure check names each kind of fault") {
  const auto [file, text, complaint] = GENERATE(values<Case>({
      {"launcher/play/a.cpp", "#include \"ui/ui.hpp\"", "play/ may not include ui/"},
      {"launcher/play/a.cpp", "#include \"../ui/ui.hpp\"", "play/ may not include ui/"},
      {"launcher/play/a.cpp", "#include <SDL.h>", "only launcher/media/"},
      {"launcher/match/a.cpp", "#include \"profiles/profile.hpp\"", "may not include profiles/"},
      {"launcher/screens/game/a.cpp", "#include \"app/app.hpp\"", "may not include app/"},
      {"launcher/screens/home/a.cpp", "#include \"screens/home/home_screen.hpp\"", "only app/"},
      {"launcher/screens/game/a.cpp", "#include \"screens/home/cards.hpp\"", "screens/home/"},
      {"launcher/cli/a.cpp", "#include \"checkers/board.hpp\"", "may not include plugins/"},
      {"plugins/draughts/a.cpp", "#include \"../checkers/board.hpp\"", "no game may be reached"},
      {"plugins/common/a.cpp", "#include <checkers/board.hpp>", "no game may be reached"},
      {"plugins/draughts/a.cpp", "#include \"base/text.hpp\"", "may not include launcher/"},
      {"launcher/cli/a.cpp", "#include <unistd.h>", "may know the system"},
      {"launcher/cli/a.cpp", "#include \"platform/posix/system.hpp\"", "may know the system"},
      {"launcher/app/a.cpp", "auto a = name.ends_with(\".so\");", "may know the system"},
      {"plugins/draughts/a.cpp", "#ifdef _WIN32", "may know the system"},
      {"launcher/ui/a.cpp", "auto a = text(tr(\"Yes\"), \"No\");", "\"No\" is not a message"},
      {"launcher/ui/a.cpp", "auto a = tr(\"{a}\", arg<\"a\">(\"no more\"));", "is not a message"},
      {"launcher/profiles/a.hpp", "struct Level {\n};", "Level names a type in each"},
      {"launcher/play/a.cpp", "bool Session::play() {}", "Session is spread over"},
  }));
  const Ran ran = checked_with(file, text);
  INFO(file << ": " << text << ran.error);
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions(complaint));
}

TEST_CASE("the structure check accepts what the layout allows") {
  const auto [file, text, why] = GENERATE(values<Case>({
      {"launcher/cli/a.cpp", "#include \"base/text.hpp\"", "through every layer"},
      {"launcher/app/a.cpp", "#include \"screens/home/home_screen.hpp\"", "app knows screens"},
      {"launcher/screens/game/a.cpp", "#include \"screens/shell/page.hpp\"", "shared"},
      {"plugins/draughts/a.cpp", "#include \"common/fen.hpp\"", "shared by games"},
      {"launcher/platform/windows/a.cpp", "#include <windows.h>", "its own system"},
      {"launcher/ui/a.cpp", "auto a = tr(\"Go (on)\" \" and on\");  // \"Not this\"", "a message"},
  }));
  const Ran ran = checked_with(file, text);
  INFO(why << ran.out << ran.error);
  CHECK(ran.status == 0);
}
