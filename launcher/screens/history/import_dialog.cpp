// Brings records into the history: asks for a file, reads it off the main thread, and reports.
#include "screens/history/import_dialog.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "play/records/conversion.hpp"
#include "play/records/export.hpp"
#include "play/records/records.hpp"
#include "screens/history/history_words.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

namespace {

constexpr float import_width = 480;

/// Null when no game makes anything of it. One that fails is passed over.
std::unique_ptr<plugin::Game> likeliest_game(plugin::Catalog& catalog, const std::string& likely,
                                             std::string_view data, const std::stop_token& stop) {
  std::unique_ptr<plugin::Game> best;
  std::pair<std::size_t, bool> best_fit;
  for (const plugin::Entry& entry : catalog.entries()) {
    if (!entry.ok() || stop.stop_requested()) continue;
    auto game = catalog.open(entry.info.id);
    if (!game) continue;
    try {
      const std::pair fit{play::familiarity(**game, data), entry.info.id == likely};
      if (fit <= best_fit) continue;
      best_fit = fit;
      best = std::move(*game);
    } catch (const plugin::Failure&) {
      continue;
    }
  }
  return best;
}

ImportDialog::Haul haul_from(plugin::Catalog& catalog, const std::string& likely,
                             std::string_view data, const std::stop_token& stop) try {
  const auto game = likeliest_game(catalog, likely, data, stop);
  if (!game) {
    return {.problems = {"It holds no moves or position of any game here. To learn what a game "
                         "objects to, choose it in the filter and try again."}};
  }
  auto records = play::import_records(*game, data, stop);
  if (!records) return {.problems = {records.reason()}};
  ImportDialog::Haul haul;
  for (std::size_t at = 0; at < records->size(); ++at) {
    Record& record = (*records)[at];
    if (record.error.empty()) {
      haul.games.push_back(play::from_record(std::move(record), game->info()));
    } else {
      haul.problems.push_back(game->info().name + " " + play::describe_error(at, record));
    }
  }
  return haul;
} catch (const plugin::Failure& failure) {
  return {.problems = {fmt::format("The game stopped working: {}.", failure.what())}};
}

/// A pipe or a device could keep the reader waiting for ever.
Result<std::string> dropped_data(const std::filesystem::path& file) {
  std::error_code missing;
  if (is_other(status(file, missing))) return Refusal{"It is not an ordinary file."};
  return play::read_record_file(file);
}

}  // namespace

bool offers_records(const Input& input) {
  return input.kind == Input::Kind::dropped_file || input.kind == Input::Kind::dropped_text ||
         (ui::is_key(input, "V", true) && !input.repeat);
}

void start_import(App& app, const std::string& likely_game, const Input& input) {
  auto dialog = std::make_unique<ImportDialog>(app, likely_game);
  dialog->handle(input);
  app.open(std::move(dialog));
}

ImportDialog::ImportDialog(App& app, std::string likely_game)
    : app_(app), likely_game_(std::move(likely_game)), worker_(app.mailbox()) {}

bool ImportDialog::handle(const Input& input) {
  if (!offers_records(input)) return false;
  if (input.kind == Input::Kind::dropped_file) {
    read(input.text, {});
  } else {
    read({}, input.kind == Input::Kind::key ? app_.window().clipboard() : input.text);
  }
  return true;
}

void ImportDialog::read_typed_file() {
  const std::filesystem::path file = typed_path(path_.text());
  std::error_code missing;
  if (!exists(file, missing)) {
    return path_.set_error(file.empty() ? "Type the path of a file." : "There is no such file.");
  }
  read(file, {});
}

void ImportDialog::read(std::filesystem::path file, std::string text) {
  if (file.empty() && trim(text).empty()) {
    problems_.emplace_back("There is no text to paste.");
    return;
  }
  ++under_way_;
  worker_.run([this, &catalog = app_.catalog(), likely = likely_game_, file = std::move(file),
               text = std::move(text)](const base::Job& job) {
    const auto data = file.empty() ? Result<std::string>(text) : dropped_data(file);
    const auto haul = std::make_shared<Haul>(data ? haul_from(catalog, likely, *data, job.stop())
                                                  : Haul{.problems = {data.reason()}});
    const std::string source = file.empty() ? "" : base::printable(file.filename().string()) + ": ";
    for (std::string& problem : haul->problems) problem.insert(0, source);
    job.post([this, haul] {
      found_ += haul->games.size();
      std::ranges::move(haul->problems, std::back_inserter(problems_));
      keep(haul, 0);
    });
  });
}

/// The profile belongs to the main thread, so it is given a share at a time with frames between.
void ImportDialog::keep(std::shared_ptr<Haul> haul, std::size_t from) {
  const std::size_t count = std::min<std::size_t>(haul->games.size() - from, 500);
  const auto share =
      std::make_move_iterator(haul->games.begin() + static_cast<std::ptrdiff_t>(from));
  if (const auto added =
          app_.profile().import_games({share, share + static_cast<std::ptrdiff_t>(count)})) {
    kept_ += count;
  } else {
    found_ -= count;
    problems_.push_back(
        fmt::format("{} could not be kept. {}", counted(count, "game"), added.reason()));
  }
  if (from + count < haul->games.size()) {
    return worker_.run([this, haul = std::move(haul), next = from + count](const base::Job& job) {
      job.post([this, haul, next] { keep(haul, next); });
    });
  }
  if (--under_way_ == 0 && problems_.empty() && app_.on_top(*this)) close();
}

