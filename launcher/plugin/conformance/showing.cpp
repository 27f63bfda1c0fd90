// The conformance rules about pictures and input.
#include <deque>
#include <map>
#include <set>

#include <parlor/text.hpp>

#include "base/message_catalogue.hpp"
#include "plugin/conformance/trial.hpp"
#include "plugin/shelf.hpp"

namespace parlor::plugin {
namespace {

enum class Buttons : std::uint8_t { pressed, left_alone };

std::vector<std::string> clickable(const Frame& frame, Buttons buttons) {
  std::vector<std::string> ids(frame.targets.size());
  std::ranges::transform(frame.targets, ids.begin(), &Target::id);
  for (const GameButton& button : frame.buttons) {
    if (button.enabled && buttons == Buttons::pressed) ids.push_back(button.id);
  }
  return ids;
}

/// Tries every target in every selection that clicks lead to, the nearest first, until no legal
/// move is missing. Gives those that still are.
std::vector<std::string> unreachable_moves(Trial& trial, const Status& status, Buttons buttons) {
  constexpr std::size_t most_selections = 5000;
  std::set<std::string> missing(status.legal.begin(), status.legal.end());
  std::set<std::string> seen = {""};
  for (std::deque<std::string> waiting = {""};
       !waiting.empty() && !missing.empty() && seen.size() < most_selections; waiting.pop_front()) {
    const View view{.seat = status.turn, .selection = waiting.front()};
    for (const std::string& id : clickable(trial.draw(view), buttons)) {
      const Reaction reaction = trial.react(view, {.target = id});
      if (reaction.move.empty()) {
        if (reaction.selection && seen.insert(*reaction.selection).second) {
          waiting.push_back(*reaction.selection);
        }
      } else if (missing.erase(reaction.move) == 0) {
        trial.line.moves.push_back(reaction.move);
        trial.question = {};
        if (const auto played = trial.game->status(trial.line)) missing.erase(played->move);
        trial.line.moves.pop_back();
      }
    }
  }
  trial.question = {};
  return {missing.begin(), missing.end()};
}

std::string first_few(std::vector<std::string> moves) {
  constexpr std::size_t few = 12;
  if (moves.size() <= few) return join(moves, ", ");
  const std::size_t rest = moves.size() - few;
  moves.resize(few);
  return fmt::format("{} and {} more", join(moves, ", "), rest);
}

/// What an author would not notice by playing in this Parlor without hints.
void doubt_controls(Trial& trial, const Status& status) {
  const std::string& move = trial.random.pick(status.legal);
  const Frame frame = trial.draw({.seat = status.turn, .pointed = move});
  if (std::ranges::count(clickable(frame, Buttons::pressed), move) == 0 &&
      frame == trial.draw({.seat = status.turn})) {
    return trial.warn(fmt::format(
        "a hint of {} shows nothing: give move_steps, or draw scene.pointed_move", move));
  }
  if (frame.buttons.empty() || !trial.game->info().needs.empty()) return;
  const auto missing = unreachable_moves(trial, status, Buttons::left_alone);
  if (missing.empty()) return;
  trial.warn(fmt::format(
      "only a button leads to {}, and Parlor 1.0 has none: list feature::buttons in its needs",
      first_few(missing)));
}

void judge_buttons_and_sounds(const Info& info, const Frame& frame) {
  std::set<std::string> ids;
  for (const GameButton& button : frame.buttons) {
    expect(ids.insert(button.id).second, "two buttons have the id {}", quote(button.id));
    expect(!button.label.empty(), "the button {} has no label", quote(button.id));
  }
  for (const Clip& clip : frame.clips) {
    expect(std::ranges::count(info.traits.sounds, clip.name) > 0,
           "it plays {}, which is not among its WAV assets", quote(clip.name));
  }
}

void judge_frame(Trial& trial, const Frame& frame, const View& view) {
  expect(!frame.shapes.empty(), "it draws nothing");
  expect(!frame.again || view.time < settled,
         "it always asks for another frame, so the launcher could never sleep");
  judge_buttons_and_sounds(trial.game->info(), frame);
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
void disturb(Trial& trial, View& view, const std::vector<std::string>& targets) {
  Random& random = trial.random;
  const auto& bindings = trial.game->info().bindings;
  Event event{.kind = static_cast<Event::Kind>(random.below(6)), .delta = {40, -3}};
  if (!targets.empty() && random.below(8) > 0) event.target = random.pick(targets);
  if (event.kind == Event::Kind::key) {
    const Binding binding = bindings.empty() ? Binding{key_at('Q')} : random.pick(bindings);
    event.key = binding.key;
    event.target = binding.target;
  }
  const Reaction reaction = trial.react(view, event);
  view.hover = event.target;
  view.dragged = event.kind == Event::Kind::grab ? event.target : "";
  view.camera = reaction.camera.value_or(view.camera);
  if (reaction.selection) {
    view.earlier_selection = std::exchange(view.selection, *reaction.selection);
    view.selection_time = 0.05F;
  }
}

/// Leaves the trial at the diagram's position.
Status judge_diagram(Trial& trial, const std::string& title, const Diagram& diagram) {
  trial.line = {.position = diagram.position, .moves = words(diagram.moves)};
  trial.question = {};
  const auto line = line_of(*trial.game, diagram);
  if (!line) throw Failure(fmt::format("the diagram of {}: {}", quote(title), line.reason()));
  Status status = trial.visit(*line);
  Line pointed = *line;
  expect(diagram.pointed.empty() || play_move(*trial.game, pointed, diagram.pointed),
         "the diagram of {} points out an illegal move", quote(title));
  const View view{.width = 220,
                  .height = 170,
                  .interactive = false,
                  .diagram = true,
                  .pointed = diagram.pointed};
  judge_frame(trial, trial.draw(view), view);
  return status;
}

}  // namespace

void try_targets(Trial& trial) {
  // A position costs by its moves, so a game with thousands of them gets fewer positions.
  const std::size_t most_moves = 30 * trial.positions.size();
  std::size_t moves = 0;
  for (const Line& position : trial.some_positions(2)) {
    trial.advance();
    const Status status = trial.visit(position);
    if (status.over() || status.must_pass || status.roll_due()) continue;
    const auto missing = unreachable_moves(trial, status, Buttons::pressed);
    expect(missing.empty(), "no clicks on targets lead to {}", first_few(missing));
    if (trial.verdict.warnings.empty()) doubt_controls(trial, status);
    moves += status.legal.size();
    if (moves > most_moves) return;
  }
}

void try_drawing(Trial& trial) {
  for (const Line& position : trial.some_positions(1)) {
    trial.advance();
    View view = random_view(trial.random, trial.visit(position));
    const Frame still = trial.draw(view);
    judge_frame(trial, still, view);
    for (const float time : {0.0F, 0.1F, 0.3F, 0.8F}) {
      view.time = time;
      judge_frame(trial, trial.draw(view), view);
      disturb(trial, view, clickable(still, Buttons::pressed));
    }
  }
}

void try_diagrams(Trial& trial) {
  const Info& info = trial.game->info();
  for (const Page& page : info.pages) judge_diagram(trial, page.title, page.diagram);
  judge_diagram(trial, "the card", info.picture);
}

void try_lessons(Trial& trial) {
  for (const Lesson& lesson : trial.game->info().lessons) {
    const std::string title = quote(lesson.title);
    const Status status = judge_diagram(trial, lesson.title, lesson.diagram);
    trial.question = {};
    expect(!status.over() && !status.roll_due(), "the lesson {} leaves no move to make", title);
    const std::vector<std::string> answers = words(lesson.answers);
    expect(!answers.empty(), "the lesson {} has no answer", title);
    const auto missing = unreachable_moves(trial, status, Buttons::pressed);
    for (const std::string& answer : answers) {
      expect(std::ranges::count(status.legal, answer) > 0,
             "the answer {} of the lesson {} is not the name of a legal move", quote(answer),
             title);
      expect(std::ranges::count(missing, answer) == 0,
             "no clicks on targets lead to the answer {} of the lesson {}", quote(answer), title);
    }
  }
}

void try_sounds(Trial& trial) {
  std::vector<std::string> faults;
  for (const std::string& name : trial.game->info().traits.sounds) {
    const std::string file = trial.game->asset(name);
    if (file.empty()) {
      faults.push_back(fmt::format("it has no sound {}", quote(name)));
    } else if (const auto refusal = trial.facilities.judge_sound(file)) {
      faults.push_back(
          fmt::format("the sound {} cannot be played: {}", quote(name), refusal->reason));
    }
  }
  expect(faults.empty(), "{}", join(faults, "; "));
}

void try_catalogues(Trial& trial) {
  for (const Translation& translation : trial.game->info().traits.translations) {
    const std::string& language = translation.language;
    const auto catalogue = base::MessageCatalogue::read(Shelf::fetch(translation));
    expect(catalogue.has_value(), "the catalogue for {} is damaged, or not in UTF-8",
           quote(language));
    expect(catalogue->faults() == 0,
           "in the catalogue for {}, {} of the translations have a strange placeholder or the "
           "wrong number of forms",
           quote(language), catalogue->faults());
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
    } else if (const auto refusal = trial.facilities.judge_image(file, showing.box)) {
      faults.push_back(
          fmt::format("the image {} cannot be shown: {}", quote(name), refusal->reason));
    }
  }
  trial.line = first;
  expect(faults.empty(), "{}", join(faults, "; "));
}

}  // namespace parlor::plugin
