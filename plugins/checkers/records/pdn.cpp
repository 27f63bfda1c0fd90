// Portable Draughts Notation: what sets it apart from its relatives.
#include "records/pdn.hpp"

#include <utility>

#include <parlor/records/reader.hpp>
#include <parlor/records/writer.hpp>

#include "info.hpp"

namespace checkers {
namespace {

namespace records = parlor::records;

constexpr records::Dialect pdn_dialect{
    .players = {"Black", "White"}, .position = "FEN", .move_numbers = true};

/// The standard's number for English draughts.
constexpr std::string_view english_game_type = "21";

/// The length of "11" or "f6" at the front of the text, or 0.
std::size_t square_length(std::string_view text) {
  const bool lettered = !text.empty() && (text[0] | ' ') >= 'a' && (text[0] | ' ') <= 'h';
  const std::size_t digits = records::leading_digits(text.substr(lettered ? 1 : 0, 3)).size();
  if (lettered) return digits == 1 ? 2 : 0;
  return digits <= 2 ? digits : 0;
}

/// The length of "11-15", "2x11x18", "f6-e5" or "11 - 15" at the front of the text, or 0.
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

void check_game_type(parlor::Record& record) {
  const auto type = records::take_tag(record, "GameType");
  if (!type || type->empty()) return;
  if (records::leading_digits(parlor::trim(*type)) == english_game_type) return;
  record.error = "GameType " + parlor::quote(*type) + " is not English draughts, which is 21.";
}

}  // namespace

std::vector<parlor::Choice> Records::formats() { return {{"pdn", "PDN"}}; }

bool Records::read(std::string_view data, const parlor::RecordSink& sink) {
  const auto text = records::decode_text(data);
  if (!text) return false;
  const records::RulesReplayer<Game, path_length> replayer(about().options);
  records::read_games(*text, replayer, pdn_dialect, [&](parlor::Record record) {
    check_game_type(record);
    records::take_tag(record, "Setup");
    sink(std::move(record));
  });
  return true;
}

std::string Records::write(std::string_view /*format*/, const parlor::Record& record) {
  parlor::Record tagged = record;
  tagged.tags.emplace_back("GameType", english_game_type);
  // Older programs look at the FEN only when this tells them to.
  if (!record.position.empty()) tagged.tags.emplace_back("Setup", "1");
  const auto start = Game::parse(record.position, record.options);
  return records::write_game(tagged, pdn_dialect, start ? start->turn() : Seat::first);
}

}  // namespace checkers
