// Why a file cannot be loaded, from its ELF headers or from what glibc's loader says.
#include "platform/library_file.hpp"

#include <cxxabi.h>
#include <elf.h>
#include <link.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string_view>
#include <system_error>

#include "base/message.hpp"
#include "base/text.hpp"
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

/// Any name that is not a C++ one stays as it is.
std::string demangled(const std::string& symbol) {
  constexpr std::size_t longest = 512;
  if (!symbol.starts_with("_Z") || symbol.size() > longest) return symbol;
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return name ? base::repaired(name.get(), longest) : symbol;
}

std::string machine_name(const ElfHeader& header) {
  const auto bits = arg<"bits">(header.e_ident[EI_CLASS] == ELFCLASS32 ? 32 : 64);
  switch (header.e_machine) {
    case EM_386:
    case EM_X86_64: return tr("{bits}-bit x86", bits);
    case EM_ARM:
    case EM_AARCH64: return tr("{bits}-bit ARM", bits);
    case EM_RISCV: return tr("{bits}-bit RISC-V", bits);
    default: return tr("{bits}-bit machine {number}", bits, arg<"number">(header.e_machine));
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
  if (start.empty()) return tr("not a library: the file is empty");
  if (!start.starts_with(ELFMAG)) return tr("not a library: it has no ELF header");
  if (start.size() < sizeof(ElfHeader)) return tr("truncated: it ends inside its header");
  ElfHeader header;
  std::memcpy(&header, start.data(), sizeof header);
  if (!same_machine(header, __ehdr_start)) {
    return tr("wrong architecture: it is built for {theirs}, and this is {ours}",
              arg<"theirs">(machine_name(header)), arg<"ours">(machine_name(__ehdr_start)));
  }
  if (header.e_type != ET_DYN) return tr("not a library: it is a program or an object file");
  if (const auto promised = promised_size(header, start); promised > size) {
    return tr_count("truncated: it has {size} of its {promised} byte",
                    "truncated: it has {size} of its {promised} bytes", promised, arg<"size">(size),
                    arg<"promised">(promised));
  }
  if (size > largest_library) return tr("too large: a plugin has at most 256 MB");
  return std::nullopt;
}

}  // namespace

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

// glibc gives no code for these, only its message, which is fixed while the locale is "C".
LibraryDefect loader_defect(std::string_view message, const std::filesystem::path& file) {
  constexpr std::size_t longest = 2048;
  std::string text(message);
  for (const std::string& mention :
       {file.string() + ": ", " (required by " + file.string() + ")"}) {
    if (const auto at = text.find(mention); at != std::string::npos) text.erase(at, mention.size());
  }
  text = base::repaired(text, longest);

  constexpr std::string_view undefined = "undefined symbol: ";
  if (const auto at = text.find(undefined); at != std::string::npos) {
    const auto name = arg<"name">(demangled(text.substr(at + undefined.size())));
    return {.reason = tr("missing symbol: {name}", name), .of_the_system = true};
  }
  if (const auto at = text.find(": cannot open shared object file");
      at != std::string::npos || text.ends_with("not found")) {
    const auto name = arg<"name">(text.substr(0, at));
    return {.reason = tr("missing dependency: {name}", name), .of_the_system = true};
  }
  return {tr("not a library that can be loaded: {cause}", arg<"cause">(text))};
}

}  // namespace parlor::platform
