#include "screens/shell/languages.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"

namespace parlor::screens {
namespace {

constexpr const char* language_extra = "language";

}  // namespace

std::string language_in(const profiles::Settings& settings) {
  const auto found = settings.extras.find(language_extra);
  return found != settings.extras.end() ? found->second : "";
}

profiles::Settings with_language(profiles::Settings settings, const std::string& tag) {
  settings.extras.erase(language_extra);
  if (!tag.empty()) settings.extras[language_extra] = tag;
  return settings;
}

Languages::Languages(Wishes wishes, media::Typesetter& typesetter, Toasts& toasts)
    : wishes_(std::move(wishes)), typesetter_(typesetter), toasts_(toasts) {
  follow({});
}

Languages::~Languages() { base::speak(nullptr); }

void Languages::choose(const std::string& chosen) {
  wishes_.given.reset();
  asked_.reset();
  followed_.reset();
  follow(chosen);
}

// A profile that was brought from a later Parlor may name a language that this one lacks.
void Languages::follow(const std::string& chosen) {
  if (std::exchange(asked_, marked(chosen)) == marked(chosen)) return;
  std::vector<std::string> wanted = wishes_.system;
  wanted.insert(wanted.begin(), marked(chosen));
  std::string tag = wanted[0] == base::pseudo_tag ? wanted[0] : wishes_.folder.best_for(wanted);
  if (tag.empty()) tag = base::english_tag;
  if (std::exchange(followed_, tag) == tag) return;
  base::speak(tag == base::english_tag ? nullptr : usable(tag));
  const auto spoken = base::spoken_language();
  typesetter_.set_language({spoken->tag(), spoken->font(), spoken->customs().right_to_left});
}

/// Null for English, in which the reason is then given.
std::shared_ptr<const base::Language> Languages::usable(const std::string& tag) {
  const auto loaded = wishes_.folder.load(tag, wishes_.scripted);
  if (loaded && typesetter_.can_draw((*loaded)->own_name())) return *loaded;
  const std::string cause = !loaded ? loaded.reason()
                                    : fmt::format(
                                          "The language \"{}\" needs the font {}. On Debian and "
                                          "Ubuntu, install the package {}.",
                                          tag, (*loaded)->font(), (*loaded)->font_package());
  toasts_.add(
      {Tone::warning, base::printable(cause) + " Parlor is in English for now.", "language"});
  return nullptr;
}

std::vector<Choice> Languages::offered() const {
  std::vector<Choice> all;
  for (const std::string& tag : wishes_.folder.tags()) {
    const auto language = wishes_.folder.load(tag);
    const std::string name = language ? base::printable((*language)->own_name()) : tag;
    all.push_back({tag, typesetter_.can_draw(name) ? name : tag});
  }
  return all;
}

}  // namespace parlor::screens
