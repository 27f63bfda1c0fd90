// Short messages that float over any screen without getting in the way.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "screens/shell/screen.hpp"
#include "screens/shell/tone.hpp"

namespace parlor::screens {

struct Toast {
  /// A warning stays until it is dismissed; the others leave by themselves.
  Tone tone = Tone::plain;
  std::string text;
  std::string topic;  ///< If given, it replaces the earlier toast on that topic.
};

class Toasts {
 public:
  void add(Toast toast);
  /// What one person has been shown is not for the next.
  void forget_shown();
  /// All but warnings belong to the screen on which they first showed, and leave with it.
  void draw(ui::Ui& ui, const Screen& screen);
  void describe(Description& description) const;
  /// When one will leave.
  std::optional<std::chrono::steady_clock::time_point> due() const;

 private:
  struct Waiting : Toast {
    std::optional<std::chrono::steady_clock::time_point> leaves;
    std::optional<float> shown_at;
  };

  void draw_one(ui::Ui& ui, Rect& column, const Waiting& toast);

  std::vector<Waiting> toasts_;
  const Screen* screen_ = nullptr;
};

}  // namespace parlor::screens
