// Password hashes, checksums and random numbers, from libsodium.
#include "profiles/storage/crypto.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>
#include <system_error>

#include "profiles/household/names.hpp"

namespace parlor::profiles {
namespace {

constexpr auto argon_passes = crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE;
constexpr auto argon_memory = crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE;

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium could not start");
}

}  // namespace

std::string hash_secret(std::string_view secret) {
  start_sodium();
  const std::string text = composed(secret);
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), text.data(), text.size(), argon_passes,
                                 argon_memory) != 0) {
    throw std::system_error(std::make_error_code(std::errc::not_enough_memory), "hashing");
  }
  return hash.data();
}

bool secret_matches(const std::string& hash, std::string_view secret) {
  const std::string text = composed(secret);
  return is_secret_hash(hash) &&
         crypto_pwhash_argon2id_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

bool is_secret_hash(const std::string& hash) {
  start_sodium();
  return hash.size() < crypto_pwhash_argon2id_STRBYTES &&
         crypto_pwhash_argon2id_str_needs_rehash(hash.c_str(), argon_passes, argon_memory) == 0;
}

std::string checksum(std::string_view bytes) {
  start_sodium();
  std::array<unsigned char, checksum_size> sum{};
  crypto_generichash(sum.data(), sum.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size(), nullptr, 0);
  return {sum.begin(), sum.end()};
}

std::uint64_t random_number() {
  start_sodium();
  std::uint64_t number = 0;
  randombytes_buf(&number, sizeof number);
  return number;
}

}  // namespace parlor::profiles
