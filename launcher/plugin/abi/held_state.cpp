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
Result<HeldState::Pointer> new_state(const parlor_game& table, const HeldState::Pointer& earlier,
                                     Make make) {
  HeldState::Pointer state;
  const Answers answers = ask([&](const parlor_out* out) {
    if (parlor_state* own = make(out)) state = std::make_shared<HeldState>(table, own, earlier);
  });
  if (state) return state;
  if (!answers.refusal) throw Failure(tr("it gave neither a position nor a refusal"));
  return Refusal{*answers.refusal};
}

}  // namespace

HeldState::HeldState(const parlor_game& table, parlor_state* own, Pointer earlier)
    : table_(table), earlier_(std::move(earlier)), own_(own, table.release) {}

Result<HeldState::Pointer> HeldState::start(const parlor_game& table, const Options& options,
                                            const std::string& position) {
  if (position.size() > most::position) return Refusal{tr("That is too long to be a position.")};
  if (!base::is_text(position)) return Refusal{tr("The position is not UTF-8 text.")};
  const auto pairs = pairs_to_abi(options);
  return new_state(table, nullptr, [&](const parlor_out* out) {
    return table.start(pairs.data(), static_cast<std::uint32_t>(pairs.size()), position.c_str(),
                       out);
  });
}

Result<HeldState::Pointer> HeldState::play(const std::string& move) const {
  if (move.size() > most::word) return Refusal{tr("That is too long to be a move.")};
  if (!base::is_text(move)) return Refusal{tr("The move is not UTF-8 text.")};
  return new_state(table_, shared_from_this(),
                   [&](const parlor_out* out) { return table_.play(get(), move.c_str(), out); });
}

const Status& HeldState::status() const {
  if (!status_) {
    const parlor_status* given = nullptr;
    ask([&](const parlor_out* out) { given = table_.status(own_.get(), out); });
    Status status = from_abi(sized(given));
    check(status);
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
