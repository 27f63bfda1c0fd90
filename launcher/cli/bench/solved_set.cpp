// Files of positions with known answers, and checking a game against them.
#include "cli/bench/solved_set.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "match/players/gtp.hpp"

namespace parlor::cli {
namespace {

std::optional<int> signed_score(std::string_view text) {
  text = trim(text);
  return number(text.starts_with('+') ? text.substr(1) : text);
}

Problem scored_problem(std::string_view position, int score) {
  const Proof decisive = score > 0 ? Proof::win : Proof::loss;
  return {.position = std::string(trim(position)),
          .proof = score == 0 ? Proof::draw : decisive,
          .score = score};
}

std::optional<Problem> position_and_score(std::string_view line) {
  const auto blank = line.find_last_of(blanks);
  const auto score = signed_score(line.substr(blank + 1));
  if (blank == std::string_view::npos || !score) return std::nullopt;
  return scored_problem(line.substr(0, blank), *score);
}

std::optional<Problem> position_and_moves(std::string_view line) {
  const auto end = line.find(';');
  std::optional<Problem> problem;
  for (const std::string& item : words(line.substr(end), "; \t")) {
    const auto colon = item.rfind(':');
    const auto score = signed_score(item.substr(colon + 1));
    if (colon == std::string::npos || !score) return std::nullopt;
    if (!problem || *score > problem->score) problem = scored_problem(line.substr(0, end), *score);
    if (*score == problem->score) problem->best_moves.push_back(lower(item.substr(0, colon)));
  }
  return problem;
}

std::optional<Problem> position_and_counts(const std::vector<std::string>& cells) {
  Problem problem{.position = cells[1]};
  for (const std::string& word : words(cells[2])) {
    const auto count = number<std::uint64_t>(word);
    if (!count) return std::nullopt;
    problem.perft.push_back({static_cast<int>(problem.perft.size()) + 1, *count});
  }
  return problem;
}

std::optional<Problem> position_and_depths(std::string_view line) {
  constexpr int deepest = 64;
  const auto end = line.find(';');
  Problem problem{.position = std::string(trim(line.substr(0, end)))};
  for (const std::string& item : words(trim(line.substr(end), "; "), ";")) {
    const auto parts = words(item);
    if (parts.size() != 2 || !parts[0].starts_with('D')) return std::nullopt;
    const int depth = number(parts[0].substr(1)).value_or(0);
    const auto leaves = number<std::uint64_t>(parts[1]);
    if (depth < 1 || depth > deepest || !leaves) return std::nullopt;
    problem.perft.push_back({depth, *leaves});
  }
  return problem.perft.empty() ? std::nullopt : std::optional(problem);
}

/// Where the operations of a line of EPD begin, or npos.
std::size_t first_operation(std::string_view line) {
  return std::min({line.find(" bm "), line.find(" am "), line.find(" dm "), line.find(" id ")});
}

/// "bm #3" is another way to write "dm 3". Other operations are passed over.
std::optional<Problem> position_and_operations(std::string_view line) {
  constexpr int longest_win = 1000;
  const std::size_t end = first_operation(line);
  Tactic tactic;
  for (const std::string& operation : words(line.substr(end), ";")) {
    const auto parts = words(operation);
    if (parts.size() < 2) continue;
    if (parts[0] == "dm" || (parts[0] == "bm" && parts[1].starts_with('#'))) {
      tactic.win_in = number(trim(parts[1], "#")).value_or(0);
      if (tactic.win_in < 1 || tactic.win_in > longest_win) return std::nullopt;
    } else if (parts[0] == "bm" || parts[0] == "am") {
      (parts[0] == "bm" ? tactic.best : tactic.avoided).assign(parts.begin() + 1, parts.end());
    }
  }
  if (!tactic.win_in && tactic.best.empty() && tactic.avoided.empty()) return std::nullopt;
  return Problem{.position = std::string(line.substr(0, end)), .tactic = std::move(tactic)};
}

bool is_table_header(const std::vector<std::string>& cells) {
  return cells.size() > 2 && cells[cells.size() - 2] == "value" && cells.back() == "plies";
}

std::optional<Problem> table_row(const std::vector<std::string>& header,
                                 const std::vector<std::string>& cells) {
  const std::size_t value = header.size() - 2;
  if (cells.size() <= value) return std::nullopt;
  const auto group = [&](std::size_t at) { return header[at].substr(0, header[at].find('_')); };
  Problem problem{.position = cells[0]};
  for (std::size_t at = 1; at < value; ++at) {
    problem.position += (group(at) == group(at - 1) ? "," : "/") + cells[at];
  }
  for (const Proof proof : {Proof::win, Proof::loss, Proof::draw}) {
    if (cells[value] == match::word_for(proof)) problem.proof = proof;
  }
  const auto plies = problem.proof == Proof::draw ? 0 : number(cells.back());
  if (problem.proof == Proof::none || !plies) return std::nullopt;
  problem.score = *plies;
  return problem;
}

std::optional<Problem> problem_in(std::string_view line, const std::vector<std::string>& header) {
  const auto cells = words(line, "\t");
  if (!header.empty()) return table_row(header, cells);
  if (first_operation(line) != std::string_view::npos) return position_and_operations(line);
  if (line.find(';') != std::string_view::npos) {
    const auto counted = position_and_depths(line);
    return counted ? counted : position_and_moves(line);
  }
  return cells.size() == 3 ? position_and_counts(cells) : position_and_score(line);
}

Attempt attempt_counts(plugin::Game& game, const plugin::Line& line, const Problem& problem) {
  Attempt tried;
  for (const auto& [depth, expected] : problem.perft) {
    const std::uint64_t count = game.perft(line, depth);
    tried.nodes += count;
    tried.answer = fmt::format("perft {} = {}", depth, count);
    if (count == expected) continue;
    tried.mistake = std::to_string(expected);
    break;
  }
  return tried;
}

/// As the game prints them.
Result<std::vector<std::string>> printed_moves(plugin::Game& game, plugin::Line line,
                                               const std::vector<std::string>& written) {
  std::vector<std::string> printed;
  for (const std::string& move : written) {
    line.moves = {move};
    const auto next = game.status(line);
    if (!next) return Refusal{fmt::format("{}: {}", move, next.reason())};
    printed.push_back(next->move);
  }
  return printed;
}

Attempt attempt_tactic(plugin::Game& game, const plugin::Line& line, const Tactic& tactic,
                       SearchRequest search) {
  const auto best = printed_moves(game, line, tactic.best);
  const auto avoided = printed_moves(game, line, tactic.avoided);
  if (!best || !avoided) {
    return {.answer = (best ? avoided : best).reason(), .mistake = "a legal move in the file"};
  }
  search.purpose = Purpose::analyse;
  search.processor_time = search.threads == 1;
  const plugin::Report found = game.think(line, search, {}, {});
  const std::string& move = found.line.front();
  Attempt tried{move, found.nodes};
  const bool counted_win = found.proof == Proof::win && found.distance > 0;
  const int win_in = (found.distance + 1) / 2;
  if (counted_win) tried.answer += fmt::format(", a win in {}", win_in);
  if (tactic.win_in) {
    if (!counted_win || win_in > *tactic.win_in) {
      tried.mistake = fmt::format("a win in {}", *tactic.win_in);
    }
  } else if (!best->empty() && std::ranges::count(*best, move) == 0) {
    tried.mistake = join(*best, " or ");
  } else if (std::ranges::count(*avoided, move) > 0) {
    tried.mistake = "any other move";
  }
  return tried;
}

/// A finished game has no search to give its score, so only its result is compared.
Attempt attempt_finished(const plugin::Status& status, const Problem& problem) {
  const Proof decisive = Outcome{status.verdict}.won_by(status.turn) ? Proof::win : Proof::loss;
  const Proof proof = status.verdict == Verdict::draw ? Proof::draw : decisive;
  Attempt tried{.answer = fmt::format("{}, already over", match::word_for(proof))};
  if (proof != problem.proof) tried.mistake = match::word_for(problem.proof);
  return tried;
}

}  // namespace

Result<std::vector<Problem>> read_problems(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::vector<Problem> problems;
  std::vector<std::string> header;
  for (std::size_t line_number = 1; !text.empty(); ++line_number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1);
    const std::string_view line = trim(text.substr(0, end + 1));
    text.remove_prefix(end + 1);
    if (line.empty() || line.starts_with('#')) continue;
    if (is_table_header(words(line, "\t"))) {
      header = words(line, "\t");
    } else if (auto problem = problem_in(line, header)) {
      problem->line_number = line_number;
      problems.push_back(std::move(*problem));
    } else {
      return Refusal{fmt::format("line {} is not a solved position: {}", line_number, quote(line))};
    }
  }
  if (problems.empty()) return Refusal{"it holds no positions"};
  return problems;
}

Attempt attempt(plugin::Game& game, const Problem& problem, const Options& options,
                SearchRequest search) {
  const plugin::Line line{options, problem.position};
  const auto status = game.status(line);
  if (!status) return {.answer = status.reason(), .mistake = "a position of this game"};
  if (!problem.perft.empty()) return attempt_counts(game, line, problem);
  if (status->over()) return attempt_finished(*status, problem);
  if (problem.tactic) return attempt_tactic(game, line, *problem.tactic, search);

  search.purpose = Purpose::solve;
  const plugin::Report found = game.think(line, search, {}, {});
  const std::string& move = found.line.front();
  Attempt tried{fmt::format("{} {} {}", match::word_for(found.proof), found.score, move),
                found.nodes};
  const auto& best = problem.best_moves;
  if (found.proof != problem.proof || found.score != problem.score ||
      (!best.empty() && std::ranges::find(best, lower(move)) == best.end())) {
    const auto expected =
        fmt::format("{} {} {}", match::word_for(problem.proof), problem.score, join(best, " or "));
    tried.mistake = trim(expected);
  }
  return tried;
}

}  // namespace parlor::cli
