// Chooses the window's language: the command line's, else the profile's, else the system's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/languages.hpp"
#include "profiles/settings.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

/// Empty for a profile that follows the system.
std::string language_in(const profiles::Settings& settings);
profiles::Settings with_language(profiles::Settings settings, const std::string& tag);

class Languages {
 public:
  struct Wishes {
    platform::LocaleFolder folder;
    std::vector<std::string> system;
    /// It stands over what any profile has chosen, until the player chooses.
    std::optional<std::string> given;
    bool scripted = false;  ///< Controls must be found by their English labels.
  };

  /// Where a catalogue or a font is lacking, it says so and speaks English.
  Languages(Wishes wishes, media::Typesetter& typesetter, Toasts& toasts);
  Languages(const Languages&) = delete;
  Languages& operator=(const Languages&) = delete;
  /// English is spoken again.
  ~Languages();

  /// Takes up a profile's choice, or with an empty one the system's.
  void follow(const std::string& chosen);
  /// The player's choice, from now on.
  void choose(const std::string& chosen);

  /// Each by its own name, where that can be drawn.
  std::vector<Choice> offered() const;
  /// What stands for a profile's choice in the list, which may be overruled for now.
  std::string marked(const std::string& chosen) const { return wishes_.given.value_or(chosen); }

 private:
  std::shared_ptr<const base::Language> usable(const std::string& tag);

  Wishes wishes_;
  media::Typesetter& typesetter_;
  Toasts& toasts_;
  std::optional<std::string> asked_;
  std::optional<std::string> followed_;  ///< What that came to.
};

}  // namespace parlor::screens
