// The controls of every screen: their ids, and the labels that scripts for 1.0 click.
#include <set>

#include <parlor/text.hpp>

#include "app/dump.hpp"
#include "launcher/app/laptop.hpp"

using namespace parlor;
using namespace parlor::screens;

namespace {

struct Visit {
  Route route;
  std::string labels;  ///< With bars between.
};

const profiles::SavedGame finished_game{
    .game = "chopsticks", .start = "0,4/1,0", .moves = {"RL"}, .verdict = Verdict::first};

std::vector<Visit> visits() {
  return {
      {ToWelcome{},
       "Zoë|Create profile|Play as guest|Stay logged in|Import profile|Parental controls"},
      {ToHome{},
       "Log out|Profile|History|Practice|Prizes|Plugins|Settings|Connect4|Connect4 record"},
      {ToGame{{.game = "connect4", .mode = Mode::computer, .first = profiles::FirstMove::me}},
       "Exit|Settings|How to play|Two players|Computer|Beginner|★|★★|★★★|Expert|Master|Me|"
       "Computer first|Alternate|Undo|Redo|Hint|New game"},
      {ToNetworkGame{play::Hosting{.spot = {.game = "connect4"}, .ways = network::Ways{}}},
       "Exit|Copy invitation|Cancel invitation"},
      {ToHelp{{.id = "connect4", .pages = {{}, {}}}}, "Back|Keys|Previous|Next"},
      {ToReview{finished_game},
       "Exit|Export|Copy the game|Graph|Ply 1|First|Previous|Next|Last|Try again from here"},
      {ToAnalysis{finished_game, 1}, "Exit|First|Previous move|Next move|Last|Flip board"},
      {ToEditor{{.game = "chopsticks"}}, "Exit|Undo|Redo|Analyse|Play"},
      {ToPractice{}, "Exit|Show the move|Next position"},
      {ToHistory{},
       "Back|Export|Import|Filter by game|All|Won|Lost|Tied|Imported|Games|Game 1|Review|Copy"},
      {ToImport{}, "Or type its path|Paste|Open|Cancel"},
      {ToExport{play::Excerpt(finished_game)}, "Move list|Folder|Copy|Save|Cancel"},
      {ToRecord{{.id = "connect4", .name = "Connect4"}}, "Close"},
      {ToPlugins{}, "Back|Check again"},
      {ToProfile{}, "Back|Rename|Password|Delete profile|Export profile|Othello"},
      {ToPrizes{}, "Back"},
      {ToSettings{},
       "Back|Light|Dark|High contrast|Classic|Walnut|Slate|Plum|Smooth|Ringed|Glass|Star|Sand|"
       "Ivory|Honey|Chestnut|Umber|Gold|Less Interface scale|More Interface scale|Less Volume|"
       "More Volume|Off|Slow|Normal|Fast|Less Break reminder|More Break reminder|Move aids"},
      {ToUnsaved{}, "Save elsewhere|Try again|Cancel|Quit anyway"},
      {ToKeys{}, "Close"},
  };
}

void check_controls(test::Laptop& laptop, const Route& route, const std::string& released) {
  const Description seen = laptop.go(route);
  INFO(seen.screen);
  const auto labels = app::labels_of(app::clickable(seen.controls));
  for (const std::string& label : words(released, "|")) {
    INFO(label);
    CHECK((std::ranges::count(labels, label) > 0 || laptop.window().folded(label)));
  }
  std::set<std::string> earlier = {""};
  for (const ui::Element& control : seen.controls) {
    INFO(control.id);
    CHECK(earlier.contains(control.parent));
    earlier.insert(control.id);
    if (control.role == ui::Role::scroll_bar) continue;
    CHECK_FALSE(control.id.ends_with('+'));
    CHECK_FALSE(control.label.empty());
  }
}

}  // namespace

TEST_CASE("every screen keeps its released labels and gives each control an id of its own") {
  test::Laptop laptop;
  laptop.profile().save(finished_game);
  laptop.profile().add_practice({.game = "chopsticks"});
  std::set<std::size_t> kinds;
  for (const Visit& visit : visits()) {
    kinds.insert(visit.route.index());
    check_controls(laptop, visit.route, visit.labels);
    laptop.window().screens().back();
  }

  const auto approval = *laptop.window().services().store.guardian().set_pin("2468");
  const Route guarded = ToParentalControls{approval};
  kinds.insert(guarded.index());
  check_controls(laptop, guarded,
                 "Back|Remove PIN|Change PIN|Zoë|Guest|Daily allowance|Allowed hours|"
                 "Only chosen games");
  CHECK(kinds.size() == std::variant_size_v<Route>);
}
