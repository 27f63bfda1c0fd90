// Password hashes, checksums and random numbers, from libsodium.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::profiles {

/// A salted Argon2id hash. Takes about 100 ms and 64 MiB; throws std::system_error without them.
std::string hash_secret(std::string_view secret);

/// As slow as hash_secret(). A secret matches however its accents were composed.
bool secret_matches(const std::string& hash, std::string_view secret);

/// Whether hash_secret() could have made this. Any other hash could ask for any time and memory.
bool is_secret_hash(const std::string& hash);

inline constexpr std::size_t checksum_size = 32;

/// BLAKE2b, `checksum_size` bytes.
std::string checksum(std::string_view bytes);

std::uint64_t random_number();

}  // namespace parlor::profiles
