// Serves the window to a screen reader, from the moment that there is one.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>

#include "app/services.hpp"
#include "platform/screen_reader.hpp"
#include "ui/ui.hpp"

namespace parlor::app {

class Listener {
 public:
  /// `asked` is called on the main thread with each of a reader's requests.
  Listener(Services& services, platform::ScreenReader::Asking asked)
      : services_(services), asked_(std::move(asked)) {}
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() { services_.window.offer_keys_to({}); }

  /// Its thread sleeps until assistive technology is on. Only then is the bridge loaded.
  void await();
  void adopt(std::unique_ptr<platform::ScreenReader> reader);

  /// Of the frame that has just been built.
  void tell(const ui::Ui& ui);

 private:
  void connect();

  Services& services_;
  platform::ScreenReader::Asking asked_;
  std::unique_ptr<platform::ScreenReader> reader_;
  platform::AccessibleTree told_;
  std::jthread watch_;
};

}  // namespace parlor::app
