#include "draw/scenery/objects.h"

#include "sim/view.h"

#define LEAF_OPEN_DEGREES 78.0F
#define LEAF_SWING_TICKS 7.0F
#define LEAF_SHUT_TICKS 12.0F
#define HUB_HEIGHT 62.0F
#define AREA_A_WIND_LINE 13000.0F

enum { SHAFT_ROWS = 6, WIND_LINE_CAP = 40 };

static MachineState state_of(const ObjectView *machine)
{
    const Frame *frame = machine->view->frame;
    return machine_state(&frame->rules, &frame->tableau, machine->index);
}

static float ticks_into(const ObjectView *machine, MachineState state)
{
    return (float)state.ticks + machine->view->frame->fraction;
}

static float rattle(const ObjectView *machine, MachineState state)
{
    return state.phase == MACHINE_WARNING ? stage_view_wave(machine->view, 0.13F, 0) : 0;
}

// The hole under a trapdoor is dark, however high the ground that it is cut in.
void trapdoor_draw_shaft(const ObjectView *trapdoor)
{
    const StageView *sight = trapdoor->view;
    Rect shaft = trapdoor->box;
    int32_t row = tile_at(shaft.y);
    int32_t last = row + SHAFT_ROWS;
    while (row < last && tile_blocks(level_tile(sight->level, tile_at(shaft.x - 1), row)) &&
           !tile_supports(level_tile(sight->level, tile_at(rect_centre(shaft).x), row)))
        row++;
    shaft.height = fminf(tile_edge(row), sight->floor_y) - shaft.y;
    if (shaft.height > 0)
        shape_gradient(sight->canvas, (Rect){shaft.x, shaft.y - 8, shaft.width, shaft.height + 8},
                       RGB(0x3A2434), COLOUR_DEPTHS);
}

// From 0, shut, to 1. It is never shown shut while it would swallow.
static float trapdoor_openness(const ObjectView *trapdoor, MachineState state)
{
    if (trapdoor->thing->always)
        return 1;
    if (state.phase == MACHINE_WORKING)
        return ease(0.3F + ticks_into(trapdoor, state) / LEAF_SWING_TICKS);
    // It bears weight already, so the leaves come up fast, and then settle.
    float left = 1 - ticks_into(trapdoor, state) / LEAF_SHUT_TICKS;
    bool just_shut =
        state.phase == MACHINE_RESTING || (state.phase == MACHINE_IDLE && trapdoor->thing->period_ticks > 0);
    return just_shut && left > 0 ? left * left : 0;
}

void trapdoor_draw(const ObjectView *trapdoor)
{
    const StageView *sight = trapdoor->view;
    Rect box = trapdoor->box;
    MachineState state = state_of(trapdoor);
    float open = trapdoor_openness(trapdoor, state);
    Sprite *leaf = sight->props->sprites[PROP_SPRITE_TRAP_LEAF];
    // Raised ground shows less of its top than the floor does.
    float depth = box.y < sight->floor_y ? 0.6F : 1;
    for (int side = -1; side <= 1; side += 2) {
        Vec hinge = {side < 0 ? box.x : box.x + box.width, box.y};
        Vec along =
            vec_heading(open * LEAF_OPEN_DEGREES - 5 * fabsf(rattle(trapdoor, state) + 0.3F * (float)side) *
                                                       (state.phase == MACHINE_WARNING));
        Affine swung = {
            vec_scaled((Vec){(float)-side * along.x, along.y}, box.width / 2 / sprite_size(leaf).x),
            {(float)side * 0.3F * open, depth},
            {hinge.x - (float)side * 8 * open, hinge.y - sprite_anchor(leaf).y * depth}};
        sprite_draw_affine(sight->canvas, leaf, swung, COLOUR_WHITE, FORM_PLAIN);
    }
    Sprite *stripes = sight->props->sprites[PROP_SPRITE_STRIPES];
    Rect lip = {box.x, box.y + 14 * depth, box.width, sprite_size(stripes).y};
    if (open == 0)
        sprite_draw_tiled(sight->canvas, stripes, lip, (Vec){lip.x + 2 * rattle(trapdoor, state), lip.y},
                          COLOUR_WHITE);
    prop_draw(sight, PROP_SPRITE_TRAP_POST, (Placement){.at = {box.x - 3, box.y}});
    prop_draw(sight, PROP_SPRITE_TRAP_POST, (Placement){.at = {box.x + box.width + 3, box.y}});
}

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

