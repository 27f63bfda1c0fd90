#include "play/demonstration.hpp"

#include <algorithm>

#include "plugin/moves.hpp"

namespace parlor::play {

Demonstration::Demonstration(plugin::Game& game, const plugin::Line& line,
                             const match::Critique& mistake) {
  add(game, Part::punishment, line, mistake.played.line);
  add(game, Part::better, line, mistake.best.line);
}

void Demonstration::add(plugin::Game& game, Part part, plugin::Line line,
                        const std::vector<std::string>& moves) {
  steps_.push_back({part, line, plugin::known_status(game, line)});
  for (const std::string& move : moves) {
    line.moves.push_back(move);
    const Step& before = steps_.back();
    steps_.push_back({part, line, plugin::known_status(game, line), before.shown + 1,
                      before.status.ply_of(move)});
  }
  steps_.back().ends_part = true;
}

void Demonstration::go_to(std::size_t at) {
  by_hand_ = true;
  at_ = std::min(at, size() - 1);
}

}  // namespace parlor::play
