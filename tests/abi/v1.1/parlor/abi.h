/* The boundary between Parlor and a game, version 1. C++ games use <parlor/parlor.hpp> instead.
 *
 * - A game exports one function, parlor_entry. No exception may leave any function.
 * - Text is UTF-8 and ends in NUL. A game may give NULL for empty text; Parlor never does.
 * - A pointer handed over in a call is valid for that call only, unless a comment says otherwise.
 * - Calls come one at a time.
 * - A struct that begins with `size` (its sizeof) may gain fields at its end, for which zero means
 *   "as before"; read a field only if `size` covers it. Other structs never change. Enums may gain
 *   values: ignore an event or flag that you do not know.
 */
#ifndef PARLOR_ABI_H
#define PARLOR_ABI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PARLOR_ABI_MAJOR 1
#ifdef _WIN32
#define PARLOR_EXPORT __declspec(dllexport)
#else
#define PARLOR_EXPORT __attribute__((visibility("default")))
#endif

/* What a launcher may support beyond version 1.0. The names of extensions are features too. */
#define PARLOR_FEATURE_CHANCE "chance"
#define PARLOR_FEATURE_SEED "seed"
#define PARLOR_FEATURE_ONE_PLAYER "one-player"
#define PARLOR_FEATURE_BUTTONS "buttons"
#define PARLOR_FEATURE_SOUNDS "sounds"
#define PARLOR_FEATURE_CLOCK "clock"
#define PARLOR_FEATURE_LESSONS "lessons"

/* The id of a number option that gets no control: Parlor draws its value anew for each game. */
#define PARLOR_SEED_OPTION "parlor.seed"

/* clang-format off */
typedef struct parlor_point { float x, y; } parlor_point;
typedef struct parlor_rect { float x, y, w, h; } parlor_rect;
typedef struct parlor_color { uint8_t r, g, b, a; } parlor_color; /* sRGB, not premultiplied */
typedef struct parlor_pair { const char *key, *value; } parlor_pair;
typedef struct parlor_camera { float yaw, pitch, zoom; } parlor_camera; /* starts as 0, 0, 1 */

/* ---- What a game says about itself ---- */

enum { PARLOR_CHOICE, PARLOR_SWITCH /* "on", "off" */, PARLOR_NUMBER /* least to most */ };
typedef struct parlor_option {
  const char *id, *name, *preset;
  uint32_t kind;
  int32_t least, most;
  uint32_t choice_count;
  const parlor_pair* choices; /* value, name */
} parlor_option;

typedef struct parlor_level {
  const char *id, *name;
  float rating;     /* on the Glicko scale; 0 leaves it to Parlor */
  uint32_t perfect; /* nonzero: it never gives away a result */
} parlor_level;

/* `key` is a physical position: a USB HID usage, such as 4 for the A of a US keyboard. */
typedef struct parlor_binding { uint32_t key; const char *target, *description; } parlor_binding;
/* A picture to draw: a position, the moves played from it, and a move to point out. */
typedef struct parlor_diagram { const char *position, *moves, *pointed; } parlor_diagram;
typedef struct parlor_page { const char *title, *text; parlor_diagram diagram; } parlor_page;
/* A page that asks for a move: any of `answers`, which has spaces between. */
typedef struct parlor_lesson { parlor_page page; const char *answers, *praise; } parlor_lesson;
typedef struct parlor_prize { const char *id, *name, *description; } parlor_prize;

enum { PARLOR_OPENS_AGAINST_COMPUTER = 1, PARLOR_PERSON_STARTS = 2,
       PARLOR_SPEAKS_UCI = 4 /* <parlor/info.hpp> says what that promises */ };
