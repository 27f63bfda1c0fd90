// Finds the moves in a text for a game whose notation is known only by the moves that it lists.
#include "play/records/record_replayer.hpp"

#include <algorithm>

#include <parlor/records/replayer.hpp>

#include "base/message.hpp"
#include "plugin/checks.hpp"
#include "plugin/moves.hpp"

namespace parlor::play {
namespace {

static_assert(records::Replayer<PluginReplayer>);

bool word_ends_at(std::string_view text, std::size_t at) {
  return at >= text.size() || !(records::is_letter(text[at]) || records::is_digit(text[at]));
}

}  // namespace

Refusal move_refusal(std::string_view written, std::string_view reason) {
  return {
      tr("{move} cannot be played. {reason}", arg<"move">(quote(written)), arg<"reason">(reason))};
}

Vocabulary::Vocabulary(plugin::Game& game) { learn(plugin::known_status(game, {}).legal); }

void Vocabulary::learn(const std::vector<std::string>& moves) {
  for (const std::string& move : moves) {
    printed_.try_emplace(lower(move), move);
    shortest_ = std::min(shortest_, move.size());
    longest_ = std::max(longest_, move.size());
    always_has_digit_ &= std::ranges::any_of(move, records::is_digit);
  }
}

std::string_view Vocabulary::leading(std::string_view text) const {
  const std::string lowered = lower(text.substr(0, longest_));
  for (std::size_t length = lowered.size(); length >= shortest_; --length) {
    const auto found = printed_.find(std::string_view(lowered).substr(0, length));
    if (found == printed_.end()) continue;
    const bool splits_number = !word_ends_at(text, length) && records::is_digit(text[length]);
    if (!splits_number || common_length() > 0) return found->second;
  }
  return {};
}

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

bool PluginReplayer::resembles_move(std::string_view word) const {
  if (word.empty()) return false;
  for (word = word.substr(0, plugin::most::word); !word.empty();) {
    const std::size_t length = vocabulary_->leading(word).size();
    if (length == 0) return false;
    word = records::skip(word.substr(length), ",;");
  }
  return true;
}

Result<std::size_t> PluginReplayer::take(std::string_view text) {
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
    // Where lengths differ, the start of a longer move may pass for a known one.
    if (move.empty() || (vocabulary_->common_length() == 0 && !word_ends_at(text, move.size())))
      break;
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
  if (const auto known = vocabulary_->leading(text); !known.empty()) {
    return text.substr(0, known.size());
  }
  const std::string_view word =
      trim(records::first_word(text.substr(0, plugin::most::word)), ",;.!?");
  if (records::is_prose(word) && vocabulary_->always_has_digit()) return {};
  const bool ascii = std::ranges::all_of(word, records::is_name_part);
  return ascii && vocabulary_->common_length() == 1 ? word.substr(0, 1) : word;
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
  if (!status) return move_refusal(written, status.reason());
  return written.size();
}

}  // namespace parlor::play
