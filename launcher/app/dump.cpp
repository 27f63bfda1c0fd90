#include "app/dump.hpp"

#include <nlohmann/json.hpp>

#include "base/language.hpp"
#include "match/ending.hpp"

namespace parlor::app {

std::vector<ui::Element> clickable(std::vector<ui::Element> elements) {
  std::erase_if(elements, [](const ui::Element& element) {
    using enum ui::Role;
    const ui::Role role = element.role;
    return element.label.empty() || role == board || role == dialog || role == group;
  });
  return elements;
}

std::vector<std::string> labels_of(const std::vector<ui::Element>& elements) {
  std::vector<std::string> labels;
  labels.reserve(elements.size());
  for (const ui::Element& element : elements) labels.push_back(element.english_label);
  return labels;
}

std::string dump(const screens::Description& description) {
  using Json = nlohmann::ordered_json;
  Json mistakes = Json::array();
  for (const auto& [ply, played, better] : description.mistakes) {
    mistakes.push_back({{"ply", ply}, {"played", played}, {"better", better}});
  }
  Json clocks = Json::array();
  for (const auto left : description.clocks) clocks.push_back(left.count());
  Json all = {{"screen", description.screen},
              {"profile", description.profile},
              {"game", description.game},
              {"mode", description.mode},
              {"level", description.level},
              {"moves", description.moves},
              {"result", match::id_of(description.result)},
              {"notice", description.notice},
              {"controls", labels_of(clickable(description.controls))},
              {"position", description.position},
              {"pointed", description.pointed},
              {"mistakes", mistakes},
              {"texts", description.texts},
              {"players", description.players},
              {"reason", description.reason},
              {"shown_ply", description.shown_ply},
              {"clocks", clocks},
              {"rated", description.rated},
              {"invitation", description.invitation},
              {"connection", description.connection}};
  for (const auto& [move, value] : description.values) {
    all["values"].push_back(
        {{"move", move}, {"value", base::spoken_language()->english_of(value)}});
  }
  // Laid out so, each key has a space after its colon, and scripts search for that. Line feeds
  // inside strings are escaped.
  std::string line = all.dump(0, ' ', false, Json::error_handler_t::replace);
  std::erase(line, '\n');
  return line;
}

}  // namespace parlor::app
