// Who is playing, and how: the form in the side panel, and the line that it folds to.
#pragma once

#include <string>

#include "screens/game/clock_form.hpp"
#include "screens/game/engine_picker.hpp"
#include "screens/game/partner_picker.hpp"

namespace parlor::screens {

class SetupForm {
 public:
  /// All must outlive it.
  SetupForm(Navigator& navigator, const play::Room& room, play::Session& session)
      : navigator_(navigator),
        room_(room),
        session_(session),
        partners_(navigator, room, session),
        engines_(navigator, room, session) {}

  /// Cut from the top of `area`.
  void draw(ui::Ui& ui, Rect& area);
  /// "Computer · Medium ★★ · 5 min".
  std::string summary() const;
  /// There is nothing to choose, as in a game for one without options.
  bool empty() const;
  PartnerPicker& partners() { return partners_; }

 private:
  template <class Edit>
  auto choosing(Edit edit);

  void draw_modes(ui::Ui& ui, Rect& area);
  void offer_to_invite();
  void draw_levels(ui::Ui& ui, Rect& area);
  void draw_first_move(ui::Ui& ui, Rect& area);
  void draw_clocks(ui::Ui& ui, Rect& area);
  void draw_options(ui::Ui& ui, Rect& area);
  void draw_option(ui::Ui& ui, Rect& area, const Option& option);
  const std::string& in_play(const Option& option) const;
  std::string other_player() const;

  Navigator& navigator_;
  const play::Room& room_;
  play::Session& session_;
  PartnerPicker partners_;
  EnginePicker engines_;
  ClockForm clocks_;
};

}  // namespace parlor::screens
