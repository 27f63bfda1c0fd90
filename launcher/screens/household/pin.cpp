#include "screens/household/pin.hpp"

#include "base/message.hpp"

namespace parlor::screens {

Prompt new_pin_prompt(MaybeApproval present, const Approved& done) {
  const auto set = [present, done](const profiles::Store& store,
                                   const Prompt::Texts& texts) -> Prompt::Reply {
    if (texts[0] != texts[1]) {
      return Prompt::Objection{
          1, texts[1].empty() ? tr("Type the PIN once more.") : tr("The two PINs differ.")};
    }
    const auto approval = store.guardian().set_pin(texts[0], present);
    if (!approval) return Prompt::Objection{0, approval.reason()};
    return [done, given = *approval] { done(given); };
  };
  return {
      .id = "new-pin",
      .title = present ? tr("Change the PIN") : tr("Set a guardian PIN"),
      .text = tr("It has 4 to 12 digits. It guards the limits, Guest, and adding or deleting "
                 "profiles."),
      .fields = {secret_field("pin", tr("New PIN")), secret_field("again", tr("New PIN again"))},
      .answer = tr("Set PIN"),
      .submit = set};
}

void open_parental_controls(const Household& household) {
  Navigator& navigator = household.navigator;
  const auto open = [&navigator](MaybeApproval approval) {
    navigator.go(ToParentalControls{*approval});
  };
  with_approval(household, tr("Parental controls need the guardian PIN."),
                [&navigator, open](MaybeApproval approval) {
                  if (approval) return open(approval);
                  navigator.ask(new_pin_prompt({}, open));
                });
}

}  // namespace parlor::screens
