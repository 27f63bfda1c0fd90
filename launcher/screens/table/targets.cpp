#include "screens/table/targets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

#include "ui/navigation.hpp"

namespace parlor::screens {
namespace {

/// A new row or column begins with each target that lies well beyond the first of the last.
void number_along(std::vector<Targets::Cell>& cells, int Targets::Cell::*number, float Rect::*start,
                  float Rect::*length) {
  constexpr float share_apart = 0.4F;
  const auto middle = [&](const Targets::Cell& cell) {
    return cell.target->box.*start + cell.target->box.*length / 2;
  };
  std::ranges::stable_sort(cells, {}, middle);
  const Targets::Cell* first = cells.data();
  for (Targets::Cell& cell : cells) {
    const float least = std::min(cell.target->box.*length, first->target->box.*length);
    const bool apart = middle(cell) - middle(*first) > least * share_apart;
    cell.*number = &cell == first ? 0 : first->*number + (apart ? 1 : 0);
    if (apart) first = &cell;
  }
}

/// A chequered board fills half of its grid, and one that is seen at an angle far less.
bool is_scattered(const std::vector<Targets::Cell>& cells) {
  if (cells.empty()) return false;
  const int rows = std::ranges::max(cells, {}, &Targets::Cell::row).row + 1;
  const int columns = std::ranges::max(cells, {}, &Targets::Cell::column).column + 1;
  return rows * columns > 3 * std::ssize(cells);
}

/// In the order of their ids.
void square_up(std::vector<Targets::Cell>& cells) {
  std::ranges::sort(cells, {}, [](const Targets::Cell& cell) { return cell.target->id; });
  const int side = static_cast<int>(std::ceil(std::sqrt(cells.size())));
  for (int at = 0; at < std::ssize(cells); ++at)
    cells[at] = {cells[at].target, at / side, at % side};
}

}  // namespace

const Target* Targets::find(const std::string& id) const {
  const auto found = std::ranges::find(all_, id, &Target::id);
  return found == all_.end() ? nullptr : &*found;
}

const Target* Targets::at(Point point) const {
  const auto found = std::find_if(all_.rbegin(), all_.rend(),
                                  [&](const Target& target) { return target.contains(point); });
  return found == all_.rend() ? nullptr : &*found;
}

std::string Targets::id_at(Point point) const {
  const Target* target = at(point);
  return target != nullptr ? target->id : "";
}

std::optional<Point> Targets::locate(const std::string& id, Rect bounds) const {
  constexpr std::array<Point, 8> ways = {
      {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  constexpr int rings = 10;
  // A part's centre may lie under another target, so try ever wider rings around it.
  for (int ring = 0; ring < rings; ++ring) {
    for (const Target& part : all_) {
      if (part.id != id) continue;
      for (const Point way : ways) {
        const Point step{way.x * part.box.w / (2 * rings), way.y * part.box.h / (2 * rings)};
        const Point point = part.box.center() + step * static_cast<float>(ring);
        if (id_at(point) == id && bounds.contains(point)) return point;
      }
    }
  }
  return std::nullopt;
}

std::string Targets::neighbour(const Target& from, Point direction) const {
  // A target in several parts is at its first.
  std::vector<Rect> boxes;
  for (const Target& target : all_) boxes.push_back(find(target.id)->box);
  const auto next = ui::neighbour(boxes, from.box, direction);
  return next ? all_[*next].id : from.id;
}

std::vector<Targets::Cell> Targets::grid() const {
  std::vector<Cell> cells;
  std::set<std::string_view> seen;
  for (const Target& target : all_) {
    if (seen.insert(target.id).second) cells.push_back({&target});
  }
  number_along(cells, &Cell::column, &Rect::x, &Rect::w);
  number_along(cells, &Cell::row, &Rect::y, &Rect::h);
  if (is_scattered(cells)) square_up(cells);
  std::ranges::stable_sort(cells, {},
                           [](const Cell& cell) { return std::pair(cell.row, cell.column); });
  for (std::size_t at = 1; at < cells.size(); ++at) {
    if (cells[at].row != cells[at - 1].row) continue;
    cells[at].column = std::max(cells[at].column, cells[at - 1].column + 1);
  }
  return cells;
}

}  // namespace parlor::screens
