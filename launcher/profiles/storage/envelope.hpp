// The wrapping of every file, which is checked before anything in it is parsed.
//
//   0          8         10     12       16        16 + length
//   | PARLORSV | version | kind | length | archive | BLAKE2b-256 of all that comes before |
//
// Numbers are little-endian. This layout holds for every version, so that a file from a later
// release can be told from a damaged one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::profiles {

/// A file is stamped with the lowest version that can hold it, so that earlier releases read all
/// that they can.
using Format = std::uint16_t;
inline constexpr Format first_format = 1;
inline constexpr Format newest_format = 2;

inline constexpr std::string_view envelope_magic = "PARLORSV";

enum class FileKind : std::uint16_t {
  machine = 1,
  guardian,
  identity,
  preferences,
  prizes,
  practice,
  play_time,
  game,
  history,
  bundle,
  guardian_annex,
  history_index,
  margins,
  puzzles,
  network,
};

/// The size of the largest file of that kind that is read or written.
constexpr std::size_t size_limit(FileKind kind) {
  return std::size_t{kind == FileKind::bundle ? 256U : 16U} << 20U;
}

/// Throws std::system_error if the file would be beyond its size limit.
std::string seal(FileKind kind, std::string_view archive, Format version = first_format);

enum class Seal : std::uint8_t { whole, damaged, newer, other_kind };

Seal check_seal(FileKind kind, std::string_view bytes);

/// The part of a file's bytes that is the archive. Empty if there are too few to hold one.
std::string_view archive_in(std::string_view bytes);

/// The checksum of a whole file, which tells it from every other.
std::string fingerprint_of(std::string_view bytes);

}  // namespace parlor::profiles
