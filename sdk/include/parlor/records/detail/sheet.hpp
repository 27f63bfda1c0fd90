// A table as a spreadsheet saves it, in which a cell's column says what the cell is.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/records/detail/word.hpp"
#include "parlor/records/lexer.hpp"

namespace parlor::records::detail {

/// It sees each line once, in order, and leaves a row as its number and then its other cells.
class Sheet {
 public:
  explicit Sheet(const Looks& looks) : looks_(looks) {}

  /// `text` begins with the line as it was written, and `line` is the same in plain typography.
  /// Gives a warning if a cell is not what its column says.
  std::optional<std::string> tidy(std::string_view text, std::string& line) {
    const std::string_view written = first_line(text);
    if (columns_ && written.find(columns_->delimiter) == std::string_view::npos) columns_.reset();
    if (list_ && written.find(list_->delimiter) == std::string_view::npos) list_.reset();
    if (written.size() > Looks::horizon) return std::nullopt;
    if (auto found = columns_above(text)) {
      columns_ = std::move(found);
      list_.reset();
      if (columns_->headed) return doubt_about_header(written);
    } else if (auto heading = list_under(written)) {
      list_ = std::move(heading);
      return std::nullopt;
    }
    if (written.find_first_of("{([%") != std::string_view::npos) {
      if (columns_) ++columns_->row;
      return std::nullopt;
    }
    if (columns_) return tidy_row(written, line);
    if (list_) return tidy_game(written, line);
    drop_fractions(written, line);
    return std::nullopt;
  }

 private:
  using Cells = std::vector<std::string>;

  struct Columns {
    char delimiter = ',';
    bool headed = false;
    std::size_t number = 0;             ///< The column that counts the rows.
    std::vector<std::size_t> movers{};  ///< Those that are a player's moves.
    bool one_side = false;              ///< There is one of them, and it names a side.
    std::size_t row = 0;                ///< The number of the last.
    std::string gap{};                  ///< A row that lacks a move, and may be the game's last.
  };

  /// A table with a whole game in each row.
  struct GameList {
    char delimiter = ',';
    Cells names;
    std::size_t moves = 0;  ///< The column that has them.
  };

  static constexpr std::string_view delimiters = "\t;,|";

  static std::string_view first_line(std::string_view text) {
    return text.substr(0, text.substr(0, Looks::horizon + 1).find('\n'));
  }

  static std::optional<char> delimiter_of(std::string_view line) {
    const auto* found = std::ranges::find_if(
        delimiters, [&](char mark) { return line.find(mark) != std::string_view::npos; });
    return found == delimiters.end() ? std::nullopt : std::optional(*found);
  }

  static Cells cells_of(std::string_view line, char delimiter) {
    Cells cells;
    for (std::size_t from = 0; from <= line.size();) {
      const std::size_t end = std::min(line.find(delimiter, from), line.size());
      cells.emplace_back(trim(plain_typography(line.substr(from, end - from)), " \""));
      from = end + 1;
    }
    return cells;
  }

  /// The 7 of "7.0", "7,00" or "7.00E+00". Anything else is given back as it is.
  static std::string_view whole(std::string_view cell) {
    const std::string_view digits = leading_digits(cell);
    std::string_view rest = cell.substr(digits.size());
    if (rest.ends_with("E+00") || rest.ends_with("e+00")) rest.remove_suffix(4);
    const bool zeros =
        rest.size() > 1 && opens_with(rest, ".,") && skip(rest.substr(1), "0").empty();
    return zeros && !digits.empty() ? digits : cell;
  }

  /// Outside a table, only a line that is all such numbers is surely a spreadsheet's.
  void drop_fractions(std::string_view written, std::string& line) const {
    if (written.find(".0") == std::string_view::npos || looks_.move_length("0") > 0) return;
    Cells cells = cells_of(written, delimiter_of(written).value_or(' '));
    for (std::string& cell : cells) {
      if (!cell.empty() && whole(cell) == cell) return;
      cell = std::string(whole(cell));
    }
    line = join(cells, ",");
  }

