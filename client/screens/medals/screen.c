#include "screens/medals/screen.h"

#include "base/words.h"
#include "screens/kit/names.h"
#include "screens/medals/drawing.h"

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

static void touch_case(void *self, const Kit *kit, const Touch *touch)
{
    MedalCase *medal_case = self;
    GestureKind kind = touch->gesture.kind;
    int step = (kind == GESTURE_RIGHT) - (kind == GESTURE_LEFT) +
               COLUMNS * ((kind == GESTURE_DOWN) - (kind == GESTURE_UP));
    int cursor = menu_turned(medal_case->cursor, step, MEDAL_COUNT);
    for (int medal = 0; touch->pointed && medal < MEDAL_COUNT; medal++)
        if (rect_holds(cell_of(medal), touch->pointer))
            cursor = medal;
    if (cursor != medal_case->cursor)
        kit_sound(kit, SOUND_MENU_MOVE);
    medal_case->cursor = cursor;
    if (touch_backs_out(touch) || kind == GESTURE_CHOOSE ||
        (touch->clicked && rect_holds(WAY_BACK, touch->pointer))) {
        kit_sound(kit, SOUND_MENU_BACK);
        medal_case->done = true;
    }
}

static bool has(const MedalCase *medal_case, int medal)
{
    return medal_case->medals.earned & medal_bit((Medal)medal);
}

static void draw_row_heading(const Kit *kit, const char *words, float y)
{
    float x = rect_centre(TRAY).x;
    float width = print_label(kit, words, (Slug){{x, y}, 16, COLOUR_GILT, ALIGN_CENTRE, 400});
    float arm = (TRAY.width - width) / 2 - 50;
    shape_rect(kit->canvas, (Rect){TRAY.x + 34, y - 6, arm, 1}, COLOUR_BRASS);
    shape_rect(kit->canvas, (Rect){x + width / 2 + 16, y - 6, arm, 1}, COLOUR_BRASS);
}

static void draw_tray(const MedalCase *medal_case, const Kit *kit)
{
    shape_rect(kit->canvas, TRAY, RGB(0x571F3A));
    shape_frame(kit->canvas, TRAY, 6, COLOUR_BRASS);
    shape_frame(kit->canvas, rect_inset(TRAY, 2), 1, COLOUR_GILT);
    shape_frame(kit->canvas, rect_inset(TRAY, -1), 1, COLOUR_INK);
    shape_frame(kit->canvas, rect_inset(TRAY, 6), 2, COLOUR_SHADOW);
    draw_row_heading(kit, role_title(ROLE_HERO), cell_of(0).y - 5);
    draw_row_heading(kit, TR("The Understudy, and the double bill"), cell_of(FIRST_UNDERSTUDY_MEDAL).y - 8);
    Rect chosen = rect_inset(cell_of(medal_case->cursor), 1);
    shape_rect(kit->canvas, chosen, RGB(0x7A3054));
    shape_frame(kit->canvas, chosen, 2, COLOUR_GILT);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        Rect cell = cell_of(medal);
        medal_draw(kit, &medal_case->art[medal], has(medal_case, medal),
                   (Placing){.at = {cell.x + CELL_WIDTH / 2.0F, cell.y + 95}});
    }
}

