#include "screens/medals/medals_screen.h"

#include "base/translation.h"
#include "screens/medals/drawing.h"
#include "screens/ui/display_names.h"

#include <stdlib.h>

enum { COLUMNS = 7, CELL_WIDTH = 106, CELL_HEIGHT = 150, SIDE_X = 1034, SIDE_WIDTH = 350 };

static const Rect SHEET = {30, 20, 1220, 680};
static const Rect TRAY = {62, 112, 774, 528};
static const Rect WAY_BACK = {62, 48, 150, 44};

typedef struct {
    const Content *content;
    Medals medals;
    Bests bests;
    Error notice;
    MedalArt art[MEDAL_COUNT];
    int cursor;
    bool done;
} MedalCase;

// The Understudy's row stands apart, under its own heading.
static Rect cell_of(int medal)
{
    int row = medal / COLUMNS;
    return (Rect){TRAY.x + 16 + (float)(medal % COLUMNS * CELL_WIDTH),
                  TRAY.y + 34 + (float)(row * CELL_HEIGHT + (medal >= FIRST_UNDERSTUDY_MEDAL ? 34 : 0)),
                  CELL_WIDTH, CELL_HEIGHT};
}

static void touch_case(void *self, const UiContext *ui, const UiEvent *event)
{
    MedalCase *medal_case = self;
    NavAction kind = event->nav.action;
    int step = (kind == NAV_RIGHT) - (kind == NAV_LEFT) + COLUMNS * ((kind == NAV_DOWN) - (kind == NAV_UP));
    int cursor = menu_wrap(medal_case->cursor, step, MEDAL_COUNT);
    for (int medal = 0; event->pointed && medal < MEDAL_COUNT; medal++)
        if (rect_contains(cell_of(medal), event->pointer))
            cursor = medal;
    if (cursor != medal_case->cursor)
        ui_play_sound(ui, SOUND_MENU_MOVE);
    medal_case->cursor = cursor;
    if (ui_event_is_back(event) || kind == NAV_CONFIRM ||
        (event->clicked && rect_contains(WAY_BACK, event->pointer))) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        medal_case->done = true;
    }
}

static bool has(const MedalCase *medal_case, int medal)
{
    return medal_case->medals.earned & medal_bit((Medal)medal);
}

static void draw_row_heading(const UiContext *ui, const char *words, float y)
{
    float x = rect_centre(TRAY).x;
    float width = ui_draw_label(ui, words, (LabelStyle){{x, y}, 16, COLOUR_GILT, ALIGN_CENTRE, 400});
    float arm = (TRAY.width - width) / 2 - 50;
    shape_rect(ui->canvas, (Rect){TRAY.x + 34, y - 6, arm, 1}, COLOUR_BRASS);
    shape_rect(ui->canvas, (Rect){x + width / 2 + 16, y - 6, arm, 1}, COLOUR_BRASS);
}

static void draw_tray(const MedalCase *medal_case, const UiContext *ui)
{
    shape_rect(ui->canvas, TRAY, RGB(0x571F3A));
    shape_frame(ui->canvas, TRAY, 6, COLOUR_BRASS);
    shape_frame(ui->canvas, rect_inset(TRAY, 2), 1, COLOUR_GILT);
    shape_frame(ui->canvas, rect_inset(TRAY, -1), 1, COLOUR_INK);
    shape_frame(ui->canvas, rect_inset(TRAY, 6), 2, COLOUR_SHADOW);
    draw_row_heading(ui, role_title(ROLE_HERO), cell_of(0).y - 5);
    draw_row_heading(ui, TR("The Understudy, and the double bill"), cell_of(FIRST_UNDERSTUDY_MEDAL).y - 8);
    Rect chosen = rect_inset(cell_of(medal_case->cursor), 1);
    shape_rect(ui->canvas, chosen, RGB(0x7A3054));
    shape_frame(ui->canvas, chosen, 2, COLOUR_GILT);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        Rect cell = cell_of(medal);
        medal_draw(ui, &medal_case->art[medal], has(medal_case, medal),
                   (Placement){.at = {cell.x + CELL_WIDTH / 2.0F, cell.y + 95}});
    }
}

