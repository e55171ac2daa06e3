#include "sim/tansy.h"

#include "sim/body.h"
#include "sim/machinery.h"

enum { GLIDE_BRAKE_GRAVITIES = 3, SINK_TICKS = 20 };

typedef struct {
    Point wind; // carries her only while she glides
    Fixed gust;
} Air;

static Air air_around(const Rules *rules, const Tableau *tableau)
{
    Air air = {0};
    Point middle = box_centre(tansy_box(rules, &tableau->tansy));
    ThingList close = level_things_close(rules->level, middle);
    for (int32_t at = 0; at < close.count; at++) {
        int32_t index = close.things[at];
        const Thing *wind = &rules->level->things[index];
        if (wind->kind != THING_WIND || !box_contains(thing_box(rules, tableau, index), middle))
            continue;
        MachineState state = machine_state(rules, tableau, index);
        if (state.phase != MACHINE_WORKING)
            continue;
        air.wind = wind->travel;
        if (state.triggered)
            air.gust = wind->facing * rules->tuning->machinery.gust_speed;
    }
    return air;
}

static void duck(const Rules *rules, Tableau *tableau, Intent intent)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    if ((intent.held & BUTTON_DUCK) && tansy->body.footing != FOOTING_AIR) {
        if (!tansy->ducking)
            tableau_emit(tableau, EVENT_DUCK, tansy->body.at, 0, 0);
        tansy->ducking = true;
    } else if (tansy->ducking) {
        tansy->ducking =
            level_blocks(rules->level, box_standing(tansy->body.at, tuning->width, tuning->height));
    }
}

// True if she drops through her board instead.
static bool jump(const Rules *rules, Tableau *tableau, Intent intent)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    Body *body = &tansy->body;
    if (tansy->rising && (!(intent.held & BUTTON_JUMP) || body->speed.y >= 0)) {
        body->speed.y = max_i32(body->speed.y, -tuning->jump_cut_speed);
        tansy->rising = false;
    }
    // One tick more, since she can first jump on the tick after she lands.
    if (intent.pressed & BUTTON_JUMP)
        tansy->jump_buffer_until = tableau->tick + tuning->early_jump_ticks + 1;
    bool footed = body->footing != FOOTING_AIR || tableau->tick <= tansy->coyote_until;
    if (tableau->tick > tansy->jump_buffer_until || !footed)
        return false;
    tansy->jump_buffer_until = 0;
    tansy->coyote_until = 0;
    if ((intent.held & BUTTON_DUCK) && body_can_drop(rules, body))
        return true;
    body->speed.y = -tuning->jump_speed;
    tansy->rising = true;
    tableau_emit(tableau, EVENT_JUMP, body->at, 0, 0);
    return false;
}

static Mover mover_of(const Rules *rules, const Tansy *tansy, bool dropping)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    return (Mover){tuning->width, tansy->ducking ? tuning->duck_height : tuning->height, tuning->corner_nudge,
                   dropping};
}

// A press just above the floor means a jump. Opening the parasol would hold her up until it had lapsed.
static bool lands_in_time_to_jump(const Rules *rules, const Tableau *tableau)
{
    Body body = tableau->tansy.body;
    for (int32_t tick = tableau->tick; tick < tableau->tansy.jump_buffer_until && body.footing == FOOTING_AIR;
         tick++) {
        body_fall(rules, &body);
        body_move(rules, tableau, &body, mover_of(rules, &tableau->tansy, false));
    }
    return body.footing != FOOTING_AIR;
}

static void open_or_shut_parasol(const Rules *rules, Tableau *tableau, Intent intent)
{
    Tansy *tansy = &tableau->tansy;
    Box blow;
    bool open = (intent.held & BUTTON_JUMP) && !(intent.held & BUTTON_DUCK) && !tansy->rising &&
                tansy->body.footing == FOOTING_AIR && (tansy->gliding || tansy->body.speed.y >= 0) &&
                !tansy_blow_box(rules, tableau, &blow) && !lands_in_time_to_jump(rules, tableau);
    if (open && !tansy->gliding)
        tableau_emit(tableau, EVENT_GLIDE, tansy->body.at, 0, 0);
    tansy->gliding = open;
}

