#include "app/screen_stack.hpp"

namespace parlor::app {

std::size_t ScreenStack::depth() const {
  std::size_t at = open_.size() - 1;
  while (at > 0 && open_[at]->is_dialog()) --at;
  return at;
}

void ScreenStack::push(std::unique_ptr<screens::Screen> screen) {
  if (!open_.empty() && !screen->is_dialog()) base().covered();
  open_.push_back(std::move(screen));
  changed_ = true;
}

void ScreenStack::back() {
  if (open_.size() > 1) close_down_to(open_.size() - 1);
}

void ScreenStack::close_down_to(std::size_t count) {
  while (open_.size() > count) {
    top().covered();
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
    changed_ = true;
  }
}

}  // namespace parlor::app
