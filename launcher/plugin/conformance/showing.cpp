// The conformance rules about pictures and input.
#include <deque>
#include <map>
#include <set>

#include <parlor/text.hpp>

#include "plugin/conformance/trial.hpp"

namespace parlor::plugin {
namespace {

/// Tries every target in every selection that clicks lead to, the nearest first, until no legal
/// move is missing. Gives those that still are.
std::set<std::string> unreachable_moves(Game& game, const Line& line, const Status& status) {
  constexpr std::size_t most_selections = 5000;
  std::set<std::string> missing(status.legal.begin(), status.legal.end());
  std::set<std::string> seen = {""};
  for (std::deque<std::string> waiting = {""};
       !waiting.empty() && !missing.empty() && seen.size() < most_selections; waiting.pop_front()) {
    const View view{.seat = status.turn, .selection = waiting.front()};
    for (const Target& target : game.draw(line, view).targets) {
      const Reaction reaction = game.react(line, view, {.target = target.id});
      if (!reaction.move.empty()) {
        Line next = line;
        next.moves.push_back(reaction.move);
        if (const auto played = game.status(next)) missing.erase(played->move);
      } else if (reaction.selection && seen.insert(*reaction.selection).second) {
        waiting.push_back(*reaction.selection);
      }
    }
  }
  return missing;
}

void judge_frame(Trial& trial, const Frame& frame, const View& view) {
  expect(!frame.shapes.empty(), "it draws nothing");
  expect(!frame.again || view.time < settled,
         "it always asks for another frame, so the launcher could never sleep");
  std::map<std::string, std::string> labels;
  for (const Target& target : frame.targets) {
    expect(labels.emplace(target.id, target.label).first->second == target.label,
           "two targets with different labels have the id {}", quote(target.id));
    expect(!target.label.empty(), "the target {} has no label", quote(target.id));
    expect(view.diagram || view.time < settled ||
               !target.box.overlap({0, 0, view.width, view.height}).empty(),
           "the target {} is outside a view of {} by {}", quote(target.id), view.width,
           view.height);
  }
  for (const Shape& shape : frame.shapes) {
    if (shape.form != Form::image) continue;
    Trial::Showing& largest = trial.images[shape.text];
    if (shape.box.w * shape.box.h >= largest.box.w * largest.box.h) {
      largest = {shape.box, trial.line};
    }
  }
}

View random_view(Random& random, const Status& status) {
  constexpr std::array<Point, 4> sizes = {{{500, 400}, {960, 670}, {3500, 2000}, {400, 900}}};
  const Point size = random.pick(sizes);
  View view{.width = size.x,
            .height = size.y,
            .seat = random.pick(std::array{Seat::first, Seat::second}),
            .aids = random.below(2) == 0,
            .interactive = !status.over() && random.below(4) > 0,
            .dropped = random.below(4) == 0};
  view.palette.theme = random.pick(std::array{Theme::light, Theme::dark, Theme::high_contrast});
  view.palette.pieces = static_cast<PieceStyle>(random.below(4));
  if (!status.over() && random.below(2) == 0) view.pointed = random.pick(status.legal);
  return view;
}

/// Does to the view what the launcher would do for some event, sensible or not.
void disturb(Trial& trial, View& view, const std::vector<Target>& targets) {
  Random& random = trial.random;
  const auto& bindings = trial.game->info().bindings;
  Event event{.kind = static_cast<Event::Kind>(random.below(6)), .delta = {40, -3}};
  if (!targets.empty() && random.below(8) > 0) event.target = random.pick(targets).id;
  if (event.kind == Event::Kind::key) {
    const Binding binding = bindings.empty() ? Binding{key_at('Q')} : random.pick(bindings);
    event.key = binding.key;
    event.target = binding.target;
  }
  const Reaction reaction = trial.game->react(trial.line, view, event);
  view.hover = event.target;
  view.dragged = event.kind == Event::Kind::grab ? event.target : "";
  view.camera = reaction.camera.value_or(view.camera);
  if (reaction.selection) {
    view.earlier_selection = std::exchange(view.selection, *reaction.selection);
    view.selection_time = 0.05F;
  }
}

}  // namespace

void try_targets(Trial& trial) {
  for (const Line& position : trial.some_positions(2)) {
    const Status status = trial.visit(position);
    if (status.over() || status.must_pass) continue;
    const auto missing = unreachable_moves(*trial.game, position, status);
    expect(missing.empty(), "no clicks on targets lead to {}",
           join({missing.begin(), missing.end()}, ", "));
  }
}

void try_drawing(Trial& trial) {
  for (const Line& position : trial.positions) {
    View view = random_view(trial.random, trial.visit(position));
    const Frame still = trial.game->draw(position, view);
    judge_frame(trial, still, view);
    for (const float time : {0.0F, 0.1F, 0.3F, 0.8F}) {
      view.time = time;
      judge_frame(trial, trial.game->draw(position, view), view);
      disturb(trial, view, still.targets);
    }
  }
}

void try_diagrams(Trial& trial) {
  Game& game = *trial.game;
  std::vector<Page> pages = game.info().pages;
  pages.push_back({.title = "the card", .diagram = game.info().picture});
  for (const auto& [title, text, diagram] : pages) {
    const auto line = line_of(game, diagram);
    if (!line) throw Failure(fmt::format("the diagram of {}: {}", quote(title), line.reason()));
    trial.line = *line;
    Line pointed = *line;
    expect(diagram.pointed.empty() || play_move(game, pointed, diagram.pointed),
           "the diagram of {} points out an illegal move", quote(title));
    const View view{.width = 220,
                    .height = 170,
                    .interactive = false,
                    .diagram = true,
                    .pointed = diagram.pointed};
    judge_frame(trial, game.draw(*line, view), view);
  }
}

void try_images(Trial& trial) {
  std::vector<std::string> faults;
  Line first;
  for (const auto& [name, showing] : trial.images) {
    trial.line = showing.line;
    const std::string file = trial.game->asset(name);
    if (faults.empty()) first = showing.line;
    if (file.empty()) {
      faults.push_back(fmt::format("it has no image {}", quote(name)));
    } else if (const auto refusal = trial.judge_image(file, showing.box)) {
      faults.push_back(
          fmt::format("the image {} cannot be shown: {}", quote(name), refusal->reason));
    }
  }
  trial.line = first;
  expect(faults.empty(), "{}", join(faults, "; "));
}

}  // namespace parlor::plugin
