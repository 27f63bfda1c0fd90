// What is said of a game whose answer is out of bounds. Each thing has whole messages of its own,
// since other languages fit the rest of the phrase to it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace parlor::plugin {

/// What a game gives in limited numbers.
enum class Counted : std::uint8_t {
  listed_words,
  options,
  levels,
  prizes,
  choices,
  pages,
  keys,
  shapes,
  points,
  text_bytes,
  targets,
  buttons,
  sounds,
  bones,
  models,
  vertices,
  triangles,
  stages,
  meshes,
  indices,
  bytes,
  image_bytes,
  tags,
  notes,
};

/// What a game gives as text.
enum class Written : std::uint8_t {
  id,
  name,
  diagram_position,
  diagram_moves,
  diagram_pointed_move,
  page_title,
  page,
  key_target,
  key_description,
  version,
  author,
  summary,
  seat_name,
  prize,
  move,
  reason,
  position,
  notice,
  score,
  selection,
  refusal,
  prompt,
  record_part,
  shape_text,
  target_id,
  target_label,
};

/// What a game gives as a number within a range.
enum class Measured : std::uint8_t {
  rating,
  camera,
  chance,
  progress,
  coordinate,
  stroke,
  blur,
  radius,
  hole,
  rotation,
  text_size,
  sound_time,
  volume,
  gloss,
  glow,
  ambient_light,
  bone_blend,
};

std::string too_many(Counted things, std::size_t limit);
std::string too_long(Written text, std::size_t limit);
std::string not_utf8(Written text);
std::string out_of_range(Measured measure, float value, float least, float limit);

}  // namespace parlor::plugin