static void fall_or_glide(const Rules *rules, Tableau *tableau, Air air)
{
    const Tuning *tuning = rules->tuning;
    Body *body = &tableau->tansy.body;
    if (!tableau->tansy.gliding) {
        body_fall(rules, body);
        return;
    }
    Fixed sink = tuning->tansy.glide_fall_speed;
    if (run_has_trick(&tableau->run, TRICK_LONG_GLIDE))
        sink = scale_i32(sink, tuning->tricks.glide_percent, 100);
    if (body->speed.y > sink && air.wind.y <= 0)
        body->speed.y = approach_i32(body->speed.y, sink, GLIDE_BRAKE_GRAVITIES * tuning->stage.gravity);
    else if (air.wind.y != 0)
        body->speed.y = approach_i32(body->speed.y, air.wind.y, tuning->tansy.wind_acceleration);
    else
        body->speed.y = approach_i32(body->speed.y, sink, tuning->stage.gravity);
}

static void run(const Rules *rules, Tableau *tableau, Intent intent, Air air)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    bool footed = tansy->body.footing != FOOTING_AIR;
    bool braced = tansy->ducking && footed;
    int32_t direction = intent_direction(intent);
    Fixed pace = braced ? direction * tuning->crawl_speed : direction * tuning->run_speed + air.gust;
    if (tansy->gliding)
        pace += air.wind.x;
    Fixed grip = footed ? tuning->ground_acceleration : tuning->air_acceleration;
    tansy->body.speed.x = approach_i32(tansy->body.speed.x, pace, grip);
    if (direction != 0)
        tansy->facing = direction;
}

static void sink_out_of_sight(const Rules *rules, Tableau *tableau)
{
    Body *body = &tableau->tansy.body;
    bool sinking = tableau->tick - tableau->tansy.state_since < SINK_TICKS;
    body->speed = (Point){0, sinking ? max_i32(body->speed.y, rules->tuning->stage.fall_speed / 2) : 0};
    body_fly(rules, tableau, body);
}

void tansy_move(const Rules *rules, Tableau *tableau, Intent intent)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    Body *body = &tansy->body;
    if (tansy->state == TANSY_FALLEN) {
        sink_out_of_sight(rules, tableau);
        return;
    }
    bool staggered = tableau->tick < tansy->stagger_until;
    bool on_stage = tansy->state == TANSY_ON_STAGE;
    if (staggered || !on_stage)
        intent = (Intent){.pressed = on_stage ? intent.pressed : 0};

    Air air = air_around(rules, tableau);
    duck(rules, tableau, intent);
    bool dropping = jump(rules, tableau, intent);
    open_or_shut_parasol(rules, tableau, intent);
    if (!staggered)
        run(rules, tableau, intent, air);
    fall_or_glide(rules, tableau, air);

    bool walking = body->footing != FOOTING_AIR && body->speed.y >= 0 && !dropping;
    Collision bump = body_move(rules, tableau, body, mover_of(rules, tansy, dropping));
    if (walking && body->footing == FOOTING_AIR)
        tansy->coyote_until = tableau->tick + tuning->late_jump_ticks;
    if (bump.landing_speed != 0) {
        tansy->gliding = false;
        tableau_emit(tableau, EVENT_LAND, body->at, 0, fixed_to_pixels(bump.landing_speed));
    }
    if (on_stage && body_in_pit(rules, tableau, body)) {
        tansy_set_state(tableau, TANSY_FALLEN);
        tableau_emit(tableau, EVENT_FELL, body->at, 0, 0);
    } else if (!on_stage && body_in_pit(rules, tableau, body)) {
        // Bowing, in a doorway or creased, she hangs at the brink: a fall must not cost her a take.
        body->at.y -= body->speed.y;
        body->speed = (Point){0, 0};
    }
}
