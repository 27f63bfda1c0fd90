#include "plugin/words.hpp"

#include "base/language.hpp"
#include "plugin/shelf.hpp"

namespace parlor::plugin {

std::string worded(const Info& game, std::string_view english) {
  return base::spoken_language()->say_for(game.traits.translations, english, Shelf::fetch);
}

}  // namespace parlor::plugin