  static std::optional<GameList> list_under(std::string_view line) {
    static constexpr auto names = std::to_array<std::string_view>({"moves", "transcript"});
    const auto heads_games = [](const std::string& name) { return is_one_of(name, names); };
    const auto delimiter = delimiter_of(line);
    if (!delimiter || std::ranges::any_of(line, is_digit)) return std::nullopt;
    Cells cells = cells_of(line, *delimiter);
    if (std::ranges::count_if(cells, heads_games) != 1) return std::nullopt;
    const auto moves = std::ranges::find_if(cells, heads_games) - cells.begin();
    return GameList{*delimiter, std::move(cells), static_cast<std::size_t>(moves)};
  }

  /// Where moves are digits, a spreadsheet takes a game for a number and a date can pass for a
  /// game.
  std::optional<std::string> tidy_game(std::string_view written, std::string& line) const {
    static constexpr auto sums = std::to_array<std::string_view>({"sum", "total", "totals"});
    static constexpr auto moments = std::to_array<std::string_view>({"date", "day", "time"});
    const Cells given = cells_of(written, list_->delimiter);
    if (given.size() != list_->names.size() || skip(join(given, ""), " ").empty()) return {};
    if (is_one_of(given.front(), sums)) {
      return phrase("{text} was read as a sum, and not as a game.",
                    arg<"text">(quote(std::exchange(line, given.front()))));
    }
    Cells cells = given;
    std::string& moves = cells[list_->moves];
    moves = std::string(whole(moves));
    if (is_grouped(moves)) std::erase(moves, '.');
    const auto is_moves = [&](const std::string& word) { return looks_.moves_in(word) > 0; };
    bool has_moves = false;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (!is_one_of(list_->names[at], moments)) {
        has_moves = has_moves || std::ranges::any_of(words(cells[at], " ."), is_moves);
      } else if (skip(cells[at], "0123456789.").empty()) {
        cells[at].clear();
      }
    }
    if (!has_moves)
      return phrase("{text} was left out, since it has no moves.", arg<"text">(quote(trim(line))));
    if (cells != given) line = join(cells, ",");
    return std::nullopt;
  }

  /// "11.223", as some countries write thousands.
  static bool is_grouped(std::string_view cell) {
    const Cells groups = words(cell, ".");
    const auto is_three = [](const std::string& group) { return group.size() == 3; };
    return groups.size() > 1 && skip(cell, "0123456789.").empty() && groups[0].size() <= 3 &&
           std::all_of(groups.begin() + 1, groups.end(), is_three);
  }

  static bool counts_rows(std::string_view name) {
    static constexpr auto names = std::to_array<std::string_view>({"n", "no", "nr", "number"});
    return counts_moves(name) || is_one_of(name, names);
  }

  static bool heads_moves(std::string_view name) {
    static constexpr auto others = std::to_array<std::string_view>(
        {"comment", "comments", "eval", "note", "notes", "remark", "remarks", "result"});
    return !name.empty() && !is_counted(name) && !is_one_of(name, others);
  }

  /// How many of the first three lines have 1, 2 and 3 in the column of numbers.
  static int rows_in_order(std::string_view text, const Columns& columns) {
    int found = 0;
    for (std::size_t row = 1; row <= 3; ++row) {
      const std::string_view line = first_line(text);
      const Cells cells = cells_of(line, columns.delimiter);
      const bool numbered = cells.size() > std::max<std::size_t>(columns.number, 1);
      if (numbered && number<std::size_t>(whole(cells[columns.number])) == row) ++found;
      text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return found;
  }

  /// Those of a table that begins with this line, if one does.
  std::optional<Columns> columns_above(std::string_view text) const {
    const std::string_view line = first_line(text);
    const bool may_be_header = std::ranges::none_of(line, is_digit);
    if (!may_be_header && (columns_ || !line.starts_with('1'))) return std::nullopt;
    const auto delimiter = delimiter_of(line);
    if (!delimiter) return std::nullopt;
    const Cells cells = cells_of(line, *delimiter);
    if (!may_be_header) {
      const Columns bare{.delimiter = *delimiter, .movers = {1, 2}};
      const bool fits = cells.size() == 3 && looks_.moves_in(whole(cells[1])) == 1 &&
                        looks_.moves_in(whole(cells[2])) == 1 && rows_in_order(text, bare) == 3;
      return fits ? std::optional(bare) : std::nullopt;
    }
    const auto counter = std::ranges::find_if(cells, counts_rows);
    if (counter == cells.end()) return std::nullopt;
    Columns columns{*delimiter, true, static_cast<std::size_t>(counter - cells.begin())};
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (heads_moves(cells[at])) columns.movers.push_back(at);
    }
    const auto names_side = [&](std::size_t at) { return looks_.names_side(cells[at]); };
    const bool sided = std::ranges::any_of(columns.movers, names_side);
    if (sided) std::erase_if(columns.movers, std::not_fn(names_side));
    columns.one_side = sided && columns.movers.size() == 1;
    const int in_order = rows_in_order(skip(text.substr(line.size()), "\n"), columns);
    return in_order >= (sided ? 1 : 2) ? std::optional(columns) : std::nullopt;
  }

