// What is said of a game whose answer is out of bounds.
#include "plugin/complaints.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace parlor::plugin {

std::string too_many(Counted things, std::size_t limit) {
  const auto most = arg<"most">(limit);
  switch (things) {
    case Counted::listed_words:
      return tr_count("it gave more than {most} word in a list",
                      "it gave more than {most} words in a list", limit, most);
    case Counted::options:
      return tr_count("it gave more than {most} option", "it gave more than {most} options", limit,
                      most);
    case Counted::levels:
      return tr_count("it gave more than {most} level", "it gave more than {most} levels", limit,
                      most);
    case Counted::prizes:
      return tr_count("it gave more than {most} prize", "it gave more than {most} prizes", limit,
                      most);
    case Counted::choices:
      return tr_count("it gave more than {most} choice", "it gave more than {most} choices", limit,
                      most);
    case Counted::pages:
      return tr_count("it gave more than {most} page", "it gave more than {most} pages", limit,
                      most);
    case Counted::keys:
      return tr_count("it gave more than {most} key", "it gave more than {most} keys", limit, most);
    case Counted::shapes:
      return tr_count("it gave more than {most} shape", "it gave more than {most} shapes", limit,
                      most);
    case Counted::points:
      return tr_count("it gave more than {most} point", "it gave more than {most} points", limit,
                      most);
    case Counted::text_bytes:
      return tr_count("it gave more than {most} byte of text",
                      "it gave more than {most} bytes of text", limit, most);
    case Counted::targets:
      return tr_count("it gave more than {most} target", "it gave more than {most} targets", limit,
                      most);
    case Counted::buttons:
      return tr_count("it gave more than {most} button", "it gave more than {most} buttons", limit,
                      most);
    case Counted::sounds:
      return tr_count("it gave more than {most} sound", "it gave more than {most} sounds", limit,
                      most);
    case Counted::bones:
      return tr_count("it gave more than {most} bone", "it gave more than {most} bones", limit,
                      most);
    case Counted::models:
      return tr_count("it gave more than {most} model", "it gave more than {most} models", limit,
                      most);
    case Counted::vertices:
      return tr_count("it gave more than {most} vertex", "it gave more than {most} vertices", limit,
                      most);
    case Counted::triangles:
      return tr_count("it gave more than {most} triangle", "it gave more than {most} triangles",
                      limit, most);
    case Counted::stages:
      return tr_count("it gave more than {most} stage", "it gave more than {most} stages", limit,
                      most);
    case Counted::meshes:
      return tr_count("it gave more than {most} mesh", "it gave more than {most} meshes", limit,
                      most);
    case Counted::indices:
      return tr_count("it gave more than {most} index", "it gave more than {most} indices", limit,
                      most);
    case Counted::bytes:
      return tr_count("it gave more than {most} byte", "it gave more than {most} bytes", limit,
                      most);
    case Counted::image_bytes:
      return tr_count("it gave more than {most} byte of an image",
                      "it gave more than {most} bytes of an image", limit, most);
    case Counted::tags:
      return tr_count("it gave more than {most} tag", "it gave more than {most} tags", limit, most);
    case Counted::notes:
      return tr_count("it gave more than {most} note", "it gave more than {most} notes", limit,
                      most);
  }
  return {};
}

std::string too_long(Written text, std::size_t limit) {
  const auto most = arg<"most">(limit);
  switch (text) {
    case Written::id:
      return tr_count("it gave an id of over {most} byte", "it gave an id of over {most} bytes",
                      limit, most);
    case Written::name:
      return tr_count("it gave a name of over {most} byte", "it gave a name of over {most} bytes",
                      limit, most);
    case Written::diagram_position:
      return tr_count("it gave a diagram's position of over {most} byte",
                      "it gave a diagram's position of over {most} bytes", limit, most);
    case Written::diagram_moves:
      return tr_count("it gave a diagram's moves of over {most} byte",
                      "it gave a diagram's moves of over {most} bytes", limit, most);
    case Written::diagram_pointed_move:
      return tr_count("it gave a diagram's pointed move of over {most} byte",
                      "it gave a diagram's pointed move of over {most} bytes", limit, most);
    case Written::page_title:
      return tr_count("it gave a page's title of over {most} byte",
                      "it gave a page's title of over {most} bytes", limit, most);
    case Written::page:
      return tr_count("it gave a page of over {most} byte", "it gave a page of over {most} bytes",
                      limit, most);
    case Written::key_target:
      return tr_count("it gave a key's target of over {most} byte",
                      "it gave a key's target of over {most} bytes", limit, most);
    case Written::key_description:
      return tr_count("it gave a key's description of over {most} byte",
                      "it gave a key's description of over {most} bytes", limit, most);
    case Written::version:
      return tr_count("it gave a version of over {most} byte",
                      "it gave a version of over {most} bytes", limit, most);
    case Written::author:
      return tr_count("it gave an author of over {most} byte",
                      "it gave an author of over {most} bytes", limit, most);
    case Written::summary:
      return tr_count("it gave a summary of over {most} byte",
                      "it gave a summary of over {most} bytes", limit, most);
    case Written::seat_name:
      return tr_count("it gave a seat's name of over {most} byte",
                      "it gave a seat's name of over {most} bytes", limit, most);
    case Written::prize:
      return tr_count("it gave a prize of over {most} byte", "it gave a prize of over {most} bytes",
                      limit, most);
    case Written::move:
      return tr_count("it gave a move of over {most} byte", "it gave a move of over {most} bytes",
                      limit, most);
    case Written::reason:
      return tr_count("it gave a reason of over {most} byte",
                      "it gave a reason of over {most} bytes", limit, most);
    case Written::position:
      return tr_count("it gave a position of over {most} byte",
                      "it gave a position of over {most} bytes", limit, most);
    case Written::notice:
      return tr_count("it gave a notice of over {most} byte",
                      "it gave a notice of over {most} bytes", limit, most);
    case Written::score:
      return tr_count("it gave a score of over {most} byte", "it gave a score of over {most} bytes",
                      limit, most);
    case Written::selection:
      return tr_count("it gave a selection of over {most} byte",
                      "it gave a selection of over {most} bytes", limit, most);
    case Written::refusal:
      return tr_count("it gave a refusal of over {most} byte",
                      "it gave a refusal of over {most} bytes", limit, most);
    case Written::prompt:
      return tr_count("it gave a prompt of over {most} byte",
                      "it gave a prompt of over {most} bytes", limit, most);
    case Written::record_part:
      return tr_count("it gave a part of a record of over {most} byte",
                      "it gave a part of a record of over {most} bytes", limit, most);
    case Written::shape_text:
      return tr_count("it gave a text of over {most} byte", "it gave a text of over {most} bytes",
                      limit, most);
    case Written::target_id:
      return tr_count("it gave a target's id of over {most} byte",
                      "it gave a target's id of over {most} bytes", limit, most);
    case Written::target_label:
      return tr_count("it gave a target's label of over {most} byte",
                      "it gave a target's label of over {most} bytes", limit, most);
  }
  return {};
}

