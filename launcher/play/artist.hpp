// Asks a game for its frames, together with the meshes, images and sounds that they refer to.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::play {

/// A frame, and whatever it is the first to need.
struct Drawing {
  std::shared_ptr<const Frame> frame;
  std::vector<Mesh> meshes;
  std::map<std::string, std::string> images;  ///< Their files. One that is missing is empty.
  std::map<std::string, std::string> sounds;  ///< All of the game's own come with its first frame.
};

/// Remembers what it has fetched. For one thread at a time, which may have to wait for the game.
class Artist {
 public:
  /// May throw plugin::Failure.
  Drawing draw(plugin::Game& game, const plugin::Line& line, const View& view);

 private:
  std::string fetch(plugin::Game& game, const std::string& name);

  bool has_meshes_ = false;
  bool has_sounds_ = false;
  std::set<std::string> images_;
  std::size_t bytes_ = 0;
};

}  // namespace parlor::play
