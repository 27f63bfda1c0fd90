// Loading a plugin file into this process, or saying why it is not one.
#include "plugin/abi/library.hpp"

#include "base/message.hpp"
#include "platform/library_file.hpp"
#include "plugin/abi/answers.hpp"
#include "plugin/abi/from_abi.hpp"
#include "plugin/features.hpp"

namespace parlor::plugin {
namespace {

constexpr const char* entry_point = "parlor_entry";

Failure failure_of(const platform::LibraryDefect& defect) {
  return Failure(defect.reason, defect.of_the_system ? Blame::system : Blame::game);
}

std::shared_ptr<platform::SharedLibrary> load(const std::filesystem::path& file) {
  inspect_library(file);
  std::shared_ptr<platform::SharedLibrary> library;
  try {
    library = std::make_shared<platform::SharedLibrary>(file);
  } catch (...) {
    throw current_failure();
  }
  if (library->defect()) throw failure_of(*library->defect());
  return library;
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
  auto* const entry = loaded_->find<const parlor_game*()>(entry_point);
  if (entry == nullptr) {
    throw Failure(tr("no entry point: it does not export {name}", arg<"name">(entry_point)));
  }
  const parlor_game* given = nullptr;
  ask([&](const parlor_out*) { given = entry(); });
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
