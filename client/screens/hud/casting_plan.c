// Where the cast of a set piece stands: on the real stage before a duel, and on a small plan in the show.
// The cursor's wave is solid, and the others are faint.
#include "screens/hud/hud_private.h"

#include "base/translation.h"
#include "screens/overlays/score_card.h"
#include "sim/behaviour.h"
#include "sim/casting.h"

#define FIRST_WAVE_OPACITY 0.7F
#define OTHER_WAVE_OPACITY 0.3F
#define SMALL_OTHER_WAVE_OPACITY 0.14F
#define LEAST_PUPPET_SCALE 0.36F
#define ROW_PUPPET_SCALE 0.28F

enum { HEADROOM = PX(130), EMPTY_SLOT_RADIUS = 26, CARRY_LIFT = 22 };
enum {
    LIST_Y = 137,
    HEADING_WIDTH = 200,
    LIST_HEIGHT = 58,
    LIST_PITCH = 36,
    LIST_GAP = 8,
    LEAST_GROUP_WIDTH = 84
};

// Takes the map to the canvas.
typedef struct {
    const UiContext *ui;
    const Frame *frame;
    Point from;
    Vec to;
    float scale;
    bool flat; // everything stands at the height of `to`
} Plan;

static Vec on_plan(const Plan *plan, Point point)
{
    Vec offset = vec_scaled(vec_of_point(point_minus(point, plan->from)), plan->scale);
    return vec_add(plan->to, (Vec){offset.x, plan->flat ? 0 : offset.y});
}

static const Thing *slot_thing(const Frame *frame, int32_t slot)
{
    return casting_slot_thing(&frame->rules, &frame->tableau, slot);
}

static int32_t slot_count(const Frame *frame)
{
    return level_set_piece(frame->rules.level, frame->tableau.casting.piece)->slot_count;
}

// The stage's clock stands still while a duel is cast, so puppets move by the screen's.
static void draw_puppet(const UiContext *ui, int32_t type, bool moves, RigPlacement placement)
{
    const Rig *rig = stage_renderer_type_rig(ui->stage_renderer, type, placement.scale < 1);
    if (rig)
        rig_draw(ui->canvas, rig, "idle", moves ? (float)fmod(ui->seconds * TICKS_PER_SECOND, 1e5) : 0,
                 placement);
}

void puppet_icon_draw(const UiContext *ui, int32_t type, Rect box, float fade)
{
    const Rig *rig = stage_renderer_type_rig(ui->stage_renderer, type, true);
    if (!rig)
        return;
    Rect bounds = rig_bounds(rig);
    float scale = fminf(box.width / bounds.width, box.height / bounds.height);
    draw_puppet(ui, type, false,
                (RigPlacement){.at = vec_sub(rect_centre(box), vec_scaled(rect_centre(bounds), scale)),
                               .scale = scale,
                               .fade = fade});
}

void casting_icon_draw(const UiContext *ui, const Frame *frame, int32_t slot, int32_t choice, Rect box)
{
    Vec middle = rect_centre(box);
    if (choice == SLOT_EMPTY)
        shape_ring(ui->canvas, middle, fminf(box.width, box.height) / 4, 1.5F, COLOUR_FADED);
    else if (slot_thing(frame, slot)->kind == THING_PUPPET)
        puppet_icon_draw(ui, choice - 1, box, 0);
    else
        cue_icon_draw(ui, rect_around(middle, 16, 21));
}

// ---- One slot

static float puppet_scale(const Plan *plan)
{
    return plan->flat ? ROW_PUPPET_SCALE : fmaxf(plan->scale, LEAST_PUPPET_SCALE);
}

