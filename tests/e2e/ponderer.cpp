// The template's game, with an opponent that never answers and cannot be told to stop.
#include <thread>

#include "game.hpp"

struct Ponderer : Game {
  static parlor::Info info() {
    parlor::Info info = Game::info();
    info.id = "ponderer";
    return info;
  }

  void draw(parlor::Canvas&, const parlor::Scene<Ponderer>&) const {}

  struct Engine {
    static parlor::Finding<Move> think(const Ponderer&, const parlor::Thinking<Move>& thinking) {
      thinking.report({.line = {0}, .depth = 7, .progress = 0.5F});
      while (true) std::this_thread::sleep_for(std::chrono::seconds(1));
    }
  };
};

PARLOR_GAME(Ponderer)