static void draw_chosen(const MedalCase *medal_case, const UiContext *ui)
{
    int medal = medal_case->cursor;
    const MedalInfo *words = medal_info((Medal)medal);
    bool earned = has(medal_case, medal);
    medal_draw(ui, &medal_case->art[medal], earned, (Placement){.at = {SIDE_X, 190}, .scale = 1.5F});
    ui_draw_label(ui, TR(words->title),
                  (LabelStyle){{SIDE_X, 298}, 27, COLOUR_PLUM, ALIGN_CENTRE, SIDE_WIDTH});
    ui_draw_text_box(ui, TR(words->description), FACE_ITALIC,
                     (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     rect_around((Vec){SIDE_X, 344}, SIDE_WIDTH, 70));
    UiText when = earned ? ui_format(TR("Earned on %s"), medal_case->medals.dates[medal])
                         : ui_format("%s", TR("Not yet earned"));
    ui_draw_label(
        ui, when.text,
        (LabelStyle){{SIDE_X, 400}, 15, earned ? COLOUR_TEAL : COLOUR_INK, ALIGN_CENTRE, SIDE_WIDTH});
}

static void draw_best(const UiContext *ui, const char *title, const Best *best, float y)
{
    float left = SIDE_X - SIDE_WIDTH / 2.0F;
    ui_draw_italic(ui, title, (LabelStyle){{left, y}, 20, COLOUR_INK, ALIGN_LEFT, 180});
    bool any = best->ticks > 0;
    LabelStyle slug = {{left + 272, y}, 17, any ? COLOUR_PLUM : COLOUR_FADED, ALIGN_RIGHT, 84};
    ui_draw_figures(ui, any ? ui_format_number(best->applause).text : "–", slug);
    slug.at.x = left + SIDE_WIDTH;
    slug.fit = 70;
    ui_draw_figures(ui, any ? ui_format_time(best->ticks).text : "–", slug);
}

static void draw_bests(const MedalCase *medal_case, const UiContext *ui)
{
    const Playlist *show = &medal_case->content->playlist;
    const Bests *bests = &medal_case->bests;
    float left = SIDE_X - SIDE_WIDTH / 2.0F;
    float y = 460;
    ui_draw_divider(ui, (Vec){SIDE_X, 424}, SIDE_WIDTH);
    ui_draw_label(ui, TR("Your best"), (LabelStyle){{left, y}, 14, COLOUR_TEAL, ALIGN_LEFT, 160});
    ui_draw_label(ui, TR("Applause"), (LabelStyle){{left + 272, y}, 14, COLOUR_TEAL, ALIGN_RIGHT, 104});
    ui_draw_label(ui, TR("Time"), (LabelStyle){{left + SIDE_WIDTH, y}, 14, COLOUR_TEAL, ALIGN_RIGHT, 70});
    float pitch = fminf(29, 176 / (float)(show->act_count + 2));
    for (int32_t act = 0; act < show->act_count; act++)
        draw_best(ui, stage_text(show->acts[act]->heading.text), &bests->acts[act], y += pitch);
    draw_best(ui, TR("The whole show"), &bests->show, y + pitch);
    draw_best(ui, TR("A second house"), &bests->second_house, y + 2 * pitch);
}

static ScreenResult draw_case(void *self, const UiContext *ui, ScreenOutput *output)
{
    const MedalCase *medal_case = self;
    float middle = rect_centre(TRAY).x;
    output->title = ui_format("%s", TR("Medals"));
    ui_draw_panel(ui, SHEET, COLOUR_CREAM);
    ui_draw_label(ui, TR("Medals"), (LabelStyle){{middle, 88}, 44, COLOUR_PLUM, ALIGN_CENTRE, 420});
    ui_draw_italic(ui, ui_format(TR("%d of %d"), medal_case->medals.count, MEDAL_COUNT).text,
                   (LabelStyle){{TRAY.x + TRAY.width, 86}, 26, COLOUR_INK, ALIGN_RIGHT, 150});
    ui_draw_hint_panel(ui, &(KeyHint){.key = input_nav_key_name(ui->input, 0, NAV_BACK), .text = TR("back")},
                       1, rect_centre(WAY_BACK), COLOUR_BUFF);
    draw_tray(medal_case, ui);
    draw_chosen(medal_case, ui);
    draw_bests(medal_case, ui);
    const char *foot =
        TR("Medals are given on the show’s own stages, at any speed and with any help from the settings.");
    ui_draw_text_box(ui, medal_case->notice.text[0] ? medal_case->notice.text : foot, FACE_ITALIC,
                     (LabelStyle){.size = 19, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                     rect_around((Vec){CENTRE_X, 663}, 1150, 38));
    return medal_case->done ? SCREEN_DONE : SCREEN_CONTINUE;
}

bool medals_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    MedalCase *medal_case = calloc(1, sizeof *medal_case);
    if (!medal_case)
        return error_set(error, "%s", TR("out of memory"));
    *error = (Error){0};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        medal_case->art[medal] = medal_art_load(args->ui, medal, error);
    if (error->text[0]) {
        free(medal_case);
        return false;
    }
    medal_case->content = args->content;
    Error notice;
    medals_load(&medal_case->medals, &medal_case->notice);
    if (!bests_load(args->content, PROFILE_PLAYER, &medal_case->bests, &notice))
        medal_case->notice = notice;
    *screen = (Screen){.self = medal_case, .handle_event = touch_case, .frame = draw_case, .close = free};
    return true;
}
