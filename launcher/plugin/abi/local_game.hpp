// A game loaded into this process, unconfined.
#pragma once

#include <filesystem>
#include <memory>

#include "plugin/abi/held_state.hpp"
#include "plugin/abi/library.hpp"
#include "plugin/checks.hpp"
#include "plugin/game.hpp"

namespace parlor::plugin {

/// Its answers are checked, but a crash or a hang in the game is one in this process.
class LocalGame final : public Game {
 public:
  /// Throws Failure with the reason for rejecting the plugin.
  explicit LocalGame(Library library);
  explicit LocalGame(const std::filesystem::path& file) : LocalGame(Library(file)) {}
  LocalGame(const LocalGame&) = delete;
  LocalGame& operator=(const LocalGame&) = delete;
  ~LocalGame() override;

  const Info& info() const override { return info_; }
  Result<Status> status(const Line& line) override;
  Result<Replay> replay(const Line& line, const std::vector<std::string>& onward) override;
  Frame draw(const Line& line, const View& view) override;
  Reaction react(const Line& line, const View& view, const Event& event) override;
  Report think(const Line& line, const SearchRequest& request, std::stop_token stop,
               const Progress& progress) override;
  std::optional<Reason> explain(const Line& line, const Case<std::string>& asked) override;
  std::uint64_t perft(const Line& line, int depth) override;
  Insight insight(const Line& line) override;
  std::vector<Mesh> meshes() override;
  std::string asset(const std::string& name) override;
  std::vector<Choice> record_formats() override;
  Result<std::optional<std::vector<Record>>> read_records(std::string_view data) override;
  Result<std::string> write_record(const std::string& format, const Record& record) override;

  /// `info` lacks them, since only a scan needs them.
  std::vector<Translation> translations();

  /// `replay`, telling `reached` how many moves have been played after each.
  Result<Replay> replay_aloud(const Line& line, const std::vector<std::string>& onward,
                              const std::function<void(std::size_t)>& reached);

  /// `think`, for a caller that must be asked whether to stop. Any thread may ask.
  Report think_until(const Line& line, const SearchRequest& request,
                     const std::function<bool()>& stopped, const Progress& progress);

  /// `read_records`, one at a time. False when the data is in none of the game's formats.
  Result<bool> read_each_record(std::string_view data, const std::function<void(Record)>& each);

 private:
  Result<HeldState::Pointer> reach(const Line& line);
  Result<HeldState::Pointer> start_of(const Line& line) const;
  Result<HeldState::Pointer> step(std::size_t ply, const std::string& move);
  const HeldState& reach_known(const Line& line);
  const HeldState& reach_played(const Line& line);
  Status named_status(const HeldState& state) const;
  MoveNames last_names(const HeldState& state) const;
  bool has_names(const HeldState& state) const;
  void keep_states(std::size_t count);
  Report search(const HeldState& state, const SearchRequest& request,
                const std::function<bool()>& stopped, const Progress& progress);

  Library library_;
  Info info_;
  const parlor_search* search_;
  const parlor_names* names_;
  const parlor_coach* coach_;
  const parlor_artwork* artwork_;
  const parlor_records* records_;
  std::shared_ptr<parlor_engine> engine_;
  std::vector<Mesh> meshes_;  ///< Kept, because a game may take long to generate them.
  std::optional<std::vector<MeshSize>> mesh_sizes_;
  Line reached_;
  std::vector<HeldState::Pointer> states_;  ///< The start of `reached_`, then one for each move.
};

}  // namespace parlor::plugin
