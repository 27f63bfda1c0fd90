// What is known about one file in a plugin folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include <parlor/info.hpp>

namespace parlor::plugin {

enum class Standing : std::uint8_t { scanning, ok, rejected };

struct Entry {
  std::filesystem::path file;
  Standing standing = Standing::scanning;
  Info info;                     ///< Its id is empty unless the file loads, as a duplicate does.
  std::string reason;            ///< Why it is rejected: "truncated: it has 10 of its 20 bytes".
  std::filesystem::path winner;  ///< For a duplicate, the file that is used in its place.
  std::uint64_t revision = 0;    ///< Changes when the file does.
  bool too_new = false;          ///< It is rejected only because it needs a later Parlor.

  friend bool operator==(const Entry&, const Entry&) = default;

  bool ok() const { return standing == Standing::ok; }
};

}  // namespace parlor::plugin
