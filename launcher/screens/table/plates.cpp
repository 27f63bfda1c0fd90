#include "screens/table/plates.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "match/game_clock.hpp"
#include "plugin/words.hpp"
#include "screens/shell/crest.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

constexpr float plate_radius = 12;

/// Rounded up, so that it reads zero only when the time has run out.
std::string clock_text(std::chrono::milliseconds left) {
  if (left <= match::GameClock::last_seconds) {
    const auto tenths = (left.count() + 99) / 100;
    return (tenths < 100 ? "0:0" : "0:") + base::decimal_text(static_cast<double>(tenths) / 10, 1);
  }
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void draw_clock(ui::Ui& ui, Rect& row, const SeatPlate& plate) {
  constexpr float width = 78;
  constexpr float radius = 8;
  const ui::Colors& colors = ui.colors();
  const Rect box = ui::cut_right(row, width, ui::space::snug);
  const bool short_of_time = *plate.clock <= match::GameClock::last_seconds;
  const Color tint = short_of_time ? colors.warning : colors.accent;
  ui.canvas().box(box, plate.clock_runs ? tint : colors.muted.faded(0.14F), radius);
  const Color resting = short_of_time ? colors.warning : colors.text;
  ui::text(ui, box, clock_text(*plate.clock), ui::centered(ui::type::heading),
           plate.clock_runs ? colors.on_accent : resting);
}

void draw_plate_ground(ui::Ui& ui, Rect box, const SeatPlate& plate) {
  constexpr float bar_rise = 5;
  const ui::Colors& colors = ui.colors();
  if (plate.active) {
    constexpr float inset = ui::stroke::bold / 2;
    ui.canvas().box(box, colors.surface, plate_radius);
    ui.canvas().box(box.inset(inset), outline(colors.accent, ui::stroke::bold),
                    plate_radius - inset);
  } else {
    ui::border(ui, box, colors.border, plate_radius);
  }
  if (!plate.progress) return;
  ui::progress_bar(ui, {box.x + plate_radius, box.bottom() - bar_rise, box.w / 3, ui::stroke::bold},
                   *plate.progress);
}

/// The side's name, unless it stands there already, and the plate's detail.
std::string plate_line(const SeatPlate& plate, const std::string& side) {
  if (plate.player.empty() || plate.player == side) return plate.detail;
  if (plate.detail.empty()) return side;
  return tr("{side} · {detail}", arg<"side">(side), arg<"detail">(plate.detail));
}

void draw_plate(ui::Ui& ui, Rect row, const Info& info, Seat seat, const std::string& score,
                const SeatPlate& plate) {
  constexpr float disc_size = 20;
  constexpr float crest_size = 24;
  constexpr float most_of_row = 0.45F;
  const ui::Colors& colors = ui.colors();
  const std::string side = plugin::seat_name(info, seat);
  const Rect box = ui::middle(row, widest_plate, row.h);
  draw_plate_ground(ui, box, plate);
  Rect inside = box.inset(ui::space::tight, ui::space::tiny);
  if (plate.clock) {
    draw_clock(ui, inside, plate);
  } else {
    ui::cut_right(inside, ui::space::tight);
  }
  const auto cut_square = [&](float size) {
    return ui::middle(ui::cut_left(inside, size, ui::space::small), size, size);
  };
  ui::cut_left(inside, ui::space::tiny);
  const Rect disc = cut_square(disc_size);
  ui.canvas().piece(disc, info.seat_colors[index(seat)]);
  ui.canvas().ellipse(disc, outline(colors.muted.faded(0.5F), ui::stroke::thin));
  if (plate.who != nullptr) draw_crest(ui, cut_square(crest_size), *plate.who);

  const auto width_of = [&, most = inside.w * most_of_row](const std::string& words) {
    return std::min(ui::text_width(ui, words, ui::type::strong), most);
  };
  const std::string& name = plate.player.empty() ? side : plate.player;
  ui::text(ui, ui::cut_right(inside, width_of(score), ui::space::tiny), score,
           ui::flush_right(ui::type::strong));
  ui::text(ui, ui::cut_left(inside, width_of(name), ui::space::small), name, ui::type::strong);
  ui::text(ui, inside, info.traits.one_player ? plate.detail : plate_line(plate, side),
           ui::type::caption, plate.active ? colors.accent : colors.muted);
}

std::string clock_words(std::chrono::milliseconds left) {
  const auto seconds =
      static_cast<std::uint64_t>(std::chrono::ceil<std::chrono::seconds>(left).count());
  const std::string minutes = tr_count("{count} minute", "{count} minutes", seconds / 60);
  std::string rest = tr_count("{count} second", "{count} seconds", seconds % 60);
  if (seconds < 60) return rest;
  return seconds % 60 == 0
             ? minutes
             : tr("{minutes} and {seconds}", arg<"minutes">(minutes), arg<"seconds">(rest));
}

/// Empty while there is plenty of time.
std::string clock_warning(const std::string& side, std::chrono::milliseconds left) {
  using std::chrono::seconds;
  for (const seconds mark : {seconds(10), seconds(30), seconds(60)}) {
    if (left >= mark) continue;
    // TRANSLATORS: Said aloud when a clock runs low. {time} is "30 seconds".
    return tr("{side} has less than {time}.", arg<"side">(side), arg<"time">(clock_words(mark)));
  }
  return {};
}

struct SeatAccount {
  std::string side;
  std::string score;
  SeatPlate plate;
};

std::string account_words(const SeatAccount& account) {
  const auto& [side, score, plate] = account;
  std::vector<std::string> parts{side, plate.player == side ? "" : plate.player, plate.detail,
                                 score};
  if (plate.clock) parts.push_back(tr("{time} left", arg<"time">(clock_words(*plate.clock))));
  std::erase(parts, "");
  return join(parts, list_separator());
}

}  // namespace

void draw_seats(ui::Ui& ui, const PlateRows& rows, const Info& info, const plugin::Status& status,
                const std::array<SeatPlate, 2>& plates, Seat near) {
  std::vector<SeatAccount> accounts;
  for (const Seat seat : {Seat::first, Seat::second}) {
    if (info.traits.one_player && seat == Seat::second) continue;
    const SeatPlate& plate = plates[index(seat)];
    const std::string side = plugin::seat_name(info, seat);
    const std::string score = worded(info, status.scores[index(seat)]);
    draw_plate(ui, seat == near ? rows.near : rows.far, info, seat, score, plate);
    accounts.push_back({side, score, plate});
    if (plate.clock && ui.voice().listening())
      ui.announce("clock " + std::to_string(index(seat)), clock_warning(side, *plate.clock));
  }
  const auto read_out = [&voice = ui.voice(), all = std::move(accounts)](auto&) {
    std::vector<std::string> lines(all.size());
    std::ranges::transform(all, lines.begin(), account_words);
    voice.read_out(join(lines, "\n"));
  };
  ui.offer_keys({{{ui::ctrl("I")}, tr("Read out the turn, scores and clocks"), read_out}});
}

}  // namespace parlor::screens
