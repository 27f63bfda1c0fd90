// The keys that work on every screen.
#pragma once

#include <functional>

#include "ui/keys.hpp"

namespace parlor::app {

/// One that is left empty is listed, and does nothing.
struct GlobalActions {
  using Act = std::function<void(const ui::Input&)>;

  Act go_back;
  Act toggle_full_screen;
  Act quit;
  Act list_keys;
};

ui::KeyTable global_keys(const GlobalActions& actions);

}  // namespace parlor::app
