// The system's file chooser, as a screen uses it. The window goes on meanwhile.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/worker.hpp"
#include "platform/file_chooser.hpp"
#include "ui/text_field.hpp"

namespace parlor::screens {

/// The system's dialog closes when this goes.
class FileChooser {
 public:
  using Kind = platform::FileRequest::Kind;
  using Chosen = std::function<void(const std::filesystem::path&)>;

  struct Needs {
    base::Mailbox& mailbox;
    const media::Window& window;
    bool offered = false;  ///< Not to a script.
  };

  /// A field for a path that can also be chosen.
  struct PathField {
    ui::TextField& field;
    std::string label;
    Kind kind = Kind::existing_file;
    std::string title;  ///< The chooser's.
    ui::Action submit;
    Chosen chosen;  ///< Called, if it is there, once the field has the path.
  };

  explicit FileChooser(const Needs& needs) : needs_(needs), worker_(needs.mailbox) {}

  bool offered() const { return needs_.offered; }
  /// The player has yet to answer.
  bool open() const { return open_; }
  /// Calls `no_chooser` if it is not offered or the system has none, and nothing on Cancel.
  void choose(platform::FileRequest request, Chosen chosen, ui::Action no_chooser);
  /// Starts at the path that the field has.
  void browse(const PathField& path);
  /// As TextField::draw, with a Browse button beside the field if a chooser is offered.
  void draw(ui::Ui& ui, Rect& area, const PathField& path);

 private:
  Needs needs_;
  bool open_ = false;
  base::Worker worker_;
};

}  // namespace parlor::screens
