// The checks of what a game says about itself, its positions, its searches and its records.
#include "plugin/checks.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "plugin/options.hpp"

namespace parlor::plugin {
namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw Failure(otherwise);
}

void check_word(std::string_view word, std::string_view what) {
  check_text(word, most::word, what);
  const auto splits = [](unsigned char c) { return c <= ' ' || c == 0x7f; };
  if (word.empty() || std::ranges::any_of(word, splits)) {
    throw Failure(fmt::format("it gave {} that is not one word: {}", what, quote(word)));
  }
}

void check_words(const std::vector<std::string>& list, std::size_t limit, std::string_view what) {
  check_count(list.size(), limit, "words in a list");
  for (const std::string& word : list) check_word(word, what);
}

template <class Item>
void check_declared(const std::vector<Item>& items, std::string_view things) {
  check_count(items.size(), most::declared, things);
  std::set<std::string_view> seen;
  for (const Item& item : items) {
    check_word(item.id, "an id");
    check_text(item.name, most::word, "a name");
    if (!seen.insert(item.id).second) {
      throw Failure(fmt::format("two of its {} have the id {}", things, quote(item.id)));
    }
  }
}

void check_diagram(const Diagram& diagram) {
  check_text(diagram.position, most::sentence, "a diagram's position");
  check_text(diagram.moves, most::sentence, "a diagram's moves");
  check_text(diagram.pointed, most::word, "a diagram's pointed move");
}

void check_options(const std::vector<Option>& options) {
  check_declared(options, "options");
  for (const Option& option : options) {
    require(option.kind <= Option::Kind::number, "it has an option of an unknown kind");
    check(option.choices);
    if (!accepts(option, option.preset)) {
      throw Failure(fmt::format("the preset of its option {} is not one of its values", option.id));
    }
  }
}

void check_levels(const Info& info) {
  check_declared(info.levels, "levels");
  for (const Level& level : info.levels) check_range(level.rating, -1e4F, 1e4F, "a rating");
  require(static_cast<bool>(find_level(info, info.defaults.level)),
          "its first level is not one of its levels");
  require(info.defaults.mode <= Mode::computer && info.defaults.starter <= Starter::person,
          "it opens in an unknown mode");
}

void check_help(const Info& info) {
  check_diagram(info.picture);
  check_count(info.pages.size(), most::declared, "pages");
  for (const Page& page : info.pages) {
    check_text(page.title, most::word, "a page's title");
    check_text(page.text, most::sentence, "a page");
    check_diagram(page.diagram);
  }
  check_count(info.bindings.size(), most::declared, "keys");
  for (const Binding& binding : info.bindings) {
    check_text(binding.target, most::word, "a key's target");
    check_text(binding.description, most::word, "a key's description");
  }
}

void check_seat(Seat seat) {
  require(seat <= Seat::second, "it gave the turn to a seat that this Parlor does not have");
}

}  // namespace

void check_count(std::size_t count, std::size_t limit, std::string_view things) {
  if (count > limit) throw Failure(fmt::format("it gave more than {} {}", limit, things));
}

void check_text(std::string_view text, std::size_t limit, std::string_view what) {
  if (text.size() > limit) throw Failure(fmt::format("it gave {} of over {} bytes", what, limit));
  if (!base::is_text(text)) throw Failure(fmt::format("it gave {} that is not UTF-8", what));
}

void check_range(float value, float least, float limit, std::string_view what) {
  if (value >= least && value <= limit) return;
  throw Failure(fmt::format("it gave {} of {}, outside {} to {}", what, value, least, limit));
}

bool is_game_id(std::string_view id) {
  const auto letter = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto allowed = [&](char c) { return letter(c) || (c >= '0' && c <= '9') || c == '-'; };
  return !id.empty() && id.size() <= 32 && letter(id[0]) && std::ranges::all_of(id, allowed);
}

void check(const Info& info) {
  if (!is_game_id(info.id)) {
    throw Failure(
        fmt::format("bad id {}: an id is 1 to 32 of a-z, 0-9 and '-', starting with a "
                    "letter",
                    base::printable(quote(info.id))));
  }
  require(!info.name.empty(), "it has no name");
  check_text(info.name, most::word, "a name");
  check_text(info.version, most::word, "a version");
  check_text(info.author, most::word, "an author");
  check_text(info.summary, most::sentence, "a summary");
  for (const std::string& name : info.seat_names) check_text(name, most::word, "a seat's name");
  check_options(info.options);
  check_levels(info);
  check_help(info);
  check_declared(info.prizes, "prizes");
  for (const Prize& prize : info.prizes) check_text(prize.description, most::sentence, "a prize");
}

void check(const Status& status) {
  check_seat(status.turn);
  require(status.verdict <= Verdict::draw, "it gave an unknown verdict");
  require(status.over() || !status.legal.empty(), "it gave no legal move in an unfinished game");
  require(!status.must_pass || status.legal.size() == 1, "it forced a pass among other moves");
  require(!status.adjudicated || status.over(), "it adjudicated a game without a verdict");
  check_words(status.legal, most::moves, "a move");
  if (!status.move.empty()) check_word(status.move, "a move");
  check_text(status.reason, most::sentence, "a reason");
  check_text(status.position, most::position, "a position");
  check_text(status.notice, most::sentence, "a notice");
  for (const std::string& score : status.scores) check_text(score, most::word, "a score");
  for (const auto& prizes : status.prizes) check_words(prizes, most::declared, "a prize");
}

void check(const Replay& replay) {
  check(replay.status);
  for (const Ply& ply : replay.plies) {
    check_seat(ply.seat);
    check_word(ply.move, "a move");
  }
}

void check(const Reaction& reaction) {
  if (reaction.selection) check_text(*reaction.selection, most::sentence, "a selection");
  if (const auto& camera = reaction.camera) {
    for (const float value : {camera->yaw, camera->pitch, camera->zoom}) {
      check_range(value, -most::coordinate, most::coordinate, "a camera setting");
    }
  }
  check_text(reaction.move, most::word, "a move");
  check_text(reaction.refusal, most::sentence, "a refusal");
  check_text(reaction.prompt, most::sentence, "a prompt");
}

void check(const Report& report) {
  constexpr int longest = 1'000'000;
  check_words(report.line, most::moves, "a move");
  check_range(report.chance, 0, 1, "a chance of winning");
  check_range(report.progress, 0, 1, "a search's progress");
  require(report.proof <= Proof::draw, "it gave an unknown kind of proof");
  require(report.depth >= 0 && report.depth <= longest, "it gave an impossible depth");
  require(report.distance >= -1 && report.distance <= longest, "it gave an impossible distance");
}

void check(const Record& record) {
  const auto check_part = [](std::string_view text) {
    check_text(text, 3 * most::record_file, "a part of a record");
  };
  require(record.verdict <= Verdict::draw, "it gave an unknown verdict");
  check_words(record.moves, most::record_file, "a move");
  check_text(record.position, most::position, "a position");
  check_part(record.error);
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
    require(note.kind <= Note::Kind::variation, "it gave a note of an unknown kind");
    require(note.ply <= record.moves.size(), "it gave a note beyond the last move");
    check_part(note.text);
  }
}

void check(const std::vector<Choice>& choices) { check_declared(choices, "choices"); }

}  // namespace parlor::plugin
