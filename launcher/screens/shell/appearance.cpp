#include "screens/shell/appearance.hpp"

#include "base/message.hpp"

namespace parlor::screens {

std::vector<Swatch> skin_tones() {
  return {{"sand", tr("Sand"), rgb(0xe0a984)},   {"ivory", tr("Ivory"), rgb(0xf3cdb3)},
          {"honey", tr("Honey"), rgb(0xc68d5e)}, {"chestnut", tr("Chestnut"), rgb(0x9a6240)},
          {"umber", tr("Umber"), rgb(0x69412b)}, {"gold", tr("Gold"), rgb(0xf2c14e)}};
}

std::vector<Swatch> styles_of(profiles::Style::Kind kind) {
  if (kind == profiles::Style::Kind::pieces) {
    return {{"smooth", tr("Smooth")},
            {"ringed", tr("Ringed")},
            {"glass", tr("Glass")},
            {"star", tr("Star")}};
  }
  return {{"classic", tr("Classic")},
          {"walnut", tr("Walnut"), rgb(0x8a5a3b)},
          {"slate", tr("Slate"), rgb(0x56637a)},
          {"plum", tr("Plum"), rgb(0x77507f)}};
}

ui::Colors colors_for(const profiles::Settings& settings) {
  using Kind = profiles::Style::Kind;
  // A number from a later release falls back to the first.
  const auto among = [](int chosen, const std::vector<Swatch>& list) {
    return chosen > 0 && chosen < std::ssize(list) ? static_cast<std::size_t>(chosen) : 0;
  };
  const std::vector<Swatch> skins = skin_tones();
  const std::vector<Swatch> boards = styles_of(Kind::board);
  constexpr std::size_t light_skin = 0;
  constexpr std::size_t dark_skin = 3;
  ui::Colors colors = ui::colors_of(settings.theme);
  const Color skin = skins[among(settings.skin_tone, skins)].color;
  colors.skins = {skin, skins[skin.brightness() > 0.55F ? dark_skin : light_skin].color};
  colors.board = boards[among(settings.board_style, boards)].color;
  colors.pieces = static_cast<PieceStyle>(among(settings.piece_style, styles_of(Kind::pieces)));
  return colors;
}

}  // namespace parlor::screens