void ImportDialog::close() {
  worker_.cancel();
  const bool reported = under_way_ == 0 && !problems_.empty();
  if (kept_ > 0 && !reported) app_.toast({Tone::good, summary()});
  app_.back();
}

std::string ImportDialog::summary() const {
  return kept_ == 0 ? "Nothing was imported." : fmt::format("Imported {}.", counted(kept_, "game"));
}

void ImportDialog::describe(Description& description) const {
  description.screen = "import";
  if (!problems_.empty()) description.notice = summary() + " " + problems_.front();
}

void ImportDialog::draw(ui::Ui& ui) {
  if (under_way_ > 0) return draw_progress(ui);
  if (problems_.empty()) return draw_question(ui);
  draw_report(ui);
}

void ImportDialog::draw_question(ui::Ui& ui) {
  const ui::Colors& colors = ui.colors();
  constexpr float zone_height = 124;
  const auto cancel = [this] { close(); };
  const auto submit = [this] { read_typed_file(); };
  Rect area = ui::dialog(
      ui, "Import games", import_width,
      zone_height + ui::space::medium + ui::TextField::height + ui::control_height, cancel);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  Rect zone = ui::cut_top(area, zone_height, ui::space::medium);
  ui.canvas().box(zone, colors.accent.faded(0.08F), 12);
  ui.canvas().box(zone.inset(0.5F), outline(colors.accent.faded(0.5F), 1), 12);
  zone = zone.inset(ui::space::medium, 20);
  ui::icon(ui, ui::cut_top(zone, 30, ui::space::small), "import", colors.accent, 28);
  ui::text(ui, ui::cut_top(zone, 24), "Drop a file on this window",
           ui::centered(ui::type::heading));
  ui::text(ui, zone, "A game's own records, a list of moves, or a position",
           ui::centered(ui::type::small), colors.muted);
  path_.draw(ui, area, "Or type its path", submit, true);
  ui::button_left(ui, buttons, {"Paste", "paste"}, [this] { read({}, app_.window().clipboard()); });
  ui::button_right(ui, buttons, {.label = "Open", .look = ui::Look::primary}, submit);
  ui::button_right(ui, buttons, {"Cancel"}, cancel);
}

void ImportDialog::draw_progress(ui::Ui& ui) {
  const auto cancel = [this] { close(); };
  Rect area = ui::dialog(ui, "Importing", 380, 62 + ui::control_height, cancel);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  ui::text(ui, ui::cut_top(area, 24, ui::space::small),
           found_ > 0 ? fmt::format("Adding {}…", counted(found_, "game"))
                      : "Reading the games and checking their moves…",
           ui::type::body, ui.colors().muted);
  ui::progress_bar(ui, ui::cut_top(area, 6),
                   static_cast<float>(kept_) / std::max(static_cast<float>(found_), 1.0F));
  ui::button_right(ui, buttons, {.label = "Cancel", .preferred = true}, cancel);
}

void ImportDialog::draw_report(ui::Ui& ui) {
  constexpr std::size_t most_shown = 100;
  constexpr float indent = 28;
  const ui::Colors& colors = ui.colors();
  const std::span shown(problems_.data(), std::min(problems_.size(), most_shown));
  float height = 0;
  for (const std::string& problem : shown) {
    height += ui.typesetter().height(problem, ui::type::body, import_width - indent) + 12;
  }
  const auto done = [this] { close(); };
  std::string title = summary();
  title.pop_back();
  Rect area = ui::dialog(ui, title, import_width,
                         30 + std::min(height, 320.0F) + 12 + ui::control_height, done);
  Rect buttons = ui::cut_bottom(area, ui::control_height, 12);
  const std::string cut =
      problems_.size() > most_shown ? fmt::format(". The first {}", most_shown) : "";
  ui::text(ui, ui::cut_top(area, 22, ui::space::small),
           counted(problems_.size(), "problem") + cut + ":", ui::type::label, colors.muted);
  ui.scroll(scroll_, area, [&](Rect inside) {
    const float left = ui::cut_left(inside, indent).x;
    for (const std::string& problem : shown) {
      ui::icon(ui, {left, inside.y, 18, 20}, "warning", colors.warning, 18);
      ui::paragraph(ui, inside, problem, ui::type::body, colors.text, 12);
    }
    return height;
  });
  ui::button_left(ui, buttons, {"Copy report", "copy"}, [this] {
    app_.window().set_clipboard(join(problems_, "\n") + '\n');
    app_.toast({Tone::good, "Copied the report.", "clipboard"});
  });
  ui::button_right(ui, buttons, {.label = "Close", .look = ui::Look::primary, .preferred = true},
                   done);
}

}  // namespace parlor::screens
