// parlor new: a project with a working game in it, made from one of the SDK's templates.
#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "platform/files.hpp"
#include "platform/library_file.hpp"
#include "plugin/checks.hpp"

namespace parlor::cli {
namespace {

namespace fs = std::filesystem;

struct Renaming {
  std::string from;
  std::string to;
};

void check_new_id(const std::string& id) {
  if (!plugin::is_game_id(id)) {
    throw UsageError(
        fmt::format("{} is not an id: that is 1 to 32 of a-z, 0-9 and '-', starting with a letter.",
                    quote(id)));
  }
  constexpr std::array cmake_targets = {"all", "clean", "help", "install", "package", "test"};
  if (std::ranges::count(cmake_targets, id) > 0) {
    throw UsageError(
        fmt::format("{} cannot be an id: CMake has a target of that name.", quote(id)));
  }
}

std::string title_of(std::string id) {
  id.front() = static_cast<char>(id.front() - 'a' + 'A');
  return id;
}

/// The id is the name in the template's `project` line.
std::string project_name(const std::string& cmake_lists) {
  constexpr std::string_view opening = "project(";
  return words(cmake_lists.substr(cmake_lists.find(opening) + opening.size()), " )").at(0);
}

std::string renamed(std::string text, const std::vector<Renaming>& renamings) {
  for (const auto& [from, to] : renamings) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
      text.replace(at, from.size(), to);
    }
  }
  return text;
}

std::string spaced(std::string title) {
  std::ranges::replace(title, '-', ' ');
  return title;
}

std::map<fs::path, std::string> project_files(const fs::path& prefix, const std::string& kind,
                                              const std::string& id) {
  constexpr std::size_t largest = 1 << 20;
  const fs::path source = prefix / "share/parlor/templates" / kind;
  const std::string own_id = project_name(platform::read_file(source / "CMakeLists.txt", largest));
  const std::string title = '"' + spaced(title_of(id)) + '"';
  const std::vector<Renaming> renamings = {
      {own_id, id},
      {'"' + title_of(own_id) + '"', title},
      {'"' + spaced(title_of(own_id)) + '"', title},
      {"REQUIRED", fmt::format("REQUIRED HINTS [=[{}]=]", prefix.generic_string())}};
  std::map<fs::path, std::string> files;
  for (const auto& file : fs::directory_iterator(source)) {
    files[file.path().filename()] = renamed(platform::read_file(file, largest), renamings);
  }
  return files;
}

Exit run_new(const Arguments& arguments) {
  const std::string id = arguments.text("ID");
  check_new_id(id);
  const platform::Folders folders = arguments.folders();
  const auto files =
      project_files(folders.programs.parent_path(), arguments.text("--template", "basic"), id);
  if (exists(fs::symlink_status(id))) {
    throw std::runtime_error(fmt::format("{} already exists here; nothing was changed.", id));
  }
  platform::create_folders(id);
  for (const auto& [name, text] : files) platform::write_atomically(id / name, text);
  fmt::print(
      "Created {0}/. The game is in {0}/game.hpp. To build, test and play it:\n\n"
      "  cd {0}\n"
      "  cmake -B build && cmake --build build && ctest --test-dir build\n"
      "  parlor check build/plugins/{0}{2}\n"
      "  parlor play {0} --plugins build/plugins\n\n"
      "While it is open, every build reloads it. To keep it, copy it to {1}.\n",
      id, base::printable(folders.user_plugins.string()), platform::library_ending());
  return Exit::success;
}

}  // namespace

Command new_command() {
  return {"new",
          "Create a folder with a working game in it",
          {{"ID", "", "The game's id, which is also the folder's name", Presence::required},
           {"--template",
            "KIND",
            "Tic-tac-toe (basic, the default), a game with a die, or a game for one",
            Presence::optional,
            {"basic", "dice", "solo"}}},
          run_new};
}

}  // namespace parlor::cli
