// A board as a table. A place that the game has no target for has no cell.
#include <algorithm>

#include "platform/atk/element.hpp"
#include "platform/atk/interfaces.hpp"

namespace parlor::platform::atk {
namespace {

using Coordinate = int AccessibleNode::*;

gint extent_of(AtkTable* table, Coordinate coordinate) {
  int count = 0;
  for (AtkObject* cell : facts_of(table).children) {
    count = std::max(count, facts_of(cell).node.*coordinate + 1);
  }
  return count;
}

gint index_at(AtkTable* table, gint row, gint column) {
  const auto& cells = facts_of(table).children;
  const auto found = std::ranges::find_if(cells, [&](AtkObject* cell) {
    return facts_of(cell).node.row == row && facts_of(cell).node.column == column;
  });
  return found != cells.end() ? static_cast<gint>(found - cells.begin()) : -1;
}

gint coordinate_at(AtkTable* table, gint at, Coordinate coordinate) {
  const auto& cells = facts_of(table).children;
  return at >= 0 && at < std::ssize(cells) ? facts_of(cells[at]).node.*coordinate : -1;
}

}  // namespace

void serve_table(AtkTableIface* table) {
  table->get_n_rows = [](AtkTable* it) { return extent_of(it, &AccessibleNode::row); };
  table->get_n_columns = [](AtkTable* it) { return extent_of(it, &AccessibleNode::column); };
  table->get_index_at = index_at;
  table->ref_at = [](AtkTable* it, gint row, gint column) {
    return atk_object_ref_accessible_child(ATK_OBJECT(it), index_at(it, row, column));
  };
  table->get_row_at_index = [](AtkTable* it, gint at) {
    return coordinate_at(it, at, &AccessibleNode::row);
  };
  table->get_column_at_index = [](AtkTable* it, gint at) {
    return coordinate_at(it, at, &AccessibleNode::column);
  };
  table->get_row_extent_at = [](AtkTable* /*it*/, gint /*row*/, gint /*column*/) { return 1; };
  table->get_column_extent_at = table->get_row_extent_at;
}

}  // namespace parlor::platform::atk
