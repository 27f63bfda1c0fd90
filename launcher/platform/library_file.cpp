// Why a file cannot be loaded, from its headers: ELF for Linux, PE for Windows, Mach-O for macOS.
#include "platform/library_file.hpp"

#include <algorithm>
#include <cstdint>
#include <system_error>

#include "base/message.hpp"
#include "platform/files.hpp"

namespace parlor::platform {
namespace {

constexpr std::uint64_t largest_library = 256 << 20;
/// Linkers put the table of segments straight after the header.
constexpr std::size_t header_room = 8192;

struct Processor {
  std::string_view family;  ///< Empty if it has only a number here.
  int bits = 64;
  std::uint64_t number = 0;

  std::string name() const {
    const auto width = arg<"bits">(bits);
    return family.empty() ? tr("{bits}-bit machine {number}", width, arg<"number">(number))
                          : tr("{bits}-bit {family}", width, arg<"family">(family));
  }
};

/// Any other machine is left to its loader.
#if defined(__x86_64__) || defined(__i386__)
constexpr Processor own_machine{"x86", 8 * sizeof(void*)};
#elif defined(__aarch64__) || defined(__arm__)
constexpr Processor own_machine{"ARM", 8 * sizeof(void*)};
#else
constexpr Processor own_machine{"", 8 * sizeof(void*)};
#endif

struct LibraryHeader {
  Processor machine;
  bool is_library = false;
  std::uint64_t promised_size = 0;

