// The text of a label or a field, as one line. Offsets count code points.
#include <algorithm>
#include <string>

#include "platform/atk/element.hpp"
#include "platform/atk/interfaces.hpp"

namespace parlor::platform::atk {
namespace {

const char* text_of(gpointer object) { return facts_of(object).node.text.c_str(); }
gint length_of(gpointer object) { return static_cast<gint>(g_utf8_strlen(text_of(object), -1)); }

/// An `end` below zero is the text's.
std::string part_of(gpointer object, gint start, gint end) {
  const gint length = length_of(object);
  start = std::clamp(start, 0, length);
  end = end < 0 ? length : std::clamp(end, start, length);
  const char* const from = g_utf8_offset_to_pointer(text_of(object), start);
  return {from, static_cast<const char*>(g_utf8_offset_to_pointer(from, end - start))};
}

gunichar character_at(AtkText* text, gint offset) {
  return offset >= 0 ? g_utf8_get_char(part_of(text, offset, offset + 1).c_str()) : 0;
}

gchar* unit_at(AtkText* text, gint offset, AtkTextGranularity unit, gint* start, gint* end) {
  const gint length = length_of(text);
  offset = std::clamp(offset, 0, length);
  const auto begins_word = [&](gint at) {
    return character_at(text, at - 1) == ' ' && character_at(text, at) != ' ';
  };
  const bool within_line = unit == ATK_TEXT_GRANULARITY_CHAR || unit == ATK_TEXT_GRANULARITY_WORD;
  *start = within_line ? offset : 0;
  *end = within_line ? std::min(offset + 1, length) : length;
  if (unit == ATK_TEXT_GRANULARITY_WORD) {
    while (*start > 0 && !begins_word(*start)) --*start;
    while (*end < length && !begins_word(*end)) ++*end;
  }
  return g_strdup(part_of(text, *start, *end).c_str());
}

/// Orca 43 still asks in this older way.
gchar* unit_by_boundary(AtkText* text, gint offset, AtkTextBoundary boundary, gint* start,
                        gint* end) {
  const AtkTextGranularity longer = boundary <= ATK_TEXT_BOUNDARY_WORD_END
                                        ? ATK_TEXT_GRANULARITY_WORD
                                        : ATK_TEXT_GRANULARITY_LINE;
  return unit_at(text, offset,
                 boundary == ATK_TEXT_BOUNDARY_CHAR ? ATK_TEXT_GRANULARITY_CHAR : longer, start,
                 end);
}

/// The characters share the box equally, which is near enough for a reader to keep their order.
void character_extents(AtkText* text, gint offset, gint* x, gint* y, gint* width, gint* height,
                       AtkCoordType coordinates) {
  const AtkRectangle box = extents_of(text, coordinates);
  const gint length = std::max(length_of(text), 1);
  *x = box.x + box.width * std::clamp(offset, 0, length) / length;
  *y = box.y;
  *width = std::max(box.width / length, 1);
  *height = box.height;
}

void replace(AtkEditableText* field, gint start, gint end, const std::string& with) {
  // All that is known of a password is how long it is.
  const bool secret = facts_of(field).node.kind == AccessibleNode::Kind::password_field;
  const std::string before = part_of(field, 0, std::max(start, 0));
  const std::string after = end < 0 ? "" : part_of(field, end, -1);
  if (secret && !(before + after).empty()) return;
  request(field, {.kind = ReaderRequest::Kind::set_text, .text = before + with + after});
}

}  // namespace

void serve_text(AtkTextIface* table) {
  table->get_text = [](AtkText* it, gint start, gint end) {
    return g_strdup(part_of(it, start, end).c_str());
  };
  table->get_character_count = [](AtkText* it) { return length_of(it); };
  table->get_character_at_offset = character_at;
  table->get_string_at_offset = unit_at;
  table->get_text_at_offset = unit_by_boundary;
  table->get_caret_offset = [](AtkText* it) { return facts_of(it).node.caret; };
  table->get_n_selections = [](AtkText* /*it*/) { return 0; };
  table->get_character_extents = character_extents;
}

void serve_editable_text(AtkEditableTextIface* table) {
  table->set_text_contents = [](AtkEditableText* it, const gchar* text) {
    replace(it, 0, -1, text);
  };
  table->insert_text = [](AtkEditableText* it, const gchar* text, gint bytes, gint* at) {
    const std::string added(std::string_view(text).substr(0, static_cast<std::size_t>(bytes)));
    replace(it, *at, std::max(*at, 0), added);
    *at += static_cast<gint>(g_utf8_strlen(added.c_str(), -1));
  };
  table->delete_text = [](AtkEditableText* it, gint start, gint end) {
    replace(it, start, end, "");
  };
}

}  // namespace parlor::platform::atk
