// Still pictures drawn by games, for cards and pages, fetched without holding up the window.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/worker.hpp"
#include "plugin/catalog/catalog.hpp"
#include "screens/shell/image_notices.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// What stands in for the picture of a game that is missing, or fails.
void draw_no_picture(ui::Ui& ui, Rect area);

class Pictures {
 public:
  Pictures(plugin::Catalog& catalog, base::Mailbox& mailbox, ImageNotices& notices)
      : catalog_(catalog),
        notices_(notices),
        workers_{base::Worker(mailbox), base::Worker(mailbox)} {}

  /// Shows the diagram in `area` once it has arrived with its images. Until a new size or palette
  /// has been drawn, the picture before it stands in.
  void draw(ui::Ui& ui, Rect area, const plugin::Entry& game, const Diagram& diagram);
  /// The same for a position that keeps changing, such as the chosen row's: one is kept a game.
  void draw_chosen(ui::Ui& ui, Rect area, const plugin::Entry& game, const plugin::Line& line,
                   Seat near = Seat::first);
  /// The same, and gives the line's first moves as the game shows them, once they have arrived.
  const std::vector<std::string>& draw_with_opening(ui::Ui& ui, Rect area,
                                                    const plugin::Entry& game,
                                                    const plugin::Line& line);

 private:
  /// All that can make a picture out of date.
  struct Wish {
    std::uint64_t revision = 0;
    View view;
    float scale = 1;
    plugin::Line line;  ///< If it is no diagram.
    bool with_opening = false;
    std::string language;

    friend bool operator==(const Wish&, const Wish&) = default;
  };

  struct Slot {
    Wish wish;  ///< That `frame` was drawn for.
    std::shared_ptr<const Frame> frame;
    std::shared_ptr<const media::Artwork> artwork;
    std::vector<std::string> opening;
    bool waiting = false;
  };

  void show(ui::Ui& ui, Rect area, Slot& slot, const plugin::Entry& game, const Diagram& diagram,
            const plugin::Line& line, Seat near, bool with_opening = false);
  void fetch(Slot& slot, const plugin::Entry& game, const Diagram& diagram, const Wish& wish);

  plugin::Catalog& catalog_;
  ImageNotices& notices_;
  std::map<std::string, Slot> slots_;
  /// Two, so that one game that hangs does not hold up every picture.
  std::array<base::Worker, 2> workers_;
  std::array<int, 2> queued_{};
};

}  // namespace parlor::screens
