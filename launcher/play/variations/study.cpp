#include "play/variations/study.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <parlor/random.hpp>

#include "base/message.hpp"
#include "match/notebook.hpp"
#include "play/records/conversion.hpp"
#include "play/replay.hpp"
#include "play/variations/reading.hpp"
#include "play/variations/writing.hpp"

namespace parlor::play {
namespace {

/// All of a profile's margins share one file of limited size.
constexpr std::size_t most_variation_bytes = 512 << 10;

std::size_t bytes_in(const std::vector<Note>& notes) {
  std::size_t bytes = 0;
  for (const Note& note : notes) bytes += sizeof note.ply + note.text.size();
  return bytes;
}

/// It stands where a game's id would, and is as unlikely to meet one as another game's is.
std::uint64_t margin_of_start(const Info& info, const profiles::SavedGame& game) {
  const std::vector<std::string> rules{info.id, std::to_string(info.rules_version)};
  return match::key_of(info, {game.options, game.start, rules});
}

}  // namespace

Study::Papers Study::papers_for(const profiles::Profile& profile, const Info& info,
                                profiles::SavedGame game) {
  if (auto kept = kept_in_history(profile, game)) return {std::move(*kept), true, game.id};
  const std::uint64_t margin = margin_of_start(info, game);
  return {std::move(game), false, margin,
          profile.margin(margin).variations.value_or(std::vector<Note>{})};
}

Result<Study> Study::open(plugin::Game& game, Papers papers) {
  Study study(std::move(papers));
  const profiles::SavedGame& saved = study.origin();
  Variations& variations = study.variations_;
  variations.start = {saved.options, saved.start};
  std::vector<Note> notes;
  for (const Note& note : saved.notes) {
    const bool fixed = study.in_history() && note.kind == Note::Kind::comment;
    (fixed ? study.comments_ : notes).push_back(note);
  }
  if (const auto root = graft(game, variations, {}, study.papers_.kept); !root)
    return root.refusal();
  const auto end = graft(game, variations, saved.moves, notes);
  if (!end) return end.refusal();
  study.game_path_ = variations.tree.path(*end);
  variations.tree.promote(*end);
  return study;
}

Study::Node Study::node_after(std::size_t plies) const {
  plies = std::min(plies, game_path_.size());
  return plies == 0 ? Node::root : game_path_[plies - 1];
}

bool Study::is_fixed(Node node) const {
  return in_history() && node_after(variations_.tree.depth(node)) == node;
}

profiles::SavedGame Study::as_game() const {
  if (in_history()) {
    profiles::SavedGame game = origin();
    game.notes = comments_;
    std::ranges::move(variations_beside(variations_, node_after(game_path_.size())),
                      std::back_inserter(game.notes));
    std::ranges::stable_sort(game.notes, {}, &Note::ply);
    return game;
  }
  const Node end = variations_.end_of(Node::root);
  const auto verdict = variations_.verdicts.find(end);
  return {.game = origin().game,
          .rules_version = origin().rules_version,
          .options = origin().options,
          .start = origin().start,
          .moves = variations_.line_to(end).moves,
          .verdict = verdict != variations_.verdicts.end() ? verdict->second : Verdict::ongoing,
          .origin = profiles::Origin::imported,
          .tags = {{"Event", "Analysis"}},  // Not translated.
          .notes = notes_beside(variations_, end)};
}

Study::Node Study::add(Node from, const std::vector<plugin::Ply>& plies, Verdict verdict) {
  for (const plugin::Ply& ply : plies) from = variations_.tree.grow(from, ply);
  if (verdict != Verdict::ongoing) variations_.verdicts[from] = verdict;
  return from;
}

Result<Study::Node> Study::add(plugin::Game& game, const Record& record) {
  return graft(game, variations_, record.moves, record.notes);
}

bool Study::can_promote(Node node) const {
  const match::GameTree& tree = variations_.tree;
  return std::ranges::any_of(tree.path(node), [&](Node step) {
    const auto choices = tree.children(tree.parent(step));
    return !is_fixed(step) && step != choices[is_fixed(choices.front()) ? 1 : 0];
  });
}

void Study::promote(Node node) {
  variations_.tree.promote(node);
  if (in_history()) variations_.tree.promote(node_after(game_path_.size()));
}

std::optional<Refusal> Study::save(profiles::Profile& profile) const {
  profiles::Margin margin = kept(profile);
  margin.variations = in_history() ? variations_beside(variations_, node_after(game_path_.size()))
                                   : notes_beside(variations_, Node::root);
  if (!in_history() && margin.variations->empty()) margin.variations.reset();
  if (margin.variations && bytes_in(*margin.variations) > most_variation_bytes) {
    return Refusal{tr("There are too many variations here to keep your changes. Export them.")};
  }
  profile.set_margin(papers_.margin, std::move(margin));
  return std::nullopt;
}

Result<profiles::SavedGame> Study::add_to_history(profiles::Profile& profile) const {
  const std::size_t index = profile.history().size();
  if (const auto added = profile.import_games({as_game()}); !added) return added.refusal();
  profile.set_margin(papers_.margin, {});
  return profile.history().game(index);
}

}  // namespace parlor::play
