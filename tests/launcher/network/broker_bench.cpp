// broker_bench BROKER [GAMES]: plays that many games at once through a broker on this computer,
// with Parlor's own links. Each game makes a move a second, and a move is as large as one in
// mid-game.
#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "base/number.hpp"
#include "network/links/sockets.hpp"

using namespace parlor;
using namespace parlor::network;
using namespace std::chrono_literals;
using Timer = std::chrono::steady_clock;

namespace {

constexpr int moves_a_game = 20;
constexpr std::size_t letter_size = 2048;

struct Pair {
  RoomKeys room{random_bytes<16>(), random_bytes<32>()};
  std::array<std::unique_ptr<Link>, 2> links;
  std::vector<Timer::time_point> sent_at;
};

class Crowd {
 public:
  Crowd(const Endpoint& broker, std::size_t games) : pairs_(games) {
    for (Pair& pair : pairs_) {
      for (const Party party : {Party::host, Party::guest}) join(pair, party, broker);
      // A broker's queue of new connections is short.
      wait_until(Timer::now() + 2ms);
    }
  }

  /// The greeting of each side has reached the other.
  bool gathered() const { return greetings_ == 2 * pairs_.size(); }
  std::vector<double>& delays() { return delays_; }
  int faults() const { return faults_; }

  void play(int move) {
    const auto began = Timer::now();
    for (std::size_t at = 0; at < pairs_.size(); ++at) {
      wait_until(began + Timer::duration(1s) * at / pairs_.size());
      pairs_[at].sent_at.push_back(Timer::now());
      post(pairs_[at], move % 2 == 0 ? Party::host : Party::guest, std::to_string(move));
    }
    wait_until(began + 1s);
  }

  void wait_until(Timer::time_point end) {
    for (mailbox_.deliver(); Timer::now() < end; mailbox_.deliver()) {
      std::unique_lock lock(mutex_);
      woken_.wait_until(lock, end, [this] { return std::exchange(has_post_, false); });
    }
  }

 private:
  void join(Pair& pair, Party party, const Endpoint& broker) {
    const auto heard = [this, &pair](const Parcel& parcel) {
      const auto move = number<std::size_t>(parcel.name);
      if (!move) return static_cast<void>(++greetings_);
      delays_.push_back((Timer::now() - pair.sent_at.at(*move)) / 1.0ms);
    };
    const auto fault = [this](const std::optional<LinkFault>& it) { faults_ += it ? 1 : 0; };
    pair.links[place_of(party)] = switchboard_->open(
        Via::broker, {party, pair.room, random_bytes<32>(), {.broker = broker}, {}, true},
        {.heard = heard, .gone = [](auto&) {}, .fault = fault});
    pair.links[place_of(party)]->tidy_at_the_end(Tidying::everything);
    post(pair, party, "hello");
  }

  static void post(Pair& pair, Party party, const std::string& name) {
    const Parcel parcel{.name = name, .letter = std::string(letter_size, 'x')};
    pair.links[place_of(party)]->post(seal_from(party, pair.room.key, packed(parcel)));
  }

  std::mutex mutex_;
  std::condition_variable woken_;
  bool has_post_ = false;
  base::Mailbox mailbox_{[this] {
    const std::scoped_lock lock(mutex_);
    has_post_ = true;
    woken_.notify_one();
  }};
  std::unique_ptr<Switchboard> switchboard_ = socket_switchboard(mailbox_);
  std::deque<Pair> pairs_;
  std::size_t greetings_ = 0;
  int faults_ = 0;
  std::vector<double> delays_;
};

}  // namespace

int main(int count, char** arguments) try {
  const auto broker = read_broker(count > 1 ? arguments[1] : "");
  const auto games = base::number_between<std::size_t>(count > 2 ? arguments[2] : "1000", 1, 5000);
  if (!broker || broker->host != "127.0.0.1" || !games) {
    fmt::print(stderr, "Usage: broker_bench 127.0.0.1:PORT [GAMES]\n");
    return 2;
  }
  const auto began = Timer::now();
  Crowd crowd(*broker, *games);
  while (!crowd.gathered() && Timer::now() < began + 60s) crowd.wait_until(Timer::now() + 10ms);
  if (!crowd.gathered()) {
    fmt::print(stderr, "They did not all meet. Each game needs 6 descriptors: see ulimit -n.\n");
    return 1;
  }
  fmt::print("{} games met in {:.1f} s\n", *games, (Timer::now() - began) / 1.0s);
  for (int move = 0; move < moves_a_game; ++move) crowd.play(move);
  crowd.wait_until(Timer::now() + 1s);
  std::vector<double>& delays = crowd.delays();
  std::ranges::sort(delays);
  fmt::print("{} of {} moves arrived, with {} faults\n", delays.size(), *games * moves_a_game,
             crowd.faults());
  fmt::print("Delay: median {:.2f} ms, 99% {:.2f} ms\n", delays.at(delays.size() / 2),
             delays.at(delays.size() * 99 / 100));
  return delays.size() == *games * moves_a_game ? 0 : 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
