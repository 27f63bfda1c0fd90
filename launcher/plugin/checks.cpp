// The checks of what a game says about itself, its positions, its searches and its records.
#include "plugin/checks.hpp"

#include <algorithm>
#include <set>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "plugin/options.hpp"

namespace parlor::plugin {
namespace {

std::string not_one_word(Written what, std::string_view word) {
  const auto given = arg<"text">(quote(word));
  if (what == Written::id) return tr("it gave an id that is not one word: {text}", given);
  if (what == Written::prize) return tr("it gave a prize that is not one word: {text}", given);
  return tr("it gave a move that is not one word: {text}", given);
}

/// For an id, a prize or a move.
void check_word(std::string_view word, Written what) {
  check_text(word, most::word, what);
  const auto splits = [](unsigned char c) { return c <= ' ' || c == 0x7f; };
  if (word.empty() || std::ranges::any_of(word, splits)) throw Failure(not_one_word(what, word));
}

void check_words(const std::vector<std::string>& list, std::size_t limit, Written what) {
  check_count(list.size(), limit, Counted::listed_words);
  for (const std::string& word : list) check_word(word, what);
}

std::string shared_id(Counted things, std::string_view id) {
  const auto given = arg<"id">(quote(id));
  if (things == Counted::options) return tr("two of its options have the id {id}", given);
  if (things == Counted::levels) return tr("two of its levels have the id {id}", given);
  if (things == Counted::prizes) return tr("two of its prizes have the id {id}", given);
  return tr("two of its choices have the id {id}", given);
}

/// For options, levels, prizes or choices.
template <class Item>
void check_declared(const std::vector<Item>& items, Counted things) {
  check_count(items.size(), most::declared, things);
  std::set<std::string_view> seen;
  for (const Item& item : items) {
    check_word(item.id, Written::id);
    check_text(item.name, most::word, Written::name);
    if (!seen.insert(item.id).second) throw Failure(shared_id(things, item.id));
  }
}

void check_diagram(const Diagram& diagram) {
  check_text(diagram.position, most::sentence, Written::diagram_position);
  check_text(diagram.moves, most::sentence, Written::diagram_moves);
  check_text(diagram.pointed, most::word, Written::diagram_pointed_move);
}

void check_options(const std::vector<Option>& options) {
  check_declared(options, Counted::options);
  for (const Option& option : options) {
    if (option.kind > Option::Kind::number) {
      throw Failure(tr("it has an option of an unknown kind"));
    }
    check(option.choices);
    if (!accepts(option, option.preset)) {
      throw Failure(
          tr("the preset of its option {id} is not one of its values", arg<"id">(option.id)));
    }
  }
}

void check_levels(const Info& info) {
  check_declared(info.levels, Counted::levels);
  for (const Level& level : info.levels) check_range(level.rating, -1e4F, 1e4F, Measured::rating);
  if (!find_level(info, info.defaults.level)) {
    throw Failure(tr("its first level is not one of its levels"));
  }
  if (info.defaults.mode > Mode::computer || info.defaults.starter > Starter::person) {
    throw Failure(tr("it opens in an unknown mode"));
  }
}

void check_translations(const std::vector<Translation>& translations) {
  std::size_t bytes = 0;
  for (const Translation& translation : translations) {
    check_text(translation.language, most::word, Written::id);
    bytes += translation.catalogue->size();
  }
  if (translations.size() > most::declared || bytes > most::catalogues) {
    throw Failure(tr("its catalogues take more than 4 MB, or are for more than 256 languages"));
  }
}

void check_uci(const Info& info) {
  if (!info.uci || *info.uci == Uci{}) return;
  if (!with_presets(info, {{info.uci->chess960_option, info.uci->chess960_value}})) {
    throw Failure(tr("it names an option for Chess960 that it does not have"));
  }
}

void check_help(const Info& info) {
  check_diagram(info.picture);
  check_count(info.pages.size(), most::declared, Counted::pages);
  for (const Page& page : info.pages) {
    check_text(page.title, most::word, Written::page_title);
    check_text(page.text, most::sentence, Written::page);
    check_diagram(page.diagram);
  }
  check_count(info.lessons.size(), most::declared, Counted::pages);
  for (const Lesson& lesson : info.lessons) {
    check_text(lesson.title, most::word, Written::page_title);
    for (const std::string& text : {lesson.text, lesson.answers, lesson.praise}) {
      check_text(text, most::sentence, Written::page);
    }
    check_diagram(lesson.diagram);
  }
  check_count(info.bindings.size(), most::declared, Counted::keys);
  for (const Binding& binding : info.bindings) {
    check_text(binding.target, most::word, Written::key_target);
    check_text(binding.description, most::word, Written::key_description);
  }
}

void check_seat(Seat seat) {
  if (seat > Seat::second) {
    throw Failure(tr("it gave the turn to a seat that this Parlor does not have"));
  }
}

void check_roll(const Status& status) {
  if (!status.roll_due()) return;
  if (status.must_pass) throw Failure(tr("it forced a pass while a roll was due"));
  if (status.weights.size() != status.legal.size()) {
    throw Failure(tr("it did not give a weight for each outcome of a roll"));
  }
  for (std::size_t at = 0; at < status.weights.size(); ++at) {
    if (status.weights[at] >= 1 && status.weights[at] <= most::weight) continue;
    throw Failure(tr("it gave the roll {move} a weight of {weight}, which is not from 1 to {limit}",
                     arg<"move">(quote(status.legal[at])),
                     arg<"weight">(static_cast<std::int32_t>(status.weights[at])),
                     arg<"limit">(most::weight)));
  }
}

}  // namespace

void check_count(std::size_t count, std::size_t limit, Counted things) {
  if (count > limit) throw Failure(too_many(things, limit));
}

void check_text(std::string_view text, std::size_t limit, Written what) {
  if (text.size() > limit) throw Failure(too_long(what, limit));
  if (!base::is_text(text)) throw Failure(not_utf8(what));
}

void check_range(float value, float least, float limit, Measured what) {
  if (value >= least && value <= limit) return;
  throw Failure(out_of_range(what, value, least, limit));
}

bool is_game_id(std::string_view id) {
  const auto letter = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto allowed = [&](char c) { return letter(c) || (c >= '0' && c <= '9') || c == '-'; };
  return !id.empty() && id.size() <= 32 && letter(id[0]) && std::ranges::all_of(id, allowed);
}

void check(const Info& info) {
  if (!is_game_id(info.id)) {
    throw Failure(tr("bad id {id}: an id is 1 to 32 of a-z, 0-9 and '-', starting with a letter",
                     arg<"id">(base::printable(quote(info.id)))));
  }
  if (info.name.empty()) throw Failure(tr("it has no name"));
  check_text(info.name, most::word, Written::name);
  check_text(info.version, most::word, Written::version);
  check_text(info.author, most::word, Written::author);
  check_text(info.summary, most::sentence, Written::summary);
  for (const std::string& name : info.seat_names) check_text(name, most::word, Written::seat_name);
  check_options(info.options);
  check_levels(info);
  check_help(info);
  check_uci(info);
  check_words(info.needs, most::declared, Written::id);
  check_count(info.traits.sounds.size(), most::sounds, Counted::sounds);
  for (const std::string& sound : info.traits.sounds) check_text(sound, most::word, Written::name);
  check_translations(info.traits.translations);
  check_declared(info.prizes, Counted::prizes);
  for (const Prize& prize : info.prizes)
    check_text(prize.description, most::sentence, Written::prize);
}

void check(const MoveNames& names) {
  for (const std::string_view name : {std::string_view(names.shown), {names.spoken}}) {
    check_text(name, most::word, Written::name);
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
      throw Failure(tr("it gave a name for a move that is not one line: {text}",
                       arg<"text">(base::printable(quote(name)))));
    }
  }
}

