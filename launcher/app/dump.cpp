#include "app/dump.hpp"

#include <sstream>

#include <cereal/archives/json.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include "base/text.hpp"

namespace parlor::screens {

void save(cereal::JSONOutputArchive& json, const Description::Mistake& mistake) {
  using cereal::make_nvp;
  json(make_nvp("ply", mistake.ply), make_nvp("played", mistake.played),
       make_nvp("better", mistake.better));
}

}  // namespace parlor::screens

namespace parlor::cli {

std::string dump(const screens::Description& description) {
  using cereal::make_nvp;
  std::ostringstream out;
  {
    const screens::Description& it = description;
    cereal::JSONOutputArchive json(out, cereal::JSONOutputArchive::Options::NoIndent());
    json(make_nvp("screen", it.screen), make_nvp("profile", it.profile), make_nvp("game", it.game),
         make_nvp("mode", it.mode), make_nvp("level", it.level), make_nvp("moves", it.moves),
         make_nvp("result", it.result), make_nvp("notice", it.notice),
         make_nvp("controls", it.controls), make_nvp("position", it.position),
         make_nvp("pointed", it.pointed), make_nvp("mistakes", it.mistakes),
         make_nvp("texts", it.texts));
  }
  // Line feeds inside strings are escaped, so those that are left are only layout.
  std::string line = out.str();
  std::erase(line, '\n');
  return base::repaired(line);
}

}  // namespace parlor::cli
