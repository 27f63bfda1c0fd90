// Every screen in the smallest window, in the pseudo-language and in each real one. With
// PARLOR_SCREENSHOTS set to a folder, a picture of each stop is left there.
#include <cstdlib>
#include <map>
#include <set>

#include <fmt/format.h>

#include "app/dump.hpp"
#include "launcher/app/laptop.hpp"
#include "launcher/screens/languages/proofreader.hpp"
#include "play/replay.hpp"

using namespace parlor;
using namespace parlor::screens;

namespace {

using media::Input;

class Tour {
 public:
  explicit Tour(const std::string& language, media::WindowSize size = media::smallest_window)
      : language_(language), size_(size), laptop_({false, {test::locales, {}, language, true}}) {
    app().services().window.resize(size);
    app().services().catalog->scan();
    app().services().games.refresh();
    REQUIRE(base::spoken_language()->tag() == language);
    for (const Choice& offered : app().services().languages.offered())
      names_of_languages_.insert(offered.name);
  }

  app::App& app() { return laptop_.window(); }
  test::Laptop& laptop() { return laptop_; }
  std::size_t kinds_of_route() const { return routes_.size(); }
  /// What a script is told of the controls at each stop.
  const std::map<std::string, std::vector<std::string>>& controls() const { return controls_; }

  void go(const std::string& stop, const Route& route) {
    routes_.insert(route.index());
    laptop_.go(route);
    look(stop);
  }

  /// By its English label, or a target's id, as a script would.
  void click(const std::string& name) {
    INFO(name);
    const auto place = app::locate(app(), name);
    REQUIRE(place);
    laptop_.give({{Input::Kind::pointer_down, *place}, {Input::Kind::pointer_up, *place}});
  }

  void visit(const std::string& label) {
    click(label);
    look(label);
  }

  void peek(const std::string& label) {
    visit(label);
    back();
  }

  void key(const std::string& name, bool control = false) {
    laptop_.give({{.kind = Input::Kind::key, .text = name, .modifiers = {.control = control}}});
  }

  void type(const std::string& text) {
    laptop_.give({{.kind = Input::Kind::text, .text = text}});
    key("Return");
  }

  void back() {
    app().screens().back();
    laptop_.give({});
  }

  /// Scrolls to the end of whatever lies in the middle, and in the side panel.
  void look(const std::string& what) {
    const std::string stop = std::to_string(100 + stops_++) + ' ' + what;
    const Description seen = laptop_.give({{Input::Kind::pointer_leave}});
    controls_[stop] = app::labels_of(app::clickable(seen.controls));
    // Longer words leave less room for the list of moves.
    std::erase_if(controls_[stop],
                  [](const std::string& label) { return label.starts_with("Ply "); });
    for (const std::string& text : seen.texts) note_english(stop, text);
    // Notices lie over the screen by design.
    app().services().toasts.forget_shown();
    proofread(stop);
    const float side = ui::is_mirrored() ? 150 : static_cast<float>(size_.width - 150);
    for (const Point place : {Point{side, 260}, Point{static_cast<float>(size_.width) / 2, 300}}) {
      for (int turns = 1; turns < 30 && scroll(place, -4); ++turns)
        proofread(stop + ' ' + std::to_string(turns));
      scroll(place, 1000);
    }
  }

 private:
  bool scroll(Point place, float notches) {
    const auto before = app().layers();
    const bool over_board = std::ranges::any_of(before, [&](const media::Layer& layer) {
      return !layer.frame->stage.models.empty() && layer.clip.w > 300 && layer.clip.contains(place);
    });
    if (over_board) return false;
    laptop_.give({{Input::Kind::wheel, place, {0, notches}}, {Input::Kind::pointer_leave}});
    return !std::ranges::equal(before, app().layers(), [](const auto& a, const auto& b) {
      return a.frame->shapes == b.frame->shapes;
    });
  }

  void note_english(const std::string& stop, const std::string& text) {
    if (language_ == base::pseudo_tag && test::has_english(text) &&
        !names_of_languages_.contains(text)) {
      report(stop, '"' + text + "\" is not translated");
    }
  }

