// The C table for a game's own record formats.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "parlor/abi.h"
#include "parlor/detail/convert.hpp"
#include "parlor/record.hpp"
#include "parlor/text.hpp"

namespace parlor::detail {

/// The answer points into `pairs`.
template <class Pairs>
std::vector<parlor_pair> c_pairs(const Pairs& pairs) {
  std::vector<parlor_pair> made;
  made.reserve(pairs.size());
  for (const auto& [key, value] : pairs) made.push_back({key.c_str(), value.c_str()});
  return made;
}

inline void give(const parlor_out* out, const Record& record) {
  const std::string moves = join(record.moves);
  const std::string warnings = join(record.warnings, "\n");
  const auto tags = c_pairs(record.tags);
  const auto options = c_pairs(record.options);
  std::vector<parlor_note> notes;
  notes.reserve(record.notes.size());
  for (const Note& note : record.notes) {
    notes.push_back({note.ply, static_cast<std::uint32_t>(note.kind), note.text.c_str()});
  }
  const parlor_record given{.size = sizeof given,
                            .verdict = static_cast<std::uint32_t>(record.verdict),
                            .tag_count = static_cast<std::uint32_t>(tags.size()),
                            .option_count = static_cast<std::uint32_t>(options.size()),
                            .note_count = static_cast<std::uint32_t>(notes.size()),
                            .players = {record.players[0].c_str(), record.players[1].c_str()},
                            .position = record.position.c_str(),
                            .moves = moves.c_str(),
                            .error = record.error.c_str(),
                            .tags = tags.data(),
                            .options = options.data(),
                            .notes = notes.data(),
                            .warnings = warnings.c_str()};
  out->record(out->self, &given);
}

inline Record to_record(const parlor_record& given) {
  Record record{.players = {given.players[0], given.players[1]},
                .verdict = known(given.verdict, Verdict::draw),
                .options = to_options(given.options, given.option_count),
                .position = given.position,
                .moves = words(given.moves)};
  for (const auto [key, value] : std::span(given.tags, given.tag_count)) {
    record.tags.emplace_back(key, value);
  }
  for (const auto [ply, kind, text] : std::span(given.notes, given.note_count)) {
    record.notes.push_back({ply, known(kind, Note::Kind::variation), text});
  }
  return record;
}

template <class Records>
class RecordsTable {
 public:
  /// Null if listing the formats throws.
  static const parlor_records* get() noexcept {
    try {
      static const std::vector<Choice> formats = Records::formats();
      static const std::vector<parlor_pair> pairs = c_pairs(formats);
      static const parlor_records table{static_cast<std::uint32_t>(pairs.size()), pairs.data(),
                                        read, write};
      return &table;
    } catch (...) {
      return nullptr;
    }
  }

 private:
  /// Ends any game's reader at the first game beyond the limit, which the launcher can then see.
  struct TooMany {};

  static int read(const void* data, std::size_t count, const parlor_out* out) {
    return guarded(out, [&] {
      std::size_t given = 0;
      const auto sink = [&](const Record& record) {
        give(out, record);
        if (++given > record_limits::games) throw TooMany{};
      };
      try {
        return Records::read({static_cast<const char*>(data), count}, sink);
      } catch (const TooMany&) {
        return true;
      }
    });
  }

  static void write(const char* format, const parlor_record* record, const parlor_out* out) {
    guarded(out, [&] {
      const std::string text = Records::write(format, to_record(*record));
      out->bytes(out->self, text.data(), text.size());
    });
  }
};

}  // namespace parlor::detail
