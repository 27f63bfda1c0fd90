#include "screens/history/import_dialog.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "play/records/typed_path.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

constexpr float import_width = 480;

void draw_drop_zone(ui::Ui& ui, Rect zone) {
  const ui::Colors& colors = ui.colors();
  ui.canvas().box(zone, colors.accent.faded(0.08F), ui::tile_radius);
  ui::border(ui, zone, colors.accent.faded(0.5F), ui::tile_radius);
  zone = zone.inset(ui::space::medium, ui::space::roomy);
  ui::icon(ui, ui::cut_top(zone, ui::line::title, ui::space::small), "import", colors.accent,
           ui::icon_size::huge);
  ui::text(ui, ui::cut_top(zone, ui::line::heading), tr("Drop a file on this window"),
           ui::centered(ui::type::heading));
  ui::text(ui, zone, tr("A game's own records, a list of moves, or a position"),
           ui::centered(ui::type::small), colors.muted);
}

std::string known_text(std::size_t known) {
  return tr_count("{count} game was in History already.", "{count} games were in History already.",
                  known);
}

}  // namespace

ImportDialog::ImportDialog(const Needs& needs, std::string likely_game,
                           std::optional<play::RecordSource> source)
    : needs_(needs), importer_(needs.room, std::move(likely_game), [this] {
        if (importer_.problems().empty() && needs_.navigator.on_top(*this)) close();
      }) {
  if (source) importer_.read(std::move(*source));
}

bool ImportDialog::handle(const Input& input) {
  auto source = dropped_records(input);
  if (!source) return false;
  importer_.read(std::move(*source));
  return true;
}

FileChooser::PathField ImportDialog::path_field() {
  return {
      .field = path_,
      .label = chooser_.offered() ? tr("Or choose it, or type its path") : tr("Or type its path"),
      .title = tr("Import games"),
      .submit = [this] { read_typed_file(); },
      .chosen = [this](const std::filesystem::path& file) { importer_.read(file); }};
}

void ImportDialog::read_typed_file() {
  const std::filesystem::path file = play::typed_path(path_.text());
  if (file.empty() && chooser_.offered()) return chooser_.browse(path_field());
  if (file.empty()) return path_.set_error(tr("Type the path of a file."));
  if (!play::is_taken(file)) return path_.set_error(tr("There is no such file."));
  importer_.read(file);
}

void ImportDialog::close() {
  importer_.cancel();
  const bool reported = !importer_.working() && !importer_.problems().empty();
  if (importer_.kept() + importer_.known() > 0 && !reported)
    needs_.toasts.add({Tone::good, summary()});
  needs_.navigator.back();
}

std::string ImportDialog::summary() const {
  const std::string imported =
      importer_.kept() == 0
          ? tr("Nothing was imported.")
          : tr_count("Imported {count} game.", "Imported {count} games.", importer_.kept());
  return importer_.known() == 0 ? imported : join({imported, known_text(importer_.known())});
}

void ImportDialog::describe(Description& description) const {
  description.screen = "import";
  const auto& problems = importer_.problems();
  if (!problems.empty()) description.notice = join({summary(), problems.front()});
}

void ImportDialog::draw(ui::Ui& ui) {
  if (importer_.working()) return draw_progress(ui);
  if (importer_.problems().empty()) return draw_question(ui);
  draw_report(ui);
}

void ImportDialog::draw_question(ui::Ui& ui) {
  constexpr float zone_height = 124;
  constexpr float height =
      zone_height + ui::space::medium + ui::TextField::height + ui::control_height;
  const auto cancel = [this] { close(); };
  const auto submit = [this] { read_typed_file(); };
  Rect area = ui::dialog(ui, {"import-question", tr("Import games"), import_width, height}, cancel);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  draw_drop_zone(ui, ui::cut_top(area, zone_height, ui::space::medium));
  chooser_.draw(ui, area, path_field());
  ui::button_left(ui, buttons, {"paste", tr("Paste"), "paste"},
                  [this] { importer_.read(needs_.clipboard.text()); });
  ui::button_right(ui, buttons, {.id = "open", .label = tr("Open"), .look = ui::Look::primary},
                   submit);
  ui::button_right(ui, buttons, {"cancel", tr("Cancel")}, cancel);
}