// Of what is in it.
static Rect slot_rect(const Plan *plan, int32_t slot)
{
    const Frame *frame = plan->frame;
    const Casting *casting = &frame->tableau.casting;
    const Thing *thing = slot_thing(frame, slot);
    int32_t type = casting_puppet(&frame->rules, &frame->tableau, slot);
    const ActorType *puppet = type == NO_ACTOR_TYPE ? NULL : &frame->rules.cast->types[type];
    Vec size = puppet ? vec_of_point((Point){puppet->width, puppet->height})
                      : (Vec){2 * EMPTY_SLOT_RADIUS, 2 * EMPTY_SLOT_RADIUS};
    size = vec_scaled(size, puppet_scale(plan));
    Vec feet = on_plan(plan, box_feet(thing->box));
    if (!plan->flat && (thing->kind != THING_PUPPET || (puppet && behaviour_of(puppet)->flies)))
        feet.y = fminf(feet.y, on_plan(plan, box_centre(thing->box)).y + size.y / 2);
    feet.y -= casting->carrying && slot == casting->cursor ? CARRY_LIFT * puppet_scale(plan) : 0;
    return (Rect){feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}

static void draw_empty_slot(const UiContext *ui, Vec middle, float radius)
{
    shape_disc(ui->canvas, middle, radius, colour_faded(COLOUR_PAPER, 0.75F));
    shape_ring(ui->canvas, middle, radius, 1.5F, COLOUR_PLUM);
    shape_rect(ui->canvas, rect_around(middle, radius, fmaxf(2, radius / 6)), COLOUR_PLUM);
    shape_rect(ui->canvas, rect_around(middle, fmaxf(2, radius / 6), radius), COLOUR_PLUM);
}

static void draw_slot(const Plan *plan, int32_t slot)
{
    const Frame *frame = plan->frame;
    const Tableau *tableau = &frame->tableau;
    Rect rect = slot_rect(plan, slot);
    int32_t type = casting_puppet(&frame->rules, tableau, slot);
    Fixed middle = box_centre(frame->rules.level->things[tableau->casting.piece].box).x;
    if (tableau->casting.slots[slot] == SLOT_EMPTY)
        draw_empty_slot(plan->ui, rect_centre(rect), rect.width * 0.4F);
    else if (type != NO_ACTOR_TYPE)
        draw_puppet(plan->ui, type, slot == tableau->casting.cursor,
                    (RigPlacement){.at = rect_foot(rect),
                                   .scale = puppet_scale(plan),
                                   .flip = box_centre(slot_thing(frame, slot)->box).x > middle});
    else if (plan->scale < 1) // the stage draws the machine itself
        cue_icon_draw(plan->ui, rect_around(rect_centre(rect), 12, 16));
}

static Rect cursor_rect(const Plan *plan)
{
    return rect_grown(slot_rect(plan, plan->frame->tableau.casting.cursor), 22 * puppet_scale(plan),
                      12 * puppet_scale(plan));
}

// Arrows show which keys work: up and down to change it, or to the sides while it is carried.
static void draw_cursor(const Plan *plan)
{
    Canvas *canvas = plan->ui->canvas;
    Rect rect = cursor_rect(plan);
    bool carrying = plan->frame->tableau.casting.carrying;
    float size = fmaxf(5, 11 * plan->scale);
    shape_rect(canvas, rect, colour_faded(COLOUR_GILT, 0.6F));
    shape_frame(canvas, rect_inset(rect, -1), plan->scale < 1 ? 2 : 5, COLOUR_INK);
    shape_frame(canvas, rect, plan->scale < 1 ? 1 : 3, COLOUR_MARIGOLD);
    for (int side = -1; side <= 1; side += 2) {
        Vec way = carrying ? (Vec){(float)side, 0} : (Vec){0, (float)side};
        Vec base = vec_add(rect_centre(rect), (Vec){way.x * rect.width / 2, way.y * rect.height / 2});
        Vec across = {way.y * size, way.x * size};
        Vec corners[] = {vec_add(base, across), vec_sub(base, across), vec_add(base, vec_scaled(way, size))};
        shape_polygon(canvas, corners, COUNT_OF(corners), COLOUR_INK);
    }
}

static bool is_prominent(const Frame *frame, int32_t slot)
{
    return slot_thing(frame, slot)->wave == slot_thing(frame, frame->tableau.casting.cursor)->wave &&
           !thing_spent(&frame->tableau, casting_thing(&frame->rules, &frame->tableau, slot));
}

static void draw_other_waves(const Plan *plan)
{
    Canvas *canvas = plan->ui->canvas;
    float opacity = canvas_opacity(canvas, 1);
    canvas_opacity(canvas, opacity * (plan->scale < 1 ? SMALL_OTHER_WAVE_OPACITY : OTHER_WAVE_OPACITY));
    for (int32_t slot = 0; slot < slot_count(plan->frame); slot++)
        if (!is_prominent(plan->frame, slot) && plan->frame->tableau.casting.slots[slot] != SLOT_EMPTY)
            draw_slot(plan, slot);
    canvas_opacity(canvas, opacity);
}

static void draw_current_wave(const Plan *plan)
{
    draw_cursor(plan);
    for (int32_t slot = 0; slot < slot_count(plan->frame); slot++)
        if (is_prominent(plan->frame, slot))
            draw_slot(plan, slot);
}

static UiText wave_title(int32_t wave)
{
    return wave ? ui_format(TR("Wave %d"), wave) : ui_format("%s", TR("Machines"));
}

// ---- On the stage

// The slot after the last one of its wave.
static int32_t wave_end(const Frame *frame, int32_t first)
{
    int32_t end = first;
    while (end < slot_count(frame) && slot_thing(frame, end)->wave == slot_thing(frame, first)->wave)
        end++;
    return end;
}

static float group_width(const Frame *frame, int32_t first)
{
    return fmaxf(LEAST_GROUP_WIDTH, (float)((wave_end(frame, first) - first) * LIST_PITCH + 12));
}

static void draw_group(const UiContext *ui, const Frame *frame, int32_t first, Rect panel)
{
    const Casting *casting = &frame->tableau.casting;
    int32_t end = wave_end(frame, first);
    bool current = casting->cursor >= first && casting->cursor < end;
    float middle = rect_centre(panel).x;
    ui_draw_plain_panel(ui, panel, current ? COLOUR_PAPER : COLOUR_BUFF);
    ui_draw_label(ui, wave_title(slot_thing(frame, first)->wave).text,
                  (LabelStyle){{middle, panel.y + 15}, 12, COLOUR_PLUM, ALIGN_CENTRE, panel.width - 10});
    for (int32_t slot = first; slot < end; slot++) {
        Rect cell = {middle + (float)(2 * slot - first - end) * LIST_PITCH / 2, panel.y + 19, LIST_PITCH,
                     LIST_PITCH};
        if (slot == casting->cursor) {
            shape_rect(ui->canvas, cell, COLOUR_GILT);
            shape_frame(ui->canvas, cell, 2, COLOUR_INK);
        }
        casting_icon_draw(ui, frame, slot, casting->slots[slot], rect_inset(cell, 2));
    }
}

static void draw_heading(const UiContext *ui, const HudState *state, Rect panel)
{
    int32_t seat = role_seat(hud_state_match(state), ROLE_UNDERSTUDY);
    float x = panel.x + 44;
    ui_draw_plain_panel(ui, panel, seat_colour(seat));
    ui_draw_art(ui, UI_ART_GLOVE, (Placement){.at = {panel.x + 23, rect_centre(panel).y}, .scale = 0.75F});
    ui_draw_label(ui, seat_short_title(state, seat),
                  (LabelStyle){{x, panel.y + 24}, 14, COLOUR_PAPER, ALIGN_LEFT, panel.width - 52});
    ui_draw_italic(ui, seat_is_viewer(state, seat) ? TR("choose the foes") : TR("chooses the foes"),
                   (LabelStyle){{x, panel.y + 45}, 20, COLOUR_PAPER, ALIGN_LEFT, panel.width - 52});
}

// In the order that the cursor goes through them.
static void draw_cast_list(const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    float width = HEADING_WIDTH;
    for (int32_t first = 0; first < slot_count(frame); first = wave_end(frame, first))
        width += group_width(frame, first) + LIST_GAP;
    float x = roundf(CENTRE_X - width / 2);
    draw_heading(ui, state, (Rect){x, LIST_Y, HEADING_WIDTH, LIST_HEIGHT});
    x += HEADING_WIDTH + LIST_GAP;
    for (int32_t first = 0; first < slot_count(frame); first = wave_end(frame, first)) {
        draw_group(ui, frame, first, (Rect){x, LIST_Y, group_width(frame, first), LIST_HEIGHT});
        x += group_width(frame, first) + LIST_GAP;
    }
}

void casting_plan_draw_on_stage(const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    const Casting *casting = &frame->tableau.casting;
    Plan plan = {ui, frame, frame->tableau.view, {0, 0}, 1, false};
    draw_other_waves(&plan);
    draw_cast_list(ui, state);
    draw_current_wave(&plan);
    for (int32_t slot = 0; slot < slot_count(frame); slot++) {
        Rect rect = slot_rect(&plan, slot);
        if (is_prominent(frame, slot) && casting->slots[slot] != SLOT_EMPTY)
            coin_draw(ui, (Vec){rect.x + rect.width + 18, rect.y - 8}, 14,
                      casting_price(frame, slot, casting->slots[slot]), COLOUR_MARIGOLD);
    }
}

bool casting_plan_shows_first_wave(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    return match_is_duel(&tableau->match) && tableau->match.phase == PHASE_COUNT_IN && tableau->tick == 0 &&
           tableau->casting.piece != NO_THING;
}

int32_t casting_plan_first_wave_puppet(const Frame *frame, int32_t slot)
{
    return slot < slot_count(frame) && slot_thing(frame, slot)->wave == 1
               ? casting_puppet(&frame->rules, &frame->tableau, slot)
               : NO_ACTOR_TYPE;
}

void casting_plan_draw_first_wave(const UiContext *ui, const Frame *frame)
{
    Plan plan = {ui, frame, frame->tableau.view, {0, 0}, 1, false};
    float opacity = canvas_opacity(ui->canvas, FIRST_WAVE_OPACITY);
    for (int32_t slot = 0; slot < slot_count(frame); slot++)
        if (casting_plan_first_wave_puppet(frame, slot) != NO_ACTOR_TYPE)
            draw_slot(&plan, slot);
    canvas_opacity(ui->canvas, opacity);
}

// ---- The small plan

static void draw_floors(const Plan *plan, Box box)
{
    const Level *level = plan->frame->rules.level;
    box.bottom++;
    for (int32_t index = hud_next_ledge(level, box, NO_LEDGE); index != NO_LEDGE;
         index = hud_next_ledge(level, box, index)) {
        const Ledge *ledge = &level->ledges[index];
        Vec left = on_plan(plan, (Point){max_i32(ledge->left, box.left), ledge->y});
        Vec right = on_plan(plan, (Point){min_i32(ledge->right, box.right), ledge->y});
        bool board = level_tile(level, tile_of(ledge->left), tile_of(ledge->y)) == TILE_BOARD;
        shape_rect(plan->ui->canvas, (Rect){left.x, left.y, right.x - left.x, 3},
                   board ? COLOUR_BRASS : COLOUR_INK);
    }
}

static UiText cursor_wave_title(const Frame *frame)
{
    const Casting *casting = &frame->tableau.casting;
    int32_t wave = slot_thing(frame, casting->cursor)->wave;
    return wave
               ? ui_format(TR("wave %d of %d"), wave, set_piece_last_wave(frame->rules.level, casting->piece))
               : wave_title(wave);
}

void casting_plan_draw_row(const UiContext *ui, const Frame *frame, Rect panel)
{
    enum { TITLE_WIDTH = 96 };
    Box box = frame->rules.level->things[frame->tableau.casting.piece].box;
    Rect area = {panel.x + TITLE_WIDTH + 16, panel.y, panel.width - TITLE_WIDTH - 30, panel.height - 9};
    Plan plan = {ui, frame, box_feet(box), rect_foot(area), area.width / rect_of_box(box).width, true};
    ui_draw_plain_panel(ui, panel, COLOUR_CREAM);
    ui_draw_figures(
        ui, cursor_wave_title(frame).text,
        (LabelStyle){{panel.x + 10, rect_centre(panel).y + 5}, 14, COLOUR_INK, ALIGN_LEFT, TITLE_WIDTH});
    shape_rect(ui->canvas, (Rect){area.x, area.y + area.height, area.width, 2}, COLOUR_INK);
    draw_current_wave(&plan);
}

void casting_plan_draw_small(const UiContext *ui, const Frame *frame, Rect panel)
{
    const Level *level = frame->rules.level;
    const Casting *casting = &frame->tableau.casting;
    // The air above the highest slot is left out.
    Box box = level->things[casting->piece].box;
    box.top = box.bottom - HEADROOM;
    for (int32_t slot = 0; slot < slot_count(frame); slot++)
        box.top = min_i32(box.top, slot_thing(frame, slot)->box.bottom - HEADROOM);
    Rect area = {panel.x + 14, panel.y + 24, panel.width - 28, panel.height - 34};
    Rect size = rect_of_box(box);
    Plan plan = {ui,
                 frame,
                 box_feet(box),
                 rect_foot(area),
                 fminf(area.width / size.width, area.height / size.height),
                 false};
    ui_draw_plain_panel(ui, panel, COLOUR_CREAM);
    ui_draw_label(ui, set_piece_title(level, casting->piece),
                  (LabelStyle){{panel.x + 10, panel.y + 17}, 13, COLOUR_PLUM, ALIGN_LEFT, panel.width - 130});
    ui_draw_figures(
        ui, cursor_wave_title(frame).text,
        (LabelStyle){{panel.x + panel.width - 10, panel.y + 17}, 14, COLOUR_INK, ALIGN_RIGHT, 104});
    draw_floors(&plan, box);
    draw_other_waves(&plan);
    draw_current_wave(&plan);
}
