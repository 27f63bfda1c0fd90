// Puts games on the clipboard, without holding up the window.
#pragma once

#include <string>

#include "play/records/export.hpp"
#include "play/room.hpp"
#include "screens/shell/clipboard.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

class Copier {
 public:
  Copier(const play::Room& room, Clipboard& clipboard, Toasts& toasts)
      : catalog_(room.games.catalog()),
        clipboard_(clipboard),
        toasts_(toasts),
        worker_(room.mailbox) {}

  /// Copies games of one kind and says so, or says why not; then calls `done`. An empty `format` is
  /// the usual one.
  void copy(play::Excerpt games, std::string format = {}, ui::Action done = {});
  void cancel() { worker_.cancel(); }

 private:
  void deliver(const Result<play::ExportedGames>& written);

  plugin::Catalog& catalog_;
  Clipboard& clipboard_;
  Toasts& toasts_;
  base::Worker worker_;
};

}  // namespace parlor::screens
