#include "app/account.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"

namespace parlor::app {
namespace {

using screens::Tone;

std::optional<profiles::Activity> activity_in(const media::Input& input) {
  using Kind = media::Input::Kind;
  switch (input.kind) {
    case Kind::pointer_move:
    case Kind::pointer_down:
    case Kind::wheel:
    case Kind::key: return profiles::Activity::touched;
    case Kind::focus_gained: return profiles::Activity::focused;
    case Kind::focus_lost:
    case Kind::minimized: return profiles::Activity::unfocused;
    default: return std::nullopt;
  }
}

screens::Toast toast_for(profiles::Notice notice) {
  const bool mended = notice.kind == profiles::Notice::Kind::caught_up;
  const bool about_writing = mended || notice.kind == profiles::Notice::Kind::write_failed;
  return {mended ? Tone::good : Tone::warning, std::move(notice.text),
          about_writing ? "writing" : ""};
}

screens::Toast toast_for(const std::vector<profiles::PrizeStanding>& prizes) {
  std::vector<std::string> names;
  names.reserve(prizes.size());
  for (const profiles::PrizeStanding& prize : prizes) names.push_back(prize.name);
  std::vector sentences = {tr_count("Prize: {names}.", "Prizes: {names}.", names.size(),
                                    arg<"names">(join(names, ", ")))};
  if (std::ranges::any_of(prizes, [](const auto& prize) { return prize.unlocks.has_value(); })) {
    sentences.push_back(tr("There is a new style in Settings."));
  }
  return {Tone::prize, join(sentences)};
}

}  // namespace

Account::~Account() {
  screens_.close_down_to(0);
  screens_.discard_closed();
  watch_.reset();
  services_.settings.follow(nullptr);
  if (profile_ && !profile_->flush()) {
    std::cerr << tr("parlor: the latest changes could not be saved in \"{folder}\"",
                    arg<"folder">(services_.store.folder().string()))
              << '\n';
  }
}

void Account::log_in(std::unique_ptr<profiles::Profile> profile) {
  watch_.reset();
  screens_.close_down_to(0);
  profile_ = std::move(profile);
  services_.settings.follow(profile_.get());
  if (!profile_) return screens_.go(screens::ToWelcome{});
  watch_.emplace(*profile_);
  screens_.go(screens::ToHome{});
}

void Account::log_out() {
  const profiles::Store& store = services_.store;
  if (const auto staying = store.stays_logged_in(); staying && staying->id == profile_->info().id) {
    const auto forgotten = store.set_stays_logged_in({});
    if (!forgotten) services_.toasts.add({Tone::warning, forgotten.reason()});
  }
  log_in(nullptr);
}

void Account::watch_time() {
  if (watch_) heed(watch_->follow(screens_.base().game()));
}

void Account::notice(const media::Input& input) {
  const auto activity = activity_in(input);
  if (watch_ && activity) heed(watch_->track(*activity));
}

std::optional<std::chrono::steady_clock::time_point> Account::due() const {
  return watch_ ? watch_->due() : std::nullopt;
}

void Account::heed(const std::optional<play::TimeAlert>& alert) {
  if (!alert) return;
  services_.toasts.add({Tone::warning, alert->message, "time"});
  if (alert->closes_game) screens_.close_down_to(1);
}

void Account::announce() {
  for (profiles::Notice& notice : services_.store.take_notices()) {
    services_.toasts.add(toast_for(std::move(notice)));
  }
  if (!profile_) return;
  if (const auto prizes = profile_->take_new_prizes(); !prizes.empty()) {
    services_.toasts.add(toast_for(prizes));
  }
}

}  // namespace parlor::app
