#include "screens/game/setup_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <parlor/text.hpp>

#include "profiles/progress/rating.hpp"
#include "screens/shell/wording.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

namespace {

constexpr float group_gap = 10;

/// A callback that edits a copy of the session's choices and hands it back.
template <class Edit>
auto choosing(Session& session, Edit edit) {
  return [&session, edit](auto value) {
    profiles::Choices choices = session.choices();
    edit(choices, value);
    session.choose(choices);
  };
}

/// A caption with a remark at its right end.
void heading(ui::Ui& ui, Rect& area, const std::string& name, const std::string& remark,
             Color color) {
  const float used = ui.typesetter().width(name, ui::type::caption) + ui::space::small;
  ui::text(ui, {area.x + used, area.y, area.w - used, 18}, remark,
           ui::flush_right(ui::type::caption), color);
  ui::caption(ui, area, name);
}

void draw_levels(ui::Ui& ui, Rect& area, Session& session, const profiles::Profile& profile) {
  const std::vector<Level>& levels = session.info().levels;
  std::vector<ui::Segment> segments;
  segments.reserve(levels.size());
  for (const Level& level : levels) segments.push_back({level.name});
  const auto chosen = std::ranges::find(levels, session.choices().level, &Level::id);
  const profiles::GameRecord& record = profile.record(session.id());
  // Until there is a rating, the game's own first level is the best guess.
  const std::string even =
      record.rating_history.empty()
          ? level_name(session.info(), session.info().defaults.level)
          : levels[profiles::even_level(record.rating, ladder_of(session.info()))].name;
  const bool perfect = chosen != levels.end() && chosen->perfect;
  heading(ui, area, perfect ? "Level: perfect play" : "Level",
          (record.rating_history.empty() ? "Start with: " : "Even match: ") + even,
          ui.colors().muted);
  ui::segmented(ui, area, segments, chosen - levels.begin(),
                choosing(session, [&levels](auto& choices, std::size_t at) {
                  choices.level = levels[at].id;
                }));
  ui::cut_top(area, group_gap);
}

void draw_option(ui::Ui& ui, Rect& area, Session& session, const Option& option) {
  const std::string& value = session.choices().options.at(option.id);
  const auto in_play = session.saved().options.find(option.id);
  const bool differs = in_play != session.saved().options.end() && in_play->second != value;
  const std::string remark = differs ? "This game: " + value_name(option, in_play->second) : "";
  if (option.kind != Option::Kind::toggle || differs)
    heading(ui, area, option.name, remark, ui.colors().gold);

  const auto set = choosing(session, [id = option.id](auto& choices, const std::string& to) {
    choices.options[id] = to;
  });
  if (option.kind == Option::Kind::toggle) {
    ui::toggle(ui, ui::cut_top(area, 32), option.name, value == "on",
               [set](bool on) { set(std::string(on ? "on" : "off")); });
  } else if (option.kind == Option::Kind::number) {
    ui::stepper(
        ui, ui::cut_top(area, 36), option.name, value,
        [set, &option, now = number<long>(value)](int step) {
          set(std::to_string(std::clamp<long>(now.value_or(0) + step, option.least, option.most)));
        });
  } else {
    std::vector<ui::Segment> segments;
    segments.reserve(option.choices.size());
    for (const Choice& choice : option.choices) segments.push_back({choice.name});
    const auto chosen = std::ranges::find(option.choices, value, &Choice::id);
    ui::segmented(ui, area, segments, chosen - option.choices.begin(),
                  [set, &option](std::size_t at) { set(option.choices[at].id); });
  }
  ui::cut_top(area, group_gap);
}

}  // namespace

void draw_setup(ui::Ui& ui, Rect& area, Session& session, const profiles::Profile& profile) {
  const profiles::Choices& choices = session.choices();
  if (session.is_trial()) {
    ui::paragraph(ui, area, "Trying again. This game is not saved, and does not count.",
                  ui::type::small, ui.colors().muted, group_gap);
    return draw_levels(ui, area, session, profile);
  }
  ui::segmented(
      ui, area, {{"Two players"}, {"Computer"}}, static_cast<std::size_t>(choices.mode),
      choosing(session, [](auto& to, std::size_t at) { to.mode = static_cast<Mode>(at); }));
  ui::cut_top(area, group_gap);
  if (choices.mode == Mode::computer) {
    draw_levels(ui, area, session, profile);
    ui::caption(ui, area, "Who goes first");
    ui::segmented(ui, area, {{"Me"}, {"Computer", false, "Computer first"}, {"Alternate"}},
                  static_cast<std::size_t>(choices.first),
                  choosing(session, [](auto& to, std::size_t at) {
                    to.first = static_cast<profiles::FirstMove>(at);
                  }));
    ui::cut_top(area, group_gap);
  }
  for (const Option& option : session.info().options) draw_option(ui, area, session, option);
}

}  // namespace parlor::screens
