#include "screens/study/sheet_view.hpp"

#include <algorithm>
#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "play/variations/score_sheet.hpp"
#include "plugin/words.hpp"
#include "ui/scroll.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

constexpr float slug_height = ui::line::heading;
constexpr float slug_padding = ui::space::tiny;
constexpr float die_width = ui::icon_size::tiny + ui::space::hair;

float indent_at(int level) {
  constexpr int deepest_shown = 6;
  return static_cast<float>(std::min(level, deepest_shown)) * ui::space::gutter;
}

TextStyle move_style(int level) { return level == 0 ? ui::type::strong : ui::type::small; }

std::string number_words(const play::SheetEntry& entry) {
  if (entry.number == 0) return {};
  const auto number = arg<"number">(entry.number);
  return entry.resumes ? tr("{number}…", number) : tr("{number}.", number);
}

float number_width(ui::Ui& ui, const std::string& number) {
  return number.empty() ? 0 : ui::text_width(ui, number, ui::type::small) + ui::space::hair;
}

/// On one line, and no longer than anybody would read in a side panel.
std::string note_words(const Note& note) {
  constexpr std::size_t most_words = 400;
  std::vector<std::string> all = words(note.text);
  if (all.size() > most_words) {
    all.resize(most_words);
    all.emplace_back("…");
  }
  return note.kind == Note::Kind::variation ? tr("({text})", arg<"text">(join(all))) : join(all);
}

}  // namespace

void SheetView::set(ui::Ui& ui, const Info& game, const play::Study& study, float width) {
  slugs_.clear();
  const play::Variations& variations = study.variations();
  float top = -slug_height;
  for (const auto& [level, entries] : play::score_sheet(variations, study.comments())) {
    const float left = indent_at(level);
    float next = width;
    const auto place = [&, level = level](float wanted, Slug slug) {
      if (next + wanted > width) {
        next = left;
        top += slug_height;
      }
      slug.box = {next, top, std::min(wanted, width - left), slug_height};
      slug.level = level;
      next += wanted;
      slugs_.push_back(std::move(slug));
    };
    for (const play::SheetEntry& entry : entries) {
      if (entry.node) {
        // Numbered glyphs such as $14 say nothing to a reader.
        const plugin::Ply& ply = variations.tree.ply(*entry.node);
        const std::string& marks = variations.gloss(*entry.node).marks;
        Slug slug{.number = number_words(entry),
                  .text = plugin::move_name(game, ply) + marks.substr(0, marks.find(' ')),
                  .node = entry.node,
                  .rolled = ply.rolled};
        const float wanted = number_width(ui, slug.number) + 2 * slug_padding +
                             (ply.rolled ? die_width : 0) +
                             ui::text_width(ui, slug.text, move_style(level));
        place(wanted, std::move(slug));
        continue;
      }
      const float room = width - left - 2 * slug_padding - ui::text_slack;
      for (std::string& line :
           ui.typesetter().wrap(note_words(entry.note), ui::type::small, room)) {
        const float wanted = ui::text_width(ui, line, ui::type::small) + 2 * slug_padding;
        place(wanted, {.text = std::move(line)});
      }
    }
  }
}

void SheetView::draw_slug(ui::Ui& ui, Rect box, const Slug& slug,
                          play::AnalysisBoard& board) const {
  const ui::Colors& colors = ui.colors();
  if (slug.level > 0 && slug.box.x == indent_at(slug.level)) {
    ui.canvas().box({box.x - ui::space::tiny, box.y, ui::stroke::bold, box.h}, colors.border);
  }
  if (slug.node) {
    const bool present = slug.node == board.node();
    const Rect chip = box.inset(0, ui::space::hair / 2);
    const auto node = static_cast<std::size_t>(*slug.node);
    const ui::Touch touch =
        ui.add({.element = {.id = "node/" + std::to_string(node),
                            .role = ui::Role::row,
                            .label = tr("Go to {number}{move}", arg<"number">(slug.number),
                                        arg<"move">(slug.text)),
                            .state = {.chosen = present}},
                .box = chip,
                .press = [&board, to = *slug.node] { board.go_to(to); },
                .focusable = false});
    if (present) ui.canvas().box(chip, colors.accent.faded(0.2F), ui::chip_radius);
    ui::highlight(ui, chip, touch, ui::chip_radius);
  }
  ui::cut_left(box, slug_padding);
  if (!slug.number.empty()) {
    ui::text(ui, ui::cut_left(box, number_width(ui, slug.number)), slug.number, ui::type::small,
             colors.muted);
  }
  if (slug.rolled)
    ui::icon(ui, ui::cut_left(box, die_width), "die", colors.muted, ui::icon_size::tiny);
  ui::text(ui, box, slug.text, slug.node ? move_style(slug.level) : ui::type::small,
           slug.node ? colors.text : colors.muted);
}

void SheetView::draw(ui::Ui& ui, Rect area, play::AnalysisBoard& board) {
  Rect window = area.inset(ui::space::tight, ui::space::small);
  ui::cut_right(window, ui::space::snug);
  const std::pair wanted{board.revision(), window.w};
  if (std::exchange(set_for_, wanted) != wanted) {
    set(ui, board.info(), board.study(), window.w);
    followed_.reset();
  }
  ui::well(ui, area);
  if (slugs_.empty()) {
    ui::text(ui, area, tr("Move for either side"), ui::centered(ui::type::small),
             ui.colors().muted);
  }
  Rect present = window;
  ui::scroll(ui, scroll_, window, [&](Rect inside) {
    present = {inside.x, inside.y, inside.w, 0};
    for (const Slug& slug : slugs_) {
      const Rect box = slug.box.moved({inside.x, inside.y});
      if (slug.node == board.node()) present = box;
      if (ui.visible(box)) draw_slug(ui, box, slug, board);
    }
    return slugs_.empty() ? 0 : slugs_.back().box.bottom();
  });
  if (std::exchange(followed_, board.node()) == board.node()) return;
  scroll_.reveal(present);
  if (scroll_.goal != scroll_.offset) ui.keep_moving();
}

}  // namespace parlor::screens
