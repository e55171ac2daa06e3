#include "draw/actors/actor_renderer_private.h"

#include "sim/actor.h"
#include "sim/spawning.h"

#include <stdlib.h>
#include <string.h>

#define PENDULUM_DEGREES 27.0F
#define DUSTY_SPEED 5.5F
#define STEADY_PALLOR 0.2F
#define GHOST_FADE 0.6F
enum { DUST_EVERY_TICKS = 4 };

static void actor_renderer_forget(ActorRenderer *renderer)
{
    renderer->tansy.rig = renderer->glove.rig = renderer->ghost.rig = NULL;
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        renderer->actors[slot].rig = NULL;
    renderer->tansy_struck_at = renderer->parried_at = renderer->stepped_at = LONG_AGO;
    renderer->gesture = NULL;
    particles_clear(&renderer->particles);
}

ActorRenderer *actor_renderer_create(Canvas *canvas, Error *error)
{
    ActorRenderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_set(error, "no memory for the cast");
        return NULL;
    }
    renderer->canvas = canvas;
    renderer->tansy_rig = rig_load(canvas, "tansy", 1, error);
    renderer->glove_rig = rig_load(canvas, "understudy", 1, error);
    renderer->cue_card_rig = rig_load(canvas, "cue-card", 1, error);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        renderer->item_rigs[item] = rig_load(canvas, ITEM_NAMES[item], 1, error);
    if (!particles_load(&renderer->particles, canvas, error)) {
        actor_renderer_destroy(renderer);
        return NULL;
    }
    actor_renderer_forget(renderer);
    return renderer;
}

void actor_renderer_destroy(ActorRenderer *renderer)
{
    if (!renderer)
        return;
    rig_destroy(renderer->tansy_rig);
    rig_destroy(renderer->glove_rig);
    rig_destroy(renderer->cue_card_rig);
    for (int part = 0; part < ACTOR_TYPE_CAP; part++)
        rig_destroy(renderer->part_rigs[part]);
    for (int item = 0; item < ITEM_COUNT; item++)
        rig_destroy(renderer->item_rigs[item]);
    free(renderer);
}

bool actor_renderer_preload(ActorRenderer *renderer, const Rules *rules, Error *error)
{
    actor_renderer_forget(renderer);
    ActorTypeSet billed = spawning_possible_types(rules);
    for (int32_t part = 0; part < rules->cast->count; part++) {
        const char *name = rules->cast->names[part];
        if (!renderer->part_rigs[part] || strcmp(renderer->part_names[part], name) != 0) {
            rig_destroy(renderer->part_rigs[part]);
            renderer->part_rigs[part] = rig_load(renderer->canvas, name, 1, error);
            SDL_strlcpy(renderer->part_names[part], name, NAME_SIZE);
        }
        if (!renderer->part_rigs[part])
            return false;
        if (billed >> part & 1)
            rig_preload(renderer->canvas, renderer->part_rigs[part]);
    }
    rig_preload(renderer->canvas, renderer->tansy_rig);
    rig_preload(renderer->canvas, renderer->glove_rig);
    for (int cutout = 0; cutout < EFFECT_SPRITE_COUNT; cutout++)
        sprite_preload(renderer->canvas, renderer->particles.cutouts[cutout], FORM_PLAIN);
    return true;
}

// A loose key is drawn as the item that it stands for.
static const Rig *actor_rig(const ActorRenderer *renderer, const Frame *frame, const Actor *actor)
{
    const Thing *thing = &frame->rules.level->things[actor->thing];
    bool is_item = thing->kind == THING_PICKUP && thing->item != ITEM_NONE;
    return is_item ? renderer->item_rigs[thing->item] : renderer->part_rigs[actor->type];
}

// It is furthest over exactly on each beat.
static void keep_time(Animator *animator, const Frame *frame)
{
    const Beat *beat = &frame->tableau.beat;
    int piece = animator->rig->attachments[ATTACHMENT_KEEPS_TIME];
    if (piece == ROOT_PIECE || beat->length_ticks <= 0 || animator->last.layers[LAYER_ACTION].animation)
        return;
    float beats = (float)(beat->count % 2) + frame_since(frame, beat->since) / (float)beat->length_ticks;
    animator->pose.pieces[piece][CHANNEL_TURN] = PENDULUM_DEGREES * cosf(beats * PI_F) * animator->facing;
}

// Leans it along its rope, about its middle.
static void hang(Animator *animator, Vec rope_top, float height)
{
    RigPlacement *placement = &animator->placement;
    Vec middle = {placement->at.x, placement->at.y - height / 2};
    Vec rope = vec_sub(middle, rope_top);
    placement->turn = vec_degrees(rope) - 90;
    placement->at = vec_add(middle, vec_scaled(vec_heading(placement->turn + 90), height / 2));
}

// Away from Tansy, and steeply, so that the pole lies across neither her nor the line of a cork.
static float crook_lean(const Frame *frame, const Actor *actor)
{
    return actor->body.at.x < frame->tableau.tansy.body.at.x ? -112 : -68;
}

static void hook_off(ActorRenderer *renderer, const Frame *frame, int slot)
{
    const Actor *actor = &frame->tableau.actors[slot];
    Animator *animator = &renderer->actors[slot];
    float ticks = frame_since(frame, actor->pose_since);
    if (ticks < CROOK_COMES_TICK || renderer->crook_degrees[slot] == 0)
        renderer->crook_degrees[slot] = crook_lean(frame, actor);
    float pulled = clamp_float((ticks - CROOK_PULLS_TICK) / (FOLD_TICKS - CROOK_PULLS_TICK), 0, 1);
    Vec way = vec_heading(renderer->crook_degrees[slot]);
    animator->placement.at = vec_add(animator->placement.at, vec_scaled(way, pulled * pulled * CROOK_TRAVEL));
}

