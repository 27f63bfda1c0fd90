// What the App holds for screens. Its main loop is in app_loop.cpp.
#include "app/app.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include <parlor/text.hpp>

#include "screens/home/home_screen.hpp"
#include "screens/household/welcome_screen.hpp"
#include "screens/shell/appearance.hpp"

namespace parlor::screens {

namespace {

float share_of(int percent) { return static_cast<float>(percent) / 100; }

media::WindowOptions window_options(const profiles::MachineSettings& machine,
                                    media::Renderer renderer) {
  media::WindowOptions options{.full_screen = machine.full_screen,
                               .interface_scale = share_of(machine.scale_percent),
                               .renderer = renderer};
  if (machine.window_width > 0) options.size = {machine.window_width, machine.window_height};
  return options;
}

}  // namespace

App::App(const AppOptions& options, std::unique_ptr<plugin::Catalog> catalog)
    : store_(options.saves, {options.clock,
                             [this] {
                               if (window_open_) window_.wake();
                             }}),
      machine_(store_.machine_settings()),
      window_(window_options(machine_, options.renderer)),
      mailbox_([this] { window_.wake(); }),
      catalog_(std::move(catalog)),
      settings_{.theme = machine_.theme, .scale_percent = machine_.scale_percent},
      ui_(window_),
      play_watch_(*this),
      pictures_(*catalog_, mailbox_),
      installer_(mailbox_) {
  window_open_ = true;
  list_games();
  apply_settings();
}

App::~App() {
  screens_.clear();
  closed_.clear();
  play_watch_.follow("");
  if (profile_ && !profile_->flush()) {
    std::cerr << "parlor: the latest changes could not be saved in " << store_.folder() << '\n';
  }
  remember_window();
}

void App::remember_window() {
  profiles::MachineSettings now = machine_;
  now.window_width = window_.remembered_size().width;
  now.window_height = window_.remembered_size().height;
  now.full_screen = window_.full_screen();
  now.theme = settings_.theme;
  now.scale_percent = settings_.scale_percent;
  // Losing the window's size is not worth a message.
  if (now != machine_) static_cast<void>(store_.set_machine_settings(now));
}

void App::list_games() {
  games_ = catalog_->entries();
  std::erase_if(games_, [](const plugin::Entry& entry) { return !entry.ok(); });
  std::ranges::stable_sort(games_, {}, [](const auto& entry) { return lower(entry.info.name); });
}

const plugin::Entry* App::find_game(std::string_view id) const {
  const auto found = std::ranges::find_if(games_, [&](auto& game) { return game.info.id == id; });
  return found == games_.end() ? nullptr : &*found;
}

void App::install(const std::filesystem::path& file) {
  installer_.run([this, &catalog = *catalog_, file](const base::Job& job) {
    const auto entry = catalog.install(file);
    const std::string name = quote(file.filename().string());
    job.post([this, entry, name] {
      if (!entry)
        return toast({Tone::warning, fmt::format("{} was not added: {}", name, entry.reason())});
      toast({Tone::good, fmt::format("{} has been added.", entry->info.name)});
    });
  });
}

void App::log_in(std::unique_ptr<profiles::Profile> profile) {
  play_watch_.follow("");
  while (!screens_.empty()) {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
  }
  profile_ = std::move(profile);
  if (profile_) settings_ = profile_->settings();
  apply_settings();
  profile_ ? open<HomeScreen>() : open<WelcomeScreen>();
}

void App::log_out() {
  if (const auto staying = store_.stays_logged_in();
      staying && staying->id == profile_->info().id) {
    const auto forgotten = store_.set_stays_logged_in({});
    if (!forgotten) toast({Tone::warning, forgotten.reason()});
  }
  log_in(nullptr);
}

void App::set_settings(const profiles::Settings& settings) {
  settings_ = settings;
  if (profile_) profile_->set_settings(settings);
  apply_settings();
}

void App::apply_settings() {
  colors_ = colors_for(settings_);
  clock_.on = settings_.animation_percent > 0;
  window_.set_interface_scale(share_of(settings_.scale_percent));
}

void App::advance(std::chrono::duration<float> time) {
  clock_.now += time.count() * share_of(settings_.animation_percent);
}

void App::play(Cue cue, float volume) {
  audio_.play(cue, volume * share_of(settings_.volume_percent));
}

std::size_t App::base() const {
  std::size_t at = screens_.size() - 1;
  while (at > 0 && screens_[at]->is_dialog()) --at;
  return at;
}

void App::open(std::unique_ptr<Screen> screen) {
  if (!screens_.empty() && !screen->is_dialog()) screens_[base()]->covered();
  screens_.push_back(std::move(screen));
  stale_ = true;
}

void App::back() {
  if (screens_.size() < 2) return;
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
  stale_ = true;
}

void App::back_to_start() {
  while (screens_.size() > 1) back();
}

bool App::busy() const {
  const auto scanning = [](auto& entry) { return entry.standing == plugin::Standing::scanning; };
  return mailbox_.busy() || (profile_ && profile_->saving()) ||
         std::ranges::any_of(catalog_->entries(), scanning);
}

Description App::describe() const {
  Description description{.profile = profile_ ? profile_->name() : "", .controls = ui_.labels()};
  for (std::size_t at = base(); at < screens_.size(); ++at) screens_[at]->describe(description);
  toasts_.describe(description);
  for (const media::Layer& layer : layers_) {
    if (layer.artwork != media::launcher_artwork()) continue;
    for (const Shape& shape : layer.frame->shapes) {
      if (shape.form == Form::text) description.texts.push_back(shape.text);
    }
  }
  return description;
}

std::optional<Point> App::locate(const std::string& name) {
  if (const auto target = screens_.back()->locate(name)) return target;
  stale_ = true;
  return ui_.locate(name);
}

}  // namespace parlor::screens
