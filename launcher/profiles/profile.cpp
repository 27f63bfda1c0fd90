// An open profile: hands each call to the part that it is about, and earns the shared prizes, which
// depend on several.
#include "profiles/profile.hpp"

#include <exception>

#include "base/message.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

Notice joined_history(std::size_t new_games) {
  if (new_games == 0) {
    return {Notice::Kind::joined, tr("Another program changed your saved history. Parlor has put "
                                     "both versions together, and no game is lost.")};
  }
  return {Notice::Kind::joined,
          tr_count("{count} game arrived in the saves folder, and has joined your history.",
                   "{count} games arrived in the saves folder, and have joined your history.",
                   new_games)};
}

}  // namespace

Profile::Profile(SaveFolder saves, const Member& member, Tenancy tenancy)
    : info_(member.info),
      identity_(member.identity),
      files_(std::move(saves), info_.id, std::move(tenancy)),
      preferences_(files_),
      prizes_(files_),
      practice_(files_),
      puzzles_(files_),
      network_(files_),
      time_(files_, info_.id),
      chronicle_(files_, prizes_.has(first_game_prize) ? Chronicle::Past::has_games
                                                       : Chronicle::Past::unknown),
      games_(files_, chronicle_) {
  time_.timer().set_break_after(settings().break_after);
  time_.advance();
  earn_shared_prizes();
  files_.begin_writing();
}

Profile::~Profile() {
  try {
    end_play();
    secure();
  } catch (const std::exception&) {
    return;  // Memory has run out. What was handed to the writer before is still written.
  }
}

void Profile::refresh() {
  const std::string identity_before = encode(identity_);
  const Limits limits_before = limits();
  if (!info_.is_guest()) {
    auto identity = files_.saves().read_shared<Identity>(files_.folder().identity());
    if (!identity.name.empty()) identity_ = std::move(identity);
    info_ = info_of(info_.id, identity_);
  }
  advance_time();
  time_.read_limits();
  advance_time();
  // The writer keeps a copy of these files, to put back if the folder vanishes.
  if (encode(identity_) != identity_before || limits() != limits_before) look_over_files();
}

void Profile::set_settings(Settings settings) {
  time_.timer().set_break_after(settings.break_after);
  preferences_.set_settings(std::move(settings));
}

void Profile::save(SavedGame game) {
  const std::size_t finished = history().size();
  games_.save(std::move(game));
  if (history().size() != finished) earn_shared_prizes();
}

Margin Profile::margin(std::uint64_t game) const {
  const Margin* found = history().margins().find(game);
  return found != nullptr ? *found : Margin{};
}

void Profile::import_share(Shipment& shipment) {
  shipment.deliver_share(chronicle_);
  // Games that are known may be waiting for a write that has failed.
  outbox().ask_for_round(Custodian::Depth::quick);
}

ImportProgress Profile::progress_of(Shipment& shipment) {
  catch_up();
  return shipment.progress(chronicle_, saving() ? "" : outbox().failure());
}

ImportProgress Profile::import_all(Shipment& shipment) {
  for (;;) {
    import_share(shipment);
    settle();
    if (ImportProgress progress = progress_of(shipment); progress.finished()) return progress;
  }
}

Result<Done> Profile::import_games(std::vector<SavedGame> games) {
  Shipment shipment(files_.saves().now(), random_number());
  for (SavedGame& game : games) {
    if (const auto added = shipment.add(std::move(game)); !added) return added.refusal();
  }
  while (!shipment.delivered()) shipment.deliver_share(chronicle_);
  return Done{};
}

std::vector<PrizeStanding> Profile::prizes(std::span<const GamePrize> declared) const {
  std::vector<PrizeStanding> offered = shared_prizes(feats());
  for (const GamePrize& prize : declared) offered.push_back(as_prize(prize));
  return prizes_.standings(std::move(offered));
}

std::vector<PrizeStanding> Profile::take_new_prizes() {
  if (!prizes_.has_news()) return {};
  return prizes_.take_news(shared_prizes(feats()));
}

std::optional<PrizeStanding> Profile::lock_on(Style style) const {
  for (PrizeStanding& prize : prizes()) {
    if (prize.unlocks == style && !prize.earned) return std::move(prize);
  }
  return std::nullopt;
}

void Profile::solve_practice(std::uint64_t id) {
  practice_.solve(id);
  earn_shared_prizes();
}

void Profile::note_attempt(const std::string& game, std::uint64_t key, PuzzleAttempt attempt) {
  puzzles_.note(game, key, attempt);
  earn_shared_prizes();
}

Result<Done> Profile::may_play(std::string_view game) {
  advance_time();
  return time_.timer().may_play(game);
}

PlayStatus Profile::begin_play(const std::string& game) {
  refresh();
  time_.timer().open(game);
  return time_.timer().track(Activity::touched);
}

PlayStatus Profile::track(Activity activity) {
  advance_time();
  if (activity == Activity::unfocused) time_.write_log();
  return time_.timer().track(activity);
}

