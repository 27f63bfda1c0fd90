#include "base/language.hpp"

#include <algorithm>
#include <utility>

namespace parlor::base {
namespace {

/// Messages are made on every thread, at any depth, so the process has one language.
struct Speech {
  std::mutex mutex;
  std::shared_ptr<const Language> english = std::make_shared<Language>(Language::Sources{});
  std::shared_ptr<const Language> spoken = english;
};

/// It is never destroyed, since an abandoned job may outlive `main`.
Speech& speech() {
  static Speech& only = *std::make_unique<Speech>().release();
  return only;
}

const Translation* translation_for(std::span<const Translation> game, std::string_view language) {
  if (language == pseudo_tag && !game.empty()) return &game.front();
  for (const std::string& tag : tags_for(language)) {
    const auto found = std::ranges::find(game, tag, &Translation::language);
    if (found != game.end()) return &*found;
  }
  return nullptr;
}

std::vector<MessageCatalogue> those_present(
    std::initializer_list<std::optional<MessageCatalogue>> catalogues) {
  std::vector<MessageCatalogue> present;
  for (const auto& catalogue : catalogues) {
    if (catalogue) present.push_back(*catalogue);
  }
  return present;
}

}  // namespace

std::vector<std::string> tags_for(std::string_view tag) {
  std::string whole(tag.substr(0, tag.find_first_of(".@")));
  std::ranges::replace(whole, '-', '_');
  std::vector<std::string> tags{whole};
  if (const auto region = whole.find('_'); region != std::string::npos) {
    tags.push_back(whole.substr(0, region));
  }
  return tags;
}

Language::Language(Sources sources) : sources_(std::move(sources)) {
  customs_.pseudo = tag() == pseudo_tag;
  // TRANSLATORS: "rtl" if the language is written from right to left, and otherwise "ltr".
  customs_.right_to_left = setting("direction of writing", "ltr") == "rtl";
  // TRANSLATORS: As in 10,000.
  customs_.thousands_sign = setting("sign between thousands", ",");
  // TRANSLATORS: As in 2.5.
  customs_.decimal_sign = setting("decimal sign", ".");
}

std::string_view Language::setting(const char* context, std::string_view in_english) const {
  if (!sources_.launcher || customs_.pseudo) return in_english;
  const std::string_view found = sources_.launcher->find({context, in_english});
  return found.empty() ? in_english : found;
}

std::string Language::own_name() const {
  // TRANSLATORS: Not the word for English, but your language's name for itself.
  const std::string_view name = setting("name of this language", "English");
  return name != "English" || tag() == english_tag ? std::string(name) : tag();
}

std::string Language::font() const {
  // TRANSLATORS: A typeface that has your letters. Keep "Inter" for Latin, Greek and Cyrillic.
  return std::string(setting("typeface for this language", "Inter"));
}

std::string Language::font_package() const {
  // TRANSLATORS: The Debian package that has that typeface.
  return std::string(setting("package of that typeface", "fonts-inter"));
}

std::string Language::say(const MessageKey& key, std::span<const detail::Filling> fillings) const {
  const bool has_words = sources_.launcher && !customs_.pseudo;
  const std::string_view found = has_words ? sources_.launcher->find(key) : "";
  std::string words = customs_.fill(found.empty() ? key.in_english() : found, fillings);
  if (!sources_.remembers) return words;
  const std::lock_guard lock(mutex_);
  std::vector<std::string> texts;
  std::vector<detail::Filling> in_english;
  texts.reserve(fillings.size());
  for (const auto& [name, text] : fillings) {
    in_english.push_back({name, texts.emplace_back(recall(std::string(text)))});
  }
  return remember(std::move(words), detail::filled(key.in_english(), in_english));
}

std::string Language::count_text(std::uint64_t count) const {
  if (!sources_.remembers) return customs_.count_text(count);
  const std::lock_guard lock(mutex_);
  return remember(customs_.count_text(count), Customs().count_text(count));
}

std::string Language::say_again(std::string_view english) const {
  if (!sources_.launcher) return std::string(english);
  const std::lock_guard lock(mutex_);
  if (!own_) own_ = std::make_unique<Interpreter>(those_present({sources_.launcher}), customs_);
  return interpret(*own_, english);
}

std::string Language::say_for(std::span<const Translation> game, std::string_view english,
                              Fetch fetch) const {
  if (tag() == english_tag || english.empty()) return std::string(english);
  const Translation* const translation = translation_for(game, tag());
  const auto key = translation != nullptr ? translation->catalogue : nullptr;
  const std::lock_guard lock(mutex_);
  constexpr std::size_t most_games = 64;
  if (games_.size() >= most_games && !games_.contains(key)) games_.clear();
  std::unique_ptr<Interpreter>& interpreter = games_[key];
  if (!interpreter) {
    const auto bytes = translation != nullptr ? fetch(*translation) : nullptr;
    interpreter = std::make_unique<Interpreter>(
        those_present({MessageCatalogue::read(bytes), sources_.sdk}), customs_);
  }
  return interpret(*interpreter, english);
}

std::string Language::interpret(Interpreter& interpreter, std::string_view english) const {
  constexpr std::size_t most_answers = 2000;
  if (interpreter.answers.size() >= most_answers) interpreter.answers.clear();
  const auto [answer, fresh] = interpreter.answers.try_emplace(std::string(english));
  if (fresh) answer->second = interpreter.book.translate(english).value_or(answer->first);
  return sources_.remembers ? remember(answer->second, answer->first) : answer->second;
}

std::string Language::english_of(const std::string& words) const {
  if (!sources_.remembers) return words;
  const std::lock_guard lock(mutex_);
  return recall(words);
}

std::string Language::recall(const std::string& words) const {
  const auto found = english_.find(words);
  return found != english_.end() ? found->second : words;
}

/// Two messages may have one translation, and each must lead back to its own English.
std::string Language::remember(std::string words, const std::string& english) const {
  while (english_.try_emplace(words, english).first->second != english)
    words = set_apart(std::move(words));
  return words;
}

std::shared_ptr<const Language> spoken_language() {
  Speech& now = speech();
  if (InEnglish::in_force()) return now.english;
  const std::lock_guard lock(now.mutex);
  return now.spoken;
}

void speak(std::shared_ptr<const Language> language) {
  Speech& now = speech();
  const std::lock_guard lock(now.mutex);
  now.spoken = language ? std::move(language) : now.english;
}

}  // namespace parlor::base
