// The layout of every document. Released layouts never change: to add a field, append it under
// `if (version >= N)`, give the type that CEREAL_CLASS_VERSION, and raise format_version.
#include "profiles/storage/archive.hpp"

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

template <class Document>
std::string encode(const Document& document) {
  std::ostringstream bytes;
  Saving(bytes, Saving::Options::LittleEndian())(document);
  return std::move(bytes).str();
}

template <class Document>
std::optional<Document> decode(std::string_view archive) {
  std::istringstream bytes{std::string(archive)};
  try {
    Document document;
    Loading{bytes}(document);
    require_valid(bytes.peek() == std::istringstream::traits_type::eof());
    return document;
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

#define PARLOR_DOCUMENT(Document)               \
  template std::string encode(const Document&); \
  template std::optional<Document> decode(std::string_view)

PARLOR_DOCUMENT(Bundle);
PARLOR_DOCUMENT(GuardianRules);
PARLOR_DOCUMENT(Identity);
PARLOR_DOCUMENT(Machine);
PARLOR_DOCUMENT(PlayLog);
PARLOR_DOCUMENT(PracticeBook);
PARLOR_DOCUMENT(Preferences);
PARLOR_DOCUMENT(PrizeShelf);
PARLOR_DOCUMENT(SavedGame);
PARLOR_DOCUMENT(Volume);

#undef PARLOR_DOCUMENT

}  // namespace parlor::profiles
