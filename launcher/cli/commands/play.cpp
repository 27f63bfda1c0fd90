// parlor, parlor play and parlor join: the ways to open the window.
#include <optional>
#include <utility>

#include <parlor/text.hpp>

#include "app/script.hpp"
#include "base/message.hpp"
#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/renderer.hpp"
#include "platform/line_reader.hpp"
#include "play/company.hpp"
#include "play/network/dockets.hpp"
#include "plugin/options.hpp"
#include "screens/household/login.hpp"

namespace parlor::cli {
namespace {

/// A script runs in English, whatever the system and the profile say.
screens::Languages::Wishes language_wishes(const Arguments& arguments) {
  screens::Languages::Wishes wishes{.scripted = arguments.has("--script")};
  wishes.system = platform::system_languages();
  if (wishes.scripted) wishes.given = base::english_tag;
  if (!arguments.has("--language")) return wishes;
  const std::string tag = arguments.text("--language");
  wishes.given = tag == base::pseudo_tag ? tag : wishes.folder.best_for({tag});
  if (!wishes.given->empty()) return wishes;
  throw UsageError("--language takes " + join(wishes.folder.tags(), ", ") + " or pseudo, not " +
                   quote(tag) + ".");
}

/// Opens the window, lets `begin` choose the first screen, and runs until the end.
Exit run_window(const Arguments& arguments, std::unique_ptr<plugin::Catalog> catalog,
                const std::function<void(app::App&)>& begin) {
  std::optional<platform::Descriptor> script;
  if (arguments.has("--script")) script = platform::open_input(arguments.text("--script"));
  app::App window({.saves = arguments.folders().saves,
                   .renderer = chosen_renderer(arguments),
                   .asks_system = !script,
                   .languages = language_wishes(arguments),
                   .serves_screen_readers = true},
                  std::move(catalog));
  begin(window);
  if (script) {
    app::run_script(window, std::move(*script));
  } else {
    window.run();
  }
  return Exit::success;
}

void refuse_company(const Arguments& arguments, const Info& info) {
  for (const char* flag : {"--mode", "--opponent", "--level", "--first", "--clock", "--host"}) {
    if (!arguments.has(flag)) continue;
    throw UsageError(info.name + " is a game for one, so it takes no " + flag + ".");
  }
}

/// Checks all that can be checked before a window opens.
play::Launch chosen_launch(const Arguments& arguments, plugin::Catalog& catalog) {
  const Info info = value_of(catalog.find(game_id(arguments.text("GAME")))).info;
  play::Launch launch{.game = info.id, .options = chosen_options(arguments, info)};
  if (info.traits.one_player) refuse_company(arguments, info);
  if (arguments.has("--mode")) {
    launch.mode = arguments.text("--mode") == "computer" ? Mode::computer : Mode::two_players;
    if (launch.mode == Mode::two_players) launch.partner.emplace();
  }
  if (arguments.has("--opponent")) {
    if (launch.mode == Mode::computer)
      throw UsageError("--opponent is for two players, and not for --mode computer.");
    launch.mode = Mode::two_players;
  }
  if (arguments.has("--clock")) {
    const auto control = play::read_time_control(arguments.text("--clock"));
    if (!control) throw UsageError("--clock: " + control.reason());
    launch.clocks = {*control, *control};
  }
  if (arguments.has("--level")) {
    launch.level = value_of<UsageError>(plugin::find_level(info, arguments.text("--level"))).id;
  }
  if (arguments.has("--first")) {
    using profiles::FirstMove;
    launch.first = arguments.text("--first") == "me" ? FirstMove::me : FirstMove::computer;
    if (arguments.text("--first") != "computer") launch.first_of_two = launch.first;
  }
  if (arguments.has("--seed")) launch.seed = arguments.seed(0);
  if (arguments.has("--position")) {
    launch.position = arguments.text("--position");
    const auto status = value_of(catalog.open(info.id))->status({launch.options, *launch.position});
    if (!status) throw UsageError("--position: " + status.reason());
  }
  return launch;
}

/// For what may be refused on the terminal, though the window is open.
auto in_english(const auto& work) {
  const base::InEnglish for_the_terminal;
  return work();
}

profiles::ProfileInfo profile_named(const std::string& name, const profiles::Store& store) {
  return in_english([&] { return value_of(store.find(name)); });
}

profiles::ProfileInfo chosen_profile(const Arguments& arguments, const profiles::Store& store) {
  return profile_named(arguments.text("--profile", std::string(profiles::guest_name)), store);
}

/// Calls `open` once the profile has logged in. Without a password to wait for, `check` may throw.
void log_in_for(app::App& window, const profiles::ProfileInfo& who,
                const std::function<void(profiles::Profile&)>& check, const ui::Action& open) {
  if (who.has_password) {
    window.screens().go(screens::ToWelcome{});
    return screens::log_in_to(window.screens().household(), who, open);
  }
  window.login().log_in(in_english([&] { return value_of(window.services().store.open(who.id)); }));
  in_english([&] { check(*window.login().profile()); });
  open();
}

void require_leave(const profiles::Profile& profile) {
  if (profile.limits().allow_network()) return;
  throw std::runtime_error("Network games need a guardian's leave, which Parental controls gives.");
}

/// Nothing if neither `direct`, which is an option's name, nor --broker is given.
std::optional<network::Ways> chosen_ways(const Arguments& arguments, const std::string& direct) {
  const auto read = [&](const std::string& option,
                        auto reader) -> std::optional<network::Endpoint> {
    if (!arguments.has(option)) return std::nullopt;
    const auto place = reader(arguments.text(option));
    if (!place) throw UsageError(option + ": " + place.reason());
    return *place;
  };
  network::Ways ways{false, read(direct, network::read_address),
                     read("--broker", network::read_broker)};
  return ways == network::Ways{} ? std::nullopt : std::optional(std::move(ways));
}

Exit run_host(const Arguments& arguments, std::unique_ptr<plugin::Catalog> catalog,
              const play::Launch& launch) {
  if (launch.mode == Mode::computer || arguments.has("--opponent") || launch.level) {
    throw UsageError(
        "--host is for a friend at another computer, so it takes no --opponent, --level or --mode "
        "computer.");
  }
  const play::Hosting hosting{{launch.game, launch.options, launch.position.value_or("")},
                              launch.clocks,
                              launch.first != profiles::FirstMove::computer,
                              chosen_ways(arguments, "--listen")};
  return run_window(arguments, std::move(catalog), [&](app::App& window) {
    const auto check = [&](profiles::Profile& profile) {
      value_of(profile.may_play(launch.game));
      require_leave(profile);
    };
    log_in_for(window, chosen_profile(arguments, window.services().store), check, [&] {
      window.screens().go(screens::ToNetworkGame{
          play::resuming_or(hosting, *window.login().profile(), window.services().time().wall)});
    });
  });
}

Exit run_play(const Arguments& arguments) {
  auto catalog = std::make_unique<plugin::Catalog>(catalog_settings(arguments));
  play::Launch launch = chosen_launch(arguments, *catalog);
  if (arguments.has("--host")) return run_host(arguments, std::move(catalog), launch);
  if (arguments.has("--listen") || arguments.has("--broker")) {
    throw UsageError("--listen and --broker need --host.");
  }
  return run_window(arguments, std::move(catalog), [&](app::App& window) {
    const profiles::Store& store = window.services().store;
    const auto who = chosen_profile(arguments, store);
    if (arguments.has("--opponent")) {
      launch.partner = play::Partner::of(profile_named(arguments.text("--opponent"), store));
      if (launch.partner->who.id == who.id) throw UsageError("--opponent must be another profile.");
    }
    const auto check = [&](profiles::Profile& profile) { value_of(profile.may_play(launch.game)); };
    log_in_for(window, who, check, [&, named = arguments.has("--opponent")] {
      if (named) window.login().company()->vouch_for(launch.partner->who.id);
      window.screens().go(screens::ToGame{launch});
    });
  });
}

Exit run_join(const Arguments& arguments) {
  const play::Joining joining{
      value_of<UsageError>(network::Invitation::read(arguments.text("CODE"))),
      chosen_ways(arguments, "--address")};
  auto catalog = std::make_unique<plugin::Catalog>(catalog_settings(arguments));
  return run_window(arguments, std::move(catalog), [&](app::App& window) {
    log_in_for(window, chosen_profile(arguments, window.services().store), require_leave,
               [&] { window.screens().go(screens::ToNetworkGame{joining}); });
  });
}

Parameter profile_parameter() {
  return {"--profile", "NAME", "Play as this profile, in place of Guest"};
}

Parameter broker_parameter() { return {"--broker", "HOST:PORT", "Meet through this MQTT broker"}; }

}  // namespace

Exit run_launcher(const Arguments& arguments) {
  return run_window(arguments, std::make_unique<plugin::Catalog>(catalog_settings(arguments)),
                    [](app::App& window) { screens::greet(window.screens().household()); });
}

Command play_command() {
  return {
      "play",
      "Open a game, resuming its save unless a position is given",
      {game_parameter(),
       profile_parameter(),
       {"--opponent", "NAME", "Two players, with this profile in the other seat"},
       {"--mode", "MODE", "Who to play against", Presence::optional, {"computer", "two-players"}},
       {"--level", "ID", "The computer's level"},
       {"--first",
        "WHO",
        "Who makes the first move of a new game",
        Presence::optional,
        {"me", "opponent", "computer"}},
       {"--clock", "MINUTES+SECONDS", "Play a timed game: 5+3, 0.5+0"},
       {"--position", "TEXT", "Start a new game from this position"},
       option_parameter(),
       {"--seed", "N", "Makes the computer's choices repeat"},
       {"--host", "", "Invite a friend at another computer, or resume the last such game"},
       {"--listen", "ADDRESS:PORT", "Wait for the friend here, without announcing the game"},
       broker_parameter()},
      run_play};
}

Command join_command() {
  return {
      "join",
      "Join a friend's network game, or resume it",
      {{"CODE", "", "The code, or the whole invitation", Presence::required},
       profile_parameter(),
       {"--address", "HOST:PORT", "Call the friend here, in place of looking on the local network"},
       broker_parameter()},
      run_join};
}

}  // namespace parlor::cli
