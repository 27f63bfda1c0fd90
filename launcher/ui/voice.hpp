// What the window has to say aloud.
#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace parlor::ui {

/// Without the signs that are only for the eye, which a reader would spell out.
std::string for_the_ear(const std::string& words);

class Voice {
 public:
  bool listening() const { return listening_; }
  void listen() { listening_ = true; }

  void say(const std::string& words) {
    if (listening_ && !words.empty()) unsaid_.push_back(for_the_ear(words));
  }

  /// Only the first time, for advice.
  void say_once(const std::string& words) {
    if (listening_ && advised_.insert(words).second) say(words);
  }

  /// For what a key has asked for. Whoever does not listen gets it in writing.
  void read_out(std::string words) {
    if (listening_) return say(words);
    to_write_ = std::move(words);
  }
  std::string take_to_write() { return std::exchange(to_write_, {}); }

  /// For words that stand in the window, given in every frame: they are said when they change.
  void keep_up(const std::string& topic, const std::string& words) {
    if (!listening_) return;
    if (std::exchange(said_[topic], words) != words) say(words);
    standing_[topic] = words;
  }
  /// They are said again, even if they are the same.
  void repeat(const std::string& topic) { said_.erase(topic); }

  /// Ends a frame: a topic that it has not kept up is forgotten.
  std::vector<std::string> take() {
    said_ = std::exchange(standing_, {});
    return std::exchange(unsaid_, {});
  }

 private:
  bool listening_ = false;
  std::string to_write_;
  std::set<std::string> advised_;
  std::vector<std::string> unsaid_;
  std::map<std::string, std::string> said_;
  std::map<std::string, std::string> standing_;
};

}  // namespace parlor::ui
