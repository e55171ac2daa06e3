#include "screens/reviews/stage_select.h"

#include "screens/overlays/score_card.h"
#include "screens/pages/page_art.h"
#include "screens/reviews/review_art.h"
#include "screens/ui/display_names.h"

#include <stdlib.h>

enum { COLUMNS = 3, VISIBLE_ROWS = 4, GRID_LEFT = 62, GRID_TOP = 108 };
enum { CARD_WIDTH = 276, CARD_HEIGHT = 104, COLUMN_PITCH = 286, ROW_PITCH = 134, HEADING_HEIGHT = 24 };
enum { SIDE_LEFT = 940, SIDE_WIDTH = 276, SIDE_X = SIDE_LEFT + SIDE_WIDTH / 2 };

static const Rect PANEL = {30, 20, 1220, 680};
static const Rect BACK_BUTTON = {56, 48, 150, 44};
static const Rect PLAY_BUTTON = {SIDE_LEFT, 590, SIDE_WIDTH, 44};

typedef struct {
    int32_t column, row;
} Cell;

typedef struct {
    const Content *content;
    LaunchOptions launch;
    Cell cells[ACT_CAP]; // each act begins a row
    const PlayerProgress *progress;
    int32_t cursor, top_row;
    ScreenResult result;
} StageSelect;

static const Playlist *show_of(const StageSelect *screen)
{
    return &screen->content->playlist;
}

static bool is_reached(const StageSelect *screen, int32_t stage)
{
    return screen->progress->bests.won || stage <= screen->progress->bests.furthest_act;
}

static bool is_in_view(const StageSelect *screen, int32_t stage)
{
    int32_t row = screen->cells[stage].row - screen->top_row;
    return row >= 0 && row < VISIBLE_ROWS;
}

static Rect card_of(const StageSelect *screen, int32_t stage)
{
    Cell cell = screen->cells[stage];
    return (Rect){(float)(GRID_LEFT + cell.column * COLUMN_PITCH),
                  (float)(GRID_TOP + (cell.row - screen->top_row) * ROW_PITCH + HEADING_HEIGHT), CARD_WIDTH,
                  CARD_HEIGHT};
}

// ---- Events

// The stage in the same column, or the nearest to it, so many rows on.
static int32_t stage_rows_on(const StageSelect *screen, int32_t rows)
{
    int32_t count = show_of(screen)->act_count;
    Cell from = screen->cells[screen->cursor];
    int32_t row = menu_wrap(from.row, rows, screen->cells[count - 1].row + 1);
    int32_t found = screen->cursor;
    for (int32_t stage = 0; stage < count; stage++)
        if (screen->cells[stage].row == row && screen->cells[stage].column <= from.column)
            found = stage;
    return found;
}

static void handle_event(void *self, const UiContext *ui, const UiEvent *event)
{
    StageSelect *screen = self;
    NavAction nav = event->nav.action;
    int32_t count = show_of(screen)->act_count;
    int32_t wheel = event->sdl->type == SDL_MOUSEWHEEL ? clamp_i32(event->sdl->wheel.y, -1, 1) : 0;
    int32_t cursor = menu_wrap(stage_rows_on(screen, (nav == NAV_DOWN) - (nav == NAV_UP) - wheel),
                               (nav == NAV_RIGHT) - (nav == NAV_LEFT), count);
    bool chosen = nav == NAV_CONFIRM || (event->clicked && rect_contains(PLAY_BUTTON, event->pointer));
    for (int32_t stage = 0; event->pointed && stage < count; stage++)
        if (is_in_view(screen, stage) && rect_contains(card_of(screen, stage), event->pointer)) {
            cursor = stage;
            chosen = event->clicked;
        }
    if (cursor != screen->cursor)
        ui_play_sound(ui, SOUND_MENU_MOVE);
    screen->cursor = cursor;
    int32_t row = screen->cells[cursor].row;
    screen->top_row = clamp_i32(screen->top_row, row - VISIBLE_ROWS + 1, row);
    if (ui_event_is_back(event) || (event->clicked && rect_contains(BACK_BUTTON, event->pointer))) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        screen->result = SCREEN_DONE;
    } else if (chosen) {
        ui_play_sound(ui, is_reached(screen, cursor) ? SOUND_MENU_CHOOSE : SOUND_MENU_REFUSE);
        screen->result = is_reached(screen, cursor) ? SCREEN_LAUNCH : SCREEN_CONTINUE;
    }
}

// ---- Drawing

