#include "draw/scenery/machines.h"

#include "draw/scenery/coils.h"
#include "draw/scenery/rings.h"
#include "draw/scenery/safety_curtain.h"
#include "draw/scenery/shadows.h"
#include "draw/scenery/tiles.h"
#include "draw/text.h"
#include "sim/flats.h"
#include "sim/view.h"

// How far it has moved to the right of its place in the map, in pixels.
static float object_travel_x(const ObjectView *object)
{
    return object->box.x - fixed_to_float(object->thing->box.left);
}

static MachineState object_machine_state(const ObjectView *machine)
{
    const Frame *frame = machine->view->frame;
    return machine_state(&frame->rules, &frame->tableau, machine->index);
}

// The time since the phase began, including the frame's fraction of a tick.
static float object_phase_ticks(const ObjectView *machine, MachineState state)
{
    return (float)state.ticks + machine->view->frame->fraction;
}

// A fast oscillation from -1 to 1 during a warning, and otherwise 0.
static float object_rattle(const ObjectView *machine, MachineState state)
{
    return state.phase == MACHINE_WARNING ? stage_view_wave(machine->view, 0.13F, 0) : 0;
}

// The hopping exclamation mark, `ticks` into a warning.
static void draw_warning_sign(const StageView *view, Vec at, float ticks)
{
    float hop = 8 * fabsf(stage_view_wave(view, 0.5F, 0));
    prop_draw_shadowed(view, PROP_SPRITE_ALARM,
                       (Placement){.at = {at.x, at.y - hop}, .scale = 0.3F + 0.7F * ease(ticks / 6)});
}

// The usual front layer of a machine: that sign, above its box.
static void object_draw_warning(const ObjectView *machine)
{
    MachineState state = object_machine_state(machine);
    if (state.phase == MACHINE_WARNING)
        draw_warning_sign(machine->view, (Vec){rect_centre(machine->box).x, machine->box.y - 26},
                          object_phase_ticks(machine, state));
}

// ---- Any machine ----

// Since it last threw Tansy; infinite if that was long ago.
static float ticks_since_sprung(const ObjectView *spring)
{
    const StageView *view = spring->view;
    float ticks = INFINITY;
    for (const Nudge *nudge = view->nudges; nudge < view->nudges + NUDGE_CAP; nudge++)
        if (nudge->spring == spring->index && nudge->when <= view->seconds)
            ticks = fminf(ticks, (float)(view->seconds - nudge->when) * TICKS_PER_SECOND);
    return ticks;
}

// The rig is drawn for a machine of the default size, and is stretched with one that has been resized.
static void draw_by_rig(const ObjectView *machine, const Rig *rig, MachineState state)
{
    static const char *const ANIMATIONS[] = {[MACHINE_IDLE] = "idle",
                                             [MACHINE_WARNING] = "warning",
                                             [MACHINE_WORKING] = "working",
                                             [MACHINE_RESTING] = "resting"};
    const ObjectType *type = &machine_of(machine->thing->kind)->object;
    RigPlacement placement = {.at = rect_foot(machine->box), .flip = machine->thing->facing < 0};
    if (type->width > 0 && type->height > 0)
        placement.stretch =
            (Vec){machine->box.width / (float)type->width, machine->box.height / (float)type->height};
    // Idle runs on the stage's clock, so that it does not restart in a phase that has no animation.
    const char *animation = ANIMATIONS[state.phase];
    bool idles = state.phase == MACHINE_IDLE || !rig_has_animation(rig, animation);
    float ticks = idles ? frame_ticks(machine->view->frame) : object_phase_ticks(machine, state);
    if (machine_of(machine->thing->kind)->is_spring &&
        ticks_since_sprung(machine) < rig_animation_ticks(rig, "sprung")) {
        animation = "sprung";
        ticks = ticks_since_sprung(machine);
    }
    rig_draw(machine->view->canvas, rig, animation, ticks, placement);
}

static void draw_as_labelled_box(const ObjectView *machine, MachineState state)
{
    const Colour fills[] = {[MACHINE_IDLE] = COLOUR_TEAL,
                            [MACHINE_WARNING] = COLOUR_MARIGOLD,
                            [MACHINE_WORKING] = COLOUR_CORAL,
                            [MACHINE_RESTING] = COLOUR_PLUM};
    const MachineCode *code = machine_of(machine->thing->kind);
    Canvas *canvas = machine->view->canvas;
    bool is_open = code->floor == FLOOR_HATCH && state.phase == MACHINE_WORKING;
    shape_rect(canvas, machine->box, colour_faded(fills[state.phase], is_open ? 0.2F : 0.8F));
    shape_frame(canvas, machine->box, 2, COLOUR_INK);
    text_draw(canvas, code->object.label ? TR(code->object.label) : code->object.name,
              vec_add(rect_centre(machine->box), (Vec){0, 5}),
              (TextStyle){.size = 15, .colour = COLOUR_PAPER, .edge = COLOUR_INK, .align = ALIGN_CENTRE});
}

static void machine_draw(const ObjectView *machine)
{
    const Rig *rig = machine->view->props->machine_rigs[machine->thing->kind];
    if (rig)
        draw_by_rig(machine, rig, object_machine_state(machine));
    else
        draw_as_labelled_box(machine, object_machine_state(machine));
}

