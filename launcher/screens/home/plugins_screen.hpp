// Plugins: every file in the plugin folders, and what became of it.
#pragma once

#include <string>

#include "plugin/catalog/catalog.hpp"
#include "screens/shell/file_chooser.hpp"
#include "screens/shell/installer.hpp"
#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class PluginsScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    plugin::Catalog& catalog;
    Installer& installer;
    FileChooser::Needs chooser;
  };

  explicit PluginsScreen(const Needs& needs);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "plugins"; }

 private:
  void add_game();
  void ask_for_path() const;
  void draw_introduction(ui::Ui& ui, Rect& area) const;

  Needs needs_;
  std::string folder_;
  std::string unconfined_;  ///< The warning, if games are not confined.
  ui::Scroll scroll_;
  FileChooser chooser_{needs_.chooser};
};

}  // namespace parlor::screens
