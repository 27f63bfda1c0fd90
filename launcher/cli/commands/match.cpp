// parlor match: two players meet in pairs of games, each pair from an opening of its own.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <parlor/chance.hpp>
#include <parlor/random.hpp>
#include <parlor/text.hpp>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "match/players/computer.hpp"
#include "match/players/gtp_player.hpp"
#include "match/players/random_player.hpp"
#include "match/referee.hpp"
#include "plugin/moves.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {
namespace {

/// A game that lasts longer is counted as a draw.
constexpr std::size_t longest_match_game = 2000;

/// Random moves that leave the game open, and that differ while there are others to be had.
class Openings {
 public:
  Openings(plugin::Game& game, Options options, int plies, std::uint64_t seed)
      : game_(game), options_(std::move(options)), plies_(plies), random_(seed) {}

  plugin::Line next() {
    plugin::Line usable{.options = options_};
    for (int tries = 0; tries < 100; ++tries) {
      const auto line = random_line();
      if (!line) continue;
      usable = *line;
      if (used_.insert(line->moves).second) break;
    }
    return usable;
  }

 private:
  std::optional<plugin::Line> random_line() {
    plugin::Line line{.options = options_};
    if (match::is_dealt(game_.info())) {
      line.options = match::with_deal(game_.info(), options_, random_.next());
    }
    while (true) {
      const plugin::Status status = plugin::known_status(game_, line);
      if (status.over()) return std::nullopt;
      if (std::ssize(line.moves) == plies_) return line;
      const auto weight = [&](std::size_t place) { return status.weights[place]; };
      line.moves.push_back(status.roll_due()
                               ? status.legal[draw_weighted(random_, status.legal.size(), weight)]
                               : random_.pick(status.legal));
    }
  }

  plugin::Game& game_;
  Options options_;
  int plies_;
  Random random_;
  std::set<std::vector<std::string>> used_;
};

struct Entrant {
  std::string name;
  std::unique_ptr<match::Thinker> thinker;  ///< For a level.
  std::unique_ptr<match::Player> player;
};

struct MatchScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  double share() const { return (wins + draws / 2.0) / games(); }

  /// Half the width of the 95% interval of `share`, taking the games as independent.
  double margin() const {
    const double variance = (wins + draws / 4.0) / games() - share() * share();
    return 1.96 * std::sqrt(std::max(variance, 0.0) / games());
  }

  void add(Outcome outcome, Seat seat) {
    ++(outcome.won_by(seat) ? wins : outcome.won_by(other(seat)) ? losses : draws);
  }
};

Entrant enter(const std::string& name, plugin::Game& rules, const std::filesystem::path& file,
              const Arguments& arguments) {
  constexpr std::string_view gtp = "gtp:";
  if (name == "random")
    return {.name = name, .player = std::make_unique<match::RandomPlayer>(rules)};
  if (name.starts_with(gtp)) {
    if (trim(name) == gtp) throw UsageError("gtp: needs a command after it.");
    const Options options = chosen_options(arguments, rules.info());
    return {.name = name, .player = match::gtp_player(rules, options, name.substr(gtp.size()))};
  }
  const auto level = plugin::find_level(rules.info(), name);
  if (!level) throw UsageError(level.reason() + " A player may also be random or gtp:COMMAND.");
  Entrant entrant{name, std::make_unique<match::Thinker>(load_game(file))};
  entrant.player = std::make_unique<match::Computer>(*entrant.thinker,
                                                     chosen_search(arguments, {.level = name}));
  return entrant;
}

/// Every one of these players answers as soon as it is asked.
match::Match play_out(match::Match opening, const std::array<const Entrant*, 2>& seats,
                      std::uint64_t rolls) {
  match::Referee referee(std::move(opening), {seats[0]->player.get(), seats[1]->player.get()});
  referee.seed_rolls(rolls);
  const match::Match& match = referee.match();
  while (!match.over() && match.played() < longest_match_game) {
    referee.ask();
    const match::Act answer = referee.answer().value();
    if (const auto refusal = referee.rule()) {
      if (referee.roll_due()) throw plugin::Failure("it refused its own roll: " + refusal->reason);
      throw std::runtime_error(fmt::format(
          "{} played the illegal move {} after \"{}\": {}", seats[index(match.status().turn)]->name,
          quote(std::get<match::Move>(answer).name), join(match.line().moves), refusal->reason));
    }
  }
  return match;
}

void show_progress(const MatchScore& tally, int games) {
  if (tally.games() % std::max(games / 20, 1) != 0) return;
  fmt::print(stderr, "{} of {} games: +{} ={} -{}\n", tally.games(), games, tally.wins, tally.draws,
             tally.losses);
}

Exit run_match(const Arguments& arguments) {
  const int games = arguments.number("--games", 100, 1, 10'000'000);
  const int plies = arguments.number("--opening", 4, 0, 100);
  Random seeds(chosen_search(arguments).seed);
  const auto file = game_file(arguments, arguments.text("GAME"));
  const auto rules = load_game(file);
  if (rules->info().traits.one_player) {
    throw UsageError(rules->info().name + " is a game for one, so there can be no match in it.");
  }
  Openings openings(*rules, chosen_options(arguments, rules->info()), plies, seeds.next());
  const Entrant a = enter(arguments.text("A"), *rules, file, arguments);
  const Entrant b = enter(arguments.text("B"), *rules, file, arguments);

  MatchScore tally;
  for (plugin::Line opening; tally.games() < games;) {
    const Seat seat = tally.games() % 2 == 0 ? Seat::first : Seat::second;
    if (seat == Seat::first) opening = openings.next();
    for (const Entrant* entrant : {&a, &b}) {
      entrant->player->begin(match::seed_for_searches(rules->info(), seeds.next()));
    }
    const std::uint64_t rolls = rules->info().traits.rolls ? seeds.next() : 0;
    const auto seats = seat == Seat::first ? std::array{&a, &b} : std::array{&b, &a};
    const match::Match played =
        play_out(value_of(match::Match::open(*rules, opening)), seats, rolls);
    const Outcome outcome{played.over() ? played.verdict() : Verdict::draw};
    tally.add(outcome, seat);
    if (arguments.has("--moves")) {
      constexpr std::array results = {"*", "1-0", "0-1", "1/2"};
      fmt::print("{} {} {}\n", seat == Seat::first ? "A-B" : "B-A",
                 results.at(static_cast<std::size_t>(outcome.verdict)), join(played.line().moves));
    }
    show_progress(tally, games);
  }
  fmt::print(stderr, "A scores {:.1f}% ± {:.1f}\n", 100 * tally.share(), 100 * tally.margin());
  fmt::print("{} {} {}\n", tally.wins, tally.draws, tally.losses);
  return Exit::success;
}

}  // namespace

Command match_command() {
  return {"match", "Play A against B, and print A's wins, draws and losses",
          with_search_parameters({
              game_parameter(),
              {"A", "", "A level's id, random, or gtp:COMMAND", Presence::required},
              {"B", "", "The same, for the other player", Presence::required},
              {"--games", "N", "How many games; 100 by default"},
              {"--opening", "PLIES", "Random moves that begin each pair of games; 4 by default"},
              {"--moves", "", "Print each game's result and moves"},
              option_parameter(),
          }),
          run_match};
}

}  // namespace parlor::cli
