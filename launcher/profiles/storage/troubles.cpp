// What is said when a file or the disk gives trouble.
#include "profiles/storage/troubles.hpp"

#include "base/message.hpp"

namespace parlor::profiles {

std::string left_as_newer(FileKind kind, const std::filesystem::path& copy) {
  const auto file = arg<"file">(copy.string());
  switch (kind) {
    case FileKind::machine:
      return tr(
          "The window settings file is from a newer version of Parlor. It is left untouched, and "
          "changes to it are not saved ({file}).",
          file);
    case FileKind::guardian:
    case FileKind::guardian_annex:
      return tr(
          "The parental controls file is from a newer version of Parlor. It is left untouched, and "
          "changes to it are not saved ({file}).",
          file);
    case FileKind::identity:
      return tr(
          "The profile name is from a newer version of Parlor. It is left untouched, and changes "
          "to it are not saved ({file}).",
          file);
    case FileKind::preferences:
      return tr(
          "The settings file is from a newer version of Parlor. It is left untouched, and changes "
          "to it are not saved ({file}).",
          file);
    case FileKind::prizes:
      return tr(
          "The prize list is from a newer version of Parlor. It is left untouched, and changes to "
          "it are not saved ({file}).",
          file);
    case FileKind::network:
      return tr(
          "The list of network games is from a newer version of Parlor. It is left untouched, and "
          "changes to "
          "it are not saved ({file}).",
          file);
    case FileKind::puzzles:
    case FileKind::practice:
      return tr(
          "The practice list is from a newer version of Parlor. It is left untouched, and changes "
          "to it are not saved ({file}).",
          file);
    case FileKind::play_time:
      return tr(
          "The play time log is from a newer version of Parlor. It is left untouched, and changes "
          "to it are not saved ({file}).",
          file);
    case FileKind::game:
      return tr(
          "The saved game is from a newer version of Parlor. It is left untouched, and changes to "
          "it are not saved ({file}).",
          file);
    case FileKind::margins:
    case FileKind::history_index:
    case FileKind::history:
      return tr(
          "The history file is from a newer version of Parlor. It is left untouched, and changes "
          "to it are not saved ({file}).",
          file);
    case FileKind::bundle:
      return tr(
          "The exported profile is from a newer version of Parlor. It is left untouched, and "
          "changes to it are not saved ({file}).",
          file);
  }
  return {};
}

std::string one_copy_damaged(FileKind kind, const std::filesystem::path& copy) {
  const auto file = arg<"file">(copy.string());
  switch (kind) {
    case FileKind::machine:
      return tr(
          "One copy of the window settings file was damaged, so the other was used. The damaged "
          "file is kept as {file}.",
          file);
    case FileKind::guardian:
    case FileKind::guardian_annex:
      return tr(
          "One copy of the parental controls file was damaged, so the other was used. The damaged "
          "file is kept as {file}.",
          file);
    case FileKind::identity:
      return tr(
          "One copy of the profile name was damaged, so the other was used. The damaged file is "
          "kept as {file}.",
          file);
    case FileKind::preferences:
      return tr(
          "One copy of the settings file was damaged, so the other was used. The damaged file is "
          "kept as {file}.",
          file);
    case FileKind::prizes:
      return tr(
          "One copy of the prize list was damaged, so the other was used. The damaged file is kept "
          "as {file}.",
          file);
    case FileKind::network:
      return tr(
          "One copy of the list of network games was damaged, so the other was used. The damaged "
          "file is kept "
          "as {file}.",
          file);
    case FileKind::puzzles:
    case FileKind::practice:
      return tr(
          "One copy of the practice list was damaged, so the other was used. The damaged file is "
          "kept as {file}.",
          file);
    case FileKind::play_time:
      return tr(
          "One copy of the play time log was damaged, so the other was used. The damaged file is "
          "kept as {file}.",
          file);
    case FileKind::game:
      return tr(
          "One copy of the saved game was damaged, so the other was used. The damaged file is kept "
          "as {file}.",
          file);
    case FileKind::margins:
    case FileKind::history_index:
    case FileKind::history:
      return tr(
          "One copy of the history file was damaged, so the other was used. The damaged file is "
          "kept as {file}.",
          file);
    case FileKind::bundle:
      return tr(
          "One copy of the exported profile was damaged, so the other was used. The damaged file "
          "is kept as {file}.",
          file);
  }
  return {};
}

std::string both_copies_damaged(FileKind kind, const std::filesystem::path& copy) {
  const auto file = arg<"file">(copy.string());
  switch (kind) {
    case FileKind::machine:
      return tr(
          "The window settings file was damaged and had no good copy. The damaged file is kept as "
          "{file}.",
          file);
    case FileKind::guardian:
    case FileKind::guardian_annex:
      return tr(
          "The parental controls file was damaged and had no good copy. The damaged file is kept "
          "as {file}.",
          file);
    case FileKind::identity:
      return tr(
          "The profile name was damaged and had no good copy. The damaged file is kept as {file}.",
          file);
    case FileKind::preferences:
      return tr(
          "The settings file was damaged and had no good copy. The damaged file is kept as {file}.",
          file);
    case FileKind::prizes:
      return tr(
          "The prize list was damaged and had no good copy. The damaged file is kept as {file}.",
          file);
    case FileKind::network:
      return tr(
          "The list of network games was damaged and had no good copy. The damaged file is kept as "
          "{file}.",
          file);
    case FileKind::puzzles:
    case FileKind::practice:
      return tr(
          "The practice list was damaged and had no good copy. The damaged file is kept as {file}.",
          file);
    case FileKind::play_time:
      return tr(
          "The play time log was damaged and had no good copy. The damaged file is kept as {file}.",
          file);
    case FileKind::game:
      return tr(
          "The saved game was damaged and had no good copy. The damaged file is kept as {file}.",
          file);
    case FileKind::margins:
    case FileKind::history_index:
    case FileKind::history:
      return tr(
          "The history file was damaged and had no good copy. The damaged file is kept as {file}.",
          file);
    case FileKind::bundle:
      return tr(
          "The exported profile was damaged and had no good copy. The damaged file is kept as "
          "{file}.",
          file);
  }
  return {};
}

std::string spare_copy_used(FileKind kind, const std::filesystem::path& copy) {
  const auto file = arg<"file">(copy.string());
  switch (kind) {
    case FileKind::machine:
      return tr(
          "The window settings file was missing or unreadable, so its spare copy was used "
          "({file}).",
          file);
    case FileKind::guardian:
    case FileKind::guardian_annex:
      return tr(
          "The parental controls file was missing or unreadable, so its spare copy was used "
          "({file}).",
          file);
    case FileKind::identity:
      return tr("The profile name was missing or unreadable, so its spare copy was used ({file}).",
                file);
    case FileKind::preferences:
      return tr("The settings file was missing or unreadable, so its spare copy was used ({file}).",
                file);
    case FileKind::prizes:
      return tr("The prize list was missing or unreadable, so its spare copy was used ({file}).",
                file);
    case FileKind::network:
      return tr(
          "The list of network games was missing or unreadable, so its spare copy was used "
          "({file}).",
          file);
    case FileKind::puzzles:
    case FileKind::practice:
      return tr("The practice list was missing or unreadable, so its spare copy was used ({file}).",
                file);
    case FileKind::play_time:
      return tr("The play time log was missing or unreadable, so its spare copy was used ({file}).",
                file);
    case FileKind::game:
      return tr("The saved game was missing or unreadable, so its spare copy was used ({file}).",
                file);
    case FileKind::margins:
    case FileKind::history_index:
    case FileKind::history:
      return tr("The history file was missing or unreadable, so its spare copy was used ({file}).",
                file);
    case FileKind::bundle:
      return tr(
          "The exported profile was missing or unreadable, so its spare copy was used ({file}).",
          file);
  }
  return {};
}

std::string damaged_copy_replaced(FileKind kind, const std::filesystem::path& copy) {
  const auto file = arg<"file">(copy.string());
  switch (kind) {
    case FileKind::machine:
      return tr("A damaged copy of the window settings file was replaced. It is kept as {file}.",
                file);
    case FileKind::guardian:
    case FileKind::guardian_annex:
      return tr("A damaged copy of the parental controls file was replaced. It is kept as {file}.",
                file);
    case FileKind::identity:
      return tr("A damaged copy of the profile name was replaced. It is kept as {file}.", file);
    case FileKind::preferences:
      return tr("A damaged copy of the settings file was replaced. It is kept as {file}.", file);
    case FileKind::prizes:
      return tr("A damaged copy of the prize list was replaced. It is kept as {file}.", file);
    case FileKind::network:
      return tr("A damaged copy of the list of network games was replaced. It is kept as {file}.",
                file);
    case FileKind::puzzles:
    case FileKind::practice:
      return tr("A damaged copy of the practice list was replaced. It is kept as {file}.", file);
    case FileKind::play_time:
      return tr("A damaged copy of the play time log was replaced. It is kept as {file}.", file);
    case FileKind::game:
      return tr("A damaged copy of the saved game was replaced. It is kept as {file}.", file);
    case FileKind::margins:
    case FileKind::history_index:
    case FileKind::history:
      return tr("A damaged copy of the history file was replaced. It is kept as {file}.", file);
    case FileKind::bundle:
      return tr("A damaged copy of the exported profile was replaced. It is kept as {file}.", file);
  }
  return {};
}

std::string other_version_kept(FileKind kind, const std::filesystem::path& copy) {
  const auto file = arg<"file">(copy.string());
  if (kind == FileKind::game) {
    return tr(
        "A game under way was saved in two versions. One goes on here, and the other is kept as "
        "{file}.",
        file);
  }
  return tr(
      "There were two versions of a file, and they could not be joined. One is in use, and the "
      "other is kept as {file}.",
      file);
}

std::string from_newer_version(FileKind kind) {
  switch (kind) {
    case FileKind::machine: return tr("the window settings file is from a newer version of Parlor");
    case FileKind::guardian:
    case FileKind::guardian_annex:
      return tr("the parental controls file is from a newer version of Parlor");
    case FileKind::identity: return tr("the profile name is from a newer version of Parlor");
    case FileKind::preferences: return tr("the settings file is from a newer version of Parlor");
    case FileKind::prizes: return tr("the prize list is from a newer version of Parlor");
    case FileKind::network:
      return tr("the list of network games is from a newer version of Parlor");
    case FileKind::puzzles:
    case FileKind::practice: return tr("the practice list is from a newer version of Parlor");
    case FileKind::play_time: return tr("the play time log is from a newer version of Parlor");
    case FileKind::game: return tr("the saved game is from a newer version of Parlor");
    case FileKind::margins:
    case FileKind::history_index:
    case FileKind::history: return tr("the history file is from a newer version of Parlor");
    case FileKind::bundle: return tr("the exported profile is from a newer version of Parlor");
  }
  return {};
}

Refusal failure_to(Task task, const std::system_error& error) {
  const auto cause = arg<"cause">(error.what());
  switch (task) {
    case Task::list_profiles: return {tr("Could not list the profiles: {cause}.", cause)};
    case Task::read_listed_profile: return {tr("Could not read this profile: {cause}.", cause)};
    case Task::read_profile: return {tr("Could not read the profile: {cause}.", cause)};
    case Task::create_profile: return {tr("Could not create the profile: {cause}.", cause)};
    case Task::change_profile: return {tr("Could not change the profile: {cause}.", cause)};
    case Task::delete_profile: return {tr("Could not delete the profile: {cause}.", cause)};
    case Task::open_profile: return {tr("Could not open the profile: {cause}.", cause)};
    case Task::export_profile: return {tr("Could not export the profile: {cause}.", cause)};
    case Task::import_profile: return {tr("Could not import the profile: {cause}.", cause)};
    case Task::save_settings: return {tr("Could not save the settings: {cause}.", cause)};
    case Task::check_password: return {tr("Could not check the password: {cause}.", cause)};
    case Task::check_pin: return {tr("Could not check the PIN: {cause}.", cause)};
    case Task::set_pin: return {tr("Could not set the PIN: {cause}.", cause)};
    case Task::save_parental_controls:
      return {tr("Could not save the parental controls: {cause}.", cause)};
  }
  return {};
}

}  // namespace parlor::profiles
