// What the History screen does. How it looks is in history_view.cpp.
#include "screens/history/history_screen.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "screens/history/export_dialog.hpp"
#include "screens/history/history_words.hpp"
#include "screens/history/import_dialog.hpp"
#include "screens/shell/choice_dialog.hpp"
#include "screens/shell/wording.hpp"
#include "screens/study/review_screen.hpp"

namespace parlor::screens {

void HistoryScreen::update() {
  if (known_ == history().size()) return;
  refilter();
  // What has just arrived must not be hidden by a filter.
  if (!rows_.empty() && rows_.front() + 1 == known_) return;
  game_.clear();
  result_ = 0;
  refilter();
}

profiles::HistoryFilter HistoryScreen::filter() const {
  return {game_, result_filters[result_].fortune, result_filters[result_].origin};
}

void HistoryScreen::refilter() {
  known_ = history().size();
  rows_ = history().find(filter());
  scroll_.jump(0);
  select(0);
}

void HistoryScreen::select(std::size_t row) {
  selected_ = row;
  chosen_.reset();
  if (rows_.empty()) return;
  auto game = history().game(rows_[row]);
  if (!game) return app_.toast({Tone::warning, game.reason(), "history"});
  chosen_ = std::move(*game);
}

bool HistoryScreen::steer(const Input& input) {
  if (rows_.empty() || (selected_ == 0 && ui::is_key(input, "Up"))) return false;
  const auto count = static_cast<std::ptrdiff_t>(rows_.size());
  const auto page = static_cast<std::ptrdiff_t>(scroll_.window.h / history_row_height);
  const std::pair<const char*, std::ptrdiff_t> steps[] = {{"Up", -1},        {"Down", 1},
                                                          {"PageUp", -page}, {"PageDown", page},
                                                          {"Home", -count},  {"End", count}};
  for (const auto& [key, step] : steps) {
    if (!ui::is_key(input, key)) continue;
    select(std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(selected_) + step, 0, count - 1));
    const float top = static_cast<float>(selected_) * history_row_height;
    scroll_.goal =
        std::min(std::max(scroll_.goal, top + history_row_height - scroll_.window.h), top);
    return true;
  }
  return false;
}

bool HistoryScreen::handle(const Input& input) {
  if (offers_records(input)) {
    start_import(app_, game_, input);
  } else if (ui::is_key(input, "O", true)) {
    app_.open<ImportDialog>(game_);
  } else if (ui::is_key(input, "C", true)) {
    copy();
  } else if (ui::is_key(input, "S", true)) {
    export_shown();
  } else {
    return false;
  }
  return true;
}

std::vector<Shortcut> HistoryScreen::shortcuts() const {
  return {{"↑ ↓", "Choose a game"},    {"Enter", "Review it"},
          {"Ctrl+C", "Copy it"},       {"Ctrl+V", "Import the clipboard"},
          {"Ctrl+O", "Import a file"}, {"Ctrl+S", "Export the games shown"}};
}

void HistoryScreen::choose_game() {
  std::vector<Choice> choices{{"", all_games}};
  for (const plugin::Entry& game : app_.games()) choices.push_back({game.info.id, game.info.name});
  std::set<std::string> removed;
  for (const profiles::HistoryEntry& entry : history().entries()) {
    const std::string& id = entry.summary.game;
    if (app_.find_game(id) == nullptr && removed.insert(id).second) choices.push_back({id, id});
  }
  app_.open<ChoiceDialog>("Show", std::move(choices), game_, [this](const std::string& id) {
    game_ = id;
    refilter();
  });
}

void HistoryScreen::review() {
  if (chosen_) app_.open<ReviewScreen>(*chosen_);
}

void HistoryScreen::copy() {
  if (chosen_) copy_game(app_, copier_, *chosen_);
}

void HistoryScreen::export_shown() {
  if (!rows_.empty()) app_.open<ExportDialog>(Excerpt(history(), rows_));
}

void HistoryScreen::describe(Description& description) const {
  description.screen = "history";
  if (!chosen_) return;
  description.game = chosen_->game;
  description.moves = chosen_->moves;
  description.result = verdict_word(chosen_->verdict);
}

}  // namespace parlor::screens
