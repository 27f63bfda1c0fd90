// The option --renderer.
#pragma once

#include "cli/command.hpp"
#include "media/window/window.hpp"

namespace parlor::cli {

inline media::Renderer chosen_renderer(const Arguments& arguments) {
  return arguments.text("--renderer") == "software" ? media::Renderer::software
                                                    : media::Renderer::automatic;
}

}  // namespace parlor::cli
