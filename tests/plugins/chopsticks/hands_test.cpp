// The hand's model and its movements, measured as solids.
#include <algorithm>
#include <map>

#include "chopsticks/choreography.hpp"
#include "chopsticks/hand/flesh.hpp"
#include "chopsticks/hand/model.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

using namespace chopsticks;
using namespace chopsticks::testing;

namespace {

/// How far skin may give, in centimetres.
constexpr float give = 0.3F;

struct Ball {
  Vec3 center;
  float radius;
};

/// Balls at each joint of a digit and halfway between.
std::vector<Ball> balls_of(const Digit& digit, const Transform& place = Transform(1)) {
  std::vector<Ball> balls;
  for (std::size_t half = 0; half <= 2 * joints_per_digit; ++half) {
    const std::size_t low = half / 2;
    const std::size_t high = (half + 1) / 2;
    balls.push_back({place * glm::vec4((digit.points[low] + digit.points[high]) / 2.0F, 1),
                     (digit.radii[low] + digit.radii[high]) / 2});
  }
  return balls;
}

/// Those of a whole hand, on the table.
std::vector<Ball> balls_of(Hand hand, const Game& before, const Move& move, float time) {
  const Gesture gesture = gesture_of(hand, before, move);
  const Transform corner = corner_of(hand, Seat::first);
  std::vector<Ball> balls;
  for (const Digit& digit :
       skeleton_of({gesture.place.at(time), gesture.fingers.at(time)}).digits) {
    std::ranges::copy(balls_of(digit, corner), std::back_inserter(balls));
  }
  return balls;
}

float gap_between(const std::vector<Ball>& these, const std::vector<Ball>& those) {
  float gap = 100;
  for (const Ball& a : these) {
    for (const Ball& b : those)
      gap = std::min(gap, distance(a.center, b.center) - a.radius - b.radius);
  }
  return gap;
}

/// Checks that two hands meet at the touch, that the first sinks into no other hand, and that none
/// sinks into the table.
void check_meeting(Hand one, Hand two, const Game& before, const Move& move) {
  INFO(before.position() << ' ' << before.name(move));
  CHECK(gap_between(balls_of(one, before, move, touch_time),
                    balls_of(two, before, move, touch_time)) < 0.15F);
  float gap = 100;
  float height = 100;
  for (int step = 0; step < 30; ++step) {
    const float time = 0.04F * static_cast<float>(step);
    const auto these = balls_of(one, before, move, time);
    for (const Hand hand : all_hands) {
      const auto those = balls_of(hand, before, move, time);
      if (hand != one) gap = std::min(gap, gap_between(these, those));
      for (const Ball& ball : those) height = std::min(height, ball.center.y - ball.radius);
    }
  }
  CHECK(gap > -give);
  CHECK(height > -give);
}

}  // namespace

TEST_CASE("the skin is one closed surface that faces outwards") {
  const parlor::Mesh skin = hand_meshes().at(static_cast<std::size_t>(Part::skin));
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
  float volume = 0;
  for (std::size_t face = 0; face < skin.indices.size(); face += 3) {
    glm::mat3 corners;
    for (int n = 0; n < 3; ++n) {
      const std::uint32_t from = skin.indices[face + n];
      const std::uint32_t to = skin.indices[face + (n + 1) % 3];
      balance[std::minmax(from, to)] += from < to ? 1 : -1;
      corners[n] = parlor::to_vec3(skin.vertices[from].position);
    }
    volume += determinant(corners) / 6;
  }
  CHECK(std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; }));
  // Euler's formula for one piece without handles, as webs between the fingers would make.
  CHECK(skin.vertices.size() + skin.indices.size() / 3 == balance.size() + 2);
  CHECK(volume > 300);
  CHECK(volume < 550);
}

TEST_CASE("no fingertip enters the palm between any two counts") {
  const Flesh flesh;
  float clearance = 100;
  for (int from = 0; from <= full_hand; ++from) {
    for (int to = 0; to <= full_hand; ++to) {
      for (int step = 0; step <= 20; ++step) {
        const Fingers fingers =
            blend(Fingers::showing(from), Fingers::showing(to), static_cast<float>(step) / 20);
        for (const Digit& digit : skeleton_of({{}, fingers}).digits) {
          for (const std::size_t at : {2, 3}) {
            clearance = std::min(clearance, flesh.to_palm(digit.points[at]) - digit.radii[at]);
          }
        }
      }
    }
  }
  CHECK(clearance > -give);
  CHECK(clearance < give);  // A fist is closed.
}

TEST_CASE("the thumb rests on the folded fingers without sinking into them") {
  for (int count = 0; count <= full_hand; ++count) {
    const Digits digits = skeleton_of({{}, Fingers::showing(count)}).digits;
    float gap = 100;
    for (std::size_t finger = 0; finger < thumb; ++finger) {
      gap = std::min(gap, gap_between(balls_of(digits[thumb]), balls_of(digits[finger])));
    }
    CAPTURE(count);
    CHECK(gap > -give);
    if (count == 0) CHECK(gap < give);
  }
}

TEST_CASE("a hand holds out as many digits as it shows") {
  for (int count = 0; count <= full_hand; ++count) {
    const Digits digits = skeleton_of({{}, Fingers::showing(count)}).digits;
    CHECK(count == std::ranges::count_if(digits, [](const Digit& digit) {
            return digit.points.back().z < -12 || digit.points.back().x < -6;
          }));
  }
}

TEST_CASE("every tap touches its target without passing through it") {
  for (int own = 1; own < full_hand; ++own) {
    for (int theirs = 1; theirs < full_hand; ++theirs) {
      const Game game({}, {own, own}, {theirs, theirs});
      for (const Side to : sides) {
        check_meeting({Seat::first, Side::left}, {Seat::second, to}, game,
                      Move::tap(Side::left, to));
      }
    }
  }
}

TEST_CASE("the fists of a bump or a split meet without passing through each other") {
  for (const char* position : {"0,4/1,1", "2,0/1,1", "2,4/1,1"}) {
    const Game game = at(position, {{"splits", "any"}});
    for (const Move& move : game.moves()) {
      if (move.kind != Move::Kind::share) continue;
      check_meeting({Seat::first, Side::left}, {Seat::first, Side::right}, game, move);
    }
  }
}
