#include "screens/history/history_screen.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/message.hpp"
#include "screens/history/game_views.hpp"
#include "screens/history/history_words.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

constexpr const char* game_list_id = "games";
constexpr float game_row_pitch = 60;

struct ResultFilter {
  ui::Segment segment;
  std::optional<profiles::Fortune> fortune;
  std::optional<profiles::Origin> origin;
};

std::vector<ResultFilter> result_filters() {
  using enum profiles::Fortune;
  return {{{"all", tr("All")}},
          {{"won", fortunes_name(win)}, win},
          {{"lost", fortunes_name(loss)}, loss},
          {{"tied", fortunes_name(tie)}, tie},
          {{"imported", tr("Imported")}, std::nullopt, profiles::Origin::imported}};
}

}  // namespace

HistoryScreen::HistoryScreen(const Needs& needs)
    : needs_(needs), list_(history()), copier_(needs.room, needs.clipboard, needs.toasts) {}

void HistoryScreen::update() {
  // Its variations may have changed on another screen.
  if (std::exchange(was_covered_, false)) list_.select(list_.selected());
  if (list_.update()) scroll_.jump(0);
  if (const auto problem = list_.take_problem()) {
    needs_.toasts.add({Tone::warning, problem->reason, "history"});
  }
}

void HistoryScreen::set_filter(profiles::HistoryFilter filter) {
  list_.set_filter(std::move(filter));
  scroll_.jump(0);
}

bool HistoryScreen::steer(const Input& input) {
  const auto count = std::ssize(list_.rows());
  const auto page = static_cast<std::ptrdiff_t>(scroll_.window.h / game_row_pitch);
  const auto step = ui::vertical_step<std::ptrdiff_t>(input, 1, page, count);
  if (!step || count == 0 || (list_.selected() == 0 && ui::is_key(input, "Up"))) return false;
  const auto from = static_cast<std::ptrdiff_t>(list_.selected());
  list_.select(std::clamp<std::ptrdiff_t>(from + *step, 0, count - 1));
  const float top = static_cast<float>(list_.selected()) * game_row_pitch;
  scroll_.goal = std::min(std::max(scroll_.goal, top + game_row_pitch - scroll_.window.h), top);
  return true;
}

bool HistoryScreen::handle(const Input& input) {
  auto source = dropped_records(input);
  if (!source) return false;
  import(std::move(source));
  return true;
}

ui::KeyTable HistoryScreen::keys() {
  using ui::ctrl;
  return {{{{"Up"}, {"Down"}}, tr("Choose a game")},
          {{{"Return"}}, tr("Review it")},
          {{ctrl("A")}, tr("Analyse it"), [this](auto&) { analyse(); }},
          {{ctrl("C")}, tr("Copy it"), [this](auto&) { copy(); }},
          {{ctrl("V")},
           tr("Import the clipboard"),
           [this](auto&) { import(needs_.clipboard.text()); },
           ui::Held::once},
          {{ctrl("O")}, tr("Import a file"), [this](auto&) { import({}); }},
          {{ctrl("S")}, tr("Export the games shown"), [this](auto&) { export_shown(); }}};
}

void HistoryScreen::choose_game() {
  const play::Games& games = needs_.room.games;
  std::vector<Choice> choices{{"", tr("All games")}};
  for (const plugin::Entry& game : games.all())
    choices.push_back({game.info.id, plugin::game_name(game.info)});
  std::set<std::string> removed;
  for (const profiles::HistoryEntry& entry : history().entries()) {
    const std::string& id = entry.summary.game;
    if (games.find(id) == nullptr && removed.insert(id).second) choices.push_back({id, id});
  }
  const auto choose = [this](const std::string& id) {
    set_filter({id, list_.filter().fortune, list_.filter().origin});
  };
  needs_.navigator.ask(Pick{tr("Show"), std::move(choices), list_.filter().game, choose});
}

void HistoryScreen::review() {
  if (const auto* game = list_.chosen()) needs_.navigator.go(ToReview{*game});
}

