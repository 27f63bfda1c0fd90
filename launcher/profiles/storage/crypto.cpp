// Password hashes, checksums and random numbers, from libsodium.
#include "profiles/storage/crypto.hpp"

#include <sodium.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "base/number.hpp"
#include "profiles/household/names.hpp"

namespace parlor::profiles {
namespace {

constexpr auto argon_passes = crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE;
constexpr auto argon_memory = crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE;

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium could not start");
}

[[noreturn]] void fail_for_memory() {
  throw std::system_error(std::make_error_code(std::errc::not_enough_memory));
}

/// A cost in a hash such as "$argon2id$v=19$m=65536,t=2,p=1$SALT$KEY".
bool cost_is_at_most(std::string_view hash, std::string_view name, std::size_t most) {
  const std::size_t at = hash.find(name);
  if (at == std::string_view::npos) return false;
  hash.remove_prefix(at + name.size());
  return base::number_between<std::size_t>(hash.substr(0, hash.find_first_of(",$")), 1, most)
      .has_value();
}

}  // namespace

std::string hash_secret(std::string_view secret) {
  start_sodium();
  const std::string text = composed(secret);
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), text.data(), text.size(), argon_passes,
                                 argon_memory) != 0) {
    fail_for_memory();
  }
  return hash.data();
}

bool secret_matches(const std::string& hash, std::string_view secret) {
  const std::string text = composed(secret);
  if (!is_secret_hash(hash)) return false;
  errno = 0;
  if (crypto_pwhash_argon2id_str_verify(hash.c_str(), text.data(), text.size()) == 0) return true;
  if (errno == ENOMEM) fail_for_memory();
  return false;
}

bool is_secret_hash(const std::string& hash) {
  constexpr std::size_t most_kibibytes = crypto_pwhash_argon2id_MEMLIMIT_SENSITIVE / 1024;
  constexpr std::size_t most_passes = 10;
  constexpr std::size_t most_lanes = 8;
  start_sodium();
  return hash.size() < crypto_pwhash_argon2id_STRBYTES &&
         crypto_pwhash_argon2id_str_needs_rehash(hash.c_str(), argon_passes, argon_memory) >= 0 &&
         cost_is_at_most(hash, "$m=", most_kibibytes) &&
         cost_is_at_most(hash, ",t=", most_passes) && cost_is_at_most(hash, ",p=", most_lanes);
}

std::string checksum(std::string_view bytes) {
  start_sodium();
  std::array<unsigned char, checksum_size> sum{};
  crypto_generichash(sum.data(), sum.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size(), nullptr, 0);
  return {sum.begin(), sum.end()};
}

std::uint64_t digest_of(std::string_view bytes) {
  std::uint64_t digest = 0;
  for (const char byte : checksum(bytes).substr(0, sizeof digest)) {
    digest = digest << 8U | static_cast<unsigned char>(byte);
  }
  return digest;
}

std::uint64_t random_number() {
  start_sodium();
  std::uint64_t number = 0;
  randombytes_buf(&number, sizeof number);
  return number;
}

}  // namespace parlor::profiles
