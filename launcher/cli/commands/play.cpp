// parlor and parlor play: the two ways to open the window.
#include <optional>
#include <utility>

#include "app/script.hpp"
#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/renderer.hpp"
#include "platform/line_reader.hpp"
#include "play/company.hpp"
#include "plugin/options.hpp"
#include "screens/household/login.hpp"

namespace parlor::cli {
namespace {

/// Opens the window, lets `begin` choose the first screen, and runs until the end.
Exit run_window(const Arguments& arguments, std::unique_ptr<plugin::Catalog> catalog,
                const std::function<void(app::App&)>& begin) {
  std::optional<platform::Descriptor> script;
  if (arguments.has("--script")) script = platform::open_input(arguments.text("--script"));
  app::App window({.saves = arguments.folders().saves,
                   .renderer = chosen_renderer(arguments),
                   .asks_system = !script},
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
  for (const char* flag : {"--mode", "--opponent", "--level", "--first", "--clock"}) {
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

Exit run_play(const Arguments& arguments) {
  auto catalog = std::make_unique<plugin::Catalog>(catalog_settings(arguments));
  play::Launch launch = chosen_launch(arguments, *catalog);
  return run_window(arguments, std::move(catalog), [&](app::App& window) {
    const profiles::Store& store = window.services().store;
    const auto who =
        value_of(store.find(arguments.text("--profile", std::string(profiles::guest_name))));
    if (arguments.has("--opponent")) {
      launch.partner = play::Partner::of(value_of(store.find(arguments.text("--opponent"))));
      if (launch.partner->who.id == who.id) throw UsageError("--opponent must be another profile.");
    }
    const auto open_game = [&, named = arguments.has("--opponent")] {
      if (named) window.login().company()->vouch_for(launch.partner->who.id);
      window.screens().go(screens::ToGame{launch});
    };
    if (who.has_password) {
      window.screens().go(screens::ToWelcome{});
      return screens::log_in_to(window.screens().household(), who, open_game);
    }
    window.login().log_in(value_of(store.open(who.id)));
    value_of(window.login().profile()->may_play(launch.game));
    open_game();
  });
}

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
       {"--profile", "NAME", "Play as this profile, in place of Guest"},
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
       {"--seed", "N", "Makes the computer's choices repeat"}},
      run_play};
}

}  // namespace parlor::cli
