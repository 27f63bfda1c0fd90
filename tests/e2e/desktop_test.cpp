// The real window under Xvfb, with a real pointer and keyboard. Cells are found by looking at the
// screen, as a person finds them.
#include "e2e/desktop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include <parlor/text.hpp>

#include "support/catch.hpp"

using namespace e2e;
using parlor::Point;
using parlor::media::Picture;
using parlor::media::Region;

namespace {

/// Around the long runs of Othello's green; its frame is much darker.
Region felt_in(const Picture& screen) {
  Region felt;
  for (int y = 0; y < screen.height(); ++y) {
    const parlor::media::Pixel* row = screen.row(y);
    for (int x = 0, start = 0; x < screen.width(); ++x) {
      const int green = static_cast<int>(row[x] >> 8 & 0xff);
      const int red = static_cast<int>(row[x] >> 16 & 0xff);
      if (green > 105 && green > red + 60 && green > static_cast<int>(row[x] & 0xff)) continue;
      if (x - start > 30) felt = felt.joined({start, y, x, y + 1});
      start = x + 1;
    }
  }
  return felt;
}

/// Waits until a whole board stands still on the screen, other than the `earlier` one.
Region await_felt(const Desktop& desktop, Region earlier = {}) {
  Region felt;
  await("the board", [&] {
    const Region before = std::exchange(felt, felt_in(desktop.look()));
    return !felt.empty() && felt == before && felt.width() != earlier.width() &&
           std::abs(felt.width() - felt.height()) <= 2;
  });
  return felt;
}

/// A place on the board, in cells from its top left corner.
Point on_felt(Region felt, Point cells) {
  return Point{static_cast<float>(felt.left), static_cast<float>(felt.top)} +
         cells * (static_cast<float>(felt.width()) / 8);
}

/// Each side in turn can take a corner: a1, h1, a8, h8.
std::string corner_game() {
  const std::string edge = "-OX--OX-";
  return fmt::format("play othello --position '{0}{1}{0} X'", edge, std::string(48, '-'));
}

/// Just inside the cells, two at their outer corners and two at their inner ones.
void click_corners(const Desktop& desktop, Region felt) {
  for (const Point cells : {Point{0.07F, 0.07F}, {7.07F, 0.93F}, {0.93F, 7.07F}, {7.93F, 7.93F}}) {
    desktop.click(on_felt(felt, cells));
  }
}

/// How much of the change from the frame to the felt happens between two neighbouring pixels.
double sharpness(const Picture& screen, Region felt) {
  const auto green = [&](int dx) {
    return screen.at(felt.left + dx, felt.top + felt.height() * 9 / 16).g;
  };
  return (green(0) - green(-1)) / static_cast<double>(green(3) - green(-4));
}

/// The word after `field` in the kernel's description of a process; empty when it has gone.
std::string status_of(int process, const std::string& field) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  std::string word;
  while (status >> word && word != field) continue;
  return status >> word ? word : "";
}

/// A process and its children.
std::vector<int> family_of(int parent) {
  std::vector<int> family = {parent};
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const auto process = parlor::number(entry.path().filename().string());
    if (process && status_of(*process, "PPid:") == std::to_string(parent))
      family.push_back(*process);
  }
  return family;
}

bool is_running(int process) {
  const std::string state = status_of(process, "State:");
  return !state.empty() && state != "Z";
}

Dump saved_game(const Home& home, const std::string& game) {
  return Launcher(home, {"play", game}).settle();
}

}  // namespace

TEST_CASE("a whole game is played with real clicks in a real window") {
  const Home home;
  const Desktop desktop(home, 1280, 800);
  const auto program = desktop.open("play othello --renderer software");
  const Region felt = await_felt(desktop);
  const Words moves = parlor::words("d3 c3 b3 d2 e1 d6 d7 e3 f4");
  for (const std::string& move : moves) {
    desktop.click(on_felt(felt, parlor::Rect::cell(move[0] - 'a', move[1] - '1').center()));
  }
  CHECK(desktop.close(*program) == 0);
  const Dump game = saved_game(home, "othello");
  CHECK(game.moves == moves);
  CHECK(game.result == "first");
}

TEST_CASE("at scales of 1 and 1.5 and 2 the corner cells are hit and the drawing is sharp") {
  const Home home;
  const Desktop desktop(home, 2300, 1500);
  double plain_width = 0;
  for (const double scale : {1.0, 1.5, 2.0}) {
    CAPTURE(scale);
    if (scale == 1.5)
      desktop.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi:\t144'");
    const auto program = desktop.open(corner_game(), scale == 2 ? "GDK_SCALE=2" : "");
    const Region felt = await_felt(desktop);
    if (scale == 1) plain_width = felt.width();
    CHECK(felt.width() == Approx(plain_width * scale).margin(3));
    CHECK(sharpness(desktop.look(), felt) > 0.9);
    click_corners(desktop, felt);
    CHECK(desktop.close(*program) == 0);
    CHECK(saved_game(home, "othello").moves == Words{"a1", "h1", "a8", "h8"});
  }
}

TEST_CASE("after a resize the corner cells are hit and the size is remembered") {
  const Home home;
  const Desktop desktop(home, 1280, 800);
  auto program = desktop.open(corner_game());
  const Region before = await_felt(desktop);
  desktop.run("xdotool getactivewindow windowsize 843 561");
  const Region felt = await_felt(desktop, before);
  CHECK(sharpness(desktop.look(), felt) > 0.9);
  click_corners(desktop, felt);
  CHECK(desktop.close(*program) == 0);
  CHECK(saved_game(home, "othello").moves == Words{"a1", "h1", "a8", "h8"});

  program = desktop.open(corner_game());
  CHECK(await_felt(desktop).width() == felt.width());
}

