// The widgets, under the pointer and the keyboard, and as the semantic tree shows them.
#include "ui/widgets.hpp"

#include "support/catch.hpp"
#include "ui/scroll.hpp"
#include "ui/text_field.hpp"

using namespace parlor;
using namespace parlor::ui;
using Kind = Input::Kind;

namespace {

/// Builds a frame after every input, as the launcher does.
class Easel {
 public:
  explicit Easel(std::function<void(Ui&)> draw) : draw_(std::move(draw)) { build(); }

  void give(const Input& input) {
    ui_.controls().handle(input);
    build();
  }
  void key(const std::string& name, media::Modifiers modifiers = {}) {
    give({.kind = Kind::key, .text = name, .modifiers = modifiers});
  }
  void type(const std::string& text) { give({.kind = Kind::text, .text = text}); }
  void click(Point at) {
    give({Kind::pointer_down, at});
    give({Kind::pointer_up, at});
  }
  void click(const std::string& id) { click(at(id)); }

  Point at(const std::string& id) {
    const Point place = ui_.controls().locate(id).value();
    build();
    return place;
  }
  std::string focus() const { return ui_.controls().focused()->element.id; }
  std::vector<Element> elements() const { return ui_.controls().elements(); }
  Element element(const std::string& id) const {
    const auto all = elements();
    const auto found = std::ranges::find(all, id, &Element::id);
    REQUIRE(found != all.end());
    return *found;
  }

 private:
  void build() {
    do {
      ui_.begin(colors_of(Theme::light), {.on = false}, 0);
      draw_(ui_);
      ui_.end();
    } while (ui_.controls().unsettled());
  }

  std::function<void(Ui&)> draw_;
  media::Window window_{{.renderer = media::Renderer::unseen}};
  Voice voice_;
  Ui ui_{window_, voice_};
};

constexpr Grid places{{20, 20, 400, 400}, 2, control_height, space::small};

}  // namespace

TEST_CASE("a button is pressed by a whole click or by Enter or Space") {
  int presses = 0;
  Easel easel([&](Ui& ui) { button(ui, places[0], {"go", "Go"}, [&] { ++presses; }); });
  easel.click("go");
  CHECK(presses == 1);
  easel.give({Kind::pointer_down, easel.at("go")});
  easel.give({Kind::pointer_up, places[3].center()});
  easel.give({.kind = Kind::pointer_down,
              .position = easel.at("go"),
              .button = media::MouseButton::right});
  CHECK(presses == 1);
  easel.key("Tab");
  easel.key("Return");
  easel.key("Space");
  easel.give({.kind = Kind::key, .text = "Space", .repeat = true});
  CHECK(presses == 3);
}

TEST_CASE("a disabled button says so and only refuses") {
  std::string done;
  Easel easel([&](Ui& ui) {
    button(ui, places[0], {.id = "undo", .enabled = false, .refuse = [&] { done += "refused"; }},
           [&] { done += "pressed"; });
  });
  easel.click("undo");
  CHECK(done == "refused");
  CHECK_FALSE(easel.element("undo").state.enabled);
}

TEST_CASE("the focus stays with an id when its label changes") {
  std::string label = "Next";
  Easel easel([&](Ui& ui) {
    button(ui, places[0], {"back", "Back"}, {});
    button(ui, places[1], {"next", label}, [&] { label = "Weiter"; });
  });
  easel.key("Tab");
  easel.key("Tab");
  easel.key("Return");
  CHECK(easel.element("next").label == "Weiter");
  CHECK(easel.focus() == "next");
}

TEST_CASE("Tab goes round in order and the arrows go by place") {
  Easel easel([&](Ui& ui) {
    for (std::size_t at = 0; at < 4; ++at) button(ui, places[at], {std::to_string(at)}, {});
  });
  std::string visited;
  for (const char* key : {"Tab", "Down", "Right", "Up", "Up", "Tab", "Tab", "Tab"}) {
    easel.key(key);
    visited += easel.focus();
  }
  CHECK(visited == "02311230");
  easel.key("Tab", {.shift = true});
  CHECK(easel.focus() == "3");
}

TEST_CASE("segments are options of one group and wrap when they must") {
  std::size_t chosen = 0;
  const float width = GENERATE(400.0F, 130.0F);
  Easel easel([&](Ui& ui) {
    Rect area{20, 20, width, 300};
    segmented(ui, area,
              {"size", "Size", {{"s", "Small"}, {"m", "Medium"}, {"l", "Large", true}}, chosen},
              [&](std::size_t at) { chosen = at; });
  });
  easel.click("size/m");
  CHECK(chosen == 1);
  CHECK(easel.element("size").role == Role::group);
  CHECK(easel.element("size/m").role == Role::option);
  CHECK(easel.element("size/m").parent == "size");
  CHECK(easel.element("size/s").state == ControlState{});
  CHECK(easel.element("size/m").state == ControlState{.chosen = true});
  CHECK(easel.element("size/l").state == ControlState{.locked = true});
  CHECK((easel.at("size/l").y > easel.at("size/s").y) == (width < 400));
}

