// Loading a plugin file into this process, or saying why it is not one.
#include "plugin/abi/library.hpp"

#include <system_error>

#include <boost/dll/shared_library.hpp>

#include "base/message.hpp"
#include "platform/library_file.hpp"
#include "plugin/abi/answers.hpp"
#include "plugin/abi/from_abi.hpp"
#include "plugin/features.hpp"

namespace parlor::plugin {
namespace {

constexpr const char* entry_point = "parlor_entry";

/// The loader's own words, from Boost's "... (dlerror ...: WORDS): a misleading errno".
std::string_view loader_words(std::string_view error) {
  const auto from = error.find(": ", error.find("(dlerror"));
  if (from == std::string_view::npos) return error;
  return error.substr(0, error.rfind("): ")).substr(from + 2);
}

Failure failure_of(const platform::LibraryDefect& defect) {
  return Failure(defect.reason, defect.of_the_system ? Blame::system : Blame::game);
}

std::shared_ptr<boost::dll::shared_library> load(const std::filesystem::path& file) {
  inspect_library(file);
  const auto whole = std::filesystem::absolute(file);
  try {
    // Without rtld_now, a missing symbol would end the process at its first call.
    return std::make_shared<boost::dll::shared_library>(whole, boost::dll::load_mode::rtld_now);
  } catch (const std::system_error& error) {
    throw failure_of(platform::loader_defect(loader_words(error.what()), whole));
  } catch (...) {
    throw current_failure();
  }
}

parlor_game usable_table(const parlor_game* given) {
  if (given == nullptr) throw Failure(tr("its entry point gave no game"));
  if (given->abi_major != PARLOR_ABI_MAJOR) {
    const auto needed = arg<"needed">(given->abi_major);
    const auto present = arg<"present">(PARLOR_ABI_MAJOR);
    if (given->abi_major > PARLOR_ABI_MAJOR) {
      throw Failure(
          tr("newer ABI: it needs version {needed}, and this Parlor has version {present}", needed,
             present),
          Blame::age);
    }
    throw Failure(
        tr("unknown ABI: it needs version {needed}, and this Parlor has version {present}", needed,
           present));
  }
  const parlor_game table = sized(given);
  if (!table.info || !table.start || !table.play || !table.release || !table.status ||
      !table.draw) {
    throw Failure(tr("its table lacks one of info, start, play, release, status and draw"));
  }
  return table;
}

}  // namespace

void inspect_library(const std::filesystem::path& file) {
  if (const auto defect = platform::library_defect(file)) throw failure_of(*defect);
}

Library::Library(const std::filesystem::path& file) : loaded_(load(file)) {
  if (!loaded_->has(entry_point)) {
    throw Failure(tr("no entry point: it does not export {name}", arg<"name">(entry_point)));
  }
  const parlor_game* given = nullptr;
  ask([&](const parlor_out*) { given = loaded_->get<const parlor_game*()>(entry_point)(); });
  adopt(given);
}

Library::Library(const parlor_game* table) { adopt(table); }

void Library::adopt(const parlor_game* table) {
  table_ = usable_table(table);
  const parlor_info* info = nullptr;
  if (table_.greet != nullptr)
    ask([&](const parlor_out*) { info = table_.greet(supported_features()); });
  if (info != nullptr) table_.info = info;
  if (const auto* editor = extension<parlor_game>(PARLOR_EDITOR)) editor_ = usable_table(editor);
}

const void* Library::find_extension(const char* name) const {
  const void* found = nullptr;
  if (table_.extension != nullptr) ask([&](const parlor_out*) { found = table_.extension(name); });
  return found;
}

}  // namespace parlor::plugin
