// Cuts the text between PGN's comments and variations into its terms.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace chess {

struct Term {
  enum class Type : std::uint8_t {
    number,     ///< 12. 12... 12
    move,       ///< Nf3, and what can only be meant as a move: Sf3, e9, cxd
    null_move,  ///< -- Z0
    mark,       ///< !? $14 +-
    result,     ///< 1-0 *
    remark,     ///< Any other word.
  };

  Type type;
  std::string_view text;
};

/// Takes the next term off the front of a text in plain typography. Signs for check and stray
/// punctuation are passed over.
std::optional<Term> take_term(std::string_view& text);

}  // namespace chess