typedef struct parlor_info {
  uint32_t size;
  uint32_t rules_version; /* raise it when saved moves would mean something else */
  const char* id;         /* 1 to 32 of a-z, 0-9 and '-', starting with a letter */
  const char *name, *version, *author, *summary;
  const char* seat_names[2];
  parlor_color seat_colors[2];
  const char* first_level;
  uint32_t flags;
  uint32_t option_count, level_count, binding_count, page_count, prize_count;
  const parlor_option* options;
  const parlor_level* levels; /* weakest first; none means the six usual ones */
  const parlor_binding* bindings;
  const parlor_page* pages;
  const parlor_prize* prizes;
  parlor_diagram picture;
  /* Features, with spaces between. Needing "chance" or "one-player" is how a game says that it
   * rolls, or is for one. Parlor 1.0 does not read this: see `greet`. */
  const char* needs;
  uint32_t lesson_count, sound_count;
  const parlor_lesson* lessons;
  const char* const* sounds; /* the names of all that `clip` may play */
  parlor_pair chess960;      /* the option and value that UCI calls UCI_Chess960 */
} parlor_info;

/* ---- Rules ---- */

/* A position with the history that led to it. It never changes, and Parlor releases a state only
 * after all that were played from it, so it may point at the one before. */
typedef struct parlor_state parlor_state;

enum { PARLOR_FIRST, PARLOR_SECOND, PARLOR_CHANCE /* a roll is due: `legal` lists outcomes */ };
/* In a game for one, PARLOR_FIRST_WINS is solved and PARLOR_SECOND_WINS is stuck. */
enum { PARLOR_ONGOING, PARLOR_FIRST_WINS, PARLOR_SECOND_WINS, PARLOR_DRAWN };
enum {
  PARLOR_ADJUDICATED = 1, /* drawn by repetition or move count: `legal` still lists moves */
  PARLOR_MUST_PASS = 2    /* the only legal move is a pass, which Parlor plays for the player */
};
typedef struct parlor_status {
  uint32_t size, turn, verdict, flags;
  const char* reason;    /* of the verdict: "four in a row" */
  const char* legal;     /* the moves, each one word, with spaces between */
  const char* move;      /* the move that led here, as the game prints it */
  const char* position;  /* text that `start` accepts */
  const char* notice;    /* something the mover should know */
  const char* scores[2]; /* by seat: "12 discs" */
  const char* prizes[2]; /* by seat: ids earned in this finished game, with spaces between */
  const uint32_t* weights; /* of a roll's outcomes, from 1 to a million; NULL makes them alike */
  uint32_t roller;       /* the seat for which a roll is made */
  int32_t merit;         /* of a finished game for one: more is better */
  uint32_t flag_fallen[2]; /* by seat, the verdict if its time runs out now: a loss (or 0), a draw */
} parlor_status;

/* ---- Drawing: in logical pixels from the view's top left, later shapes on top ---- */

enum { PARLOR_LIGHT, PARLOR_DARK, PARLOR_HIGH_CONTRAST };
enum { PARLOR_VIEW_AIDS = 1, PARLOR_VIEW_INTERACTIVE = 2, PARLOR_VIEW_DIAGRAM = 4,
       PARLOR_VIEW_DROPPED = 8 };
/* <parlor/view.hpp> explains each field. */
typedef struct parlor_view {
  uint32_t size, flags, seat, theme, piece_style;
  float width, height, time, selection_time;
  parlor_color background, surface, text, muted, accent, warning, board, skins[2];
  parlor_point pointer;
  parlor_camera camera;
  const char *hover, *selection, *earlier_selection, *dragged, *pointed;
  const char* marked; /* with spaces between */
} parlor_view;

enum { PARLOR_BOX, PARLOR_ELLIPSE, PARLOR_LINE, PARLOR_POLYGON, PARLOR_PLATE, PARLOR_TEXT,
       PARLOR_IMAGE, PARLOR_CLIP, PARLOR_STAGE };
