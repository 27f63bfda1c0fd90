// One node of the tree as a GObject, with the interfaces of ATK that its kind calls for.
#pragma once

#include <atk/atk.h>

#include <memory>
#include <string>
#include <vector>

#include "platform/screen_reader.hpp"

namespace parlor::platform::atk {

/// What an object answers from. It lives as long as the object, which a reader may hold for longer
/// than it is in the tree.
struct Facts {
  AccessibleNode node;
  ScreenReader::Asking ask;
  std::vector<AtkObject*> children;
  AtkObject* parent = nullptr;  ///< Null for the application, and for an object that has gone.
  std::string language;
  bool focused = false;
  bool active = false;
  bool gone = false;
};

struct Unreference {
  void operator()(gpointer object) const { g_object_unref(object); }
};
using OwnedObject = std::unique_ptr<AtkObject, Unreference>;

OwnedObject make_object(Facts facts);
/// Of any object that `make_object` made, as any of its interfaces.
Facts& facts_of(gpointer object);
std::vector<AtkStateType> states_of(const Facts& facts);

/// Has the launcher do that with the object. False if it is not there to be asked.
bool request(gpointer object, ReaderRequest wish);

}  // namespace parlor::platform::atk
