#include "app/services.hpp"

#include <utility>

namespace parlor::app {
namespace {

media::WindowOptions window_options(const profiles::MachineSettings& machine,
                                    media::Renderer renderer) {
  media::WindowOptions options{.full_screen = machine.full_screen,
                               .interface_scale = screens::share_of(machine.scale_percent),
                               .renderer = renderer};
  if (machine.window_width > 0) options.size = {machine.window_width, machine.window_height};
  return options;
}

/// Until the system has been heard, its theme is taken to be as it was last time.
profiles::Settings first_settings(const profiles::MachineSettings& machine, bool asks_system) {
  profiles::Settings settings{.theme = machine.theme, .scale_percent = machine.scale_percent};
  if (machine != profiles::MachineSettings{} && !follows_system(machine)) return settings;
  return following_system(settings, asks_system ? machine.theme : Theme::light);
}

void apply_settings(Services& services) {
  const profiles::Settings& now = services.settings.now();
  services.clock.on = now.animation_percent > 0;
  services.window.set_interface_scale(screens::share_of(now.scale_percent));
  services.languages.follow(screens::language_in(now));
}

void wake_if_open(Services& services) {
  if (services.window_open) services.window.wake();
}

}  // namespace

Services::Services(const AppOptions& options, std::unique_ptr<plugin::Catalog> plugins)
    : time(options.clock),
      asks_system(options.asks_system),
      store(options.saves, {options.clock, [this] { wake_if_open(*this); }}),
      machine(store.machine_settings()),
      window(window_options(machine, options.renderer)),
      languages(options.languages, window.typesetter(), toasts),
      settings(first_settings(machine, options.asks_system), [this] { apply_settings(*this); }),
      catalog(std::move(plugins)),
      mailbox([this] { window.wake(); }) {
  window_open = true;
}

Services::~Services() {
  catalog->unwatch();
  profiles::MachineSettings now = machine;
  now.window_width = window.remembered_size().width;
  now.window_height = window.remembered_size().height;
  now.full_screen = window.full_screen();
  now.scale_percent = settings.now().scale_percent;
  const auto themed = [&](const profiles::MachineSettings& stored) {
    return follows_system(settings.now()) ? following_system(stored, settings.system_theme())
                                          : with_theme(stored, settings.now().theme);
  };
  if (themed(now) == machine) return;
  now.extras = store.machine_settings().extras;  // Engines may have been chosen since the start.
  // Losing the window's size is not worth a message.
  static_cast<void>(store.set_machine_settings(themed(now)));
}

}  // namespace parlor::app
