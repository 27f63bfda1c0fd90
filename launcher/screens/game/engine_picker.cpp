#include "screens/game/engine_picker.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "profiles/engine_level.hpp"

namespace parlor::screens {

OtherRung EnginePicker::rung() {
  const auto engine = profiles::engine_of(session_.choices().level);
  const std::string label = tr("Another engine…");
  return {.label = label,
          .shown = engine.value_or(label),
          .remark = chooser_.trying() ? tr("Starting…") : (engine ? tr("Change") : ""),
          .chosen = engine.has_value(),
          .press = [this] { chooser_.list([this](const auto& engines) { offer(engines); }); }};
}

void EnginePicker::offer(const std::vector<play::EngineEntry>& engines) {
  if (engines.empty()) {
    if (chooser_.may_type()) return ask_for_command();
    return session_.tell(play::NotStarted{tr("No other engine is installed.")});
  }
  Pick pick{.title = tr("Choose an engine")};
  for (const play::EngineEntry& engine : engines) {
    const std::string id = std::to_string(pick.choices.size());
    if (engine.name == profiles::engine_of(session_.choices().level)) pick.present = id;
    pick.choices.push_back({id, engine.name});
  }
  if (chooser_.may_type()) pick.choices.push_back({"command", tr("Type a command…")});
  pick.choose = [this, engines](const std::string& id) {
    const auto at = number<std::size_t>(id);
    if (!at) return ask_for_command();
    chooser_.try_listed(engines[*at], seating());
  };
  navigator_.ask(std::move(pick));
}

void EnginePicker::ask_for_command() {
  const auto check = [this](const profiles::Store& /*store*/,
                            const Prompt::Texts& texts) -> Prompt::Reply {
    if (trim(texts[0]).empty()) return Prompt::Objection{0, tr("Type a command or a path.")};
    return [this, text = texts[0]] {
      typed_ = text;
      chooser_.try_typed(text, seating());
    };
  };
  navigator_.ask(Prompt{.id = "engine-command",
                        .title = tr("Which engine?"),
                        .text = tr("Any program that speaks UCI will do. It can read and change "
                                   "your files, so name only one that you trust."),
                        .fields = {{"command", tr("Command or path"), typed_}},
                        .answer = tr("Start"),
                        .submit = check});
}

play::EngineChooser::Tried EnginePicker::seating() {
  return [this](const Result<std::string>& level) {
    if (!level) return session_.tell(play::NotStarted{level.reason()});
    session_.choose_level(*level);
    session_.tell(play::EngineSeated{});
  };
}

}  // namespace parlor::screens
