// What the fuzzers hold a game's record formats to.
#pragma once

#include <cstdlib>
#include <string_view>
#include <vector>

#include <parlor/record.hpp>

namespace parlor::test {

/// Any data is read without a fault, and a game read from it survives being written and read again.
template <class Records>
void fuzz_records(std::string_view data) {
  Records::read(data, [](const Record& record) {
    if (!record.error.empty()) return;
    for (const Choice& format : Records::formats()) {
      std::vector<Record> again;
      Records::read(Records::write(format.id, record),
                    [&](const Record& read) { again.push_back(read); });
      if (again.size() != 1 || !again[0].error.empty() || again[0].moves != record.moves ||
          again[0].position != record.position) {
        std::abort();
      }
      const bool keeps_names = format.id != "txt";
      if (keeps_names &&
          (again[0].players != record.players || again[0].verdict != record.verdict ||
           again[0].notes.size() != record.notes.size())) {
        std::abort();
      }
    }
  });
}

}  // namespace parlor::test