enum { PARLOR_FLAT, PARLOR_VERTICAL, PARLOR_RADIAL };
enum { PARLOR_REGULAR, PARLOR_MEDIUM, PARLOR_BOLD };
enum { PARLOR_CENTER, PARLOR_LEFT, PARLOR_RIGHT };
/* <parlor/frame.hpp> explains each form and field. */
typedef struct parlor_shape {
  uint32_t size, form;
  parlor_rect box;
  parlor_color color, end_color;
  uint32_t shading;
  float stroke, blur, radius, hole, rotation, text_size;
  uint32_t weight, align, wrap, key, point_count;
  const parlor_point* points;
  const char* text;
} parlor_shape;

enum { PARLOR_TARGET_ROUND = 1, PARLOR_TARGET_DRAGGABLE = 2,
       PARLOR_TARGET_VACANT = 4 /* left out when the position is read aloud */ };
typedef struct parlor_target {
  uint32_t size, flags;
  parlor_rect box;
  const char *id, *label;
} parlor_target;

enum { PARLOR_BUTTON_DISABLED = 1, PARLOR_BUTTON_CHOSEN = 2 };
typedef struct parlor_button { uint32_t size, flags; const char *id, *label; } parlor_button;

enum { PARLOR_CUE_MOVE, PARLOR_CUE_DROP, PARLOR_CUE_FLIP, PARLOR_CUE_CAPTURE, PARLOR_CUE_PROMOTE,
       PARLOR_CUE_TAP, PARLOR_CUE_REFUSE, PARLOR_CUE_WIN, PARLOR_CUE_LOSE, PARLOR_CUE_DRAW,
       PARLOR_CUE_PRIZE };

typedef struct parlor_matrix { float m[16]; } parlor_matrix; /* column-major */
typedef struct parlor_vertex {
  float position[3], normal[3];
  parlor_color color;
  uint16_t bones[2];
  float blend; /* the share of bones[1] */
} parlor_vertex;
typedef struct parlor_model {
  uint32_t size, mesh;
  parlor_color color;
  float gloss, glow;
  uint32_t casts_shadow, bone_count;
  const parlor_matrix* bones;
} parlor_model;
typedef struct parlor_stage {
  uint32_t size;
  parlor_matrix projection;
  float eye[3], light[3], ambient, floor;
  parlor_color shadow;
} parlor_stage;

enum { PARLOR_FRAME_AGAIN = 1 /* still moving */, PARLOR_FRAME_POINTS_OUT = 2 /* drew `pointed` */,
       PARLOR_FRAME_MARKS = 4 /* drew `marked` */ };

/* ---- Input ---- */

enum { PARLOR_CLICK, PARLOR_GRAB, PARLOR_DROP, PARLOR_KEY, PARLOR_DRAG, PARLOR_WHEEL };
typedef struct parlor_event {
  uint32_t size, kind, key;
  parlor_point delta;
  const char* target;
} parlor_event;

typedef struct parlor_reaction {
  uint32_t size, new_game;
  const char* selection;       /* NULL keeps it; "" clears it */
  const parlor_camera* camera; /* NULL keeps it */
  const char *move, *refusal, *prompt;
} parlor_reaction;

/* ---- Thinking: <parlor/search/thinking.hpp> explains each field ---- */

enum { PARLOR_PLAY, PARLOR_ANALYSE, PARLOR_SOLVE };
enum { PARLOR_HAS_CLOCKS = 1, PARLOR_PROCESSOR_TIME = 2 };
typedef struct parlor_request {
  uint32_t size, purpose, movetime_ms, threads, book;
  uint64_t seed;
  const char* level;
  uint64_t flags;
  uint32_t clock_ms[2], increment_ms[2]; /* by seat */
  uint64_t most_nodes;
} parlor_request;

enum { PARLOR_UNPROVEN, PARLOR_PROVEN_WIN, PARLOR_PROVEN_LOSS, PARLOR_PROVEN_DRAW };
typedef struct parlor_finding {
  uint32_t size, proof;
  int32_t depth, distance, score;
  float chance, progress;
  uint64_t nodes;
  const char* line; /* moves with spaces between, the best first */
} parlor_finding;

