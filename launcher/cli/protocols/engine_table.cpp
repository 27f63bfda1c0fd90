#include "cli/protocols/engine_table.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "cli/command.hpp"
#include "cli/games.hpp"
#include "match/players/dice.hpp"
#include "match/players/gtp.hpp"
#include "play/records/table_text.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {

EngineTable::EngineTable(plugin::Game& game, Options options, SearchRequest search)
    : game_(&game),
      match_(value_of(opened({std::move(options)}))),
      search_(std::move(search)),
      longest_move_(most_movetime) {}

Result<match::Match> EngineTable::opened(const plugin::Line& line) const {
  return match::Match::open(*game_, line, {}, match::Passes::spoken);
}

void EngineTable::limit_movetime(std::chrono::milliseconds time) {
  search_.movetime = longest_move_ = time;
}

void EngineTable::restart(std::string position) {
  match_ = value_of(opened({match_.line().options, std::move(position)}));
  undo_lengths_.clear();
  clock_.restart();
}

void EngineTable::set_option(const std::string& key, const std::string& value) {
  plugin::Line line = match_.line();
  line.options[key] = value;
  value_of(plugin::with_presets(game_->info(), line.options));
  auto kept = opened(line);
  if (!kept) {
    undo_lengths_.clear();
    kept = opened({line.options, line.position});
  }
  if (!kept) kept = opened({line.options});
  match_ = value_of(std::move(kept));
}

void EngineTable::play(Seat seat, const std::string& move) {
  give_turn_to(seat);
  play_now(move);
}

std::string EngineTable::generate(Seat seat) {
  using Clock = std::chrono::steady_clock;
  const auto began = Clock::now();
  give_turn_to(seat);
  require_unfinished();  // A pass may have ended it.
  if (match_.status().roll_due()) {
    std::string outcome = match::outcome_for(match_.status(), search_.seed, match_.played());
    play_now(outcome);
    return outcome;
  }
  SearchRequest request = request_to(Purpose::play);
  if (const auto allowance = clock_.allowance(seat)) {
    request.movetime = std::min(*allowance, longest_move_);
    request.clocks = {SeatClock{clock_.left(Seat::first)}, SeatClock{clock_.left(Seat::second)}};
  }
  std::string move = game_->think(match_.line(), request, {}, {}).line.front();
  play_now(move);
  clock_.spend(seat, std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - began));
  return move;
}

void EngineTable::play_typed(const std::vector<std::string>& typed) {
  const EngineTable before = *this;
  for (const std::string& word : typed) {
    const auto refusal = play_written(word);
    if (!refusal) continue;
    *this = before;
    const auto moves = play::read_typed_moves(*game_, match_.line(), join(typed));
    if (moves) return play_read(*moves);
    if (!moves.reason().starts_with(quote(word)))
      throw UsageError("illegal move: " + moves.reason());
    throw UsageError(fmt::format("illegal move {}: {}", quote(word), refusal->reason));
  }
}

/// A pass before another move is left for that move to imply, so that they are undone together.
void EngineTable::play_read(const std::vector<std::string>& moves) {
  for (bool implied = false; const std::string& move : moves) {
    implied = !implied && match_.status().must_pass && &move != &moves.back();
    if (const auto refusal = implied ? std::nullopt : play_written(move)) {
      throw UsageError(fmt::format("illegal move {}: {}", quote(move), refusal->reason));
    }
  }
}

std::optional<Refusal> EngineTable::play_written(const std::string& move) {
  undo_lengths_.push_back(match_.played());
  return match_.play_written(move);
}

void EngineTable::undo() {
  if (undo_lengths_.empty()) throw UsageError("cannot undo");
  // Opened afresh, so that a program that walks many variations does not pile them up here.
  match_ = value_of(opened(match::shortened(match_.line(), undo_lengths_.back())));
  undo_lengths_.pop_back();
}

plugin::Report EngineTable::think(Purpose purpose) const {
  require_unfinished();
  if (match_.status().roll_due() && purpose != Purpose::analyse) {
    throw UsageError("a roll is due: genmove makes it");
  }
  return game_->think(match_.line(), request_to(purpose), {}, {});
}

SearchRequest EngineTable::request_to(Purpose purpose) const {
  SearchRequest request = search_;
  request.purpose = purpose;
  request.seed = match::seed_for_searches(game_->info(), search_.seed);
  return request;
}

View EngineTable::view() const {
  return {.selection = selected_in_ == match_.line() ? selection_ : ""};
}

/// The move's animation has code of its own, so it is drawn at its start and on its way too.
void EngineTable::draw() const {
  constexpr float on_its_way = 0.1F;
  View shown = view();
  for (const float time : {0.0F, on_its_way, settled}) {
    shown.time = time;
    game_->draw(match_.line(), shown);
  }
}

void EngineTable::click(const std::string& target) {
  const View shown = view();
  const Reaction reaction = game_->react(match_.line(), shown, {Event::Kind::click, target});
  selection_ = reaction.move.empty() ? reaction.selection.value_or(shown.selection) : "";
  selected_in_ = match_.line();
}

void EngineTable::require_unfinished() const {
  if (match_.over()) throw UsageError("The game is over.");
}

void EngineTable::give_turn_to(Seat seat) {
  require_unfinished();
  undo_lengths_.push_back(match_.played());
  const plugin::Status now = match_.status();
  if (now.turn != seat && now.must_pass) play_now(now.legal.front());
  if (match_.status().turn != seat) {
    throw UsageError(fmt::format("illegal move: it is {}'s turn", match::colour_of(other(seat))));
  }
}

void EngineTable::play_now(const std::string& move) {
  if (const auto refusal = match_.play(move)) throw UsageError("illegal move: " + refusal->reason);
}

}  // namespace parlor::cli
