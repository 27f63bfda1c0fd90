// The screens and dialogs that are open, the first screen or Home at the bottom.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "app/routes.hpp"

namespace parlor::app {

class ScreenStack final : public screens::Navigator {
 public:
  ScreenStack(Services& services, screens::Login& login)
      : maker_{services, {*this, services.toasts, login, services.store}} {}

  void go(screens::Route route) override { push(maker_.make(std::move(route))); }
  void ask(screens::Query query) override { push(maker_.make(std::move(query))); }
  void back() override;
  bool on_top(const screens::Screen& screen) const override {
    return !open_.empty() && &top() == &screen;
  }

  const screens::Household& household() const { return maker_.household; }

  screens::Screen& top() const { return *open_.back(); }
  /// The topmost that is no dialog, and how many lie under it.
  screens::Screen& base() const { return *open_[depth()]; }
  std::size_t depth() const;
  /// The base, then the dialogs over it.
  std::span<const std::unique_ptr<screens::Screen>> in_view() const {
    return std::span(open_).subspan(depth());
  }

  /// Until that many are left. With none, open one before the next frame.
  void close_down_to(std::size_t count);
  /// Destroys the screens that have closed. None of them may be in a call.
  void discard_closed() { closed_.clear(); }
  /// A screen has opened or closed since the last call.
  bool take_change() { return std::exchange(changed_, false); }

 private:
  void push(std::unique_ptr<screens::Screen> screen);

  ScreenMaker maker_;
  std::vector<std::unique_ptr<screens::Screen>> open_;
  std::vector<std::unique_ptr<screens::Screen>> closed_;
  bool changed_ = false;
};

}  // namespace parlor::app
