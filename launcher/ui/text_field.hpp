// A one-line text field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "ui/ui.hpp"

namespace parlor::ui {

class TextField {
 public:
  enum class Echo : std::uint8_t { plain, masked };

  explicit TextField(std::string id, Echo echo = Echo::plain) : id_(std::move(id)), echo_(echo) {}

  const std::string& text() const { return text_; }
  /// Leaves all of it selected.
  void set_text(std::string text);
  /// Shown in red under the field until the text changes.
  const std::string& error() const { return error_; }
  void set_error(std::string error) { error_ = std::move(error); }

  /// Of the label, the field and a line for its error.
  static constexpr float height = 84;

  /// Cuts `height` from the top of `area`, or more for a long error. Enter calls `submit`.
  /// Gives the box, `spare` wide, that it has left free at its right.
  Rect draw(Ui& ui, Rect& area, const std::string& label, const Action& submit,
            bool preferred = false, float spare = 0);
  /// The box alone, with the label in it while it is empty.
  Touch draw_bare(Ui& ui, Rect box, const std::string& label, const Action& submit);

 private:
  std::string shown(Ui& ui) const;
  /// Where the caret can stand, by offset in the text and position on the screen.
  std::vector<media::Caret> carets(Ui& ui) const;
  Touch draw_box(Ui& ui, Rect box, const std::string& label, const Action& submit, bool preferred);
  Telling telling(Ui& ui) const;
  bool runs_backwards(Ui& ui) const;
  void draw_text(Ui& ui, Rect inside, bool focused);
  bool point(Ui& ui, const Input& input, float left);
  bool edit(Ui& ui, const Input& input);
  bool use_clipboard(Ui& ui, const Input& input);
  std::size_t step(Ui& ui, int direction, bool by_word) const;
  void replace_selection(const std::string& with);

  std::string id_;
  Echo echo_;
  std::string text_;
  std::string error_;
  std::string composition_;
  std::size_t caret_ = 0;
  std::size_t anchor_ = 0;  ///< The other end of the selection.
  float shift_ = 0;         ///< How far the text has slid to the left.
  bool selecting_ = false;
};

}  // namespace parlor::ui
