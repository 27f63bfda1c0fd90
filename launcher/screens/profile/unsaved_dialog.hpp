// Asks what to do about play that cannot be saved, before the profile closes.
#pragma once

#include <string>
#include <utility>

#include "screens/shell/household.hpp"

namespace parlor::screens {

class UnsavedDialog : public Screen {
 public:
  UnsavedDialog(const Household& household, ToUnsaved matter)
      : household_(household), matter_(std::move(matter)) {}

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.notice = explanation(); }

 private:
  std::string explanation() const;
  void try_again();

  const Household& household_;
  ToUnsaved matter_;
  bool tried_again_ = false;
};

}  // namespace parlor::screens
