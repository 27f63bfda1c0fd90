// A game with nothing but rules, in which the moves are the words that a test chooses.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <parlor/text.hpp>

#include "plugin/game.hpp"

namespace parlor::test {

/// Any of the words may be played, but not twice running. A position is "@" and any text.
class WordGame : public plugin::Game {
 public:
  explicit WordGame(std::vector<std::string> moves) : moves_(std::move(moves)) {}

  std::optional<std::vector<Record>> parsed;  ///< What its own parser claims of any data.
  std::size_t calls = 0;

  const Info& info() const override { return info_; }

  Result<plugin::Status> status(const plugin::Line& line) override {
    ++calls;
    if (!line.position.empty() && line.position[0] != '@') return Refusal{"No such position."};
    if (!line.options.empty()) return Refusal{"No such option."};
    plugin::Status status{.legal = moves_, .position = line.position};
    for (const std::string& move : line.moves) {
      auto found = std::ranges::find(moves_, move);
      if (found == moves_.end()) found = std::ranges::find(moves_, lower(move), lower);
      if (found == moves_.end() || *found == status.move) return Refusal{"Not now."};
      status.move = *found;
    }
    std::erase(status.legal, status.move);
    return status;
  }

  Result<plugin::Replay> replay(const plugin::Line&, const std::vector<std::string>&) override {
    return Refusal{"Records are not replayed this way."};
  }
  Frame draw(const plugin::Line&, const View&) override { return {}; }
  Reaction react(const plugin::Line&, const View&, const Event&) override { return {}; }
  plugin::Report think(const plugin::Line&, const SearchRequest&, std::stop_token,
                       const plugin::Progress&) override {
    return {};
  }
  std::uint64_t perft(const plugin::Line&, int) override { return 0; }
  std::vector<Mesh> meshes() override { return {}; }
  std::optional<Reason> explain(const plugin::Line&, const Case<std::string>&) override {
    return {};
  }
  std::string asset(const std::string&) override { return {}; }
  std::vector<Choice> record_formats() override { return {}; }
  Result<std::optional<std::vector<Record>>> read_records(std::string_view) override {
    return parsed;
  }
  Result<std::string> write_record(const std::string&, const Record&) override {
    return Refusal{"No such format."};
  }

 private:
  Info info_{.id = "words", .name = "Words"};
  std::vector<std::string> moves_;
};

}  // namespace parlor::test
