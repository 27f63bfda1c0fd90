// One of gettext's compiled catalogues, a .mo file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "base/plural_rule.hpp"

namespace parlor::base {

/// A message cut at its placeholders. There is one more literal than there are names.
///
///   message    It blocks {side}'s {line}.
///   literals   "It blocks "   "'s "   "."
///   names                side     line
struct MessageParts {
  std::vector<std::string_view> literals;
  std::vector<std::string_view> names;
};

MessageParts parts_of(std::string_view message);

/// It trusts nothing, since any game may bring one.
class MessageCatalogue {
 public:
  struct Entry {
    std::string_view context;
    std::string_view english;
    std::string_view english_plural;
    std::string_view forms;  ///< With a NUL between one and the next.
  };

  /// Nothing if it is damaged, or not in UTF-8. A translation with a placeholder that its English
  /// lacks, or with the wrong number of forms, is left out.
  static std::optional<MessageCatalogue> read(std::shared_ptr<const std::string> bytes);

  const std::vector<Entry>& entries() const { return entries_; }
  /// How many translations were left out.
  std::size_t faults() const { return faults_; }
  /// Empty if there is none.
  std::string_view find(const MessageKey& key) const;
  std::string_view form_of(const Entry& entry, std::uint64_t count) const;

 private:
  std::shared_ptr<const std::string> bytes_;
  PluralRule rule_;
  std::vector<Entry> entries_;  ///< By English, then by context.
  std::size_t faults_ = 0;
};

}  // namespace parlor::base
