// All that the bundled games say in seeded random play can be translated.
#include <set>

#include <parlor/random.hpp>

#include "launcher/app/laptop.hpp"
#include "launcher/screens/languages/proofreader.hpp"
#include "plugin/abi/local_game.hpp"
#include "plugin/moves.hpp"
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
    for (int games = 0; games < 2; ++games) play();
  }

  const std::set<std::string>& all() const { return all_; }

 private:
  void add(std::initializer_list<std::string> words) { all_.insert(words); }
  const auto& any_of(const auto& list) { return list[mix(++draws_) % list.size()]; }

  void play() {
    plugin::Line line;
    std::vector<std::string> seen{"nonsense"};
    while (true) {
      const plugin::Status status = plugin::known_status(game_, line);
      add({status.reason, status.notice, status.scores[0], status.scores[1]});
      for (const auto& [shown, spoken] : status.names) add({shown, spoken});
      if (status.over() || line.moves.size() == 120) return;
      seen.push_back(any_of(status.legal));
      plugin::Line astray = line;
      if (const auto tried = plugin::play_move(game_, astray, any_of(seen)); !tried)
        add({tried.reason()});
      if (line.moves.size() % 4 == 0) click(line);
      const std::vector<std::string> played = onward(line);
      for (const auto& better : {onward(line), {}}) {
        if (const auto why = game_.explain(line, {played, better})) add({why->sentence});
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
  CHECK(sayings.all().size() > 100);
  for (const char* tag : {"pseudo", "ja", "ar"}) {
    const auto language = *test::locales.load(tag);
    for (const std::string& english : sayings.all()) {
      const std::string said = language->say_for(game.info().traits.translations, english);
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