TEST_CASE("a toggle and a stepper change their values and tell them") {
  bool on = false;
  int amount = 5;
  Easel easel([&](Ui& ui) {
    toggle(ui, places[0], {"sound", "Sound", on}, [&](bool to) { on = to; });
    stepper(ui, places[1], {"amount", "Amount", std::to_string(amount)},
            [&](int step) { amount += step; });
  });
  for (const char* id : {"sound", "amount/more", "amount/more", "amount/less"}) easel.click(id);
  CHECK(easel.element("sound").role == Role::toggle);
  CHECK(easel.element("sound").state.chosen);
  CHECK(easel.element("amount").value == "6");
  CHECK(easel.element("amount/less").label == "Less Amount");
}

TEST_CASE("a dialog hides the controls under it until it is dismissed") {
  bool open = true;
  bool pressed_under = false;
  Touch under;
  Easel easel([&](Ui& ui) {
    under = ui.add({.element = {"ok"}, .box = places[0], .press = [&] { pressed_under = true; }});
    if (!open) return;
    Rect area = dialog(ui, {"ask", "Sure?", dialog_width, control_height}, [&] { open = false; });
    button(ui, area, {.id = "ok", .label = "Yes", .preferred = true}, {});
  });
  easel.give({Kind::pointer_move, easel.at("ok")});
  CHECK_FALSE(under.hovered);
  CHECK_FALSE(under.focused);
  REQUIRE(easel.elements().size() == 2);
  CHECK(easel.element("ask").role == Role::dialog);
  CHECK(easel.element("ok").parent == "ask");

  easel.click("ask");
  CHECK(open);
  if (GENERATE(true, false)) {
    easel.key("Escape");
  } else {
    easel.click(places[0].center());
  }
  CHECK_FALSE(open);
  CHECK_FALSE(pressed_under);
}

TEST_CASE("an area scrolls within its content and follows the focus") {
  Scroll state;
  const Rect window{20, 20, 200, 100};
  Easel easel([&](Ui& ui) {
    scroll(ui, state, window, [&](Rect inside) {
      const Grid rows{inside, 1, 50};
      for (std::size_t at = 0; at < 10; ++at) button(ui, rows[at], {std::to_string(at)}, {});
      return rows.height(10);
    });
  });
  easel.give({Kind::wheel, window.center(), {0, -100}});
  CHECK(state.offset == 400);
  easel.key("Home");
  CHECK(state.offset == 0);
  for (int stop = 0; stop <= 6; ++stop) easel.key("Tab");
  CHECK(easel.focus() == "6");
  CHECK(state.offset <= 300);
  CHECK(state.offset + window.h >= 350);
}

TEST_CASE("a text field edits by whole characters and never tells a secret") {
  const auto echo = GENERATE(TextField::Echo::plain, TextField::Echo::masked);
  TextField field("name", echo);
  int submitted = 0;
  Easel easel([&](Ui& ui) {
    Rect area = places.area;
    field.draw(
        ui, area, "Name", [&] { ++submitted; }, true);
  });
  easel.type("Zoe\xcc\x88x");
  easel.key("Left");
  easel.key("Backspace");
  easel.key("End", {.shift = true});
  easel.type("o");
  easel.key("Return");
  CHECK(field.text() == "Zoo");
  CHECK(submitted == 1);
  CHECK(easel.element("name").value == (echo == TextField::Echo::plain ? "Zoo" : ""));
}

TEST_CASE("a finger scrolls a list without pressing its rows, and a tap presses one") {
  Scroll area;
  std::vector<int> pressed;
  Easel easel([&](Ui& ui) {
    scroll(ui, area, {20, 20, 300, 400}, [&](Rect inside) {
      for (int row = 0; row < 100; ++row) {
        button(ui, cut_top(inside, 40), {std::to_string(row), "Row"},
               [&pressed, row] { pressed.push_back(row); });
      }
      return 4000.0F;
    });
  });
  const auto touch = [&](Kind kind, float y, int milliseconds, bool finger = true) {
    easel.give({.kind = kind,
                .position = {100, y},
                .finger = finger,
                .time = std::chrono::milliseconds(milliseconds)});
  };

  touch(Kind::pointer_down, 300, 0);
  touch(Kind::pointer_move, 180, 200);
  CHECK(area.offset == 120);
  touch(Kind::pointer_up, 180, 600);  // It had come to a stop.
  CHECK(area.offset == 120);
  CHECK(pressed.empty());

  touch(Kind::pointer_down, 40, 1000);
  touch(Kind::pointer_move, 44, 1020);
  touch(Kind::pointer_up, 44, 1050);
  CHECK(pressed == std::vector{3});

  touch(Kind::pointer_down, 300, 2000, false);
  touch(Kind::pointer_move, 100, 2100, false);
  touch(Kind::pointer_up, 100, 2100, false);
  CHECK(area.offset == 120);

  // At 1,000 pixels a second, it coasts for about a quarter of that.
  touch(Kind::pointer_down, 400, 3000);
  for (int time = 10; time <= 300; time += 10) {
    touch(Kind::pointer_move, 400 - static_cast<float>(time), 3000 + time);
  }
  touch(Kind::pointer_up, 100, 3300);
  CHECK(area.offset == Approx(120 + 300 + 250).margin(20));

  touch(Kind::pointer_down, 30, 4000);
  touch(Kind::pointer_move, 3000, 4100);
  CHECK(area.offset == 0);
  CHECK(pressed.size() == 1);
}
