// Games that must not compile. Each comment gives words of the error that follows from it.
#include <parlor/game.hpp>

using namespace parlor;

struct Proper {
  using Move = int;
  int left = 3;

  static Info info();
  Seat turn() const;
  std::vector<Move> moves() const;
  void play(Move take);
  Outcome outcome() const;
  std::string name(Move take) const;
  template <class G>
  void draw(Canvas& canvas, const Scene<G>& scene) const;
};

// error: static Game start(const Options&)
struct StartsItself : Proper {
  StartsItself start(const Options& options) const;
};

// error: static Game start(const Options&)
struct ChangesOptions : Proper {
  static ChangesOptions start(Options& options);
};

// error: void play(Move), neither const nor static
struct PlaysConst : Proper {
  PlaysConst play(Move take) const;
};

// error: int evaluate() const, in units such as hundredths
struct Fractional : Proper {
  float evaluate() const;
};

// error: std::string position() const, together with static Result<Game> parse
struct OnlyWrites : Proper {
  std::string position() const;
};

// error: write the outcome's reason as a literal
Outcome worked_out(int points) { return Outcome::draw(std::to_string(points) + " all"); }

// error: bool roll_due() const
struct RollsUnconst : Proper {
  bool roll_due();
};

// error: int roll_weight(Move) const, together with roll_due()
struct OnlyWeighs : Proper {
  int roll_weight(Move outcome) const;
};

// error: static constexpr bool one_player = true
struct AloneForNow : Proper {
  bool one_player = true;
};

// error: std::vector<std::string> move_steps(Move) const
struct StepsByNumber : Proper {
  std::vector<int> move_steps(Move move) const;
};

// error: Move playout_move(Random&) const
struct GuidesBlindly : Proper {
  Move playout_move() const;
};

// Members that only share a name with one of the SDK's are a game's own business.
struct Namesakes : Proper {
  int position = 0;
  int start(int pit) const;
};

template <class... Games>
constexpr bool all_checked = (check_game<Games>() && ...);

const bool checked = all_checked<StartsItself, ChangesOptions, PlaysConst, Fractional, OnlyWrites,
                                 RollsUnconst, OnlyWeighs, AloneForNow, StepsByNumber,
                                 GuidesBlindly, Namesakes>;
