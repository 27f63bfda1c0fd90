// The file begins with five 32-bit numbers, in either byte order:
//
//   magic  revision  count  where the originals' table is  where the translations' table is
//
// A table gives each text's length and place. An original is "context \4 English \0 plural".
#include "base/message_catalogue.hpp"

#include <algorithm>
#include <utility>

#include <parlor/text.hpp>

#include "base/text.hpp"

namespace parlor::base {
namespace {

using CatalogueEntry = MessageCatalogue::Entry;

constexpr std::string_view between_forms{"\0", 1};

/// What comes before the first separator, and what after.
std::pair<std::string_view, std::string_view> parted(std::string_view text, char separator) {
  const auto at = text.find(separator);
  if (at == std::string_view::npos) return {text, {}};
  return {text.substr(0, at), text.substr(at + 1)};
}

class MoFile {
 public:
  explicit MoFile(std::string_view bytes) : bytes_(bytes), unclaimed_(bytes.size()) {}

  std::optional<std::vector<CatalogueEntry>> entries() {
    constexpr std::size_t row_size = 8;
    big_endian_ = bytes_.starts_with("\x95\x04\x12\xde");
    if (!big_endian_ && !bytes_.starts_with("\xde\x12\x04\x95")) return {};
    const std::uint64_t major_revision = word_at(4) >> 16;
    const std::uint64_t count = word_at(8);
    if (major_revision > 1 || count > bytes_.size() / (2 * row_size)) return {};
    std::vector<CatalogueEntry> all;
    all.reserve(count);
    for (std::size_t at = 0; at < count && sound_; ++at) {
      const auto [key, plural] = parted(text_at(word_at(12) + at * row_size), '\0');
      const auto [before, after] = parted(key, '\4');
      const bool has_context = before.size() < key.size();
      all.push_back({has_context ? before : "", has_context ? after : key, plural,
                     text_at(word_at(16) + at * row_size)});
    }
    return sound_ ? std::optional(std::move(all)) : std::nullopt;
  }

 private:
  std::uint64_t word_at(std::uint64_t place) {
    sound_ = sound_ && place + 4 <= bytes_.size();
    std::uint64_t word = 0;
    for (std::size_t at = 0; at < 4 && sound_; ++at) {
      word = word << 8 | static_cast<unsigned char>(bytes_[place + (big_endian_ ? at : 3 - at)]);
    }
    return word;
  }

  /// Texts may not share their bytes, so the time taken follows the size of the file.
  std::string_view text_at(std::uint64_t row) {
    const std::uint64_t length = word_at(row);
    const std::uint64_t place = word_at(row + 4);
    sound_ = sound_ && length <= unclaimed_ && place + length < bytes_.size() &&
             bytes_[place + length] == '\0';
    if (!sound_) return {};
    unclaimed_ -= length;
    const std::string_view text = bytes_.substr(place, length);
    for (std::string_view rest = text; !rest.empty(); rest = parted(rest, '\0').second) {
      sound_ = sound_ && is_text(parted(rest, '\0').first);
    }
    return text;
  }

  std::string_view bytes_;
  std::size_t unclaimed_;
  bool big_endian_ = false;
  bool sound_ = true;
};

bool is_usable(const CatalogueEntry& entry, std::size_t plural_forms) {
  constexpr std::size_t most_placeholders = 64;
  const std::size_t forms = entry.english_plural.empty() ? 1 : plural_forms;
  if (words(entry.forms, between_forms).size() != forms ||
      static_cast<std::size_t>(std::ranges::count(entry.forms, '\0')) != forms - 1) {
    return false;
  }
  const auto known =
      parts_of(entry.english_plural.empty() ? entry.english : entry.english_plural).names;
  const auto used = parts_of(entry.forms).names;
  return std::max(known.size(), used.size()) <= most_placeholders &&
         std::ranges::all_of(used, [&](auto name) { return std::ranges::count(known, name) > 0; });
}

std::pair<std::string_view, std::string_view> order_of(const CatalogueEntry& entry) {
  return {entry.english, entry.context};
}

}  // namespace

MessageParts parts_of(std::string_view message) {
  MessageParts parts;
  while (true) {
    const auto open = message.find('{');
    const auto close = message.find('}', open);
    if (close == std::string_view::npos) break;
    parts.literals.push_back(message.substr(0, open));
    parts.names.push_back(message.substr(open + 1, close - open - 1));
    message.remove_prefix(close + 1);
  }
  parts.literals.push_back(message);
  return parts;
}

std::optional<MessageCatalogue> MessageCatalogue::read(std::shared_ptr<const std::string> bytes) {
  auto entries = bytes ? MoFile(*bytes).entries() : std::nullopt;
  if (!entries) return std::nullopt;
  const auto is_header = [](const Entry& entry) { return entry.english.empty(); };
  const auto header = std::ranges::find_if(*entries, is_header);
  auto rule = PluralRule::read(header != entries->end() ? header->forms : "");
  if (!rule) return std::nullopt;
  std::erase_if(*entries, is_header);

  MessageCatalogue catalogue;
  catalogue.faults_ =
      std::erase_if(*entries, [&](const Entry& entry) { return !is_usable(entry, rule->forms()); });
  std::ranges::sort(*entries, {}, order_of);
  catalogue.bytes_ = std::move(bytes);
  catalogue.rule_ = std::move(*rule);
  catalogue.entries_ = std::move(*entries);
  return catalogue;
}

std::string_view MessageCatalogue::find(const MessageKey& key) const {
  const std::pair wanted(key.english, key.context);
  const auto found = std::ranges::lower_bound(entries_, wanted, {}, order_of);
  if (found == entries_.end() || order_of(*found) != wanted) return {};
  return form_of(*found, key.count);
}

std::string_view MessageCatalogue::form_of(const Entry& entry, std::uint64_t count) const {
  std::string_view rest = entry.forms;
  const std::size_t wanted = entry.english_plural.empty() ? 0 : rule_.form_for(count);
  for (std::size_t form = 0; form < wanted; ++form) rest = parted(rest, '\0').second;
  return parted(rest, '\0').first;
}

}  // namespace parlor::base