/* <parlor/coach.hpp> explains each field. Lines have spaces between their moves. */
typedef struct parlor_case { uint32_t size, proof, better_proof; const char *line, *better; } parlor_case;

/* ---- Game records: <parlor/record.hpp> explains each field ---- */

enum { PARLOR_COMMENT, PARLOR_VARIATION };
typedef struct parlor_note { uint32_t ply, kind; const char* text; } parlor_note;
typedef struct parlor_record {
  uint32_t size, verdict, tag_count, option_count, note_count;
  const char *players[2], *position, *moves, *error;
  const parlor_pair *tags, *options;
  const parlor_note* notes;
  const char* warnings; /* one to a line */
} parlor_record;
/* clang-format on */

/* ---- Where a game puts its answers. Pass `self` first; Parlor copies what it is given. ---- */

typedef struct parlor_out {
  uint32_t size;
  void* self;
  void (*refuse)(void* self, const char* reason); /* the input was wrong */
  void (*fail)(void* self, const char* reason);   /* the game is broken */
  void (*shape)(void* self, const parlor_shape* shape);
  void (*target)(void* self, const parlor_target* target);
  void (*sound)(void* self, uint32_t cue, float time, float volume);
  void (*stage)(void* self, const parlor_stage* stage);
  void (*model)(void* self, const parlor_model* model);
  void (*mesh)(void* self, const parlor_vertex* vertices, uint32_t vertex_count,
               const uint32_t* indices, uint32_t index_count);
  void (*reaction)(void* self, const parlor_reaction* reaction);
  void (*finding)(void* self, const parlor_finding* finding); /* the last one is the answer */
  void (*record)(void* self, const parlor_record* record);
  void (*bytes)(void* self, const void* data, size_t count); /* appends */
  int (*stopped)(void* self); /* the only one that other threads may call */
  void (*names)(void* self, const char* shown, const char* spoken); /* see PARLOR_NAMES */
  void (*button)(void* self, const parlor_button* button); /* a press is a click on its id */
  void (*clip)(void* self, const char* sound, float time, float volume); /* a WAV file of `image` */
  void (*reason)(void* self, const char* kind, const char* sentence, const char* marks);
} parlor_out;

/* ---- The game. The table and all it points to live as long as the library. ---- */

typedef struct parlor_game {
  uint32_t abi_major, size;
  const parlor_info* info;
  /* Every declared option has a valid value; "" is the usual start. NULL after `refuse`. */
  parlor_state* (*start)(const parlor_pair* options, uint32_t option_count, const char* position,
                         const parlor_out* out);
  /* `move` is any text, perhaps typed by a person. NULL after `refuse`. */
  parlor_state* (*play)(const parlor_state* state, const char* move, const parlor_out* out);
  void (*release)(parlor_state* state);
  /* The answer is valid until the next call of any function for this state. */
  const parlor_status* (*status)(parlor_state* state, const parlor_out* out);
  /* Gives shapes, targets and sounds to `out`, and returns PARLOR_FRAME_ flags. */
  uint32_t (*draw)(const parlor_state* state, const parlor_view* view, const parlor_out* out);
  /* May be NULL: a click or a bound key then plays the target's id as a move. */
  void (*react)(const parlor_state* state, const parlor_view* view, const parlor_event* event,
                const parlor_out* out);
  /* May be NULL. Returns the named table below, or NULL. */
  const void* (*extension)(const char* name);
  /* May be NULL. The first call, once, with the launcher's features and spaces between. Returns
   * what replaces `info`, or NULL. Parlor 1.0 never calls it, and has none of the features. */
  const parlor_info* (*greet)(const char* features);
} parlor_game;

PARLOR_EXPORT const parlor_game* parlor_entry(void);

/* ---- Extensions. A changed one gets a new name; the old name keeps its meaning. ---- */

