// A file's bytes as they were at one moment, in a copy that has a name.
#include "platform/snapshot.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "platform/files.hpp"
#include "platform/generic/scratch.hpp"
#include "platform/library_file.hpp"

namespace parlor::platform {

Snapshot::Snapshot(const std::filesystem::path& file, const std::filesystem::path& scratch) {
  const std::string bytes = read_file(file, SIZE_MAX);
  Scratch own = make_scratch(scratch);
  name_ = own.folder / std::string("game").append(library_ending());
  std::ofstream copy(name_, std::ios::binary);
  if (!(copy << bytes << std::flush)) {
    throw std::system_error(errno, std::generic_category(), name_.string());
  }
  in_use_ = std::move(own.in_use);
}

Snapshot::~Snapshot() { discard_tree(name_.parent_path()); }

}  // namespace parlor::platform
