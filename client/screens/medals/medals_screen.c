#include "screens/medals/medals_screen.h"

#include "base/translation.h"
#include "screens/medals/medal_art.h"
#include "screens/ui/display_names.h"

#include <assert.h>
#include <stdlib.h>
#include <time.h>

enum { COLUMNS = 9, CELL_WIDTH = 98, CELL_HEIGHT = 150, SIDE_X = 1105, SIDE_WIDTH = 240 };

static_assert(FIRST_UNDERSTUDY_MEDAL == 2 * COLUMNS && MEDAL_COUNT <= 3 * COLUMNS,
              "the medals fit their rows");

static const Rect PANEL = {30, 20, 1220, 680};
static const Rect GRID = {56, 112, 914, 528};
static const Rect BACK_BUTTON = {56, 48, 150, 44};

typedef struct {

    Medals medals;

    Error notice;
    MedalArt art[MEDAL_COUNT];
    int cursor;
    bool done;
} MedalsScreen;

// The Understudy's row stands apart, under its own heading.
static Rect cell_of(int medal)
{
    int row = medal / COLUMNS;
    return (Rect){GRID.x + 16 + (float)(medal % COLUMNS * CELL_WIDTH),
                  GRID.y + 34 + (float)(row * CELL_HEIGHT + (medal >= FIRST_UNDERSTUDY_MEDAL ? 34 : 0)),
                  CELL_WIDTH, CELL_HEIGHT};
}

static void handle_event(void *self, const UiContext *ui, const UiEvent *event)
{
    MedalsScreen *screen = self;
    NavAction nav = event->nav.action;
    int cursor = menu_wrap(screen->cursor, (nav == NAV_RIGHT) - (nav == NAV_LEFT), MEDAL_COUNT);
    int row = menu_wrap(cursor / COLUMNS, (nav == NAV_DOWN) - (nav == NAV_UP),
                        (MEDAL_COUNT + COLUMNS - 1) / COLUMNS);
    cursor = min_i32(row * COLUMNS + cursor % COLUMNS, MEDAL_COUNT - 1);
    for (int medal = 0; event->pointed && medal < MEDAL_COUNT; medal++)
        if (rect_contains(cell_of(medal), event->pointer))
            cursor = medal;
    if (cursor != screen->cursor)
        ui_play_sound(ui, SOUND_MENU_MOVE);
    screen->cursor = cursor;
    if (ui_event_is_back(event) || nav == NAV_CONFIRM ||
        (event->clicked && rect_contains(BACK_BUTTON, event->pointer))) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        screen->done = true;
    }
}

static bool is_earned(const MedalsScreen *screen, int medal)
{
    return screen->medals.earned & medal_bit((Medal)medal);
}

static void draw_row_heading(const UiContext *ui, const char *text, float y)
{
    float x = rect_centre(GRID).x;
    float width = ui_draw_label(ui, text, (LabelStyle){{x, y}, 16, COLOUR_GILT, ALIGN_CENTRE, 400});
    float arm = (GRID.width - width) / 2 - 50;
    shape_rect(ui->canvas, (Rect){GRID.x + 34, y - 6, arm, 1}, COLOUR_BRASS);
    shape_rect(ui->canvas, (Rect){x + width / 2 + 16, y - 6, arm, 1}, COLOUR_BRASS);
}

static void draw_grid(const MedalsScreen *screen, const UiContext *ui)
{
    shape_rect(ui->canvas, GRID, RGB(0x571F3A));
    shape_frame(ui->canvas, GRID, 6, COLOUR_BRASS);
    shape_frame(ui->canvas, rect_inset(GRID, 2), 1, COLOUR_GILT);
    shape_frame(ui->canvas, rect_inset(GRID, -1), 1, COLOUR_INK);
    shape_frame(ui->canvas, rect_inset(GRID, 6), 2, COLOUR_SHADOW);
    draw_row_heading(ui, role_title(ROLE_HERO), cell_of(0).y - 5);
    draw_row_heading(ui, TR("The Understudy, and the double bill"), cell_of(FIRST_UNDERSTUDY_MEDAL).y - 8);
    Rect selected = rect_inset(cell_of(screen->cursor), 1);
    shape_rect(ui->canvas, selected, RGB(0x7A3054));
    shape_frame(ui->canvas, selected, 2, COLOUR_GILT);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        Rect cell = cell_of(medal);
        medal_draw(ui, &screen->art[medal], is_earned(screen, medal),
                   (Placement){.at = {cell.x + CELL_WIDTH / 2.0F, cell.y + 93}, .scale = 0.94F});
    }
}