/* Without it, Parlor plays the game by Monte Carlo search through `play` and `status`. */
#define PARLOR_SEARCH "parlor.search/1"
typedef struct parlor_engine parlor_engine; /* whatever is kept between searches */
typedef struct parlor_search {
  parlor_engine* (*create)(const parlor_out* out);
  void (*destroy)(parlor_engine* engine);
  /* Gives at least one finding with a legal move, and returns within 50 ms of `stopped`. While a
   * roll is due it is asked only to analyse, for the roller, and any outcome will do as a move. */
  void (*think)(parlor_engine* engine, const parlor_state* state, const parlor_request* request,
                const parlor_out* out);
} parlor_search;

#define PARLOR_PERFT "parlor.perft/1"
typedef struct parlor_perft {
  uint64_t (*count)(const parlor_state* state, uint32_t depth, const parlor_out* out);
} parlor_perft;

/* What the game's search goes by, for `parlor check` to test. The game is not over. */
#define PARLOR_INSIGHT "parlor.insight/1"
typedef struct parlor_insight {
  uint64_t (*key)(const parlor_state* state, const parlor_out* out);     /* may be NULL */
  int32_t (*evaluate)(const parlor_state* state, const parlor_out* out); /* may be NULL */
} parlor_insight;

#define PARLOR_ARTWORK "parlor.artwork/1"
typedef struct parlor_artwork {
  void (*meshes)(const parlor_out* out); /* may be NULL; numbered from 0 in the order given */
  void (*image)(const char* name, const parlor_out* out); /* may be NULL; a file to `bytes` */
} parlor_artwork;

/* What people see ("e8=Q+") and hear ("pawn to e8, queen, check") for a move. Each name is one
 * line. An empty shown name means the move's own word, and an empty spoken one the shown name.
 * Saves, exports and commands always use the move's own word. */
#define PARLOR_NAMES "parlor.names/1"
typedef struct parlor_names {
  /* Calls `names` once, for the move that led to the state. */
  void (*last)(const parlor_state* state, const parlor_out* out);
  /* Calls `names` for each move of the status's `legal`, in that order. */
  void (*legal)(const parlor_state* state, const parlor_out* out);
} parlor_names;

#define PARLOR_COACH "parlor.coach/1"
typedef struct parlor_coach {
  /* Calls `reason` once, or not at all. The state is the one before the move. */
  void (*explain)(const parlor_state* state, const parlor_case* asked, const parlor_out* out);
} parlor_coach;

/* A second parlor_game, for setting up a position by hand. Its states may be impossible positions,
 * and its moves are edits, which leave the selection as it is. Its status needs no `legal`, and
 * has either a `position` or a `notice` that says why there is none. It knows these three edits. */
#define PARLOR_EDITOR "parlor.editor/1"
#define PARLOR_EDIT_FIRST "first" /* that seat is to move */
#define PARLOR_EDIT_SECOND "second"
#define PARLOR_EDIT_CLEAR "clear"
#define PARLOR_EDIT_SWITCH "switch:" /* a button whose id starts so is shown as on or off */

/* A game always speaks English. Parlor translates what it shows, by finding the messages of a
 * gettext catalogue that the words were made from: "Column {column} is full." */
#define PARLOR_LANGUAGES "parlor.languages/1"
typedef struct parlor_languages {
  const char* tags;                                          /* with spaces between: "de pt_BR" */
  void (*catalogue)(const char* tag, const parlor_out* out); /* a .mo file in UTF-8, to `bytes` */
} parlor_languages;

#define PARLOR_RECORDS "parlor.records/1"
typedef struct parlor_records {
  uint32_t format_count;
  const parlor_pair* formats; /* that `write` knows: file suffix, name; the usual one first */
  /* Gives each game to `record`. Returns 0 when the data is in none of the game's formats. */
  int (*read)(const void* data, size_t count, const parlor_out* out);
  /* Gives one game's text to `bytes`; a file is such texts one after another. */
  void (*write)(const char* format, const parlor_record* record, const parlor_out* out);
} parlor_records;

#ifdef __cplusplus
}
#endif
#endif
