// The players of `parlor match` that need no other program.
#include "match/players/player.hpp"

#include <parlor/random.hpp>

#include "plugin/moves.hpp"

namespace parlor::cli {
namespace {

class LevelPlayer final : public Player {
 public:
  LevelPlayer(std::unique_ptr<plugin::Game> game, SearchRequest search)
      : game_(std::move(game)), search_(std::move(search)) {}

  void begin(std::uint64_t seed) override { search_.seed = seed; }

  std::optional<std::string> choose(const plugin::Line& line) override {
    return game_->think(line, search_, {}, {}).line.front();
  }

 private:
  std::unique_ptr<plugin::Game> game_;
  SearchRequest search_;
};

class RandomPlayer final : public Player {
 public:
  explicit RandomPlayer(plugin::Game& game) : game_(game) {}

  void begin(std::uint64_t seed) override { random_ = Random(seed); }

  std::optional<std::string> choose(const plugin::Line& line) override {
    const plugin::Status now = plugin::known_status(game_, line);
    plugin::Line next = line;
    next.moves.emplace_back();
    for (const std::string& move : now.legal) {
      next.moves.back() = move;
      if (Outcome{plugin::known_status(game_, next).verdict}.won_by(now.turn)) return move;
    }
    return random_.pick(now.legal);
  }

 private:
  plugin::Game& game_;
  Random random_{0};
};

}  // namespace

std::unique_ptr<Player> level_player(std::unique_ptr<plugin::Game> game, SearchRequest search) {
  return std::make_unique<LevelPlayer>(std::move(game), std::move(search));
}

std::unique_ptr<Player> random_player(plugin::Game& game) {
  return std::make_unique<RandomPlayer>(game);
}

}  // namespace parlor::cli
