// Settings: how Parlor looks, sounds and moves for this profile.
#pragma once

#include "screens/shell/languages.hpp"
#include "screens/shell/live_settings.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/sounds.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

class SettingsScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    LiveSettings& settings;
    Languages& languages;
    profiles::Profile& profile;
    Sounds& sounds;
    Toasts& toasts;
  };

  explicit SettingsScreen(const Needs& needs) : needs_(needs) {}

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "settings"; }

 private:
  const profiles::Settings& now() const { return needs_.settings.now(); }

  template <class Value>
  void set(Value profiles::Settings::*field, Value value) {
    profiles::Settings settings = now();
    settings.*field = value;
    needs_.settings.set(settings);
  }

  void choose_style(profiles::Style style);

  void choose_language();

  void draw_look(ui::Ui& ui, Rect area);
  void draw_styles(ui::Ui& ui, Rect& area, profiles::Style::Kind kind);
  void draw_skins(ui::Ui& ui, Rect& area);
  void draw_feel(ui::Ui& ui, Rect area);
  void draw_speeds(ui::Ui& ui, Rect& area);

  Needs needs_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
