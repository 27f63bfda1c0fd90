// News about the files that the person must be told.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace parlor::profiles {

struct Notice {
  enum class Kind : std::uint8_t {
    write_failed,  ///< Told once, until `caught_up` follows.
    caught_up,     ///< Everything that had failed is now written.
    repaired,      ///< One copy was damaged and the other was used.
    lost,          ///< Neither copy could be used.
    newer,         ///< The file is from a later release and is left alone.
    joined,        ///< Something else changed a file, and nothing of either version is lost.
    set_aside,     ///< Two versions could not be joined, and one is kept under another name.
    rewritten,     ///< Files had vanished, and have been written again from memory.
  };

  Kind kind;
  std::string text;  ///< Whole sentences.

  /// It speaks of tries to come, and so is out of date once the profile has closed.
  bool is_passing() const { return kind == Kind::write_failed || kind == Kind::caught_up; }
};

/// A queue that any thread may use.
class Notices {
 public:
  /// `wake` is called after each post, on the thread that posted.
  explicit Notices(std::function<void()> wake = {}) : wake_(std::move(wake)) {}

  /// A file from a later release is mentioned only once, however often it is met.
  void post(Notice notice);

  std::vector<Notice> take();

  /// Rouses whoever takes the notices, when there is other work for that thread.
  void wake() const;

 private:
  std::function<void()> wake_;
  std::mutex mutex_;
  std::vector<Notice> waiting_;
  std::set<std::string> mentioned_;
};

}  // namespace parlor::profiles
