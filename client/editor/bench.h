// The editor's whole state, and what each of its files does with it. Private to this folder.
#pragma once

#include "bot/prover/prover.h"
#include "content/content.h"
#include "content/stage_check.h"
#include "editor/model/cursor.h"
#include "editor/model/draft_file.h"
#include "editor/test_play.h"
#include "editor/view/scenery.h"
#include "editor/view/sprites.h"
#include "editor/widgets.h"
#include "screens/screen.h"
#include "sim/stage.h"

// Under the player's data: unsaved work, and the last proof.
#define BENCH_FOLDER "bench"

enum { TYPED_SIZE = 4096, PROBLEM_LINES = 3 };

typedef enum { PANEL_PAGE_PIECE, PANEL_PAGE_STAGE, PANEL_PAGE_TUNING, PANEL_PAGE_COUNT } PanelPage;
// A row of the panel is a PropertyId, or one of these.
enum { ROW_WIDTH = PROPERTY_COUNT, ROW_HEIGHT, ROW_SIDE_ROOM };

typedef enum {
    CARD_NONE,
    CARD_FOUND_WORK,
    CARD_LEAVING,
    CARD_LEAVING_UNSAVED,
    CARD_CONFLICT,
    CARD_ERROR,
    CARD_PROVING,
    CARD_PROVED,
    CARD_UNPROVED,
    CARD_TYPING,
    CARD_KEYS,
} Card;

typedef struct {
    int32_t row;
    char text[TYPED_SIZE];
    bool untouched; // the first letter typed replaces it all
} Typing;

// The draft as the game reads it, kept up to date by bench_refresh.
typedef struct {
    Level *sketch;
    StageState stage;
    Frame frame;
    uint64_t revision; // of the draft, when it was sketched
    uint64_t edition;  // counts the sketches
    Problems problems;
    Box bounds;                // in tiles: empty padding beyond them is not played
    uint64_t checked_revision; // the problems wait for the end of a drag
} ParsedDraft;

typedef struct {
    Level *level;
    Prover *prover; // kept when it has ended, for its result
    Screen replay;  // open if it has a `self`
} Proving;

typedef struct {
    const UiContext *kit;
    Content *content;
    LaunchOptions defaults;
    Draft *draft;
    Palette palette;
    Cursor cursor;
    DraftFile file;
    ParsedDraft parsed;
    char music[NAME_SIZE]; // what the band was last asked for
    double spared_at;      // when the spare copy was last written
    bool spare_failed;

    Camera camera;
    SceneryView *scenery_views[ZOOM_COUNT]; // each made when first needed
    Sprites *sprites[ZOOM_COUNT], *icons;
    Sprite *tool_icons[KEYED_COMMAND_COUNT];
    Trail trail; // of the last test play or proof
    Trail leap;
    bool trail_fell_short, shows_leap;
    int32_t leap_way; // -1 or 1: the way that the cursor last moved

    Vec pointer;
    bool by_keys;              // the cursor follows them, and not the mouse
    bool pans, scrubs;         // the mouse is dragging the view, or along the strip
    uint16_t modifiers;        // as of this event; SDL's own may be further on
    Pane pane;                 // that has the keys
    Command focus, card_focus; // the widget that they are on, known by what it does
    Widgets widgets;
    Drawer drawer;
    int32_t drawer_top, problems_top, problem_shown;
    const Brush *slots[QUICK_SLOT_COUNT];
    PanelPage page;
    const json_t *page_piece; // only compared, to notice a new choice

    Card card;
    UiText error_words;
    Typing typing;
    CommandKind after_saving;
    bool quits; // leaving ends the program
    UiText news;
    double news_at, seconds;

    TestPlay test_play;
    Proving proving;
    uint32_t failed_proofs; // each one changes the seed of the next
    ScreenResult wish;      // for the next frame to answer with
} Editor;

// bench.c
// Brings `parsed` up to date.
void bench_refresh(Editor *editor);
// On a slip over the stage, for a few seconds.
void bench_tell(Editor *editor, const char *news);
void bench_refuse(Editor *editor, const char *why);
void bench_show_card(Editor *editor, Card card);
void bench_show_error(Editor *editor, const char *cause);
// Puts the cursor there, and brings it into view.
void bench_go_to(Editor *editor, Coord place);
void bench_show_problem(Editor *editor, int32_t index);
UiText bench_problem_words(Editor *editor, const Problem *problem);
void bench_take_brush(Editor *editor, const Brush *brush);
void bench_scroll_drawer(Editor *editor, int32_t rows);
void bench_move_cursor(Editor *editor, Coord to);
// Not while the mouse is away from the stage.
bool bench_shows_cursor(const Editor *editor);
void bench_press(Editor *editor, Press press);
// Once a frame: the band plays the stage's own piece.
void bench_sound(Editor *editor);
void bench_keep_camera(Editor *editor);
// NULL, with the first problem shown, unless the stage can be played. The caller owns it.
Level *bench_playable_level(Editor *editor);

// dispatch.c
void bench_dispatch(Editor *editor, Command command);

// saving.c
// Asks first if the file has changed; then goes on to DO_LEAVE or DO_HOST, if that is `then`.
void saving_begin(Editor *editor, CommandKind then);
void saving_answer(Editor *editor, CommandKind answer);
// Takes up what another program has saved, if that loses nothing.
void saving_check_disk(Editor *editor);
void saving_keep_spare(Editor *editor);

// proving.c
void proving_begin(Editor *editor);
// Once a frame while its card is up.
void proving_work(Editor *editor);
void proving_stop(Editor *editor);
void proving_watch(Editor *editor);
UiText proving_verdict(const Editor *editor);
void proving_close(Proving *proving);

// layout.c: brings `widgets` up to date, and returns the one that the keys are on, or NULL.
const Widget *bench_lay_out(Editor *editor);

// panel.c
void panel_lay_out(Editor *editor);
void panel_turn(Editor *editor, int32_t row, int32_t way);
void panel_work(Editor *editor, int32_t row);
void panel_reset(Editor *editor, int32_t row);
// False if it is not a number, and had to be.
bool panel_take_typing(Editor *editor);
const char *panel_row_label(int32_t row);
UiText panel_typing_help(const Editor *editor);

// cards.c
void cards_lay_out(Editor *editor);
// "" with no card up.
const char *cards_heading(const Editor *editor);
UiText cards_words(const Editor *editor);
Rect cards_rect(Card card);
// What Esc does.
CommandKind cards_way_out(Card card);

// mouse.c and keys.c
void mouse_handle(Editor *editor, const SDL_Event *event);
// Once a frame: a drag that leaves the window pulls the view after it.
void mouse_pull_view(Editor *editor, float seconds);
// How near a handle the cursor must be, for a Press.
int32_t mouse_reach(const Editor *editor);
void keys_handle(Editor *editor, const Widget *focused, const SDL_Event *event);
