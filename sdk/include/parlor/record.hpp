// One game as a record file holds it.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/info.hpp"
#include "parlor/rules.hpp"

namespace parlor {

struct Note {
  enum class Kind : std::uint8_t { comment, variation };

  std::uint32_t ply = 0;  ///< How many of the game's moves stand before it.
  Kind kind = Kind::comment;
  std::string text{};  ///< Without its brackets.

  friend bool operator==(const Note&, const Note&) = default;
};

struct Record {
  std::array<std::string, 2> players{};
  Verdict verdict = Verdict::ongoing;  ///< As the record states it: the loser may have resigned.
  std::vector<std::pair<std::string, std::string>> tags{};  ///< The others: event, date and so on.
  Options options{};
  std::string position{};            ///< Empty for the usual start.
  std::vector<std::string> moves{};  ///< As the game prints them, passes included.
  std::vector<Note> notes{};
  std::string error{};  ///< Why this game could not be read, naming the move.
  /// What could also have been read another way, each on one line and placed like `error`.
  std::vector<std::string> warnings{};

  friend bool operator==(const Record&, const Record&) = default;
};

/// Beyond these a file, or one game in it, is refused.
namespace record_limits {
inline constexpr std::size_t file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t games = 1'000'000;
inline constexpr std::size_t plies = 100'000;
inline constexpr std::size_t notes = 100'000;
inline constexpr std::size_t tags = 1'000;
inline constexpr std::size_t warnings = 20;  ///< Any more of one game are left out.
inline constexpr int nesting = 64;           ///< Variations inside variations.
}  // namespace record_limits

using RecordSink = std::function<void(Record)>;

/// A game with file formats of its own has a member type `Records`. Every game has a plain move
/// list without one. The headers in parlor/records/ do most of the work for a format like PGN.
///
/// `formats` lists those that `write` knows by file suffix, the usual one first. `read` gives each
/// game in the data to the sink, a faulty one with its `error`, and returns false when the data is
/// in none of its formats. `write` gives one game's text; a file is such texts one after another.
template <class G>
concept HasRecords = requires(std::string_view text, const RecordSink sink, const Record record) {
  { G::Records::formats() } -> std::same_as<std::vector<Choice>>;
  { G::Records::read(text, sink) } -> std::same_as<bool>;
  { G::Records::write(text, record) } -> std::same_as<std::string>;
};

}  // namespace parlor
