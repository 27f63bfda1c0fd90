#include "network/journal.hpp"

#include <algorithm>
#include <utility>

namespace parlor::network {
namespace {

std::size_t turns_in(const Chain& chain) {
  std::size_t turns = 0;
  Party last = Party::guest;
  for (const Deed& deed : chain) turns += std::exchange(last, deed.by) != deed.by ? 1 : 0;
  return turns;
}

Precedence ours_if(bool wins) { return wins ? Precedence::ours : Precedence::theirs; }

Precedence between(const Chain& ours, const Chain& theirs, Party own) {
  const auto [our_rest, their_rest] = std::ranges::mismatch(ours, theirs);
  const bool we_go_on = our_rest != ours.end();
  const bool they_go_on = their_rest != theirs.end();
  if (!we_go_on && !they_go_on) return Precedence::same;
  if (we_go_on != they_go_on) return ours_if(we_go_on);
  const std::size_t our_turns = turns_in(ours);
  const std::size_t their_turns = turns_in(theirs);
  return ours_if(our_turns != their_turns ? our_turns > their_turns : ours.back().by != own);
}

}  // namespace

Precedence precedence(const Journal& ours, const Journal& theirs, Party own) {
  if (ours.round != theirs.round) return ours_if(ours.round > theirs.round);
  const Precedence now = between(ours.chain, theirs.chain, own);
  return now != Precedence::same ? now : between(ours.earlier, theirs.earlier, own);
}

}  // namespace parlor::network
