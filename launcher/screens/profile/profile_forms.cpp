#include "screens/profile/profile_forms.hpp"

#include <memory>
#include <utility>

#include "base/message.hpp"
#include "play/records/typed_path.hpp"

namespace parlor::screens {
namespace {

void remove_profile(const Household& household, MaybeApproval approval) {
  const profiles::ProfileInfo who = household.login.profile()->info();
  household.login.log_in(nullptr);
  const auto removed = household.store.remove(who.id, approval);
  if (!removed) return household.toasts.add({Tone::warning, removed.reason(), "profile"});
  household.toasts.add(
      {Tone::plain, tr("{name} has been deleted.", arg<"name">(who.name)), "profile"});
}

/// Asks for a file, and writes the profile there as it is in memory now.
void ask_for_export(const Household& household, Prompt prompt, const Action& written) {
  const profiles::Profile& profile = *household.login.profile();
  prompt.fields = {file_field(platform::FileRequest::Kind::new_file,
                              play::free_file_name(profile.name(), profiles::profile_file_ending))};
  prompt.submit =
      [household, written, bundle = std::make_shared<profiles::Bundle>(profile.bundle())](
          const profiles::Store& /*store*/, const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0].empty()) return Prompt::Objection{0, tr("Give the file a name.")};
    const std::filesystem::path file = play::typed_path(texts[0]);
    if (play::is_taken(file)) {
      return Prompt::Objection{0, tr("That already exists. Choose another name.")};
    }
    const auto exported = profiles::export_bundle(*bundle, file);
    if (!exported) return Prompt::Objection{0, exported.reason()};
    return [household, written, news = tr("Exported to {file}", arg<"file">(file.string()))] {
      household.toasts.add({Tone::good, news, "profile"});
      if (written) written();
    };
  };
  household.navigator.ask(std::move(prompt));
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
  // Whatever has arrived in its folder belongs in the export too.
  household.login.profile()->secure();
  ask_for_export(
      household,
      {.id = "export-profile",
       .title = tr("Export profile"),
       .text = tr("One file holds the whole profile, to keep or to import on another computer."),
       .answer = tr("Export")},
      {});
}

void save_elsewhere(const Household& household, const Action& saved) {
  ask_for_export(household,
                 {.id = "save-elsewhere",
                  .title = tr("Save elsewhere"),
                  .text = tr("One file holds the whole profile. To bring its games back later, "
                             "choose Join a copy on the Profile screen."),
                  .answer = tr("Save")},
                 saved);
}

void join_copy(const Household& household) {
  const auto read = [household](const profiles::Store& /*store*/,
                                const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0].empty()) return Prompt::Objection{0, tr("Give the path of an exported profile.")};
    auto bundle = profiles::read_export(play::typed_path(texts[0]));
    if (!bundle) return Prompt::Objection{0, bundle.reason()};
    return [household, copy = std::make_shared<profiles::Bundle>(std::move(*bundle))] {
      household.login.profile()->absorb(*copy);
      household.toasts.add(
          {Tone::good, tr("The copy has been joined to this profile."), "profile"});
    };
  };
  household.navigator.ask(
      Prompt{.id = "join-copy",
             .title = tr("Join a copy"),
             .text = tr("Adds the games and prizes of an exported copy to this profile. No game "
                        "is counted twice."),
             .fields = {file_field(platform::FileRequest::Kind::existing_file)},
             .answer = tr_in("two copies of a profile", "Join"),
             .submit = read});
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
