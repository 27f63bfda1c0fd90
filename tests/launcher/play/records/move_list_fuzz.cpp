// Fuzzes the plain move list, with moves of one length and of several.
#include <cstdlib>

#include "play/records/records.hpp"
#include "word_game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace parlor;
  for (test::WordGame game :
       {test::WordGame({"1", "2", "3"}), test::WordGame({"1", "12", "LR", "a,b"})}) {
    const auto games = play::import_records(game, {data, size});
    if (!games) continue;
    for (const Record& record : *games) {
      if (!record.error.empty()) continue;
      const auto again =
          play::import_records(game, *play::export_records(game, {&record, 1}, play::plain_format));
      if (!again || again->size() != 1 || again->front().moves != record.moves ||
          again->front().players != record.players) {
        std::abort();
      }
    }
  }
  return 0;
}
