#include "app/account.hpp"

#include <algorithm>
#include <iostream>
#include <new>
#include <utility>

#include "base/message.hpp"
#include "base/sooner.hpp"
#include "base/text.hpp"
#include "network/links/sockets.hpp"
#include "platform/termination.hpp"
#include "play/shared_games.hpp"
#include "screens/profile/unsaved_dialog.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::app {
namespace {

using screens::Tone;
using Parting = screens::ToUnsaved::Parting;

std::optional<profiles::Activity> activity_in(const media::Input& input) {
  using Kind = media::Input::Kind;
  switch (input.kind) {
    case Kind::pointer_move:
    case Kind::pointer_down:
    case Kind::wheel:
    case Kind::pinch:
    case Kind::key: return profiles::Activity::touched;
    case Kind::focus_gained: return profiles::Activity::focused;
    case Kind::focus_lost:
    case Kind::minimized: return profiles::Activity::unfocused;
    default: return std::nullopt;
  }
}

screens::Toast toast_for(profiles::Notice notice) {
  using Kind = profiles::Notice::Kind;
  switch (notice.kind) {
    case Kind::write_failed: return {Tone::warning, std::move(notice.text), "writing"};
    case Kind::caught_up: return {Tone::good, std::move(notice.text), "writing"};
    case Kind::joined: return {Tone::good, std::move(notice.text)};
    default: return {Tone::warning, std::move(notice.text)};
  }
}

void say_on_terminal(const std::string& text) {
  std::cerr << "parlor: " << base::printable(text) << '\n';
}

}  // namespace

Account::~Account() {
  screens_.close_down_to(0);
  screens_.discard_closed();
  exchange_.reset();
  services_.settings.follow(nullptr);
  try {
    if (profile_) save_or_rescue();
    // No window is left to show these.
    for (const profiles::Notice& notice : services_.store.take_notices()) {
      if (!notice.is_passing()) say_on_terminal(notice.text);
    }
  } catch (const std::bad_alloc&) {
    std::cerr << "parlor: Memory ran out while saving.\n";  // Not translated.
  }
}

void Account::save_or_rescue() {
  company_->follow({}, false);
  for (profiles::Profile* profile : company_->open_profiles()) save_or_rescue(*profile);
}

void Account::save_or_rescue(profiles::Profile& profile) {
  const base::InEnglish for_the_terminal;
  const auto cause = profile.secure();
  if (!cause) return;
  say_on_terminal(tr("the latest changes could not be saved in \"{folder}\": {cause}.",
                     arg<"folder">(services_.store.folder().string()), arg<"cause">(*cause)));
  const auto copy = rescue_.keep(profile);
  say_on_terminal(
      copy ? tr("A rescue copy of the profile is in \"{file}\".", arg<"file">(copy->string()))
           : tr("No rescue copy could be made. {reason}", arg<"reason">(copy.reason())));
}

void Account::log_in(std::unique_ptr<profiles::Profile> profile) {
  guardian_watch_.reset();
  screens_.close_down_to(0);
  exchange_.reset();
  company_.reset();
  if (profile_) services_.toasts.forget_shown();
  profile_ = std::move(profile);
  services_.settings.follow(profile_.get());
  if (!profile_) {
    services_.languages.follow({});
    return screens_.go(screens::ToWelcome{});
  }
  company_.emplace(services_.store, *profile_);
  guardian_watch_.emplace(services_.store.folder(), [this] {
    services_.mailbox.post([this] {
      if (!profile_) return;
      for (profiles::Profile* open : company_->open_profiles()) open->refresh();
    });
  });
  if (rescue_.bring_back(*profile_)) {
    services_.toasts.add({Tone::good, tr("The play that could not be saved last time is back.")});
  }
  play::take_missing_games(*profile_, services_.store);
  exchange_.emplace(play::Room{.games = services_.games,
                               .profile = *profile_,
                               .mailbox = services_.mailbox,
                               .clock = services_.time},
                    network::socket_switchboard(services_.mailbox));
  screens_.go(screens::ToHome{});
}

void Account::log_out() {
  part(Parting::log_out, [this] { finish_logging_out(); });
}

void Account::quit(const ui::Action& leave) {
  if (!profile_ || platform::termination_requested()) return leave();
  part(Parting::quit, leave);
}

/// Everyone at the table is tried, whoever fails.
std::optional<std::string> Account::secure_everyone() {
  std::optional<std::string> cause;
  for (profiles::Profile* profile : company_->open_profiles()) {
    if (auto own = profile->secure(); !cause) cause = std::move(own);
  }
  return cause;
}

void Account::part(Parting parting, const ui::Action& leave) {
  auto cause = secure_everyone();
  if (!cause) return leave();
  // Asked again, it shows one question and not two.
  const auto open = screens_.in_view();
  const auto asking = std::ranges::find_if(open, [](const auto& screen) {
    return dynamic_cast<const screens::UnsavedDialog*>(screen.get()) != nullptr;
  });
  screens_.close_down_to(screens_.depth() + static_cast<std::size_t>(asking - open.begin()));
  screens_.go(
      screens::ToUnsaved{parting, std::move(*cause), [this] { return secure_everyone(); }, leave});
}

void Account::finish_logging_out() {
  const profiles::Store& store = services_.store;
  if (const auto staying = store.stays_logged_in(); staying && staying->id == profile_->info().id) {
    const auto forgotten = store.set_stays_logged_in({});
    if (!forgotten) services_.toasts.add({Tone::warning, forgotten.reason()});
  }
  save_or_rescue();
  log_in(nullptr);
}

void Account::watch_time() {
  if (!company_) return;
  heed(company_->follow(screens_.base().game(), screens_.base().has_company()));
  exchange_->update();
  if (profile_->settings() != services_.settings.now()) services_.settings.follow(profile_.get());
}

void Account::notice(const media::Input& input) {
  const auto activity = activity_in(input);
  if (!company_ || !activity) return;
  // Whoever comes back to the window may have played elsewhere, or restored a backup.
  if (activity == profiles::Activity::focused) profile_->look_over_files();
  heed(company_->track(*activity));
}

std::optional<std::chrono::steady_clock::time_point> Account::due() const {
  return company_ ? base::sooner(company_->due(), exchange_->due()) : std::nullopt;
}

void Account::heed(const std::vector<play::TimeAlert>& alerts) {
  for (const play::TimeAlert& alert : alerts) {
    // Home says goodbye to a child whose time is up, which needs no alarm beside it.
    const bool goodbye = alert.closes_game && profile_->time_left() == profiles::Duration{};
    services_.toasts.add({goodbye ? Tone::plain : Tone::warning, alert.message, "time"});
    if (alert.closes_game) screens_.close_down_to(1);
  }
}

void Account::announce() {
  for (profiles::Notice& notice : services_.store.take_notices()) {
    // It may be from before the window had a language.
    notice.text = base::tr_again(notice.text);
    services_.toasts.add(toast_for(std::move(notice)));
  }
  if (!profile_) return;
  for (const network::Docket& docket : exchange_->take_news()) {
    services_.toasts.add(
        {Tone::plain,
         tr("{game}: {news}.", arg<"game">(screens::network_game_name(docket, services_.games)),
            arg<"news">(screens::outlook_words(docket))),
         docket.code});
  }
  if (auto prizes = profile_->take_new_prizes(); !prizes.empty()) {
    for (auto& prize : prizes) {
      prize = screens::prize_in_words(services_.games.info_of(prize.game()), prize);
    }
    services_.toasts.add({Tone::prize, screens::prize_sentence(prizes)});
  }
}

}  // namespace parlor::app
