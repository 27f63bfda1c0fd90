// Asks what to do about play that cannot be saved, before the profile closes.
#pragma once

#include <string>
#include <utility>

#include "screens/shell/household.hpp"

namespace parlor::screens {

class UnsavedDialog : public Screen {
 public:
  struct Needs {
    const Household& household;
    profiles::Profile& profile;
  };

  UnsavedDialog(const Needs& needs, ToUnsaved matter) : needs_(needs), matter_(std::move(matter)) {}

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.notice = explanation(); }

 private:
  std::string explanation() const;
  void try_again();

  Needs needs_;
  ToUnsaved matter_;
  bool tried_again_ = false;
};

}  // namespace parlor::screens