// The file has it as 2026-12-25, in any language.
static UiText date_text(const char *stored)
{
    char *at = NULL;
    struct tm day = {.tm_year = (int)strtol(stored, &at, 10) - 1900};
    day.tm_mon = (int)labs(strtol(at, &at, 10)) - 1;
    day.tm_mday = (int)labs(strtol(at, &at, 10));
    UiText text;
    bool is_date = day.tm_year >= 0 && day.tm_year < 8100 && day.tm_mon >= 0 && day.tm_mon < 12 &&
                   day.tm_mday >= 1 && day.tm_mday <= 31;
    return is_date && strftime(text.text, sizeof text.text, TR("%Y-%m-%d"), &day) ? text
                                                                                  : ui_format("%s", stored);
}

static void draw_selected_medal(const MedalsScreen *screen, const UiContext *ui)
{
    int medal = screen->cursor;
    const MedalInfo *info = medal_info((Medal)medal);
    bool earned = is_earned(screen, medal);
    medal_draw(ui, &screen->art[medal], earned, (Placement){.at = {SIDE_X, 280}, .scale = 1.8F});
    ui_draw_label(ui, TR(info->title),
                  (LabelStyle){{SIDE_X, 412}, 23, COLOUR_PLUM, ALIGN_CENTRE, SIDE_WIDTH});
    ui_draw_text_box(ui, TR(info->description), FACE_ITALIC,
                     (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     rect_around((Vec){SIDE_X, 486}, SIDE_WIDTH, 116));
    UiText when = earned ? ui_format(TR("Earned on %s"), date_text(screen->medals.dates[medal]).text)
                         : ui_format("%s", TR("Not yet earned"));
    ui_draw_label(
        ui, when.text,
        (LabelStyle){{SIDE_X, 574}, 15, earned ? COLOUR_TEAL : COLOUR_INK, ALIGN_CENTRE, SIDE_WIDTH});
}

static ScreenResult run_frame(void *self, const UiContext *ui, ScreenOutput *output)
{
    const MedalsScreen *screen = self;
    float middle = rect_centre(GRID).x;
    output->title = ui_format("%s", TR("Medals"));
    ui_draw_panel(ui, PANEL, COLOUR_CREAM);
    ui_draw_label(ui, TR("Medals"), (LabelStyle){{middle, 88}, 44, COLOUR_PLUM, ALIGN_CENTRE, 420});
    ui_draw_italic(ui, ui_format(TR("%d of %d"), screen->medals.count, MEDAL_COUNT).text,
                   (LabelStyle){{GRID.x + GRID.width, 86}, 26, COLOUR_INK, ALIGN_RIGHT, 150});
    ui_draw_hint_panel(ui, &(KeyHint){.key = input_nav_key_name(ui->input, 0, NAV_BACK), .text = TR("back")},
                       1, rect_centre(BACK_BUTTON), COLOUR_BUFF);
    draw_grid(screen, ui);
    draw_selected_medal(screen, ui);

    const char *footer =
        TR("Medals are earned only in the story’s stages. The accessibility settings do not prevent them.");
    ui_draw_text_box(ui, screen->notice.text[0] ? screen->notice.text : footer, FACE_ITALIC,
                     (LabelStyle){.size = 19, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                     rect_around((Vec){CENTRE_X, 663}, 1150, 38));
    return screen->done ? SCREEN_DONE : SCREEN_CONTINUE;
}

bool medals_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    MedalsScreen *self = calloc(1, sizeof *self);
    if (!self)
        return error_set(error, "%s", TR("out of memory"));
    *error = (Error){0};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        self->art[medal] = medal_art_load(args->ui, medal, error);
    if (error->text[0]) {
        free(self);
        return false;
    }

    medals_load(&self->medals, &self->notice);

    *screen = (Screen){.self = self, .handle_event = handle_event, .frame = run_frame, .close = free};
    return true;
}