void wind_draw_machine(const ObjectView *wind)
{
    const StageView *sight = wind->view;
    MachineState state = state_of(wind);
    Vec hub = wind_hub(wind);
    float ticks = ticks_into(wind, state);
    float turn = state.phase == MACHINE_WORKING   ? 360 * stage_view_cycle(sight, 0.7F, 0)
                 : state.phase == MACHINE_WARNING ? ticks * ticks * 0.07F
                                                  : 40 * stage_view_nudge(sight, hub);
    // It stands if there is ground under it, and is flown if not.
    Vec foot = {hub.x, hub.y + HUB_HEIGHT};
    if (tile_supports(level_tile(sight->level, tile_at(foot.x), tile_at(foot.y + 1))) ||
        wind->thing->carrier != NO_THING)
        prop_draw_shadowed(sight, PROP_SPRITE_WIND_STAND, (Placement){.at = foot});
    else
        stage_view_draw_rope(sight, hub.x, stage_view_ceiling_y(sight, hub), hub.y, 0.8F);
    prop_draw_shadowed(sight, PROP_SPRITE_WIND_DRUM,
                       (Placement){.at = {hub.x + 1.5F * rattle(wind, state), hub.y}, .turn = turn});
}

static void draw_alarm(const StageView *sight, Vec at, float ticks)
{
    float hop = 8 * fabsf(stage_view_wave(sight, 0.5F, 0));
    prop_draw_shadowed(sight, PROP_SPRITE_ALARM,
                       (Placement){.at = {at.x, at.y - hop}, .scale = 0.3F + 0.7F * ease(ticks / 6)});
}

void wind_draw(const ObjectView *wind)
{
    const StageView *sight = wind->view;
    MachineState state = state_of(wind);
    if (state.phase == MACHINE_WARNING)
        draw_alarm(sight, vec_add(wind_hub(wind), (Vec){0, -50}), ticks_into(wind, state));
    if (state.phase != MACHINE_WARNING && state.phase != MACHINE_WORKING)
        return;
    Vec heading = wind_heading(wind, state);
    Rect box = wind->box;
    float run = fminf(240, fabsf(heading.x) * box.width + fabsf(heading.y) * box.height - 60);
    Rect starts = rect_grown(box, -fabsf(heading.x) * run / 2 - 20, -fabsf(heading.y) * run / 2 - 20);
    int count = (int)clamp_float(box.width * box.height / AREA_A_WIND_LINE, 4, WIND_LINE_CAP);
    for (int line = 0; line < count; line++) {
        float age = stage_view_cycle(sight, state.triggered ? 0.5F : 0.9F, scatter(line));
        // Golden steps spread them evenly over the box, however many there are.
        Vec middle = {starts.x + starts.width * fmodf(0.3F + 0.618F * (float)line, 1),
                      starts.y + starts.height * ((float)line + 0.5F) / (float)count};
        float strength = state.phase == MACHINE_WORKING ? 1 : 0.3F;
        prop_draw(sight, PROP_SPRITE_WIND_LINE,
                  (Placement){.at = vec_add(middle, vec_scaled(heading, (age - 0.5F) * run)),
                              .turn = vec_degrees(heading),
                              .stretch = {1, line % 2 ? 1 : -1},
                              .fade = 1 - strength * fminf(1, 1.6F * sinf(age * PI_F))});
    }
}

