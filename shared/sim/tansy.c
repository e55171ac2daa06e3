#include "sim/tansy.h"

#include "sim/body_collision.h"
#include "sim/broad_phase.h"
#include "sim/hook.h"
#include "sim/lingering.h"
#include "sim/machinery.h"
#include "sim/score.h"
#include "sim/set_piece.h"

enum {
    GLIDE_BRAKE_GRAVITIES = 3,
    COASTING_DRAGS = 3,
    SINK_TICKS = 20,
    BUMP_DAMAGE = 1,
    CLEARING_DISTANCE = PX(200),
    KNOCKED_TICKS = TICKS_PER_SECOND,
    TANGLED_RUN_PERCENT = 40,
    TANGLED_JUMP_PERCENT = 60
};

Box tansy_box(const Rules *rules, const Tansy *tansy)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    return box_standing(tansy->body.at, tuning->width, tansy->ducking ? tuning->duck_height : tuning->height);
}

int32_t tansy_full_card(const Rules *rules, const Run *run)
{
    return rules->tuning->tansy.card + run->extra_card +
           (run_has_trick(run, TRICK_THICK_CARD) ? rules->tuning->tricks.extra_card : 0);
}

int32_t tansy_button_cap(const Rules *rules, const Run *run)
{
    return rules->tuning->sling.pocket +
           (run_has_trick(run, TRICK_DEEP_POCKETS) ? rules->tuning->tricks.extra_pocket : 0);
}

int32_t tansy_door_ticks(const Rules *rules, const Tansy *tansy)
{
    bool after_boss = rules->level->things[tansy->using].kind == THING_PUPPET;
    return rules->tuning->stage.door_ticks + (after_boss ? FOLD_TICKS : 0);
}

static void interrupt(Tableau *tableau)
{
    Tansy *tansy = &tableau->tansy;
    hook_drop(tableau);
    tansy->gliding = false;
    tansy->rising = false;
    tansy->swing = SWING_NONE;
    tansy->using = NO_THING;
    tansy->heal_at = 0;
    tansy->coyote_until = 0;
}

void tansy_set_state(Tableau *tableau, TansyState state)
{
    interrupt(tableau);
    tableau->tansy.state = (int32_t)state;
    tableau->tansy.state_since = tableau->tick;
    tableau->tansy.shot = (Shot){0};
}

void tansy_bow(Tableau *tableau)
{
    tansy_set_state(tableau, TANSY_BOWING);
    tableau_emit(tableau, EVENT_ACT_CLEARED, tableau->tansy.body.at, 0, 0);
}

// A boss throws her clear of itself, so toward whichever side has room.
static void throw_back(const Rules *rules, Tableau *tableau, const ActorType *by, Fixed from_x)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    int32_t away = tansy->body.at.x == from_x ? -tansy->facing : sign_i32(tansy->body.at.x - from_x);
    Point landing = {from_x + away * CLEARING_DISTANCE, box_centre(tansy_box(rules, tansy)).y};
    if (by->boss && (!box_contains(set_piece_bounds(rules, tableau), landing) ||
                     level_blocks(rules->level, box_around(landing, tuning->width, TILE))))
        away = -away;
    interrupt(tableau);
    tansy->body.speed = (Point){away * (by->push_speed ? by->push_speed : tuning->knockback_speed),
                                -(by->boss ? tuning->jump_speed * 2 / 3 : tuning->knockback_lift)};
    tansy->stagger_until = tableau->tick + tuning->stagger_ticks * (by->boss ? 3 : 2) / 2;
    tansy->knocked_until = tableau->tick + KNOCKED_TICKS;
}

bool tansy_push(const Rules *rules, Tableau *tableau, int32_t by_type, Fixed from_x)
{
    const Tansy *tansy = &tableau->tansy;
    if (tansy->ducking || tableau->tick < tansy->grace_until || tableau->tick < tansy->stagger_until)
        return false;
    throw_back(rules, tableau, &rules->cast->types[by_type], from_x);
    tableau_emit(tableau, EVENT_PUSHED, box_centre(tansy_box(rules, tansy)), by_type, 0);
    return true;
}

bool tansy_tangle(const Rules *rules, Tableau *tableau, int32_t by_type)
{
    Tansy *tansy = &tableau->tansy;
    if (tableau->tick < tansy->tangled_until || tableau->tick < tansy->grace_until)
        return false;
    tansy->tangled_until = tableau->tick + rules->cast->types[by_type].tangle_ticks;
    tableau_emit(tableau, EVENT_TANGLED, tansy->body.at, by_type, 0);
    return true;
}

static Fixed unless_tangled(const Tableau *tableau, Fixed speed, int32_t tangled_percent)
{
    return tableau->tick < tableau->tansy.tangled_until ? speed * tangled_percent / 100 : speed;
}

static bool hurt(const Rules *rules, Tableau *tableau, int32_t by_type, Fixed from_x, int32_t damage)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    if (tableau->tick < tansy->grace_until || tableau->invulnerable)
        return false;

    Point middle = box_centre(tansy_box(rules, tansy));
    throw_back(rules, tableau, &rules->cast->types[by_type], from_x);
    tansy->card = max_i32(tansy->card - damage, 0);
    tansy->tangled_until = tansy->blamed_until = 0;
    tansy->grace_until = tableau->tick + tuning->grace_ticks;
    tableau->run.hits_taken++;
    tableau_emit(tableau, EVENT_HURT, middle, by_type, damage);
    score_end_combo(tableau);
    if (tansy->card == 0) {
        tansy_set_state(tableau, TANSY_KNOCKED_OUT);
        tableau_emit(tableau, EVENT_KNOCKED_OUT, middle, 0, 0);
    }
    return true;
}

