#include "draw/troupe/troupe_private.h"

#include "sim/actor.h"

#include <stdlib.h>
#include <string.h>

#define PENDULUM_DEGREES 27.0F
#define DUSTY_SPEED 5.5F
#define STEADY_PALLOR 0.2F
#define GHOST_FADE 0.6F
enum { DUST_EVERY_TICKS = 4 };

static void troupe_forget(Troupe *troupe)
{
    troupe->tansy.rig = troupe->glove.rig = troupe->ghost.rig = NULL;
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        troupe->actors[slot].rig = NULL;
    troupe->tansy_struck_at = troupe->parried_at = troupe->stepped_at = LONG_AGO;
    troupe->gesture = NULL;
    effects_clear(&troupe->effects);
}

Troupe *troupe_create(Canvas *canvas, Error *error)
{
    Troupe *troupe = calloc(1, sizeof *troupe);
    if (!troupe) {
        error_set(error, "no memory for the cast");
        return NULL;
    }
    troupe->canvas = canvas;
    troupe->tansy_rig = rig_load(canvas, "tansy", 1, error);
    troupe->glove_rig = rig_load(canvas, "understudy", 1, error);
    troupe->cue_card_rig = rig_load(canvas, "cue-card", 1, error);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        troupe->item_rigs[item] = rig_load(canvas, ITEM_NAMES[item], 1, error);
    if (!effects_load(&troupe->effects, canvas, error)) {
        troupe_destroy(troupe);
        return NULL;
    }
    troupe_forget(troupe);
    return troupe;
}

void troupe_destroy(Troupe *troupe)
{
    if (!troupe)
        return;
    rig_destroy(troupe->tansy_rig);
    rig_destroy(troupe->glove_rig);
    rig_destroy(troupe->cue_card_rig);
    for (int part = 0; part < PART_CAP; part++)
        rig_destroy(troupe->part_rigs[part]);
    for (int item = 0; item < ITEM_COUNT; item++)
        rig_destroy(troupe->item_rigs[item]);
    free(troupe);
}

// One bit for each part that may come on.
static uint32_t parts_billed(const Rules *rules)
{
    const Cast *cast = rules->cast;
    uint32_t billed = 1U << cast->dart | 1U << cast->bouquet | 1U << cast->sandbag | 1U << cast->called;
    for (const Thing *thing = rules->level->things; thing < rules->level->things + rules->level->thing_count;
         thing++) {
        if (thing->kind == THING_PUPPET)
            billed |= 1U << thing->part;
        else if (thing->kind == THING_WING_DOOR)
            billed |= (uint32_t)thing->sends;
    }
    for (int32_t part = 0; part < rules->cast->count; part++)
        if ((billed >> part & 1) && rules->cast->parts[part].sends != NO_PART)
            billed |= 1U << rules->cast->parts[part].sends;
    return billed;
}

bool troupe_prepare(Troupe *troupe, const Rules *rules, Error *error)
{
    troupe_forget(troupe);
    uint32_t billed = parts_billed(rules);
    for (int32_t part = 0; part < rules->cast->count; part++) {
        const char *name = rules->cast->names[part];
        if (!troupe->part_rigs[part] || strcmp(troupe->part_names[part], name) != 0) {
            rig_destroy(troupe->part_rigs[part]);
            troupe->part_rigs[part] = rig_load(troupe->canvas, name, 1, error);
            SDL_strlcpy(troupe->part_names[part], name, NAME_SIZE);
        }
        if (!troupe->part_rigs[part])
            return false;
        if (billed >> part & 1)
            rig_prepare(troupe->canvas, troupe->part_rigs[part]);
    }
    rig_prepare(troupe->canvas, troupe->tansy_rig);
    rig_prepare(troupe->canvas, troupe->glove_rig);
    for (int cutout = 0; cutout < CUTOUT_COUNT; cutout++)
        art_prepare(troupe->canvas, troupe->effects.cutouts[cutout], FORM_PLAIN);
    return true;
}

