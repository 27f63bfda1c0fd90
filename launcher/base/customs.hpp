// How a language writes, apart from its words.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <parlor/phrase.hpp>

namespace parlor::base {

struct Customs {
  bool right_to_left = false;
  /// Every message is its English, accented and lengthened, in ⟦ ⟧.
  bool pseudo = false;
  std::string thousands_sign = ",";
  std::string decimal_sign = ".";

  std::string count_text(std::uint64_t count) const;
  /// From right to left each filling is isolated, so that "11-15" or a path keeps its own order.
  std::string fill(std::string_view message, std::span<const detail::Filling> fillings) const;
};

/// The same to the eye and the ear, and yet another string.
std::string set_apart(std::string text);
/// Without the isolating marks, for whatever is not drawn.
std::string without_isolation(std::string text);

}  // namespace parlor::base
