// Getting into a profile, and past the guardian.
#include "screens/household/login.hpp"

#include "screens/household/welcome_screen.hpp"
#include "screens/shell/form_dialog.hpp"

namespace parlor::screens {
namespace {

bool open_profile(App& app, const std::string& id,
                  std::optional<profiles::Approval> approval = {}) {
  auto profile = app.store().open(id, approval);
  if (profile) {
    app.log_in(std::move(*profile));
  } else {
    app.toast({Tone::warning, profile.reason(), "login"});
  }
  return static_cast<bool>(profile);
}

void ask_for_password(App& app, const profiles::ProfileInfo& who, const Action& known) {
  const auto check = [id = who.id, known](const profiles::Store& store,
                                          const Prompt::Texts& texts) -> Prompt::Reply {
    const auto right = store.check_password(id, texts[0]);
    if (!right) return Prompt::Objection{0, right.reason()};
    return known;
  };
  app.open<FormDialog>(Prompt{who.name, {}, {secret_field("Password")}, "Log in", check});
}

}  // namespace

void start(App& app) {
  const auto who = app.store().stays_logged_in();
  if (!who || !open_profile(app, who->id)) app.open<WelcomeScreen>();
}

void log_in_to(App& app, const profiles::ProfileInfo& who, const Action& logged_in) {
  const auto enter = [&app, id = who.id, logged_in](std::optional<profiles::Approval> approval) {
    if (open_profile(app, id, approval) && logged_in) logged_in();
  };
  if (who.is_guest() && app.store().guardian().guest_needs_pin()) {
    with_approval(app, "Playing as guest needs the guardian PIN.", enter);
  } else if (who.has_password) {
    ask_for_password(app, who, [enter] { enter({}); });
  } else {
    enter({});
  }
}

void with_approval(App& app, const std::string& why, const Approved& approved) {
  if (!app.store().guardian().has_pin()) return approved({});
  const auto check = [approved](const profiles::Store& store,
                                const Prompt::Texts& texts) -> Prompt::Reply {
    const auto approval = store.guardian().approve(texts[0]);
    if (!approval) return Prompt::Objection{0, approval.reason()};
    return [approved, given = *approval] { approved(given); };
  };
  app.open<FormDialog>(Prompt{"Guardian PIN", why, {secret_field("PIN")}, "Continue", check});
}

}  // namespace parlor::screens
