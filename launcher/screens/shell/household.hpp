// Who is logged in, and what it takes to change that or to ask the guardian.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "play/room.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::play {
class Exchange;
}

namespace parlor::screens {

class Login {
 public:
  /// Null while nobody is logged in.
  virtual profiles::Profile* profile() const = 0;
  virtual play::Company* company() = 0;
  virtual play::Exchange* exchange() = 0;
  /// Closes every screen and opens Home; with no profile, the first screen. It asks nothing.
  virtual void log_in(std::unique_ptr<profiles::Profile> profile) = 0;
  /// Closes every screen and the profile, and opens the first screen. If play would be lost, it
  /// asks first.
  virtual void log_out() = 0;

 protected:
  ~Login() = default;
};

/// These outlive every screen, so a dialog's callback may keep a copy.
struct Household {
  Navigator& navigator;
  Toasts& toasts;
  Login& login;
  const profiles::Store& store;
};

using MaybeApproval = std::optional<profiles::Approval>;
using Approved = std::function<void(MaybeApproval)>;

/// Asks for the guardian PIN, saying `why`. While none is set, calls `approved` at once with
/// nothing.
void with_approval(const Household& household, const std::string& why, const Approved& approved);

/// Tells of a change to a profile, once the one that is logged in has taken it up.
Action announce_change(const Household& household, std::string news);

}  // namespace parlor::screens
