// Loading a plugin file into this process, or saying why it is not one.
#include "plugin/abi/library.hpp"

#include <system_error>

#include <fmt/core.h>
#include <boost/dll/shared_library.hpp>

#include "base/text.hpp"
#include "platform/library_file.hpp"
#include "plugin/abi/answers.hpp"
#include "plugin/abi/from_abi.hpp"

namespace parlor::plugin {
namespace {

constexpr const char* entry_point = "parlor_entry";

/// The loader's own words, from "... (dlerror ...: FILE: WORDS): a misleading errno".
std::string loader_words(std::string_view error, const std::string& file) {
  const auto from = error.find(": ", error.find("(dlerror"));
  if (from == std::string_view::npos) return std::string(error);
  error = error.substr(0, error.rfind("): ")).substr(from + 2);
  std::string text(error);
  for (const std::string& mention : {file + ": ", " (required by " + file + ")"}) {
    if (const auto at = text.find(mention); at != std::string::npos) text.erase(at, mention.size());
  }
  return base::repaired(text, most::sentence / 2);
}

std::string load_failure(const std::string& text) {
  constexpr std::string_view undefined = "undefined symbol: ";
  if (const auto at = text.find(undefined); at != std::string::npos) {
    return "missing symbol: " + text.substr(at + undefined.size());
  }
  if (const auto at = text.find(": cannot open shared object file"); at != std::string::npos) {
    return "missing dependency: " + text.substr(0, at);
  }
  if (text.ends_with("not found")) return "missing dependency: " + text;
  return "not a library that can be loaded: " + text;
}

std::shared_ptr<boost::dll::shared_library> load(const std::filesystem::path& file) {
  inspect_library(file);
  const auto whole = std::filesystem::absolute(file);
  try {
    // Without rtld_now, a missing symbol would end the process at its first call.
    return std::make_shared<boost::dll::shared_library>(whole, boost::dll::load_mode::rtld_now);
  } catch (const std::system_error& error) {
    throw Failure(load_failure(loader_words(error.what(), whole.string())));
  } catch (...) {
    throw current_failure();
  }
}

parlor_game usable_table(const parlor_game* given) {
  if (given == nullptr) throw Failure("its entry point gave no game");
  if (given->abi_major != PARLOR_ABI_MAJOR) {
    throw Failure(fmt::format("{} ABI: it needs version {}, and this Parlor has version {}",
                              given->abi_major > PARLOR_ABI_MAJOR ? "newer" : "unknown",
                              given->abi_major, PARLOR_ABI_MAJOR));
  }
  const parlor_game table = sized(given);
  if (!table.info || !table.start || !table.play || !table.release || !table.status ||
      !table.draw) {
    throw Failure("its table lacks one of info, start, play, release, status and draw");
  }
  return table;
}

}  // namespace

void inspect_library(const std::filesystem::path& file) {
  if (const auto defect = platform::library_defect(file)) throw Failure(*defect);
}

bool depends_on_system(std::string_view reason) {
  return reason.starts_with("missing ") || reason.starts_with("cannot ");
}

Library::Library(const std::filesystem::path& file) : loaded_(load(file)) {
  if (!loaded_->has(entry_point)) {
    throw Failure(fmt::format("no entry point: it does not export {}", entry_point));
  }
  const parlor_game* given = nullptr;
  ask([&](const parlor_out*) { given = loaded_->get<const parlor_game*()>(entry_point)(); });
  table_ = usable_table(given);
}

Library::Library(const parlor_game* table) : table_(usable_table(table)) {}

const void* Library::find_extension(const char* name) const {
  const void* found = nullptr;
  if (table_.extension != nullptr) ask([&](const parlor_out*) { found = table_.extension(name); });
  return found;
}

}  // namespace parlor::plugin
