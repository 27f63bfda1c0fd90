// All that the bundled games say in seeded random play can be translated.
#include <ranges>
#include <set>

#include <parlor/random.hpp>

#include "launcher/app/laptop.hpp"
#include "launcher/screens/languages/proofreader.hpp"
#include "plugin/abi/local_game.hpp"
#include "plugin/moves.hpp"
#include "plugin/shelf.hpp"
#include "plugin/words.hpp"

using namespace parlor;

namespace {

class Sayings {
 public:
  explicit Sayings(plugin::Game& game) : game_(game) {
    const Info& info = game.info();
    add({info.name, info.summary, info.seat_names[0], info.seat_names[1]});
    for (const Option& option : info.options) {
      add({option.name});
      for (const Choice& choice : option.choices) add({choice.name});
    }
    for (const Level& level : info.levels) add({level.name});
    for (const Binding& binding : info.bindings) add({binding.description});
    for (const Prize& prize : info.prizes) add({prize.name, prize.description});
    for (const Page& page : info.pages) add({page.title, page.text});
    for (const Lesson& lesson : info.lessons) add({lesson.title, lesson.text, lesson.praise});
    for (int games = 0; games < 3; ++games) play({}, 120);
    for (const Option& option : info.options) {
      for (const Choice& choice : option.choices | std::views::drop(1))
        play({{{option.id, choice.id}}}, 20);
    }
    if (const auto bad = game.status({.position = "8/8 w"}); !bad) add({bad.reason()});
  }

  const std::set<std::string>& all() const { return all_; }

 private:
  void add(std::initializer_list<std::string> words) { all_.insert(words); }
  const auto& any_of(const auto& list) { return list[mix(++draws_) % list.size()]; }

  void play(plugin::Line line, std::size_t plies) {
    std::vector<std::string> seen{"nonsense"};
    while (true) {
      const plugin::Status status = plugin::known_status(game_, line);
      add({status.reason, status.notice, status.scores[0], status.scores[1]});
      for (const auto& [shown, spoken] : status.names) add({shown, spoken});
      if (status.over() || line.moves.size() == plies) return;
      seen.push_back(any_of(status.legal));
      plugin::Line astray = line;
      if (const auto tried = plugin::play_move(game_, astray, any_of(seen)); !tried)
        add({tried.reason()});
      if (line.moves.size() % 4 == 0) click(line);
      const std::vector<std::string> played = onward(line);
      const std::array proofs = {Proof::none, Proof::none, Proof::win, Proof::loss};
      for (const auto& better : {onward(line), {}}) {
        if (const auto why = game_.explain(line, {played, better, any_of(proofs), any_of(proofs)}))
          add({why->sentence});
      }
      line.moves.push_back(played.front());
    }
  }

  std::vector<std::string> onward(plugin::Line line) {
    std::vector<std::string> moves;
    for (auto status = plugin::known_status(game_, line); !status.over() && moves.size() < 3;
         status = plugin::known_status(game_, line)) {
      line.moves.push_back(moves.emplace_back(any_of(status.legal)));
    }
    return moves;
  }

  void click(const plugin::Line& line) {
    View view{.width = 600, .height = 600};
    for (int clicks = 0; clicks < 2; ++clicks) {
      const Frame frame = game_.draw(line, view);
      for (const Target& target : frame.targets) add({target.label});
      for (const GameButton& button : frame.buttons) add({button.label});
      const Reaction reaction =
          game_.react(line, view, {Event::Kind::click, any_of(frame.targets).id});
      add({reaction.refusal, reaction.prompt});
      view.selection = reaction.selection.value_or("");
    }
  }

  plugin::Game& game_;
  std::uint64_t draws_ = 0;
  std::set<std::string> all_;
};

void check_sayings(const std::string& id) {
  plugin::LocalGame game{plugin::Library(test::built_game("plugins/" + id))};
  const Sayings sayings(game);
  const auto translations = game.translations();
  CHECK(sayings.all().size() > 100);
  for (const char* tag : {"pseudo", "ja", "ar"}) {
    const auto language = *test::locales.load(tag);
    for (const std::string& english : sayings.all()) {
      const std::string said = language->say_for(translations, english, plugin::Shelf::fetch);
      if (test::has_english(base::without_isolation(said)))
        FAIL_CHECK(id << " in " << tag << ": " << said);
    }
  }
}

}  // namespace

TEST_CASE("no English is left in what a bundled game says") {
  check_sayings(GENERATE("checkers", "chess", "chopsticks", "connect4", "connect4-3d", "draughts",
                         "othello"));
}

TEST_CASE("what follows a capture is said of the whole move") {
  plugin::LocalGame game(test::built_game("plugins/chess"));
  const auto japanese = *test::locales.load("ja");
  const auto spoken = [&](const char* move) {
    const auto played = game.replay({{}, "r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6", {move}}, {});
    return japanese->say_for(game.translations(), played->plies.at(0).spoken(),
                             plugin::Shelf::fetch);
  };
  CHECK(spoken("b7a8r") == "b7のポーンでa8のルークを取る、ルークに昇格、チェック");
  CHECK(spoken("e5d6") == "e5のポーンをd6へ、アンパッサンでd5のポーンを取る");
}

TEST_CASE("the remarks under a Draughts board fit it in every language") {
  test::Laptop laptop;
  media::Typesetter& typesetter = laptop.window().services().window.typesetter();
  plugin::LocalGame game(test::built_game("plugins/draughts"));
  const Frame frame =
      game.draw({{}, "W:W28:B32,1", {"28x37"}}, {.width = 440, .height = 400, .aids = true});
  const auto is_remark = [](const Shape& shape) { return shape.text.ends_with('.'); };
  const auto place = std::ranges::find_if(frame.shapes, is_remark);
  REQUIRE(place != frame.shapes.end());
  const auto translations = game.translations();
  for (const std::string& tag : test::locales.tags()) {
    const auto language = *test::locales.load(tag);
    for (const std::string english :
         {place->text.c_str(), "A man is crowned only if its move ends on the far row.",
          "Taken pieces block the way until the move ends.",
          "The capture that takes the most pieces is compulsory."}) {
      const std::string said = language->say_for(translations, english, plugin::Shelf::fetch);
      CHECK((said != english || tag == "en"));
      CHECK(typesetter.shorten(said, place->style, place->box.w) == said);
    }
  }
}
