#include "base/phrasebook.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <parlor/text.hpp>

#include "base/unicode.hpp"

namespace parlor::base {
namespace {

bool is_small_letter(char letter) { return letter >= 'a' && letter <= 'z'; }
bool has_capital(std::string_view text) { return text[0] >= 'A' && text[0] <= 'Z'; }

/// "takes" is one, and "Nxf3", "a" and "FEN" are not.
bool is_word_of_a_language(const std::string& word) {
  const auto both_small = [](char a, char b) { return is_small_letter(a) && is_small_letter(b); };
  return word.find_first_of("0123456789") == std::string::npos &&
         std::ranges::adjacent_find(word, both_small) != word.end();
}

bool is_quoted(std::string_view text) {
  return text.size() >= 2 && text.front() == '"' && text.back() == '"';
}

bool names_a_place(std::string_view placeholder) {
  return placeholder == "square" || placeholder == "from" || placeholder == "to";
}

/// `before` is the literal that leads up to it, in a message with that many `letters` of its own.
bool may_stay(std::string_view text, std::string_view before, std::size_t letters) {
  // "{item} and {last}" is too slight to be sure that "Fox and Geese" was made from it.
  constexpr std::size_t unmistakable = 12;
  return (letters >= unmistakable && text.find(' ') == std::string_view::npos) || is_quoted(text) ||
         before.ends_with(": ") || before.ends_with('(') || before.ends_with('"') ||
         std::ranges::none_of(words(text), is_word_of_a_language);
}

}  // namespace

/// One text's translation. It remembers each part that it has read.
class Phrasebook::Search {
 public:
  struct Reading {
    std::string text;
    std::size_t letters = 0;     ///< That messages account for.
    bool lacks_capital = false;  ///< It begins with a phrase that was written for mid-sentence.
  };

  explicit Search(const Phrasebook& book) : book_(book) {}

  /// With the capital that the English has.
  std::optional<Reading> sentence(std::string_view english) {
    std::optional<Reading> found = fragment(english);
    if (found && has_capital(english) && std::exchange(found->lacks_capital, false)) {
      found->text = capitalised(found->text);
    }
    return found;
  }

 private:
  using Best = std::optional<Reading>;

  /// A pattern, and the arguments that have been read for it so far.
  struct Attempt {
    const Pattern& pattern;
    std::vector<Reading> arguments;
    Best& best;
  };

  static constexpr std::size_t longest_text = 8192;
  static constexpr int deepest = 64;

  bool spend(std::size_t effort) {
    effort_left_ -= std::min(effort, effort_left_);
    return effort_left_ > 0;
  }

  static void prefer(Best& best, Reading reading) {
    if (reading.letters > (best ? best->letters : 0)) best = std::move(reading);
  }

  Best fragment(std::string_view english) {
    if (english.empty() || depth_ == deepest || !spend(english.size())) return {};
    if (const auto known = read_.find(english); known != read_.end()) return known->second;
    ++depth_;
    Best best = as_written(english);
    if (has_capital(english) && !book_.plain_.contains(english)) {
      if (Best small = as_written(lower(english.substr(0, 1)).append(english.substr(1)), true)) {
        small->lacks_capital = true;
        prefer(best, std::move(*small));
      }
    }
    --depth_;
    return read_[std::string(english)] = std::move(best);
  }

  /// With `lowered`, its first letter is not as it came, and must be a message's own.
  Best as_written(std::string_view english, bool lowered = false) {
    Best best;
    if (const auto plain = book_.plain_.find(english); plain != book_.plain_.end()) {
      finish({plain->second, {}, best});
      return best;
    }
    if (!lowered) read_sentences(english, best);
    if (!spend(book_.patterns_.size())) return best;
    for (const Pattern& pattern : book_.patterns_) {
      const std::string_view first = pattern.parts.literals.front();
      if ((lowered && first.empty()) || !english.starts_with(first) ||
          !english.ends_with(pattern.parts.literals.back())) {
        continue;
      }
      Attempt attempt{pattern, {}, best};
      match(attempt, english.substr(first.size()));
    }
    return best;
  }

  /// `rest` begins with the next argument.
  void match(Attempt& attempt, std::string_view rest) {
    const MessageParts& parts = attempt.pattern.parts;
    const std::size_t at = attempt.arguments.size();
    if (at == parts.names.size()) return finish(attempt);
    if (!spend(rest.size())) return;
    const std::string_view after = parts.literals[at + 1];
    const bool last = at + 1 == parts.names.size();
    for (auto end = last ? rest.rfind(after) : rest.find(after, 1);
         end != std::string_view::npos && end > 0 && spend(end);
         end = last ? std::string_view::npos : rest.find(after, end + 1)) {
      Best found = argument(attempt.pattern, at, rest.substr(0, end));
      if (!found) continue;
      attempt.arguments.push_back(std::move(*found));
      match(attempt, rest.substr(end + after.size()));
      attempt.arguments.pop_back();
    }
  }