// A drum with nothing under it hangs from two ropes, and a pear from one.
static void spring_draw_ropes(const ObjectView *spring)
{
    Vec foot = rect_foot(spring->box);
    if (machine_of(spring->thing->kind)->spring_needs_bounce) {
        Vec stalk = {foot.x, spring->box.y};
        stage_view_draw_rope(spring->view, stalk.x, stage_view_ceiling_y(spring->view, stalk), stalk.y, 0.7F);
        return;
    }
    if (spring->thing->carrier != NO_THING ||
        tile_supports(level_tile(spring->view->level, tile_at(foot.x), tile_at(foot.y + 1))))
        return;
    for (int side = -1; side <= 1; side += 2) {
        Vec tie = {foot.x + (float)side * (spring->box.width / 2 - 4), spring->box.y};
        stage_view_draw_rope(spring->view, tie.x, stage_view_ceiling_y(spring->view, tie),
                             rect_centre(spring->box).y, 0.8F);
    }
}

// ---- Ferries ----

#define HULL_END 200.0F
#define PADDLE_DEGREES_PER_PIXEL 1.1F

enum { PUFF_COUNT = 4 };

static void draw_smoke(const ObjectView *ferry, Vec from)
{
    for (int puff = 0; puff < PUFF_COUNT; puff++) {
        float age = stage_view_cycle(ferry->view, 3.2F, (float)puff / PUFF_COUNT);
        prop_draw(ferry->view, PROP_SPRITE_PUFF,
                  (Placement){.at = {from.x - 150 * age * age, from.y - 100 * age},
                              .scale = 0.4F + 0.8F * age,
                              .flip = puff % 2,
                              .fade = ease(age * 2.5F - 1.5F)});
    }
}

static void ferry_draw_works(const ObjectView *ferry)
{
    const StageView *view = ferry->view;
    Rect box = ferry->box;
    Vec funnel = {box.x + box.width * 0.4F, box.y - 6};
    if (box.width >= 2 * HULL_END) {
        draw_smoke(
            ferry,
            (Vec){funnel.x, funnel.y - sprite_size(view->props->sprites[PROP_SPRITE_FERRY_FUNNEL]).y + 16});
        prop_draw_shadowed(view, PROP_SPRITE_FERRY_FUNNEL, (Placement){.at = funnel});
        prop_draw_shadowed(view, PROP_SPRITE_FERRY_MAST, (Placement){.at = {box.x + 110, funnel.y}});
        prop_draw_shadowed(view, PROP_SPRITE_FERRY_MAST,
                           (Placement){.at = {box.x + box.width - 110, funnel.y}});
    }
    Sprite *rail = view->props->sprites[PROP_SPRITE_FERRY_RAIL];
    Rect along = {box.x + 14, funnel.y - sprite_size(rail).y, box.width - 28, sprite_size(rail).y};
    sprite_draw_tiled(view->canvas, rail, along, (Vec){box.x, along.y}, COLOUR_WHITE);
}

static void ferry_draw_hull(const ObjectView *ferry)
{
    const StageView *view = ferry->view;
    Sprite *hull = view->props->sprites[PROP_SPRITE_FERRY_HULL];
    Vec overhang = sprite_anchor(hull);
    stage_view_draw_nine_slice(view, hull, rect_grown(ferry->box, overhang.x, overhang.y), (Vec){HULL_END, 0},
                               COLOUR_WHITE);
    Vec hub = {ferry->box.x + ferry->box.width * 0.4F, ferry->box.y + 76};
    prop_draw_shadowed(view, PROP_SPRITE_FERRY_PADDLE,
                       (Placement){.at = hub, .turn = object_travel_x(ferry) * PADDLE_DEGREES_PER_PIXEL});
}

enum { OBSTACLE_ROWS = 6, STRIPE_WIDTH = 18, STRIPE_PITCH = 20, OBSTACLE_NOTICE = 360 };

static void draw_hazard_stripes(Canvas *canvas, Rect band)
{
    shape_rect(canvas, rect_grown(band, 2, 0), COLOUR_CREAM);
    shape_rect(canvas, band, COLOUR_INK);
    float right = band.x + band.width;
    for (int step = 0; step < TILE_PIXELS; step += STRIPE_PITCH) {
        float y = band.y + (float)step;
        shape_polygon(canvas, (Vec[]){{band.x, y + 10}, {right, y}, {right, y + 10}, {band.x, y + 20}}, 4,
                      COLOUR_MARIGOLD);
    }
}

// Whatever will sweep its decks is striped on the side that it meets, and has a sign as it nears Tansy.
static void ferry_draw_obstacles(const ObjectView *ferry)
{
    const StageView *view = ferry->view;
    int32_t way = sign_i32(ferry->thing->travel.x);
    if (ferry->thing->drive != DRIVE_FERRY || way == 0)
        return;
    Rect sweep = rect_of_box(ferry->thing->sweep);
    int32_t first = tile_at(fmaxf(sweep.x, view->camera.x));
    int32_t last = tile_at(fminf(sweep.x + sweep.width, view->camera.x + view->camera.width) - 1);
    int32_t lowest = tile_at(ferry->box.y - 1);
    for (int32_t column = first; column <= last; column++) {
        float face = tile_edge(column + (way < 0));
        float top = INFINITY;
        for (int32_t row = lowest; row > lowest - OBSTACLE_ROWS; row--) {
            if (!tile_blocks(level_tile(view->level, column, row)) ||
                tile_blocks(level_tile(view->level, column - way, row)))
                continue;
            top = tile_edge(row);
            draw_hazard_stripes(view->canvas,
                                (Rect){way < 0 ? face - STRIPE_WIDTH : face, top, STRIPE_WIDTH, TILE_PIXELS});
        }
        float distance = (face - fixed_to_float(view->frame->tableau.tansy.body.at.x)) * (float)way;
        if (isfinite(top) && distance > 0 && distance < OBSTACLE_NOTICE)
            draw_warning_sign(view, (Vec){face, top - 26}, OBSTACLE_NOTICE - distance);
    }
}

