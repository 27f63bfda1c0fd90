// Adds a game from its file, and says what became of it.
#pragma once

#include <filesystem>

#include "base/worker.hpp"
#include "plugin/catalog/catalog.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

class Installer {
 public:
  Installer(plugin::Catalog& catalog, base::Mailbox& mailbox, Toasts& toasts)
      : catalog_(catalog), toasts_(toasts), worker_(mailbox) {}

  void install(const std::filesystem::path& file);

 private:
  plugin::Catalog& catalog_;
  Toasts& toasts_;
  base::Worker worker_;
};

}  // namespace parlor::screens
