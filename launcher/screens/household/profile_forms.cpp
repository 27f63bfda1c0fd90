// The dialogs that add a profile, and those that change the one that is logged in.
#include "screens/household/profile_forms.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "play/records/export.hpp"
#include "screens/household/login.hpp"
#include "screens/shell/form_dialog.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {
namespace {

using MaybeApproval = std::optional<profiles::Approval>;

bool is_taken(const std::filesystem::path& file) {
  std::error_code unknown;
  return std::filesystem::exists(file, unknown);
}

/// A free file name in the home folder, without the characters that any system forbids.
std::string suggested_export(std::string name) {
  const auto forbidden = [](char letter) {
    return std::string_view(R"(./\:*?"<>|)").find(letter) != std::string_view::npos;
  };
  std::ranges::replace_if(name, forbidden, '_');
  std::string file = fmt::format("~/{}{}", name, profiles::profile_file_ending);
  for (int number = 2; is_taken(typed_path(file)); ++number) {
    file = fmt::format("~/{} {}{}", name, number, profiles::profile_file_ending);
  }
  return file;
}

Action announce_change(App& app, std::string news) {
  return [&app, news = std::move(news)] {
    if (app.logged_in()) app.profile().refresh();
    app.toast({Tone::good, news, "profile"});
  };
}

void open_create_form(App& app, const Action& logged_in, MaybeApproval approval) {
  const auto create = [&app, logged_in, approval](const profiles::Store& store,
                                                  const Prompt::Texts& texts) -> Prompt::Reply {
    auto created = store.create(texts[0], texts[1], approval);
    if (!created) return Prompt::Objection{0, created.reason()};
    created->has_password = false;  // It has just been typed, so it is not asked for.
    return [&app, logged_in, who = *created] { log_in_to(app, who, logged_in); };
  };
  app.open<FormDialog>(Prompt{"Create profile",
                              "A password is optional. It keeps housemates out, but does not "
                              "encrypt your games.",
                              {{"Name"}, secret_field("Password")},
                              "Create",
                              create});
}

void open_import_form(App& app, const std::string& file, MaybeApproval approval) {
  const auto import = [&app, approval](const profiles::Store& store,
                                       const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0].empty()) return Prompt::Objection{0, "Give the path of an exported profile."};
    if (const auto name = store.check_name(texts[1]); !texts[1].empty() && !name) {
      return Prompt::Objection{1, name.reason()};
    }
    const auto added = store.import_profile(typed_path(texts[0]), texts[1], approval);
    if (!added) return Prompt::Objection{0, added.reason()};
    return announce_change(app, fmt::format("{} has been imported.", added->name));
  };
  app.open<FormDialog>(
      Prompt{"Import profile",
             "Give the exported file's path, or drop the file on the first screen.",
             {{.label = "File", .text = file}, {"New name, if its own is taken"}},
             "Import",
             import});
}

void remove_profile(App& app, MaybeApproval approval) {
  const profiles::ProfileInfo who = app.profile().info();
  app.log_out();
  const auto removed = app.store().remove(who.id, approval);
  app.toast(removed ? Toast{Tone::plain, fmt::format("{} has been deleted.", who.name), "profile"}
                    : Toast{Tone::warning, removed.reason(), "profile"});
}

}  // namespace

void create_profile(App& app, const Action& logged_in) {
  with_approval(
      app, "Creating a profile needs the guardian PIN.",
      [&app, logged_in](MaybeApproval approval) { open_create_form(app, logged_in, approval); });
}

void import_profile(App& app, const std::string& file) {
  with_approval(app, "Importing a profile needs the guardian PIN.",
                [&app, file](MaybeApproval approval) { open_import_form(app, file, approval); });
}

void rename_profile(App& app) {
  const profiles::ProfileInfo who = app.profile().info();
  const auto rename = [&app, who](const profiles::Store& store,
                                  const Prompt::Texts& texts) -> Prompt::Reply {
    const auto renamed = store.rename(who.id, texts[0]);
    if (!renamed) return Prompt::Objection{0, renamed.reason()};
    return announce_change(app, fmt::format("You are now {}.", renamed->name));
  };
  app.open<FormDialog>(
      Prompt{"Rename profile", {}, {{.label = "Name", .text = who.name}}, "Save", rename});
}

void change_password(App& app) {
  const profiles::ProfileInfo who = app.profile().info();
  const auto change = [&app, who](const profiles::Store& store,
                                  const Prompt::Texts& texts) -> Prompt::Reply {
    const std::string& password = texts.back();
    if (!who.has_password && password.empty()) return Prompt::Objection{0, "Type a password."};
    if (const auto known = store.check_password(who.id, texts[0]); !known) {
      return Prompt::Objection{0, known.reason()};
    }
    const auto changed = store.set_password(who.id, password);
    if (!changed) return Prompt::Objection{texts.size() - 1, changed.reason()};
    return announce_change(app,
                           password.empty() ? "The password is removed." : "The password is set.");
  };
  Prompt prompt{"Add a password",
                "It keeps housemates out, but does not encrypt your games.",
                {secret_field("New password")},
                "Save",
                change};
  if (who.has_password) {
    prompt.title = "Change password";
    prompt.text = "Leave the new password empty to have none.";
    prompt.fields.insert(prompt.fields.begin(), secret_field("Current password"));
  }
  app.open<FormDialog>(std::move(prompt));
}

void export_profile(App& app) {
  if (!app.profile().flush()) {
    return app.toast(
        {Tone::warning, "The profile cannot be exported until it can be saved.", "profile"});
  }
  const profiles::ProfileInfo who = app.profile().info();
  const auto write = [&app, who](const profiles::Store& store,
                                 const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0].empty()) return Prompt::Objection{0, "Give the file a name."};
    const std::filesystem::path file = typed_path(texts[0]);
    if (is_taken(file)) return Prompt::Objection{0, "That already exists. Choose another name."};
    const auto written = store.export_profile(who.id, file);
    if (!written) return Prompt::Objection{0, written.reason()};
    return announce_change(app, fmt::format("Exported to {}", file.string()));
  };
  app.open<FormDialog>(
      Prompt{"Export profile",
             "One file holds the whole profile, to keep or to import on another computer.",
             {{.label = "File", .text = suggested_export(who.name)}},
             "Export",
             write});
}

void delete_profile(App& app) {
  const Question question{"Delete this profile?",
                          fmt::format("The games, records and prizes of {} will be gone for good.",
                                      app.profile().name()),
                          "Delete", ui::Look::danger};
  with_approval(app, "Deleting a profile needs the guardian PIN.",
                [&app, question](MaybeApproval approval) {
                  ask(app, question, [&app, approval] { remove_profile(app, approval); });
                });
}

}  // namespace parlor::screens
