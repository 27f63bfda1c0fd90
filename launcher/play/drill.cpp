#include "play/drill.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace parlor::play {
namespace {

int moves_of_solver(const match::Match& match) {
  const auto solution = std::span(match.plies()).subspan(match.played());
  return static_cast<int>(std::ranges::count_if(solution, [&](const match::Ply& ply) {
    return ply.seat == match.status().turn && ply.chosen();
  }));
}

/// A ruling on one move has that move, and then only passes.
Tried shown(const match::Ruling& ruling) { return {ruling.line, ruling.plies.size() - 1}; }

}  // namespace

Result<match::Match> Drill::set_out(plugin::Game& game, const Exercise& exercise) {
  const match::Puzzle& puzzle = exercise.puzzle;
  auto match = match::Match::open(game, puzzle.line, puzzle.solution);
  if (!match) return match;
  const bool replays = exercise.own() || match->ahead().size() == puzzle.solution.size();
  if (replays && !match->over() && !match->status().roll_due()) return match;
  return Refusal{tr("Its solution cannot be played.")};
}

Drill::Drill(const Room& room, Desk& desk, Exercise exercise, match::Match match)
    : room_(room),
      desk_(desk),
      exercise_(std::move(exercise)),
      match_(std::move(match)),
      solver_(match_.status().turn),
      length_(moves_of_solver(match_)),
      expected_(exercise_.own() ? exercise_.puzzle.solution : match_.ahead()),
      worker_(room.mailbox) {}

/// `question(assessor, line)` runs on the worker, in place of any before it.
template <class Question, class Then>
void Drill::consult(Question question, Then then) {
  worker_.cancel();
  worker_.run([question, then, edition = *desk_.edition(), line = match_.line(),
               notebook = room_.games.notebook(exercise_.game)](const base::Job& job) {
    const auto game = edition.open(job.stop());
    match::Assessor assessor(*game, *notebook, job.stop());
    job.post([then, answer = question(assessor, line)] { then(answer); });
  });
}

void Drill::answer(const std::string& move) {
  if (phase_ != Phase::asking) return;
  desk_.ask([proposal = *match_.playing(move)](auto& game) { return proposal.put_to(game); },
            [this](const Result<match::Ruling>& tried) {
              if (tried) return weigh(*tried);
              news_.emplace_back(Refused{tried.reason()});
            });
}

void Drill::weigh(const match::Ruling& tried) {
  const std::string& move = tried.plies.front().move;
  worker_.cancel();
  revealed_.clear();
  faulted_.clear();
  reason_ = {};
  news_.emplace_back(shown(tried));
  if (move == expected_.front()) return accept(tried);
  phase_ = Phase::checking;
  consult([move](auto& assessor, auto& line) { return match::criticise(assessor, line, move); },
          [this, tried](const match::Critique& critique) { judge(tried, critique); });
}

void Drill::judge(const match::Ruling& tried, const match::Critique& critique) {
  const match::Ply& ply = tried.plies.front();
  const bool sound = critique.grade == match::Grade::sound;
  if (sound && ply.move != exercise_.mistake) {
    const match::Assessment& other = critique.played;
    const bool as_quick = other.proof == Proof::win && other.line.size() <= expected_.size() &&
                          other.distance <= std::ssize(expected_);
    if (!as_quick && !exercise_.own() && exercise_.puzzle.goal == match::Goal::win) {
      phase_ = Phase::asking;
      return news_.push_back(Judged{.ply = ply, .slower = true});
    }
    expected_ = as_quick ? other.line : std::vector{ply.move};
    return accept(tried);
  }
  miss();
  phase_ = Phase::asking;
  faulted_ = ply.move;
  if (!sound) reason_ = critique.why;
  news_.emplace_back(Judged{ply, false});
}

void Drill::accept(const match::Ruling& tried) {
  advance(tried);
  news_.emplace_back(Judged{tried.plies.front(), true});
}

void Drill::advance(const match::Ruling& ruling) {
  const std::size_t made = std::min(ruling.plies.size(), expected_.size());
  expected_.erase(expected_.begin(), expected_.begin() + static_cast<std::ptrdiff_t>(made));
  match_.adopt(ruling);
  if (!expected_.empty() && !match_.over() && !match_.status().roll_due()) {
    phase_ = match_.status().turn == solver_ ? Phase::asking : Phase::replying;
    return;
  }
  phase_ = Phase::solved;
  if (!missed_) note(true);
  if (exercise_.own() && !peeked_) room_.profile.solve_practice(exercise_.key);
}

void Drill::reply() {
  if (phase_ != Phase::replying || std::exchange(reply_asked_, true)) return;
  desk_.ask([proposal = *match_.playing(expected_.front())](
                plugin::Game& game) { return proposal.put_to(game); },
            [this](const Result<match::Ruling>& ruling) {
              if (!ruling) throw plugin::Failure(tr("it refused a move that it had allowed"));
              reply_asked_ = false;
              news_.emplace_back(shown(*ruling));
              advance(*ruling);
              news_.emplace_back(Replied{ruling->plies.front()});
            });
}

void Drill::reveal() {
  if (phase_ != Phase::asking) return;
  miss();
  peeked_ = true;
  revealed_ = expected_.front();
  faulted_.clear();
  reason_ = {};
  if (std::ranges::count(match_.status().legal, revealed_) == 0) return;
  consult([move = revealed_](auto& assessor,
                             auto& line) { return match::criticise(assessor, line, move); },
          [this](const match::Critique& critique) {
            if (critique.grade == match::Grade::sound) reason_ = critique.why;
          });
}

void Drill::miss() {
  if (!std::exchange(missed_, true)) note(false);
}

void Drill::note(bool solved) {
  const auto now = std::chrono::floor<std::chrono::seconds>(room_.clock().wall);
  room_.profile.note_attempt(
      exercise_.game, exercise_.key,
      {.at = now, .difficulty = exercise_.puzzle.difficulty, .solved = solved});
}

}  // namespace parlor::play
