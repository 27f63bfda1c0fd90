// Short messages that float over any screen without getting in the way.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "screens/shell/screen.hpp"

namespace parlor::screens {

enum class Tone : std::uint8_t { plain, good, prize, warning };

struct Toast {
  Tone tone =
      Tone::plain;  ///< A warning stays until it is dismissed; the others leave by themselves.
  std::string text;
  std::string topic;  ///< If given, it replaces the earlier toast on that topic.
};

/// The colour and the icon that go with a tone.
Color tone_color(const ui::Colors& colors, Tone tone);
const char* tone_icon(Tone tone);

class Toasts {
 public:
  void add(Toast toast);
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

  void draw_one(ui::Ui& ui, Rect& column, Waiting& toast);

  std::vector<Waiting> toasts_;
  const Screen* screen_ = nullptr;
};

}  // namespace parlor::screens
