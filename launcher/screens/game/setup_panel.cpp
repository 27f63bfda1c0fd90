#include "screens/game/setup_panel.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "screens/shell/wording.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

constexpr float group_gap = ui::space::snug;

/// A callback that edits a copy of the session's choices and hands it back.
template <class Edit>
auto choosing(play::Session& session, Edit edit) {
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
  ui::text(ui, {area.x + used, area.y, area.w - used, ui::line::caption}, remark,
           ui::flush_right(ui::type::caption), color);
  ui::caption(ui, area, name);
}

void draw_modes(ui::Ui& ui, Rect& area, play::Session& session) {
  ui::Segments modes{"mode", tr("Opponent"), {}, static_cast<std::size_t>(session.choices().mode)};
  for (const Mode mode : {Mode::two_players, Mode::computer}) {
    modes.options.push_back({std::string(profiles::id_of(mode)), mode_name(mode)});
  }
  ui::segmented(ui, area, modes, choosing(session, [](auto& choices, std::size_t at) {
                  choices.mode = static_cast<Mode>(at);
                }));
  ui::cut_top(area, group_gap);
}

void draw_levels(ui::Ui& ui, Rect& area, play::Session& session,
                 const profiles::GameRecord& record) {
  const Info& info = session.info();
  const auto segments = ui::segments_of("level", tr("Level"), info.levels, session.choices().level);
  const bool perfect = segments.chosen < info.levels.size() && info.levels[segments.chosen].perfect;
  const auto level = arg<"level">(level_name(info, play::suggested_level(info, record)));
  heading(ui, area, perfect ? tr("Level: perfect play") : segments.label,
          record.rating_history.empty() ? tr("Start with: {level}", level)
                                        : tr("Even match: {level}", level),
          ui.colors().muted);
  ui::segmented(ui, area, segments, choosing(session, [&info](auto& choices, std::size_t at) {
                  choices.level = info.levels[at].id;
                }));
  ui::cut_top(area, group_gap);
}

void draw_first_move(ui::Ui& ui, Rect& area, play::Session& session) {
  const ui::Segments segments{
      "first",
      tr("Who goes first"),
      {{"me", tr("Me")},
       {.id = "computer", .label = tr("Computer"), .full_name = tr("Computer first")},
       {"alternate", tr("Alternate")}},
      static_cast<std::size_t>(session.choices().first)};
  ui::caption(ui, area, segments.label);
  ui::segmented(ui, area, segments, choosing(session, [](auto& choices, std::size_t at) {
                  choices.first = static_cast<profiles::FirstMove>(at);
                }));
  ui::cut_top(area, group_gap);
}

void draw_option(ui::Ui& ui, Rect& area, play::Session& session, const Option& option) {
  const std::string id = "option/" + option.id;
  const std::string& value = session.choices().options.at(option.id);
  const auto in_play = session.saved().options.find(option.id);
  if (in_play != session.saved().options.end() && in_play->second != value) {
    heading(ui, area, option.name,
            tr("This game: {value}", arg<"value">(value_name(option, in_play->second))),
            ui.colors().gold);
  } else if (option.kind != Option::Kind::toggle) {
    ui::caption(ui, area, option.name);
  }

  const auto set = choosing(session, [key = option.id](auto& choices, const std::string& to) {
    choices.options[key] = to;
  });
  if (option.kind == Option::Kind::toggle) {
    ui::toggle(ui, ui::cut_top(area, ui::toggle_height), {id, option.name, value == "on"},
               [set](bool on) { set(std::string(on ? "on" : "off")); });
  } else if (option.kind == Option::Kind::number) {
    ui::stepper(ui, ui::cut_top(area, ui::bar_height), {id, option.name, value},
                [set, &option, now = number<long>(value).value_or(0)](int step) {
                  set(std::to_string(std::clamp<long>(now + step, option.least, option.most)));
                });
  } else {
    ui::segmented(ui, area, ui::segments_of(id, option.name, option.choices, value),
                  [set, &option](std::size_t at) { set(option.choices[at].id); });
  }
  ui::cut_top(area, group_gap);
}

}  // namespace

void draw_setup(ui::Ui& ui, Rect& area, play::Session& session,
                const profiles::GameRecord& record) {
  if (session.is_trial()) {
    ui::paragraph(ui, area, tr("Trying again. This game is not saved, and does not count."),
                  ui::type::small, ui.colors().muted, group_gap);
    return draw_levels(ui, area, session, record);
  }
  draw_modes(ui, area, session);
  if (session.choices().mode == Mode::computer) {
    draw_levels(ui, area, session, record);
    draw_first_move(ui, area, session);
  }
  for (const Option& option : session.info().options) draw_option(ui, area, session, option);
}

}  // namespace parlor::screens
