#include "screens/shell/more_time.hpp"

#include "base/message.hpp"

namespace parlor::screens {
namespace {

constexpr std::chrono::minutes gift{15};

}  // namespace

std::string more_time_label() {
  return tr_count("{count} more minute", "{count} more minutes", gift.count());
}

void give_more_time(const profiles::Store& store, Toasts& toasts, const profiles::Profile& profile,
                    profiles::Approval approval) {
  const auto given =
      store.guardian().amend(profile.info().id, profile.limits_with_more_time(gift), approval);
  if (!given) return toasts.add({Tone::warning, given.reason(), "time"});
  toasts.add(
      {Tone::good,
       tr_count("{name} has {count} more minute today.", "{name} has {count} more minutes today.",
                gift.count(), arg<"name">(profile.name())),
       "time"});
}

}  // namespace parlor::screens
