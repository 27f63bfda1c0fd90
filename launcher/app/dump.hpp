// What a script sees of the window.
#pragma once

#include <string>
#include <vector>

#include "screens/shell/screen.hpp"

namespace parlor::app {

/// The controls that a script can click by their labels.
std::vector<ui::Element> clickable(std::vector<ui::Element> elements);

std::vector<std::string> labels_of(const std::vector<ui::Element>& elements);

/// One line of JSON.
std::string dump(const screens::Description& description);

}  // namespace parlor::app