  Best argument(const Pattern& pattern, std::size_t at, std::string_view english) {
    const MessageParts& parts = pattern.parts;
    const Reading unchanged{std::string(english)};
    if (parts.names[at] == "count") return number<std::int64_t>(english) ? Best(unchanged) : Best();
    const auto quotes = std::ranges::count(english, '"');
    if (is_quoted(english) && quotes < 4) return unchanged;
    if (quotes % 2 != 0 && !parts.literals[at].ends_with('"')) return {};
    const bool leads = at == 0 && parts.literals[0].empty();
    if (Best found = leads ? fragment(english) : sentence(english)) {
      // "g1 to f3, check" is a move that checks, and no move to a place that does.
      if (names_a_place(parts.names[at]) && found->letters > 1) --found->letters;
      return found;
    }
    return may_stay(english, parts.literals[at], pattern.letters) ? Best(unchanged) : Best();
  }

  void finish(const Attempt& attempt) {
    const auto& [catalogue, entry, plural, parts, letters] = attempt.pattern;
    Reading whole{.letters = letters};
    std::uint64_t count = plural ? 2 : 1;
    std::vector<detail::Filling> fillings;
    std::size_t longest = 0;
    for (std::size_t at = 0; at < parts.names.size(); ++at) {
      const Reading& given = attempt.arguments[at];
      if (parts.names[at] == "count") {
        count = number<std::uint64_t>(trim(given.text, "-")).value_or(count);
      }
      fillings.push_back({parts.names[at], given.text});
      whole.letters += given.letters;
      longest = std::max(longest, given.text.size());
    }
    const std::string_view english =
        count == 1 || entry->english_plural.empty() ? entry->english : entry->english_plural;
    const std::string_view form =
        book_.customs_.pseudo ? english : catalogue->form_of(*entry, count);
    const MessageParts made = parts_of(form);
    const std::size_t size = form.size() + made.names.size() * longest;
    if (!spend(size) || size > 8 * longest_text) return;
    whole.text = book_.customs_.fill(form, fillings);
    if (made.literals[0].empty() && !made.names.empty()) {
      const auto first = std::ranges::find(parts.names, made.names[0]) - parts.names.begin();
      whole.lacks_capital = first < std::ssize(parts.names) && attempt.arguments[first].letters > 0;
    }
    if (whole.text.size() <= longest_text) prefer(attempt.best, std::move(whole));
  }

  void read_sentences(std::string_view english, Best& best) {
    for (auto gap = english.find_first_of(" \n", 1); gap != std::string_view::npos;
         gap = english.find_first_of(" \n", gap + 1)) {
      if (english[gap] == ' ' && trim(english.substr(gap - 1, 1), ".!?").size() == 1) continue;
      const Best first = sentence(english.substr(0, gap));
      const Best rest = first ? sentence(english.substr(gap + 1)) : std::nullopt;
      if (rest)
        prefer(best, {first->text + english[gap] + rest->text, first->letters + rest->letters});
    }
  }

  const Phrasebook& book_;
  std::map<std::string, Best, std::less<>> read_;
  std::size_t effort_left_ = 300'000;  ///< In bytes looked at and patterns tried.
  int depth_ = 0;
};

Phrasebook::Phrasebook(std::vector<MessageCatalogue> catalogues, Customs customs)
    : catalogues_(std::move(catalogues)), customs_(std::move(customs)) {
  for (const MessageCatalogue& catalogue : catalogues_) {
    for (const MessageCatalogue::Entry& entry : catalogue.entries()) {
      if (!entry.context.empty()) continue;
      add({&catalogue, &entry}, entry.english);
      if (!entry.english_plural.empty()) add({&catalogue, &entry, true}, entry.english_plural);
    }
  }
}

void Phrasebook::add(Pattern pattern, std::string_view english) {
  pattern.parts = parts_of(english);
  std::size_t bytes = 0;
  for (const std::string_view literal : pattern.parts.literals) {
    bytes += literal.size();
    pattern.letters += literal.size() - static_cast<std::size_t>(std::ranges::count(literal, ' '));
  }
  if (pattern.parts.names.empty()) {
    plain_.try_emplace(english, std::move(pattern));
  } else if (bytes > 0) {
    patterns_.push_back(std::move(pattern));
  }
}

std::optional<std::string> Phrasebook::translate(std::string_view english) const {
  auto reading = Search(*this).sentence(english);
  return reading ? std::optional(std::move(reading->text)) : std::nullopt;
}

}  // namespace parlor::base
