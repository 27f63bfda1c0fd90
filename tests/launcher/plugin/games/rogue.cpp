// Nim with one fault. A test writes its orders over the marker in a copy of the built file.
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/socket.h>
#endif
#include <unistd.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

#include <parlor/abi.h>
#include <parlor/search/memory.hpp>

#include "reach.hpp"

extern "C" const parlor_game* nim_entry();

namespace {

/// "ID WHEN WHAT ARGUMENT". Volatile, so that the compiler does not take the marker for granted.
const volatile char written_orders[512] = "ROGUE ORDERS";

std::string order(int place) {
  std::string word;
  for (const volatile char* at = written_orders; *at != '\0'; ++at) {
    if (*at == ' ' && place-- == 0) break;
    if (*at != ' ' && place == 0) word += *at;
  }
  return word;
}

bool ordered(const char* when, const char* what) { return order(1) == when && order(2) == what; }
int ordered_number() { return static_cast<int>(std::strtol(order(3).c_str(), nullptr, 10)); }

// ---- Going wrong ----

void eat_memory() {
  constexpr std::size_t bite = 64 << 20;
  std::vector<parlor::ZeroedArray<char>> bites;
  while (bites.size() < 64) bites.emplace_back(bite);
}

void flood_output() {
  const std::string noise(1 << 16, ' ');
  for (int times = 0; times < 1000; ++times) std::fwrite(noise.data(), 1, noise.size(), stderr);
}

void send_to_launcher(const std::string& bytes) {
#ifdef _WIN32
  static OVERLAPPED pending;
  const long pipe = std::strtol(__argv[2], nullptr, 10);
  ::WriteFile(LongToHandle(pipe), bytes.data(), bytes.size(), nullptr, &pending);
#else
  ::send(3, bytes.data(), bytes.size(), 0);
#endif
}

void misbehave(const char* when) {
  if (ordered(when, "crash")) std::abort();
  if (ordered(when, "throw")) throw std::runtime_error("a tantrum");
  if (ordered(when, "exit")) std::_Exit(7);
  if (ordered(when, "eat")) eat_memory();
  if (ordered(when, "flood")) flood_output();
  if (ordered(when, "babble")) send_to_launcher({3, 0, 0, 0, 0, 'h', 'i'});
  if (ordered(when, "boast")) send_to_launcher(std::string(4, '\xff'));
  if (ordered(when, "dawdle")) ::usleep(1000 * ordered_number());
  while (ordered(when, "hang")) ::sleep(60);
}

/// Taking three sticks is what sets it off, so a test can carry on with another move.
parlor_state* play(const parlor_state* state, const char* move, const parlor_out* out) {
  if (std::strcmp(move, "3") == 0) misbehave("play");
  return nim_entry()->play(state, move, out);
}

std::uint32_t draw(const parlor_state* state, const parlor_view* view, const parlor_out* out) {
  misbehave("draw");
  parlor_shape shape{.size = sizeof shape};
  if (ordered("draw", "nan")) shape.box.x = NAN;
  if (ordered("draw", "form")) shape.form = 256;
  if (ordered("draw", "text")) shape.text = "\xff";
  if (ordered("draw", "points")) shape.point_count = 1U << 31;
  if (ordered("draw", "null")) shape.point_count = 3;
  const int count = ordered("draw", "many") ? 100'000 : 1;
  for (int drawn = 0; drawn < count; ++drawn) out->shape(out->self, &shape);
  const parlor_model model{.size = sizeof model, .mesh = 5};
  if (ordered("draw", "mesh")) out->model(out->self, &model);
  return nim_entry()->draw(state, view, out);
}

void think(parlor_engine* /*engine*/, const parlor_state* /*state*/,
           const parlor_request* /*request*/, const parlor_out* out) {
  const parlor_finding finding{.size = sizeof finding,
                               .line = ordered("think", "illegal") ? "9" : "1"};
  if (!ordered("think", "silent")) out->finding(out->self, &finding);
  while (ordered("think", "ponder") && out->stopped(out->self) == 0) ::usleep(1000);
  misbehave("think");
}

const void* extension(const char* name) {
  static constexpr parlor_search search{[](const parlor_out*) -> parlor_engine* { return nullptr; },
                                        [](parlor_engine*) {}, think};
  return std::strcmp(name, PARLOR_SEARCH) == 0 ? &search : nullptr;
}

/// Its constructor runs while the library loads, before any call.
struct Rogue {
  std::string id = order(0);
  parlor_info info = *nim_entry()->info;
  parlor_game game = *nim_entry();

  Rogue() {
    misbehave("load");
    info.id = id.c_str();
    info.summary =
        order(1) == "reach" && reach::succeeds(order(2), order(3)) ? "reached" : "kept out";
    game.info = &info;
    game.play = play;
    game.draw = ordered("table", "gap") ? nullptr : draw;
    game.extension = extension;
    if (ordered("table", "newer")) game.abi_major = PARLOR_ABI_MAJOR + 1;
  }
};

const Rogue rogue;

}  // namespace

const parlor_game* parlor_entry() { return &rogue.game; }