std::string not_utf8(Written text) {
  switch (text) {
    case Written::id: return tr("it gave an id that is not UTF-8");
    case Written::name: return tr("it gave a name that is not UTF-8");
    case Written::diagram_position: return tr("it gave a diagram's position that is not UTF-8");
    case Written::diagram_moves: return tr("it gave a diagram's moves that is not UTF-8");
    case Written::diagram_pointed_move:
      return tr("it gave a diagram's pointed move that is not UTF-8");
    case Written::page_title: return tr("it gave a page's title that is not UTF-8");
    case Written::page: return tr("it gave a page that is not UTF-8");
    case Written::key_target: return tr("it gave a key's target that is not UTF-8");
    case Written::key_description: return tr("it gave a key's description that is not UTF-8");
    case Written::version: return tr("it gave a version that is not UTF-8");
    case Written::author: return tr("it gave an author that is not UTF-8");
    case Written::summary: return tr("it gave a summary that is not UTF-8");
    case Written::seat_name: return tr("it gave a seat's name that is not UTF-8");
    case Written::prize: return tr("it gave a prize that is not UTF-8");
    case Written::move: return tr("it gave a move that is not UTF-8");
    case Written::reason: return tr("it gave a reason that is not UTF-8");
    case Written::position: return tr("it gave a position that is not UTF-8");
    case Written::notice: return tr("it gave a notice that is not UTF-8");
    case Written::score: return tr("it gave a score that is not UTF-8");
    case Written::selection: return tr("it gave a selection that is not UTF-8");
    case Written::refusal: return tr("it gave a refusal that is not UTF-8");
    case Written::prompt: return tr("it gave a prompt that is not UTF-8");
    case Written::record_part: return tr("it gave a part of a record that is not UTF-8");
    case Written::shape_text: return tr("it gave a text that is not UTF-8");
    case Written::target_id: return tr("it gave a target's id that is not UTF-8");
    case Written::target_label: return tr("it gave a target's label that is not UTF-8");
  }
  return {};
}

std::string out_of_range(Measured measure, float value, float least, float limit) {
  const auto given = arg<"value">(fmt::to_string(value));
  const auto from = arg<"least">(fmt::to_string(least));
  const auto to = arg<"most">(fmt::to_string(limit));
  switch (measure) {
    case Measured::rating:
      return tr("it gave a rating of {value}, outside {least} to {most}", given, from, to);
    case Measured::camera:
      return tr("it gave a camera setting of {value}, outside {least} to {most}", given, from, to);
    case Measured::chance:
      return tr("it gave a chance of winning of {value}, outside {least} to {most}", given, from,
                to);
    case Measured::progress:
      return tr("it gave a search's progress of {value}, outside {least} to {most}", given, from,
                to);
    case Measured::coordinate:
      return tr("it gave a coordinate of {value}, outside {least} to {most}", given, from, to);
    case Measured::stroke:
      return tr("it gave a stroke of {value}, outside {least} to {most}", given, from, to);
    case Measured::blur:
      return tr("it gave a blur of {value}, outside {least} to {most}", given, from, to);
    case Measured::radius:
      return tr("it gave a radius of {value}, outside {least} to {most}", given, from, to);
    case Measured::hole:
      return tr("it gave a hole of {value}, outside {least} to {most}", given, from, to);
    case Measured::rotation:
      return tr("it gave a rotation of {value}, outside {least} to {most}", given, from, to);
    case Measured::text_size:
      return tr("it gave a text size of {value}, outside {least} to {most}", given, from, to);
    case Measured::sound_time:
      return tr("it gave a sound's time of {value}, outside {least} to {most}", given, from, to);
    case Measured::volume:
      return tr("it gave a volume of {value}, outside {least} to {most}", given, from, to);
    case Measured::gloss:
      return tr("it gave a gloss of {value}, outside {least} to {most}", given, from, to);
    case Measured::glow:
      return tr("it gave a glow of {value}, outside {least} to {most}", given, from, to);
    case Measured::ambient_light:
      return tr("it gave an ambient light of {value}, outside {least} to {most}", given, from, to);
    case Measured::bone_blend:
      return tr("it gave a blend of bones of {value}, outside {least} to {most}", given, from, to);
  }
  return {};
}

}  // namespace parlor::plugin
