// The controls for one profile's limits: its allowance, its hours and its games.
#pragma once

#include <functional>
#include <string>

#include "play/games.hpp"
#include "profiles/household/limits.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

using SetLimits = std::function<void(const profiles::Limits&)>;

/// Both cut what they use from the top of `area`.
void draw_limits_form(ui::Ui& ui, Rect& area, const profiles::Limits& limits,
                      const play::Games& games, const SetLimits& set);

/// A switch under a rule, with a line that explains it.
void limit_switch(ui::Ui& ui, Rect& area, const ui::Toggle& toggle, std::string detail,
                  const std::function<void(bool)>& set);

/// The limits in a few words.
std::string limits_summary(const profiles::Limits& limits);

}  // namespace parlor::screens
