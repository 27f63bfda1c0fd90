#include "screens/home/plugins_screen.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "play/records/typed_path.hpp"
#include "plugin/words.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {
namespace {

struct StandingLook {
  std::string label;
  const char* icon;
  Color color;
};

StandingLook look_of(const plugin::Entry& entry, const ui::Colors& colors) {
  if (entry.too_new) return {tr("Too new"), "clock", colors.accent};
  switch (entry.standing) {
    case plugin::Standing::ok: return {tr("Ready"), "check", colors.success};
    case plugin::Standing::rejected: return {tr("Rejected"), "warning", colors.warning};
    default: return {tr("Checking"), "clock", colors.muted};
  }
}

void draw_standing(ui::Ui& ui, Rect box, const plugin::Entry& entry) {
  constexpr float icon_gap = 5;
  const auto [label, icon, color] = look_of(entry, ui.colors());
  ui.canvas().box(box, color.faded(0.14F), box.h / 2);
  box = box.inset(ui::space::snug, 0);
  ui::icon(ui, ui::cut_left(box, ui::icon_size::tiny, icon_gap), icon, color, ui::icon_size::tiny);
  ui::text(ui, box, label, ui::type::caption, color);
}

std::string edition(const Info& info) {
  if (info.author.empty()) return info.version;
  return tr("{version} by {author}", arg<"version">(info.version), arg<"author">(info.author));
}

void draw_entry(ui::Ui& ui, Rect& area, const plugin::Entry& entry) {
  constexpr float height_without_reason = 66;
  constexpr float padding = 11;
  constexpr float standing_width = 96;
  const ui::Colors& colors = ui.colors();
  const Info& info = entry.info;
  float height = height_without_reason;
  if (!entry.reason.empty()) {
    height +=
        ui.typesetter().height(entry.reason, ui::type::small, area.w - 2 * ui::space::medium) +
        ui::space::hair;
  }
  const Rect box = ui::cut_top(area, height, ui::space::small);
  if (!ui.visible(box)) return;
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::medium, padding);
  Rect top = ui::cut_top(inside, ui::line::heading);
  draw_standing(ui, ui::cut_right(top, standing_width, ui::space::small), entry);
  const bool loads = !info.id.empty();
  const std::string name =
      loads ? plugin::game_name(info) : base::printable(entry.file.filename().string());
  const float name_width = std::min(ui::text_width(ui, name, ui::type::heading), top.w);
  ui::text(ui, ui::cut_left(top, name_width, ui::space::snug), name, ui::type::heading);
  if (loads) ui::text(ui, top, edition(info), ui::type::small, colors.muted);
  ui::text(ui, ui::cut_top(inside, ui::line::small, ui::space::hair),
           base::printable(entry.file.string()), ui::type::small, colors.muted);
  ui::paragraph(ui, inside, entry.reason, ui::type::small,
                entry.too_new ? colors.text : colors.warning);
}

}  // namespace

PluginsScreen::PluginsScreen(const Needs& needs)
    : needs_(needs),
      folder_(base::printable(platform::find_folders().user_plugins.string())),
      unconfined_(plugin::confinement_warning()) {}

void PluginsScreen::add_game() {
  chooser_.choose(
      {.title = tr("Add a game")}, [this](const auto& file) { needs_.installer.install(file); },
      [this] { ask_for_path(); });
}

void PluginsScreen::ask_for_path() const {
  const auto add = [&installer = needs_.installer](const profiles::Store& /*store*/,
                                                   const Prompt::Texts& texts) -> Prompt::Reply {
    const std::filesystem::path file = play::typed_path(texts[0]);
    if (file.empty()) return Prompt::Objection{0, tr("Type the path of a file.")};
    if (!play::is_taken(file)) return Prompt::Objection{0, tr("There is no such file.")};
    return [&installer, file] { installer.install(file); };
  };
  needs_.navigator.ask(Prompt{.id = "add-game",
                              .title = tr("Add a game"),
                              .text = tr("Type the path of the game's file."),
                              .fields = {{"file", tr("File")}},
                              .answer = tr("Add"),
                              .submit = add});
}

void PluginsScreen::draw(ui::Ui& ui) {
  auto [actions, body] = page(needs_.navigator, ui, tr("Plugins"), page_width::narrow);
  ui::button_right(
      ui, actions,
      {.id = "add", .label = tr("Add a game"), .icon = "add", .enabled = !chooser_.open()},
      [this] { add_game(); });
  ui::button_right(ui, actions, {"check-again", tr("Check again"), "redo"},
                   [this] { needs_.catalog.retry_rejected(); });
  ui::scroll(ui, scroll_, body, [&](Rect inside) {
    const float top = inside.y;
    draw_introduction(ui, inside);
    for (const plugin::Entry& entry : needs_.catalog.entries()) draw_entry(ui, inside, entry);
    return inside.y - top;
  });
}

void PluginsScreen::draw_introduction(ui::Ui& ui, Rect& area) const {
  constexpr float sign = ui::icon_size::normal;
  const ui::Colors& colors = ui.colors();
  ui::paragraph(ui, area,
                tr("You can also drop a game's file on this window, or copy it to {folder}",
                   arg<"folder">(folder_)),
                ui::type::body, colors.text);
  const bool confined = unconfined_.empty();
  ui::icon(ui, {area.x, area.y, sign, sign}, confined ? "shield" : "warning",
           confined ? colors.success : colors.warning, sign);
  Rect words = area;
  ui::cut_left(words, sign, ui::space::small);
  ui::paragraph(
      ui, words,
      confined ? tr("Games are confined: they cannot reach your files, use the network or start "
                    "programs.")
               : unconfined_,
      ui::type::small, confined ? colors.muted : colors.warning, ui::space::medium);
  ui::cut_top(area, words.y - area.y);
}

}  // namespace parlor::screens
