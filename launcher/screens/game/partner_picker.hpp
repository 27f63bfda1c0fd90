// Choosing who takes the other seat: a profile, a visitor, or a friend without a name.
#pragma once

#include <vector>

#include "play/session.hpp"
#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class PartnerPicker {
 public:
  /// All must outlive it.
  PartnerPicker(Navigator& navigator, const play::Room& room, play::Session& session);

  /// Cut from the top of `area`.
  void draw(ui::Ui& ui, Rect& area);
  /// Asks for the password of the partner who is chosen, and then seats them.
  void ask_for_password();

 private:
  std::vector<play::Partner> candidates() const;
  const profiles::ProfileInfo* locked(const play::Partner& partner) const;
  void choose(const play::Partner& partner);
  void seat(const play::Partner& partner);
  void ask_for_name();

  Navigator& navigator_;
  const play::Room& room_;
  play::Session& session_;
  std::vector<profiles::ProfileInfo> housemates_;
};

}  // namespace parlor::screens