TEST_CASE("F11 fills the screen and goes back") {
  const Home home;
  const Desktop desktop(home, 1400, 900);
  const auto program = desktop.open("play othello");
  const Region windowed = await_felt(desktop);
  CHECK(desktop.look().at(0, 899) == parlor::black);
  desktop.run("xdotool key F11");
  const Region full = await_felt(desktop, windowed);
  CHECK(full.width() > windowed.width());
  CHECK(desktop.look().at(0, 899) != parlor::black);
  desktop.run("xdotool key F11");
  CHECK(await_felt(desktop, full).width() == windowed.width());
}

TEST_CASE("keys act by their place and are labelled in the player's layout") {
  const auto [layout, labels] =
      GENERATE(table<std::string, std::string>({{"fr", "F J R T U Y"},
                                                {"de", "F J R T U Z"},
                                                {"ru", "А О К Е Г Н"},
                                                {"us -variant dvorak", "U H P Y G F"}}));
  CAPTURE(layout);
  Home home;
  const Desktop desktop(home, 1280, 800);
  desktop.run("setxkbmap " + layout);
  // X numbers the places of 1 to 7 from 10, and those of F J R T U Y 41 44 27 28 30 29.
  auto program = desktop.open("play connect4");
  desktop.run("xdotool key 10 11 12 13 14 15 16");
  CHECK(desktop.close(*program) == 0);
  CHECK(saved_game(home, "connect4").moves == parlor::words("1 2 3 4 5 6 7"));

  program = desktop.open("play chopsticks --mode two-players");
  desktop.run("xdotool key 41 27 44 30 28 29");
  CHECK(desktop.close(*program) == 0);

  home.environment = desktop.settings();
  Launcher launcher(home, {"play", "chopsticks"});
  CHECK(launcher.settle().moves == Words{"LR", "RL", "LL", "RR"});
  desktop.await_focus();
  desktop.run("xdotool key question");
  const Dump keys = launcher.until([](const Dump& dump) { return dump.shows("Full screen"); });
  for (const std::string& label : parlor::words(labels)) {
    CAPTURE(label);
    CHECK(std::ranges::count(keys.texts, label) > 0);
  }
}

TEST_CASE("the key that types a question mark lists the keys in every layout") {
  // By X's numbers for the places, with Shift at 50 and AltGr at 108.
  const auto [layout, keys] = GENERATE(table<std::string, std::string>(
      {{"cz", "50+59"}, {"tr", "50+20"}, {"br", "50+97"}, {"br", "108+25"}, {"ara", "50+61"}}));
  CAPTURE(layout, keys);
  Home home;
  const Desktop desktop(home, 1280, 800);
  desktop.run("setxkbmap " + layout);
  home.environment = desktop.settings();
  Launcher launcher(home, {"play", "connect4"});
  CHECK_FALSE(launcher.settle().shows("Full screen"));
  desktop.await_focus();
  desktop.run("xdotool key " + keys);
  launcher.until([](const Dump& dump) { return dump.shows("Full screen"); });
}

TEST_CASE("the keypad moves the focus until NumLock makes it type digits") {
  const Home home;
  const Desktop desktop(home, 1280, 800);
  const auto program = desktop.open("play connect4");
  // X numbers the keypad's 3 89, its 4 83, its 5 84, its Enter 104, and NumLock 77. The main
  // row's 6, at 15, puts the focus on a known column.
  desktop.run("xdotool key 15 83 84 104 77 89 83 77");
  CHECK(desktop.close(*program) == 0);
  CHECK(saved_game(home, "connect4").moves == parlor::words("6 5 3 4"));
}

TEST_CASE("closing the window while the computer thinks ends every process") {
  Home home;
  std::filesystem::copy_file(PARLOR_PONDERER, home.plugins() / "ponderer.so");
  const Desktop desktop(home, 1280, 800);
  home.environment = desktop.settings();
  Launcher launcher(home,
                    parlor::words("play ponderer --mode computer --first computer --level master"));
  launcher.until([](const Dump& dump) { return dump.shows("depth 7"); });
  const auto processes = family_of(launcher.process_id());
  CHECK(processes.size() >= 3);
  desktop.await_focus();
  desktop.ask_to_close();
  await("the processes to end", [&] { return std::ranges::none_of(processes, is_running); });
}

TEST_CASE("a paste too long for X11 to hand over suggests dropping the file") {
  Home home;
  const Desktop desktop(home, 1280, 800);
  home.environment = desktop.settings();
  Launcher launcher(home, {"play", "connect4", "--mode", "two-players"});
  launcher.settle();
  desktop.await_focus();
  const auto paste = [&](std::size_t games) {
    const auto file = home.path() / "games.txt";
    std::ofstream text(file);
    while (games-- > 0) text << "4453\n";
    text.close();
    // It stays behind as the clipboard's owner, until the X server ends.
    desktop.run(fmt::format("xclip -selection clipboard '{}' >/dev/null 2>&1", file.string()));
    desktop.run("xdotool key ctrl+v");
  };
  paste(400'000);
  // With sdl2-compat all of it arrives.
  launcher.until([](const Dump& dump) {
    return dump.shows("drop its file") || dump.shows("more than one game");
  });
  paste(1);
  launcher.until([](const Dump& dump) { return dump.position == "4453"; });
}
