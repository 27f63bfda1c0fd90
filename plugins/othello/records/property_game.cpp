#include "othello/records/property_game.hpp"

#include <algorithm>
#include <utility>

namespace othello {

using parlor::arg;
using parlor::phrase;

void PropertyGame::fail(std::string_view reason) {
  if (!failed()) record.error = parlor::records::fault_at(plies(), reason);
}

void PropertyGame::add_tag(std::string_view name, std::string value) {
  if (record.tags.size() == parlor::record_limits::tags)
    return fail(parlor::records::too_many_tags());
  record.tags.emplace_back(name, std::move(value));
}

void PropertyGame::add_note(parlor::Note::Kind kind, std::string text, std::size_t ply) {
  if (record.notes.size() == parlor::record_limits::notes)
    return fail(parlor::records::too_many_notes());
  record.notes.push_back({static_cast<std::uint32_t>(ply), kind, std::move(text)});
}

void PropertyGame::set_up(std::string_view position) {
  if (plies() > 0) return fail(phrase("The board is set up after the first move."));
  const auto written = replayer_.begin({}, position);
  if (!written) return fail(written.reason());
  record.position = *written;
}

void PropertyGame::play(parlor::Seat seat, std::string_view move) {
  if (move.empty() || move_length(move) != move.size()) {
    return fail(phrase("{text} is not a move.", arg<"text">(parlor::quote(move))));
  }
  const parlor::Seat due =
      game().must_pass() && !names_pass(move) ? other(game().turn()) : game().turn();
  if (seat != due && !game().outcome().over()) {
    return fail(parlor::records::refuse_move(
                    move, phrase("It is {side}'s turn.", arg<"side">(colour_name(due))))
                    .reason);
  }
  if (const auto taken = replayer_.take(move); !taken) fail(taken.reason());
}

parlor::Record PropertyGame::finish() && {
  record.moves = replayer_.moves();
  std::ranges::stable_sort(record.notes, {}, &parlor::Note::ply);
  return std::move(record);
}

}  // namespace othello
