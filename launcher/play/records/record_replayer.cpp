// Finds the moves in a text for a game whose notation is known only by the moves that it lists.
#include "play/records/record_replayer.hpp"

#include <algorithm>

#include <parlor/records/reader.hpp>

#include "base/message.hpp"
#include "plugin/checks.hpp"
#include "plugin/moves.hpp"

namespace parlor::play {
namespace {

static_assert(records::Replayer<PluginReplayer>);

/// Whether what follows a known move could make it the start of a longer one, as in "e8=Q".
bool may_go_on(std::string_view rest, const Vocabulary& vocabulary) {
  if (rest.empty() || rest[0] == ' ') return false;
  if (rest.substr(0, 1).find_first_of("+#=") == 0) return true;
  return (records::is_letter(rest[0]) || records::is_digit(rest[0])) &&
         vocabulary.leading(rest).empty();
}

}  // namespace

Result<std::string> PluginReplayer::begin(const Options& options, std::string_view position) {
  line_ = {options, std::string(position)};
  rewind(0);
  if (options.empty() && position.empty()) return line_.position;
  const auto status = game_->status(line_);
  if (!status) return status.refusal();
  vocabulary_->learn(status->legal);
  if (position.empty()) return line_.position;
  const bool usual = status->position == plugin::known_status(*game_, {options}).position;
  return usual ? "" : status->position;
}

void PluginReplayer::rewind(std::size_t plies) {
  line_.moves.resize(plies);
  ahead_.clear();
  doubted_ = 0;
}

std::size_t PluginReplayer::move_length(std::string_view text) const {
  throw_if_stopped(*stop_);
  return vocabulary_->move_length(text);
}

Result<std::size_t> PluginReplayer::take(std::string_view text) {
  throw_if_stopped(*stop_);
  if (ahead_.empty() && doubted_ == 0) look_ahead(text);
  if (!ahead_.empty() && ahead_.front() == vocabulary_->leading(text)) {
    line_.moves.push_back(std::move(ahead_.front()));
    ahead_.pop_front();
    return line_.moves.back().size();
  }
  // A guess that went wrong is not repeated until its moves are past.
  doubted_ = std::max(doubted_, ahead_.size());
  ahead_.clear();
  if (doubted_ > 0) --doubted_;
  return take_checked(text);
}

void PluginReplayer::look_ahead(std::string_view text) {
  const std::size_t played = line_.moves.size();
  while (line_.moves.size() <= record_limits::plies) {
    const std::string_view move = vocabulary_->leading(text);
    if (move.empty() || may_go_on(text.substr(move.size()), *vocabulary_)) break;
    if (vocabulary_->case_matters() && !text.starts_with(move)) break;
    line_.moves.emplace_back(move);
    text = records::skip(text.substr(move.size()), " ,;");
    if (records::leading_move_number(text)) {
      text = records::skip(text.substr(records::leading_digits(text).size()), " .)");
    }
  }
  const auto guessed = line_.moves.begin() + static_cast<std::ptrdiff_t>(played);
  if (guessed == line_.moves.end()) return;
  if (game_->status(line_)) {
    ahead_.assign(guessed, line_.moves.end());
  } else {
    doubted_ = line_.moves.size() - played;
  }
  line_.moves.resize(played);
}

/// A known move, or else as much as the game should be asked to read or to refuse.
std::string_view PluginReplayer::written_move(std::string_view text) const {
  if (const std::size_t length = move_length(text); length > 0) return text.substr(0, length);
  const std::string_view word =
      trim(records::first_word(text.substr(0, plugin::most::word)), ",;.!?");
  if (records::is_prose(word) && !vocabulary_->has_plain_words()) return {};
  const bool splits = vocabulary_->longest() == 1 && !records::leading_digits(word).empty();
  return splits ? word.substr(0, 1) : word;
}

Result<std::size_t> PluginReplayer::take_checked(std::string_view text) {
  const plugin::Status before = plugin::known_status(*game_, line_);
  vocabulary_->learn(before.legal);
  if (before.must_pass) {
    plugin::Line passed = line_;
    passed.moves.push_back(before.legal.front());
    vocabulary_->learn(plugin::known_status(*game_, passed).legal);
  }
  const std::string_view written = written_move(text);
  if (written.empty()) return written.size();
  const auto status = plugin::play_move(*game_, line_, written, plugin::PastDraw::play_on);
  if (status) return written.size();
  // A mark may have been put after a move that has none here: "e4+".
  const std::string_view bare = written.substr(0, written.find_last_not_of("+#") + 1);
  if (!bare.empty() && bare != written &&
      plugin::play_move(*game_, line_, bare, plugin::PastDraw::play_on)) {
    return written.size();
  }
  if (!resembles_move(written) && !vocabulary_->could_be_move(written)) return std::size_t{0};
  return records::refuse_move(written, status.reason());
}

std::vector<Record> read_move_lists(plugin::Game& game, std::string_view text,
                                    const std::stop_token& stop) {
  const base::InEnglish like_the_game;
  const auto& [first, second] = game.info().seat_names;
  std::vector<Record> games;
  Vocabulary vocabulary(game);
  records::read_games(text, PluginReplayer(game, vocabulary, stop), {.seats = {first, second}},
                      [&](Record record) {
                        throw_if_stopped(stop);
                        games.push_back(std::move(record));
                      });
  return games;
}

}  // namespace parlor::play
