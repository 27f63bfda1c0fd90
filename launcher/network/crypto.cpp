#include "network/crypto.hpp"

#include <sodium.h>

#include <stdexcept>

namespace parlor::network {
namespace {

constexpr std::size_t nonce_size = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t seal_size = crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr std::size_t padding_block = 512;

void start_library() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium could not start");  // Not translated.
}

const unsigned char* bytes_in(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
unsigned char* room_in(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

enum class Use : std::uint8_t { room_name = 1, room_key, stamps, lots, exchange };

template <std::size_t Size>
Bytes<Size> derived(const Secret& from, Use use, std::uint64_t number = 0) {
  start_library();
  Bytes<Size> key{};
  const std::string context = "parlor-" + std::to_string(static_cast<int>(use));
  crypto_kdf_derive_from_key(key.data(), key.size(), number, context.c_str(), from.data());
  return key;
}

}  // namespace

void fill_at_random(std::span<unsigned char> bytes) {
  start_library();
  randombytes_buf(bytes.data(), bytes.size());
}

std::string hex_of(std::span<const unsigned char> bytes) {
  std::string text(2 * bytes.size() + 1, '\0');
  sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
  text.pop_back();
  return text;
}

Digest digest(std::string_view bytes) {
  start_library();
  Digest sum{};
  crypto_generichash(sum.data(), sum.size(), bytes_in(bytes), bytes.size(), nullptr, 0);
  return sum;
}

std::uint64_t number_from(std::string_view bytes) {
  const Digest sum = digest(bytes);
  std::uint64_t number = 0;
  for (const unsigned char byte : std::span(sum).first<8>()) number = number << 8U | byte;
  return number;
}

std::string alias_of(const PublicKey& key) {
  const Digest sum = digest(view_of(key));
  return hex_of(std::span(sum).first<8>());
}

std::optional<RoomKeys> RoomKeys::stretched_from(std::string_view code) {
  // These never change, so that any two releases find each other, if only to say that they differ.
  constexpr std::string_view salt = "parlor-room-salt";
  constexpr unsigned passes = 2;
  constexpr std::size_t memory = std::size_t{64} << 20U;
  static_assert(salt.size() == crypto_pwhash_argon2id_SALTBYTES);
  start_library();
  Secret root{};
  if (crypto_pwhash(root.data(), root.size(), code.data(), code.size(), bytes_in(salt), passes,
                    memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return std::nullopt;
  }
  return RoomKeys{derived<16>(root, Use::room_name), derived<32>(root, Use::room_key)};
}

std::string seal_from(Party sender, const Secret& key, std::string_view text) {
  std::string padded(text);
  padded.resize(text.size() + padding_block);
  std::size_t size = 0;
  sodium_pad(&size, room_in(padded), text.size(), padding_block, padded.size());
  const auto nonce = random_bytes<nonce_size>();
  const auto direction = static_cast<unsigned char>(sender);
  std::string sealed(view_of(nonce));
  sealed.resize(nonce_size + size + seal_size);
  crypto_aead_xchacha20poly1305_ietf_encrypt(room_in(sealed) + nonce_size, nullptr,
                                             bytes_in(padded), size, &direction, 1, nullptr,
                                             nonce.data(), key.data());
  return sealed;
}

std::optional<std::string> unseal_from(Party sender, const Secret& key, std::string_view sealed) {
  start_library();
  if (sealed.size() <= nonce_size + seal_size) return std::nullopt;
  const auto direction = static_cast<unsigned char>(sender);
  std::string text(sealed.size() - nonce_size - seal_size, '\0');
  std::size_t size = 0;
  if (crypto_aead_xchacha20poly1305_ietf_decrypt(
          room_in(text), nullptr, nullptr, bytes_in(sealed) + nonce_size,
          sealed.size() - nonce_size, &direction, 1, bytes_in(sealed), key.data()) != 0 ||
      sodium_unpad(&size, bytes_in(text), text.size(), padding_block) != 0) {
    return std::nullopt;
  }
  text.resize(size);
  return text;
}

Credentials::Credentials(const Secret& secret)
    : stamping_key_(derived<32>(secret, Use::stamps)), lot_key_(derived<32>(secret, Use::lots)) {
  crypto_kx_seed_keypair(public_key_.data(), private_key_.data(),
                         derived<crypto_kx_SEEDBYTES>(secret, Use::exchange).data());
}

std::optional<SessionKeys> Credentials::session_with(const PublicKey& theirs, Party own) const {
  const auto exchange =
      own == Party::host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
  SessionKeys keys;
  if (exchange(keys.receiving.data(), keys.sending.data(), public_key_.data(), private_key_.data(),
               theirs.data()) != 0) {
    return std::nullopt;
  }
  return keys;
}

Stamp Credentials::stamp(std::string_view bytes) const {
  Stamp stamp{};
  crypto_generichash(stamp.data(), stamp.size(), bytes_in(bytes), bytes.size(),
                     stamping_key_.data(), stamping_key_.size());
  return stamp;
}

Secret Credentials::lot(std::uint32_t round, std::uint32_t number) const {
  return derived<32>(lot_key_, Use::lots, std::uint64_t{round} << 32U | number);
}

}  // namespace parlor::network
