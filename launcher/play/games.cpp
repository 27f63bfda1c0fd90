#include "play/games.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "plugin/words.hpp"

namespace parlor::play {

void Games::refresh() {
  entries_ = catalog_.entries();
  std::erase_if(entries_, [](const plugin::Entry& entry) { return !entry.ok(); });
  std::ranges::stable_sort(entries_, {}, [](const auto& entry) { return lower(entry.info.name); });
}

const plugin::Entry* Games::find(std::string_view id) const {
  const auto found = std::ranges::find_if(entries_, [&](auto& game) { return game.info.id == id; });
  return found == entries_.end() ? nullptr : &*found;
}

std::string Games::name_of(const std::string& id) const {
  const plugin::Entry* game = find(id);
  return game != nullptr ? plugin::game_name(game->info) : id;
}

const Info& Games::info_of(std::string_view id) const {
  static const Info blank;
  const plugin::Entry* game = find(id);
  return game != nullptr ? game->info : blank;
}

std::shared_ptr<match::Notebook> Games::notebook(const std::string& id) const {
  const plugin::Entry* game = find(id);
  const std::uint64_t revision = game != nullptr ? game->revision : 0;
  Findings& findings = findings_[id];
  if (!findings.notebook || findings.revision != revision) {
    findings = {revision, std::make_shared<match::Notebook>()};
  }
  return findings.notebook;
}

bool Games::scanning() const {
  return std::ranges::count(catalog_.entries(), plugin::Standing::scanning,
                            &plugin::Entry::standing) > 0;
}

}  // namespace parlor::play
