// The services of a screen on which a position can be seen, copied and left for another.
#pragma once

#include <string>

#include "base/message.hpp"
#include "play/records/table_text.hpp"
#include "screens/shell/clipboard.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/toasts.hpp"
#include "screens/table/board.hpp"

namespace parlor::screens {

struct TableNeeds {
  Navigator& navigator;
  play::Room room;
  Board::Needs board;
  Clipboard& clipboard;
  Toasts& toasts;

  /// Puts it on the clipboard, and says so.
  void copy_position(const Info& info, const Options& options, const std::string& position) const {
    clipboard.set(play::copied_position(info, options, position));
    toasts.add({Tone::good, tr("The position has been copied."), "clipboard"});
  }
};

}  // namespace parlor::screens