static void ferry_draw_cabin(const ObjectView *upper_deck, float main_deck_y)
{
    const StageView *view = upper_deck->view;
    Rect box = upper_deck->box;
    Rect walls = {box.x + 16, box.y + 4, box.width - 32, main_deck_y - box.y - 6};
    if (walls.width > 0 && walls.height > 0)
        stage_view_draw_nine_slice(view, view->props->sprites[PROP_SPRITE_FERRY_CABIN], walls,
                                   (Vec){SLICE_END, SLICE_END}, COLOUR_WHITE);
}

// ---- Planks and lifts ----

#define ROPE_INSET 7.0F
#define SHEAVE_RADIUS 19.0F
// From the highest that a deck goes to its pulleys: Tansy can jump there and stay under them.
#define HEADROOM 250.0F

// NULL if it rides none.
static const Thing *ferry_under(const ObjectView *deck)
{
    const Thing *carrier = &deck->view->level->things[deck->thing->carrier];
    return deck->thing->carrier != NO_THING && carrier->drive == DRIVE_FERRY ? carrier : NULL;
}

static void draw_sheave(const StageView *view, Vec at, float rope_run)
{
    prop_draw_shadowed(view, PROP_SPRITE_SHEAVE,
                       (Placement){.at = at, .turn = rope_run / SHEAVE_RADIUS * 180 / PI_F});
}

// Two ropes go up to two pulleys, and a bag comes down from one as the lift goes up.
static void draw_counterweight(const ObjectView *deck)
{
    const StageView *view = deck->view;
    Rect box = deck->box;
    Rect sweep = rect_of_box(deck->thing->sweep);
    float beam = sweep.y - HEADROOM;
    for (int32_t row = tile_at(beam) - 1; row < tile_at(sweep.y); row++)
        if (tile_blocks(level_tile(view->level, tile_at(rect_centre(box).x), row)))
            beam = tile_edge(row + 1) + SHEAVE_RADIUS + 6;
    float left = box.x + ROPE_INSET;
    float right = box.x + box.width - ROPE_INSET;
    Vec bag = {left + 2 * SHEAVE_RADIUS, beam + 40 + sweep.y + sweep.height - box.height - box.y};
    stage_view_draw_rope(view, bag.x, beam, bag.y + 4, 0.7F);
    prop_draw_shadowed(view, PROP_SPRITE_COUNTERWEIGHT, (Placement){.at = bag});
    for (int side = -1; side <= 1; side += 2) {
        float x = side < 0 ? left : right;
        Vec sheave = {x - (float)side * SHEAVE_RADIUS, beam};
        stage_view_draw_rope(view, x, beam, box.y + 4, 1);
        stage_view_draw_rope(view, sheave.x, stage_view_ceiling_y(view, sheave), beam, 0.7F);
        draw_sheave(view, sheave, (float)side * box.y);
    }
}

static void deck_draw_rigging(const ObjectView *deck)
{
    const Thing *ferry = ferry_under(deck);
    if (deck->thing->drive == DRIVE_FERRY) {
        ferry_draw_works(deck);
    } else if (ferry && deck->thing->drive == DRIVE_STILL) {
        ferry_draw_cabin(deck, fixed_to_float(frame_thing_box(deck->view->frame, deck->thing->carrier).top));
    } else if (deck->thing->drive == DRIVE_WEIGHT) {
        draw_counterweight(deck);
    } else {
        // Tied where its travel is highest, so that they do not jump from one ceiling to another.
        for (int end = 0; end < 2; end++) {
            Vec tie = {deck->box.x + (end ? deck->box.width - ROPE_INSET : ROPE_INSET),
                       fixed_to_float(deck->thing->sweep.top)};
            stage_view_draw_rope(deck->view, tie.x, stage_view_ceiling_y(deck->view, tie), deck->box.y + 4,
                                 1);
        }
    }
}

static void deck_draw(const ObjectView *deck)
{
    const StageView *view = deck->view;
    if (deck->thing->drive == DRIVE_FERRY)
        ferry_draw_hull(deck);
    else if (deck->thing->drive == DRIVE_STILL)
        tiles_draw_plank(view, view->set->ground.board, deck->box);
    else
        tiles_draw_plank(
            view,
            view->props->sprites[deck->thing->drive == DRIVE_WEIGHT ? PROP_SPRITE_LIFT : PROP_SPRITE_DECK],
            deck->box);
}

// ---- Cranks ----

#define CRANK_DEGREES_PER_PIXEL 2.6F

static bool is_under_way(const ObjectView *object)
{
    const Frame *frame = object->view->frame;
    Point motion = thing_motion(&frame->rules, &frame->tableau, object->index);
    return motion.x != 0 || motion.y != 0;
}

// Its brass wheel is as tall as Tansy and has her colours, so it fades behind her.
static float crank_opacity(const ObjectView *crank)
{
    Vec tansy = vec_of_point(crank->view->frame->tableau.tansy.body.at);
    return mix_float(0.3F, 1, ease((vec_length(vec_sub(tansy, rect_foot(crank->box))) - 45) / 40));
}

static void crank_draw(const ObjectView *crank)
{
    const StageView *view = crank->view;
    Vec foot = rect_foot(crank->box);
    bool jammed = ferry_stalled(&view->frame->tableau) && !is_under_way(crank);
    float shudder = jammed ? 7 * stage_view_wave(view, 0.16F, 0) : 0;
    float before = canvas_opacity(view->canvas, crank_opacity(crank));
    prop_draw_shadowed(view, PROP_SPRITE_CRANK_STAND, (Placement){.at = foot});
    prop_draw_shadowed(view, PROP_SPRITE_CRANK_WHEEL,
                       (Placement){.at = {foot.x, foot.y - 58},
                                   .turn = object_travel_x(crank) * CRANK_DEGREES_PER_PIXEL + shudder});
    canvas_opacity(view->canvas, before);
    if (jammed)
        prop_draw_shadowed(view, PROP_SPRITE_ALARM,
                           (Placement){.at = {foot.x, foot.y - 116 + 5 * stage_view_wave(view, 0.5F, 0)}});
}

