// Which of a language's plural forms goes with a number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace parlor::base {

/// gettext's own reader of these serves only the process's locale, and only from files.
class PluralRule {
 public:
  /// From the header of a catalogue: "Plural-Forms: nplurals=2; plural=n != 1;". A header without
  /// that line means the rule of English. Nothing if the line is malformed.
  static std::optional<PluralRule> read(std::string_view header);

  std::size_t forms() const { return forms_; }
  /// Always less than `forms`.
  std::size_t form_for(std::uint64_t count) const;

 private:
  class Reader;
  enum class Operation : std::uint8_t;

  /// Its operands are earlier terms, by their places.
  struct Term {
    Operation operation;
    std::uint64_t constant = 0;
    std::size_t left = 0;
    std::size_t right = 0;
    std::size_t otherwise = 0;
  };

  std::size_t forms_ = 0;
  std::vector<Term> terms_;  ///< The last is the whole.
};

}  // namespace parlor::base