void check(const Status& status, Line::Stage stage) {
  check_seat(status.turn);
  if (status.verdict > Verdict::draw) throw Failure(tr("it gave an unknown verdict"));
  if (stage == Line::Stage::playing && !status.over() && status.legal.empty()) {
    throw Failure(tr("it gave no legal move in an unfinished game"));
  }
  if (status.must_pass && status.legal.size() != 1) {
    throw Failure(tr("it forced a pass among other moves"));
  }
  if (status.adjudicated && !status.over()) {
    throw Failure(tr("it adjudicated a game without a verdict"));
  }
  check_words(status.legal, most::moves, Written::move);
  if (!status.names.empty() && status.names.size() != status.legal.size()) {
    throw Failure(tr("it did not give names for each legal move"));
  }
  for (const MoveNames& names : status.names) check(names);
  check_roll(status);
  if (!status.move.empty()) check_word(status.move, Written::move);
  check_text(status.reason, most::sentence, Written::reason);
  check_text(status.position, most::position, Written::position);
  check_text(status.notice, most::sentence, Written::notice);
  for (const std::string& score : status.scores) check_text(score, most::word, Written::score);
  for (const auto& prizes : status.prizes) check_words(prizes, most::declared, Written::prize);
}

void check(const std::optional<Reason>& reason) {
  if (!reason) return;
  check_word(reason->kind, Written::id);
  check_text(reason->sentence, most::sentence, Written::reason);
  check_words(reason->marks, most::declared, Written::id);
}

