// The one place that knows every screen, and gives each the services that it uses.
#pragma once

#include <memory>

#include "app/services.hpp"
#include "screens/shell/household.hpp"

namespace parlor::app {

struct ScreenMaker {
  Services& services;
  screens::Household household;

  std::unique_ptr<screens::Screen> make(screens::Route route) const;
  std::unique_ptr<screens::Screen> make(screens::Query query) const;
};

}  // namespace parlor::app
