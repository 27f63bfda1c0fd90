#include "screens/shell/appearance.hpp"

namespace parlor::screens {

ui::Colors colors_for(const profiles::Settings& settings) {
  // A number from a later release falls back to the first.
  const auto among = [](int chosen, const auto& list) {
    return chosen > 0 && chosen < std::ssize(list) ? static_cast<std::size_t>(chosen) : 0;
  };
  ui::Colors colors = ui::colors_of(settings.theme);
  const Color skin = skin_tones[among(settings.skin_tone, skin_tones)].color;
  colors.skins = {skin, skin_tones[skin.brightness() > 0.55F ? 3 : 0].color};
  colors.board = board_styles[among(settings.board_style, board_styles)].color;
  colors.pieces = static_cast<PieceStyle>(among(settings.piece_style, piece_styles));
  return colors;
}

}  // namespace parlor::screens
