// What a game's answers must satisfy before anything else sees them.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "plugin/complaints.hpp"
#include "plugin/game.hpp"

namespace parlor::plugin {

/// The most of each thing that a game may give.
namespace most {
inline constexpr std::size_t word = 256;          ///< Bytes of a move, an id or a name.
inline constexpr std::size_t sentence = 4096;     ///< Bytes of a reason, a label or a page.
inline constexpr std::size_t position = 1 << 16;  ///< Bytes.
inline constexpr std::size_t declared = 256;      ///< Options, choices, levels, keys and so on.
inline constexpr std::size_t moves = 1 << 14;     ///< Legal in one position, or in a search's line.
inline constexpr std::size_t shapes = 20'000;
inline constexpr std::size_t points = 200'000;     ///< In all the shapes of a frame.
inline constexpr std::size_t lettering = 1 << 16;  ///< Bytes in all the shapes of a frame.
inline constexpr std::size_t targets = 4096;
inline constexpr std::size_t sounds = 256;
inline constexpr std::size_t buttons = 24;
inline constexpr std::uint32_t weight = 1'000'000;  ///< Of one outcome of a roll.
inline constexpr std::size_t models = 4096;
inline constexpr std::size_t bones = 256;  ///< Of one model.
inline constexpr std::size_t meshes = 256;
inline constexpr std::size_t vertices = 500'000;      ///< In all meshes, and on one stage.
inline constexpr std::size_t triangles = 1'000'000;   ///< In all meshes, and on one stage.
inline constexpr std::size_t image = 16 << 20;        ///< Bytes.
inline constexpr std::size_t catalogues = 4 << 20;    ///< Bytes, in all languages.
inline constexpr std::size_t record_file = 64 << 20;  ///< Bytes.
inline constexpr float coordinate = 1e6F;             ///< Either side of zero.
inline constexpr float text_size = 2048;
inline constexpr float blur = 4096;
}  // namespace most

/// What a frame needs to know of a mesh in order to place it.
struct MeshSize {
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  std::size_t bones = 0;

  friend bool operator==(const MeshSize&, const MeshSize&) = default;
};

// Each of these throws Failure, naming what is wrong.

void check(const Info& info);
void check(const MoveNames& names);
void check(const Status& status, Line::Stage stage = Line::Stage::playing);
void check(const Replay& replay, Line::Stage stage = Line::Stage::playing);
void check(const std::optional<Reason>& reason);
void check(const Reaction& reaction);
void check(const Report& report);
void check(const Record& record);
void check(const std::vector<Choice>& choices);
void check(const Frame& frame, std::span<const MeshSize> meshes);
std::vector<MeshSize> check(const std::vector<Mesh>& meshes);

void check_count(std::size_t count, std::size_t limit, Counted things);
void check_text(std::string_view text, std::size_t limit, Written what);
/// Also fails for NaN.
void check_range(float value, float least, float limit, Measured what);

/// 1 to 32 of a-z, 0-9 and '-', starting with a letter.
bool is_game_id(std::string_view id);

}  // namespace parlor::plugin
