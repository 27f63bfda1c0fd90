#include "platform/desktop/osascript.hpp"

#include <array>
#include <functional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "platform/channel.hpp"
#include "platform/process.hpp"
#include "platform/programs.hpp"

namespace parlor::platform {
namespace {

// Both are JavaScript for Automation. Words and paths reach them as arguments, never as code.

/// Prints the path, or "cancelled". Error -128 is the Cancel button.
constexpr const char* chooser_script = R"(
function run([kind, title, folder, name]) {
  const app = Application.currentApplication();
  app.includeStandardAdditions = true;
  app.activate();
  const options = {withPrompt: title};
  if (folder) options.defaultLocation = Path(folder);
  if (kind === 'new') options.defaultName = name;
  try {
    if (kind === 'new') return app.chooseFileName(options).toString();
    return (kind === 'folder' ? app.chooseFolder(options) : app.chooseFile(options)).toString();
  } catch (error) {
    if (error.errorNumber === -128) return 'cancelled';
    throw error;
  }
})";

/// Prints a line now, and one at each notification.
constexpr const char* theme_script = R"(
ObjC.import('Foundation');
function tell() {
  const defaults = $.NSUserDefaults.standardUserDefaults;
  defaults.synchronize;
  const dark = ObjC.unwrap(defaults.stringForKey('AppleInterfaceStyle')) === 'Dark';
  $.NSFileHandle.fileHandleWithStandardOutput.writeData(
      $(dark ? 'dark\n' : 'light\n').dataUsingEncoding($.NSUTF8StringEncoding));
}
ObjC.registerSubclass({
  name: 'ParlorThemeWatch',
  methods: {'changed:': {types: ['void', ['id']], implementation: function (news) { tell(); }}},
});
const watch = $.ParlorThemeWatch.alloc.init;
$.NSDistributedNotificationCenter.defaultCenter.addObserverSelectorNameObject(
    watch, 'changed:', 'AppleInterfaceThemeChangedNotification', $());
tell();
$.NSRunLoop.currentRunLoop.run;
)";

/// Calls `grew` with all that is printed and not yet erased, after each byte. False if it was
/// stopped, or could not be started.
bool run_osascript(const std::filesystem::path& program, const char* script,
                   const std::vector<std::string>& arguments, const std::stop_token& stop,
                   const std::function<void(std::string&)>& grew) try {
  std::string command = "exec " + command_for(program) + " -l JavaScript -e " + command_for(script);
  for (const std::string& argument : arguments) command += ' ' + command_for(argument);
  const Process process(ShellCommand{command});
  const Channel& ours = process.channel();
  const Patience patience(stop);
  for (std::string printed; ours.fill(printed, printed.size() + 1, patience) == Waited::done;) {
    grew(printed);
  }
  return !stop.stop_requested();
} catch (const std::system_error&) {
  return false;
}

}  // namespace

FileAnswer Osascript::choose_file(const FileRequest& request, const std::stop_token& stop) const {
  constexpr std::array kinds = {"existing", "new", "folder"};
  std::string printed;
  const bool ended =
      run_osascript(program, chooser_script,
                    {kinds.at(static_cast<std::size_t>(request.kind)), request.title,
                     request.folder.string(), request.name},
                    stop, [&](std::string& more) { printed += std::exchange(more, {}); });
  if (!ended || !printed.ends_with('\n')) return {};
  printed.pop_back();
  if (printed == "cancelled") return {FileAnswer::Kind::cancelled};
  return printed.starts_with('/') ? FileAnswer{FileAnswer::Kind::chosen, printed} : FileAnswer{};
}

void Osascript::watch_theme(const ThemeNews& tell, const std::stop_token& stop) const {
  run_osascript(program, theme_script, {}, stop, [&](std::string& line) {
    if (!line.ends_with('\n')) return;
    tell(std::exchange(line, {}) == "dark\n" ? SystemTheme::dark : SystemTheme::light);
  });
}

}  // namespace parlor::platform
