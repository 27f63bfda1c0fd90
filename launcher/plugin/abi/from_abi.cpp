// Copying a game's C structs into values.
#include "plugin/abi/from_abi.hpp"

#include <bit>

#include <parlor/text.hpp>

#include "base/text.hpp"
#include "plugin/features.hpp"
#include "plugin/options.hpp"

namespace parlor::plugin {
namespace {

std::string copied(const char* text) { return std::string(text_at(text)); }

/// Records carry text from people's files, so a stray byte there is no fault of the game.
std::string mended(const char* text) { return base::repaired(text_at(text)); }

Color color_of(parlor_color color) { return std::bit_cast<Color>(color); }

Diagram diagram_of(const parlor_diagram& diagram) {
  return {copied(diagram.position), copied(diagram.moves), copied(diagram.pointed)};
}

template <class Item, class Convert>
auto declared(const Item* first, std::size_t count, Counted things, Convert convert) {
  std::vector<decltype(convert(*first))> values;
  for (const Item& item : items(first, count, most::declared, things)) {
    values.push_back(convert(item));
  }
  return values;
}

Option option_of(const parlor_option& option) {
  return {.id = copied(option.id),
          .name = copied(option.name),
          .preset = copied(option.preset),
          .choices = choices_from_abi(option.choices, option.choice_count),
          .kind = enum_from_abi<Option::Kind>(option.kind),
          .least = option.least,
          .most = option.most};
}

Level level_of(const parlor_level& level) {
  return {copied(level.id), copied(level.name), level.rating, level.perfect != 0};
}

Binding binding_of(const parlor_binding& binding) {
  return {Key{binding.key}, copied(binding.target), copied(binding.description)};
}

Page page_of(const parlor_page& page) {
  return {copied(page.title), copied(page.text), diagram_of(page.diagram)};
}

Lesson lesson_of(const parlor_lesson& lesson) {
  return {copied(lesson.page.title), copied(lesson.page.text), diagram_of(lesson.page.diagram),
          copied(lesson.answers), copied(lesson.praise)};
}

Prize prize_of(const parlor_prize& prize) {
  return {copied(prize.id), copied(prize.name), copied(prize.description)};
}

Defaults defaults_of(const parlor_info& given, const Info& info) {
  Defaults defaults;
  if ((given.flags & PARLOR_OPENS_AGAINST_COMPUTER) != 0) defaults.mode = Mode::computer;
  if ((given.flags & PARLOR_PERSON_STARTS) != 0) defaults.starter = Starter::person;
  if (!text_at(given.first_level).empty()) {
    defaults.level = given.first_level;
  } else if (!find_level(info, defaults.level)) {
    defaults.level = info.levels.front().id;
  }
  return defaults;
}

bool draws_on_time(const parlor_status& status, Seat seat) {
  const auto verdict = enum_from_abi<Verdict>(status.flag_fallen[index(seat)]);
  if (verdict == Verdict::draw) return true;
  if (verdict == Verdict::ongoing || Outcome{verdict}.won_by(other(seat))) return false;
  throw Failure(tr("it made a fallen flag neither a loss nor a draw"));
}

}  // namespace

std::vector<Choice> choices_from_abi(const parlor_pair* first, std::size_t count) {
  return declared(first, count, Counted::choices, [](const parlor_pair& pair) {
    return Choice{copied(pair.key), copied(pair.value)};
  });
}

Info from_abi(const parlor_info& info) {
  // Whatever else a game for a later Parlor says may make no sense here.
  const std::vector<std::string> needs = words(text_at(info.needs));
  check_needs(needs);
  Info value{
      .id = copied(info.id),
      .name = copied(info.name),
      .version = copied(info.version),
      .author = copied(info.author),
      .summary = copied(info.summary),
      .picture = diagram_of(info.picture),
      .pages = declared(info.pages, info.page_count, Counted::pages, page_of),
      .bindings = declared(info.bindings, info.binding_count, Counted::keys, binding_of),
      .options = declared(info.options, info.option_count, Counted::options, option_of),
      .prizes = declared(info.prizes, info.prize_count, Counted::prizes, prize_of),
      .rules_version = info.rules_version,
      .lessons = declared(info.lessons, info.lesson_count, Counted::pages, lesson_of),
      .needs = needs,
      .traits = {.one_player = std::ranges::count(needs, PARLOR_FEATURE_ONE_PLAYER) > 0,
                 .rolls = std::ranges::count(needs, PARLOR_FEATURE_CHANCE) > 0,
                 .sounds = declared(info.sounds, info.sound_count, Counted::sounds, copied)}};
  for (const std::size_t seat : {0, 1}) {
    if (!text_at(info.seat_names[seat]).empty()) value.seat_names[seat] = info.seat_names[seat];
    if (info.seat_colors[seat].a != 0) value.seat_colors[seat] = color_of(info.seat_colors[seat]);
  }
  if (info.level_count > 0) {
    value.levels = declared(info.levels, info.level_count, Counted::levels, level_of);
  }
  if ((info.flags & PARLOR_SPEAKS_UCI) != 0) {
    value.uci = {copied(info.chess960.key), copied(info.chess960.value)};
  }
  value.defaults = defaults_of(info, value);
  return value;
}

Status from_abi(const parlor_status& status) {
  const bool rolls = status.turn == PARLOR_CHANCE;
  Status value{
      .turn = enum_from_abi<Seat>(rolls ? status.roller : status.turn),
      .verdict = enum_from_abi<Verdict>(status.verdict),
      .adjudicated = (status.flags & PARLOR_ADJUDICATED) != 0,
      .must_pass = (status.flags & PARLOR_MUST_PASS) != 0,
      .reason = copied(status.reason),
      .legal = words(text_at(status.legal)),
      .move = copied(status.move),
      .position = copied(status.position),
      .notice = copied(status.notice),
      .scores = {copied(status.scores[0]), copied(status.scores[1])},
      .prizes = {words(text_at(status.prizes[0])), words(text_at(status.prizes[1]))},
      .merit = status.merit,
      .draws_on_time = {draws_on_time(status, Seat::first), draws_on_time(status, Seat::second)}};
  if (rolls) value.weights.assign(value.legal.size(), 1);
  if (rolls && status.weights != nullptr) {
    std::copy_n(status.weights, value.weights.size(), value.weights.begin());
  }
  return value;
}

Shape from_abi(const parlor_shape& shape) {
  Shape value{.form = enum_from_abi<Form>(shape.form),
              .box = std::bit_cast<Rect>(shape.box),
              .paint = gradient(color_of(shape.color), color_of(shape.end_color),
                                enum_from_abi<Shading>(shape.shading)),
              .radius = shape.radius,
              .hole = shape.hole,
              .rotation = shape.rotation,
              .text = copied(shape.text),
              .style = {shape.text_size, enum_from_abi<Weight>(shape.weight),
                        enum_from_abi<Align>(shape.align), shape.wrap != 0},
              .key = Key{shape.key}};
  value.paint.stroke = shape.stroke;
  value.paint.blur = shape.blur;
  for (const parlor_point point :
       items(shape.points, shape.point_count, most::points, Counted::points)) {
    value.points.push_back({point.x, point.y});
  }
  return value;
}

GameButton from_abi(const parlor_button& button) {
  return {.id = copied(button.id),
          .label = copied(button.label),
          .enabled = (button.flags & PARLOR_BUTTON_DISABLED) == 0,
          .chosen = (button.flags & PARLOR_BUTTON_CHOSEN) != 0};
}

Target from_abi(const parlor_target& target) {
  return {.id = copied(target.id),
          .box = std::bit_cast<Rect>(target.box),
          .label = copied(target.label),
          .round = (target.flags & PARLOR_TARGET_ROUND) != 0,
          .draggable = (target.flags & PARLOR_TARGET_DRAGGABLE) != 0,
          .vacant = (target.flags & PARLOR_TARGET_VACANT) != 0};
}

Vertex from_abi(const parlor_vertex& vertex) {
  return {std::to_array(vertex.position), std::to_array(vertex.normal), color_of(vertex.color),
          std::to_array(vertex.bones), vertex.blend};
}

Model from_abi(const parlor_model& model) {
  Model value{.mesh = model.mesh,
              .color = color_of(model.color),
              .gloss = model.gloss,
              .glow = model.glow,
              .casts_shadow = model.casts_shadow != 0};
  for (const parlor_matrix& bone :
       items(model.bones, model.bone_count, most::bones, Counted::bones)) {
    value.bones.push_back(std::to_array(bone.m));
  }
  return value;
}

Stage from_abi(const parlor_stage& stage) {
  return {.projection = std::to_array(stage.projection.m),
          .eye = std::to_array(stage.eye),
          .light = std::to_array(stage.light),
          .ambient = stage.ambient,
          .floor = stage.floor,
          .shadow = color_of(stage.shadow)};
}

Reaction from_abi(const parlor_reaction& reaction) {
  Reaction value{.move = copied(reaction.move),
                 .refusal = copied(reaction.refusal),
                 .prompt = copied(reaction.prompt),
                 .new_game = reaction.new_game != 0};
  if (reaction.selection != nullptr) value.selection = reaction.selection;
  if (reaction.camera != nullptr) value.camera = std::bit_cast<Camera>(*reaction.camera);
  return value;
}

Report from_abi(const parlor_finding& finding) {
  // Rounding takes a share a little past its end, which is no reason to fail a game.
  return {.line = words(text_at(finding.line)),
          .depth = finding.depth,
          .nodes = finding.nodes,
          .chance = std::clamp(finding.chance, 0.0F, 1.0F),
          .proof = enum_from_abi<Proof>(finding.proof),
          .distance = finding.distance,
          .score = finding.score,
          .progress = std::clamp(finding.progress, 0.0F, 1.0F)};
}

Record from_abi(const parlor_record& record) {
  Record value{.players = {mended(record.players[0]), mended(record.players[1])},
               .verdict = enum_from_abi<Verdict>(record.verdict),
               .position = base::repaired(text_at(record.position), most::position / 2),
               .moves = words(text_at(record.moves)),
               .error = mended(record.error),
               .warnings = words(mended(record.warnings), "\n")};
  value.warnings.resize(std::min(value.warnings.size(), record_limits::warnings));
  for (const auto& tag : items(record.tags, record.tag_count, most::record_file, Counted::tags)) {
    value.tags.emplace_back(mended(tag.key), mended(tag.value));
  }
  for (const auto& option :
       items(record.options, record.option_count, most::declared, Counted::options)) {
    value.options.emplace(mended(option.key), mended(option.value));
  }
  for (const auto& note :
       items(record.notes, record.note_count, most::record_file, Counted::notes)) {
    const auto ply = std::min(note.ply, static_cast<std::uint32_t>(value.moves.size()));
    value.notes.push_back({ply, enum_from_abi<Note::Kind>(note.kind), mended(note.text)});
  }
  return value;
}

}  // namespace parlor::plugin
