#include "screens/shell/file_chooser.hpp"

#include <system_error>
#include <utility>

#include "base/message.hpp"
#include "play/records/typed_path.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

void FileChooser::choose(platform::FileRequest request, Chosen chosen, ui::Action no_chooser) {
  if (!needs_.offered) return no_chooser();
  if (std::exchange(open_, true)) return;
  request.x11_window = needs_.window.x11_id();
  worker_.run([this, request = std::move(request), chosen = std::move(chosen),
               no_chooser = std::move(no_chooser)](const base::Job& job) {
    job.post([this, chosen, no_chooser, answer = platform::choose_file(request, job.stop())] {
      open_ = false;
      if (answer.kind == platform::FileAnswer::Kind::chosen) chosen(answer.path);
      if (answer.kind == platform::FileAnswer::Kind::no_chooser) no_chooser();
    });
  });
}

void FileChooser::browse(const PathField& path) {
  platform::FileRequest request{path.kind, path.title, play::typed_path(path.field.text())};
  std::error_code missing;
  if (!is_directory(request.folder, missing)) {
    request.name = request.folder.filename().string();
    request.folder = request.folder.parent_path();
  }
  if (!request.folder.is_absolute() || !is_directory(request.folder, missing))
    request.folder.clear();
  const auto take = [&field = path.field, chosen = path.chosen](const std::filesystem::path& file) {
    field.set_text(file.string());
    if (chosen) chosen(file);
  };
  choose(std::move(request), take, [&field = path.field] {
    field.set_error(tr("No file chooser answered. Type the path."));
  });
}

void FileChooser::draw(ui::Ui& ui, Rect& area, const PathField& path) {
  if (!needs_.offered) {
    path.field.draw(ui, area, path.label, path.submit, true);
    return;
  }
  const ui::Button browse_button{.id = "browse", .label = tr("Browse…"), .enabled = !open_};
  const float width = ui::button_width(ui, browse_button);
  const Rect beside = path.field.draw(ui, area, path.label, path.submit, true, width);
  ui::button(ui, beside, browse_button, [this, path] { browse(path); });
}

}  // namespace parlor::screens
