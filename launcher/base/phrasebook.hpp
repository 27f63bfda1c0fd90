// Translates finished English, by finding the messages that it was made from.
//
// A game speaks English, in its own process, and so do saves. That keeps every stored, exported and
// scripted word the same in all languages, and lets a result that was saved years ago be
// translated.
//
//   English    It blocks Red's four in a row.
//   messages   "It blocks {side}'s {line}."   "Red"   "four in a row"
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/customs.hpp"
#include "base/message_catalogue.hpp"

namespace parlor::base {

/// What fills a placeholder is itself a message, or else stays as it is. It may stay only if it has
/// no words of a language, or is in quotes or brackets, or follows a colon, or is one word in a
/// long message. Whole sentences may follow each other, and a message may have gained a capital. Of
/// several readings, the one that accounts for the most letters is taken.
class Phrasebook {
 public:
  /// Of two equal messages, the earlier catalogue's is used.
  Phrasebook(std::vector<MessageCatalogue> catalogues, Customs customs);
  Phrasebook(const Phrasebook&) = delete;
  Phrasebook& operator=(const Phrasebook&) = delete;

  /// Nothing unless all of it is accounted for: half a translation is worse than none. The time
  /// that it takes is bounded, whatever the catalogues hold.
  std::optional<std::string> translate(std::string_view english) const;

 private:
  class Search;

  struct Pattern {
    const MessageCatalogue* catalogue = nullptr;
    const MessageCatalogue::Entry* entry = nullptr;
    bool plural = false;
    MessageParts parts;
    std::size_t letters = 0;  ///< Bytes of its literals, other than spaces.
  };

  void add(Pattern pattern, std::string_view english);

  std::vector<MessageCatalogue> catalogues_;
  Customs customs_;
  std::unordered_map<std::string_view, Pattern> plain_;
  std::vector<Pattern> patterns_;  ///< Those with placeholders.
};

}  // namespace parlor::base