static void draw_page_mark(const UiContext *ui, bool found, Vec centre)
{
    Placement placement = {.at = centre, .scale = 0.56F, .turn = 6};
    if (!found) {
        placement.form = FORM_SILHOUETTE;
        placement.tint = colour_faded(COLOUR_FADED, 0.4F);
    }
    ui_draw_art(ui, UI_ART_PAGE, placement);
}

static void draw_card(const StageSelect *screen, const UiContext *ui, int32_t stage)
{
    const Level *level = show_of(screen)->acts[stage];
    const ScriptPage *page = script_page_of(level);
    Rect card = card_of(screen, stage);
    bool reached = is_reached(screen, stage);
    ui_draw_plain_panel(ui, card, reached ? COLOUR_PAPER : COLOUR_BUFF);
    if (stage == screen->cursor)
        shape_frame(ui->canvas, rect_inset(card, -4), 5, COLOUR_TEAL);
    LabelStyle title = {.size = 15, .colour = reached ? COLOUR_PLUM : COLOUR_INK, .align = ALIGN_CENTRE};
    if (!reached) {
        ui_draw_text_box(ui, TR("Not reached yet"), FACE_LABEL, title, rect_inset(card, 12));
        return;
    }
    if (page)
        page_draw_doodle(ui, page, (Placement){.at = {card.x + 48, card.y + 52}, .scale = 0.7F});
    Rect words = {card.x + 94, card.y + 5, card.width - 102, 44};
    ui_draw_text_box(ui, stage_text(level->heading.text), FACE_LABEL, title, words);
    float middle = rect_centre(words).x - 14;
    star_draw_row(ui, screen->progress->collection.stages[stage].stars, (Vec){middle, card.y + 63}, 23);
    int32_t ticks = screen->progress->bests.acts[stage].ticks;
    ui_draw_figures(ui, ticks > 0 ? ui_format_time(ticks).text : "–",
                    (LabelStyle){{middle, card.y + 95}, 15, COLOUR_INK, ALIGN_CENTRE, 100});
    if (page)
        draw_page_mark(ui, screen->progress->collection.stages[stage].page,
                       (Vec){card.x + card.width - 22, card.y + 78});
}

static void draw_act_heading(const StageSelect *screen, const UiContext *ui, int32_t stage)
{
    Rect card = card_of(screen, stage);
    float width = ui_draw_label(ui, stage_text(show_of(screen)->acts[stage]->heading.title),
                                (LabelStyle){{card.x, card.y - 9}, 15, COLOUR_TEAL, ALIGN_LEFT, 400});
    shape_rect(ui->canvas,
               (Rect){card.x + width + 10, card.y - 14, 2 * COLUMN_PITCH + CARD_WIDTH - width - 10, 1},
               COLOUR_FADED);
}

