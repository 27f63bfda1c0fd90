// The one function that makes words for people, so that a catalogue can stand behind it.
//
//   tr("Nothing to undo.")
//   tr("{name} has been added.", arg<"name">(info.name))
//   tr_count("Copied {count} game.", "Copied {count} games.", games.size())
//
// A message is a literal, and a whole sentence or label: other languages order the pieces
// differently, so none is glued from parts. A placeholder without an argument does not compile.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace parlor::base {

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

template <ArgumentName Name>
Argument<Name> arg(std::integral auto number) {
  return {std::to_string(number)};
}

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

template <class... Arguments>
using Message = std::type_identity_t<CheckedMessage<Arguments...>>;

struct Filling {
  const char* name;
  std::string_view text;
};

/// What `tr` calls once the compiler has checked the message.
std::string filled(std::string_view message, std::initializer_list<Filling> fillings);

/// With its thousands set apart: "10,000".
std::string count_text(std::uint64_t count);

template <ArgumentName... Names>
std::string tr(Message<Argument<Names>...> message, const Argument<Names>&... arguments) {
  return filled(message.english, {{arguments.name, arguments.text}...});
}

/// `tr` for the form that goes with `count`, which fills the placeholder {count}. It has a name of
/// its own because xgettext tells plural messages by the name.
template <ArgumentName... Names>
std::string tr_count(Message<Argument<"count">, Argument<Names>...> one,
                     Message<Argument<"count">, Argument<Names>...> many, std::uint64_t count,
                     const Argument<Names>&... arguments) {
  return filled((count == 1 ? one : many).english,
                {{"count", count_text(count)}, {arguments.name, arguments.text}...});
}

}  // namespace parlor::base

namespace parlor {
using base::arg;
using base::tr;
using base::tr_count;
}  // namespace parlor