// A loose key is drawn as the item that it stands for.
static const Rig *actor_rig(const Troupe *troupe, const Frame *frame, const Actor *actor)
{
    const Thing *thing = &frame->rules.level->things[actor->thing];
    bool is_item = thing->kind == THING_PICKUP && thing->item != ITEM_NONE;
    return is_item ? troupe->item_rigs[thing->item] : troupe->part_rigs[actor->part];
}

// It is furthest over exactly on each beat.
static void keep_time(Performer *performer, const Frame *frame)
{
    const Beat *beat = &frame->tableau.beat;
    int piece = performer->rig->duties[DUTY_KEEPS_TIME];
    if (piece == WHOLE || beat->length_ticks <= 0 || performer->last.layers[LAYER_ACTION].animation)
        return;
    float beats = (float)(beat->count % 2) + frame_since(frame, beat->since) / (float)beat->length_ticks;
    performer->stance.pieces[piece][CHANNEL_TURN] =
        PENDULUM_DEGREES * cosf(beats * HALF_TURN) * performer->facing;
}

// Leans it along its rope, about its middle.
static void hang(Performer *performer, Vec rope_top, float height)
{
    Staging *staging = &performer->staging;
    Vec middle = {staging->at.x, staging->at.y - height / 2};
    Vec rope = vec_sub(middle, rope_top);
    staging->turn = vec_degrees(rope) - 90;
    staging->at = vec_add(middle, vec_scaled(vec_heading(staging->turn + 90), height / 2));
}

// Away from Tansy, and steeply, so that the pole lies across neither her nor the line of a cork.
static float crook_lean(const Frame *frame, const Actor *actor)
{
    return actor->body.at.x < frame->tableau.tansy.body.at.x ? -112 : -68;
}

static void hook_off(Troupe *troupe, const Frame *frame, int slot)
{
    const Actor *actor = &frame->tableau.actors[slot];
    Performer *performer = &troupe->actors[slot];
    float ticks = frame_since(frame, actor->pose_since);
    if (ticks < CROOK_COMES_TICK || troupe->crook_degrees[slot] == 0)
        troupe->crook_degrees[slot] = crook_lean(frame, actor);
    float pulled = clamp_float((ticks - CROOK_PULLS_TICK) / (FOLD_TICKS - CROOK_PULLS_TICK), 0, 1);
    Vec way = vec_heading(troupe->crook_degrees[slot]);
    performer->staging.at = vec_add(performer->staging.at, vec_scaled(way, pulled * pulled * CROOK_TRAVEL));
}

static void actor_follow(Troupe *troupe, const Frame *frame, int slot, float before)
{
    const Actor *actor = &frame->tableau.actors[slot];
    Performer *performer = &troupe->actors[slot];
    const Rig *rig = actor->id != 0 && actor->pose != POSE_GONE ? actor_rig(troupe, frame, actor) : NULL;
    if (!rig) {
        performer->rig = NULL;
        return;
    }
    Acting direction = direction_of_actor(rig, frame, actor, troupe->parried_at);
    performer_follow(performer, rig, actor->id, &direction, troupe->now);
    if (troupe->aids.no_flashes)
        performer->staging.flash = 0;
    if (actor->pose == POSE_STAND || actor->pose == POSE_WARN || actor->pose == POSE_ATTACK)
        keep_time(performer, frame);
    if (actor_part(&frame->rules, actor)->behaviour == BEHAVIOUR_MISSILE && actor->body.speed.y != 0)
        performer->staging.turn =
            vec_degrees((Vec){fabsf(direction.speed.x), direction.speed.y}) * performer->facing;
    if (rig->duties[DUTY_HANGS_BY] != WHOLE && actor_standing(actor))
        hang(performer, troupe_rope_top(frame, actor),
             fixed_to_float(actor_part(&frame->rules, actor)->height));
    if (is_hooked_off(actor, performer))
        hook_off(troupe, frame, slot);
    int puff = (int)troupe->now / DUST_EVERY_TICKS;
    if (puff != (int)before / DUST_EVERY_TICKS && !direction.airborne && direction.full_card > 0 &&
        fabsf(direction.speed.x) > DUSTY_SPEED && troupe_shows(frame, actor))
        effects_dust(&troupe->effects, direction.at, troupe->now, (uint32_t)(puff + slot));
}