// Once it drops it is an actor, and the troupe's to draw; a fresh one is then let down from the flies.
void sandbag_draw(const ObjectView *sandbag)
{
    const StageView *sight = sandbag->view;
    MachineState state = state_of(sandbag);
    Vec neck = {rect_centre(sandbag->box).x, sandbag->box.y};
    float top = stage_view_ceiling_y(sight, neck);
    float ready = state.phase == MACHINE_WORKING ? 0 : 1;
    if (state.phase == MACHINE_RESTING)
        ready = ease(ticks_into(sandbag, state) / (float)sight->frame->rules.tuning->machinery.rest_ticks);
    neck.y = fmaxf(top, neck.y - 60 * (1 - ready));
    float turn = 2 * stage_view_wave(sight, 3.4F, scatter(sandbag->index)) + 11 * rattle(sandbag, state) -
                 22 * stage_view_nudge(sight, neck);
    stage_view_draw_rope(sight, neck.x, top, neck.y + 4, 1);
    if (ready > 0)
        prop_draw(sight, PROP_SPRITE_SANDBAG,
                  (Placement){.at = neck, .turn = turn, .fade = 1 - ready * ready});
}

void lever_draw(const ObjectView *lever)
{
    const StageView *sight = lever->view;
    MachineState state = machine_state(&sight->frame->rules, &sight->frame->tableau, lever->thing->link);
    float thrown = 0;
    if (state.triggered && state.phase != MACHINE_IDLE)
        thrown = state.phase == MACHINE_WARNING   ? ease(ticks_into(lever, state) / 8)
                 : state.phase == MACHINE_RESTING ? 1 - ease(ticks_into(lever, state) / 120)
                                                  : 1;
    Vec foot = rect_foot(lever->box);
    prop_draw_shadowed(sight, PROP_SPRITE_LEVER_ARM,
                       (Placement){.at = {foot.x, foot.y - 10}, .turn = mix_float(-32, 38, thrown)});
    prop_draw_shadowed(sight, PROP_SPRITE_LEVER_BASE, (Placement){.at = foot});
}

// Dashes down the way that the bag will fall, and its shadow growing where it will land.
static void draw_fall_line(const ObjectView *sandbag, float ticks)
{
    const StageView *sight = sandbag->view;
    Vec from = rect_foot(sandbag->box);
    Vec lands = {from.x, from.y + fixed_to_float(sandbag->thing->travel.y)};
    for (int dash = 0; from.y + 26 * (float)(dash + 1) < lands.y; dash++) {
        Rect mark = {from.x - 1.5F, from.y + 26 * ((float)dash + stage_view_cycle(sight, 0.25F, 0)), 3, 12};
        shape_rect(sight->canvas, rect_grown(mark, 1.5F, 1.5F), COLOUR_CREAM);
        shape_rect(sight->canvas, mark, COLOUR_CORAL);
    }
    float radius = 16 + 18 * ease(ticks / (float)sight->frame->rules.tuning->machinery.warn_ticks);
    shape_ellipse(sight->canvas, lands, (Vec){radius + 3, radius / 4 + 2}, COLOUR_CORAL);
    shape_ellipse(sight->canvas, lands, (Vec){radius, radius / 4}, COLOUR_SHADOW);
}

void machine_draw_warning(const ObjectView *machine)
{
    MachineState state = state_of(machine);
    if (state.phase != MACHINE_WARNING)
        return;
    float ticks = ticks_into(machine, state);
    Vec at = {rect_centre(machine->box).x, machine->box.y - 26};
    if (machine->thing->kind == THING_SANDBAG) {
        draw_fall_line(machine, ticks);
        at = vec_add(rect_foot(machine->box), (Vec){0, 54});
        at.y = fmaxf(at.y, fixed_to_float(view_open_box(&machine->view->frame->tableau).top) + 70);
    }
    draw_alarm(machine->view, at, ticks);
}
