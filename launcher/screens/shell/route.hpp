// Every place that a screen can ask to go to, as plain values.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "play/network/approach.hpp"
#include "play/records/export.hpp"
#include "play/records/importer.hpp"
#include "play/setup.hpp"
#include "profiles/household/guardian.hpp"
#include "ui/keys.hpp"

namespace parlor::screens {

struct ToWelcome {};
struct ToParentalControls {
  profiles::Approval approval;
};

// These need someone to be logged in.

struct ToHome {};
struct ToGame {
  play::Launch launch;
};
struct ToNetworkGame {
  play::Approach approach;
};
struct ToHelp {
  enum class Part : std::uint8_t { pages, lessons };

  Info game;
  std::vector<ui::KeyHelp> keys;
  Part part = Part::pages;
};
struct ToReview {
  profiles::SavedGame game;
};
struct ToAnalysis {
  profiles::SavedGame game;
  std::size_t plies = 0;  ///< Of its moves, to open after.
  Seat near = Seat::first;
};
struct ToEditor {
  play::Spot spot;
  Seat near = Seat::first;
  /// Starts a game once the editor has closed. Without it, the position is only tried.
  std::function<void(const play::Spot&)> play;
};
struct ToPractice {};
struct ToHistory {};
struct ToImport {
  std::string likely_game;  ///< Gets the records if no other game makes more sense of them.
  std::optional<play::RecordSource> source;  ///< Without one, it asks.
};
struct ToExport {
  play::Excerpt games;
};
struct ToRecord {
  Info game;
};
struct ToPlugins {};
struct ToProfile {};
struct ToPrizes {};
struct ToSettings {};
struct ToUnsaved {
  enum class Parting : std::uint8_t { log_out, quit };

  Parting parting = Parting::quit;
  std::string cause;  ///< Why something cannot be saved, as a phrase.
  std::function<std::optional<std::string>()> try_again;  ///< Gives the cause if it fails.
  std::function<void()> leave;
};

struct ToKeys {
  std::vector<ui::KeyHelp> keys;  ///< Those that work everywhere are added.
};

using Route =
    std::variant<ToWelcome, ToParentalControls, ToHome, ToGame, ToNetworkGame, ToHelp, ToReview,
                 ToAnalysis, ToEditor, ToPractice, ToHistory, ToImport, ToExport, ToRecord,
                 ToPlugins, ToProfile, ToPrizes, ToSettings, ToUnsaved, ToKeys>;

}  // namespace parlor::screens
