// Move lists in the spellings that other programs use: columns as letters, alone or with the row.
#include "records.hpp"

#include <parlor/records/reader.hpp>

#include "rules.hpp"

namespace connect4 {
namespace {

using parlor::arg;
using parlor::phrase;

namespace records = parlor::records;

/// Any digit, so that an 8 among the moves is refused with the reason.
std::size_t digit_length(std::string_view text) {
  return records::leading_digits(text.substr(0, 1)).size();
}

/// The column that the text's first letter names.
std::optional<int> lettered_column(std::string_view text) {
  const int column = text.empty() ? -1 : (text[0] | ' ') - 'a';
  return column >= 0 && column < columns ? std::optional(column) : std::nullopt;
}

/// Letters are for records only: in a position, "d1" would be two moves.
class ColumnReplayer : public records::RulesReplayer<Game, digit_length> {
 public:
  ColumnReplayer() : RulesReplayer(std::vector<parlor::Option>{}) {}

  static std::size_t move_length(std::string_view text) {
    if (lettered_column(text)) return 1 + digit_length(text.substr(1));
    return !text.empty() && text[0] >= '1' && text[0] < '1' + columns ? 1 : 0;
  }

  static bool resembles_move(std::string_view word) { return move_length(word) > 0; }

  parlor::Result<std::size_t> take(std::string_view text) {
    const auto column = lettered_column(text);
    if (!column) return RulesReplayer::take(text);
    const std::string_view written = text.substr(0, move_length(text));
    const std::string name = game().name(*column);
    if (const auto move = parlor::read_move(game(), name); !move) {
      return records::refuse_move(written, move.reason());
    }
    const std::string row = std::to_string(game().height(*column) + 1);
    if (written.size() > 1 && written.substr(1) != row) {
      return records::refuse_move(
          written, phrase("A disc in that column lands on row {row}.", arg<"row">(row)));
    }
    const auto taken = RulesReplayer::take(name);
    return taken ? written.size() : taken;
  }
};

}  // namespace

bool Records::read(std::string_view data, const parlor::RecordSink& sink) {
  const auto text = records::decode_text(data);
  if (text) records::read_games(*text, ColumnReplayer(), {}, sink);
  return text.has_value();
}

}  // namespace connect4
