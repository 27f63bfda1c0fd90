// What any screen may ask the player, in a dialog. Each calls back once its dialog has closed.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <parlor/info.hpp>

#include "base/message.hpp"
#include "platform/file_chooser.hpp"
#include "profiles/household/store.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

struct Question {
  std::string title;
  std::string text;
  std::string answer;  ///< The label of the button that agrees; the other is Cancel.
  ui::Action agreed;
  ui::Look look = ui::Look::primary;  ///< With `danger`, Enter cancels.
};

/// One of any number of things.
struct Pick {
  std::string title;
  std::vector<Choice> choices;
  std::string present;  ///< The id that is marked.
  std::function<void(const std::string& id)> choose;
};

/// Text fields whose answer takes a moment to work out, such as a password's.
struct Prompt {
  struct Field {
    std::string id;
    std::string label;
    std::string text;
    ui::TextField::Echo echo = ui::TextField::Echo::plain;
    /// For a path, what the system's file chooser looks for. Only the first field may be one.
    std::optional<platform::FileRequest::Kind> path;
  };
  /// Shown in red under that field, which takes the focus.
  struct Objection {
    std::size_t field = 0;
    std::string reason;
  };
  /// An action runs on the main thread.
  using Reply = std::variant<Objection, ui::Action>;
  using Texts = std::vector<std::string>;

  std::string id;
  std::string title;
  std::string text;
  std::vector<Field> fields;
  std::string answer;  ///< The label of the button that submits; Enter in any field does too.
  /// Runs on a worker thread, so it may use the store and no other service.
  std::function<Reply(const profiles::Store&, const Texts&)> submit;
};

inline Prompt::Field secret_field(std::string id, std::string label) {
  return {.id = std::move(id), .label = std::move(label), .echo = ui::TextField::Echo::masked};
}

inline Prompt::Field file_field(platform::FileRequest::Kind kind, std::string text = "") {
  return {.id = "file", .label = tr("File"), .text = std::move(text), .path = kind};
}

using Query = std::variant<Question, Pick, Prompt>;

}  // namespace parlor::screens
