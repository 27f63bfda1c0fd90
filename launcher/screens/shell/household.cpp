#include "screens/shell/household.hpp"

#include <utility>

#include "base/message.hpp"

namespace parlor::screens {

void with_approval(const Household& household, const std::string& why, const Approved& approved) {
  if (!household.store.guardian().has_pin()) return approved({});
  const auto check = [approved](const profiles::Store& store,
                                const Prompt::Texts& texts) -> Prompt::Reply {
    const auto approval = store.guardian().approve(texts[0]);
    if (!approval) return Prompt::Objection{0, approval.reason()};
    return [approved, given = *approval] { approved(given); };
  };
  household.navigator.ask(Prompt{.id = "guardian-pin",
                                 .title = tr("Guardian PIN"),
                                 .text = why,
                                 .fields = {secret_field("pin", tr("PIN"))},
                                 .answer = tr("Continue"),
                                 .submit = check});
}

Action announce_change(const Household& household, std::string news) {
  return [household, news = std::move(news)] {
    if (profiles::Profile* profile = household.login.profile()) profile->refresh();
    household.toasts.add({Tone::good, news, "profile"});
  };
}

}  // namespace parlor::screens
