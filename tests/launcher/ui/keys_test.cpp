// One table of keys, for input and for the list.
#include "ui/keys.hpp"

#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::ui;

namespace {

Input chord_input(const std::string& key, media::Modifiers modifiers = {}, bool repeat = false) {
  return {.kind = Input::Kind::key, .text = key, .modifiers = modifiers, .repeat = repeat};
}

}  // namespace

TEST_CASE("a table of keys acts on the first chord that matches") {
  std::string done;
  const KeyTable table = {
      {{{.key = "Z", .control = true, .shift = true}}, {}, [&](auto&) { done += "redo "; }},
      {{ctrl("Z")}, "Undo", [&](auto&) { done += "undo "; }},
      {{ctrl("N")}, "New", [&](auto&) { done += "new "; }, Held::once},
      {{{"Return"}}, "Taken by the control"}};
  CHECK(press(table, chord_input("Z", {.control = true})));
  CHECK(press(table, chord_input("Z", {.control = true}, true)));
  CHECK(press(table, chord_input("Z", {.shift = true, .control = true})));
  CHECK(press(table, chord_input("N", {.control = true})));
  CHECK(press(table, chord_input("N", {.control = true}, true)));
  CHECK_FALSE(press(table, chord_input("Z")));
  CHECK_FALSE(press(table, chord_input("Z", {.control = true, .alt = true})));
  CHECK_FALSE(press(table, chord_input("Return")));
  CHECK(done == "undo undo redo new ");
}

TEST_CASE("the same table lists its keys by name") {
  const KeyTable table = {{{{"Left"}, {"Right"}}, "Step"},
                          {{{.key = "Return", .control = true, .shift = true}}, "Send"},
                          {{ctrl("Z")}},
                          {.does = "Zoom", .shown = "Wheel"},
                          {.does = "Turn", .listed = false}};
  std::string list;
  for (const KeyHelp& line : help_for(table)) list += line.keys + ": " + line.does + "\n";
  CHECK(list == "← →: Step\nCtrl+Shift+Enter: Send\nWheel: Zoom\n");
}