void HistoryScreen::analyse() {
  const auto* game = list_.chosen();
  if (game != nullptr) needs_.navigator.go(ToAnalysis{*game, game->moves.size(), game->seat});
}

void HistoryScreen::copy() {
  if (const auto* game = list_.chosen()) copier_.copy(play::Excerpt(*game));
}

void HistoryScreen::import(std::optional<play::RecordSource> source) {
  needs_.navigator.go(ToImport{list_.filter().game, std::move(source)});
}

void HistoryScreen::export_shown() {
  if (!list_.rows().empty()) needs_.navigator.go(ToExport{play::Excerpt(history(), list_.rows())});
}

void HistoryScreen::draw(ui::Ui& ui) {
  constexpr float game_filter_width = 200;
  constexpr float side_share = 0.36F;
  constexpr float narrowest_side = 240;
  constexpr float widest_side = 400;
  const std::size_t count = list_.rows().size();
  auto [actions, body] = page(needs_.navigator, ui, tr("History"), page_width::wide);
  ui::button_right(ui, actions,
                   {.id = "export", .label = tr("Export"), .icon = "export", .enabled = count > 0},
                   [this] { export_shown(); });
  ui::button_right(
      ui, actions,
      {.id = "import", .label = tr("Import"), .icon = "import", .preferred = count == 0},
      [this] { import({}); });
  if (history().size() == 0) {
    return ui::empty_state(ui, body, "history", tr("No games yet"),
                           tr("Every game that you finish is kept here. Drop a record file on this "
                              "window, or paste moves, to add others."));
  }
  ui::text(ui, actions.moved({0, ui::space::hair}),
           tr_count("{count} game", "{count} games", count), ui::type::label, ui.colors().muted);
  Rect filters = ui::cut_top(body, ui::bar_height, ui::space::gutter);
  draw_game_filter(ui, ui::cut_left(filters, game_filter_width, ui::space::small));
  draw_result_filter(ui, filters);
  if (count == 0) {
    return ui::empty_state(ui, body, "history", tr("No such games"),
                           tr("Nothing here matches these filters."));
  }
  const float side_width = std::floor(std::clamp(body.w * side_share, narrowest_side, widest_side));
  const Rect side = ui::cut_right(body, side_width, ui::space::large);
  draw_list(ui, body);
  if (list_.chosen() != nullptr) draw_chosen(ui, side);
}

void HistoryScreen::draw_game_filter(ui::Ui& ui, Rect box) {
  const std::string& game = list_.filter().game;
  const std::string shown = game.empty() ? tr("All games") : needs_.room.games.name_of(game);
  ui::picker(ui, box, {"game-filter", tr("Filter by game"), shown}, [this] { choose_game(); });
}

void HistoryScreen::draw_result_filter(ui::Ui& ui, Rect box) {
  const std::vector<ResultFilter> filters = result_filters();
  ui::Segments segments{"result", tr("Filter by result")};
  for (const auto& [segment, fortune, origin] : filters) {
    if (fortune == list_.filter().fortune && origin == list_.filter().origin) {
      segments.chosen = segments.options.size();
    }
    segments.options.push_back(segment);
  }
  constexpr float usual_width = 440;
  box.w = std::min(box.w, std::max(usual_width, ui::width_in_one_row(ui, segments)));
  segments.one_row = true;
  Rect area = box;
  ui::segmented(ui, area, segments, [this, filters](std::size_t at) {
    set_filter({list_.filter().game, filters[at].fortune, filters[at].origin});
  });
  ui::border(ui, box, ui.colors().border);
  ui.folded([&] {
    ui::button(ui, box, {"tied", tr("Tied")}, [this] {
      set_filter({list_.filter().game, profiles::Fortune::tie});
    });
  });
}

