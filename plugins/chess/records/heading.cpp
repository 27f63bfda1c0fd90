#include "records/heading.hpp"

#include <algorithm>
#include <utility>

#include <parlor/records/options.hpp>
#include <parlor/records/writer.hpp>

#include "info.hpp"
#include "notation/fen.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::Record;
using parlor::records::tag_line;
using parlor::records::TagRole;

struct RosterTag {
  std::string_view name;
  std::string_view unknown;
};

/// With the players and the result, these open every exported game.
constexpr std::array<RosterTag, 4> roster = {
    {{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}}};

bool same_name(std::string_view one, std::string_view another) {
  return one.size() == another.size() && parlor::lower(one) == parlor::lower(another);
}

const RosterTag* roster_tag(std::string_view name) {
  const auto* const found =
      std::ranges::find_if(roster, [&](const RosterTag& tag) { return same_name(tag.name, name); });
  return found == roster.end() ? nullptr : found;
}

/// Nothing for a variant that is not played here.
std::optional<Variant> variant_named(std::string_view name) {
  constexpr auto standard = std::to_array<std::string_view>(
      {"", "?", "standard", "chess", "normal", "classical", "orthodox", "fromposition"});
  constexpr auto shuffled =
      std::to_array<std::string_view>({"chess960", "960", "fischerandom", "fischerrandom",
                                       "fischerrandomchess", "frc", "wild/fr", "freestyle"});
  const std::string bare = parlor::join(parlor::words(parlor::lower(name), " -_"), "");
  if (std::ranges::count(standard, bare) > 0) return Variant::standard;
  if (std::ranges::count(shuffled, bare) > 0) return Variant::chess960;
  return std::nullopt;
}

/// Whether a king may castle from where it never could in standard chess.
bool castles_as_in_960(const Game& game) {
  const Setup& setup = game.board().setup();
  for (const Square rook : Squares{setup.castling_rooks}) {
    if (!standard_castling(setup.pieces.king(side_of(setup.pieces.at(rook))), rook)) return true;
  }
  return false;
}

/// Some programs give Chess960's start without naming the variant.
parlor::Result<Game> placed_start(std::string_view fen, bool variant_known,
                                  parlor::Options& options) {
  auto game = Game::parse(fen, options);
  const bool settled = game ? !castles_as_in_960(*game) : variant_known;
  if (settled) return game;
  const parlor::Options shuffled{{"variant", "960"}};
  auto in_960 = Game::parse(fen, shuffled);
  if (!in_960) return game;
  options["variant"] = "960";
  return in_960;
}

parlor::Refusal refuse_start(std::string_view reason) {
  return {parlor::records::fault_at_start(reason)};
}

}  // namespace

const std::vector<parlor::Option>& declared_options() {
  static const std::vector<parlor::Option> declared = about().options;
  return declared;
}

bool Heading::repeats(std::string_view name) const {
  const TagRole role = pgn_dialect.role(name);
  return role < TagRole::option && seen_[static_cast<std::size_t>(role)];
}

void Heading::add(std::string_view name, std::string value, Record& record) {
  if (++count_ > parlor::record_limits::tags) return;
  const TagRole role = pgn_dialect.role(name);
  seen_[static_cast<std::size_t>(role)] = true;
  if (role == TagRole::first || role == TagRole::second) {
    record.players[role == TagRole::first ? 0 : 1] = value == "?" ? "" : std::move(value);
  } else if (role == TagRole::result) {
    std::erase(value, ' ');
    record.verdict = parlor::records::result_named(parlor::records::plain_typography(value))
                         .value_or(parlor::Verdict::ongoing);
  } else if (role == TagRole::position) {
    fen_ = parlor::trim(value);
  } else if (role == TagRole::option) {
    const std::string id = value.substr(0, value.find('='));
    record.options[parlor::lower(parlor::trim(id))] = parlor::trim(value.substr(id.size()), "= ");
  } else {
    add_other(name, std::move(value), record);
  }
}

void Heading::add_other(std::string_view name, std::string value, Record& record) {
  if (same_name(name, "Variant")) {
    variant_ = std::move(value);
    return;
  }
  of_draughts_ = of_draughts_ ||
                 (same_name(name, "GameType") && !parlor::records::leading_digits(value).empty());
  const RosterTag* const usual = roster_tag(name);
  if (same_name(name, "SetUp") || (usual != nullptr && value == usual->unknown)) return;
  record.tags.emplace_back(name, std::move(value));
}

parlor::Result<Game> Heading::start(Record& record) const {
  if (count_ > parlor::record_limits::tags) {
    return parlor::Refusal{parlor::records::too_many_tags()};
  }
  // In the order of an export, so that History knows the game when that is imported.
  std::ranges::stable_sort(record.tags, {}, [](const auto& tag) {
    const RosterTag* const usual = roster_tag(tag.first);
    return usual == nullptr ? roster.end() : usual;
  });
  if (of_draughts_)
    return parlor::Refusal{phrase("Its GameType says that this is a game of draughts.")};
  const std::optional<Variant> variant = variant_named(variant_);
  if (!variant) {
    // By the position History sees that the file is one for Chess to refuse.
    record.position = Game().position();
    return parlor::Refusal{phrase("The variant {variant} is neither standard chess nor Chess960.",
                                  arg<"variant">(parlor::quote(variant_)))};
  }
  std::string fen = fen_;
  if (variant == Variant::chess960) {
    // Without a FEN the pieces stand as usual, and not as seed 0 would put them.
    if (fen.empty()) fen = Game().position();
    record.options["variant"] = "960";
  }
  if (const auto filled = parlor::records::filled_options(declared_options(), record.options);
      !filled) {
    return refuse_start(filled.reason());
  }
  if (fen.empty()) return Game::start(record.options);
  auto game = placed_start(fen, !variant_.empty(), record.options);
  if (!game) return refuse_start(game.reason());
  record.position = game->position();
  if (record.position == Game::start(record.options).position()) record.position.clear();
  return game;
}

std::string write_heading(const Record& record, const Game& start) {
  std::string text;
  for (const auto& [name, unknown] : roster) {
    const auto given = std::ranges::find_if(record.tags, [wanted = name](const auto& tag) {
      return same_name(tag.first, wanted) && tag.second != roster_tag(wanted)->unknown;
    });
    text += tag_line(name, given == record.tags.end() ? unknown : given->second);
  }
  for (const Seat side : {white, black}) {
    const std::string& player = record.players[index(side)];
    text += tag_line(pgn_dialect.players[index(side)], player.empty() ? "?" : player);
  }
  text += tag_line("Result", parlor::records::result_text(record.verdict));

  const bool shuffled = start.variant() == Variant::chess960 || castles_as_in_960(start);
  if (shuffled) text += tag_line("Variant", "Chess960");
  if (shuffled || start.position() != Game().position()) {
    text += tag_line("SetUp", "1");
    text +=
        tag_line("FEN", write_fen(start.board(), shuffled ? Variant::chess960 : Variant::standard));
  }
  for (const auto& [id, value] : record.options) {
    if (id != "variant") text += tag_line("Option", parlor::join({id, value}, "="));
  }
  for (const auto& [name, value] : record.tags) {
    const bool derived = same_name(name, "Variant") || same_name(name, "SetUp");
    if (derived || roster_tag(name) != nullptr || pgn_dialect.role(name) != TagRole::other)
      continue;
    if (name.empty() || !std::ranges::all_of(name, parlor::records::is_name_part)) continue;
    text += tag_line(name, value);
  }
  return text;
}

}  // namespace chess
