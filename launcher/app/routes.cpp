#include "app/routes.hpp"

#include <utility>

#include "app/global_keys.hpp"
#include "screens/game/game_screen.hpp"
#include "screens/game/help_screen.hpp"
#include "screens/game/network_screen.hpp"
#include "screens/history/export_dialog.hpp"
#include "screens/history/history_screen.hpp"
#include "screens/history/import_dialog.hpp"
#include "screens/home/home_screen.hpp"
#include "screens/home/plugins_screen.hpp"
#include "screens/home/record_dialog.hpp"
#include "screens/household/parental_screen.hpp"
#include "screens/household/welcome_screen.hpp"
#include "screens/profile/prizes_screen.hpp"
#include "screens/profile/profile_screen.hpp"
#include "screens/profile/settings_screen.hpp"
#include "screens/profile/unsaved_dialog.hpp"
#include "screens/shell/choice_dialog.hpp"
#include "screens/shell/form_dialog.hpp"
#include "screens/shell/keys_dialog.hpp"
#include "screens/shell/question_dialog.hpp"
#include "screens/study/analysis_screen.hpp"
#include "screens/study/editor_screen.hpp"
#include "screens/study/practice_screen.hpp"
#include "screens/study/review_screen.hpp"

namespace parlor::app {
namespace {

using namespace screens;

/// A visitor with an overload for each route and query.
class Wiring {
 public:
  using Made = std::unique_ptr<Screen>;

  explicit Wiring(const ScreenMaker& maker)
      : all_(maker.services), household_(maker.household), navigator_(household_.navigator) {}

  Made operator()(ToWelcome /*to*/) const { return std::make_unique<WelcomeScreen>(household_); }

  Made operator()(ToParentalControls to) const {
    return make<ParentalScreen>({navigator_, all_.toasts, all_.store, all_.games}, to.approval);
  }

  Made operator()(ToHome /*to*/) const {
    return make<HomeScreen>({household_, all_.games, profile(), all_.pictures, all_.clipboard});
  }

  Made operator()(ToGame to) const {
    return make<GameScreen>({navigator_, room(), board(), all_.clipboard, all_.toasts},
                            std::move(to.launch));
  }

  Made operator()(const ToNetworkGame& to) const {
    return make<NetworkScreen>({{navigator_, room(), board(), all_.clipboard, all_.toasts},
                                household_,
                                *household_.login.exchange()},
                               to.approach);
  }

  Made operator()(ToHelp to) const {
    return make<HelpScreen>({navigator_, room(), board(), all_.pictures}, std::move(to));
  }

  Made operator()(ToReview to) const {
    return make<ReviewScreen>({navigator_, room(), board(), all_.clipboard, all_.toasts},
                              std::move(to.game));
  }

  Made operator()(ToAnalysis to) const {
    return make<AnalysisScreen>({navigator_, room(), board(), all_.clipboard, all_.toasts},
                                std::move(to));
  }

  Made operator()(ToEditor to) const {
    return make<EditorScreen>({navigator_, room(), board(), all_.clipboard, all_.toasts},
                              std::move(to));
  }

  Made operator()(ToPractice /*to*/) const {
    return make<PracticeScreen>({navigator_, room(), board()});
  }

  Made operator()(ToHistory /*to*/) const {
    return make<HistoryScreen>({navigator_, room(), all_.pictures, all_.clipboard, all_.toasts});
  }

  Made operator()(ToImport to) const {
    return make<ImportDialog>({navigator_, room(), all_.clipboard, all_.toasts, chooser()},
                              std::move(to.likely_game), std::move(to.source));
  }

  Made operator()(ToExport to) const {
    return make<ExportDialog>({navigator_, room(), all_.clipboard, all_.toasts, chooser()},
                              std::move(to.games));
  }

  Made operator()(ToRecord to) const {
    return make<RecordDialog>({navigator_, profile()}, std::move(to.game));
  }

  Made operator()(ToPlugins /*to*/) const {
    return make<PluginsScreen>({navigator_, *all_.catalog, all_.installer, chooser()});
  }

  Made operator()(ToProfile /*to*/) const {
    return make<ProfileScreen>({household_, all_.games, profile()});
  }

  Made operator()(ToPrizes /*to*/) const {
    return make<PrizesScreen>({navigator_, all_.games, profile()});
  }

  Made operator()(ToSettings /*to*/) const {
    return make<SettingsScreen>(
        {navigator_, all_.settings, all_.languages, profile(), all_.sounds, all_.toasts});
  }

  Made operator()(ToUnsaved to) const {
    return std::make_unique<UnsavedDialog>(household_, std::move(to));
  }

  Made operator()(ToKeys to) const {
    for (ui::KeyHelp& line : ui::help_for(global_keys({}))) to.keys.push_back(std::move(line));
    return std::make_unique<KeysDialog>(navigator_, std::move(to.keys));
  }

  Made operator()(Question question) const {
    return std::make_unique<QuestionDialog>(navigator_, std::move(question));
  }

  Made operator()(Pick pick) const {
    return std::make_unique<ChoiceDialog>(navigator_, std::move(pick));
  }

  Made operator()(Prompt prompt) const {
    return make<FormDialog>({navigator_, all_.store, all_.mailbox, chooser()}, std::move(prompt));
  }

 private:
  template <class Opened, class... Arguments>
  static Made make(const typename Opened::Needs& needs, Arguments&&... arguments) {
    return std::make_unique<Opened>(needs, std::forward<Arguments>(arguments)...);
  }

  profiles::Profile& profile() const { return *household_.login.profile(); }
  play::Room room() const {
    return {.games = all_.games,
            .profile = profile(),
            .mailbox = all_.mailbox,
            .company = household_.login.company(),
            .clock = all_.time,
            .store = &all_.store};
  }
  FileChooser::Needs chooser() const { return {all_.mailbox, all_.window, all_.asks_system}; }
  Board::Needs board() const { return {all_.clock, all_.settings, all_.sounds, all_.voice}; }

  Services& all_;
  const Household& household_;
  Navigator& navigator_;
};

}  // namespace

std::unique_ptr<Screen> ScreenMaker::make(Route route) const {
  return std::visit(Wiring(*this), std::move(route));
}

std::unique_ptr<Screen> ScreenMaker::make(Query query) const {
  return std::visit(Wiring(*this), std::move(query));
}

}  // namespace parlor::app
