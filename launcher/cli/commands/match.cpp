// parlor match: two players meet in pairs of games, each pair from an opening of its own.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>
#include <parlor/random.hpp>
#include <parlor/text.hpp>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "match/players/player.hpp"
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
    while (true) {
      const plugin::Status status = plugin::known_status(game_, line);
      if (status.over()) return std::nullopt;
      if (std::ssize(line.moves) == plies_) return line;
      line.moves.push_back(random_.pick(status.legal));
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
  std::unique_ptr<Player> player;
};

struct Tally {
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

Entrant enter(const std::string& name, plugin::Game& referee, const std::filesystem::path& file,
              const Arguments& arguments) {
  if (name == "random") return {name, random_player(referee)};
  if (name.starts_with("gtp:")) {
    if (trim(name) == "gtp:") throw UsageError("gtp: needs a command after it.");
    return {name, gtp_player(referee, chosen_options(arguments, referee.info()), name.substr(4))};
  }
  const auto level = plugin::find_level(referee.info(), name);
  if (!level) throw UsageError(level.reason() + " A player may also be random or gtp:COMMAND.");
  return {name, level_player(load_game(file), chosen_search(arguments, {.level = name}))};
}

Outcome play_out(plugin::Game& referee, plugin::Line& line,
                 const std::array<const Entrant*, 2>& seats) {
  plugin::Status status = plugin::known_status(referee, line);
  while (!status.over() && line.moves.size() < longest_match_game) {
    const Entrant& mover = *seats[index(status.turn)];
    const auto move = status.must_pass ? status.legal.front() : mover.player->choose(line);
    if (!move) return Outcome::win(other(status.turn), "resignation");
    auto next = plugin::play_move(referee, line, *move);
    if (!next) {
      throw std::runtime_error(fmt::format("{} played the illegal move {} after \"{}\": {}",
                                           mover.name, quote(*move), join(line.moves),
                                           next.reason()));
    }
    status = std::move(*next);
  }
  return {status.over() ? status.verdict : Verdict::draw};
}

void show_progress(const Tally& tally, int games) {
  if (tally.games() % std::max(games / 20, 1) != 0) return;
  fmt::print(stderr, "{} of {} games: +{} ={} -{}\n", tally.games(), games, tally.wins, tally.draws,
             tally.losses);
}

Exit run_match(const Arguments& arguments) {
  const int games = arguments.number("--games", 100, 1, 10'000'000);
  const int plies = arguments.number("--opening", 4, 0, 100);
  Random seeds(chosen_search(arguments).seed);
  const auto file = game_file(arguments, arguments.text("GAME"));
  const auto referee = load_game(file);
  Openings openings(*referee, chosen_options(arguments, referee->info()), plies, seeds.next());
  const Entrant a = enter(arguments.text("A"), *referee, file, arguments);
  const Entrant b = enter(arguments.text("B"), *referee, file, arguments);

  Tally tally;
  for (plugin::Line opening; tally.games() < games;) {
    const Seat seat = tally.games() % 2 == 0 ? Seat::first : Seat::second;
    if (seat == Seat::first) opening = openings.next();
    a.player->begin(seeds.next());
    b.player->begin(seeds.next());
    plugin::Line line = opening;
    const auto seats = seat == Seat::first ? std::array{&a, &b} : std::array{&b, &a};
    const Outcome outcome = play_out(*referee, line, seats);
    tally.add(outcome, seat);
    if (arguments.has("--moves")) {
      constexpr std::array results = {"*", "1-0", "0-1", "1/2"};
      fmt::print("{} {} {}\n", seat == Seat::first ? "A-B" : "B-A",
                 results.at(static_cast<std::size_t>(outcome.verdict)), join(line.moves));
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
