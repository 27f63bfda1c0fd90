// Which of the processor's instructions a search may use.
#pragma once

#include <cstdint>

namespace othello {

/// Both give the same results, node for node.
enum class Instructions : std::uint8_t { portable, fastest };

}  // namespace othello