  void promise(std::uint64_t offset, std::uint64_t size) {
    promised_size = std::max(promised_size, offset + std::min(size, UINT64_MAX - offset));
  }
};

/// Little-endian. Bytes beyond the end count as zero.
std::uint64_t field(std::string_view bytes, std::uint64_t offset, std::size_t size) {
  const std::string_view own = bytes.substr(std::min<std::uint64_t>(offset, bytes.size()), size);
  std::uint64_t value = 0;
  for (std::size_t at = 0; at < own.size(); ++at) {
    value |= std::uint64_t{static_cast<unsigned char>(own[at])} << (8 * at);
  }
  return value;
}

// Each of these gives nothing if the bytes end inside the header.

std::optional<LibraryHeader> elf_header(std::string_view bytes) {
  const std::size_t word = field(bytes, 4, 1) == 1 ? 4 : 8;
  if (bytes.size() < 40 + 3 * word) return std::nullopt;
  const std::uint64_t machine = field(bytes, 18, 2);
  const std::string_view family = machine == 3 || machine == 62     ? "x86"
                                  : machine == 40 || machine == 183 ? "ARM"
                                  : machine == 243                  ? "RISC-V"
                                                                    : "";
  LibraryHeader header{{family, static_cast<int>(8 * word), machine}, field(bytes, 16, 2) == 3};
  const auto count = [&](std::size_t at) { return field(bytes, 30 + 3 * word + 2 * at, 2); };
  const std::uint64_t segments = field(bytes, 24 + word, word);
  header.promise(segments, count(0) * count(1));
  header.promise(field(bytes, 24 + 2 * word, word), count(2) * count(3));
  for (std::uint64_t at = 0; at < count(1) && segments < bytes.size(); ++at) {
    const std::uint64_t segment = segments + at * count(0);
    header.promise(field(bytes, segment + word, word), field(bytes, segment + 4 * word, word));
  }
  return header;
}

std::optional<LibraryHeader> pe_header(std::string_view bytes) {
  const std::uint64_t start = field(bytes, 60, 4);
  if (bytes.size() < std::max<std::uint64_t>(start + 26, 64)) return std::nullopt;
  const std::uint64_t machine = field(bytes, start + 4, 2);
  const std::string_view family = machine == 0x14c || machine == 0x8664   ? "x86"
                                  : machine == 0x1c4 || machine == 0xaa64 ? "ARM"
                                                                          : "";
  LibraryHeader header{{family, field(bytes, start + 24, 2) == 0x10b ? 32 : 64, machine},
                       (field(bytes, start + 22, 2) & 0x2000) != 0};
  constexpr std::uint64_t section_size = 40;
  const std::uint64_t sections = start + 24 + field(bytes, start + 20, 2);
  const std::uint64_t count = field(bytes, start + 6, 2);
  header.promise(sections, count * section_size);
  for (std::uint64_t at = sections; at < sections + count * section_size; at += section_size) {
    header.promise(field(bytes, at + 20, 4), field(bytes, at + 16, 4));
  }
  return header;
}

std::optional<LibraryHeader> mach_header(std::string_view bytes) {
  constexpr std::uint64_t header_size = 32;
  if (bytes.size() < header_size) return std::nullopt;
  // A file for several machines, among which the loader chooses.
  if (bytes.starts_with('\xca')) return LibraryHeader{own_machine, true};
  const std::uint64_t machine = field(bytes, 4, 3);
  const std::uint64_t kind = field(bytes, 12, 4);
  LibraryHeader header{{machine == 7 ? "x86" : (machine == 12 ? "ARM" : ""), 64, machine},
                       kind == 6 || kind == 8};
  header.promise(header_size, field(bytes, 20, 4));
  const std::uint64_t end = std::min<std::uint64_t>(header.promised_size, bytes.size());
  constexpr std::uint64_t segment_command = 0x19;
  for (auto at = header_size; at < end; at += std::max<std::uint64_t>(field(bytes, at + 4, 4), 8)) {
    if (field(bytes, at, 4) != segment_command) continue;
    header.promise(field(bytes, at + 40, 8), field(bytes, at + 48, 8));
  }
  return header;
}

struct LibraryFormat {
  std::string_view magic;
  std::string_view name;
  std::string_view system;
  std::string_view ending;
  std::optional<LibraryHeader> (*read)(std::string_view bytes);
};

constexpr std::array<LibraryFormat, 4> library_formats = {{
    {"\177ELF", "ELF", "Linux", library_endings[0], elf_header},
    {"MZ", "PE", "Windows", library_endings[1], pe_header},
    {"\xcf\xfa\xed\xfe", "Mach-O", "macOS", library_endings[2], mach_header},
    {"\xca\xfe\xba\xbe", "Mach-O", "macOS", library_endings[2], mach_header},
}};

#if defined(_WIN32)
constexpr LibraryFormat own_format = library_formats[1];
#elif defined(__APPLE__)
constexpr LibraryFormat own_format = library_formats[2];
#else
constexpr LibraryFormat own_format = library_formats[0];
#endif

std::optional<std::string> header_defect(std::string_view start, std::uint64_t size) {
  if (start.empty()) return tr("not a library: the file is empty");
  const auto* const format = std::ranges::find_if(
      library_formats, [&](const LibraryFormat& one) { return start.starts_with(one.magic); });
  if (format == library_formats.end()) {
    return tr("not a library: it has no {format} header", arg<"format">(own_format.name));
  }
  if (format->system != own_format.system) {
    return tr("wrong system: it is built for {theirs}, and this is {ours}",
              arg<"theirs">(format->system), arg<"ours">(own_format.system));
  }
  const auto header = format->read(start);
  if (!header) return tr("truncated: it ends inside its header");
  if (!own_machine.family.empty() && header->machine.name() != own_machine.name()) {
    return tr("wrong architecture: it is built for {theirs}, and this is {ours}",
              arg<"theirs">(header->machine.name()), arg<"ours">(own_machine.name()));
  }
  if (!header->is_library) return tr("not a library: it is a program or an object file");
  if (const auto promised = header->promised_size; promised > size) {
    return tr_count("truncated: it has {size} of its {promised} byte",
                    "truncated: it has {size} of its {promised} bytes", promised, arg<"size">(size),
                    arg<"promised">(promised));
  }
  if (size > largest_library) return tr("too large: a plugin has at most 256 MB");
  return std::nullopt;
}

}  // namespace

bool has_library_ending(std::string_view name) {
  return std::ranges::any_of(library_endings, [&](auto ending) { return name.ends_with(ending); });
}

std::string_view library_ending() { return own_format.ending; }

std::optional<LibraryDefect> library_defect(const std::filesystem::path& file) {
  try {
    const auto status = std::filesystem::status(file);
    if (exists(status) && !is_regular_file(status)) {
      return LibraryDefect{tr("not a library: it is not a plain file")};
    }
    const std::string start = read_file_start(file, header_room);
    const auto reason = header_defect(start, std::filesystem::file_size(file));
    return reason ? std::optional(LibraryDefect{*reason}) : std::nullopt;
  } catch (const std::system_error& error) {
    return LibraryDefect{
        .reason = tr("cannot be read: {cause}", arg<"cause">(error.code().message())),
        .of_the_system = true};
  }
}

}  // namespace parlor::platform
