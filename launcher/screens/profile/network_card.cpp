#include "screens/profile/network_card.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "network/address.hpp"

namespace parlor::screens {
namespace {

/// The password is kept only while the broker and the user stay as they are.
Prompt broker_prompt(profiles::Profile& profile) {
  const profiles::NetworkSettings& now = profile.network_book().settings;
  const auto check = [&profile, now](const profiles::Store& /*store*/,
                                     const Prompt::Texts& texts) -> Prompt::Reply {
    profiles::NetworkSettings next{.connects_at_login = now.connects_at_login};
    if (!trim(texts[0]).empty()) {
      const auto broker = network::read_broker(texts[0]);
      if (!broker) return Prompt::Objection{0, broker.reason()};
      next.broker = broker->text();
      next.user = trim(texts[1]);
      const bool same = next.broker == now.broker && next.user == now.user;
      next.password = same && texts[2].empty() ? now.password : texts[2];
      if (next.user.empty() && !next.password.empty()) {
        return Prompt::Objection{1, tr("A password needs a user.")};
      }
    }
    return [&profile, next] { profile.set_network_settings(next); };
  };
  return {.id = "broker",
          .title = tr("MQTT broker"),
          .text = tr("Begin with mqtts:// for TLS. Leave it empty for none."),
          .fields = {{"address", tr("Address"), now.broker},
                     {"user", tr("User, if it wants one"), now.user},
                     secret_field("password",
                                  now.password.empty() ? tr("Password") : tr("New password"))},
          .answer = tr("Save"),
          .submit = check};
}

}  // namespace

void draw_network_settings(ui::Ui& ui, Rect area, Navigator& navigator,
                           profiles::Profile& profile) {
  const profiles::NetworkSettings& now = profile.network_book().settings;
  const ui::Grid halves = ui::columns(area, 2, ui::space::medium + 2 * ui::space::roomy);
  Rect left = halves[0];
  ui::picker(ui, ui::cut_top(left, ui::bar_height, ui::space::tight),
             {"broker", tr("Broker"), now.broker.empty() ? tr("No broker") : now.broker},
             [&navigator, &profile] { navigator.ask(broker_prompt(profile)); });
  ui::paragraph(ui, left, tr("A broker links two homes, and cannot read the moves."),
                ui::type::small, ui.colors().muted);
  Rect right = halves[1];
  ui::toggle(ui, ui::cut_top(right, ui::bar_height, ui::space::tight),
             {"connect-at-login", tr("Connect at login"), now.connects_at_login},
             [&profile](bool on) {
               profiles::NetworkSettings next = profile.network_book().settings;
               next.connects_at_login = on;
               profile.set_network_settings(std::move(next));
             });
  ui::paragraph(ui, right, tr("Home then shows your friends' moves as they come."), ui::type::small,
                ui.colors().muted);
}

}  // namespace parlor::screens
