#include "screens/profile/profile_forms.hpp"

#include <utility>

#include "base/message.hpp"
#include "play/records/typed_path.hpp"

namespace parlor::screens {
namespace {

void remove_profile(const Household& household, MaybeApproval approval) {
  const profiles::ProfileInfo who = household.login.profile()->info();
  household.login.log_out();
  const auto removed = household.store.remove(who.id, approval);
  if (!removed) return household.toasts.add({Tone::warning, removed.reason(), "profile"});
  household.toasts.add(
      {Tone::plain, tr("{name} has been deleted.", arg<"name">(who.name)), "profile"});
}

}  // namespace

void rename_profile(const Household& household) {
  const profiles::ProfileInfo who = household.login.profile()->info();
  const auto rename = [household, who](const profiles::Store& store,
                                       const Prompt::Texts& texts) -> Prompt::Reply {
    const auto renamed = store.rename(who.id, texts[0]);
    if (!renamed) return Prompt::Objection{0, renamed.reason()};
    return announce_change(household, tr("You are now {name}.", arg<"name">(renamed->name)));
  };
  household.navigator.ask(Prompt{.id = "rename",
                                 .title = tr("Rename profile"),
                                 .fields = {{"name", tr("Name"), who.name}},
                                 .answer = tr("Save"),
                                 .submit = rename});
}

void change_password(const Household& household) {
  const profiles::ProfileInfo who = household.login.profile()->info();
  const auto change = [household, who](const profiles::Store& store,
                                       const Prompt::Texts& texts) -> Prompt::Reply {
    const std::string& password = texts.back();
    if (!who.has_password && password.empty()) return Prompt::Objection{0, tr("Type a password.")};
    if (const auto known = store.check_password(who.id, texts[0]); !known) {
      return Prompt::Objection{0, known.reason()};
    }
    const auto changed = store.set_password(who.id, password);
    if (!changed) return Prompt::Objection{texts.size() - 1, changed.reason()};
    return announce_change(
        household, password.empty() ? tr("The password is removed.") : tr("The password is set."));
  };
  Prompt prompt{.id = "password",
                .title = tr("Add a password"),
                .text = tr("It keeps housemates out, but does not encrypt your games."),
                .fields = {secret_field("new", tr("New password"))},
                .answer = tr("Save"),
                .submit = change};
  if (who.has_password) {
    prompt.title = tr("Change password");
    prompt.text = tr("Leave the new password empty to have none.");
    prompt.fields.insert(prompt.fields.begin(), secret_field("current", tr("Current password")));
  }
  household.navigator.ask(std::move(prompt));
}

void export_profile(const Household& household) {
  if (!household.login.profile()->flush()) {
    return household.toasts.add(
        {Tone::warning, tr("The profile cannot be exported until it can be saved."), "profile"});
  }
  const profiles::ProfileInfo who = household.login.profile()->info();
  const auto write = [household, who](const profiles::Store& store,
                                      const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0].empty()) return Prompt::Objection{0, tr("Give the file a name.")};
    const std::filesystem::path file = play::typed_path(texts[0]);
    if (play::is_taken(file)) {
      return Prompt::Objection{0, tr("That already exists. Choose another name.")};
    }
    const auto written = store.export_profile(who.id, file);
    if (!written) return Prompt::Objection{0, written.reason()};
    return announce_change(household, tr("Exported to {file}", arg<"file">(file.string())));
  };
  household.navigator.ask(Prompt{
      .id = "export-profile",
      .title = tr("Export profile"),
      .text = tr("One file holds the whole profile, to keep or to import on another computer."),
      .fields = {{"file", tr("File"),
                  play::free_file_name(who.name, profiles::profile_file_ending)}},
      .answer = tr("Export"),
      .submit = write});
}

void delete_profile(const Household& household) {
  const auto ask = [household](MaybeApproval approval) {
    household.navigator.ask(
        Question{.title = tr("Delete this profile?"),
                 .text = tr("The games, records and prizes of {name} will be gone for good.",
                            arg<"name">(household.login.profile()->name())),
                 .answer = tr("Delete"),
                 .agreed = [household, approval] { remove_profile(household, approval); },
                 .look = ui::Look::danger});
  };
  with_approval(household, tr("Deleting a profile needs the guardian PIN."), ask);
}

}  // namespace parlor::screens