  std::optional<std::string> doubt_about_header(std::string_view header) const {
    const std::string name = quote(plain_typography(header));
    if (columns_->one_side) {
      return phrase(
          "{text} was read as heading the moves of both sides, but one side's could be missing.",
          arg<"text">(name));
    }
    if (columns_->movers.size() != 2 || columns_->number < columns_->movers[1]) return std::nullopt;
    return phrase(
        "{text} was read from left to right, but the columns could be the other way round.",
        arg<"text">(name));
  }

  std::optional<std::string> tidy_row(std::string_view written, std::string& line) {
    Columns& columns = *columns_;
    Cells cells = cells_of(written, columns.delimiter);
    if (cells.size() <= columns.number) return std::nullopt;
    for (std::string& cell : cells) cell = std::string(whole(cell));
    const std::string counter = std::exchange(cells[columns.number], {});
    const auto is_move = [&](const std::string& cell) { return looks_.moves_in(cell) == 1; };
    const auto stated = number<std::size_t>(trim(counter, "#.):"));
    if (!stated && std::ranges::none_of(cells, is_move)) return std::nullopt;
    if (!stated && !columns.headed) return std::nullopt;

    if (stated == 1) columns.gap.clear();
    std::optional<std::string> doubt = doubt_about_gaps(cells, line);
    const bool goes_back = stated && (*stated <= 1 || *stated == columns.row);
    columns.row = goes_back ? *stated : columns.row + 1;
    if (!stated) {
      doubt = phrase("{text} was read as row {row}, but its number is missing or damaged.",
                     arg<"text">(quote(line)), arg<"row">(columns.row));
    } else if (stated != columns.row) {
      doubt = phrase("{text} was read as a row number out of order, but could be a move.",
                     arg<"text">(quote(counter)));
    }
    std::erase(cells, "");
    cells.insert(cells.begin(), std::to_string(columns.row));
    line = join(cells, ",");
    return doubt;
  }

  /// An empty cell is a doubt only once a move comes after it.
  std::optional<std::string> doubt_about_gaps(Cells& cells, std::string_view line) {
    Columns& columns = *columns_;
    if (columns.movers.size() != 2) return std::nullopt;
    cells.resize(std::max(cells.size(), columns.movers[1] + 1));
    std::optional<std::string> doubt;
    for (const std::size_t at : columns.movers) {
      if (is_cell_error(cells[at])) {
        doubt = phrase("{text} was left out, but stands for a move.",
                       arg<"text">(quote(std::exchange(cells[at], {}))));
      } else if (cells[at].empty()) {
        columns.gap = trim(line);
      } else if (!columns.gap.empty() && looks_.moves_in(cells[at]) > 0) {
        doubt = phrase("{text} was read as one move, but the other side's could be missing.",
                       arg<"text">(quote(std::exchange(columns.gap, {}))));
      }
    }
    return doubt;
  }

  const Looks& looks_;
  std::optional<Columns> columns_;  ///< Of the table that the lines are in.
  std::optional<GameList> list_;    ///< The same, for the other kind.
};

}  // namespace parlor::records::detail