/// The list is one stop for the keyboard, and only the rows in view are built.
void HistoryScreen::draw_list(ui::Ui& ui, Rect area) {
  const auto take = [this](const Input& input) {
    return input.kind == Input::Kind::pointer_up || steer(input);
  };
  const ui::Touch list =
      ui.add({.element = {game_list_id, ui::Role::list, tr_in("that were played", "Games")},
              .box = area,
              .press = [this] { review(); },
              .input = take,
              .preferred = true,
              .ring = false,
              .cursor = media::Cursor::arrow});
  const std::size_t count = list_.rows().size();
  ui::scroll(ui, scroll_, area, [&](Rect inside) {
    const auto first = static_cast<std::size_t>(std::max(area.y - inside.y, 0.0F) / game_row_pitch);
    for (std::size_t row = first; row < count; ++row) {
      const float top = inside.y + static_cast<float>(row) * game_row_pitch;
      if (top >= area.bottom()) break;
      draw_row(ui, {inside.x, top, inside.w, game_row_pitch - ui::space::tiny}, row, list);
    }
    return static_cast<float>(count) * game_row_pitch - ui::space::tiny;
  });
}

void HistoryScreen::draw_row(ui::Ui& ui, Rect box, std::size_t row, const ui::Touch& list) {
  constexpr float radius = ui::tile_radius;
  const ui::Colors& colors = ui.colors();
  const profiles::GameSummary& game = list_.summary(row);
  const bool selected = row == list_.selected();
  const auto click = [this, &controls = ui.controls(), row, selected](const Input& input) {
    if (input.kind != Input::Kind::pointer_down) return input.kind == Input::Kind::pointer_up;
    controls.focus(game_list_id);
    if (input.clicks == 2 && selected) {
      review();
    } else {
      list_.select(row);
    }
    return true;
  };
  const ui::Touch touch =
      ui.add({.element = {.id = "game/" + std::to_string(row + 1),
                          .role = ui::Role::row,
                          .label = tr("Game {number}", arg<"number">(row + 1)),
                          .value = pairing(needs_.room.games.name_of(game.game),
                                           needs_.room.games.info_of(game.game), game),
                          .state = {.chosen = selected},
                          .parent = game_list_id},
              .box = box,
              .press = [this] { review(); },
              .input = click,
              .focusable = false,
              .telling = {.visit = [this, row] { list_.select(row); }}});
  ui.canvas().box(box, colors.surface, radius);
  if (selected) {
    const float stroke = list.keyboard ? ui::stroke::heavy : ui::stroke::medium;
    ui.canvas().box(box, colors.accent.faded(0.12F), radius);
    ui.canvas().box(box.inset(stroke / 2), outline(colors.accent, stroke), radius - stroke / 2);
  } else {
    ui::border(ui, box, colors.border.faded(0.5F), radius);
    ui::highlight(ui, box, touch, radius);
  }
  draw_game_row(ui, box, needs_.room.games, game);
}

void HistoryScreen::draw_chosen(ui::Ui& ui, Rect area) {
  const bool installed = needs_.room.games.find(list_.chosen()->game) != nullptr;
  ui::card(ui, area);
  area = area.inset(ui::space::medium);
  Rect buttons = ui::cut_bottom(area, ui::control_height, ui::space::gutter);
  const Rect copy_box = ui::cut_right(buttons, ui::control_height, ui::space::hair);
  const Rect analysis_box = ui::cut_right(buttons, ui::control_height, ui::space::small);
  ui::button(ui, buttons, {"review", tr("Review"), "review", ui::Look::primary, installed},
             [this] { review(); });
  ui::button(ui, analysis_box,
             {"analyse", tr("Analysis board"), "branch", ui::Look::icon, installed},
             [this] { analyse(); });
  ui::button(ui, copy_box, {"copy", tr("Copy"), "copy", ui::Look::icon, installed},
             [this] { copy(); });
  draw_game_details(ui, area, needs_.room.games, needs_.pictures, *list_.chosen());
}

void HistoryScreen::describe(Description& description) const {
  description.screen = "history";
  const profiles::SavedGame* game = list_.chosen();
  if (game == nullptr) return;
  description.game = game->game;
  description.moves = game->moves;
  description.result = game->verdict;
}

}  // namespace parlor::screens
