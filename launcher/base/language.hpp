// A language that the window can speak, and the one that it speaks now.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <parlor/info.hpp>

#include "base/phrasebook.hpp"

namespace parlor::base {

inline constexpr std::string_view english_tag = "en";
inline constexpr std::string_view pseudo_tag = "pseudo";

/// The tag, then what is left without its region: "pt_BR" and "pt" for "pt-BR" or "pt_BR.UTF-8".
std::vector<std::string> tags_for(std::string_view tag);

/// Any thread may call any function.
class Language {
 public:
  struct Sources {
    std::string tag{english_tag};
    /// Pseudo takes those of any language, and uses only their English.
    std::optional<MessageCatalogue> launcher;
    std::optional<MessageCatalogue> sdk;
    /// It keeps the English of all that it says, for a script to find controls by.
    bool remembers = false;
  };

  using Fetch = std::shared_ptr<const std::string> (*)(const Translation&);

  explicit Language(Sources sources);

  const std::string& tag() const { return sources_.tag; }
  const Customs& customs() const { return customs_; }
  /// What it calls itself: "Deutsch".
  std::string own_name() const;
  /// A typeface that has its letters, and Debian's package for that.
  std::string font() const;
  std::string font_package() const;

  std::string say(const MessageKey& key, std::span<const detail::Filling> fillings) const;
  std::string count_text(std::uint64_t count) const;
  /// For English that the launcher's messages have made.
  std::string say_again(std::string_view english) const;
  /// For English that a game has made, with its own messages or the SDK's. A catalogue is fetched
  /// once.
  std::string say_for(std::span<const Translation> game, std::string_view english,
                      Fetch fetch) const;

  /// The English that it turned into these words. Any others come back as they are.
  std::string english_of(const std::string& words) const;

 private:
  /// A phrasebook, and what it has been asked.
  struct Interpreter {
    Interpreter(std::vector<MessageCatalogue> catalogues, const Customs& customs)
        : book(std::move(catalogues), customs) {}

    Phrasebook book;
    std::unordered_map<std::string, std::string> answers;
  };

  std::string_view setting(const char* context, std::string_view in_english) const;
  std::string interpret(Interpreter& interpreter, std::string_view english) const;
  std::string recall(const std::string& words) const;
  std::string remember(std::string words, const std::string& english) const;

  Sources sources_;
  Customs customs_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Interpreter> own_;
  /// By the address of the game's catalogue, even one that is in a file. Null if it has none.
  mutable std::map<std::shared_ptr<const std::string>, std::unique_ptr<Interpreter>> games_;
  mutable std::unordered_map<std::string, std::string> english_;
};

/// The window's, or English while `InEnglish` is in force. Never null.
std::shared_ptr<const Language> spoken_language();
/// Null is English, as at the start.
void speak(std::shared_ptr<const Language> language);

}  // namespace parlor::base