// ---- Hanging sandbags ----

// Once it drops it is an actor, and is drawn as one. A new bag is then lowered from above.
static void sandbag_draw(const ObjectView *sandbag)
{
    const StageView *view = sandbag->view;
    MachineState state = object_machine_state(sandbag);
    Vec neck = {rect_centre(sandbag->box).x, sandbag->box.y};
    float top = stage_view_ceiling_y(view, neck);
    float ready = state.phase == MACHINE_WORKING ? 0 : 1;
    if (state.phase == MACHINE_RESTING)
        ready =
            ease(object_phase_ticks(sandbag, state) / (float)view->frame->rules.tuning->machinery.rest_ticks);
    neck.y = fmaxf(top, neck.y - 60 * (1 - ready));
    float turn = 2 * stage_view_wave(view, 3.4F, scatter(sandbag->index)) +
                 11 * object_rattle(sandbag, state) - 22 * stage_view_nudge(view, neck);
    stage_view_draw_rope(view, neck.x, top, neck.y + 4, 1);
    if (ready > 0)
        prop_draw(view, PROP_SPRITE_SANDBAG,
                  (Placement){.at = neck, .turn = turn, .fade = 1 - ready * ready});
}

// Dashes down the way that the bag will fall, and its shadow growing where it will land.
static void draw_fall_line(const ObjectView *sandbag, float ticks)
{
    const StageView *view = sandbag->view;
    Vec from = rect_foot(sandbag->box);
    Vec lands = {from.x, from.y + fixed_to_float(sandbag->thing->travel.y)};
    Marks dashes = stage_view_marks_down(view, (Rect){from.x, from.y, 0, lands.y - from.y - 26}, 26);
    for (int32_t dash = dashes.first; dash < dashes.end; dash++) {
        Rect mark = {from.x - 1.5F, from.y + 26 * ((float)dash + stage_view_cycle(view, 0.25F, 0)), 3, 12};
        shape_rect(view->canvas, rect_grown(mark, 1.5F, 1.5F), COLOUR_CREAM);
        shape_rect(view->canvas, mark, COLOUR_CORAL);
    }
    float radius = 16 + 18 * ease(ticks / (float)view->frame->rules.tuning->machinery.warn_ticks);
    shape_ellipse(view->canvas, lands, (Vec){radius + 3, radius / 4 + 2}, COLOUR_CORAL);
    shape_ellipse(view->canvas, lands, (Vec){radius, radius / 4}, COLOUR_SHADOW);
}

static void sandbag_draw_warning(const ObjectView *sandbag)
{
    MachineState state = object_machine_state(sandbag);
    if (state.phase != MACHINE_WARNING)
        return;
    float ticks = object_phase_ticks(sandbag, state);
    draw_fall_line(sandbag, ticks);
    // The bag may hang above the view, and the sign must stay in it.
    Vec at = vec_add(rect_foot(sandbag->box), (Vec){0, 54});
    at.y = fmaxf(at.y, fixed_to_float(view_open_box(&sandbag->view->frame->tableau).top) + 70);
    draw_warning_sign(sandbag->view, at, ticks);
}

// ---- Trapdoors ----

#define LEAF_OPEN_DEGREES 78.0F
#define LEAF_SWING_TICKS 7.0F
#define LEAF_SHUT_TICKS 12.0F

enum { SHAFT_ROWS = 6 };

// The hole under a trapdoor is dark, however high the ground that it is cut in.
static void trapdoor_draw_shaft(const ObjectView *trapdoor)
{
    const StageView *view = trapdoor->view;
    Rect shaft = trapdoor->box;
    int32_t row = tile_at(shaft.y);
    int32_t last = row + SHAFT_ROWS;
    while (row < last && tile_blocks(level_tile(view->level, tile_at(shaft.x - 1), row)) &&
           !tile_supports(level_tile(view->level, tile_at(rect_centre(shaft).x), row)))
        row++;
    shaft.height = fminf(tile_edge(row), view->floor_y) - shaft.y;
    if (shaft.height > 0)
        shape_gradient(view->canvas, (Rect){shaft.x, shaft.y - 8, shaft.width, shaft.height + 8},
                       RGB(0x3A2434), COLOUR_DEPTHS);
}

// From 0, shut, to 1. It never looks shut while a body would fall through.
static float trapdoor_openness(const ObjectView *trapdoor, MachineState state)
{
    if (trapdoor->thing->always && trapdoor->enabled)
        return 1;
    if (state.phase == MACHINE_WORKING)
        return ease(0.3F + object_phase_ticks(trapdoor, state) / LEAF_SWING_TICKS);
    // It bears weight already, so the leaves come up fast, and then settle.
    float left = 1 - object_phase_ticks(trapdoor, state) / LEAF_SHUT_TICKS;
    bool just_shut =
        state.phase == MACHINE_RESTING || (state.phase == MACHINE_IDLE && trapdoor->thing->period_ticks > 0);
    return just_shut && left > 0 ? left * left : 0;
}

