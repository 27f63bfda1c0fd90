// Hears when the guardian's files change.
#include "profiles/household/guardian_watch.hpp"

#include <utility>

#include "platform/folder_watch.hpp"

namespace parlor::profiles {

GuardianWatch::GuardianWatch(const std::filesystem::path& saves, std::function<void()> changed)
    : thread_([watch = platform::FolderWatch({saves}, {"guardian.save"}),
               changed = std::move(changed)](const std::stop_token& stop) mutable {
        while (watch.wait(stop)) changed();
      }) {}

}  // namespace parlor::profiles
