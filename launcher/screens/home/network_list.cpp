#include "screens/home/network_list.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "play/network/dockets.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

using network::Outlook;

bool needs_player(const network::Docket& docket) {
  return docket.outlook == Outlook::own_move || docket.outlook == Outlook::asked;
}

Question removal_question(const NetworkList& list, const network::Docket& docket) {
  const auto remove = [&exchange = list.exchange, code = docket.code] { exchange.remove(code); };
  if (docket.outlook == Outlook::inviting) {
    return {tr("Remove this invitation?"), tr("Its code will no longer work."), tr("Remove"),
            remove, ui::Look::danger};
  }
  return {tr("Remove this game?"),
          tr("It stays in History, but can never go on. Your friend is not told."), tr("Remove"),
          remove, ui::Look::danger};
}

void draw_network_tile(ui::Ui& ui, Rect box, const NetworkList& list,
                       const network::Docket& docket) {
  constexpr float sign_size = 36;
  const ui::Colors& colors = ui.colors();
  const std::string title = network_game_name(docket, list.games);
  const std::string state = outlook_words(docket);
  const ui::Touch touch =
      ui.add({.element = {.id = "network/" + docket.code, .label = title, .value = state},
              .box = box,
              .press = [&to = list.navigator,
                        code = docket.code] { to.go(ToNetworkGame{play::Reopening{code}}); },
              .radius = ui::card_radius});
  ui::card(ui, box, touch);
  Rect inside = box.inset(ui::space::snug);
  const Rect sign =
      ui::middle(ui::cut_left(inside, sign_size, ui::space::snug), sign_size, sign_size);
  const bool urgent = needs_player(docket);
  ui.canvas().ellipse(sign, urgent ? colors.accent : colors.well);
  ui::icon(ui, sign, urgent ? "play" : "globe", urgent ? colors.on_accent : colors.muted);
  ui::button(
      ui,
      ui::middle(ui::cut_right(inside, ui::toggle_height), ui::toggle_height, ui::toggle_height),
      {"network/" + docket.code + "/remove", tr("Remove {game}", arg<"game">(title)), "close",
       ui::Look::icon},
      [&to = list.navigator, question = removal_question(list, docket)] { to.ask(question); });
  ui::text(ui, ui::cut_top(inside, ui::line::small), title, ui::type::strong);
  ui::text(ui, inside, state, ui::type::caption, urgent ? colors.accent : colors.muted);
}

}  // namespace

void NetworkList::draw(ui::Ui& ui, Rect& area) const {
  constexpr float narrowest_tile = 240;
  constexpr float tile_height = 58;
  std::vector<network::Docket> dockets = play::open_dockets(profile);
  if (dockets.empty()) return;
  // By age, so that no tile moves under the pointer when a friend plays.
  std::ranges::stable_sort(dockets, {}, &network::Docket::expires);
  const int columns = std::max(1, static_cast<int>(area.w / (narrowest_tile + ui::space::gutter)));
  const ui::Grid tiles{area, columns, tile_height, ui::space::gutter};
  for (std::size_t at = 0; at < dockets.size(); ++at)
    draw_network_tile(ui, tiles[at], *this, dockets[at]);
  ui::cut_top(area, tiles.height(dockets.size()), ui::space::medium);
}

Prompt join_prompt(Navigator& navigator) {
  const auto check = [&navigator](const profiles::Store& /*store*/,
                                  const Prompt::Texts& texts) -> Prompt::Reply {
    const auto invitation = network::Invitation::read(texts[0]);
    if (!invitation) return Prompt::Objection{0, invitation.reason()};
    play::Joining joining{*invitation};
    if (!trim(texts[1]).empty()) {
      const auto address = network::read_address(texts[1]);
      if (!address) return Prompt::Objection{1, address.reason()};
      joining.ways = {.direct = *address, .broker = invitation->broker};
    }
    return [&navigator, joining] { navigator.go(ToNetworkGame{joining}); };
  };
  return {
      .id = "join",
      .title = tr("Join a friend's game"),
      .text = tr("Your friend gets a code by opening a game and choosing Network."),
      .fields = {{"code", tr("Code")}, {"address", tr("Address, if the code alone finds nothing")}},
      .answer = tr("Join"),
      .submit = check};
}

}  // namespace parlor::screens
