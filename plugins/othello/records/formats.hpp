// The readers and writers behind Records, and what they share.
#pragma once

#include <string>
#include <string_view>

#include "othello/rules.hpp"
#include "parlor/record.hpp"
#include "parlor/records/replayer.hpp"

namespace othello {

/// The length of the square or pass at the front of the text, or 0.
std::size_t move_length(std::string_view text);

/// Some programs end a game with a pass for each side, and those are left out.
class Replayer : public parlor::records::RulesReplayer<Game, move_length> {
 public:
  Replayer() : RulesReplayer(std::vector<parlor::Option>{}) {}

  parlor::Result<std::size_t> take(std::string_view text);
};

bool is_wthor(std::string_view data);
void read_wthor(std::string_view data, const parlor::RecordSink& sink);

bool is_sgf(std::string_view text);
void read_sgf(std::string_view text, const parlor::RecordSink& sink);

bool is_ggf(std::string_view text);
void read_ggf(std::string_view text, const parlor::RecordSink& sink);
std::string write_ggf(const parlor::Record& record);

}  // namespace othello
