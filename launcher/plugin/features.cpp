#include "plugin/features.hpp"

#include <algorithm>

#include <parlor/abi.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "plugin/game.hpp"

namespace parlor::plugin {

const char* supported_features() {
  static const std::string all = join(std::vector<std::string>{
      PARLOR_FEATURE_CHANCE, PARLOR_FEATURE_SEED, PARLOR_FEATURE_ONE_PLAYER, PARLOR_FEATURE_BUTTONS,
      PARLOR_FEATURE_SOUNDS, PARLOR_FEATURE_CLOCK, PARLOR_FEATURE_LESSONS, PARLOR_SEARCH,
      PARLOR_PERFT, PARLOR_INSIGHT, PARLOR_ARTWORK, PARLOR_NAMES, PARLOR_RECORDS, PARLOR_COACH,
      PARLOR_EDITOR, PARLOR_LANGUAGES});
  return all.c_str();
}

void check_needs(const std::vector<std::string>& needs) {
  const std::vector<std::string> offered = words(supported_features());
  for (const std::string& need : needs) {
    if (std::ranges::count(offered, need) > 0) continue;
    throw Failure(tr("needs a later Parlor: this one does not have {feature}",
                     arg<"feature">(base::printable(quote(need)))),
                  Blame::age);
  }
}

}  // namespace parlor::plugin
