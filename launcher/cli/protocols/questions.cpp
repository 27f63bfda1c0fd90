#include "cli/protocols/questions.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/number.hpp"
#include "cli/command.hpp"
#include "plugin/checks.hpp"

namespace parlor::cli {
namespace {

/// The words for an enumeration's values, in order.
template <class Enum>
constexpr const char* value_words = nullptr;
template <>
constexpr const char* value_words<bool> = "off on";
template <>
constexpr const char* value_words<Seat> = "first second";
template <>
constexpr const char* value_words<Theme> = "light dark high-contrast";
template <>
constexpr const char* value_words<PieceStyle> = "classic ringed glass star";
template <>
constexpr const char* value_words<Event::Kind> = "click grab drop key drag wheel";
template <>
constexpr const char* value_words<Proof> = "none win loss draw";

template <class Enum>
std::string word_from(Enum value) {
  return words(value_words<Enum>).at(static_cast<std::size_t>(value));
}
std::string word_from(float value) { return fmt::to_string(value); }
std::string word_from(Key key) { return fmt::to_string(static_cast<std::uint32_t>(key)); }

/// What would end a word or begin a comment is written as %XX.
std::string word_from(const std::string& text) {
  std::string word;
  for (const unsigned char c : text) {
    const bool plain = c > ' ' && c != '%' && c != '#' && c != 0x7f;
    word += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return word;
}
std::string word_from(const std::vector<std::string>& list) { return word_from(join(list)); }

template <class Enum>
void read_word(std::string_view word, Enum& value) {
  const std::vector<std::string> known = words(value_words<Enum>);
  const auto found = std::ranges::find(known, word);
  if (found == known.end()) {
    throw UsageError(fmt::format("{} is not one of {}", quote(word), join(known, ", ")));
  }
  value = static_cast<Enum>(found - known.begin());
}

template <class Number>
Number number_in(std::string_view word, Number least, Number most) {
  if (const auto value = base::number_between(word, least, most)) return *value;
  throw UsageError(fmt::format("{} is not a number from {} to {}", quote(word), least, most));
}

void read_word(std::string_view word, float& value) {
  value = number_in(word, -plugin::most::coordinate, plugin::most::coordinate);
}
void read_word(std::string_view word, Key& key) {
  key = static_cast<Key>(number_in<std::uint16_t>(word, 0, UINT16_MAX));
}

void read_word(std::string_view word, std::string& text) {
  constexpr int hexadecimal = 16;
  text.clear();
  for (std::size_t at = 0; at < word.size(); ++at) {
    auto c = static_cast<unsigned char>(word[at]);
    if (c == '%') {
      const std::string_view digits = word.substr(at + 1, 2);
      const char* end =
          std::from_chars(digits.data(), digits.data() + digits.size(), c, hexadecimal).ptr;
      if (end != digits.data() + 2)
        throw UsageError(quote(word) + " has a % without two hex digits");
      at += 2;
    }
    text += static_cast<char>(c);
  }
}

void read_word(std::string_view word, std::vector<std::string>& list) {
  std::string text;
  read_word(word, text);
  list = words(text);
}

template <class Visitor>
void visit_fields(plugin::Gesture& gesture, Visitor each) {
  auto& [view, event] = gesture;
  each("kind", event.kind);
  each("target", event.target);
  each("key", event.key);
  each("dx", event.delta.x);
  each("dy", event.delta.y);
  each("width", view.width);
  each("height", view.height);
  each("theme", view.palette.theme);
  each("pieces", view.palette.pieces);
  each("seat", view.seat);
  each("aids", view.aids);
  each("interactive", view.interactive);
  each("diagram", view.diagram);
  each("dropped", view.dropped);
  each("time", view.time);
  each("hover", view.hover);
  each("selection", view.selection);
  each("earlier_selection", view.earlier_selection);
  each("selection_time", view.selection_time);
  each("dragged", view.dragged);
  each("yaw", view.camera.yaw);
  each("pitch", view.camera.pitch);
  each("zoom", view.camera.zoom);
  each("pointed", view.pointed);
  each("marked", view.marked);
}

std::vector<std::string> fields_of(plugin::Gesture gesture) {
  std::vector<std::string> fields;
  visit_fields(gesture, [&](std::string_view key, const auto& value) {
    fields.push_back(fmt::format("{}={}", key, word_from(value)));
  });
  return fields;
}

std::string with_unusual_fields(std::string command, const plugin::Gesture& gesture) {
  const std::vector<std::string> usual = fields_of({});
  for (const std::string& field : fields_of(gesture)) {
    if (std::ranges::count(usual, field) == 0) command += " " + field;
  }
  return command;
}

struct CommandWriter {
  using Commands = std::vector<std::string>;

  Commands operator()(std::monostate /*status*/) const { return {}; }
  Commands operator()(plugin::AskingInsight /*asked*/) const { return {"evaluate"}; }
  Commands operator()(const View& view) const { return {with_unusual_fields("draw", {view})}; }
  Commands operator()(const plugin::Gesture& gesture) const {
    return {with_unusual_fields("react", gesture)};
  }

  Commands operator()(const SearchRequest& request) const {
    constexpr std::array verbs = {"best", "analyse", "solve"};
    Commands commands = {fmt::format("set seed {}", request.seed),
                         fmt::format("set movetime {}", request.movetime.count())};
    if (request.purpose == Purpose::play) commands.push_back("set level " + request.level);
    if (!request.book) commands.emplace_back("set book off");
    commands.emplace_back(verbs.at(static_cast<std::size_t>(request.purpose)));
    return commands;
  }

  Commands operator()(const Case<std::string>& asked) const {
    std::string command = fmt::format("explain {} {}", word_from(asked.proof), join(asked.line));
    if (asked.mistake()) {
      command += fmt::format(" / {} {}", word_from(asked.better_proof), join(asked.better));
    }
    return {command};
  }
};

void read_line(std::span<const std::string> given, Proof& proof, std::vector<std::string>& line) {
  if (given.size() < 2) throw UsageError("syntax error: explain takes PROOF MOVE… [/ PROOF MOVE…]");
  read_word(given.front(), proof);
  line.assign(given.begin() + 1, given.end());
}

}  // namespace

std::vector<std::string> commands_for(const plugin::Line& line, const plugin::Question& question) {
  std::vector<std::string> commands;
  for (const auto& [key, value] : line.options) {
    commands.push_back(fmt::format("set {} {}", key, value));
  }
  commands.push_back(line.position.empty() ? "clear_board" : "position " + line.position);
  if (!line.moves.empty()) commands.push_back("moves " + join(line.moves));
  for (std::string& command : std::visit(CommandWriter(), question)) {
    commands.push_back(std::move(command));
  }
  return commands;
}

plugin::Gesture read_gesture(const std::vector<std::string>& given) {
  plugin::Gesture gesture;
  for (const std::string_view field : given) {
    bool known = false;
    visit_fields(gesture, [&](const std::string& key, auto& value) {
      if (!field.starts_with(key + "=")) return;
      read_word(field.substr(key.size() + 1), value);
      known = true;
    });
    if (!known)
      throw UsageError(quote(field) + " is not KEY=VALUE for a field of a view or an event");
  }
  return gesture;
}

Case<std::string> read_case(const std::vector<std::string>& given) {
  Case<std::string> asked;
  const auto parting = std::ranges::find(given, "/");
  read_line({given.begin(), parting}, asked.proof, asked.line);
  if (parting != given.end())
    read_line({parting + 1, given.end()}, asked.better_proof, asked.better);
  return asked;
}

}  // namespace parlor::cli