bool tansy_hurt(const Rules *rules, Tableau *tableau, int32_t by_type, Fixed from_x, int32_t extra_damage)
{
    return hurt(rules, tableau, by_type, from_x, rules->cast->types[by_type].touch_damage + extra_damage);
}

bool tansy_bump(const Rules *rules, Tableau *tableau, int32_t by_type, Fixed from_x)
{
    return hurt(rules, tableau, by_type, from_x, BUMP_DAMAGE);
}

bool tansy_crush(const Rules *rules, Tableau *tableau, int32_t damage)
{
    return hurt(rules, tableau, rules->cast->sandbag, tableau->tansy.body.at.x - TILE, damage);
}

static Air air_around(const Rules *rules, Tableau *tableau)
{
    Air air = {0};
    ThingList close = broad_phase_close(rules, box_centre(tansy_box(rules, &tableau->tansy)));
    for (int32_t at = 0; at < close.count; at++) {
        const MachineCode *machine = machine_at(rules->level, close.things[at]);
        if (machine->move_tansy)
            machine->move_tansy(rules, tableau, close.things[at], &air);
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
            stage_blocks(rules, tableau, box_standing(tansy->body.at, tuning->width, tuning->height));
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
    bool grounded = body->footing != FOOTING_AIR || tableau->tick <= tansy->coyote_until;
    if (tableau->tick > tansy->jump_buffer_until || !grounded)
        return false;
    tansy->jump_buffer_until = 0;
    tansy->coyote_until = 0;
    if ((intent.held & BUTTON_DUCK) && body_can_drop(rules, body))
        return true;
    body->speed.y = -unless_tangled(tableau, tuning->jump_speed, TANGLED_JUMP_PERCENT);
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

Point tansy_coast(const Rules *rules, const Tableau *tableau, int32_t ticks)
{
    const Tansy *tansy = &tableau->tansy;
    Body body = tansy->body;
    for (; ticks > 0; ticks--) {
        if (!tansy->gliding)
            body_fall(rules, &body);
        body_move(rules, tableau, &body, mover_of(rules, tansy, false));
    }
    return body.at;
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
    air.wind.y -= lingering_lift(rules, tableau, tansy_box(rules, &tableau->tansy));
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
    bool grounded = tansy->body.footing != FOOTING_AIR;
    bool braced = tansy->ducking && grounded;
    int32_t direction = intent_direction(intent);
    Fixed speed =
        braced ? direction * tuning->crawl_speed
               : direction * unless_tangled(tableau, tuning->run_speed, TANGLED_RUN_PERCENT) + air.shove;
    if (tansy->gliding)
        speed += air.wind.x;
    // A wind that she rides is not to blame for where she lands.
    if ((air.shove != 0 && !braced) || (tansy->gliding && sign_i32(air.wind.x) == -tansy->facing))
        tansy->knocked_until = tableau->tick + KNOCKED_TICKS;
    Fixed acceleration = grounded ? tuning->ground_acceleration : tuning->air_acceleration;
    // A ring's fling lasts, unless she steers against it.
    int32_t way = sign_i32(tansy->body.speed.x);
    if (tansy->hook.flung && direction != -way && way * (tansy->body.speed.x - speed) > 0)
        acceleration = rules->tuning->hook.drag * (direction == 0 ? COASTING_DRAGS : 1);
    tansy->body.speed.x = approach_i32(tansy->body.speed.x, speed, acceleration);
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

static void move_freely(const Rules *rules, Tableau *tableau, Intent intent, bool staggered)
{
    Tansy *tansy = &tableau->tansy;
    Body *body = &tansy->body;
    Air air = air_around(rules, tableau);
    duck(rules, tableau, intent);
    bool dropping = jump(rules, tableau, intent);
    open_or_shut_parasol(rules, tableau, intent);
    if (!staggered)
        run(rules, tableau, intent, air);
    fall_or_glide(rules, tableau, air);

    bool walking = body->footing != FOOTING_AIR && body->speed.y >= 0 && !dropping;
    Collision collision = body_move(rules, tableau, body, mover_of(rules, tansy, dropping));
    if (walking && body->footing == FOOTING_AIR)
        tansy->coyote_until = tableau->tick + rules->tuning->tansy.late_jump_ticks;
    if (collision.landing_speed != 0) {
        tansy->gliding = false;
        tableau_emit(tableau, EVENT_LAND, body->at, 0, fixed_to_pixels(collision.landing_speed));
    }
}

void tansy_move(const Rules *rules, Tableau *tableau, Intent intent)
{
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

    if (!hook_move(rules, tableau, intent))
        move_freely(rules, tableau, intent, staggered);
    if (on_stage && body_in_pit(rules, tableau, body)) {
        tansy_set_state(tableau, TANSY_FALLEN);
        tableau_emit(tableau, EVENT_FELL, body->at, 0, 0);
    } else if (!on_stage && body_in_pit(rules, tableau, body)) {
        // While bowing, in a door or knocked out she has no control, so a fall must not cost her a take.
        body->at.y -= body->speed.y;
        body->speed = (Point){0, 0};
    }
}
