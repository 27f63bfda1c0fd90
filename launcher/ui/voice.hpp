// What the window has to say aloud.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace parlor::ui {

class Voice {
 public:
  bool listening() const { return listening_; }
  void listen() { listening_ = true; }

  void say(std::string words) {
    if (listening_ && !words.empty()) unsaid_.push_back(std::move(words));
  }

  /// For what a key has asked for. Whoever does not listen gets it in writing.
  void read_out(std::string words) {
    if (listening_) return say(std::move(words));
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
  std::vector<std::string> unsaid_;
  std::map<std::string, std::string> said_;
  std::map<std::string, std::string> standing_;
};

}  // namespace parlor::ui