static void trapdoor_draw(const ObjectView *trapdoor)
{
    const StageView *view = trapdoor->view;
    Rect box = trapdoor->box;
    MachineState state = object_machine_state(trapdoor);
    float open = trapdoor_openness(trapdoor, state);
    Sprite *leaf = view->props->sprites[PROP_SPRITE_TRAP_LEAF];
    // Raised ground shows less of its top than the floor does.
    float depth = box.y < view->floor_y ? 0.6F : 1;
    for (int side = -1; side <= 1; side += 2) {
        Vec hinge = {side < 0 ? box.x : box.x + box.width, box.y};
        Vec along = vec_heading(open * LEAF_OPEN_DEGREES -
                                5 * fabsf(object_rattle(trapdoor, state) + 0.3F * (float)side) *
                                    (state.phase == MACHINE_WARNING));
        Affine swung = {
            vec_scaled((Vec){(float)-side * along.x, along.y}, box.width / 2 / sprite_size(leaf).x),
            {(float)side * 0.3F * open, depth},
            {hinge.x - (float)side * 8 * open, hinge.y - sprite_anchor(leaf).y * depth}};
        sprite_draw_affine(view->canvas, leaf, swung, COLOUR_WHITE, FORM_PLAIN);
    }
    // One that is left out of its cast cannot open, so it has no warning stripes or posts.
    if (!trapdoor->enabled)
        return;
    Sprite *stripes = view->props->sprites[PROP_SPRITE_STRIPES];
    Rect lip = {box.x, box.y + 14 * depth, box.width, sprite_size(stripes).y};
    if (open == 0)
        sprite_draw_tiled(view->canvas, stripes, lip,
                          (Vec){lip.x + 2 * object_rattle(trapdoor, state), lip.y}, COLOUR_WHITE);
    prop_draw(view, PROP_SPRITE_TRAP_POST, (Placement){.at = {box.x - 3, box.y}});
    prop_draw(view, PROP_SPRITE_TRAP_POST, (Placement){.at = {box.x + box.width + 3, box.y}});
}

// ---- Wind machines ----

#define HUB_HEIGHT 62.0F
#define AREA_PER_WIND_LINE 13000.0F

enum { WIND_LINE_CAP = 40 };

static Vec wind_heading(const ObjectView *wind, MachineState state)
{
    Vec speed = vec_of_point(wind->thing->travel);
    if (state.triggered || vec_length(speed) == 0)
        return (Vec){(float)wind->thing->facing, 0};
    return vec_scaled(speed, 1 / vec_length(speed));
}

// Under an updraught, or else at the foot of the side that the wind comes from.
static Vec wind_hub(const ObjectView *wind)
{
    Vec heading = wind_heading(wind, (MachineState){0});
    Vec foot = rect_foot(wind->box);
    if (fabsf(heading.x) > fabsf(heading.y))
        foot.x -= copysignf(wind->box.width / 2, heading.x);
    return (Vec){foot.x, foot.y - HUB_HEIGHT};
}

static void wind_draw_machine(const ObjectView *wind)
{
    const StageView *view = wind->view;
    MachineState state = object_machine_state(wind);
    Vec hub = wind_hub(wind);
    float ticks = object_phase_ticks(wind, state);
    float turn = state.phase == MACHINE_WORKING   ? 360 * stage_view_cycle(view, 0.7F, 0)
                 : state.phase == MACHINE_WARNING ? ticks * ticks * 0.07F
                                                  : 40 * stage_view_nudge(view, hub);
    // It stands if there is ground under it, and otherwise hangs on a rope.
    Vec foot = {hub.x, hub.y + HUB_HEIGHT};
    if (tile_supports(level_tile(view->level, tile_at(foot.x), tile_at(foot.y + 1))) ||
        wind->thing->carrier != NO_THING)
        prop_draw_shadowed(view, PROP_SPRITE_WIND_STAND, (Placement){.at = foot});
    else
        stage_view_draw_rope(view, hub.x, stage_view_ceiling_y(view, hub), hub.y, 0.8F);
    prop_draw_shadowed(view, PROP_SPRITE_WIND_DRUM,
                       (Placement){.at = {hub.x + 1.5F * object_rattle(wind, state), hub.y}, .turn = turn});
}

static void wind_draw(const ObjectView *wind)
{
    const StageView *view = wind->view;
    MachineState state = object_machine_state(wind);
    if (state.phase == MACHINE_WARNING)
        draw_warning_sign(view, vec_add(wind_hub(wind), (Vec){0, -50}), object_phase_ticks(wind, state));
    if (state.phase != MACHINE_WARNING && state.phase != MACHINE_WORKING)
        return;
    Vec heading = wind_heading(wind, state);
    Rect box = wind->box;
    float run = fminf(240, fabsf(heading.x) * box.width + fabsf(heading.y) * box.height - 60);
    Rect starts = rect_grown(box, -fabsf(heading.x) * run / 2 - 20, -fabsf(heading.y) * run / 2 - 20);
    int count = (int)clamp_float(box.width * box.height / AREA_PER_WIND_LINE, 4, WIND_LINE_CAP);
    for (int line = 0; line < count; line++) {
        float age = stage_view_cycle(view, state.triggered ? 0.5F : 0.9F, scatter(line));
        // Golden steps spread them evenly over the box, however many there are.
        Vec middle = {starts.x + starts.width * fmodf(0.3F + 0.618F * (float)line, 1),
                      starts.y + starts.height * ((float)line + 0.5F) / (float)count};
        float strength = state.phase == MACHINE_WORKING ? 1 : 0.3F;
        prop_draw(view, PROP_SPRITE_WIND_LINE,
                  (Placement){.at = vec_add(middle, vec_scaled(heading, (age - 0.5F) * run)),
                              .turn = vec_degrees(heading),
                              .stretch = {1, line % 2 ? 1 : -1},
                              .fade = 1 - strength * fminf(1, 1.6F * sinf(age * PI_F))});
    }
}

// ---- Levers ----

#define LEVER_LENGTH 52.0F

enum { CORD_POINTS = 17 };

