// Takes games out of the history, to files or the clipboard.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "play/records/export.hpp"
#include "ui/text_field.hpp"

namespace parlor::screens {

class ExportDialog : public Screen {
 public:
  ExportDialog(App& app, Excerpt games);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  std::string format() const { return formats_.empty() ? "" : formats_[format_].id; }
  void save();
  void copy();

  App& app_;
  Excerpt games_;
  bool one_kind_;
  std::vector<Choice> formats_;  ///< Only for one kind of game, once it has named them.
  std::size_t format_ = 0;
  ui::TextField folder_;
  bool working_ = false;
  base::Worker worker_;
};

}  // namespace parlor::screens