static void tansy_follow(Troupe *troupe, const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    Acting direction = direction_of_tansy(troupe->tansy_rig, frame, troupe->tansy_struck_at);
    // A blow lands at once, so she must be seen to face it at once.
    if (direction.layers[LAYER_ACTION].animation)
        troupe->tansy.facing = (float)tansy->facing;
    performer_follow(&troupe->tansy, troupe->tansy_rig, 0, &direction, troupe->now);
    Staging *staging = &troupe->tansy.staging;
    bool graced = tansy->state == TANSY_ON_STAGE && frame->tableau.tick < tansy->grace_until;
    if (troupe->aids.no_flashes)
        staging->flash = graced ? STEADY_PALLOR : 0;
    else if (graced)
        staging->flash = fmaxf(staging->flash, 0.2F + 0.2F * sinf(troupe->now * 0.3F));
}

static void ghost_follow(Troupe *troupe, const Frame *frame)
{
    const Frame *ghost = &troupe->ghost_frame;
    bool seen = troupe->ghost_due && ghost->tableau.room == frame->tableau.room;
    troupe->ghost_due = false;
    if (!seen) {
        troupe->ghost.rig = NULL;
        return;
    }
    Acting direction = direction_of_tansy(troupe->tansy_rig, ghost, LONG_AGO);
    performer_follow(&troupe->ghost, troupe->tansy_rig, 0, &direction, troupe->now);
    troupe->ghost.staging.fade = GHOST_FADE;
    troupe->ghost.staging.flash = STEADY_PALLOR;
}

void troupe_set_aids(Troupe *troupe, const Aids *aids)
{
    troupe->aids = *aids;
    troupe->effects.no_flashes = aids->no_flashes;
}

void troupe_set_ghost(Troupe *troupe, const Frame *ghost)
{
    troupe->ghost_due = ghost != NULL;
    if (ghost)
        troupe->ghost_frame = *ghost;
}

void troupe_advance(Troupe *troupe, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    float before = troupe->now;
    troupe->now = frame_ticks(frame);
    bool rewound = troupe->now < before - TICKS_PER_SECOND / 2.0F;
    if (tableau->bill.epoch != troupe->epoch || tableau->cut != troupe->cut || rewound)
        troupe_forget(troupe);
    troupe->epoch = tableau->bill.epoch;
    troupe->cut = tableau->cut;
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        // Tansy would take the glove's refusal for her own.
        if (event->kind != EVENT_CUE_REFUSED || frame_is_for(frame, ROLE_UNDERSTUDY))
            effects_answer(&troupe->effects, event, troupe->now);
        if (event->kind == EVENT_STRUCK && tableau->tansy.swing != SWING_SLING)
            troupe->tansy_struck_at = troupe->now;
        else if (event->kind == EVENT_PARRIED)
            troupe->parried_at = troupe->now;
    }
    if (tableau->bill.phase == PHASE_REHEARSAL)
        troupe->tansy.rig = NULL;
    else
        tansy_follow(troupe, frame);
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        actor_follow(troupe, frame, slot, before);
    understudy_follow(troupe, frame);
    ghost_follow(troupe, frame);
}

Vec troupe_shake(const Troupe *troupe)
{
    return troupe->aids.no_shake ? (Vec){0, 0} : effects_shake(&troupe->effects, troupe->now);
}
