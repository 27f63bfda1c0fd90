#include "play/company.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/sooner.hpp"
#include "play/shared_games.hpp"

namespace parlor::play {
namespace {

std::string on_behalf_of(const std::string& name, const std::string& message) {
  return tr("{name}: {message}", arg<"name">(name), arg<"message">(message));
}

void add(std::vector<TimeAlert>& alerts, std::optional<TimeAlert> alert) {
  if (alert) alerts.push_back(std::move(*alert));
}

}  // namespace

std::optional<TimeAlert> Company::Companion::by_name(std::optional<TimeAlert> alert) const {
  if (alert) alert->message = on_behalf_of(profile->name(), alert->message);
  return alert;
}

std::vector<profiles::ProfileInfo> Company::others() const {
  auto all = store_.list();
  std::erase_if(all, [&](const profiles::ProfileInfo& one) { return one.id == host_.info().id; });
  return all;
}

std::optional<profiles::ProfileInfo> Company::find(const std::string& id) const {
  // One who is at the table stays there, even if the saves folder has dropped out.
  if (const auto open = open_.find(id); open != open_.end()) return open->second.profile->info();
  auto all = others();
  const auto guest = store_.find(profiles::guest_name);
  if (guest && !host_.info().is_guest()) all.push_back(*guest);
  const auto found = std::ranges::find(all, id, &profiles::ProfileInfo::id);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

bool Company::needs_password(const profiles::ProfileInfo& who) const {
  return who.has_password && !vouched_.contains(who.id);
}

Result<std::shared_ptr<profiles::Profile>> Company::seat(const profiles::ProfileInfo& who,
                                                         const std::string& game) {
  if (!open_.contains(who.id)) {
    auto opened = store_.open(who.id);
    if (!opened) return opened.refusal();
    take_missing_games(**opened, host_);
    take_missing_games(host_, **opened);
    open_.try_emplace(who.id, std::move(*opened));
  }
  const auto& profile = open_.at(who.id).profile;
  const auto allowed = profile->may_play(game);
  if (!allowed) return Refusal{on_behalf_of(who.name, allowed.reason())};
  return profile;
}

std::vector<TimeAlert> Company::follow(const std::string& game, bool shared) {
  for (profiles::Profile* profile : open_profiles()) profile->catch_up();
  std::vector<TimeAlert> alerts;
  add(alerts, host_watch_.follow(game));
  for (auto& [id, companion] : open_) {
    add(alerts,
        companion.by_name(companion.watch.follow(shared && companion.seated() ? game : "")));
  }
  std::erase_if(open_, [](const auto& entry) {
    return !entry.second.seated() && !entry.second.profile->unsaved();
  });
  return alerts;
}

std::vector<TimeAlert> Company::track(profiles::Activity activity) {
  std::vector<TimeAlert> alerts;
  add(alerts, host_watch_.track(activity));
  for (auto& [id, companion] : open_)
    add(alerts, companion.by_name(companion.watch.track(activity)));
  return alerts;
}

std::optional<std::chrono::steady_clock::time_point> Company::due() const {
  auto first = host_watch_.due();
  for (const auto& [id, companion] : open_) {
    auto due = companion.watch.due();
    // The end of a write wakes nobody, and the profile should not stay locked.
    if (!companion.seated() && companion.profile->saving()) {
      due = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    }
    first = base::sooner(first, due);
  }
  return first;
}

std::vector<profiles::Profile*> Company::open_profiles() const {
  std::vector<profiles::Profile*> all{&host_};
  for (const auto& [id, companion] : open_) all.push_back(companion.profile.get());
  return all;
}

}  // namespace parlor::play