void ImportDialog::draw_progress(ui::Ui& ui) {
  constexpr float height = ui::line::heading + ui::space::small + ui::progress_height +
                           ui::space::large + ui::control_height;
  const auto cancel = [this] { close(); };
  const std::size_t found = importer_.found();
  Rect area =
      ui::dialog(ui, {"import-progress", tr("Importing"), ui::dialog_width, height}, cancel);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  ui::text(ui, ui::cut_top(area, ui::line::heading, ui::space::small),
           found > 0 ? tr_count("Adding {count} game…", "Adding {count} games…", found)
                     : tr("Reading the games and checking their moves…"),
           ui::type::body, ui.colors().muted);
  ui::progress_bar(ui, ui::cut_top(area, ui::progress_height),
                   static_cast<float>(importer_.kept() + importer_.known()) /
                       std::max(static_cast<float>(found), 1.0F));
  ui::button_right(ui, buttons, {.id = "cancel", .label = tr("Cancel"), .preferred = true}, cancel);
}

void ImportDialog::draw_report(ui::Ui& ui) {
  constexpr std::size_t most_shown = 100;
  constexpr float indent = 28;
  constexpr float highest_list = 320;
  constexpr float gap = ui::space::gutter;
  const ui::Colors& colors = ui.colors();
  const std::vector<std::string>& problems = importer_.problems();
  const std::span shown(problems.data(), std::min(problems.size(), most_shown));
  float list_height = 0;
  for (const std::string& problem : shown) {
    list_height += ui.typesetter().height(problem, ui::type::body, import_width - indent) + gap;
  }
  const float height = ui::line::label + ui::space::small + std::min(list_height, highest_list) +
                       gap + ui::control_height;
  const std::string title =
      importer_.kept() == 0
          ? tr("Nothing was imported")
          : tr_count("Imported {count} game", "Imported {count} games", importer_.kept());
  const std::string count =
      shown.size() == problems.size()
          ? tr_count("{count} problem:", "{count} problems:", problems.size())
          : tr_count("{count} problem. The first {shown}:", "{count} problems. The first {shown}:",
                     problems.size(), arg<"shown">(shown.size()));
  const std::string heading =
      importer_.known() == 0 ? count : join({known_text(importer_.known()), count});

  const auto done = [this] { close(); };
  Rect area = ui::dialog(ui, {"import-report", title, import_width, height}, done);
  Rect buttons = ui::cut_bottom(area, ui::control_height, gap);
  ui::text(ui, ui::cut_top(area, ui::line::label, ui::space::small), heading, ui::type::label,
           colors.muted);
  ui::scroll(ui, scroll_, area, [&](Rect inside) {
    constexpr float sign = ui::icon_size::normal;
    const float left = ui::cut_left(inside, indent).x;
    for (const std::string& problem : shown) {
      ui::icon(ui, {left, inside.y, sign, ui::line::small}, "warning", colors.warning, sign);
      ui::paragraph(ui, inside, problem, ui::type::body, colors.text, gap);
    }
    return list_height;
  });
  ui::button_left(ui, buttons, {"copy", tr("Copy report"), "copy"}, [this] {
    needs_.clipboard.set(join(importer_.problems(), "\n") + '\n');
    needs_.toasts.add({Tone::good, tr("Copied the report."), "clipboard"});
  });
  ui::button_right(
      ui, buttons,
      {.id = "close", .label = tr("Close"), .look = ui::Look::primary, .preferred = true}, done);
}

}  // namespace parlor::screens
