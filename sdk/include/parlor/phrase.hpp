// Marks a game's words for translation. They stay English here: Parlor translates what it shows.
//
//   phrase("four in a row")
//   phrase("Column {column} is full.", arg<"column">(name(move)))
//   phrase_count("{count} disc", "{count} discs", discs)
//
// A message is a literal, and a whole sentence or label: other languages order the pieces
// differently, so none is glued from parts. An argument is a number, a move, a place, something in
// `quote`, or another phrase. A placeholder without an argument does not compile.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace parlor {

template <std::size_t Size>
struct ArgumentName {
  std::array<char, Size> letters{};

  consteval ArgumentName(const char (&name)[Size]) { std::copy_n(name, Size, letters.begin()); }
};

/// What stands for one placeholder. It is only ever text: braces in it mean nothing.
template <ArgumentName Name>
struct Argument {
  static constexpr const char* name = Name.letters.data();
  std::string text;
};

template <ArgumentName Name>
Argument<Name> arg(std::string_view text) {
  return {std::string(text)};
}

template <ArgumentName Name, std::integral Number>
Argument<Name> arg(Number number) {
  return {std::to_string(number)};
}

namespace detail {

/// Whether each pair of braces in the message holds one of the names.
constexpr bool placeholders_among(std::string_view message,
                                  std::initializer_list<std::string_view> names) {
  for (auto open = message.find_first_of("{}"); open != std::string_view::npos;
       open = message.find_first_of("{}")) {
    const auto close = message.find('}', open);
    if (close == open || close == std::string_view::npos) return false;
    if (std::ranges::count(names, message.substr(open + 1, close - open - 1)) == 0) return false;
    message.remove_prefix(close + 1);
  }
  return true;
}

/// Never defined: the compiler's complaint about it names the mistake.
void a_placeholder_in_this_message_has_no_argument();

template <class... Arguments>
struct CheckedMessage {
  std::string_view english;

  consteval CheckedMessage(const char* literal) : english(literal) {
    if (!placeholders_among(english, {Arguments::name...})) {
      a_placeholder_in_this_message_has_no_argument();
    }
  }
};

template <ArgumentName... Names>
using Message = std::type_identity_t<CheckedMessage<Argument<Names>...>>;

struct Filling {
  std::string_view name;
  std::string_view text;
};

/// The message with each placeholder replaced. One that has no filling stays as it is.
inline std::string filled(std::string_view message, std::span<const Filling> fillings) {
  std::string text;
  for (auto close = message.find('}'); close != std::string_view::npos; close = message.find('}')) {
    const auto open = std::min(message.rfind('{', close), close);
    const auto filling =
        std::ranges::find(fillings, message.substr(open + 1, close - open - 1), &Filling::name);
    text += message.substr(0, filling != fillings.end() ? open : close + 1);
    if (filling != fillings.end()) text += filling->text;
    message.remove_prefix(close + 1);
  }
  return text += message;
}

}  // namespace detail

/// Words without placeholders. They are still a literal, so they serve as an outcome's reason.
constexpr const char* phrase(const char* literal) { return literal; }

template <ArgumentName First, ArgumentName... Names>
std::string phrase(detail::Message<First, Names...> message, const Argument<First>& first,
                   const Argument<Names>&... others) {
  const detail::Filling fillings[] = {{first.name, first.text}, {others.name, others.text}...};
  return detail::filled(message.english, fillings);
}

/// The form that goes with `count`, which fills the placeholder {count}. Both forms show it, since
/// that is how Parlor learns which form another language needs.
template <ArgumentName... Names, std::integral Number>
std::string phrase_count(detail::Message<"count", Names...> one,
                         detail::Message<"count", Names...> many, Number count,
                         const Argument<Names>&... others) {
  return phrase<"count", Names...>(count == 1 ? one : many, arg<"count">(count), others...);
}

}  // namespace parlor
