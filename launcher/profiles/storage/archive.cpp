// The layout of every document. Released layouts never change. What a later version adds follows
// the earlier archive as an appendix, and only in a document that needs it:
//
//   | as version 1 has it | what version 2 adds to each game | an export's margins and puzzles |
#include "profiles/storage/archive.hpp"

#include <algorithm>
#include <sstream>

#include "profiles/storage/bounded_cereal.hpp"
#include "profiles/storage/documents.hpp"

namespace parlor::profiles {
namespace {

using Version = std::uint32_t;

/// cereal accepts any class version, so each type's is checked here. The first layout is 0.
template <class Archive, class... Fields>
void first_layout(Archive& archive, Version version, Fields&&... fields) {
  require_valid(version == 0);
  archive(std::forward<Fields>(fields)...);
}

auto natural(int& value) { return within(value, 0, 1'000'000'000); }

}  // namespace
}  // namespace parlor::profiles

namespace parlor {

/// cereal looks for this in the namespace of the SDK's type.
template <class Archive>
void serialize(Archive& archive, Note& it, profiles::Version version) {
  using Count = profiles::Bounded<std::uint32_t, std::uint32_t>;
  profiles::first_layout(archive, version, Count{it.ply, 0, 1'000'000'000},
                         profiles::up_to(it.kind, Note::Kind::variation), it.text);
}

}  // namespace parlor

namespace parlor::profiles {

template <class Archive>
void serialize(Archive& archive, RatedLevel& it, Version version) {
  first_layout(archive, version, it.id, natural(it.rank), within(it.rating, -10'000, 10'000));
}

template <class Archive>
void serialize(Archive& archive, Tag& it, Version version) {
  first_layout(archive, version, it.name, it.value);
}

template <class Archive>
void serialize(Archive& archive, SavedGame& it, Version version) {
  first_layout(archive, version, it.id, it.game, it.rules_version, it.options, it.start, it.seed,
               up_to(it.mode, Mode::computer), up_to(it.seat, Seat::second), it.players[0],
               it.players[1], it.moves, it.redo, up_to(it.verdict, Verdict::draw), it.reason,
               it.level, it.lowest_level, flag(it.used_hint), flag(it.used_undo),
               up_to(it.origin, Origin::imported), flag(it.counted), it.started, it.updated,
               it.tags, it.notes, it.extras);
}

template <class Archive>
void serialize(Archive& archive, GameSummary& it, Version version) {
  first_layout(archive, version, it.id, it.game, up_to(it.mode, Mode::computer),
               up_to(it.origin, Origin::imported), up_to(it.seat, Seat::second), it.players[0],
               it.players[1], up_to(it.verdict, Verdict::draw), it.reason, it.level,
               flag(it.assisted), it.plies, it.finished);
}

template <class Archive>
void serialize(Archive& archive, HistoryEntry& it, Version version) {
  first_layout(archive, version, it.summary, it.archive);
}

template <class Archive>
void serialize(Archive& archive, Volume& it, Version version) {
  first_layout(archive, version, it.entries);
}

template <class Archive>
void serialize(Archive& archive, Settings& it, Version version) {
  first_layout(archive, version, up_to(it.theme, Theme::high_contrast),
               within(it.scale_percent, 25, 800), within(it.volume_percent, 0, 100),
               within(it.animation_percent, 0, 1000), flag(it.move_aids),
               within(it.skin_tone, 0, 255), within(it.board_style, 0, 255),
               within(it.piece_style, 0, 255), it.break_after, it.extras);
}

template <class Archive>
void serialize(Archive& archive, Choices& it, Version version) {
  first_layout(archive, version, up_to(it.mode, Mode::computer), it.level,
               up_to(it.first, FirstMove::alternate), up_to(it.last_seat, Seat::second), it.options,
               it.extras);
}

template <class Archive>
void serialize(Archive& archive, Preferences& it, Version version) {
  first_layout(archive, version, it.settings, it.choices);
}

template <class Archive>
void serialize(Archive& archive, MachineSettings& it, Version version) {
  first_layout(archive, version, within(it.window_width, 0, 32'768),
               within(it.window_height, 0, 32'768), flag(it.full_screen),
               up_to(it.theme, Theme::high_contrast), within(it.scale_percent, 25, 800), it.extras);
}

template <class Archive>
void serialize(Archive& archive, Machine& it, Version version) {
  first_layout(archive, version, it.settings, it.stays_logged_in);
}

template <class Archive>
void serialize(Archive& archive, Limits& it, Version version) {
  first_layout(archive, version, it.allowance, it.hours.from, it.hours.until, it.games,
               it.revision);
}

template <class Archive>
void serialize(Archive& archive, GuardianRules& it, Version version) {
  first_layout(archive, version, it.pin_hash, it.wrong_tries, it.last_wrong_try,
               flag(it.guest_is_open), it.limits);
}

template <class Archive>
void serialize(Archive& archive, TimeZone::Change& it, Version version) {
  constexpr int day = 24 * 60 * 60;
  first_layout(archive, version, it.from, within(it.seconds_ahead, -2 * day, 2 * day));
}

template <class Archive>
void serialize(Archive& archive, LimitsAnnex& it, Version version) {
  first_layout(archive, version, it.zone.changes, it.extras);
}

template <class Archive>
void serialize(Archive& archive, GuardianAnnex& it, Version version) {
  first_layout(archive, version, it.limits, it.extras);
}

template <class Archive>
void serialize(Archive& archive, HistoryIndex& it, Version version) {
  first_layout(archive, version, natural(it.highest), it.volumes);
}

template <class Archive>
void serialize(Archive& archive, Identity& it, Version version) {
  first_layout(archive, version, it.name, it.password_hash, it.extras);
}

template <class Archive>
void serialize(Archive& archive, EarnedPrize& it, Version version) {
  first_layout(archive, version, it.id, it.name, it.description, it.earned, flag(it.announced));
}

template <class Archive>
void serialize(Archive& archive, PrizeShelf& it, Version version) {
  first_layout(archive, version, it.earned);
}

template <class Archive>
void serialize(Archive& archive, PracticePosition& it, Version version) {
  first_layout(archive, version, it.id, it.game, it.options, it.start, it.moves, it.better_move,
               it.played_move, flag(it.solved), it.extras);
}

template <class Archive>
void serialize(Archive& archive, PracticeBook& it, Version version) {
  first_layout(archive, version, it.positions, natural(it.solved));
}

template <class Archive>
void serialize(Archive& archive, PlayLog& it, Version version) {
  first_layout(archive, version, it.days, it.latest, it.clock_read, it.limits_revision);
}

template <class Archive>
void serialize(Archive& archive, Bundle& it, Version version) {
  first_layout(archive, version, it.identity, it.preferences, it.prizes, it.practice, it.play_time,
               it.games, it.history);
}

// Version 2

template <class Archive>
void serialize(Archive& archive, Occupant& it, Version version) {
  first_layout(archive, version, up_to(it.kind, Occupant::Kind::nobody), it.id);
}

template <class Archive>
void serialize(Archive& archive, ClockSetting& it, Version version) {
  first_layout(archive, version, it.time, it.increment);
}

template <class Archive>
void serialize(Archive& archive, Particulars& it, Version version) {
  first_layout(archive, version, it.occupants, up_to(it.ending, EndingKind::unfinished),
               flag(it.unrated), it.clock_settings, it.score, it.extras);
}

template <class Archive>
void serialize(Archive& archive, ClockReadings& it, Version version) {
  first_layout(archive, version, it.left, it.after_each_move);
}

template <class Archive>
void serialize(Archive& archive, Margin& it, Version version) {
  first_layout(archive, version, it.variations, it.extras);
}

template <class Archive>
void serialize(Archive& archive, Margins& it, Version version) {
  first_layout(archive, version, it.by_game);
}

template <class Archive>
void serialize(Archive& archive, PuzzleAttempt& it, Version version) {
  first_layout(archive, version, it.at, natural(it.turn), natural(it.difficulty), flag(it.solved));
}

template <class Archive>
void serialize(Archive& archive, PuzzleRecord& it, Version version) {
  first_layout(archive, version, it.attempts, it.found);
}

template <class Archive>
void serialize(Archive& archive, PuzzleLog& it, Version version) {
  first_layout(archive, version, it.by_game);
}

template <class Archive>
void serialize(Archive& archive, NetworkEntry& it, Version version) {
  first_layout(archive, version, it.edition, it.docket);
}

template <class Archive>
void serialize(Archive& archive, NetworkBook& it, Version version) {
  auto& [broker, user, password, connects_at_login] = it.settings;
  first_layout(archive, version, it.entries, broker, user, password, flag(connects_at_login),
               it.extras);
}

namespace {

/// Calls `visit` with each game and each entry of the history that the document holds, in order.
template <class Document>
void for_each_game(Document& document, const auto& visit) {
  using Plain = std::remove_const_t<Document>;
  if constexpr (std::same_as<Plain, SavedGame>) {
    visit(document);
  } else if constexpr (std::same_as<Plain, Volume>) {
    std::ranges::for_each(document.entries, visit);
  } else if constexpr (std::same_as<Plain, Bundle>) {
    std::ranges::for_each(document.games, visit);
    std::ranges::for_each(document.history, visit);
  }
}

Format format_needed(const SavedGame& game) {
  return game.particulars == Particulars{} && !game.clocks ? first_format : Format{2};
}

Format format_needed(const HistoryEntry& entry) { return entry.format; }

template <class Archive, class Game>
void second_part(Archive& archive, Game& game) {
  if constexpr (std::same_as<std::remove_const_t<Game>, SavedGame>) {
    archive(game.particulars, game.clocks);
  } else {
    archive(game.summary.particulars, game.format);
    const Particulars none;
    require_valid(game.format == 2 ||
                  (game.format == first_format && game.summary.particulars == none));
  }
}

template <class Archive, class Document>
void second_appendix(Archive& archive, Document& document) {
  for_each_game(document, [&](auto& game) { second_part(archive, game); });
  if constexpr (std::same_as<std::remove_const_t<Document>, Bundle>) {
    archive(document.margins, document.puzzles);
  }
}

}  // namespace

template <class Document>
Format format_of(const Document& document) {
  Format format = first_format;
  for_each_game(document, [&](const auto& it) { format = std::max(format, format_needed(it)); });
  if constexpr (std::same_as<Document, Bundle>) {
    if (!document.margins.by_game.empty() || !document.puzzles.by_game.empty())
      format = std::max(format, Format{2});
  }
  return format;
}

template <class Document>
std::string encode(const Document& document) {
  std::ostringstream bytes;
  Saving archive(bytes, Saving::Options::LittleEndian());
  archive(document);
  if (format_of(document) >= 2) second_appendix(archive, document);
  return std::move(bytes).str();
}

template <class Document>
std::optional<Document> decode(std::string_view archive) {
  std::istringstream bytes{std::string(archive)};
  try {
    Document document;
    const auto ended = [&] { return bytes.peek() == std::istringstream::traits_type::eof(); };
    Loading loading{bytes};
    loading(document);
    if (!ended()) second_appendix(loading, document);
    require_valid(ended());
    return document;
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

#define PARLOR_DOCUMENT(Document)               \
  template std::string encode(const Document&); \
  template Format format_of(const Document&);   \
  template std::optional<Document> decode(std::string_view)

PARLOR_DOCUMENT(Bundle);
PARLOR_DOCUMENT(GuardianAnnex);
PARLOR_DOCUMENT(GuardianRules);
PARLOR_DOCUMENT(HistoryIndex);
PARLOR_DOCUMENT(Identity);
PARLOR_DOCUMENT(Machine);
PARLOR_DOCUMENT(Margins);
PARLOR_DOCUMENT(NetworkBook);
PARLOR_DOCUMENT(PlayLog);
PARLOR_DOCUMENT(PracticeBook);
PARLOR_DOCUMENT(Preferences);
PARLOR_DOCUMENT(PrizeShelf);
PARLOR_DOCUMENT(PuzzleLog);
PARLOR_DOCUMENT(SavedGame);
PARLOR_DOCUMENT(Volume);

#undef PARLOR_DOCUMENT

}  // namespace parlor::profiles
