// What the tests of record files share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <parlor/random.hpp>
#include <parlor/text.hpp>

#include "play/records/faults.hpp"
#include "play/records/records.hpp"
#include "plugin/abi/local_game.hpp"
#include "support/catch.hpp"
#include "support/system.hpp"

namespace parlor::test {

using Lines = std::vector<std::string>;

inline plugin::LocalGame bundled(const std::string& id) {
  return plugin::LocalGame(built_game("plugins/" + id));
}

inline std::vector<Record> imported(plugin::Game& game, std::string_view data) {
  const auto games = play::import_records(game, data);
  INFO((games ? "" : games.reason()));
  REQUIRE(games);
  return *games;
}

/// Each game's moves or its error, or else the refusal of the whole.
inline Lines lines_of(plugin::Game& game, std::string_view data) {
  const auto games = play::import_records(game, data);
  if (!games) return {games.reason()};
  Lines lines;
  for (const Record& record : *games) {
    lines.push_back(record.error.empty() ? join(record.moves)
                                         : play::describe_error(lines.size(), record));
  }
  return lines;
}

/// The warnings of all the games, as `parlor import` words them.
inline Lines warnings_of(plugin::Game& game, std::string_view data) {
  Lines all;
  std::size_t index = 0;
  for (const Record& record : imported(game, data)) {
    for (std::string& warning : play::describe_warnings(index, record))
      all.push_back(std::move(warning));
    ++index;
  }
  return all;
}

inline void check_mentions(const std::string& text, const std::string& part) {
  INFO(text);
  CHECK(text.find(part) != std::string::npos);
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

/// Random games, whole and broken off, with the most awkward text in every free field.
inline std::vector<Record> awkward_games(plugin::Game& game, const std::string& position,
                                         const Options& options = {}) {
  const Lines texts{"",      "Zoë \"Z\" O'Neil", "a\"]\n\n[Event \"b", "太郎 😀",  "back\\slash\\",
                    "\\x41", "(;GM[Go];)",       " } 1-0 { ",          "\r\t\x1b", "%s\n# “11–15”"};
  Random random(7);
  const auto any = [&](const Lines& from) { return from[random.below(from.size())]; };
  std::vector<Record> games;
  for (std::size_t count = 0; count < 30; ++count) {
    plugin::Line line{options, count % 3 == 0 ? position : ""};
    const std::size_t length = count % 2 == 0 ? 120 : count / 2;
    plugin::Status status = *game.status(line);
    for (; line.moves.size() < length && !status.legal.empty(); status = *game.status(line)) {
      line.moves.push_back(any(status.legal));
    }
    const auto plies = static_cast<std::uint32_t>(line.moves.size());
    games.push_back({.players = {texts[count % texts.size()], any(texts)},
                     .verdict = status.over() ? status.verdict : static_cast<Verdict>(count % 4),
                     .tags = {{"Event", any(texts)}, {"Site", any(texts)}},
                     .options = options,
                     .position = line.position,
                     .moves = line.moves,
                     .notes = {{0, Note::Kind::comment, texts[count % texts.size()]},
                               {plies / 2, Note::Kind::variation, "1. a {b)} (c)"},
                               {plies, Note::Kind::comment, any(texts)}}});
  }
  return games;
}

inline void check_round_trip(plugin::Game& game, const std::vector<Record>& games,
                             std::string_view format) {
  const auto text = play::export_records(game, games, format);
  REQUIRE(text);
  const std::vector<Record> read = imported(game, *text);
  REQUIRE(read.size() == games.size());
  for (std::size_t at = 0; at < games.size(); ++at) {
    INFO(*play::export_records(game, {&games[at], 1}, format) << read[at].error);
    CHECK(read[at] == games[at]);
  }
}

}  // namespace parlor::test
