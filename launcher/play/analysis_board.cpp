#include "play/analysis_board.hpp"

#include <algorithm>

#include <parlor/chance.hpp>
#include <parlor/random.hpp>

#include "base/message.hpp"
#include "match/reviewer.hpp"
#include "play/keepsakes.hpp"
#include "play/records/conversion.hpp"
#include "play/records/faults.hpp"
#include "play/records/table_text.hpp"
#include "play/replay.hpp"
#include "play/rules_version.hpp"

namespace parlor::play {
namespace {

using Standing = AnalysisBoard::Standing;

Standing standing_at(plugin::Game& game, Study study, Study::Node node) {
  match::Ruling there = *match::Proposal{study.variations().line_to(node)}.put_to(game);
  return {std::move(study), node, std::move(there)};
}

/// What Hint and Review have said of the game goes into the notebook first.
Result<Standing> open_study(plugin::Game& game, const Study::Papers& papers, std::size_t plies,
                            const profiles::Margin& margin, match::Notebook& notebook) {
  if (const auto refusal = other_rules(papers.game, game.info())) return *refusal;
  auto study = Study::open(game, papers);
  if (!study) return study.refusal();
  recall_hints(papers.game, notebook);
  if (const auto review = kept_review(margin, papers.game)) {
    match::Assessor assessor(game, notebook);
    match::recall_review(assessor, line_of(papers.game), *review);
  }
  const Study::Node node = study->node_after(plies);
  return standing_at(game, std::move(*study), node);
}

struct Pasting {
  std::variant<Standing, PastedElsewhere> outcome;
  std::vector<std::string> warnings;
};

/// Moves that are no game by themselves may go on from the position on the board.
Result<Record> pasted_record(plugin::Game& game, const plugin::Line& line, std::string_view text) {
  auto record = read_pasted_game(game, text);
  if (record || trim(text).empty()) return record;
  const auto onward = read_typed_moves(game, line, text);
  if (!onward) return record;
  Record joined{.options = line.options, .position = line.position, .moves = line.moves};
  joined.moves.insert(joined.moves.end(), onward->begin(), onward->end());
  return joined;
}

Result<Pasting> paste_into(plugin::Game& game, Standing now, std::string_view text) {
  auto record = pasted_record(game, now.there.line, text);
  if (!record) return record.refusal();
  std::vector<std::string> warnings = describe_pasted_warnings(game.info(), *record);
  const plugin::Line& start = now.study.variations().start;
  if (record->options.empty()) record->options = start.options;
  if (match::key_of(game.info(), {record->options, record->position}) !=
      match::key_of(game.info(), start)) {
    return Pasting{PastedElsewhere{from_record(std::move(*record), game.info())}, warnings};
  }
  const auto end = now.study.add(game, *record);
  if (!end) return end.refusal();
  return Pasting{standing_at(game, std::move(now.study), *end), std::move(warnings)};
}

}  // namespace

void AnalysisBoard::open(const Room& room, Desk& desk, profiles::SavedGame saved, std::size_t plies,
                         std::function<void(Opened)> then) {
  const auto take = [room, &desk, then](Result<Standing> standing) {
    if (!standing) return then(standing.refusal());
    then(std::make_unique<AnalysisBoard>(room, desk, std::move(*standing)));
  };
  const std::string id = saved.game;
  desk.load(id, [room, &desk, saved = std::move(saved), plies, take,
                 then = std::move(then)](const auto& refusal) {
    if (refusal) return then(*refusal);
    desk.ask([papers = Study::papers_for(room.profile, desk.edition()->info, saved), plies,
              margin = room.profile.margin(saved.id), notebook = room.games.notebook(saved.game)](
                 plugin::Game& game) { return open_study(game, papers, plies, margin, *notebook); },
             take);
  });
}

void AnalysisBoard::arrive(Node node, match::Ruling there, Reached how) {
  now_.node = node;
  now_.there = std::move(there);
  news_.emplace_back(how);
}

void AnalysisBoard::changed() {
  ++revision_;
  if (const auto refusal = now_.study.save(room_.profile))
    news_.emplace_back(NotKept{refusal->reason});
}

void AnalysisBoard::move_to(Node node) {
  if (node == now_.node) return;
  const Variations& variations = study().variations();
  const Reached how{node != Node::root && variations.tree.parent(node) == now_.node};
  desk_.ask(
      [way = match::Proposal{variations.line_to(node)}](auto& game) { return *way.put_to(game); },
      [this, node, how](match::Ruling there) { arrive(node, std::move(there), how); });
}

void AnalysisBoard::go_to(Node node) {
  desk_.in_turn([this, node] {
    if (study().variations().tree.holds(node)) move_to(node);
  });
}

void AnalysisBoard::back() {
  desk_.in_turn([this] {
    if (node() != Node::root) move_to(study().variations().tree.parent(node()));
  });
}

void AnalysisBoard::forward() {
  desk_.in_turn([this] {
    const auto choices = study().variations().tree.children(node());
    if (!choices.empty()) move_to(choices.front());
  });
}

void AnalysisBoard::to_end() {
  desk_.in_turn([this] { move_to(study().variations().end_of(node())); });
}

void AnalysisBoard::play(std::string move) {
  const auto take = [this](Result<match::Ruling> ruling) {
    if (!ruling) return news_.push_back(Refused{ruling.reason()});
    const std::size_t known = study().variations().tree.size();
    const Node reached = now_.study.add(node(), ruling->plies, ruling->status.verdict);
    if (study().variations().tree.size() != known) changed();
    const Reached how{true, ruling->plies.size() - 1};
    arrive(reached, std::move(*ruling), how);
  };
  desk_.in_turn([this, move = std::move(move), take] {
    if (status().over()) return news_.push_back(Refused{tr("The game is over.")});
    desk_.ask([way = match::Proposal{line(), status(), {move}, match::Passes::automatic}](
                  plugin::Game& game) { return way.put_to(game); },
              take);
  });
}

void AnalysisBoard::roll() {
  desk_.in_turn([this] {
    if (!status().roll_due()) return;
    Random random(profiles::new_game_id());
    const auto weight = [&](std::size_t outcome) { return status().weights[outcome]; };
    play(status().legal.at(draw_weighted(random, status().weights.size(), weight)));
  });
}

void AnalysisBoard::paste(std::string text) {
  const auto take = [this](Result<Pasting> pasted) {
    if (!pasted) return news_.push_back(Refused{pasted.reason()});
    for (std::string& warning : pasted->warnings) news_.emplace_back(Doubted{std::move(warning)});
    if (auto* elsewhere = std::get_if<PastedElsewhere>(&pasted->outcome)) {
      return news_.push_back(std::move(*elsewhere));
    }
    now_ = std::get<Standing>(std::move(pasted->outcome));
    changed();
    news_.emplace_back(Reached{});
  };
  desk_.in_turn([this, text = std::move(text), take] {
    desk_.ask([now = now_, text](plugin::Game& game) { return paste_into(game, now, text); }, take);
  });
}

void AnalysisBoard::remove() {
  desk_.in_turn([this] {
    if (!study().can_remove(node())) return;
    now_.study.remove(node());
    changed();
    move_to(study().variations().tree.parent(node()));
  });
}

void AnalysisBoard::promote() {
  desk_.in_turn([this] {
    now_.study.promote(node());
    changed();
  });
}

}  // namespace parlor::play
