#include "network/invitation.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "network/crypto.hpp"

namespace parlor::network {
namespace {

/// No 0, O, 1 or I.
constexpr std::string_view code_signs = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
constexpr std::size_t random_signs = 12;

/// The signs are a polynomial's coefficients in GF(32), and this is its value at x, times x. Since
/// x has order 31 there, no two places have the same weight.
char check_sign(std::string_view signs) {
  constexpr std::size_t modulus = 0b100101;  // x⁵ + x² + 1
  std::size_t sum = 0;
  for (const char sign : signs) {
    sum = (sum ^ code_signs.find(sign)) << 1U;
    if (sum >= code_signs.size()) sum ^= modulus;
  }
  return code_signs[sum];
}

std::string in_groups(const std::string& signs) {
  return signs.substr(0, 4) + '-' + signs.substr(4, 4) + '-' + signs.substr(8);
}

/// Chat programs turn hyphens into dashes, and spaces into ones that do not break.
bool is_gap(char32_t letter) {
  return letter <= ' ' || letter == '-' || letter == 0xa0 || (letter >= 0x2010 && letter <= 0x2015);
}

}  // namespace

Code Code::random() {
  std::string signs;
  for (const unsigned char byte : random_bytes<random_signs>()) {
    signs += code_signs[byte % code_signs.size()];
  }
  return Code(in_groups(signs + check_sign(signs)));
}

Result<Code> Code::read(std::string_view text) {
  std::string signs;
  for (const base::Character& typed : base::characters_of(text)) {
    if (is_gap(typed.base)) continue;
    const std::size_t place = lower(code_signs).find(lower(typed.bytes));
    if (place == std::string::npos) {
      return Refusal{
          tr("No code has {sign} in it. Codes are made of 2 to 9, and A to Z without I "
             "and O.",
             arg<"sign">(quote(typed.bytes)))};
    }
    signs += code_signs[place];
  }
  if (signs.size() != random_signs + 1) {
    return Refusal{
        tr("A code has 13 letters and digits, and this has {count}.", arg<"count">(signs.size()))};
  }
  if (check_sign(std::string_view(signs).substr(0, random_signs)) != signs.back()) {
    return Refusal{tr("That code has a slip in it. Check each letter and digit.")};
  }
  return Code(in_groups(signs));
}

std::string Invitation::text() const {
  return broker ? code.text() + '@' + broker->text() : code.text();
}

Result<Invitation> Invitation::read(std::string_view text) {
  const std::size_t at = text.find('@');
  const auto code = Code::read(text.substr(0, at));
  if (!code) return code.refusal();
  if (at == text.npos) return Invitation{*code};
  const auto broker = read_broker(text.substr(at + 1));
  if (!broker) return broker.refusal();
  return Invitation{*code, *broker};
}

}  // namespace parlor::network
