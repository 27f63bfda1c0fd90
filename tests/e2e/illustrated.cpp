// The template's game drawn with images. With BLEMISHED it also draws three that cannot be shown.
#include "game.hpp"

struct Illustrated : Game {
  static parlor::Info info() {
    parlor::Info info = Game::info();
    info.id = BLEMISHED ? "blemished" : "illustrated";
    info.name = BLEMISHED ? "Blemished" : "Illustrated";
    return info;
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Illustrated>& scene) const {
    canvas.fit({0, 0, 3, 3});
    for (Move square = 0; square < 9; ++square) {
      canvas.box(cell(square).inset(0.04F), scene.palette.surface, 0.1F);
      canvas.target({.id = name(square), .box = cell(square)});
      if (!marks[square]) continue;
      const float size = scene.last == square ? canvas.animate() : 1;
      canvas.image(parlor::Rect::around(cell(square).center(), size / 2),
                   marks[square] == parlor::Seat::first ? "cross.svg" : "nought.svg");
    }
    if (!BLEMISHED) return;
    for (const char* image : {"torn.svg", "wide.png", "absent.svg"}) canvas.image(cell(0), image);
  }
};

PARLOR_GAME(Illustrated)
