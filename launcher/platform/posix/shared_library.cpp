// Loading a library with dlopen, and what the loader means by its messages.
#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>
#include <memory>

#include "base/message.hpp"
#include "base/text.hpp"
#include "platform/library_file.hpp"

namespace parlor::platform {
namespace {

/// Any name that is not a C++ one stays as it is.
std::string demangled(const std::string& symbol) {
  constexpr std::size_t longest = 512;
  if (!symbol.starts_with("_Z") || symbol.size() > longest) return symbol;
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return name ? base::repaired(name.get(), longest) : symbol;
}

// glibc gives no code for these, only its message, which is fixed while the locale is "C".
// Another loader's is passed on as it is.
LibraryDefect loader_defect(std::string_view message, const std::filesystem::path& file) {
  constexpr std::size_t longest = 2048;
  std::string text(message);
  for (const std::string& mention :
       {file.string() + ": ", " (required by " + file.string() + ")"}) {
    if (const auto at = text.find(mention); at != std::string::npos) text.erase(at, mention.size());
  }
  text = base::repaired(text, longest);

  constexpr std::string_view undefined = "undefined symbol: ";
  if (const auto at = text.find(undefined); at != std::string::npos) {
    const auto name = arg<"name">(demangled(text.substr(at + undefined.size())));
    return {.reason = tr("missing symbol: {name}", name), .of_the_system = true};
  }
  if (const auto at = text.find(": cannot open shared object file");
      at != std::string::npos || text.ends_with("not found")) {
    const auto name = arg<"name">(text.substr(0, at));
    return {.reason = tr("missing dependency: {name}", name), .of_the_system = true};
  }
  return {tr("not a library that can be loaded: {cause}", arg<"cause">(text))};
}

}  // namespace

SharedLibrary::SharedLibrary(const std::filesystem::path& file) {
  const auto whole = std::filesystem::absolute(file);
  // Without RTLD_NOW, a missing symbol would end the process at its first call.
  module_ = ::dlopen(whole.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (module_ == nullptr) defect_ = loader_defect(::dlerror(), whole);
}

SharedLibrary::~SharedLibrary() {
  if (module_ != nullptr) ::dlclose(module_);
}

void* SharedLibrary::address_of(const char* name) const {
  return module_ != nullptr ? ::dlsym(module_, name) : nullptr;
}

}  // namespace parlor::platform
