// A game loaded into this process, unconfined.
#include "plugin/abi/local_game.hpp"

#include <algorithm>
#include <atomic>

#include <parlor/random.hpp>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "plugin/abi/answers.hpp"
#include "plugin/abi/fallback_search.hpp"
#include "plugin/abi/from_abi.hpp"
#include "plugin/abi/to_abi.hpp"
#include "plugin/options.hpp"

namespace parlor::plugin {
namespace {

std::uint64_t count_sequences(const HeldState& state, int depth) {
  if (depth <= 0) return 1;
  const Status& status = state.status();
  if (status.over() && !status.adjudicated) return 0;
  if (depth == 1) return status.legal.size();
  std::uint64_t count = 0;
  for (const std::string& move : status.legal) {
    count += count_sequences(*play_legal(state, move), depth - 1);
  }
  return count;
}

/// One seed serves a whole game, so each ply draws different numbers from it.
SearchRequest for_ply(SearchRequest request, const Line& line) {
  request.seed = mix(mix(request.seed) + line.moves.size());
  return request;
}

void check_choice(const HeldState& state, const Report& report) {
  if (report.line.empty()) throw Failure(tr("its search gave no move"));
  const auto& legal = state.status().legal;
  if (std::ranges::find(legal, report.line.front()) == legal.end()) {
    throw Failure(
        tr("its search chose the illegal move {move}", arg<"move">(quote(report.line.front()))));
  }
}

}  // namespace

LocalGame::LocalGame(Library library)
    : library_(std::move(library)),
      info_(from_abi(sized(library_.table().info))),
      search_(library_.extension<parlor_search>(PARLOR_SEARCH)),
      names_(library_.extension<parlor_names>(PARLOR_NAMES)),
      coach_(library_.extension<parlor_coach>(PARLOR_COACH)),
      artwork_(library_.extension<parlor_artwork>(PARLOR_ARTWORK)),
      records_(library_.extension<parlor_records>(PARLOR_RECORDS)) {
  info_.traits.editor = library_.editor().has_value();
  check(info_);
  if (search_ && (!search_->create || !search_->destroy || !search_->think)) {
    throw Failure(tr("its search lacks one of create, destroy and think"));
  }
  if (names_ && (!names_->last || !names_->legal)) {
    throw Failure(tr("its names lack one of last and legal"));
  }
}

LocalGame::~LocalGame() { keep_states(0); }

std::vector<Translation> LocalGame::translations() {
  const auto* own = library_.extension<parlor_languages>(PARLOR_LANGUAGES);
  if (own == nullptr || own->tags == nullptr || own->catalogue == nullptr) return {};
  std::vector<Translation> all;
  for (const std::string& tag : words(own->tags)) {
    Answers answers = ask([&](const parlor_out* out) { own->catalogue(tag.c_str(), out); });
    all.push_back({tag, std::make_shared<const std::string>(std::move(answers.bytes))});
  }
  return all;
}

/// The latest go first: the other order would release a long game by deep recursion.
void LocalGame::keep_states(std::size_t count) {
  while (states_.size() > count) states_.pop_back();
  reached_.moves.resize(std::max<std::size_t>(states_.size(), 1) - 1);
}

Result<HeldState::Pointer> LocalGame::start_of(const Line& line) const {
  const auto options = with_presets(info_, line.options);
  if (!options) return options.refusal();
  const bool playing = line.stage == Line::Stage::playing;
  if (!playing && !library_.editor()) {
    return Refusal{phrase("{game} has no way to set up a position.", arg<"game">(info_.name))};
  }
  const parlor_game& table = playing ? library_.table() : *library_.editor();
  return HeldState::start({table, line.stage, info_.traits.one_player, info_.traits.rolls},
                          *options, line.position);
}

Result<HeldState::Pointer> LocalGame::reach(const Line& line) {
  if (states_.empty() || line.options != reached_.options || line.position != reached_.position ||
      line.stage != reached_.stage) {
    auto start = start_of(line);
    if (!start) return start;
    keep_states(0);
    reached_ = {line.options, line.position, {}, line.stage};
    states_.push_back(std::move(*start));
  }
  const auto shared = std::ranges::mismatch(line.moves, reached_.moves).in1 - line.moves.begin();
  for (auto ply = static_cast<std::size_t>(shared); ply < line.moves.size(); ++ply) {
    if (auto next = step(ply, line.moves[ply]); !next) return next;
  }
  return states_[line.moves.size()];
}

/// The state that the move leads to from the one after `ply` moves of `reached_`.
Result<HeldState::Pointer> LocalGame::step(std::size_t ply, const std::string& move) {
  if (ply < reached_.moves.size() && reached_.moves[ply] == move) return states_[ply + 1];
  auto next = states_[ply]->play(move);
  if (!next) return next;
  keep_states(ply + 1);
  states_.push_back(*next);
  reached_.moves.push_back(move);
  return next;
}

const HeldState& LocalGame::reach_known(const Line& line) {
  const auto state = reach(line);
  if (!state)
    throw Failure(tr("it refused the game so far: {reason}", arg<"reason">(state.reason())));
  return **state;
}

/// For the extensions, which know nothing of the editor's states.
const HeldState& LocalGame::reach_played(const Line& line) {
  if (line.stage != Line::Stage::playing) throw Failure(tr("its position is still being set up"));
  return reach_known(line);
}

bool LocalGame::has_names(const HeldState& state) const {
  return names_ != nullptr && state.origin().stage == Line::Stage::playing;
}

/// Names are asked for only here, so a search or a replay pays for none of those it passes by.
Status LocalGame::named_status(const HeldState& state) const {
  Status status = state.status();
  if (!has_names(state)) return status;
  status.names = ask([&](const parlor_out* out) { names_->legal(state.get(), out); }).names;
  check(status);
  return status;
}

MoveNames LocalGame::last_names(const HeldState& state) const {
  if (!has_names(state)) return {};
  auto given = ask([&](const parlor_out* out) { names_->last(state.get(), out); }).names;
  return given.empty() ? MoveNames{} : std::move(given.back());
}

Result<Status> LocalGame::status(const Line& line) {
  const auto state = reach(line);
  if (!state) return state.refusal();
  return named_status(**state);
}

Result<Replay> LocalGame::replay(const Line& line, const std::vector<std::string>& onward) {
  return replay_aloud(line, onward, [](std::size_t /*moves*/) {});
}

Result<Replay> LocalGame::replay_aloud(const Line& line, const std::vector<std::string>& onward,
                                       const std::function<void(std::size_t)>& reached) {
  if (const auto start = reach({line.options, line.position, {}, line.stage}); !start)
    return start.refusal();
  const std::size_t length = line.moves.size();
  std::vector<Ply> plies;
  for (std::size_t ply = 0; ply < length + onward.size(); ++ply) {
    const auto next = step(ply, ply < length ? line.moves[ply] : onward[ply - length]);
    if (!next && ply >= length) break;
    if (!next) {
      return Refusal{
          phrase("Move {number}: {reason}", arg<"number">(ply + 1), arg<"reason">(next.reason()))};
    }
    const Status& before = states_[ply]->status();
    plies.push_back({(*next)->status().move, before.turn, before.must_pass, last_names(**next),
                     before.roll_due()});
    reached(ply + 1);
  }
  return Replay{std::move(plies), named_status(*states_[length])};
}

Frame LocalGame::draw(const Line& line, const View& view) {
  const HeldState& state = reach_known(line);
  const AbiView lists(view);
  const parlor_view given = lists.get();
  std::uint32_t flags = 0;
  Frame frame = ask([&](const parlor_out* out) {
                  flags = state.origin().table.draw(state.get(), &given, out);
                }).frame;
  frame.again = (flags & PARLOR_FRAME_AGAIN) != 0;
  frame.points_out = (flags & PARLOR_FRAME_POINTS_OUT) != 0;
  frame.marks = (flags & PARLOR_FRAME_MARKS) != 0;
  if (!frame.stage.models.empty() && !mesh_sizes_) meshes();
  check(frame, mesh_sizes_.value_or(std::vector<MeshSize>{}));
  return frame;
}

Reaction LocalGame::react(const Line& line, const View& view, const Event& event) {
  const HeldState& state = reach_known(line);
  if (state.origin().table.react == nullptr) return play_target(event);
  const AbiView lists(view);
  const parlor_view given_view = lists.get();
  const parlor_event given_event = to_abi(event);
  Answers answers = ask([&](const parlor_out* out) {
    state.origin().table.react(state.get(), &given_view, &given_event, out);
  });
  if (answers.refusal) answers.reaction = Reaction::refuse(*answers.refusal);
  check(answers.reaction);
  return answers.reaction;
}

Report LocalGame::think(const Line& line, const SearchRequest& request, std::stop_token stop,
                        const Progress& progress) {
  return think_until(
      line, request, [&] { return stop.stop_requested(); }, progress);
}

Report LocalGame::think_until(const Line& line, const SearchRequest& request,
                              const std::function<bool()>& stopped, const Progress& progress) {
  const HeldState& state = reach_played(line);
  if (state.status().legal.empty()) throw Failure(tr("it has no move in a finished game"));
  std::atomic<bool> enough_nodes = false;
  const Progress checked = [&](const Report& report) {
    check(report);
    if (request.most_nodes != 0 && report.nodes >= request.most_nodes) enough_nodes = true;
    if (progress) progress(report);
  };
  const auto must_end = [&] { return enough_nodes || stopped(); };
  Report answer = search_ ? search(state, request, must_end, checked)
                          : fallback_search(state, for_ply(request, line), must_end, checked);
  if (!answer.line.empty() || !stopped()) check_choice(state, answer);
  return answer;
}

Report LocalGame::search(const HeldState& state, const SearchRequest& request,
                         const std::function<bool()>& stopped, const Progress& progress) {
  if (!engine_) {
    parlor_engine* created = nullptr;
    ask([&](const parlor_out* out) { created = search_->create(out); });
    if (created != nullptr) engine_ = {created, search_->destroy};
  }
  const parlor_request given = to_abi(request);
  Report latest;
  const Progress keep = [&](const Report& report) {
    progress(report);
    latest = report;
  };
  const Answers answers =
      ask([&](const parlor_out* out) { search_->think(engine_.get(), state.get(), &given, out); },
          {.finding = keep, .stopped = stopped});
  if (answers.refusal)
    throw Failure(tr("it would not search: {reason}", arg<"reason">(*answers.refusal)));
  return latest;
}

std::optional<Reason> LocalGame::explain(const Line& line, const Case<std::string>& asked) {
  if (!coach_ || !coach_->explain) return std::nullopt;
  const HeldState& state = reach_played(line);
  const std::string moves = join(asked.line);
  const std::string better = join(asked.better);
  const parlor_case given{sizeof given, static_cast<std::uint32_t>(asked.proof),
                          static_cast<std::uint32_t>(asked.better_proof), moves.c_str(),
                          better.c_str()};
  auto reason =
      ask([&](const parlor_out* out) { coach_->explain(state.get(), &given, out); }).reason;
  check(reason);
  return reason;
}

std::uint64_t LocalGame::perft(const Line& line, int depth) {
  const HeldState& state = reach_played(line);
  const auto* own = library_.extension<parlor_perft>(PARLOR_PERFT);
  if (own == nullptr || own->count == nullptr || depth <= 0) return count_sequences(state, depth);
  std::uint64_t count = 0;
  ask([&](const parlor_out* out) { count = own->count(state.get(), depth, out); });
  return count;
}

Insight LocalGame::insight(const Line& line) {
  const HeldState& state = reach_played(line);
  const auto* own = library_.extension<parlor_insight>(PARLOR_INSIGHT);
  Insight told;
  if (own == nullptr || state.status().over()) return told;
  ask([&](const parlor_out* out) {
    if (own->key != nullptr) told.key = own->key(state.get(), out);
    if (own->evaluate != nullptr) told.evaluation = own->evaluate(state.get(), out);
  });
  return told;
}

std::vector<Mesh> LocalGame::meshes() {
  if (!mesh_sizes_) {
    if (artwork_ && artwork_->meshes) meshes_ = ask(artwork_->meshes).meshes;
    mesh_sizes_ = check(meshes_);
  }
  return meshes_;
}

std::string LocalGame::asset(const std::string& name) {
  if (!artwork_ || !artwork_->image) return {};
  std::string bytes = ask([&](const parlor_out* out) { artwork_->image(name.c_str(), out); }).bytes;
  check_count(bytes.size(), most::image, Counted::image_bytes);
  return bytes;
}

std::vector<Choice> LocalGame::record_formats() {
  if (!records_ || !records_->write) return {};
  auto formats = choices_from_abi(records_->formats, records_->format_count);
  check(formats);
  return formats;
}

Result<bool> LocalGame::read_each_record(std::string_view data,
                                         const std::function<void(Record)>& each) {
  if (!records_ || !records_->read) return false;
  const auto checked = [&](Record record) {
    check(record);
    each(std::move(record));
  };
  int known = 0;
  const Answers answers =
      ask([&](const parlor_out* out) { known = records_->read(data.data(), data.size(), out); },
          {.record = checked});
  if (answers.refusal) return Refusal{*answers.refusal};
  return known != 0;
}

Result<std::optional<std::vector<Record>>> LocalGame::read_records(std::string_view data) {
  std::vector<Record> all;
  const auto known = read_each_record(data, [&](Record next) { all.push_back(std::move(next)); });
  if (!known) return known.refusal();
  return *known ? std::optional(std::move(all)) : std::nullopt;
}

Result<std::string> LocalGame::write_record(const std::string& format, const Record& record) {
  const auto formats = record_formats();
  if (std::ranges::find(formats, format, &Choice::id) == formats.end()) {
    return Refusal{phrase("{game} cannot write the format {format}.", arg<"game">(info_.name),
                          arg<"format">(quote(format)))};
  }
  const AbiRecord lists(record);
  const parlor_record given = lists.get();
  Answers answers =
      ask([&](const parlor_out* out) { records_->write(format.c_str(), &given, out); });
  if (answers.refusal) return Refusal{*answers.refusal};
  return std::move(answers.bytes);
}

}  // namespace parlor::plugin
