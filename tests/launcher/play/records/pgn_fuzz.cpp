// Fuzzes the PGN reader and writer. PGN has no spelling for some of what looser text may hold, such
// as an empty comment, so it is from its first export on that a game must stay exactly the same.
#include <cstdlib>
#include <vector>

#include "records/records.hpp"

namespace {

parlor::Record exported_and_read(const parlor::Record& record) {
  std::vector<parlor::Record> read;
  chess::Records::read(chess::Records::write("pgn", record),
                       [&](const parlor::Record& game) { read.push_back(game); });
  if (read.size() != 1 || !read[0].error.empty() || read[0].moves.size() != record.moves.size()) {
    std::abort();
  }
  read[0].warnings.clear();
  return read[0];
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chess::Records::read({data, size}, [](const parlor::Record& record) {
    if (!record.error.empty()) return;
    const parlor::Record again = exported_and_read(record);
    if (exported_and_read(again) != again) std::abort();
  });
  return 0;
}
