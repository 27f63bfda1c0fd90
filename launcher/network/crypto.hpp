// Keys, seals and lots. Every primitive is libsodium's.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlor::network {

template <std::size_t Size>
using Bytes = std::array<unsigned char, Size>;

using Secret = Bytes<32>;
using PublicKey = Bytes<32>;
using Digest = Bytes<32>;
using Stamp = Bytes<16>;

enum class Party : std::uint8_t { host, guest };

constexpr Party opposite(Party party) { return party == Party::host ? Party::guest : Party::host; }
constexpr std::size_t place_of(Party party) { return static_cast<std::size_t>(party); }

void fill_at_random(std::span<unsigned char> bytes);

template <std::size_t Size>
Bytes<Size> random_bytes() {
  Bytes<Size> bytes{};
  fill_at_random(bytes);
  return bytes;
}

inline std::string_view view_of(std::span<const unsigned char> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
std::string hex_of(std::span<const unsigned char> bytes);

/// BLAKE2b.
Digest digest(std::string_view bytes);
/// The first eight bytes of that.
std::uint64_t number_from(std::string_view bytes);
/// What a key is known by where anybody can read it.
std::string alias_of(const PublicKey& key);

/// What a code gives to everybody who has it.
struct RoomKeys {
  Bytes<16> name{};  ///< No secret, and no help in finding the key.
  Secret key{};

  /// With Argon2id, which takes about 100 ms and 64 MiB. Nothing without that memory.
  static std::optional<RoomKeys> stretched_from(std::string_view code);

  bool operator==(const RoomKeys&) const = default;
};

/// XChaCha20-Poly1305 with a random nonce, which does not repeat after a save is restored. The text
/// is padded, so that its length says nothing of a name or a move.
std::string seal_from(Party sender, const Secret& key, std::string_view text);
std::optional<std::string> unseal_from(Party sender, const Secret& key, std::string_view sealed);

/// Known only to the two who exchanged keys.
struct SessionKeys {
  Secret sending{};
  Secret receiving{};
};

/// All that follows from one side's own secret for one invitation.
class Credentials {
 public:
  explicit Credentials(const Secret& secret);

  const PublicKey& public_key() const { return public_key_; }
  /// Nothing for a key that no honest program has.
  std::optional<SessionKeys> session_with(const PublicKey& theirs, Party own) const;

  /// By this a side knows its own deeds when the other hands them back.
  Stamp stamp(std::string_view bytes) const;
  /// Its share in a roll, which stays secret until it is due.
  Secret lot(std::uint32_t round, std::uint32_t number) const;

 private:
  Secret stamping_key_{};
  Secret lot_key_{};
  Secret private_key_{};
  PublicKey public_key_{};
};

}  // namespace parlor::network
