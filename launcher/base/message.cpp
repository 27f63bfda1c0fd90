#include "base/message.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/language.hpp"

namespace parlor::base {
namespace {

bool& thread_speaks_english() {
  thread_local bool english = false;
  return english;
}

}  // namespace

std::string translated(const MessageKey& key, std::initializer_list<detail::Filling> fillings) {
  return spoken_language()->say(key, fillings);
}

std::string count_text(std::uint64_t count) { return spoken_language()->count_text(count); }

std::string list_separator() { return tr_in("between the items of a list", ", "); }

std::string decimal_text(double number, int places) {
  std::string text = fmt::format("{:.{}f}", number, places);
  const auto point = text.find('.');
  if (point == std::string::npos) return text;
  return text.replace(point, 1, spoken_language()->customs().decimal_sign);
}

std::string tr_again(std::string_view english) { return spoken_language()->say_again(english); }

InEnglish::InEnglish() : outer_(std::exchange(thread_speaks_english(), true)) {}
InEnglish::~InEnglish() { thread_speaks_english() = outer_; }
bool InEnglish::in_force() { return thread_speaks_english(); }

}  // namespace parlor::base
