// parlor match: two players meet in pairs of games, each pair from an opening of its own.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

#include <fmt/format.h>
#include <parlor/random.hpp>
#include <parlor/text.hpp>

#include "cli/commands/commands.hpp"
#include "cli/entrants.hpp"
#include "cli/games.hpp"
#include "cli/openings.hpp"
#include "match/referee.hpp"

namespace parlor::cli {
namespace {

/// A game that lasts longer is counted as a draw.
constexpr std::size_t longest_match_game = 2000;

using MatchClock = std::chrono::steady_clock;

/// How a player has behaved.
struct Conduct {
  int forfeits = 0;
  int moves = 0;
  std::chrono::duration<double, std::milli> thought{};

  double time_a_move() const { return thought.count() / std::max(moves, 1); }
};

struct Contender {
  std::string_view side;  ///< "A" or "B".
  Entrant entrant;
  Conduct conduct;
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

/// Every one of these players answers as soon as it is asked.
match::Match play_out(match::Match opening, const std::array<Contender*, 2>& seats,
                      std::uint64_t rolls) {
  match::Referee referee(std::move(opening),
                         {seats[0]->entrant.player.get(), seats[1]->entrant.player.get()});
  referee.seed_rolls(rolls);
  const match::Match& match = referee.match();
  while (!match.over() && match.played() < longest_match_game) {
    Contender& mover = *seats[index(match.status().turn)];
    const auto asked_at = MatchClock::now();
    referee.ask();
    const match::Act answer = referee.answer().value();
    if (const auto* breakdown = std::get_if<match::Breakdown>(&answer)) {
      ++mover.conduct.forfeits;
      fmt::print(stderr, "{} forfeits: {} The position was {}\n", mover.side, breakdown->sentence,
                 match.status().position);
    } else if (std::holds_alternative<match::Move>(answer)) {
      ++mover.conduct.moves;
      mover.conduct.thought += MatchClock::now() - asked_at;
    }
    if (const auto refusal = referee.rule()) {
      if (referee.roll_due()) throw plugin::Failure("it refused its own roll: " + refusal->reason);
      throw std::runtime_error(fmt::format(
          "{} played the illegal move {} after \"{}\": {}", mover.entrant.name,
          quote(std::get<match::Move>(answer).name), join(match.line().moves), refusal->reason));
    }
  }
  return match;
}

/// Twenty times in a match, and otherwise after a game that ends a silence.
void show_progress(const MatchScore& tally, int games, MatchClock::time_point& shown_at) {
  constexpr std::chrono::seconds longest_silence{10};
  const bool step = tally.games() % std::max(games / 20, 1) == 0;
  if (!step && MatchClock::now() < shown_at + longest_silence) return;
  shown_at = MatchClock::now();
  fmt::print(stderr, "{} of {} games: +{} ={} -{}\n", tally.games(), games, tally.wins, tally.draws,
             tally.losses);
}

void print_game(const match::Match& played, Verdict verdict, Seat seat_of_a, bool with_start) {
  constexpr std::array results = {"*", "1-0", "0-1", "1/2"};
  fmt::print("{} {} {}{}\n", seat_of_a == Seat::first ? "A-B" : "B-A",
             results.at(static_cast<std::size_t>(verdict)),
             with_start ? "[" + played.line().position + "] " : "", join(played.line().moves));
  static_cast<void>(std::fflush(stdout));  // A failure is reported at the end.
}

void print_summary(const MatchScore& tally, const Contender& a, const Contender& b) {
  fmt::print(stderr, "A move took A {:.1f} ms and B {:.1f} ms\n", a.conduct.time_a_move(),
             b.conduct.time_a_move());
  if (a.entrant.name.starts_with(uci_prefix) || b.entrant.name.starts_with(uci_prefix)) {
    fmt::print(stderr, "Forfeits: {} by A, {} by B\n", a.conduct.forfeits, b.conduct.forfeits);
  }
  fmt::print(stderr, "A scores {:.1f}% ± {:.1f}\n", 100 * tally.share(), 100 * tally.margin());
  fmt::print("{} {} {}\n", tally.wins, tally.draws, tally.losses);
}

Exit run_match(const Arguments& arguments) {
  const int games = arguments.number("--games", 100, 1, 10'000'000);
  const bool listed = arguments.has("--openings");
  const int plies = arguments.number("--opening", listed ? 0 : 4, 0, 100);
  Random seeds(chosen_search(arguments).seed);
  const auto file = game_file(arguments, arguments.text("GAME"));
  const auto rules = load_game(file);
  if (rules->info().traits.one_player) {
    throw UsageError(rules->info().name + " is a game for one, so there can be no match in it.");
  }
  const Options options = chosen_options(arguments, rules->info());
  std::vector<std::string> positions;
  if (listed) positions = read_openings(*rules, options, arguments.text("--openings"));
  Openings openings(*rules, options, std::move(positions), plies, seeds.next());
  auto entrants = enter_players(arguments, *rules, file);
  Contender a{"A", std::move(entrants[0])};
  Contender b{"B", std::move(entrants[1])};

  MatchScore tally;
  auto shown_at = MatchClock::now();
  for (plugin::Line opening; tally.games() < games;) {
    const Seat seat = tally.games() % 2 == 0 ? Seat::first : Seat::second;
    if (seat == Seat::first) opening = openings.next();
    for (const Contender* contender : {&a, &b}) {
      contender->entrant.player->begin(match::seed_for_searches(rules->info(), seeds.next()));
    }
    const std::uint64_t rolls = rules->info().traits.rolls ? seeds.next() : 0;
    const auto seats = seat == Seat::first ? std::array{&a, &b} : std::array{&b, &a};
    const match::Match played =
        play_out(value_of(match::Match::open(*rules, opening)), seats, rolls);
    const Outcome outcome{played.over() ? played.verdict() : Verdict::draw};
    tally.add(outcome, seat);
    if (arguments.has("--moves")) print_game(played, outcome.verdict, seat, listed);
    show_progress(tally, games, shown_at);
  }
  print_summary(tally, a, b);
  return Exit::success;
}

}  // namespace

Command match_command() {
  return {"match", "Play A against B, and print A's wins, draws and losses",
          with_search_parameters({
              game_parameter(),
              {"A", "", "A level's id, random, gtp:COMMAND or uci:COMMAND", Presence::required},
              {"B", "", "The same, for the other player", Presence::required},
              {"--games", "N", "How many games; 100 by default"},
              {"--opening", "PLIES", "Random moves that begin each pair of games; 4 by default"},
              {"--openings", "FILE", "Positions that begin them instead, one FEN or EPD a line"},
              uci_option_parameter(),
              {"--moves", "", "Print each game's result and moves"},
              option_parameter(),
          }),
          run_match};
}

}  // namespace parlor::cli
