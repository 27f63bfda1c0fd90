// Here the variables say all that there is to say.
#include "platform/languages.hpp"

namespace parlor::platform {

std::vector<std::string> interface_languages() { return {}; }

}  // namespace parlor::platform
