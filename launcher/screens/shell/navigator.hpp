// How a screen leaves itself, without knowing any other.
#pragma once

#include "screens/shell/queries.hpp"
#include "screens/shell/route.hpp"
#include "screens/shell/screen.hpp"

namespace parlor::screens {

class Navigator {
 public:
  /// Both open over what is in view.
  virtual void go(Route route) = 0;
  virtual void ask(Query query) = 0;
  /// Closes the top screen or dialog. It lives until the next frame, so it may call this itself.
  virtual void back() = 0;
  virtual bool on_top(const Screen& screen) const = 0;

 protected:
  ~Navigator() = default;
};

}  // namespace parlor::screens
