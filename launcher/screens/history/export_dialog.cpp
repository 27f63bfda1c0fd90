// Takes games out of the history, to files or the clipboard.
#include "screens/history/export_dialog.hpp"

#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "play/records/records.hpp"
#include "screens/history/history_words.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

namespace {

std::vector<Choice> formats_of(plugin::Catalog& catalog, const std::string& id) try {
  const auto game = catalog.open(id);
  return game ? play::export_formats(**game) : std::vector<Choice>{};
} catch (const plugin::Failure&) {
  return {};
}

/// Gives the files' names. No file is ever replaced: a name that is taken gets a number.
Result<std::vector<std::string>> save_files(const std::filesystem::path& folder,
                                            const std::vector<RecordFile>& files) try {
  std::vector<std::string> names;
  for (const RecordFile& file : files) {
    std::string name = fmt::format("{}-games.{}", file.game, file.suffix);
    for (int copy = 2; exists(symlink_status(folder / name)); ++copy) {
      name = fmt::format("{}-games-{}.{}", file.game, copy, file.suffix);
    }
    platform::write_atomically(folder / name, file.text);
    names.push_back(std::move(name));
  }
  return names;
} catch (const std::system_error& error) {
  return Refusal{error.code().message() + "."};
}

std::string usual_export_folder() {
  std::error_code missing;
  return is_directory(platform::home_folder() / "Downloads", missing) ? "~/Downloads" : "~";
}

}  // namespace

ExportDialog::ExportDialog(App& app, Excerpt games)
    : app_(app),
      games_(std::move(games)),
      one_kind_(games_.kinds().size() == 1),
      worker_(app.mailbox()) {
  folder_.set_text(usual_export_folder());
  if (!one_kind_) return;
  worker_.run([this, &catalog = app.catalog(), id = games_.kind(0)](const base::Job& job) {
    job.post([this, formats = formats_of(catalog, id)] { formats_ = formats; });
  });
}

void ExportDialog::save() {
  const std::filesystem::path folder = typed_path(folder_.text());
  std::error_code missing;
  if (!is_directory(folder, missing)) return folder_.set_error("There is no such folder.");
  if (std::exchange(working_, true)) return;
  worker_.run([this, &catalog = app_.catalog(), games = games_, id = format(),
               folder](const base::Job& job) {
    const auto files = write_games(catalog, games, id, job.stop());
    job.post([this, folder, names = files ? save_files(folder, *files) : files.refusal()] {
      working_ = false;
      if (!names) return folder_.set_error(names.reason());
      app_.toast({Tone::good, base::printable(fmt::format("Saved {} in {}", join(*names, ", "),
                                                          folder.string()))});
      app_.back();
    });
  });
}

void ExportDialog::copy() {
  if (std::exchange(working_, true)) return;
  worker_.run(
      [this, &catalog = app_.catalog(), games = games_, id = format()](const base::Job& job) {
        job.post([this, files = write_games(catalog, games, id, job.stop())] {
          copy_files(app_, files);
          app_.back();
        });
      });
}

void ExportDialog::describe(Description& description) const {
  description.screen = "export";
  description.notice = folder_.error();
}

void ExportDialog::draw(ui::Ui& ui) {
  constexpr float format_height = 58;
  const auto cancel = [this] {
    worker_.cancel();
    app_.back();
  };
  Rect area = ui::dialog(
      ui, "Export " + counted(games_.size(), "game"), 440,
      format_height + ui::space::medium + ui::TextField::height + ui::control_height, cancel);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  Rect top = ui::cut_top(area, format_height, ui::space::medium);
  if (one_kind_) {
    std::vector<ui::Segment> segments;
    segments.reserve(formats_.size());
    for (const Choice& choice : formats_) segments.push_back({choice.name});
    ui::caption(ui, top, "Format");
    ui::segmented(ui, top, segments, format_, [this](std::size_t chosen) { format_ = chosen; });
  } else {
    ui::paragraph(ui, top,
                  "Each kind of game gets a file of its own, in its usual format. To choose a "
                  "format, filter by game first.",
                  ui::type::body, ui.colors().muted);
  }
  folder_.draw(
      ui, area, "Folder", [this] { save(); }, true);
  if (one_kind_) {
    ui::button_left(ui, buttons, {.label = "Copy", .icon = "copy", .enabled = !working_},
                    [this] { copy(); });
  }
  ui::button_right(ui, buttons, {.label = "Save", .look = ui::Look::primary, .enabled = !working_},
                   [this] { save(); });
  ui::button_right(ui, buttons, {"Cancel"}, cancel);
}

}  // namespace parlor::screens
