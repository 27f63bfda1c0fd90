// Portable Draughts Notation: what sets it apart from its relatives.
#include "checkerboard/pdn.hpp"

#include <algorithm>

#include <parlor/records/writer.hpp>

namespace checkerboard {
namespace {

using parlor::phrase;

namespace records = parlor::records;

constexpr records::Dialect checkers_pdn{
    .players = {"Black", "White"}, .position = "FEN", .move_numbers = true};
constexpr records::Dialect draughts_pdn{.players = {"White", "Black"},
                                        .position = "FEN",
                                        .move_numbers = true,
                                        .results = {"*", "2-0", "0-2", "1-1"}};

/// The length of "11" or "f6" at the front of the text, or 0.
std::size_t square_length(std::string_view text) {
  const bool lettered = !text.empty() && (text[0] | ' ') >= 'a' && (text[0] | ' ') <= 'h';
  const std::size_t digits = records::leading_digits(text.substr(lettered ? 1 : 0, 3)).size();
  if (lettered) return digits == 1 ? 2 : 0;
  return digits <= 2 ? digits : 0;
}

/// Whether a move or a FEN has a square such as "c3". The B of ":B1-20" is a side, and what follows
/// ":H" or ":F" is a count.
bool has_lettered_square(std::string_view text) {
  char before = ' ';
  for (; !text.empty(); text.remove_prefix(1)) {
    if (before != ':' && records::is_letter(text[0]) && square_length(text) > 0) return true;
    if (text[0] != ' ') before = text[0];
  }
  return false;
}

/// A problem from a file, with neither a move nor Parlor's own tag to tell its game.
bool could_be_checkers(const parlor::Record& record) {
  const auto names_game = [](const auto& tag) { return parlor::lower(tag.first) == "gameid"; };
  return record.error.empty() && record.moves.empty() && !record.tags.empty() &&
         std::ranges::none_of(record.tags, names_game) && fits_small_board(record.position);
}

}  // namespace

std::size_t path_length(std::string_view text) {
  if (text.starts_with("0-0")) return 0;
  std::size_t length = 0;
  std::string_view rest = text;
  for (int squares = 1;; ++squares) {
    const std::size_t square = square_length(rest);
    if (square == 0) return records::leading_digits(rest).empty() ? length : 0;
    rest.remove_prefix(square);
    if (squares > 1) length = text.size() - rest.size();
    const std::string_view joint = records::skip(rest, " ");
    if (joint.substr(0, 1).find_first_of("-xX:") != 0) return length;
    // "11-15 - 22-18" is two moves, and so is "11-15: 22-18".
    const std::string_view next = records::skip(joint.substr(1), " ");
    if (squares > 1 && (joint[0] == '-' || (joint[0] == ':' && rest[0] == ':')) &&
        rest.size() - next.size() > 1)
      return length;
    rest = next;
  }
}

const records::Dialect& pdn_dialect(Kin game) {
  return game == Kin::checkers ? checkers_pdn : draughts_pdn;
}

parlor::Options with_implied_rules(Kin game, parlor::Options options, std::string_view game_type,
                                   std::string_view sample) {
  if (game != Kin::draughts) return options;
  const bool brazilian =
      type_number(game_type) == brazilian_type ||
      (type_number(game_type) != international_type && has_lettered_square(sample));
  if (brazilian) options.emplace("rules", "brazilian");
  return options;
}

parlor::Record settled_pdn(Kin game, parlor::Record record) {
  const std::string type = records::take_tag(record, "GameType").value_or("");
  records::take_tag(record, "Setup");
  const std::string sample = record.moves.empty() ? record.position : record.moves.front();
  record.options = with_implied_rules(game, std::move(record.options), type, sample);
  if (auto objection = type_objection(game, type)) record.error = std::move(*objection);
  if (game == Kin::draughts && type.empty() && could_be_checkers(record)) {
    record.warnings.push_back(records::fault_at_start(
        phrase("It was read on a board of 10×10, but could be a position of Checkers.")));
  }
  return record;
}

std::string write_pdn(Kin game, parlor::Record record, parlor::Seat opener) {
  std::string_view type = game == Kin::checkers ? english_type : international_type;
  if (const auto rules = record.options.find("rules");
      rules != record.options.end() && rules->second == "brazilian") {
    type = brazilian_type;
    record.options.erase(rules);
  }
  record.tags.emplace_back("GameType", type);
  // Older programs look at the FEN only when this tells them to.
  if (!record.position.empty()) record.tags.emplace_back("Setup", "1");
  return records::write_game(record, pdn_dialect(game), opener);
}

}  // namespace checkerboard
