// Asks for records to import, shows the progress, and reports what could not be read.
#pragma once

#include <optional>
#include <string>

#include "play/records/importer.hpp"
#include "screens/shell/clipboard.hpp"
#include "screens/shell/file_chooser.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/toasts.hpp"
#include "ui/text_field.hpp"

namespace parlor::screens {

class ImportDialog : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    play::Room room;
    Clipboard& clipboard;
    Toasts& toasts;
    FileChooser::Needs chooser;
  };

  ImportDialog(const Needs& needs, std::string likely_game,
               std::optional<play::RecordSource> source);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  /// Starts on what is dropped, also while another import is under way.
  bool handle(const Input& input) override;

 private:
  FileChooser::PathField path_field();
  void read_typed_file();
  void close();
  std::string summary() const;

  void draw_question(ui::Ui& ui);
  void draw_progress(ui::Ui& ui);
  void draw_report(ui::Ui& ui);

  Needs needs_;
  ui::TextField path_{"path"};
  FileChooser chooser_{needs_.chooser};
  ui::Scroll scroll_;
  play::Importer importer_;
};

}  // namespace parlor::screens
