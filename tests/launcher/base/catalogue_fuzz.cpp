// Any bytes as a game's catalogue, which then translates its own messages, run together.
#include <cstdlib>

#include "base/phrasebook.hpp"
#include "base/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace parlor::base;
  const auto catalogue =
      MessageCatalogue::read(std::make_shared<const std::string>(data, data + size));
  if (!catalogue) return 0;
  const Phrasebook book({*catalogue}, {.right_to_left = size % 2 == 0, .pseudo = size % 3 == 0});
  std::string english = "3";
  for (const MessageCatalogue::Entry& entry : catalogue->entries()) {
    std::string longer;
    const MessageParts parts = parts_of(entry.english);
    for (const auto& literal : parts.literals)
      longer.append(&literal == parts.literals.data() ? "" : english).append(literal);
    english = longer.size() < 500 ? longer : "3";
    if (!is_text(book.translate(english).value_or(""))) std::abort();
  }
  return 0;
}
