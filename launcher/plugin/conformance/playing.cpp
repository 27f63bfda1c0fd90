// The conformance rules about moves, positions and records.
#include <set>

#include <parlor/chance.hpp>
#include <parlor/text.hpp>

#include "plugin/conformance/trial.hpp"
#include "plugin/options.hpp"

namespace parlor::plugin {
namespace {

constexpr std::size_t longest_random_game = 3000;
/// Random moves need never finish a puzzle, so it is left there.
constexpr std::size_t longest_random_puzzle = 200;
/// With more legal moves than this, only some are followed up.
constexpr std::size_t broad = 100;

std::string any_deal(Random& random) { return std::to_string(random.below(seed_option().most)); }

std::vector<std::string> values_to_try(const Option& option) {
  if (option.kind == Option::Kind::toggle) return {"on", "off"};
  if (option.kind == Option::Kind::number) {
    return {std::to_string(option.least), std::to_string(option.most)};
  }
  std::vector<std::string> ids(option.choices.size());
  std::ranges::transform(option.choices, ids.begin(), &Choice::id);
  return ids;
}

/// The presets, then each other value of each option.
std::vector<Options> options_to_try(const Info& info) {
  std::vector<Options> all = {{}};
  for (const Option& option : info.options) {
    for (const std::string& value : values_to_try(option)) {
      if (value != option.preset) all.push_back({{option.id, value}});
    }
  }
  return all;
}

std::set<std::string> legal_set(const Status& status) {
  return {status.legal.begin(), status.legal.end()};
}

std::map<std::string, std::uint32_t> odds_of(const Status& status) {
  std::map<std::string, std::uint32_t> odds;
  for (std::size_t at = 0; at < status.weights.size(); ++at)
    odds[status.legal[at]] = status.weights[at];
  return odds;
}

std::vector<std::string> moves_to_follow(Random& random, std::vector<std::string> legal) {
  constexpr std::size_t some = 12;
  if (legal.size() <= broad) return legal;
  random.shuffle(legal);
  legal.resize(some);
  return legal;
}

void judge_ending(const Info& info, const Status& status) {
  expect(status.legal.empty() || status.adjudicated, "the game is over but it lists moves");
  expect(!status.reason.empty(), "it gives no reason for the result");
  for (const auto& earned : status.prizes) {
    for (const std::string& id : earned) {
      expect(std::ranges::count(info.prizes, id, &Prize::id) == 1,
             "it awards the prize {}, which it does not declare", quote(id));
    }
  }
}

void play_randomly(Trial& trial, Options options) {
  const Info& info = trial.game->info();
  if (has_seed(info)) options.try_emplace(PARLOR_SEED_OPTION, any_deal(trial.random));
  trial.advance();
  Status status = trial.visit({options});
  expect(!status.over(), "the game is over before it begins");
  while (!status.over() &&
         !(info.traits.one_player && trial.line.moves.size() == longest_random_puzzle)) {
    expect(legal_set(status).size() == status.legal.size(), "two legal moves have one name");
    expect(trial.line.moves.size() < longest_random_game,
           "the game has not ended after {} moves; it needs a draw by repetition or move count",
           longest_random_game);
    status = trial.play_any(status);
  }
  if (status.over()) judge_ending(info, status);
  trial.games.push_back(trial.line);
}

/// The first game's start and end, then positions from any game.
void sample_positions(Trial& trial) {
  trial.positions = {Line{}, trial.games.front()};
  while (std::ssize(trial.positions) < trial.effort.positions) {
    Line line = trial.random.pick(trial.games);
    line.moves.resize(trial.random.below(line.moves.size() + 1));
    trial.positions.push_back(std::move(line));
  }
}

void judge_position_text(Trial& trial, const Status& status) {
  const std::string text = quote(status.position);
  const auto again = trial.game->status({trial.line.options, status.position});
  if (!again)
    throw Failure(fmt::format("it refuses its own position {}: {}", text, again.reason()));
  const bool same = again->position == status.position && again->turn == status.turn &&
                    legal_set(*again) == legal_set(status) && odds_of(*again) == odds_of(status) &&
                    again->draws_on_time == status.draws_on_time &&
                    (status.adjudicated || again->verdict == status.verdict);
  expect(same, "its position {} reads back as another", text);
}

void judge_nonsense(Trial& trial) {
  constexpr const char* nonsense = "?no~such~thing";
  Line line = trial.line;
  line.moves.emplace_back(nonsense);
  const auto played = trial.game->status(line);
  expect(!played, "it accepts the move {}", quote(nonsense));
  expect(!played.reason().empty(), "it refuses a move without a reason");
  expect(!trial.game->status({line.options, nonsense}), "it accepts the position {}",
         quote(nonsense));
}

void judge_names(Trial& trial, const Status& status) {
  std::set<std::string> shown;
  std::set<std::string> spoken;
  for (std::size_t at = 0; at < status.legal.size(); ++at) {
    const Ply ply{.move = status.legal[at], .names = status.names[at]};
    expect(shown.insert(ply.shown()).second, "two legal moves are shown as {}", quote(ply.shown()));
    expect(spoken.insert(ply.spoken()).second, "two legal moves are spoken as {}",
           quote(ply.spoken()));
  }
  if (status.legal.empty()) return;
  const std::string& move = trial.random.pick(status.legal);
  const auto played = trial.game->replay(trial.line, {move});
  const bool accepted = played && played->plies.size() > trial.line.moves.size();
  expect(!accepted || played->plies.back().names == status.ply_of(move).names,
         "the move {} has other names once it is played", quote(move));
}

}  // namespace

bool has_seed(const Info& info) {
  return std::ranges::count(info.options, PARLOR_SEED_OPTION, &Option::id) > 0;
}

void try_random_games(Trial& trial) {
  const std::vector<Options> all = options_to_try(trial.game->info());
  const int fewer = std::max(trial.effort.games / 4, 1);
  trial.steps = trial.effort.games + fewer * (all.size() - 1);
  for (const Options& options : all) {
    const int games = options.empty() ? trial.effort.games : fewer;
    for (int played = 0; played < games; ++played) play_randomly(trial, options);
  }
  sample_positions(trial);
}

void try_notation(Trial& trial) {
  for (const Line& position : trial.some_positions(1)) {
    trial.advance();
    const Status status = trial.visit(position);
    judge_position_text(trial, status);
    judge_nonsense(trial);
    if (!status.names.empty()) judge_names(trial, status);
    trial.line.moves.emplace_back();
    for (const std::string& move : moves_to_follow(trial.random, status.legal)) {
      trial.line.moves.back() = move;
      const std::string printed = known_status(*trial.game, trial.line).move;
      expect(printed == move, "the move {} is played as {}", quote(move), quote(printed));
    }
  }
}

void try_repeating(Trial& trial) {
  const auto other = trial.facilities.open();
  for (const Line& position : trial.some_positions(2)) {
    trial.advance();
    expect(trial.visit(position) == known_status(*other, position),
           "another copy of the game reaches a different position");
    const View moving{.time = 0.1F};
    const Frame frame = trial.draw(moving);
    expect(frame == trial.draw(moving) && frame == other->draw(position, moving),
           "one position and view give different pictures");
  }
}

void try_deals(Trial& trial) {
  constexpr int deals = 20;
  const auto deal = [&](Options options) {
    options[PARLOR_SEED_OPTION] = any_deal(trial.random);
    const Status status = trial.visit({options});
    return std::pair(status, trial.draw({}));
  };
  // It may be that only a variant is dealt.
  for (const Options& options : options_to_try(trial.game->info())) {
    const auto first = deal(options);
    for (int dealt = 1; dealt < deals; ++dealt) {
      if (deal(options) != first) return;
    }
  }
  trial.warn(fmt::format("it asks for a seed, but {} of them all give the same start", deals));
}

void try_counting(Trial& trial) {
  for (const Line& position : trial.some_positions(4)) {
    trial.advance();
    const Status status = trial.visit(position);
    if (status.legal.size() > broad) {
      const std::uint64_t counted = trial.game->perft(position, 1);
      expect(counted == status.legal.size(), "perft 1 is {}, but there are {} moves", counted,
             status.legal.size());
      continue;
    }
    std::uint64_t sequences = 0;
    Line next = position;
    next.moves.emplace_back();
    for (const std::string& move : status.legal) {
      next.moves.back() = move;
      sequences += known_status(*trial.game, next).legal.size();
    }
    const std::uint64_t counted = trial.game->perft(position, 2);
    expect(counted == sequences, "perft 2 is {}, but there are {} sequences", counted, sequences);
  }
}

void try_records(Trial& trial) {
  const Info& info = trial.game->info();
  const std::vector<Choice> formats = trial.game->record_formats();
  trial.steps = formats.size() * trial.games.size();
  for (const Choice& format : formats) {
    for (const Line& game : trial.games) {
      trial.advance();
      const Record record{.players = {"Ann", "Bo"},
                          .verdict = trial.visit(game).verdict,
                          .options = game.options,
                          .moves = game.moves};
      const auto text = trial.game->write_record(format.id, record);
      if (!text && !game.options.empty()) continue;  // A format need not know a house rule.
      if (!text) throw Failure(fmt::format("it cannot write {}: {}", format.id, text.reason()));
      const auto read = trial.game->read_records(*text);
      expect(read && *read && (*read)->size() == 1, "it cannot read its own {}", format.id);
      const Record& again = (*read)->front();
      expect(again.error.empty(), "it cannot read its own {}: {}", format.id, again.error);
      const auto options = with_presets(info, again.options);
      expect(again.moves == game.moves && options && *options == *with_presets(info, game.options),
             "its {} reads back as another game", format.id);
    }
  }
}

}  // namespace parlor::plugin
