#include "screens/household/login.hpp"

#include <utility>

#include "base/message.hpp"
#include "play/records/typed_path.hpp"

namespace parlor::screens {
namespace {

bool open_profile(const Household& household, const std::string& id, MaybeApproval approval = {}) {
  auto profile = household.store.open(id, approval);
  if (profile) {
    household.login.log_in(std::move(*profile));
  } else {
    household.toasts.add({Tone::warning, profile.reason(), "login"});
  }
  return static_cast<bool>(profile);
}

Prompt password_prompt(const profiles::ProfileInfo& who, const Action& known) {
  const auto check = [id = who.id, known](const profiles::Store& store,
                                          const Prompt::Texts& texts) -> Prompt::Reply {
    const auto right = store.check_password(id, texts[0]);
    if (!right) return Prompt::Objection{0, right.reason()};
    return known;
  };
  return {.id = "log-in",
          .title = who.name,
          .fields = {secret_field("password", tr("Password"))},
          .answer = tr("Log in"),
          .submit = check};
}

Prompt creation_prompt(const Household& household, const Action& logged_in,
                       MaybeApproval approval) {
  const auto create = [household, logged_in, approval](
                          const profiles::Store& store,
                          const Prompt::Texts& texts) -> Prompt::Reply {
    auto created = store.create(texts[0], texts[1], approval);
    if (!created) return Prompt::Objection{0, created.reason()};
    created->has_password = false;  // It has just been typed, so it is not asked for.
    return [household, logged_in, who = *created] { log_in_to(household, who, logged_in); };
  };
  return {.id = "create-profile",
          .title = tr("Create profile"),
          .text = tr(
              "A password is optional. It keeps housemates out, but does not encrypt your games."),
          .fields = {{"name", tr("Name")}, secret_field("password", tr("Password"))},
          .answer = tr("Create"),
          .submit = create};
}

Prompt import_prompt(const Household& household, const std::string& file, MaybeApproval approval) {
  const auto import = [household, approval](const profiles::Store& store,
                                            const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0].empty()) return Prompt::Objection{0, tr("Give the path of an exported profile.")};
    if (const auto name = store.check_name(texts[1]); !texts[1].empty() && !name) {
      return Prompt::Objection{1, name.reason()};
    }
    const auto added = store.import_profile(play::typed_path(texts[0]), texts[1], approval);
    if (!added) return Prompt::Objection{0, added.reason()};
    return announce_change(household, tr("{name} has been imported.", arg<"name">(added->name)));
  };
  return {.id = "import-profile",
          .title = tr("Import profile"),
          .text = tr("Give the exported file's path, or drop the file on the first screen."),
          .fields = {file_field(platform::FileRequest::Kind::existing_file, file),
                     {"name", tr("New name, if its own is taken")}},
          .answer = tr("Import"),
          .submit = import};
}

}  // namespace

void greet(const Household& household) {
  const auto who = household.store.stays_logged_in();
  if (!who || !open_profile(household, who->id)) household.navigator.go(ToWelcome{});
}

void log_in_to(const Household& household, const profiles::ProfileInfo& who,
               const Action& logged_in) {
  const auto enter = [household, id = who.id, logged_in](MaybeApproval approval) {
    if (open_profile(household, id, approval) && logged_in) logged_in();
  };
  if (who.is_guest() && household.store.guardian().guest_needs_pin()) {
    with_approval(household, tr("Playing as guest needs the guardian PIN."), enter);
  } else if (who.has_password) {
    household.navigator.ask(password_prompt(who, [enter] { enter({}); }));
  } else {
    enter({});
  }
}

void create_profile(const Household& household, const Action& logged_in) {
  with_approval(household, tr("Creating a profile needs the guardian PIN."),
                [household, logged_in](MaybeApproval approval) {
                  household.navigator.ask(creation_prompt(household, logged_in, approval));
                });
}

void import_profile(const Household& household, const std::string& file) {
  with_approval(household, tr("Importing a profile needs the guardian PIN."),
                [household, file](MaybeApproval approval) {
                  household.navigator.ask(import_prompt(household, file, approval));
                });
}

}  // namespace parlor::screens
