#include "screens/game/partner_picker.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "profiles/household/names.hpp"
#include "screens/shell/wording.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

using play::Partner;

PartnerPicker::PartnerPicker(Navigator& navigator, const play::Room& room, play::Session& session)
    : navigator_(navigator), room_(room), session_(session) {
  if (room.company != nullptr) housemates_ = room.company->others();
}

/// Visitors are offered again if they have a game under way, or are among the latest.
std::vector<Partner> PartnerPicker::candidates() const {
  constexpr std::size_t most_past_visitors = 3;
  std::vector<Partner> all;
  const auto add = [&](const Partner& partner) {
    if (std::ranges::count(all, partner.who, &Partner::who) == 0) all.push_back(partner);
  };
  for (const profiles::ProfileInfo& housemate : housemates_) add(Partner::of(housemate));
  std::vector<const profiles::SavedGame*> visits = room_.profile.games_at_tables();
  std::erase_if(visits, [](const profiles::SavedGame* game) {
    return game->opponent().kind != profiles::Occupant::Kind::visitor;
  });
  std::ranges::stable_sort(visits, std::greater(), &profiles::SavedGame::updated);
  for (const profiles::SavedGame* game : visits) {
    const bool waits_here = game->game == session_.id() && play::is_under_way(*game);
    if (waits_here || all.size() < housemates_.size() + most_past_visitors) {
      add(*play::resuming(*game).partner);
    }
  }
  if (session_.choices().partner != Partner{}) add(session_.choices().partner);
  // The order must not change under the pointer as visitors come and go.
  std::ranges::sort(all.begin() + std::ssize(housemates_), all.end(), {}, &Partner::name);
  all.emplace_back();
  return all;
}

const profiles::ProfileInfo* PartnerPicker::locked(const Partner& partner) const {
  const auto found = std::ranges::find(housemates_, partner.who.id, &profiles::ProfileInfo::id);
  const bool is_locked =
      partner.is_profile() && found != housemates_.end() && room_.company->needs_password(*found);
  return is_locked ? &*found : nullptr;
}

void PartnerPicker::draw(ui::Ui& ui, Rect& area) {
  const std::vector<Partner> all = candidates();
  ui::Segments segments{"partner", tr("The other player")};
  for (const Partner& partner : all) {
    if (partner.who == session_.choices().partner.who) segments.chosen = segments.options.size();
    const std::string id = (partner.is_profile() ? "profile/" : "visitor/") + partner.who.id;
    segments.options.push_back({id,
                                partner.name.empty() ? tr("A friend") : person_name(partner.name),
                                locked(partner) != nullptr});
  }
  segments.options.push_back({"new-visitor", tr("Visitor…")});
  ui::segmented(ui, area, segments, [this, all](std::size_t at) {
    if (at == all.size()) return ask_for_name();
    choose(all[at]);
  });
}

void PartnerPicker::ask_for_password() { choose(session_.choices().partner); }

void PartnerPicker::choose(const Partner& partner) {
  const profiles::ProfileInfo* who = locked(partner);
  if (who == nullptr) return seat(partner);
  const auto check = [this, partner](const profiles::Store& store,
                                     const Prompt::Texts& texts) -> Prompt::Reply {
    const auto right = store.check_password(partner.who.id, texts[0]);
    if (!right) return Prompt::Objection{0, right.reason()};
    return [this, partner] {
      room_.company->vouch_for(partner.who.id);
      seat(partner);
    };
  };
  navigator_.ask(Prompt{.id = "partner-password",
                        .title = who->name,
                        .text = tr("Type your password once to sit down."),
                        .fields = {secret_field("password", tr("Password"))},
                        .answer = tr("Sit down"),
                        .submit = check});
}

void PartnerPicker::seat(const Partner& partner) {
  play::Setup setup = session_.choices();
  const bool same = setup.partner.who == partner.who;
  setup.partner = partner;
  session_.choose(setup);
  if (same && session_.trouble() != nullptr) session_.reload();
}

void PartnerPicker::ask_for_name() {
  const auto check = [this](const profiles::Store& store,
                            const Prompt::Texts& texts) -> Prompt::Reply {
    const auto name = profiles::tidy_name(texts[0]);
    if (!name) return Prompt::Objection{0, name.reason()};
    if (const auto known = store.find(*name)) {
      return Prompt::Objection{0, tr("{name} has a profile here. Choose it, or type another name.",
                                     arg<"name">(known->name))};
    }
    return [this, visitor = Partner::visitor(*name)] { seat(visitor); };
  };
  navigator_.ask(Prompt{.id = "visitor",
                        .title = tr("Who is visiting?"),
                        .text = tr("Parlor keeps your game and the score between you."),
                        .fields = {{"name", tr("Name")}},
                        .answer = tr("Sit down"),
                        .submit = check});
}

}  // namespace parlor::screens
