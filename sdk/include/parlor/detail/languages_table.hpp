// The C table for the catalogues that parlor_add_game() embeds, as assets named like "de.mo".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/abi.h"
#include "parlor/assets.hpp"
#include "parlor/detail/convert.hpp"
#include "parlor/text.hpp"

namespace parlor::detail {

#ifdef PARLOR_HAS_ASSETS
class LanguagesTable {
 public:
  /// Null for a game without any.
  static const parlor_languages* get() noexcept {
    try {
      static const std::string all = tags();
      static const parlor_languages table{all.c_str(), catalogue};
      return all.empty() ? nullptr : &table;
    } catch (...) {
      return nullptr;
    }
  }

 private:
  static constexpr std::string_view ending = ".mo";

  static std::string tags() {
    std::vector<std::string> found;
    for (const auto* file = parlor_embedded_files; file->name != nullptr; ++file) {
      const std::string_view name = file->name;
      if (name.ends_with(ending)) found.emplace_back(name.substr(0, name.size() - ending.size()));
    }
    return join(found);
  }

  static void catalogue(const char* tag, const parlor_out* out) {
    guarded(out, [&] {
      const auto bytes = asset(std::string(tag).append(ending));
      out->bytes(out->self, bytes.data(), bytes.size());
    });
  }
};
#endif

}  // namespace parlor::detail
