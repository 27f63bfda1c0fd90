// Takes games out of the history, to files or the clipboard.
#pragma once

#include <string>
#include <vector>

#include "screens/shell/copier.hpp"
#include "screens/shell/file_chooser.hpp"
#include "screens/shell/navigator.hpp"
#include "ui/text_field.hpp"

namespace parlor::screens {

class ExportDialog : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    play::Room room;
    Clipboard& clipboard;
    Toasts& toasts;
    FileChooser::Needs chooser;
  };

  ExportDialog(const Needs& needs, play::Excerpt games);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  void save();
  void saved(const std::filesystem::path& folder, const Result<std::vector<std::string>>& names,
             const std::vector<std::string>& omissions);
  void copy();
  void cancel();
  void draw_formats(ui::Ui& ui, Rect area);

  Needs needs_;
  play::Excerpt games_;
  bool one_kind_;
  std::vector<Choice> formats_;  ///< Only for one kind of game, once it has named them.
  std::string format_;           ///< Empty for the usual one.
  ui::TextField folder_{"folder"};
  FileChooser chooser_{needs_.chooser};
  bool working_ = false;
  Copier copier_;
  base::Worker worker_;
};

}  // namespace parlor::screens
