#include "screens/study/candidate_list.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "match/grading.hpp"
#include "match/match.hpp"
#include "screens/shell/wording.hpp"
#include "screens/table/move_table.hpp"
#include "ui/scroll.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

constexpr float candidate_height = ui::line::heading;

std::string percent_words(double share) {
  return tr("{percent}%", arg<"percent">(whole_text(100 * share)));
}

/// An estimate is never rounded to a certainty.
std::string brief_value(const Info& info, const match::Assessment& value) {
  constexpr float least = 0.01F;
  const bool alone = info.traits.one_player;
  switch (value.proof) {
    case Proof::win: return alone ? tr("Solves") : tr("Wins");
    case Proof::loss: return alone ? tr("Stuck") : tr("Loses");
    case Proof::draw: return tr("Draws");
    default: return percent_words(std::clamp(value.chance, least, 1 - least));
  }
}

std::string full_value(const Info& info, const match::Assessment& value,
                       std::span<const match::Ply> plies) {
  const auto moves = match::moves_to_end(value.distance);
  // Among rolls, a number of plies is no number of moves.
  if (!moves || info.traits.rolls || value.proof == Proof::none || value.proof == Proof::draw) {
    return brief_value(info, value);
  }
  if (info.traits.one_player) {
    return value.proof == Proof::win ? tr("Solves in {moves}", arg<"moves">(value.distance))
                                     : brief_value(info, value);
  }
  if (!match::takes_turns(plies)) return brief_value(info, value);
  return value.proof == Proof::win ? tr("Wins in {moves}", arg<"moves">(*moves))
                                   : tr("Loses in {moves}", arg<"moves">(*moves));
}

/// Moves in words need more than a space between them.
std::string line_words(const Info& info, const std::vector<plugin::Ply>& plies) {
  std::vector<std::string> names;
  for (std::size_t at = 1; at < plies.size(); ++at)
    names.push_back(plugin::move_name(info, plies[at]));
  const bool wordy = std::ranges::any_of(names, [](auto& it) { return words(it).size() > 1; });
  return join(names, wordy ? list_separator() : " ");
}

Color value_color(const ui::Colors& colors, const CandidateRow& row, bool best) {
  if (!row.grade) return colors.muted;
  if (*row.grade != match::Grade::sound) return grade_color(colors, *row.grade);
  return best ? colors.accent : colors.success;
}

struct CandidateWidths {
  float name = 0;
  float value = 0;
};

CandidateWidths widths_for(ui::Ui& ui, const std::vector<CandidateRow>& rows, float whole) {
  constexpr std::size_t rows_measured = 64;
  constexpr float most_for_name = 0.5F;
  CandidateWidths widths;
  for (std::size_t at = 0; at < std::min(rows.size(), rows_measured); ++at) {
    widths.name = std::max(widths.name, ui::text_width(ui, rows[at].name, ui::type::strong));
    widths.value = std::max(widths.value, ui::text_width(ui, rows[at].value, ui::type::caption));
  }
  return {std::min(widths.name, whole * most_for_name), widths.value + ui::space::snug};
}

/// The best move's line goes under it where it would be cut short. Gives the height of that.
float room_under(ui::Ui& ui, const CandidateRow& best, CandidateWidths widths, float whole) {
  constexpr float most_lines = 2;
  const float inside = whole - 2 * ui::space::tight;
  const float beside = inside - widths.name - widths.value - 2 * ui::space::small;
  if (!best.grade || ui::text_width(ui, best.line, ui::type::small) <= beside) return 0;
  const auto lines = ui.typesetter().wrap(best.line, ui::type::small, inside).size();
  return std::min(static_cast<float>(lines), most_lines) * ui::line::caption + ui::space::hair;
}

void draw_line_under(ui::Ui& ui, Rect area, std::string line) {
  while (area.h >= 2 * ui::line::caption) {
    const std::string first = ui.typesetter().wrap(line, ui::type::small, area.w).front();
    ui::text(ui, ui::cut_top(area, ui::line::caption), first, ui::type::small, ui.colors().muted);
    line = trim(std::string_view(line).substr(std::min(first.size(), line.size())));
  }
  ui::text(ui, ui::cut_top(area, ui::line::caption), line, ui::type::small, ui.colors().muted);
}

void draw_candidate(ui::Ui& ui, Rect area, const CandidateRow& row, CandidateWidths widths,
                    bool best) {
  area = area.inset(ui::space::tight, 0);
  Rect box = ui::cut_top(area, candidate_height);
  ui::text(ui, ui::cut_left(box, widths.name, ui::space::small), row.name, ui::type::strong);
  if (!row.value.empty()) {
    const Rect chip = ui::middle(ui::cut_left(box, widths.value, ui::space::small), widths.value,
                                 ui::line::caption);
    ui.canvas().box(chip, value_color(ui.colors(), row, best), ui::chip_radius);
    ui::text(ui, chip, row.value, ui::centered(ui::type::caption), ui.colors().on_accent);
  }
  if (area.h > 0) return draw_line_under(ui, area, row.line);
  ui::text(ui, box, row.line, ui::type::small, ui.colors().muted);
}

}  // namespace

