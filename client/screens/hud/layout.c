// Where the HUD's panels go, how large they are, and how they fade while a player is behind them.
#include "screens/hud/hud_private.h"

#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

#define MIN_OPACITY 0.4F
#define OPACITY_OVER_FLOOR 0.6F
// So that panels do not bob as floors scroll by.
#define FLOOR_MEMORY_SECONDS 1.5
// Under the banners.
#define TITLE_CARD ((Rect){CENTRE_X - 230, 134, 460, 96})
#define HOIST_PIXELS 60.0F

enum { FADE_PIXELS = 30, MIN_OPACITY_OVERLAP_PIXELS = 10, GLOVE_WIDTH = 60, GLOVE_HEIGHT = 90 };
// When the view rises, lower floors show between this and AUDIENCE_TOP.
enum { BOARDS_BOTTOM = 566, FOOTLIGHTS_TOP = 596, FLOOR_THICKNESS = 10 };
enum {
    MESSAGE_LINES = 3,
    MESSAGE_PITCH = 33,
    MESSAGE_WIDTH = 516,
    MESSAGES_BOTTOM = 675,
    LOW_MESSAGES_BOTTOM = 715
};

Vec hud_map_to_canvas(const Frame *frame, Point point)
{
    Point view = frame->tableau.view;
    return (Vec){fixed_to_float(point.x - view.x), fixed_to_float(point.y - view.y)};
}

// Negative if they overlap.
static float gap_between(Rect one, Rect other)
{
    Vec from = rect_centre(one);
    Vec to = rect_centre(other);
    return fmaxf(fabsf(to.x - from.x) - (one.width + other.width) / 2,
                 fabsf(to.y - from.y) - (one.height + other.height) / 2);
}

static float gap_to_tansy(const Frame *frame, Rect area)
{
    if (frame->tableau.match.act == ACT_REHEARSAL)
        return INFINITY;
    Box tansy = tansy_box(&frame->rules, &frame->tableau.tansy);
    return gap_between(area, rect_around(hud_map_to_canvas(frame, box_centre(tansy)),
                                         fixed_to_float(tansy.right - tansy.left),
                                         fixed_to_float(tansy.bottom - tansy.top)));
}

Rect hud_title_card_place(const Frame *frame, float lowered)
{
    Rect card = TITLE_CARD;
    lowered *= ease(gap_to_tansy(frame, card) / HOIST_PIXELS);
    card.y = roundf(mix_float(-card.height - 12, card.y, lowered));
    return card;
}

void hud_draw_title_card(const UiContext *ui, const Frame *frame, const char *heading, const char *title,
                         float lowered)
{
    Rect card = hud_title_card_place(frame, lowered);
    float fit = card.width - 60;
    for (int side = -1; side <= 1; side += 2)
        shape_rect(ui->canvas, (Rect){(float)(CENTRE_X + side * 190 - 1), 0, 2, fmaxf(0, card.y)},
                   COLOUR_INK);
    ui_draw_panel(ui, card, COLOUR_CREAM);
    ui_draw_label(ui, heading, (LabelStyle){{CENTRE_X, card.y + 36}, 20, COLOUR_INK, ALIGN_CENTRE, fit});
    ui_draw_italic(ui, title, (LabelStyle){{CENTRE_X, card.y + 73}, 38, COLOUR_PLUM, ALIGN_CENTRE, fit});
}

float hud_opacity_over(const Frame *frame, Rect area)
{
    const Tableau *tableau = &frame->tableau;
    float gap = fminf(FADE_PIXELS, gap_to_tansy(frame, area));
    // Otherwise the Understudy could hide Tansy's panels by parking the glove behind them.
    if (tableau->glove.present && frame_shows_role(frame, ROLE_UNDERSTUDY)) {
        Rect glove =
            rect_around(hud_map_to_canvas(frame, glove_position(tableau)), GLOVE_WIDTH, GLOVE_HEIGHT);
        gap = fminf(gap, gap_between(area, glove));
    }
    // A flying foe can hide behind a corner's panel. The score, in the middle, would flicker as they pass.
    bool yields = fight_is_on(tableau) && (area.x > CENTRE_X || area.x + area.width < CENTRE_X);
    for (const Actor *foe = tableau->actors; yields && foe < tableau->actors + ACTOR_CAP; foe++) {
        if (!actor_active(foe) || !actor_behaviour(&frame->rules, foe)->flies ||
            !actor_type(&frame->rules, foe)->playable)
            continue;
        Box box = actor_box(&frame->rules, foe);
        gap = fminf(
            gap, gap_between(area, rect_of_box(box_moved(box, (Point){-tableau->view.x, -tableau->view.y}))));
    }
    return mix_float(MIN_OPACITY, 1, ease((gap + MIN_OPACITY_OVERLAP_PIXELS) / FADE_PIXELS));
}

