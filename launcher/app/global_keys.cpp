#include "app/global_keys.hpp"

#include "base/message.hpp"

namespace parlor::app {

ui::KeyTable global_keys(const GlobalActions& actions) {
  return {{{{"Tab"}}, tr("Next control")},
          {.does = tr("Move the focus"), .shown = tr("Arrows")},
          {{{"Return"}}, tr("Press or play it")},
          {{{"Escape"}}, tr("Cancel, or go back"), actions.go_back, ui::Held::once},
          {{{"F11"}}, tr("Full screen"), actions.toggle_full_screen, ui::Held::once},
          {{ui::ctrl("Q")}, tr("Quit"), actions.quit},
          {{{"?"}}, tr("This list"), actions.list_keys}};
}

}  // namespace parlor::app
