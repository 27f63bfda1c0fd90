// Password hashes, checksums and random numbers, from libsodium.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::profiles {

/// A salted Argon2id hash. Takes about 100 ms and 64 MiB; throws std::system_error without them.
std::string hash_secret(std::string_view secret);

/// As slow as hash_secret(). A secret matches however its accents were composed. Throws
/// std::system_error without the memory to tell.
bool secret_matches(const std::string& hash, std::string_view secret);

/// Whether it is an Argon2id hash at any costs that a release might choose, earlier or later. Any
/// other hash could ask for any time and memory.
bool is_secret_hash(const std::string& hash);

inline constexpr std::size_t checksum_size = 32;

/// BLAKE2b, `checksum_size` bytes.
std::string checksum(std::string_view bytes);

/// The first 64 bits of the checksum.
std::uint64_t digest_of(std::string_view bytes);

std::uint64_t random_number();

}  // namespace parlor::profiles
