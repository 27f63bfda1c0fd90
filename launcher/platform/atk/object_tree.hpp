// The window's tree as ATK's objects, which tell of each change.
#pragma once

#include <map>
#include <string>

#include "platform/atk/element.hpp"

namespace parlor::platform::atk {

/// For the thread that runs GLib's main loop.
class ObjectTree {
 public:
  explicit ObjectTree(ScreenReader::Asking ask);

  AtkObject* application() const { return application_.get(); }

  void update(const AccessibleTree& tree);
  void announce(const std::string& words);

 private:
  using Objects = std::map<std::string, OwnedObject>;

  AtkObject* find(const std::string& id) const;
  void place_children(const AccessibleTree& tree);
  void move_focus(const AccessibleTree& tree);

  ScreenReader::Asking ask_;
  OwnedObject application_;
  Objects objects_;
  /// The latest announcements. A reader asks for an object's words some time after it hears of it.
  std::vector<OwnedObject> notices_;
  std::string focus_;
  /// What went with the focus in it. Orca names the new surroundings only if it can ask the old.
  Objects departed_;
};

}  // namespace parlor::platform::atk