// From 0, at rest, to 1.
static float lever_throw(const ObjectView *lever)
{
    const Frame *frame = lever->view->frame;
    LeverMachines machines = lever_machines(lever->thing);
    MachineState state = {0};
    for (int32_t at = 0; at < machines.count && !state.triggered; at++)
        state = machine_state(&frame->rules, &frame->tableau, machines.things[at]);

    if (!state.triggered || state.phase == MACHINE_IDLE)
        return 0;
    float ticks = object_phase_ticks(lever, state);
    return state.phase == MACHINE_WARNING   ? ease(ticks / 8)
           : state.phase == MACHINE_RESTING ? 1 - ease(ticks / 120)
                                            : 1;
}

static Placement lever_arm(const ObjectView *lever)
{
    return (Placement){.at = vec_add(rect_foot(lever->box), (Vec){0, -10}),
                       .turn = mix_float(-32, 38, lever_throw(lever))};
}

static void lever_draw(const ObjectView *lever)
{
    prop_draw_shadowed(lever->view, PROP_SPRITE_LEVER_ARM, lever_arm(lever));
    prop_draw_shadowed(lever->view, PROP_SPRITE_LEVER_BASE, (Placement){.at = rect_foot(lever->box)});
}

// It hangs slack, and comes taut when the lever is pulled.
static void draw_cord(const ObjectView *lever, int32_t machine, Colour colour)
{
    const StageView *view = lever->view;
    const Thing *thing = &view->level->things[machine];
    if (thing->room != lever->thing->room ||
        !thing_enabled(&view->frame->rules, &view->frame->tableau, machine))
        return;
    Placement arm = lever_arm(lever);
    Rect box = rect_of_box(frame_thing_box(view->frame, machine));
    Vec from = vec_add(arm.at, vec_scaled(vec_heading(arm.turn - 90), LEVER_LENGTH));
    Vec to = thing->kind == THING_WIND ? wind_hub(&(ObjectView){view, thing, machine, box, true})
                                       : (Vec){rect_centre(box).x, box.y};
    float sag = fminf(24, fabsf(to.x - from.x) / 8) * (1 - lever_throw(lever));
    Vec points[CORD_POINTS];
    for (int at = 0; at < CORD_POINTS; at++) {
        float along = (float)at / (CORD_POINTS - 1);
        points[at] = vec_add(vec_mix(from, to, along), (Vec){0, 4 * sag * along * (1 - along)});
    }
    shape_polyline(view->canvas, points, CORD_POINTS, 5, COLOUR_INK);
    shape_polyline(view->canvas, points, CORD_POINTS, 3, colour);
    shape_ring(view->canvas, to, 8, 6, COLOUR_INK);
    shape_ring(view->canvas, to, 8, 3, colour);
}

void machines_draw_lever_cords(const StageView *view)
{
    const Colour colours[] = {COLOUR_CORAL, COLOUR_GILT, COLOUR_MOSS};
    ThingList near = stage_view_things_near(view);
    for (int32_t at = 0; at < near.count; at++) {
        int32_t index = near.things[at];
        const Thing *thing = &view->level->things[index];
        if (thing->kind != THING_LEVER || thing->room != view->frame->tableau.room ||
            !thing_enabled(&view->frame->rules, &view->frame->tableau, index))
            continue;
        // Levers take the colours in turn, so that cords which cross can be told apart.
        int32_t earlier = 0;
        for (int32_t other = 0; other < index; other++)
            earlier += view->level->things[other].kind == THING_LEVER;
        ObjectView lever = {view, thing, index, rect_of_box(frame_thing_box(view->frame, index)), true};
        LeverMachines machines = lever_machines(thing);
        for (int32_t each = 0; each < machines.count; each++)
            draw_cord(&lever, machines.things[each], colours[earlier % COUNT_OF(colours)]);
    }
}

// ---- Wing doors (enemy spawners) ----

static void wing_door_draw(const ObjectView *door)
{
    const StageView *view = door->view;
    float tremble =
        object_machine_state(door).phase == MACHINE_WARNING ? 2 * stage_view_wave(view, 0.14F, 0) : 0;
    if (!door->thing->flown) {
        prop_draw_shadowed(view, PROP_SPRITE_WING_DOOR,
                           (Placement){.at = vec_add(object_standing_place(door), (Vec){tremble, 0})});
        return;
    }
    Vec canopy = {rect_centre(door->box).x + tremble, door->box.y};
    stage_view_draw_rope(view, canopy.x, stage_view_ceiling_y(view, canopy), canopy.y, 0.8F);
    prop_draw_shadowed(view, PROP_SPRITE_FLY_HATCH, (Placement){.at = canopy});
}

// ---- Sliding flats ----

#define FLAT_END 44.0F
#define FLAT_SLIDE 130.0F
#define FLAT_LEAVING_TICKS 16.0F
#define FLAT_COMING_TICKS 45.0F
#define FLAT_LAMP_SPACING 24.0F

static bool flat_is_in(const ObjectView *flat, MachinePhase phase)
{
    return machine_of(THING_FLAT)->bears(flat->thing, phase);
}

// Until it next comes in or goes out; infinite unless that is as its present phase ends.
static float flat_ticks_to_change(const ObjectView *flat, MachineState state)
{
    const Frame *frame = flat->view->frame;
    if (state.phase != MACHINE_WARNING && state.phase != MACHINE_WORKING)
        return INFINITY;
    return (float)machine_ticks_left(&frame->rules, &frame->tableau, flat->index) - frame->fraction;
}

// How far it is into its warning that it will go out, or below 0.
static float flat_warning_ticks(const ObjectView *flat, MachineState state)
{
    float warn_ticks = (float)flat->view->frame->rules.tuning->machinery.warn_ticks;
    return flat_is_in(flat, state.phase) ? warn_ticks - flat_ticks_to_change(flat, state) : -1;
}

