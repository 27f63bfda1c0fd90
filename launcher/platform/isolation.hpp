// Runs risky work in a throw-away copy of this process.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>

namespace parlor::platform {

/// Calls `work` in a child process, and brings back what it left in `result`. False when it
/// returned false, crashed, or had not finished by the deadline; `result` may then be partly
/// filled. The child has only the calling thread, so `work` must take no lock that another may
/// hold.
bool run_isolated(const std::function<bool()>& work, std::span<std::byte> result,
                  std::chrono::steady_clock::time_point deadline);

}  // namespace parlor::platform
