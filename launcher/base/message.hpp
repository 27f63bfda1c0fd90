// The one function that makes words for people, in the window's language.
//
//   tr("Nothing to undo.")
//   tr("{name} has been added.", arg<"name">(info.name))
//   tr_count("Copied {count} game.", "Copied {count} games.", games.size())
//   tr_in("key", "Home")
//
// Messages are written as <parlor/phrase.hpp> says. `tools/catalogues` collects them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include <parlor/phrase.hpp>

namespace parlor::base {

/// A message as a catalogue knows it.
struct MessageKey {
  std::string_view context;
  std::string_view english;
  std::string_view english_plural;  ///< Empty unless it is counted.
  std::uint64_t count = 1;

  std::string_view in_english() const { return count == 1 ? english : english_plural; }
};

/// What `tr` calls once the compiler has checked the message.
std::string translated(const MessageKey& key, std::initializer_list<detail::Filling> fillings);

/// With its thousands set apart: "10,000".
std::string count_text(std::uint64_t count);
/// What stands between the items of a list: ", ".
std::string list_separator();
/// With that many places after the language's decimal sign: "2.5".
std::string decimal_text(double number, int places);

template <ArgumentName... Names>
std::string tr(detail::Message<Names...> message, const Argument<Names>&... arguments) {
  return translated({.english = message.english}, {{arguments.name, arguments.text}...});
}

/// `tr` for words that mean something else elsewhere. Only translators see the context.
template <ArgumentName... Names>
std::string tr_in(const char* context, detail::Message<Names...> message,
                  const Argument<Names>&... arguments) {
  return translated({context, message.english}, {{arguments.name, arguments.text}...});
}

/// `tr` for the form that goes with `count`, which fills the placeholder {count}. It has a name of
/// its own because xgettext tells plural messages by the name.
template <ArgumentName... Names>
std::string tr_count(detail::Message<"count", Names...> one,
                     detail::Message<"count", Names...> many, std::uint64_t count,
                     const Argument<Names>&... arguments) {
  return translated({{}, one.english, many.english, count},
                    {{"count", count_text(count)}, {arguments.name, arguments.text}...});
}

/// For what `tr` has made in English, in another process or at another time.
std::string tr_again(std::string_view english);

/// While one lives, its thread's words are English: for files, terminals and caches.
class InEnglish {
 public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();

  static bool in_force();

 private:
  bool outer_;
};

}  // namespace parlor::base

namespace parlor {
using base::list_separator;
using base::tr;
using base::tr_count;
using base::tr_in;
}  // namespace parlor
