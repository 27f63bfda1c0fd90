// A bundled game whose calls are counted, and can be made to fail.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <parlor/text.hpp>

#include "match/match.hpp"
#include "plugin/abi/local_game.hpp"
#include "support/catch.hpp"
#include "support/system.hpp"

namespace parlor::test {

using Moves = std::vector<std::string>;

class WatchedGame final : public plugin::Game {
 public:
  explicit WatchedGame(const std::string& id)
      : real_(std::make_unique<plugin::LocalGame>(built_game("plugins/" + id))) {}
  explicit WatchedGame(std::unique_ptr<plugin::Game> real) : real_(std::move(real)) {}

  std::size_t calls = 0;
  std::size_t moves_sent = 0;               ///< In the lines given to `status` and `think`.
  std::optional<std::size_t> failing_call;  ///< Counted from 1.
  std::vector<SearchRequest> searches;

  const Info& info() const override { return real_->info(); }
  Result<plugin::Status> status(const plugin::Line& line) override {
    moves_sent += line.moves.size();
    return real().status(line);
  }
  Result<plugin::Replay> replay(const plugin::Line& line, const Moves& onward) override {
    return real().replay(line, onward);
  }
  Frame draw(const plugin::Line& line, const View& view) override {
    return real().draw(line, view);
  }
  Reaction react(const plugin::Line& line, const View& view, const Event& event) override {
    return real().react(line, view, event);
  }
  plugin::Report think(const plugin::Line& line, const SearchRequest& request, std::stop_token stop,
                       const plugin::Progress& progress) override {
    moves_sent += line.moves.size();
    searches.push_back(request);
    return real().think(line, request, stop, progress);
  }
  std::optional<Reason> explain(const plugin::Line& line, const Case<std::string>& asked) override {
    return real().explain(line, asked);
  }
  std::uint64_t perft(const plugin::Line& line, int depth) override {
    return real().perft(line, depth);
  }
  std::vector<Mesh> meshes() override { return real().meshes(); }
  std::string asset(const std::string& name) override { return real().asset(name); }
  std::vector<Choice> record_formats() override { return real().record_formats(); }
  Result<std::optional<std::vector<Record>>> read_records(std::string_view data) override {
    return real().read_records(data);
  }
  Result<std::string> write_record(const std::string& format, const Record& record) override {
    return real().write_record(format, record);
  }

 private:
  plugin::Game& real() {
    if (++calls == failing_call) throw plugin::Failure("it crashed");
    return *real_;
  }

  std::unique_ptr<plugin::Game> real_;
};

/// One of the games that only the tests build: "template/tic-tac-toe".
inline WatchedGame test_game(const std::string& path) {
  return WatchedGame(std::make_unique<plugin::LocalGame>(built_game("tests/" + path)));
}

/// After these moves of Othello, Black has none.
inline const std::string before_blacks_pass = "d3 c3 b3 b2 f5 a3 a1 c1";

inline match::Match opened(plugin::Game& game, const std::string& moves,
                           match::Passes passes = match::Passes::automatic) {
  auto match = match::Match::open(game, {.moves = words(moves)}, {}, passes);
  REQUIRE(match);
  return std::move(*match);
}

}  // namespace parlor::test
