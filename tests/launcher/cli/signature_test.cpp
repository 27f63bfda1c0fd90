// The nodes that a game's levels search change only when its rules or a search do.
#include "launcher/plugin/workbench.hpp"

namespace {

/// What `parlor bench GAME --limit 10 --level LEVEL` printed in the release that brought the game.
struct Signatures {
  std::string game;
  int beginner = 0;
  int hard = 0;
  int expert = 0;
};

}  // namespace

TEST_CASE("each bundled game searches as many nodes as when it was released") {
  const Signatures pinned =
      GENERATE(Signatures{"checkers", 153, 21809, 6145}, Signatures{"chess", 311, 1952, 40454},
               Signatures{"chopsticks", 35, 1910, 2500}, Signatures{"connect4", 111, 28833, 6752},
               Signatures{"connect4-3d", 185, 176247, 600002},
               Signatures{"draughts", 249, 42210, 8206}, Signatures{"othello", 177, 72221, 20237});
  const parlor::test::Workbench bench;
  const auto check = [&](const std::string& level, int nodes) {
    CAPTURE(pinned.game, level);
    CHECK_THAT(bench.run("parlor bench " + pinned.game + " --limit 10 --level " + level).out,
               parlor::test::mentions("signature: " + std::to_string(nodes) + " nodes"));
  };
  check("beginner", pinned.beginner);
  check("hard", pinned.hard);
  check("expert", pinned.expert);
}
