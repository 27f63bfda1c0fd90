// Fuzzes all that is read from a friend: parcels, letters, and the deeds in them. The seals are
// made here, so that it gets as far as a friend with a Parlor of their own making would.
#include <cstdlib>

#include "launcher/network/friends.hpp"
#include "plugin/abi/local_game.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

void insist(bool holds) {
  if (!holds) std::abort();
}

/// Whatever unpacks must pack to the bytes that it came from.
template <class Message>
std::optional<Message> read_back(std::string_view bytes) {
  auto message = unpacked<Message>(bytes);
  insist(!message || packed(*message) == bytes);
  return message;
}

plugin::Game& game_with_dice() {
  static plugin::LocalGame game(PARLOR_RACE);
  return game;
}

/// The guest's docket, a few deeds into a timed game, and the host's.
const std::pair<Docket, Docket>& dockets() {
  static const auto both = [] {
    const SeatClock clock{std::chrono::minutes(5), std::chrono::seconds(3)};
    Friends two(game_with_dice(), {.game = "race", .clocks = {{clock, clock}}});
    two.talk();
    two.host.move("go");
    two.talk();
    two.guest.move("go");
    two.guest.act({Deed::Kind::ask, Wish::undo});
    two.talk();
    return std::pair(two.guest.peer->docket(), two.host.peer->docket());
  }();
  return both;
}

/// The letter's chain goes on from the first `kept` deeds of the real one.
void hear_letter(Letter letter, std::size_t kept) {
  const auto& [ours, theirs] = dockets();
  static const Side fresh(game_with_dice(), noon, ours);
  static const Credentials host(theirs.secret);
  static const SessionKeys keys = *host.session_with(*theirs.friends_key, Party::host);
  const Chain& real = ours.journal.chain;
  Chain& chain = letter.journal.round == 0 ? letter.journal.chain : letter.journal.earlier;
  chain.insert(chain.begin(), real.begin(),
               real.begin() + static_cast<int>(kept % (real.size() + 1)));

  Peer peer = *fresh.peer;
  peer.hear(
      {.sender = host.public_key(), .letter = seal_from(Party::host, keys.sending, packed(letter))},
      Via::direct, noon);
  while (const Deliberation deliberation = peer.deliberation(noon)) {
    insist(!peer.adopt(deliberation(game_with_dice()), noon));
  }
  // What has been taken up must open again, and our own last move must still be in it.
  const Docket after = unpacked<Docket>(packed(peer.docket())).value();
  insist(static_cast<bool>(Agreement::open(
      game_with_dice(), {*after.terms, Party::guest, Credentials(after.secret)}, after.journal)));
  const auto last_move = std::ranges::find_if(real, [](const Deed& deed) {
    return deed.by == Party::guest && deed.kind == Deed::Kind::move;
  });
  insist(std::ranges::count(after.journal.chain, *last_move) == 1);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
  if (data[0] >= 8) {
    if (auto letter = read_back<Letter>(bytes)) hear_letter(std::move(*letter), data[0]);
    return 0;
  }
  insist(!opened_parcel(test_room, Party::host, bytes));
  static_cast<void>(Invitation::read(bytes));
  read_back<Docket>(bytes);
  if (const auto parcel = read_back<Parcel>(bytes)) {
    Side side(game_with_dice(), noon, data[0] % 2 == 0 ? guests_docket() : hosts_docket({"race"}));
    side.peer->hear(*parcel, Via::broker, noon);
    side.think();
  }
  return 0;
}