void check(const Replay& replay, Line::Stage stage) {
  check(replay.status, stage);
  for (const Ply& ply : replay.plies) {
    check_seat(ply.seat);
    check_word(ply.move, Written::move);
    check(ply.names);
  }
}

void check(const Reaction& reaction) {
  if (reaction.selection) check_text(*reaction.selection, most::sentence, Written::selection);
  if (const auto& camera = reaction.camera) {
    for (const float value : {camera->yaw, camera->pitch, camera->zoom}) {
      check_range(value, -most::coordinate, most::coordinate, Measured::camera);
    }
  }
  check_text(reaction.move, most::word, Written::move);
  check_text(reaction.refusal, most::sentence, Written::refusal);
  check_text(reaction.prompt, most::sentence, Written::prompt);
}

void check(const Report& report) {
  constexpr int longest = 1'000'000;
  check_words(report.line, most::moves, Written::move);
  check_range(report.chance, 0, 1, Measured::chance);
  check_range(report.progress, 0, 1, Measured::progress);
  if (report.proof > Proof::draw) throw Failure(tr("it gave an unknown kind of proof"));
  if (report.depth < 0 || report.depth > longest) {
    throw Failure(tr("it gave an impossible depth"));
  }
  if (report.distance < -1 || report.distance > longest) {
    throw Failure(tr("it gave an impossible distance"));
  }
}

void check(const Record& record) {
  const auto check_part = [](std::string_view text) {
    check_text(text, 3 * most::record_file, Written::record_part);
  };
  if (record.verdict > Verdict::draw) throw Failure(tr("it gave an unknown verdict"));
  check_words(record.moves, most::record_file, Written::move);
  check_text(record.position, most::position, Written::position);
  check_part(record.error);
  for (const std::string& warning : record.warnings) check_part(warning);
  for (const std::string& player : record.players) check_part(player);
  for (const auto& [key, value] : record.tags) {
    check_part(key);
    check_part(value);
  }
  for (const auto& [id, value] : record.options) {
    check_part(id);
    check_part(value);
  }
  for (const Note& note : record.notes) {
    if (note.kind > Note::Kind::variation) throw Failure(tr("it gave a note of an unknown kind"));
    if (note.ply > record.moves.size()) throw Failure(tr("it gave a note beyond the last move"));
    check_part(note.text);
  }
}

void check(const std::vector<Choice>& choices) { check_declared(choices, Counted::choices); }

}  // namespace parlor::plugin
