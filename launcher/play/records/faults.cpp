#include "play/records/faults.hpp"

#include <parlor/records/wording.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "plugin/words.hpp"

namespace parlor::play {
namespace {

using Place = records::PlacedFault::Place;

struct FaultParts {
  Place place;
  Argument<"move"> move;
  Argument<"ply"> ply;
  Argument<"reason"> reason;
};

FaultParts parts_of(const Record& record, const Info& game = {}) {
  const records::PlacedFault fault = records::place_fault(record.error);
  return {fault.place, arg<"move">(fault.plies / 2 + 1), arg<"ply">(fault.plies + 1),
          arg<"reason">(base::printable(worded(game, fault.reason)))};
}

/// `describe` words a record's error.
template <class Describe>
std::vector<std::string> each_warning(const Record& record, Describe describe) {
  std::vector<std::string> sentences;
  sentences.reserve(record.warnings.size());
  for (const std::string& warning : record.warnings)
    sentences.push_back(describe(Record{.error = warning}));
  return sentences;
}

}  // namespace

std::string describe_error(std::size_t index, const Record& record) {
  const auto [place, move, ply, reason] = parts_of(record);
  const auto number = arg<"number">(index + 1);
  if (place == Place::game) return tr("game {number}: {reason}", number, reason);
  if (place == Place::start) return tr("game {number}, start position: {reason}", number, reason);
  return tr("game {number}, move {move} (ply {ply}): {reason}", number, move, ply, reason);
}

std::string describe_error_in(const Info& game, std::size_t index, const Record& record) {
  const auto [place, move, ply, reason] = parts_of(record, game);
  const auto name = arg<"name">(plugin::game_name(game));
  const auto number = arg<"number">(index + 1);
  if (place == Place::game) return tr("{name} game {number}: {reason}", name, number, reason);
  if (place == Place::start) {
    return tr("{name} game {number}, start position: {reason}", name, number, reason);
  }
  return tr("{name} game {number}, move {move} (ply {ply}): {reason}", name, number, move, ply,
            reason);
}

std::string describe_pasted_error(const Info& game, const Record& record) {
  const auto [place, move, ply, reason] = parts_of(record, game);
  if (place == Place::game) return tr("In the pasted game 1: {reason}", reason);
  if (place == Place::start) return tr("In the pasted game 1, start position: {reason}", reason);
  return tr("In the pasted game 1, move {move} (ply {ply}): {reason}", move, ply, reason);
}

std::vector<std::string> describe_warnings(std::size_t index, const Record& record) {
  return each_warning(record, [&](const Record& one) { return describe_error(index, one); });
}

std::vector<std::string> describe_warnings_in(const Info& game, std::size_t index,
                                              const Record& record) {
  return each_warning(record,
                      [&](const Record& one) { return describe_error_in(game, index, one); });
}

std::vector<std::string> describe_pasted_warnings(const Info& game, const Record& record) {
  return each_warning(record, [&](const Record& one) { return describe_pasted_error(game, one); });
}

std::string nothing_to_paste() {
  return tr(
      "There is no text to paste. If you copied a very long text, drop its file on this window "
      "instead.");
}

}  // namespace parlor::play