void Profile::end_play() {
  advance_time();
  time_.timer().close();
  time_.write_log();
}

std::optional<Duration> Profile::time_left() {
  advance_time();
  return time_.timer().time_left();
}

void Profile::lift_limits(Approval /*approval*/) {
  advance_time();
  time_.lift_limits();
}

Week Profile::week() {
  advance_time();
  return last_seen_week();
}

void Profile::catch_up() {
  // A long history that has vanished is written again over several frames.
  constexpr int most_at_once = 32;
  const std::size_t known = history().size();
  bool history_differed = false;
  int taken = 0;
  for (; taken < most_at_once; ++taken) {
    const auto arrival = outbox().next_arrival();
    if (!arrival) break;
    take_in(*arrival);
    outbox().accepted(arrival->file);
    const SaveFile& file = arrival->file;
    history_differed |=
        file.kind == FileKind::history && !file.foreign && !arrival->versions.empty();
  }
  if (taken == 0) return;
  chronicle_.recount();
  earn_shared_prizes();
  Notices& notices = *files_.saves().notices;
  const std::size_t new_games = history().size() - known;
  if (history_differed || new_games > 0) notices.post(joined_history(new_games));
  if (taken == most_at_once) notices.wake();
}

void Profile::take_in(const Arrival& arrival) {
  switch (arrival.file.kind) {
    case FileKind::preferences:
      preferences_.take_in(arrival);
      return time_.timer().set_break_after(settings().break_after);
    case FileKind::prizes: return prizes_.take_in(arrival);
    case FileKind::practice: return practice_.take_in(arrival);
    case FileKind::puzzles: return puzzles_.take_in(arrival);
    case FileKind::network: return network_.take_in(arrival);
    case FileKind::play_time: return time_.take_in(arrival);
    case FileKind::game: return games_.take_in(arrival);
    case FileKind::history:
    case FileKind::margins:
    case FileKind::history_index: chronicle_.take_in(arrival); return chronicle_.commit();
    case FileKind::identity:
    case FileKind::guardian:
    case FileKind::guardian_annex: return refresh();
    case FileKind::machine:
    case FileKind::bundle: return;
  }
}

void Profile::look_over_files() {
  if (files_.writes()) outbox().ask_for_round(Custodian::Depth::thorough);
}

/// Waits until nothing is left to write or to take in, or nothing more can be done.
bool Profile::settle() {
  // Another program could go on changing the files for ever.
  constexpr int most_rounds = 20;
  for (int round = 0; round < most_rounds && outbox().wait() && outbox().next_arrival(); ++round) {
    while (outbox().next_arrival()) catch_up();
  }
  return !unsaved();
}

bool Profile::flush() {
  advance_time();
  time_.write_log();
  if (!saving() && unsaved()) outbox().ask_for_round(Custodian::Depth::quick);
  return settle();
}

std::optional<std::string> Profile::secure() {
  look_over_files();
  flush();
  return outbox().why_play_is_unsaved();
}

std::function<void(const std::stop_token&)> Profile::until_written() const {
  return [outbox = files_.outbox()](const std::stop_token& stop) { outbox->wait(stop); };
}

Bundle Profile::bundle() const {
  Bundle bundle{.identity = identity_,
                .preferences = preferences_.all(),
                .prizes = prizes_.shelf(),
                .practice = practice_.book(),
                .play_time = play_time(),
                .games = games_.saved_games(),
                .margins = history().margins(),
                .puzzles = puzzle_log()};
  for (const std::size_t index : history().order()) {
    bundle.history.push_back(history().entries()[index]);
  }
  return bundle;
}

void Profile::absorb(const Bundle& bundle) {
  const auto take = [this](const SaveFile& file, const auto& document) {
    take_in({file, {sealed(file.kind, document)}});
  };
  for (const HistoryEntry& entry : bundle.history) chronicle_.add(entry);
  chronicle_.commit();
  const ProfileFolder& folder = files_.folder();
  for (const SavedGame& game : bundle.games) take(folder.game(game), game);
  take(folder.prizes(), bundle.prizes);
  take(folder.practice(), bundle.practice);
  if (!bundle.margins.by_game.empty()) take(folder.margins(), bundle.margins);
  if (!bundle.puzzles.by_game.empty()) take(folder.puzzles(), bundle.puzzles);
  take(folder.play_time(), bundle.play_time);
  earn_shared_prizes();
}

Feats Profile::feats() const {
  return {tally(), practice_.book().solved + puzzle_log().solved(),
          play_time().days_in_a_row().best};
}

void Profile::earn_shared_prizes() {
  const base::InEnglish for_the_save;
  for (const PrizeStanding& prize : shared_prizes(feats())) {
    if (prize.progress == prize.goal) prizes_.earn(prize);
  }
}

void Profile::advance_time() {
  const std::size_t days_played = play_time().days.size();
  time_.advance();
  if (play_time().days.size() != days_played) earn_shared_prizes();
}

}  // namespace parlor::profiles
