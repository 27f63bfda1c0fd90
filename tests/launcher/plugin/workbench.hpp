// A throw-away folder with plugins in it, for tests of the plugin layer and the command line.
#pragma once

#ifndef _WIN32
#include <sys/wait.h>
#endif

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "platform/files.hpp"
#include "platform/programs.hpp"
#include "plugin/catalog/catalog.hpp"
#include "support/mentions.hpp"
#include "support/system.hpp"

namespace parlor::test {

inline const std::filesystem::path host_program =
    build_folder / "bin" / platform::program_file("parlor-host");
inline const std::filesystem::path nim_file = built_game("tests/games/nim");

inline std::string bytes_of(const std::filesystem::path& file) {
  return platform::read_file(file, SIZE_MAX);
}

/// The rogue game with these orders: see games/rogue.cpp.
inline std::string rogue_bytes(const std::string& orders) {
  std::string bytes = bytes_of(built_game("tests/games/rogue"));
  return bytes.replace(bytes.find("ROGUE ORDERS"), orders.size() + 1, orders + '\0');
}

/// Whether it comes true before anybody's patience would run out.
template <class Condition>
bool eventually(Condition holds) {
  for (int tries = 0; tries < 3000 && !holds(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return holds();
}

struct Ran {
  int status = 0;
  std::string out;
  std::string error;
};

class Workbench {
 public:
  Workbench() = default;
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;
  ~Workbench() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }

  std::filesystem::path operator/(const std::string& name) const { return root_ / name; }

  /// Writes in place, as `cp` does.
  std::filesystem::path put(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories((root_ / name).parent_path());
    std::ofstream(root_ / name, std::ios::binary) << bytes;
    return root_ / name;
  }

  plugin::CatalogSettings settings() const {
    return {.folders = {root_ / "data/user", root_ / "bundled"},
            .install_folder = root_ / "data/user",
            .cache_file = root_ / "cache/scans",
            .host = host_program};
  }

#ifndef _WIN32
  /// A shell command that runs here, with the built `parlor` on its path and a cache of its own.
  std::string in_shell(const std::string& command) const {
    return "cd '" + root_.string() + "' && export XDG_CACHE_HOME=\"$PWD/cache\" PATH='" +
           tested_programs.string() + "':\"$PATH\" && " + command;
  }

  Ran run(const std::string& command, const std::string& input = {}) const {
    put("input", input);
    const int status = std::system(in_shell("(" + command + ") <input >out 2>error").c_str());
    return {WEXITSTATUS(status), bytes_of(root_ / "out"), bytes_of(root_ / "error")};
  }
#endif

 private:
  std::filesystem::path root_ = new_temporary_folder();
};

inline std::unique_ptr<plugin::Game> hosted(const std::filesystem::path& file,
                                            plugin::Deadlines deadlines = {}) {
  const plugin::HostPlan plan{host_program, plugin::copy_plugin(file), deadlines};
  return plugin::remote_game(plan, plugin::probe(plan));
}

/// A host's first argument is the id of its launcher.
inline std::vector<int> host_ids_of(int launcher) {
  const std::string ending = "parlor-host" + ('\0' + std::to_string(launcher)) + '\0';
  std::vector<int> ids;
  for (const auto& process : std::filesystem::directory_iterator("/proc")) {
    std::string arguments;
    std::getline(std::ifstream(process.path() / "cmdline"), arguments);
    if (arguments.find(ending) != std::string::npos)
      ids.push_back(std::stoi(process.path().filename().string()));
  }
  return ids;
}

inline int hosts_of(int launcher) { return static_cast<int>(host_ids_of(launcher).size()); }

}  // namespace parlor::test
