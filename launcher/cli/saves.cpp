// The saves folder, for subcommands.
#include "cli/saves.hpp"

#include <iostream>

#include "base/text.hpp"
#include "platform/terminal.hpp"

namespace parlor::cli {

Saves::~Saves() {
  for (const profiles::Notice& notice : store_.take_notices()) {
    if (!notice.is_passing()) std::cerr << "parlor: " << base::printable(notice.text) << '\n';
  }
}

std::optional<profiles::Approval> Saves::approval() const {
  if (!store_.guardian().has_pin()) return std::nullopt;
  const auto pin = platform::read_secret("Guardian PIN: ");
  if (!pin) throw std::runtime_error("This needs the guardian PIN, on standard input.");
  return value_of(store_.guardian().approve(*pin));
}

}  // namespace parlor::cli
