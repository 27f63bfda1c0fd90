// Tells what happens on a board, and reads it out when asked.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "screens/table/board_picture.hpp"
#include "ui/keys.hpp"
#include "ui/voice.hpp"

namespace parlor::screens {

class Narrator {
 public:
  Narrator(BoardPicture& picture, ui::Voice& voice) : picture_(picture), voice_(voice) {}

  /// Both are called before the picture is given the line. A move may have passes after it.
  void tell_move(const plugin::Line& line, std::size_t passes);
  void tell_position(const plugin::Line& line);

  ui::KeyTable keys(bool ended);

 private:
  using Wording = std::function<std::string(const plugin::Replay&)>;

  void with_replay(const plugin::Line& line, std::function<void(const plugin::Replay&)> then);
  void read(Wording wording);

  BoardPicture& picture_;
  ui::Voice& voice_;
};

}  // namespace parlor::screens