int32_t hud_next_ledge(const Level *level, Box box, int32_t after)
{
    int32_t index = after == NO_LEDGE ? level_ledge_from(level, box.top, box.left) : after + 1;
    while (index < level->ledge_count && level->ledges[index].y < box.bottom) {
        const Ledge *ledge = &level->ledges[index];
        if (ledge->left < box.right && ledge->right > box.left)
            return index;
        index = level_ledge_from(level, ledge->left < box.right ? ledge->y : ledge->y + 1, box.left);
    }
    return NO_LEDGE;
}

static Box under_the_boards(const Frame *frame)
{
    return box_moved((Box){0, PX(BOARDS_BOTTOM), VIEW_WIDTH, PX(AUDIENCE_TOP)}, frame->tableau.view);
}

void layout_update(Layout *layout, const UiContext *ui, const Frame *frame)
{
    const Level *level = frame->rules.level;
    Box under_stage = under_the_boards(frame);
    float lowest = 0;
    for (int32_t index = hud_next_ledge(level, under_stage, NO_LEDGE); index != NO_LEDGE;
         index = hud_next_ledge(level, under_stage, index))
        lowest = fixed_to_float(level->ledges[index].y - frame->tableau.view.y);
    if (lowest >= layout->floor_y || ui->seconds > layout->until)
        *layout = (Layout){lowest, ui->seconds + FLOOR_MEMORY_SECONDS};
}

bool layout_has_floor_under(Layout layout, float top)
{
    return top < fminf(layout.floor_y + FLOOR_THICKNESS, AUDIENCE_TOP);
}

FreeSpace hud_free_space(const Hud *hud, const UiContext *ui, const HudState *state)
{
    enum { LEAST_HEIGHT = 46 };
    FreeSpace among_audience = {AUDIENCE_TOP, CANVAS_HEIGHT};
    if (hud_state_match(state)->phase == PHASE_CASTING)
        return among_audience;
    float top = clamp_float(hud->layout.floor_y + FLOOR_THICKNESS, FOOTLIGHTS_TOP, AUDIENCE_TOP);
    float bottom =
        hud_shows_key_hints(state) ? key_tabs_top(key_list_columns(ui, hud->layout)) + 3 : CANVAS_HEIGHT;
    return bottom - top >= LEAST_HEIGHT ? (FreeSpace){top, bottom} : among_audience;
}

float hud_opacity_over_floors(const Frame *frame, Rect area)
{
    const Level *level = frame->rules.level;
    Box under_stage = under_the_boards(frame);
    float gap = 0;
    for (int32_t index = hud_next_ledge(level, under_stage, NO_LEDGE); index != NO_LEDGE;
         index = hud_next_ledge(level, under_stage, index)) {
        const Ledge *ledge = &level->ledges[index];
        Vec left = hud_map_to_canvas(frame, (Point){ledge->left, ledge->y});
        gap = fminf(gap, gap_between(area, (Rect){left.x, left.y, fixed_to_float(ledge->right - ledge->left),
                                                  MIN_OPACITY_OVERLAP_PIXELS}));
    }
    return mix_float(1, OPACITY_OVER_FLOOR, ease(-gap / MIN_OPACITY_OVERLAP_PIXELS));
}

bool message_stack_take(MessageStack *stack, int lines, Rect *room)
{
    if (stack->lines_used + lines > MESSAGE_LINES)
        return false;
    stack->lines_used += lines;
    int bottom = layout_has_floor_under(stack->layout, MESSAGES_BOTTOM - MESSAGE_PITCH) ? LOW_MESSAGES_BOTTOM
                                                                                        : MESSAGES_BOTTOM;
    *room = (Rect){CENTRE_X - MESSAGE_WIDTH / 2.0F, (float)(bottom - stack->lines_used * MESSAGE_PITCH),
                   MESSAGE_WIDTH, (float)(lines * MESSAGE_PITCH - 3)};
    return true;
}

void hud_begin_fading_panel(const UiContext *ui, const Frame *frame, Vec anchor, Rect area)
{
    float zoom = text_is_large(ui->canvas) ? 1.3F : 1;
    Rect zoomed = {anchor.x + (area.x - anchor.x) * zoom, anchor.y + (area.y - anchor.y) * zoom,
                   area.width * zoom, area.height * zoom};
    canvas_zoom(ui->canvas, anchor, zoom);
    canvas_opacity(ui->canvas, hud_opacity_over(frame, zoomed));
}

void hud_end_panel(const UiContext *ui)
{
    canvas_zoom(ui->canvas, (Vec){0, 0}, 1);
    canvas_opacity(ui->canvas, 1);
}
