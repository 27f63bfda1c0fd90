#include "screens/shell/installer.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "plugin/words.hpp"

namespace parlor::screens {

void Installer::install(const std::filesystem::path& file) {
  worker_.run([&toasts = toasts_, &catalog = catalog_, file](auto& job) {
    job.post([&toasts, entry = catalog.install(file, job.stop()),
              name = quote(file.filename().string())] {
      if (entry) {
        toasts.add({Tone::good,
                    tr("{game} has been added.", arg<"game">(plugin::game_name(entry->info)))});
      } else {
        toasts.add({Tone::warning, tr("{file} was not added: {reason}", arg<"file">(name),
                                      arg<"reason">(entry.reason()))});
      }
    });
  });
}

}  // namespace parlor::screens
