#include "screens/study/chance_graph.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "plugin/words.hpp"
#include "screens/table/move_table.hpp"
#include "ui/graph.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

/// From a position to its place: the first side's chances go upwards.
struct Plot {
  Rect box;
  const play::Analysis& analysis;

  float step() const {
    return box.w / static_cast<float>(std::max<std::size_t>(analysis.plies(), 1));
  }

  /// How many positions share a pixel.
  std::size_t stride() const { return std::max<std::size_t>(std::lround(1 / step()), 1); }

  Point place(std::size_t played) const {
    const auto& moment = analysis.review().moment(played);
    const float chance = moment ? moment->standing.chance_for(Seat::first) : 0.5F;
    return {box.x + step() * static_cast<float>(played), box.bottom() - box.h * chance};
  }
};

void draw_chances(ui::Ui& ui, const Plot& plot) {
  const ui::Colors& colors = ui.colors();
  const std::size_t positions = plot.analysis.plies() + 1;
  std::vector<Point> points;
  const std::size_t first_judged = positions - plot.analysis.review().judged();
  for (std::size_t left = plot.analysis.review().judged(); left > 0;
       left -= std::min(left, plot.stride())) {
    points.push_back(plot.place(first_judged + left - 1));
  }
  std::ranges::reverse(points);
  const float even = plot.box.center().y;
  ui::rule(ui, {plot.box.x, even - ui::stroke::thin / 2, plot.box.w, 0}, colors.muted.faded(0.4F));
  // A side whose colour is close to the ground's would leave its half of the graph blank.
  const auto tint = [&](Color side) {
    const bool faint = std::abs(side.brightness() - colors.well.brightness()) < 0.12F;
    return faint ? colors.muted.faded(0.2F) : side.faded(0.5F);
  };
  const auto& [first, second] = plot.analysis.info().seat_colors;
  ui::graph(ui, points, even, tint(first), tint(second));
}

void draw_side_names(ui::Ui& ui, Rect area, const Info& info) {
  constexpr float margin = 3;
  constexpr float height = 14;
  const auto label = [&](Rect box, const std::string& side) {
    ui::text(ui, box, tr("{side} is better", arg<"side">(side)), ui::type::fine, ui.colors().muted);
  };
  Rect inside = area.inset(ui::space::snug, margin);
  label(ui::cut_top(inside, height), plugin::seat_name(info, Seat::first));
  label(ui::cut_bottom(inside, height), plugin::seat_name(info, Seat::second));
}

void draw_graph_marks(ui::Ui& ui, const Plot& plot) {
  constexpr float overhang = 3;
  constexpr float dot_radius = 3.5F;
  constexpr float halo_radius = 5;
  const ui::Colors& colors = ui.colors();
  const float here = plot.place(plot.analysis.match().played()).x;
  ui.canvas().box({here - ui::stroke::medium / 2, plot.box.y - overhang, ui::stroke::medium,
                   plot.box.h + 2 * overhang},
                  colors.text.faded(0.7F));
  std::size_t clear_from = 0;
  for (const auto& [ply, mistake] : plot.analysis.review().mistakes()) {
    if (ply < clear_from) continue;
    clear_from = ply + plot.stride();
    const Point place = plot.place(ply + 1);
    ui.canvas().circle(place, halo_radius, colors.surface);
    ui.canvas().circle(place, dot_radius, grade_color(colors, mistake.grade));
  }
}

}  // namespace

void ChanceGraph::draw(ui::Ui& ui, Rect area, play::Analysis& analysis,
                       const std::function<bool(const ui::Input&)>& key) {
  using Kind = ui::Input::Kind;
  const Plot plot{area.inset(ui::space::snug, ui::line::label), analysis};
  const auto scrub = [this, &analysis, plot, key](const ui::Input& input) {
    if (input.kind == Kind::key) return key(input);
    if (input.kind != Kind::pointer_move) scrubbing_ = input.kind == Kind::pointer_down;
    if (scrubbing_) {
      analysis.go_to(std::lround(std::max(0.0F, input.position.x - plot.box.x) / plot.step()));
    }
    return scrubbing_;
  };
  ui.add({.element = {"graph", ui::Role::slider, tr("Graph"),
                      std::to_string(analysis.match().played())},
          .box = area,
          .input = scrub,
          .preferred = true,
          .telling = {.text = std::to_string(analysis.match().played()),
                      .value = static_cast<int>(analysis.match().played()),
                      .most = static_cast<int>(analysis.plies()),
                      .set_value = [&analysis](int played) { analysis.go_to(played); }}});
  ui.canvas().box(area, ui.colors().well, ui::control_radius);
  draw_chances(ui, plot);
  if (!analysis.info().traits.one_player) draw_side_names(ui, area, analysis.info());
  draw_graph_marks(ui, plot);
}

}  // namespace parlor::screens
