// Fuzzes the save reader. The files in tests/fixtures/saves make a good first corpus.
#include <cstdint>
#include <cstdlib>

#include "profiles/household/names.hpp"
#include "profiles/progress/prizes.hpp"
#include "profiles/progress/week.hpp"
#include "profiles/storage/archive.hpp"
#include "profiles/storage/crypto.hpp"
#include "profiles/storage/documents.hpp"

namespace parlor::profiles {
namespace {

/// Whatever is accepted must survive being saved again.
template <class Document>
std::optional<Document> read_back(std::string_view archive) {
  auto document = decode<Document>(archive);
  if (!document) return document;
  const std::string saved = encode(*document);
  const auto again = decode<Document>(saved);
  if (!again || encode(*again) != saved || format_of(*again) != format_of(*document)) std::abort();
  return document;
}

/// Does with the values what logging in does.
void use(const Bundle& bundle) {
  static_cast<void>(tidy_name(bundle.identity.name));
  is_secret_hash(bundle.identity.password_hash);
  History history;
  Tally tally;
  for (const HistoryEntry& entry : bundle.history) {
    read_back<SavedGame>(entry.archive);
    if (history.add(entry)) tally.add(entry.summary);
  }
  PlayTimer timer(bundle.play_time);
  timer.set_limits({std::chrono::hours{1}, {}, {}, bundle.play_time.limits_revision});
  timer.set_break_after(bundle.preferences.settings.break_after);
  timer.advance({});
  timer.open("game");
  timer.advance({.awake = std::chrono::minutes{1}});
  timer.track(Activity::touched);
  summarise_week(timer.log(), history, {});
  shared_prizes({tally, bundle.practice.solved, timer.log().days_in_a_row().best});
}

void read_archive(FileKind kind, std::string_view archive) {
  switch (kind) {
    case FileKind::machine: read_back<Machine>(archive); break;
    case FileKind::guardian: read_back<GuardianRules>(archive); break;
    case FileKind::guardian_annex:
      if (const auto annex = read_back<GuardianAnnex>(archive)) {
        for (const auto& [id, limits] : annex->limits) limits.zone.applied_to({}).local();
      }
      break;
    case FileKind::history_index: read_back<HistoryIndex>(archive); break;
    case FileKind::identity: read_back<Identity>(archive); break;
    case FileKind::preferences: read_back<Preferences>(archive); break;
    case FileKind::network: read_back<NetworkBook>(archive); break;
    case FileKind::margins: read_back<Margins>(archive); break;
    case FileKind::puzzles:
      if (const auto log = read_back<PuzzleLog>(archive)) {
        for (const auto& [game, record] : log->by_game) record.difficulty();
      }
      break;
    case FileKind::prizes: read_back<PrizeShelf>(archive); break;
    case FileKind::practice: read_back<PracticeBook>(archive); break;
    case FileKind::play_time: read_back<PlayLog>(archive); break;
    case FileKind::game: read_back<SavedGame>(archive); break;
    case FileKind::history: read_back<Volume>(archive); break;
    case FileKind::bundle:
      if (const auto bundle = read_back<Bundle>(archive)) use(*bundle);
  }
}

}  // namespace
}  // namespace parlor::profiles

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace profiles = parlor::profiles;
  constexpr std::size_t kind_at = 10;
  const std::string_view file(reinterpret_cast<const char*>(data), size);
  const auto kind = static_cast<profiles::FileKind>(size > kind_at ? data[kind_at] : 0);
  profiles::check_seal(kind, file);
  // A fuzzer cannot forge a checksum but a person can, so the archive is read whatever that said.
  profiles::read_archive(kind, profiles::archive_in(file));
  return 0;
}
