#include "cli/openings.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <parlor/chance.hpp>
#include <parlor/text.hpp>

#include "match/players/dice.hpp"
#include "platform/files.hpp"
#include "plugin/moves.hpp"

namespace parlor::cli {
namespace {

/// EPD is the first four fields of FEN, and then operations, two of which stand for the counters.
std::string fen_of(std::string_view line) {
  constexpr std::size_t shared_fields = 4;
  const std::vector<std::string> fields = words(line, " \t;");
  if (fields.size() <= shared_fields) return join(fields);
  const auto rest = fields.begin() + shared_fields;
  const auto counter = [&](std::ptrdiff_t place, std::string_view operation, int usual) {
    const auto found = number(*rest) ? rest + place - 1 : std::find(rest, fields.end(), operation);
    return fields.end() - found > 1 ? number(found[1]).value_or(usual) : usual;
  };
  return fmt::format("{} {} {}", join({fields.begin(), rest}), counter(0, "hmvc", 0),
                     counter(1, "fmvn", 1));
}

}  // namespace

std::vector<std::string> read_openings(plugin::Game& game, const Options& options,
                                       const std::string& file) {
  constexpr std::size_t largest_file = 256 << 20;
  std::istringstream lines(platform::read_file(file, largest_file));
  std::vector<std::string> positions;
  std::size_t count = 0;
  for (std::string line; std::getline(lines, line);) {
    std::string_view text = trim(line);
    if (++count == 1 && text.starts_with("\ufeff")) text.remove_prefix(3);
    if (text.empty() || text.starts_with('#')) continue;
    std::string position = game.info().uci ? fen_of(text) : std::string(text);
    const auto status = game.status({options, position});
    if (!status || status->over()) {
      throw std::runtime_error(fmt::format("{}, line {}: {}", file, count,
                                           status ? "The game is over there." : status.reason()));
    }
    positions.push_back(std::move(position));
  }
  if (positions.empty()) throw std::runtime_error(fmt::format("{} has no position in it.", file));
  return positions;
}

Openings::Openings(plugin::Game& game, Options options, std::vector<std::string> positions,
                   int plies, std::uint64_t seed)
    : game_(game),
      options_(std::move(options)),
      positions_(std::move(positions)),
      plies_(plies),
      random_(seed) {
  if (!positions_.empty()) random_.shuffle(positions_);
}

plugin::Line Openings::next() {
  plugin::Line start{.options = options_};
  if (!positions_.empty()) start.position = positions_[given_++ % positions_.size()];
  plugin::Line usable = start;
  for (int tries = 0; tries < 100; ++tries) {
    const auto line = random_line(start);
    if (!line) continue;
    usable = *line;
    if (!positions_.empty() || used_.insert(line->moves).second) break;
  }
  return usable;
}

std::optional<plugin::Line> Openings::random_line(plugin::Line line) {
  if (match::is_dealt(game_.info())) {
    line.options = match::with_deal(game_.info(), options_, random_.next());
  }
  while (true) {
    const plugin::Status status = plugin::known_status(game_, line);
    if (status.over()) return std::nullopt;
    if (std::ssize(line.moves) == plies_) return line;
    const auto weight = [&](std::size_t place) { return status.weights[place]; };
    line.moves.push_back(status.roll_due()
                             ? status.legal[draw_weighted(random_, status.legal.size(), weight)]
                             : random_.pick(status.legal));
  }
}

}  // namespace parlor::cli