  void proofread(const std::string& stop) {
    laptop_.give({{Input::Kind::expose}});
    media::Window& window = app().services().window;
    test::Proofreader reader(window.typesetter(), {0, 0, window.size().x, window.size().y});
    for (const std::string& fault : reader.faults_in(app().layers())) {
      // A line of play goes on for as long as there is room.
      if (app().describe().screen == "analysis" && fault.ends_with("is cut short") &&
          is_line(fault))
        continue;
      report(stop, fault);
    }
    for (const media::Layer& layer : app().layers()) {
      for (const Shape& shape : layer.frame->shapes) {
        if (shape.form == Form::text) note_english(stop, shape.text);
      }
    }
    if (const char* folder = std::getenv("PARLOR_SCREENSHOTS")) {
      const auto name = fmt::format("{} {} {}.png", language_, size_.width, stop);
      window.screenshot(std::filesystem::path(folder) / name);
    }
  }

  static bool is_line(const std::string& fault) {
    const auto parts = words(fault.substr(0, fault.rfind('"')));
    const auto has_digit = [](const std::string& word) {
      return word.find_first_of("0123456789") != std::string::npos;
    };
    return parts.size() > 4 && std::ranges::count_if(parts, has_digit) >= std::ssize(parts) * 3 / 4;
  }

  void report(const std::string& stop, const std::string& fault) {
    if (reported_.insert(fault).second) FAIL_CHECK(language_ << ", " << stop << ": " << fault);
  }

  std::string language_;
  media::WindowSize size_;
  test::Laptop laptop_;
  int stops_ = 0;
  std::set<std::size_t> routes_;
  std::set<std::string> reported_;
  std::set<std::string> names_of_languages_{"pseudo"};
  std::map<std::string, std::vector<std::string>> controls_;
};

void tour_household(Tour& tour) {
  const profiles::Store& store = tour.app().services().store;
  tour.go("home", ToHome{});
  tour.peek("Join");
  tour.go("empty history", ToHistory{});
  tour.go("empty practice", ToPractice{});
  tour.go("welcome", ToWelcome{});
  tour.visit("Create profile");
  tour.type("Zoë");
  tour.look("a name that is taken");
  tour.back();
  tour.peek("Import profile");
  tour.peek("Parental controls");
  tour.go("parental controls", ToParentalControls{*store.guardian().set_pin("2468")});
  tour.click("Guest");
  for (const char* limit :
       {"Daily allowance", "Allowed hours", "Weekends apart", "Only chosen games"}) {
    tour.click(limit);
  }
  tour.look("limits");
  tour.peek("Change PIN");
  tour.peek("Remove PIN");
  tour.go("settings", ToSettings{});
  tour.peek("Language");
  tour.visit("Walnut");
  tour.go("plugins", ToPlugins{});
  tour.peek("Add a game");
  tour.go("unsaved", ToUnsaved{.cause = tr("it was no longer wanted")});
  tour.back();
}

void tour_a_game(Tour& tour) {
  tour.go("against the computer",
          ToGame{{.game = "connect4", .mode = Mode::computer, .first = profiles::FirstMove::me}});
  tour.peek("Network…");
  tour.visit("Two players");
  tour.peek("Visitor…");
  tour.click("10 min");
  tour.visit("A different time for each");
  for (const char* column : {"4", "5", "4", "5"}) tour.click(column);
  tour.look("under way");
  tour.visit("Hint");
  tour.visit("Offer draw");
  tour.visit("Decline");
  tour.peek("Resign");
  tour.peek("New game");
  tour.key("T", true);
  tour.type("9");
  tour.look("a typed move that is refused");
  tour.key("Escape");
  tour.key("?");
  tour.look("keys");
  tour.back();
  for (const char* column : {"4", "5", "4"}) tour.click(column);
  tour.laptop().play_for(3);
  tour.look("won");
  tour.back();
}

void tour_records(Tour& tour) {
  const profiles::SavedGame game = *tour.laptop().profile().history().game(0);
  tour.go("review", ToReview{game});
  tour.key("Down");
  tour.look("a mistake");
  tour.visit("Show me");
  tour.go("analysis", ToAnalysis{game, 4});
  tour.go("practice", ToPractice{});
  tour.peek("What to practise");
  tour.go("history", ToHistory{});
  tour.peek("Filter by game");
  tour.go("import", ToImport{});
  tour.back();
  tour.go("import that fails", ToImport{"connect4", std::string("4 4 4 4 4 4 4")});
  tour.back();
  tour.go("export", ToExport{play::Excerpt(game)});
  tour.back();
  tour.go("record", ToRecord{tour.app().services().games.info_of("connect4")});
  tour.back();
  tour.go("profile", ToProfile{});
  for (const char* form : {"Rename", "Password", "Join a copy", "Export profile"}) tour.peek(form);
  tour.go("prizes", ToPrizes{});
  tour.go("global keys", ToKeys{});
  tour.back();
  tour.go("invitation",
          ToNetworkGame{play::Hosting{.spot = {.game = "chess"}, .ways = network::Ways{}}});
  tour.back();
  tour.go("home again", ToHome{});
}

void tour_each_game(Tour& tour) {
  for (const plugin::Entry& game : std::vector(tour.app().services().games.all())) {
    const Info& info = game.info;
    tour.go(info.id, ToGame{{.game = info.id, .mode = Mode::two_players}});
    tour.key("?");
    tour.look(info.id + " keys");
    tour.back();
    tour.back();
    for (const auto part : {ToHelp::Part::pages, ToHelp::Part::lessons}) {
      const bool lessons = part == ToHelp::Part::lessons;
      tour.go(info.id + " help", ToHelp{info, {}, part});
      for (std::size_t left = lessons ? info.lessons.size() : info.pages.size(); left > 1; --left)
        tour.visit("Next");
      tour.back();
    }
    if (!info.traits.editor) continue;
    tour.go(info.id + " editor", ToEditor{{.game = info.id}});
    tour.visit("Clear the board");
    tour.back();
  }
}

std::map<std::string, std::vector<std::string>> tour_screens(
    const std::string& language, media::WindowSize size = media::smallest_window) {
  Tour tour(language, size);
  tour_household(tour);
  tour_a_game(tour);
  tour_records(tour);
  tour.go("help", ToHelp{tour.app().services().games.info_of("chess")});
  tour.go("editor", ToEditor{{.game = "chess"}});
  CHECK(tour.kinds_of_route() == std::variant_size_v<Route>);
  return tour.controls();
}

}  // namespace