static void flat_draw_painting(const ObjectView *flat, float shift, float opacity)
{
    static const Prop PAINTINGS[PAINTING_COUNT] = {[PAINTING_DAY] = PROP_SPRITE_FLAT_DAY,
                                                   [PAINTING_NIGHT] = PROP_SPRITE_FLAT_NIGHT,
                                                   [PAINTING_FROST] = PROP_SPRITE_FLAT_FROST};
    Sprite *sprite = flat->view->props->sprites[PAINTINGS[flat_painting(flat->thing)]];
    Rect box = rect_grown(flat->box, sprite_anchor(sprite).x, sprite_anchor(sprite).y);
    box.x += shift;
    stage_view_draw_nine_slice(flat->view, sprite, box, (Vec){fminf(FLAT_END, box.width / 2), 0},
                               colour_faded(COLOUR_WHITE, opacity));
}

static Colour flat_colour(const ObjectView *flat)
{
    return flat_painting(flat->thing) == PAINTING_DAY ? RGB(0xC8641E) : RGB(0x2F4F9A);
}

// It is opaque exactly while it bears weight. Otherwise dots mark its place, and it is faint as it slides.
static void flat_draw(const ObjectView *flat)
{
    const StageView *view = flat->view;
    MachineState state = object_machine_state(flat);
    if (flat_is_in(flat, state.phase)) {
        bool warns = flat_warning_ticks(flat, state) >= 0;
        flat_draw_painting(flat, warns ? 3 * stage_view_wave(view, 0.13F, 0) : 0, 1);
        return;
    }
    Marks dots = stage_view_marks_across(view, flat->box, 20);
    for (int32_t dot = dots.first; dot < dots.end; dot++) {
        Vec at = {flat->box.x + 10 + 20 * (float)dot, flat->box.y + 4};
        shape_disc(view->canvas, at, 5.5F, COLOUR_CREAM);
        shape_disc(view->canvas, at, 3.6F, flat_colour(flat));
    }
    float away = view->is_overview ? 0 : fminf(flat_ticks_to_change(flat, state) / FLAT_COMING_TICKS, 1);
    bool was_in = state.phase == MACHINE_WORKING || state.phase == MACHINE_RESTING ||
                  (state.phase == MACHINE_IDLE && flat->thing->period_ticks > 0);
    if (was_in)
        away = fminf(away, object_phase_ticks(flat, state) / FLAT_LEAVING_TICKS);
    if (away < 1)
        flat_draw_painting(flat, (float)flat->thing->facing * FLAT_SLIDE * away, 0.42F * ease(2 - 2 * away));
}

// A lamp for each beat of the count-in. They go out on a flat that is leaving, and light on one that is
// coming.
static void flat_draw_count(const ObjectView *flat, FlatCycle cycle)
{
    Canvas *canvas = flat->view->canvas;
    Vec middle = {rect_centre(flat->box).x, flat->box.y + 30};
    float half = FLAT_LAMP_SPACING * (FLAT_COUNT_BEATS - 1) / 2;
    Vec ends[] = {{middle.x - half, middle.y}, {middle.x + half, middle.y}};
    for (int coat = 0; coat < 2; coat++) {
        float radius = coat ? 12 : 14.5F;
        Colour colour = coat ? colour_mix(flat_colour(flat), COLOUR_INK, 0.55F) : COLOUR_CREAM;
        shape_line(canvas, ends[0], ends[1], 2 * radius, colour);
        shape_disc(canvas, ends[0], radius, colour);
        shape_disc(canvas, ends[1], radius, colour);
    }
    float left_of_beat = (float)((cycle.ticks_left - 1) % FLAT_BEAT_TICKS) / FLAT_BEAT_TICKS;
    for (int lamp = 0; lamp < FLAT_COUNT_BEATS; lamp++) {
        Vec at = {ends[0].x + FLAT_LAMP_SPACING * (float)lamp, middle.y};
        bool is_now = lamp == cycle.count - 1;
        float lit = cycle.in ? (is_now ? left_of_beat : lamp >= cycle.count) : (float)(lamp < cycle.count);
        shape_ring(canvas, at, 7.5F, 1.5F, COLOUR_CREAM);
        if (lit > 0)
            shape_disc(canvas, at, 8 * lit + (is_now ? 4 * left_of_beat * left_of_beat : 0), RGB(0xFFE9A8));
    }
}

static bool flat_is_counted_in(const ObjectView *flat)
{
    return flat_has_cycle(flat->thing) && !object_machine_state(flat).triggered;
}

static void flat_draw_lamps(const ObjectView *flat)
{
    FlatCycle cycle =
        flat_is_counted_in(flat) ? flat_cycle(flat->thing, flat->view->frame->tableau.tick) : (FlatCycle){0};
    if (cycle.count > 0)
        flat_draw_count(flat, cycle);
}

static void flat_draw_warning(const ObjectView *flat)
{
    float ticks = flat_warning_ticks(flat, object_machine_state(flat));
    if (ticks >= 0 && !flat_is_counted_in(flat))
        draw_warning_sign(flat->view, (Vec){rect_centre(flat->box).x, flat->box.y + 50}, ticks);
}

// ---- Paper ----

#define PAPER_EDGE 16.0F
#define TARGET_PITCH 110.0F

// Rags are left along its two shorter sides, wherever there is something to hold them.
static void paper_draw_rags(const ObjectView *paper)
{
    Rect box = paper->box;
    bool upright = box.height >= box.width;
    Marks tiles = upright ? stage_view_marks_across(paper->view, box, TILE_PIXELS)
                          : stage_view_marks_down(paper->view, box, TILE_PIXELS);
    for (int32_t tile = tiles.first; tile < tiles.end; tile++)
        for (int end = 0; end < 2; end++) {
            float along = tile_edge(tile) + TILE_PIXELS / 2.0F;
            Vec at = upright ? (Vec){box.x + along, box.y + (float)end * box.height}
                             : (Vec){box.x + (float)end * box.width, box.y + along};
            float outward = end ? 1 : -1;
            Vec beyond = vec_add(at, upright ? (Vec){0, outward} : (Vec){outward, 0});
            if (tile_supports(level_tile(paper->view->level, tile_at(beyond.x), tile_at(beyond.y))))
                prop_draw(paper->view, PROP_SPRITE_PAPER_RAG,
                          (Placement){.at = at, .turn = (float)(180 * end - (upright ? 0 : 90))});
        }
}

