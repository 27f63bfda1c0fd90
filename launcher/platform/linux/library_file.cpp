// Judging a shared library by its ELF headers, without loading it.
#include "platform/library_file.hpp"

#include <elf.h>
#include <link.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <system_error>

#include "platform/files.hpp"

/// The linker's name for the header of this very program.
extern "C" const ElfW(Ehdr) __ehdr_start;

namespace parlor::platform {
namespace {

using ElfHeader = ElfW(Ehdr);
using ElfSegment = ElfW(Phdr);

constexpr std::uint64_t largest_library = 256 << 20;
/// Linkers put the table of segments straight after the header.
constexpr std::size_t header_room = 8192;

std::string machine_name(const ElfHeader& header) {
  const std::string bits = header.e_ident[EI_CLASS] == ELFCLASS32 ? "32-bit " : "64-bit ";
  switch (header.e_machine) {
    case EM_386:
    case EM_X86_64: return bits + "x86";
    case EM_ARM:
    case EM_AARCH64: return bits + "ARM";
    case EM_RISCV: return bits + "RISC-V";
    default: return bits + "machine " + std::to_string(header.e_machine);
  }
}

bool same_machine(const ElfHeader& a, const ElfHeader& b) {
  return a.e_machine == b.e_machine && a.e_ident[EI_CLASS] == b.e_ident[EI_CLASS] &&
         a.e_ident[EI_DATA] == b.e_ident[EI_DATA];
}

/// How long the headers say that the file is.
std::uint64_t promised_size(const ElfHeader& header, std::string_view start) {
  std::uint64_t end = 0;
  const auto reach = [&](std::uint64_t offset, std::uint64_t size) {
    end = std::max(end, offset + std::min(size, UINT64_MAX - offset));
  };
  reach(header.e_phoff, header.e_phnum * sizeof(ElfSegment));
  reach(header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize);
  std::string_view table = start.substr(std::min<std::uint64_t>(header.e_phoff, start.size()));
  for (int left = header.e_phnum; left > 0 && table.size() >= sizeof(ElfSegment); --left) {
    ElfSegment segment;
    std::memcpy(&segment, table.data(), sizeof segment);
    reach(segment.p_offset, segment.p_filesz);
    table.remove_prefix(sizeof segment);
  }
  return end;
}

std::optional<std::string> header_defect(std::string_view start, std::uint64_t size) {
  if (start.empty()) return "not a library: the file is empty";
  if (!start.starts_with(ELFMAG)) return "not a library: it has no ELF header";
  if (start.size() < sizeof(ElfHeader)) return "truncated: it ends inside its header";
  ElfHeader header;
  std::memcpy(&header, start.data(), sizeof header);
  if (!same_machine(header, __ehdr_start)) {
    return "wrong architecture: it is built for " + machine_name(header) + ", and this is " +
           machine_name(__ehdr_start);
  }
  if (header.e_type != ET_DYN) return "not a library: it is a program or an object file";
  if (const auto promised = promised_size(header, start); promised > size) {
    return "truncated: it has " + std::to_string(size) + " of its " + std::to_string(promised) +
           " bytes";
  }
  if (size > largest_library) return "too large: a plugin has at most 256 MB";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> library_defect(const std::filesystem::path& file) {
  try {
    const auto status = std::filesystem::status(file);
    if (exists(status) && !is_regular_file(status)) return "not a library: it is not a plain file";
    const std::string start = read_file_start(file, header_room);
    return header_defect(start, std::filesystem::file_size(file));
  } catch (const std::system_error& error) {
    return "cannot be read: " + error.code().message();
  }
}

}  // namespace parlor::platform