static void actor_follow(ActorRenderer *renderer, const Frame *frame, int slot, float before)
{
    const Actor *actor = &frame->tableau.actors[slot];
    Animator *animator = &renderer->actors[slot];
    const Rig *rig = actor->id != 0 && actor->pose != POSE_GONE ? actor_rig(renderer, frame, actor) : NULL;
    if (!rig) {
        animator->rig = NULL;
        return;
    }
    AnimationInput input = animation_choose_for_actor(rig, frame, actor, renderer->parried_at);
    animator_update(animator, rig, actor->id, &input, renderer->now);
    if (renderer->options.no_flashes)
        animator->placement.flash = 0;
    if (actor->pose == POSE_STAND || actor->pose == POSE_WARN || actor->pose == POSE_ATTACK)
        keep_time(animator, frame);
    if (actor_type(&frame->rules, actor)->behaviour == BEHAVIOUR_MISSILE && actor->body.speed.y != 0)
        animator->placement.turn = vec_degrees((Vec){fabsf(input.speed.x), input.speed.y}) * animator->facing;
    if (rig->attachments[ATTACHMENT_HANGS_BY] != ROOT_PIECE && actor_active(actor))
        hang(animator, actor_renderer_rope_top(frame, actor),
             fixed_to_float(actor_type(&frame->rules, actor)->height));
    if (is_hooked_off(actor, animator))
        hook_off(renderer, frame, slot);
    int puff = (int)renderer->now / DUST_EVERY_TICKS;
    if (puff != (int)before / DUST_EVERY_TICKS && !input.airborne && input.full_card > 0 &&
        fabsf(input.speed.x) > DUSTY_SPEED && actor_renderer_shows(frame, actor))
        particles_add_dust(&renderer->particles, input.at, renderer->now, (uint32_t)(puff + slot));
}

static void tansy_follow(ActorRenderer *renderer, const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    AnimationInput input = animation_choose_for_tansy(renderer->tansy_rig, frame, renderer->tansy_struck_at);
    // A blow lands at once, so she must be seen to face it at once.
    if (input.layers[LAYER_ACTION].animation)
        renderer->tansy.facing = (float)tansy->facing;
    animator_update(&renderer->tansy, renderer->tansy_rig, 0, &input, renderer->now);
    RigPlacement *placement = &renderer->tansy.placement;
    bool graced = tansy->state == TANSY_ON_STAGE && frame->tableau.tick < tansy->grace_until;
    if (renderer->options.no_flashes)
        placement->flash = graced ? STEADY_PALLOR : 0;
    else if (graced)
        placement->flash = fmaxf(placement->flash, 0.2F + 0.2F * sinf(renderer->now * 0.3F));
}

static void ghost_follow(ActorRenderer *renderer, const Frame *frame)
{
    const Frame *ghost = &renderer->ghost_frame;
    bool seen = renderer->ghost_due && ghost->tableau.room == frame->tableau.room;
    renderer->ghost_due = false;
    if (!seen) {
        renderer->ghost.rig = NULL;
        return;
    }
    AnimationInput input = animation_choose_for_tansy(renderer->tansy_rig, ghost, LONG_AGO);
    animator_update(&renderer->ghost, renderer->tansy_rig, 0, &input, renderer->now);
    renderer->ghost.placement.fade = GHOST_FADE;
    renderer->ghost.placement.flash = STEADY_PALLOR;
}

void actor_renderer_set_options(ActorRenderer *renderer, const VisualOptions *options)
{
    renderer->options = *options;
    renderer->particles.no_flashes = options->no_flashes;
}

void actor_renderer_set_ghost(ActorRenderer *renderer, const Frame *ghost)
{
    renderer->ghost_due = ghost != NULL;
    if (ghost)
        renderer->ghost_frame = *ghost;
}

void actor_renderer_advance(ActorRenderer *renderer, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    float before = renderer->now;
    renderer->now = frame_ticks(frame);
    bool rewound = renderer->now < before - TICKS_PER_SECOND / 2.0F;
    if (tableau->match.epoch != renderer->epoch || tableau->cut != renderer->cut || rewound)
        actor_renderer_forget(renderer);
    renderer->epoch = tableau->match.epoch;
    renderer->cut = tableau->cut;
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        // Tansy would take the glove's refusal for her own.
        if (event->kind != EVENT_CUE_REFUSED || frame_shows_role(frame, ROLE_UNDERSTUDY))
            particles_add_event(&renderer->particles, event, renderer->now);
        if (event->kind == EVENT_STRUCK && tableau->tansy.swing != SWING_SLING)
            renderer->tansy_struck_at = renderer->now;
        else if (event->kind == EVENT_PARRIED)
            renderer->parried_at = renderer->now;
    }
    if (tableau->match.phase == PHASE_REHEARSAL)
        renderer->tansy.rig = NULL;
    else
        tansy_follow(renderer, frame);
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        actor_follow(renderer, frame, slot, before);
    understudy_follow(renderer, frame);
    ghost_follow(renderer, frame);
}

Vec actor_renderer_shake(const ActorRenderer *renderer)
{
    return renderer->options.no_shake ? (Vec){0, 0}
                                      : particles_camera_shake(&renderer->particles, renderer->now);
}
