// Brings records into the history: asks for a file, reads it off the main thread, and reports.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "ui/text_field.hpp"

namespace parlor::screens {

/// A dropped file, dropped text or Ctrl+V.
bool offers_records(const Input& input);

/// Opens an ImportDialog that is at work on what the input offers.
void start_import(App& app, const std::string& likely_game, const Input& input);

class ImportDialog : public Screen {
 public:
  /// What one file or text gave.
  struct Haul {
    std::vector<profiles::SavedGame> games;
    std::vector<std::string> problems;
  };

  /// The records are taken for the game that makes most sense of them; `likely_game` wins a tie.
  ImportDialog(App& app, std::string likely_game);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  /// Starts on what `offers_records`, also while another import is under way.
  bool handle(const Input& input) override;

 private:
  void read(std::filesystem::path file, std::string text);
  void read_typed_file();
  void keep(std::shared_ptr<Haul> haul, std::size_t from);
  void close();
  std::string summary() const;

  void draw_question(ui::Ui& ui);
  void draw_progress(ui::Ui& ui);
  void draw_report(ui::Ui& ui);

  App& app_;
  std::string likely_game_;
  ui::TextField path_;
  int under_way_ = 0;
  std::size_t found_ = 0;
  std::size_t kept_ = 0;
  std::vector<std::string> problems_;
  ui::Scroll scroll_;
  base::Worker worker_;
};

}  // namespace parlor::screens