// A column of bull's-eyes, since a button anywhere will do.
static void paper_draw_target(const ObjectView *paper)
{
    const StageView *view = paper->view;
    stage_view_draw_nine_slice(view, view->props->sprites[PROP_SPRITE_PAPER_STRIPED], paper->box,
                               (Vec){PAPER_EDGE, PAPER_EDGE}, COLOUR_WHITE);
    float pitch = fmaxf(paper->box.height, 1) / floorf(fmaxf(paper->box.height / TARGET_PITCH, 1));
    Marks targets = stage_view_marks_down(view, rect_grown(paper->box, 0, -pitch / 4), pitch);
    for (int32_t at = targets.first; at < targets.end; at++) {
        float y = paper->box.y + pitch * ((float)at + 0.5F);
        prop_draw(view, PROP_SPRITE_PAPER_TARGET, (Placement){.at = {rect_centre(paper->box).x, y}});
    }
}

static void paper_draw(const ObjectView *paper)
{
    const StageView *view = paper->view;
    if (thing_spent(&view->frame->tableau, paper->index)) {
        paper_draw_rags(paper);
        return;
    }
    if (paper_needs_button(paper->thing)) {
        paper_draw_target(paper);
        return;
    }
    stage_view_draw_nine_slice(view, view->props->sprites[PROP_SPRITE_PAPER], paper->box,
                               (Vec){PAPER_EDGE, PAPER_EDGE}, COLOUR_WHITE);
    prop_draw(view, PROP_SPRITE_PAPER_NICK, (Placement){.at = rect_centre(paper->box)});
}

// ---- Choosing the drawing code ----

static ObjectDraw *const CUSTOM[THING_KIND_COUNT][DRAW_LAYER_COUNT] = {
    [THING_DECK] = {[DRAW_LAYER_BEHIND] = deck_draw_rigging,
                    [DRAW_LAYER_FLOOR] = deck_draw,
                    [DRAW_LAYER_LOOSE] = ferry_draw_obstacles},
    [THING_COIL] = {[DRAW_LAYER_BEHIND] = coil_draw, [DRAW_LAYER_FRONT] = object_draw_warning},
    [THING_LAMP] = {[DRAW_LAYER_BACKDROP] = lamp_draw_glow,
                    [DRAW_LAYER_BEHIND] = lamp_draw,
                    [DRAW_LAYER_FRONT] = object_draw_warning},
    [THING_SHADOW] = {[DRAW_LAYER_BACKDROP] = shadow_draw_rays, [DRAW_LAYER_FLOOR] = shadow_draw},
    [THING_CRANK] = {[DRAW_LAYER_STANDING] = crank_draw},
    [THING_FLAT] = {[DRAW_LAYER_FLOOR] = flat_draw,
                    [DRAW_LAYER_STANDING] = flat_draw_lamps,
                    [DRAW_LAYER_FRONT] = flat_draw_warning},
    [THING_PAPER] = {[DRAW_LAYER_STANDING] = paper_draw},
    [THING_LEVER] = {[DRAW_LAYER_STANDING] = lever_draw},
    [THING_RING] = {[DRAW_LAYER_LOOSE] = ring_draw},
    [THING_SAFETY_CURTAIN] =
        {[DRAW_LAYER_STANDING] = safety_curtain_draw_shadow, [DRAW_LAYER_FRONT] = safety_curtain_draw},
    [THING_SANDBAG] = {[DRAW_LAYER_LOOSE] = sandbag_draw, [DRAW_LAYER_FRONT] = sandbag_draw_warning},
    [THING_TRAPDOOR] = {[DRAW_LAYER_BEHIND] = trapdoor_draw_shaft,
                        [DRAW_LAYER_FLOOR] = trapdoor_draw,
                        [DRAW_LAYER_FRONT] = object_draw_warning},
    [THING_WIND] = {[DRAW_LAYER_STANDING] = wind_draw_machine, [DRAW_LAYER_FRONT] = wind_draw},
    [THING_WING_DOOR] = {[DRAW_LAYER_STANDING] = wing_door_draw, [DRAW_LAYER_FRONT] = object_draw_warning},
};

static bool has_custom_code(int32_t kind)
{
    for (int layer = 0; layer < DRAW_LAYER_COUNT; layer++)
        if (CUSTOM[kind][layer])
            return true;
    return false;
}

void machine_rigs_load(Canvas *canvas, Rig *rigs[THING_KIND_COUNT], Error *error)
{
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++) {
        const char *name = machine_of(kind)->object.name;
        bool has_rig = thing_kind_is_machine(kind) && !has_custom_code(kind) && rig_exists(name);
        rigs[kind] = has_rig ? rig_load(canvas, name, 1, error) : NULL;
    }
}

ObjectDraw *machine_draw_function(int32_t kind, DrawLayer layer)
{
    if (!thing_kind_is_machine(kind) || has_custom_code(kind))
        return CUSTOM[kind][layer];
    if (layer == DRAW_LAYER_FRONT)
        return object_draw_warning;
    if (layer == DRAW_LAYER_BEHIND && machine_of(kind)->is_spring)
        return spring_draw_ropes;
    DrawLayer own = machine_of(kind)->floor == FLOOR_NONE ? DRAW_LAYER_STANDING : DRAW_LAYER_FLOOR;
    return layer == own ? machine_draw : NULL;
}