static void draw_requirements(const StageSelect *screen, const UiContext *ui)
{
    Rules rules = playlist_rules(show_of(screen), screen->cursor);
    Par par = stage_par(&rules);
    ui_draw_text_box(ui, TR("One star for each, in the same performance:"), FACE_ITALIC,
                     (LabelStyle){.size = 20, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     (Rect){SIDE_LEFT, 240, SIDE_WIDTH, 54});
    for (Star star = 0; star < STAR_COUNT; star++) {
        float y = 322 + 30 * (float)star;
        ui_draw_sparkle(ui, (Vec){SIDE_LEFT + 8, y - 5}, 7, COLOUR_CORAL);
        ui_draw_label(ui, star_requirement(star, par).text,
                      (LabelStyle){{SIDE_LEFT + 24, y}, 16, COLOUR_INK, ALIGN_LEFT, SIDE_WIDTH - 24});
    }
}

static void draw_chosen_stage(const StageSelect *screen, const UiContext *ui)
{
    int32_t stage = screen->cursor;
    const Level *level = show_of(screen)->acts[stage];
    const StageCollection *held = &screen->progress->collection.stages[stage];
    const Best *best = &screen->progress->bests.acts[stage];
    LabelStyle note = {.size = 20, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE};
    if (!is_reached(screen, stage)) {
        ui_draw_text_box(ui, TR("Reach it in the story first."), FACE_ITALIC, note,
                         (Rect){SIDE_LEFT, 300, SIDE_WIDTH, 80});
        return;
    }
    ui_draw_text_box(ui, stage_text(level->heading.text), FACE_LABEL,
                     (LabelStyle){.size = 24, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                     (Rect){SIDE_LEFT, 116, SIDE_WIDTH, 68});
    star_draw_row(ui, held->stars, (Vec){SIDE_X, 212}, 42);
    draw_requirements(screen, ui);
    ui_draw_divider(ui, (Vec){SIDE_X, 468}, SIDE_WIDTH);
    statistic_draw(ui, TR("Best time"), best->ticks > 0 ? ui_format_time(best->ticks).text : "–",
                   (Rect){SIDE_LEFT, 504, SIDE_WIDTH, 0});
    statistic_draw(ui, TR("Most Applause"), best->ticks > 0 ? ui_format_number(best->applause).text : "–",
                   (Rect){SIDE_LEFT, 534, SIDE_WIDTH, 0});
    if (script_page_of(level))
        ui_draw_text_box(ui, held->page ? TR("Its page is found.") : TR("Its page is still hidden."),
                         FACE_ITALIC, note, (Rect){SIDE_LEFT, 548, SIDE_WIDTH, 34});
    ui_draw_hint_panel(ui,
                       &(KeyHint){.key = input_confirm_key_name(ui->input, 0), .text = TR("play this stage")},
                       1, rect_centre(PLAY_BUTTON), COLOUR_GILT);
}

static void draw_totals(const StageSelect *screen, const UiContext *ui)
{
    const Playlist *show = show_of(screen);
    LabelStyle style = {{SIDE_LEFT + 20, 84}, 20, COLOUR_INK, ALIGN_LEFT, 110};
    star_draw(ui, true, (Vec){SIDE_LEFT, 76}, 28);
    ui_draw_figures(ui,
                    ui_format(TR("%d of %d"), collection_stars(&screen->progress->collection),
                              show->act_count * STAR_COUNT)
                        .text,
                    style);
    style.at.x += 160;
    draw_page_mark(ui, true, (Vec){style.at.x - 22, 76});
    ui_draw_figures(
        ui,
        ui_format(TR("%d of %d"), script_pages_found(show, &screen->progress->collection), SCRIPT_PAGE_COUNT)
            .text,
        style);
}

static void draw(const StageSelect *screen, const UiContext *ui)
{
    ui_draw_panel(ui, PANEL, COLOUR_CREAM);
    ui_draw_label(ui, TR("Choose a stage"), (LabelStyle){{560, 88}, 40, COLOUR_PLUM, ALIGN_CENTRE, 600});
    ui_draw_hint_panel(ui, &(KeyHint){.key = input_nav_key_name(ui->input, 0, NAV_BACK), .text = TR("back")},
                       1, rect_centre(BACK_BUTTON), COLOUR_BUFF);
    draw_totals(screen, ui);
    for (int32_t stage = 0; stage < show_of(screen)->act_count; stage++) {
        if (!is_in_view(screen, stage))
            continue;
        if (playlist_begins_act(show_of(screen), stage))
            draw_act_heading(screen, ui, stage);
        draw_card(screen, ui, stage);
    }
    draw_chosen_stage(screen, ui);
    const char *footer = TR("A stage is played by itself, with no tricks. Your saved runs are not touched.");
    ui_draw_text_box(ui, footer, FACE_ITALIC,
                     (LabelStyle){.size = 19, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                     rect_around((Vec){CENTRE_X, 664}, 1150, 36));
}

static ScreenResult run_frame(void *self, const UiContext *ui, ScreenOutput *output)
{
    StageSelect *screen = self;

    output->title = ui_format("%s", TR("Choose a stage"));
    draw(screen, ui);
    ScreenResult result = screen->result;
    screen->result = SCREEN_CONTINUE;
    if (result == SCREEN_LAUNCH) {
        output->launch = screen->launch;
        output->launch.setup.stage = show_of(screen)->acts[screen->cursor];
        output->launch.setup.one_stage = true;
    }
    return result;
}

bool stage_select_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    StageSelect *self = calloc(1, sizeof *self);
    if (!self)
        return error_set(error, "%s", TR("out of memory"));
    self->content = args->content;
    self->launch = *args->defaults;
    for (int32_t stage = 1; stage < show_of(self)->act_count; stage++) {
        Cell last = self->cells[stage - 1];
        bool new_row = playlist_begins_act(show_of(self), stage) || last.column == COLUMNS - 1;
        self->cells[stage] = new_row ? (Cell){0, last.row + 1} : (Cell){last.column + 1, last.row};
    }
    self->progress = args->progress;
    *screen = (Screen){.self = self, .handle_event = handle_event, .frame = run_frame, .close = free};
    return true;
}