static void draw_chosen(const MedalCase *medal_case, const Kit *kit)
{
    int medal = medal_case->cursor;
    const MedalWords *words = medal_words((Medal)medal);
    bool earned = has(medal_case, medal);
    medal_draw(kit, &medal_case->art[medal], earned, (Placing){.at = {SIDE_X, 190}, .scale = 1.5F});
    print_label(kit, TR(words->title), (Slug){{SIDE_X, 298}, 27, COLOUR_PLUM, ALIGN_CENTRE, SIDE_WIDTH});
    print_within(kit, TR(words->feat), FACE_ITALIC,
                 (Slug){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                 rect_around((Vec){SIDE_X, 344}, SIDE_WIDTH, 70));
    Phrase when = earned ? phrase(TR("Earned on %s"), medal_case->medals.dates[medal])
                         : phrase("%s", TR("Not yet earned"));
    print_label(kit, when.text,
                (Slug){{SIDE_X, 400}, 15, earned ? COLOUR_TEAL : COLOUR_INK, ALIGN_CENTRE, SIDE_WIDTH});
}

static void draw_best(const Kit *kit, const char *title, const Best *best, float y)
{
    float left = SIDE_X - SIDE_WIDTH / 2.0F;
    print_italic(kit, title, (Slug){{left, y}, 20, COLOUR_INK, ALIGN_LEFT, 180});
    bool any = best->ticks > 0;
    Slug slug = {{left + 272, y}, 17, any ? COLOUR_PLUM : COLOUR_FADED, ALIGN_RIGHT, 84};
    print_figures(kit, any ? phrase_number(best->applause).text : "–", slug);
    slug.at.x = left + SIDE_WIDTH;
    slug.fit = 70;
    print_figures(kit, any ? phrase_time(best->ticks).text : "–", slug);
}

static void draw_bests(const MedalCase *medal_case, const Kit *kit)
{
    const Programme *show = &medal_case->content->show;
    const Bests *bests = &medal_case->bests;
    float left = SIDE_X - SIDE_WIDTH / 2.0F;
    float y = 460;
    print_rule(kit, (Vec){SIDE_X, 424}, SIDE_WIDTH);
    print_label(kit, TR("Your best"), (Slug){{left, y}, 14, COLOUR_TEAL, ALIGN_LEFT, 160});
    print_label(kit, TR("Applause"), (Slug){{left + 272, y}, 14, COLOUR_TEAL, ALIGN_RIGHT, 104});
    print_label(kit, TR("Time"), (Slug){{left + SIDE_WIDTH, y}, 14, COLOUR_TEAL, ALIGN_RIGHT, 70});
    float pitch = fminf(29, 176 / (float)(show->act_count + 2));
    for (int32_t act = 0; act < show->act_count; act++)
        draw_best(kit, stage_words(show->acts[act]->heading.text), &bests->acts[act], y += pitch);
    draw_best(kit, TR("The whole show"), &bests->show, y + pitch);
    draw_best(kit, TR("A second house"), &bests->second_house, y + 2 * pitch);
}

static ScreenState draw_case(void *self, const Kit *kit, ScreenWishes *wishes)
{
    const MedalCase *medal_case = self;
    float middle = rect_centre(TRAY).x;
    wishes->title = phrase("%s", TR("Medals"));
    print_card(kit, SHEET, COLOUR_CREAM);
    print_label(kit, TR("Medals"), (Slug){{middle, 88}, 44, COLOUR_PLUM, ALIGN_CENTRE, 420});
    print_italic(kit, phrase(TR("%d of %d"), medal_case->medals.count, MEDAL_COUNT).text,
                 (Slug){{TRAY.x + TRAY.width, 86}, 26, COLOUR_INK, ALIGN_RIGHT, 150});
    print_slip(kit, &(Hint){.key = input_gesture_name(kit->input, 0, GESTURE_BACK), .words = TR("back")}, 1,
               rect_centre(WAY_BACK), COLOUR_BUFF);
    draw_tray(medal_case, kit);
    draw_chosen(medal_case, kit);
    draw_bests(medal_case, kit);
    const char *foot =
        TR("Medals are given on the show’s own stages, at any speed and with any help from the settings.");
    print_within(kit, medal_case->notice.text[0] ? medal_case->notice.text : foot, FACE_ITALIC,
                 (Slug){.size = 19, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                 rect_around((Vec){CENTRE_X, 663}, 1150, 38));
    return medal_case->done ? SCREEN_DONE : SCREEN_STAYS;
}

bool medals_screen_open(const ScreenCall *call, Screen *screen, Error *error)
{
    MedalCase *medal_case = calloc(1, sizeof *medal_case);
    if (!medal_case)
        return error_set(error, "%s", TR("out of memory"));
    *error = (Error){0};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        medal_case->art[medal] = medal_art_load(call->kit, medal, error);
    if (error->text[0]) {
        free(medal_case);
        return false;
    }
    medal_case->content = call->content;
    Error notice;
    medals_load(&medal_case->medals, &medal_case->notice);
    if (!bests_load(call->content, SAVES_OF_PLAYER, &medal_case->bests, &notice))
        medal_case->notice = notice;
    *screen = (Screen){.self = medal_case, .touch = touch_case, .frame = draw_case, .close = free};
    return true;
}
