#include "match/puzzle.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/number.hpp"

namespace parlor::match {
namespace {

constexpr std::array<std::string_view, 4> goal_words{"win", "save", "gain", "hold"};
constexpr std::string_view puzzles_mark = "parlor-puzzles";
constexpr std::string_view puzzles_format = "1";

std::string puzzle_line(const Puzzle& puzzle) {
  std::vector<std::string> options;
  for (const auto& [key, value] : puzzle.line.options) {
    options.push_back(fmt::format("{}={}", key, value));
  }
  return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", puzzle.difficulty,
                     goal_words.at(static_cast<std::size_t>(puzzle.goal)), join(options),
                     join(puzzle.solution), join(puzzle.line.moves), puzzle.line.position);
}

/// Cuts it off `text`, with the `end` after it. It is all the rest if there is no `end`.
std::string_view cut_before(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

std::optional<Puzzle> read_puzzle(std::string_view line) {
  constexpr int tabs = 5;
  if (std::ranges::count(line, '\t') < tabs) return std::nullopt;
  const auto difficulty = base::number_between(cut_before(line, '\t'), 1, hardest_puzzle);
  const auto* goal = std::ranges::find(goal_words, cut_before(line, '\t'));
  if (!difficulty || goal == goal_words.end()) return std::nullopt;
  Puzzle puzzle{*difficulty, static_cast<Goal>(goal - goal_words.begin())};
  for (const std::string& option : words(cut_before(line, '\t'))) {
    const std::size_t sign = option.find('=');
    if (sign == std::string::npos) return std::nullopt;
    puzzle.line.options[option.substr(0, sign)] = option.substr(sign + 1);
  }
  puzzle.solution = words(cut_before(line, '\t'));
  puzzle.line.moves = words(cut_before(line, '\t'));
  puzzle.line.position = cut_before(line, '\r');
  return puzzle.solution.empty() ? std::nullopt : std::optional(puzzle);
}

std::optional<Refusal> check_puzzles_heading(const Info& info, std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  const std::vector<std::string> parts = words(line);
  if (parts.size() != 4 || parts[0] != puzzles_mark) {
    return Refusal{tr("This is not a file of puzzles.")};
  }
  if (parts[1] != puzzles_format) return Refusal{tr("These puzzles need a later Parlor.")};
  if (parts[2] != info.id) return Refusal{tr("These puzzles are for another game.")};
  if (parts[3] == std::to_string(info.rules_version)) return std::nullopt;
  return Refusal{tr("These puzzles are for other rules than the game now has.")};
}

}  // namespace

std::string write_puzzles(const Info& info, std::span<const Puzzle> puzzles) {
  std::string text =
      fmt::format("{} {} {} {}\n", puzzles_mark, puzzles_format, info.id, info.rules_version);
  for (const Puzzle& puzzle : puzzles) text += puzzle_line(puzzle);
  return text;
}

Result<std::vector<Puzzle>> read_puzzles(const Info& info, std::string_view text) {
  if (text.size() > most_puzzle_bytes) return Refusal{tr("The puzzles take more than 256 KB.")};
  if (auto refusal = check_puzzles_heading(info, cut_before(text, '\n'))) return *refusal;
  std::vector<Puzzle> puzzles;
  for (std::size_t number = 2; !text.empty(); ++number) {
    const std::string_view line = cut_before(text, '\n');
    if (line.find_first_not_of(blanks) == std::string_view::npos) continue;
    auto puzzle = read_puzzle(line);
    if (!puzzle) return Refusal{tr("Line {number} is not a puzzle.", arg<"number">(number))};
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace parlor::match
