#include "screens/shell/crest.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "screens/shell/wording.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {

std::vector<Swatch> crest_colours() {
  return {{"indigo", tr("Indigo"), rgb(0x5b5fe0)}, {"rose", tr("Rose"), rgb(0xc2527b)},
          {"jade", tr("Jade"), rgb(0x1f8a70)},     {"copper", tr("Copper"), rgb(0xbf6420)},
          {"sky", tr("Sky"), rgb(0x2b7bc0)},       {"violet", tr("Violet"), rgb(0x8a55c4)},
          {"cherry", tr("Cherry"), rgb(0xc93a3a)}, {"stone", tr("Stone"), rgb(0x5c6675)}};
}

std::vector<Choice> crest_emblems() {
  return {{"", tr("Letter")},        {"star", tr_in("emblem", "Star")},
          {"heart", tr("Heart")},    {"moon", tr("Moon")},
          {"bolt", tr("Lightning")}, {"crown", tr("Crown")},
          {"drop", tr("Drop")},      {"fish", tr("Fish")}};
}

std::string crest_colour_of(const profiles::ProfileInfo& who) {
  constexpr std::size_t given_by_name = 6;
  const std::vector<Swatch> all = crest_colours();
  if (std::ranges::count(all, who.crest.colour, &Swatch::id) > 0) return who.crest.colour;
  std::size_t sum = 0;
  for (const unsigned char byte : who.name) sum += byte;
  return all[sum % given_by_name].id;
}

void draw_crest(ui::Ui& ui, Rect box, const profiles::ProfileInfo& who) {
  constexpr float letter_share = 0.44F;
  constexpr float emblem_share = 0.56F;
  const std::vector<Swatch> colours = crest_colours();
  const Color hue = std::ranges::find(colours, crest_colour_of(who), &Swatch::id)->color;
  ui.canvas().ellipse(box, gradient(lighter(hue, 0.12F), hue));
  const std::string& emblem = who.crest.emblem;
  if (!emblem.empty() && std::ranges::count(crest_emblems(), emblem, &Choice::id) > 0) {
    return ui::icon(ui, box, "emblem-" + emblem, white, box.h * emblem_share);
  }
  const TextStyle style{box.h * letter_share, Weight::bold};
  const std::string name = person_name(who.name);
  const auto carets = ui.typesetter().carets(name, style);
  // It is a picture, and no word to be read aloud.
  if (carets.size() > 1) ui.canvas().text(box, name.substr(0, carets[1].offset), white, style);
}

}  // namespace parlor::screens
