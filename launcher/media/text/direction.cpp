// Which way the parts of a line run, through FriBidi.
#include "media/text/direction.hpp"

#include <fribidi.h>

#include <algorithm>
#include <new>

namespace parlor::media {

Directions directions_of(std::span<const base::Character> line, bool language_runs_backwards) {
  // Nothing before Hebrew runs backwards, so most lines leave FriBidi's tables on the disk.
  constexpr char32_t first_backwards = 0x590;
  Directions found{.characters = std::vector<Depth>(line.size())};
  const auto is_early = [](const base::Character& it) { return it.base < first_backwards; };
  if (std::ranges::all_of(line, is_early)) return found;

  std::vector<FriBidiChar> codes(line.size());
  std::ranges::transform(line, codes.begin(), &base::Character::base);
  const auto count = static_cast<FriBidiStrIndex>(line.size());
  std::vector<FriBidiCharType> types(line.size());
  std::vector<FriBidiBracketType> brackets(line.size());
  fribidi_get_bidi_types(codes.data(), count, types.data());
  fribidi_get_bracket_types(codes.data(), count, types.data(), brackets.data());

  const bool has_forward_letter = std::ranges::count(types, FRIBIDI_TYPE_LTR) > 0;
  FriBidiParType direction = has_forward_letter ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_ON;
  const auto is_backward_letter = [](FriBidiCharType type) {
    return type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
  };
  const bool has_arguments = std::ranges::count(types, FRIBIDI_TYPE_PDI) > 0;
  if (language_runs_backwards &&
      (has_arguments || std::ranges::any_of(types, is_backward_letter))) {
    direction = FRIBIDI_PAR_RTL;
  }
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction,
                                          found.characters.data()) == 0) {
    throw std::bad_alloc();
  }
  found.line = direction == FRIBIDI_PAR_RTL ? 1 : 0;
  return found;
}

}  // namespace parlor::media
