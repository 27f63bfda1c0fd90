// The one function that makes words for people, so that a catalogue can stand behind it.
#include "base/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace parlor::base {

std::string filled(std::string_view message, std::initializer_list<Filling> fillings) {
  if (fillings.size() == 0) return std::string(message);
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& [name, text] : fillings) arguments.push_back(fmt::arg(name, text));
  return fmt::vformat(message, arguments);
}

std::string count_text(std::uint64_t count) { return fmt::to_string(fmt::group_digits(count)); }

}  // namespace parlor::base
