// The wrapping of every file, which is checked before anything in it is parsed.
#include "profiles/storage/envelope.hpp"

#include <system_error>

#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

constexpr std::size_t header_size = 16;

void append_number(std::string& bytes, std::size_t number, int width) {
  for (; width > 0; --width, number >>= 8U) bytes += static_cast<char>(number & 0xFFU);
}

std::size_t number_at(std::string_view bytes, std::size_t offset, std::size_t width) {
  std::size_t number = 0;
  while (width-- > 0) number = number << 8U | static_cast<unsigned char>(bytes[offset + width]);
  return number;
}

}  // namespace

std::string seal(FileKind kind, std::string_view archive, Format version) {
  const std::size_t size = header_size + archive.size() + checksum_size;
  if (size > size_limit(kind)) throw std::system_error(make_error_code(std::errc::file_too_large));
  std::string bytes(envelope_magic);
  bytes.reserve(size);
  append_number(bytes, version, 2);
  append_number(bytes, static_cast<std::size_t>(kind), 2);
  append_number(bytes, archive.size(), 4);
  bytes += archive;
  bytes += checksum(bytes);
  return bytes;
}

Seal check_seal(FileKind kind, std::string_view bytes) {
  if (bytes.size() < header_size + checksum_size || !bytes.starts_with(envelope_magic) ||
      number_at(bytes, 12, 4) != archive_in(bytes).size() ||
      !bytes.ends_with(checksum(bytes.substr(0, bytes.size() - checksum_size)))) {
    return Seal::damaged;
  }
  if (number_at(bytes, 8, 2) > newest_format) return Seal::newer;
  return number_at(bytes, 10, 2) == static_cast<std::size_t>(kind) ? Seal::whole : Seal::other_kind;
}

std::string_view archive_in(std::string_view bytes) {
  if (bytes.size() < header_size + checksum_size) return {};
  return bytes.substr(header_size, bytes.size() - header_size - checksum_size);
}

std::string fingerprint_of(std::string_view bytes) {
  return std::string(bytes.substr(bytes.size() - checksum_size));
}

}  // namespace parlor::profiles