std::vector<CandidateRow> candidate_rows(const Info& info, const plugin::Status& status,
                                         const std::optional<match::Survey>& survey) {
  std::vector<CandidateRow> rows;
  if (status.over()) return rows;
  if (survey) {
    for (const auto& [value, plies] : survey->candidates) {
      rows.push_back({value.move(), plugin::move_name(info, plies.front()),
                      full_value(info, value, plies), brief_value(info, value),
                      line_words(info, plies)});
      rows.back().proof = value.proof;
      if (!status.roll_due()) rows.back().grade = match::grade_in(info, survey->standing, value);
    }
  }
  for (std::size_t at = 0; !survey && at < status.legal.size(); ++at) {
    const bool named = at < status.names.size() && !status.names[at].shown.empty();
    rows.push_back(
        {status.legal[at], worded(info, named ? status.names[at].shown : status.legal[at])});
  }
  const double total = std::accumulate(status.weights.begin(), status.weights.end(), 0.0);
  for (std::size_t at = 0; at < std::min(status.weights.size(), rows.size()); ++at) {
    rows[at].line = tr("{share} of rolls", arg<"share">(percent_words(status.weights[at] / total)));
  }
  return rows;
}

void draw_values_on(const Board& board, ui::Ui& ui, const std::vector<CandidateRow>& rows) {
  const auto fits = [&](const CandidateRow& row) { return row.grade && board.box_of(row.move); };
  if (!std::ranges::all_of(rows, fits)) return;
  const auto style_for = [](Rect box) {
    return ui::centered(box.w > ui::space::huge + ui::space::medium ? ui::type::caption
                                                                    : ui::type::fine);
  };
  const bool in_words = std::ranges::all_of(rows, [&](const CandidateRow& row) {
    const Rect box = *board.box_of(row.move);
    return row.proof == Proof::none ||
           ui::text_width(ui, row.brief, style_for(box)) + ui::space::tiny <= box.w;
  });
  // In the order of Proof.
  constexpr std::array signs = {"", " + ", " − ", " = "};
  for (const CandidateRow& row : rows) {
    const Rect box = *board.box_of(row.move);
    const bool by_sign = !in_words && row.proof != Proof::none;
    const TextStyle style = by_sign ? ui::centered(ui::type::strong) : style_for(box);
    const std::string brief = by_sign ? signs.at(static_cast<std::size_t>(row.proof)) : row.brief;
    const float width = ui::text_width(ui, brief, style) + ui::space::tiny;
    // A column has it at its head.
    const Point centre{box.center().x, box.y + std::min(box.w, box.h) / 2};
    const Rect chip = Rect::around(centre, width / 2, ui::line::caption / 2);
    ui.canvas().box(chip.inset(-ui::stroke::thin), ui.colors().surface, ui::chip_radius + 1);
    ui.canvas().box(chip, value_color(ui.colors(), row, &row == &rows.front()), ui::chip_radius);
    ui::text(ui, chip, brief, style, ui.colors().on_accent);
  }
}

void CandidateList::draw(ui::Ui& ui, Rect area, const std::vector<CandidateRow>& rows,
                         const Play& play) {
  const std::string first = rows.empty() ? "" : rows.front().move;
  const std::string at_hand = chosen_.empty() ? first : chosen_;
  const ui::Touch list = ui.add(
      {.element = {"candidates", ui::Role::list, tr("Moves to choose from")},
       .box = area,
       .press =
           [play, at_hand] {
             if (!at_hand.empty()) play(at_hand);
           },
       .input = [](const ui::Input& input) { return input.kind == ui::Input::Kind::pointer_up; },
       .preferred = true,
       .ring = false,
       .cursor = media::Cursor::arrow});
  ui::well(ui, area);
  if (rows.empty()) {
    ui::text(ui, area, tr("The game is over."), ui::centered(ui::type::small), ui.colors().muted);
  }
  Rect window = area.inset(ui::space::tiny, ui::space::small);
  ui::cut_right(window, ui::space::snug);
  const CandidateWidths widths = widths_for(ui, rows, window.w);
  under_best_ = rows.empty() ? 0 : room_under(ui, rows.front(), widths, window.w);
  const std::string hovered_before = std::exchange(hovered_, {});
  ui::scroll(ui, scroll_, window, [&](Rect inside) {
    for (const CandidateRow& row : rows) {
      const bool best = &row == &rows.front();
      const Rect box = ui::cut_top(inside, candidate_height + (best ? under_best_ : 0));
      if (!ui.visible(box)) continue;
      const ui::Touch touch =
          ui.add({.element = {.id = "candidate/" + row.move,
                              .role = ui::Role::row,
                              .label = tr("Play {move}", arg<"move">(row.name)),
                              .value = row.value,
                              .state = {.chosen = row.move == at_hand},
                              .parent = "candidates"},
                  .box = box,
                  .press = [play, move = row.move] { play(move); },
                  .focusable = false,
                  .telling = {.visit = [this, move = row.move] { chosen_ = move; }}});
      if (touch.hovered) hovered_ = row.move;
      if ((list.keyboard || !chosen_.empty()) && row.move == at_hand) {
        ui.canvas().box(box, ui.colors().accent.faded(0.2F), ui::chip_radius);
      }
      ui::highlight(ui, box, touch, ui::chip_radius);
      draw_candidate(ui, box, row, widths, best);
    }
    return static_cast<float>(rows.size()) * candidate_height + under_best_;
  });
  if (hovered_before.empty() && !hovered_.empty()) chosen_.clear();
}

void CandidateList::step(const std::vector<CandidateRow>& rows, int by) {
  if (rows.empty()) return;
  const auto found = std::ranges::find(rows, chosen_, &CandidateRow::move);
  const std::ptrdiff_t from = found == rows.end() ? 0 : found - rows.begin();
  const std::ptrdiff_t to = std::clamp<std::ptrdiff_t>(from + by, 0, std::ssize(rows) - 1);
  chosen_ = rows[to].move;
  const float top = static_cast<float>(to) * candidate_height + (to > 0 ? under_best_ : 0);
  scroll_.goal = std::min(std::max(scroll_.goal, top + candidate_height - scroll_.window.h), top);
}

void CandidateList::reset() {
  chosen_.clear();
  hovered_.clear();
  scroll_.jump(0);
}

}  // namespace parlor::screens