TEST_CASE("the proofreader finds words that are English, cut off or in each other's way") {
  media::Typesetter typesetter;
  const auto faults = [&](const std::function<void(Canvas&)>& draw) {
    Canvas canvas{View{}};
    draw(canvas);
    const Rect window{0, 0, 200, 100};
    return join([&] {
      const auto found = test::Proofreader(typesetter, window)
                             .faults_in({{std::make_shared<Frame>(canvas.frame()),
                                          {},
                                          window,
                                          media::launcher_artwork()}});
      return std::vector(found.begin(), found.end());
    }());
  };
  const auto write = [](Canvas& canvas, Rect box) { canvas.text(box, "Wiederholen", black, {14}); };
  CHECK(faults([&](Canvas& it) { write(it, {0, 0, 200, 20}); }).empty());
  CHECK(faults([&](Canvas& it) { write(it, {0, 0, 40, 20}); }) == "\"Wiederholen\" is cut short");
  CHECK(faults([&](Canvas& it) { write(it, {150, 0, 100, 20}); }) == "\"Wiederholen\" is cut off");
  CHECK(faults([&](Canvas& it) {
          write(it, {0, 0, 100, 20});
          write(it, {30, 5, 100, 20});
        }) == "\"Wiederholen\" overlaps \"Wiederholen\"");
  CHECK(faults([&](Canvas& it) {
          it.box({0, 0, 50, 30}, white);
          write(it, {0, 0, 100, 20});
        }) == "\"Wiederholen\" crosses an edge");
  CHECK(test::has_english("⟦Ýóóú ŵíń: four in a row⟧"));
  CHECK_FALSE(test::has_english("⟦Ĥííńť: exd5, PGN⟧"));
}

TEST_CASE("in the pseudo-language no screen has words that are English, cut off or overlapping") {
  tour_screens("pseudo");
}

TEST_CASE("nor have the set-up, the keys, the help or the editor of any game") {
  Tour tour("pseudo");
  tour_each_game(tour);
}

TEST_CASE("German and Arabic fit every screen, and scripts still find English controls") {
  const auto english = tour_screens("en");
  for (const char* language : {"de", "ar"}) {
    for (const auto& [stop, controls] : tour_screens(language)) {
      INFO(language << ", " << stop);
      CHECK(controls == english.at(stop));
    }
  }
}

TEST_CASE("every language fits every screen and every game", "[.]") {
  const media::WindowSize size =
      GENERATE(values({media::WindowSize{1280, 800}, media::smallest_window}));
  const auto english = tour_screens("en", size);
  for (const std::string& language : test::locales.tags()) {
    for (const auto& [stop, controls] : tour_screens(language, size)) {
      INFO(language << ", " << stop);
      CHECK(controls == english.at(stop));
    }
    Tour tour(language, size);
    tour_each_game(tour);
  }
}
