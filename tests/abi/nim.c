/* Nim in plain C, built against the frozen version 1 header: take one to three sticks, and whoever
 * takes the last wins. It has no extensions, so Parlor brings the opponent. */
#include <parlor/abi.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most_sticks = 30 };

struct parlor_state {
  int sticks;
  uint32_t turn;
  char move[2];
  char position[32];
  parlor_status status;
};

static const char* const amounts[] = {"1", "2", "3"};

static parlor_state* refuse(const parlor_out* out, const char* reason) {
  out->refuse(out->self, reason);
  return NULL;
}

static parlor_state* make_state(int sticks, uint32_t turn, char move) {
  parlor_state* state = calloc(1, sizeof *state);
  if (state) *state = (parlor_state){.sticks = sticks, .turn = turn, .move = {move}};
  return state;
}

/* A position is the sticks and the seat to move: "7 second". */
static parlor_state* start(const parlor_pair* options, uint32_t count, const char* position,
                           const parlor_out* out) {
  (void)count;
  if (!*position) return make_state((int)strtol(options[0].value, NULL, 10), PARLOR_FIRST, 0);
  char* seat = NULL;
  const long sticks = strtol(position, &seat, 10);
  const int second = strcmp(seat, " second") == 0;
  if (sticks < 0 || sticks > most_sticks || (!second && strcmp(seat, " first") != 0)) {
    return refuse(out, "A position is a number of sticks and a seat.");
  }
  return make_state((int)sticks, second ? PARLOR_SECOND : PARLOR_FIRST, 0);
}

static parlor_state* play(const parlor_state* state, const char* move, const parlor_out* out) {
  const int taken = move[0] - '0';
  if (strlen(move) != 1 || taken < 1 || taken > 3) return refuse(out, "Take one, two or three.");
  if (taken > state->sticks) return refuse(out, "There are not that many left.");
  return make_state(state->sticks - taken, 1 - state->turn, move[0]);
}

static void release(parlor_state* state) { free(state); }

static const parlor_status* status(parlor_state* state, const parlor_out* out) {
  static const char* const legal[] = {NULL, "1", "1 2", "1 2 3"};
  (void)out;
  const int first = state->turn == PARLOR_FIRST;
  snprintf(state->position, sizeof state->position, "%d %s", state->sticks,
           first ? "first" : "second");
  state->status = (parlor_status){.size = sizeof(parlor_status),
                                  .turn = state->turn,
                                  .legal = legal[state->sticks < 3 ? state->sticks : 3],
                                  .move = state->move,
                                  .position = state->position};
  if (state->sticks == 0) {
    state->status.verdict = first ? PARLOR_SECOND_WINS : PARLOR_FIRST_WINS;
    state->status.reason = "the last stick";
  }
  return &state->status;
}

static uint32_t draw(const parlor_state* state, const parlor_view* view, const parlor_out* out) {
  const float step = view->width / most_sticks;
  for (int stick = 0; stick < state->sticks; ++stick) {
    const parlor_rect box = {step * (float)stick, 0, step / 2, view->height / 2};
    out->shape(out->self, &(parlor_shape){sizeof(parlor_shape), PARLOR_BOX, box, view->accent});
  }
  for (int at = 0; at < 3; ++at) {
    const char* amount = amounts[at];
    const parlor_rect box = {10 * step * (float)at, view->height / 2, 10 * step, view->height / 2};
    out->shape(out->self, &(parlor_shape){sizeof(parlor_shape), PARLOR_TEXT, box, view->text,
                                          .text_size = 32, .text = amount});
    out->target(out->self, &(parlor_target){sizeof(parlor_target), 0, box, amount, amount});
  }
  return 0;
}

const parlor_game* parlor_entry(void) {
  static const parlor_option sticks = {"sticks", "Sticks", "10", PARLOR_NUMBER, 1, most_sticks};
  static const parlor_info info = {.size = sizeof info,
                                   .rules_version = 1,
                                   .id = "nim",
                                   .name = "Nim",
                                   .version = "1.0",
                                   .option_count = 1,
                                   .options = &sticks};
  static const parlor_game game = {PARLOR_ABI_MAJOR, sizeof game, &info, start, play,
                                   release,          status,      draw};
  return &game;
}
