// A profile's record at one game, by mode and level.
#pragma once

#include <utility>

#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class RecordDialog : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    const profiles::Profile& profile;
  };

  RecordDialog(const Needs& needs, Info info) : needs_(needs), info_(std::move(info)) {}

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  Needs needs_;
  Info info_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
