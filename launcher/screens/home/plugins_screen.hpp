// Plugins: every file in the plugin folders, and what became of it.
#pragma once

#include "app/app.hpp"

namespace parlor::screens {

class PluginsScreen : public Screen {
 public:
  explicit PluginsScreen(App& app);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "plugins"; }

 private:
  void draw_introduction(ui::Ui& ui, Rect& area);

  App& app_;
  std::string unconfined_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
