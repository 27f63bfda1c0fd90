// The layout of every message, and of a docket.
#include "network/messages.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "network/docket.hpp"
#include "network/packing.hpp"

namespace parlor::network {
namespace {

constexpr std::size_t longest_word = 1024;
constexpr std::size_t longest_start = 65'536;
constexpr std::size_t most_options = 64;
constexpr std::size_t most_deeds = largest_chain / sizeof(Stamp);
constexpr std::uint32_t highest_count = 1'000'000'000;
constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

/// Up to some 8,000 years, so that no sum overflows.
void lay(auto& io, Span& span) {
  constexpr Span longest = std::chrono::days{3'000'000};
  Span::rep count = std::clamp(span, Span{}, longest).count();
  io.number(count, longest.count());
  span = Span(count);
}

void lay(auto& io, Instant& instant) {
  Span since = instant.time_since_epoch();
  lay(io, since);
  instant = Instant(since);
}

void lay(auto& io, Options& options) {
  std::vector<std::pair<std::string, std::string>> pairs(options.begin(), options.end());
  io.list(pairs, most_options, [&](auto& pair) {
    io.text(pair.first, longest_word);
    io.text(pair.second, longest_word);
  });
  const auto id = &std::pair<std::string, std::string>::first;
  if (std::ranges::adjacent_find(pairs, std::greater_equal(), id) != pairs.end()) throw Malformed();
  options = {pairs.begin(), pairs.end()};
}

void lay(auto& io, GameTerms& terms) {
  io.text(terms.game, longest_word);
  io.number(terms.rules_version, std::numeric_limits<std::uint32_t>::max());
  lay(io, terms.options);
  io.text(terms.start, longest_start);
  io.number(terms.host_seat, Seat::second);
  io.maybe(terms.clocks, [&](auto& clocks) {
    for (SeatClock& clock : clocks) {
      lay(io, clock.left);
      lay(io, clock.increment);
    }
  });
}

void lay(auto& io, Deed& deed) {
  io.number(deed.kind, Deed::Kind::refuse);
  io.number(deed.wish, Wish::rematch);
  io.text(deed.text, longest_deed_text);
  lay(io, deed.left);
  io.number(deed.by, Party::guest);
  io.number(deed.ply, highest_count);
  io.bytes(deed.stamp);
}

void lay(auto& io, Chain& chain) {
  io.list(chain, most_deeds, [&](Deed& deed) { lay(io, deed); });
}

void lay(auto& io, Journal& journal) {
  io.number(journal.round, highest_count);
  lay(io, journal.earlier);
  lay(io, journal.chain);
}

void lay(auto& io, Letter& letter) {
  lay(io, letter.journal);
  io.number(letter.call, any_number);
  io.number(letter.echo, any_number);
  io.number(letter.at_table, true);
  io.number(letter.settled, true);
  lay(io, letter.waited);
}

void lay(auto& io, Parcel& parcel) {
  io.number(parcel.version, protocol_version);
  io.bytes(parcel.sender);
  io.text(parcel.name, longest_word);
  io.maybe(parcel.offer, [&](Offer& offer) {
    lay(io, offer.terms);
    lay(io, offer.expires);
    io.maybe(offer.taken_by, [&](PublicKey& key) { io.bytes(key); });
    lay(io, offer.opening);
  });
  io.text(parcel.letter, largest_parcel);
}

void lay(auto& io, std::optional<Endpoint>& place) {
  io.maybe(place, [&](Endpoint& endpoint) {
    io.text(endpoint.host, longest_word);
    io.number(endpoint.port, std::numeric_limits<std::uint16_t>::max());
    io.number(endpoint.tls, true);
  });
}

void lay(auto& io, Docket& docket) {
  std::uint8_t version = protocol_version;
  io.number(version, protocol_version);
  if (version == 0) throw Malformed();
  io.number(docket.party, Party::guest);
  io.text(docket.code, longest_word);
  io.bytes(docket.room.name);
  io.bytes(docket.room.key);
  io.bytes(docket.secret);
  io.number(docket.ways.nearby, true);
  lay(io, docket.ways.direct);
  lay(io, docket.ways.broker);
  io.text(docket.own_name, longest_word);
  io.maybe(docket.terms, [&](GameTerms& terms) { lay(io, terms); });
  lay(io, docket.expires);
  io.maybe(docket.friends_key, [&](PublicKey& key) { io.bytes(key); });
  io.text(docket.friends_name, longest_word);
  io.number(docket.confirmed, true);
  lay(io, docket.journal);
  lay(io, docket.turn_began);
  io.number(docket.settled, true);
  io.number(docket.outlook, Outlook::done);
}

}  // namespace

template <class Message>
std::string packed(Message message) {
  Packer packer;
  lay(packer, message);
  return packer.take();
}

template <class Message>
std::optional<Message> unpacked(std::string_view bytes) try {
  Unpacker unpacker(bytes);
  Message message;
  lay(unpacker, message);
  if (!unpacker.ended()) return std::nullopt;
  return message;
} catch (const Malformed&) {
  return std::nullopt;
}

template std::string packed(Deed);
template std::string packed(Docket);
template std::string packed(Letter);
template std::string packed(Parcel);
template std::optional<Docket> unpacked(std::string_view);
template std::optional<Letter> unpacked(std::string_view);
template std::optional<Parcel> unpacked(std::string_view);

std::optional<Parcel> opened_parcel(const RoomKeys& room, Party sender, std::string_view sealed) {
  if (sealed.size() > largest_parcel) return std::nullopt;
  const auto bytes = unseal_from(sender, room.key, sealed);
  if (!bytes || bytes->empty()) return std::nullopt;
  const auto version = static_cast<std::uint8_t>(bytes->front());
  return version > protocol_version ? Parcel{version} : unpacked<Parcel>(*bytes);
}

}  // namespace parlor::network
