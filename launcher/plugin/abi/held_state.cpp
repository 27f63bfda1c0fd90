// Ownership of one of a game's states.
#include "plugin/abi/held_state.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "plugin/abi/answers.hpp"
#include "plugin/abi/from_abi.hpp"
#include "plugin/abi/to_abi.hpp"

namespace parlor::plugin {
namespace {

/// `make` calls `start` or `play`.
template <class Make>
Result<HeldState::Pointer> new_state(const HeldState::Origin& origin,
                                     const HeldState::Pointer& earlier, Make make) {
  HeldState::Pointer state;
  const Answers answers = ask([&](const parlor_out* out) {
    if (parlor_state* own = make(out)) state = std::make_shared<HeldState>(origin, own, earlier);
  });
  if (state) return state;
  if (!answers.refusal) throw Failure(tr("it gave neither a position nor a refusal"));
  return Refusal{*answers.refusal};
}

void check_declared_kind(const Status& status, const HeldState::Origin& origin) {
  if (status.roll_due() && !origin.rolls) {
    throw Failure(tr("it asked for a roll, though chance is not among its needs"));
  }
  if (origin.one_player && status.turn != Seat::first) {
    throw Failure(tr("it gave the turn to a second seat in a game for one"));
  }
}

}  // namespace

HeldState::HeldState(const Origin& origin, parlor_state* own, Pointer earlier)
    : origin_(origin), earlier_(std::move(earlier)), own_(own, origin.table.release) {}

Result<HeldState::Pointer> HeldState::start(const Origin& origin, const Options& options,
                                            const std::string& position) {
  if (position.size() > most::position)
    return Refusal{phrase("That is too long to be a position.")};
  if (!base::is_text(position)) return Refusal{phrase("The position is not UTF-8 text.")};
  const auto pairs = pairs_to_abi(options);
  return new_state(origin, nullptr, [&](const parlor_out* out) {
    return origin.table.start(pairs.data(), static_cast<std::uint32_t>(pairs.size()),
                              position.c_str(), out);
  });
}

Result<HeldState::Pointer> HeldState::play(const std::string& move) const {
  if (move.size() > most::word) return Refusal{phrase("That is too long to be a move.")};
  if (!base::is_text(move)) return Refusal{phrase("The move is not UTF-8 text.")};
  return new_state(origin_, shared_from_this(), [&](const parlor_out* out) {
    return origin_.table.play(get(), move.c_str(), out);
  });
}

const Status& HeldState::status() const {
  if (!status_) {
    const parlor_status* given = nullptr;
    ask([&](const parlor_out* out) { given = origin_.table.status(own_.get(), out); });
    Status status = from_abi(sized(given));
    check(status, origin_.stage);
    check_declared_kind(status, origin_);
    if (earlier_ && status.move.empty()) throw Failure(tr("it did not name the move just played"));
    status_ = std::move(status);
  }
  return *status_;
}

HeldState::Pointer play_legal(const HeldState& state, const std::string& move) {
  auto next = state.play(move);
  if (next) return std::move(*next);
  throw Failure(tr("it refused its own move {move}: {reason}", arg<"move">(quote(move)),
                   arg<"reason">(next.reason())));
}

}  // namespace parlor::plugin
