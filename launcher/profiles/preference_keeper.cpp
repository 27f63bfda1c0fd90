// A profile's settings, and how it last set up each game.
#include "profiles/preference_keeper.hpp"

#include <utility>

namespace parlor::profiles {
namespace {

/// False if both have changed it, in different ways.
template <class Value>
bool join_changes(Value& ours, Value& as_read, const Value& theirs) {
  if (theirs == as_read) return true;
  if (ours != as_read && ours != theirs) return false;
  ours = as_read = theirs;
  return true;
}

bool join_preferences(Preferences& ours, Preferences& as_read, const Preferences& theirs) {
  bool complete = join_changes(ours.settings, as_read.settings, theirs.settings);
  for (const auto& [game, choices] : theirs.choices) {
    Choices& own = ours.choices.try_emplace(game, choices).first->second;
    const auto known = as_read.choices.find(game);
    const bool joined =
        known == as_read.choices.end() ? own == choices : join_changes(own, known->second, choices);
    complete = complete && joined;
  }
  return complete;
}

/// With nothing to say which of two copies has changed, the later one is kept whole.
bool join_copies(Preferences& later, const Preferences& earlier) {
  Preferences unknown{later.settings};
  return later.settings == earlier.settings && join_preferences(later, unknown, earlier);
}

}  // namespace

PreferenceKeeper::PreferenceKeeper(ProfileFiles& files)
    : files_(files),
      now_(files.read<Preferences>(files.folder().preferences(), join_copies)),
      as_read_(now_) {}

std::optional<Choices> PreferenceKeeper::choices(std::string_view game) const {
  const auto found = now_.choices.find(game);
  if (found == now_.choices.end()) return std::nullopt;
  return found->second;
}

void PreferenceKeeper::set_settings(Settings settings) {
  if (settings == now_.settings) return;
  now_.settings = std::move(settings);
  files_.write(files_.folder().preferences(), now_);
}

void PreferenceKeeper::set_choices(const std::string& game, Choices choices) {
  if (this->choices(game) == choices) return;
  now_.choices[game] = std::move(choices);
  files_.write(files_.folder().preferences(), now_);
}

void PreferenceKeeper::take_in(const Arrival& arrival) {
  files_.join(arrival, now_, [this](Preferences& ours, const Preferences& theirs) {
    return join_preferences(ours, as_read_, theirs);
  });
}

}  // namespace parlor::profiles
