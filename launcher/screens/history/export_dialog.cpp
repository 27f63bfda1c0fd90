#include "screens/history/export_dialog.hpp"

#include <system_error>
#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "play/records/typed_path.hpp"

namespace parlor::screens {

ExportDialog::ExportDialog(const Needs& needs, play::Excerpt games)
    : needs_(needs),
      games_(std::move(games)),
      one_kind_(games_.kinds().size() == 1),
      copier_(needs.room, needs.clipboard, needs.toasts),
      worker_(needs.room.mailbox) {
  folder_.set_text(play::usual_export_folder());
  if (!one_kind_) return;
  worker_.run([this, &catalog = needs.room.games.catalog(), id = games_.kind(0)](auto& job) {
    job.post([this, formats = play::formats_of(catalog, id, job.stop())] {
      formats_ = formats;
      if (!formats.empty()) format_ = formats.front().id;
    });
  });
}

void ExportDialog::save() {
  const std::filesystem::path folder = play::typed_path(folder_.text());
  std::error_code missing;
  if (!is_directory(folder, missing)) return folder_.set_error(tr("There is no such folder."));
  if (std::exchange(working_, true)) return;
  worker_.run([this, &catalog = needs_.room.games.catalog(), games = games_, format = format_,
               folder](const base::Job& job) {
    const auto written = play::write_games(catalog, games, format, job.stop());
    const auto names =
        written ? play::save_files(folder, written->files, job.stop()) : written.refusal();
    job.post([this, folder, names,
              omissions = written ? written->omissions : std::vector<std::string>{}] {
      saved(folder, names, omissions);
    });
  });
}

void ExportDialog::saved(const std::filesystem::path& folder,
                         const Result<std::vector<std::string>>& names,
                         const std::vector<std::string>& omissions) {
  working_ = false;
  if (!names) return folder_.set_error(names.reason());
  needs_.toasts.add(
      {Tone::good, tr("Saved {files} in {folder}", arg<"files">(join(*names, list_separator())),
                      arg<"folder">(base::printable(folder.string())))});
  for (const std::string& omission : omissions) needs_.toasts.add({Tone::warning, omission});
  needs_.navigator.back();
}

void ExportDialog::copy() {
  if (std::exchange(working_, true)) return;
  copier_.copy(games_, format_, [this] { needs_.navigator.back(); });
}

void ExportDialog::cancel() {
  worker_.cancel();
  copier_.cancel();
  needs_.navigator.back();
}

void ExportDialog::describe(Description& description) const {
  description.screen = "export";
  description.notice = folder_.error();
}

void ExportDialog::draw(ui::Ui& ui) {
  constexpr float width = 440;
  constexpr float formats_height = 58;
  constexpr float height =
      formats_height + ui::space::medium + ui::TextField::height + ui::control_height;
  const auto close = [this] { cancel(); };
  const auto submit = [this] { save(); };
  const std::string title = tr_count("Export {count} game", "Export {count} games", games_.size());
  Rect area = ui::dialog(ui, {"export", title, width, height}, close);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  draw_formats(ui, ui::cut_top(area, formats_height, ui::space::medium));
  chooser_.draw(ui, area, {folder_, tr("Folder"), FileChooser::Kind::folder, title, submit});
  if (one_kind_) {
    ui::button_left(ui, buttons,
                    {.id = "copy", .label = tr("Copy"), .icon = "copy", .enabled = !working_},
                    [this] { copy(); });
  }
  ui::button_right(
      ui, buttons,
      {.id = "save", .label = tr("Save"), .look = ui::Look::primary, .enabled = !working_}, submit);
  ui::button_right(ui, buttons, {"cancel", tr("Cancel")}, close);
}

void ExportDialog::draw_formats(ui::Ui& ui, Rect area) {
  if (!one_kind_) {
    return ui::paragraph(ui, area,
                         tr("Each kind of game gets a file of its own, in its usual format. To "
                            "choose a format, filter by game first."),
                         ui::type::body, ui.colors().muted);
  }
  const ui::Segments segments = ui::segments_of("format", tr("Format"), formats_, format_);
  ui::caption(ui, area, segments.label);
  ui::segmented(ui, area, segments, [this](std::size_t at) { format_ = formats_[at].id; });
}

}  // namespace parlor::screens
