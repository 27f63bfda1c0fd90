// Runs one search on several threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <concepts>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace parlor {

/// The most threads that one search is given, whatever it asks for.
inline constexpr int max_threads = 64;

/// Calls `work(worker, done)` for workers 0 to `threads` - 1 at once, and waits for them all.
///
/// Worker 0 runs on the calling thread, so it alone may report progress. `done` turns true as soon
/// as any worker returns or throws: workers that race for one answer should poll it, and workers
/// that drain a queue can ignore it. If the system refuses a thread, the search goes on with fewer.
/// A worker's exception is thrown again here.
template <std::invocable<int, const std::atomic<bool>&> Work>
void run_on_threads(int threads, const Work& work) {
  threads = std::clamp(threads, 1, max_threads);
  std::atomic<bool> done = false;
  std::vector<std::exception_ptr> failures(threads);
  const auto run = [&](int worker) {
    try {
      work(worker, done);
    } catch (...) {
      failures[worker] = std::current_exception();
    }
    done = true;
  };

  std::vector<std::thread> others;
  others.reserve(threads);
  for (int worker = 1; worker < threads; ++worker) {
    try {
      others.emplace_back(run, worker);
    } catch (const std::system_error&) {
      break;
    }
  }
  run(0);
  for (std::thread& thread : others) thread.join();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace parlor
