// Settings: how Parlor looks, sounds and moves for this profile.
#pragma once

#include "app/app.hpp"

namespace parlor::screens {

class SettingsScreen : public Screen {
 public:
  explicit SettingsScreen(App& app) : app_(app) {}

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "settings"; }

 private:
  void draw_look(ui::Ui& ui, Rect& area);
  void draw_feel(ui::Ui& ui, Rect& area);
  void draw_styles(ui::Ui& ui, Rect& area, profiles::Style::Kind kind);
  void draw_skins(ui::Ui& ui, Rect& area);
  void draw_sample(ui::Ui& ui, Rect box);

  template <class Value>
  void set(Value profiles::Settings::*field, Value value) {
    profiles::Settings settings = app_.settings();
    settings.*field = value;
    app_.set_settings(settings);
  }

  App& app_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
