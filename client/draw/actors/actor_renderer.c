#include "draw/actors/actor_renderer.h"

#include "draw/actors/animation_choice.h"
#include "draw/actors/crook.h"
#include "draw/actors/glove_renderer.h"
#include "draw/actors/hit_stop.h"
#include "draw/actors/neck.h"
#include "draw/actors/particles.h"
#include "draw/actors/played_body.h"
#include "draw/actors/telegraphs.h"
#include "draw/shapes.h"
#include "sim/behaviour.h"
#include "sim/hook.h"
#include "sim/rehearsal.h"
#include "sim/set_piece.h"
#include "sim/spawning.h"
#include "sim/view.h"

#include <stdlib.h>
#include <string.h>

#define SMALL_RIG_SCALE 0.33F
#define PENDULUM_DEGREES 27.0F
#define DUSTY_SPEED 5.5F
#define STEADY_FLASH 0.2F
#define LEAST_LEAN_DEGREES 0.2F
#define GHOST_FADE 0.6F
#define SNARE_FADE_TICKS 24.0F
#define ENTRANCE_LIT_TICKS 44.0F
enum { DUST_EVERY_TICKS = 4 };

struct ActorRenderer {
    Canvas *canvas;
    Rig *tansy_rig;
    Rig *type_rigs[ACTOR_TYPE_CAP], *small_rigs[ACTOR_TYPE_CAP];
    Rig *item_rigs[ITEM_COUNT];
    char type_names[ACTOR_TYPE_CAP][NAME_SIZE];

    float now;          // in ticks, as is every "_at" below
    int32_t epoch, cut; // a change in either is a cut, across which nothing is eased
    Animator tansy, actors[ACTOR_CAP];
    float tansy_struck_at;
    Reaction reactions[ACTOR_CAP];
    HitStop tansy_stop, stops[ACTOR_CAP];
    Crook crooks[ACTOR_CAP];
    Neck necks[ACTOR_CAP];
    NeckSprites neck_sprites;
    AttackPaths forecast;
    Particles particles;
    VisualOptions options;

    Animator ghost;
    Frame ghost_frame;
    bool ghost_due;

    GloveRenderer glove;
};

// The centre of the arc that a hanging puppet swings through, across its object's box.
static Vec rope_top(const Frame *frame, const Actor *actor)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    Box area = frame_thing_box(frame, actor->thing);
    float reach = fixed_to_float(area.right - area.left - type->width) / 2;
    float rise = fmaxf(fixed_to_float(area.bottom - area.top - type->height), 1);
    float length = fmaxf((reach * reach + rise * rise) / (2 * rise), CANVAS_HEIGHT);
    return vec_sub(vec_of_point(box_feet(area)), (Vec){0, length});
}

// False if darkness hides the actor from this player.
static bool is_visible(const Frame *frame, const Actor *actor)
{
    Box box = actor_box(&frame->rules, actor);
    Point middle = box_centre(box);
    return frame->role != ROLE_HERO || view_lit(&frame->rules, &frame->tableau, middle) ||
           view_lit(&frame->rules, &frame->tableau, (Point){middle.x, box.top});
}

// ---- Loading ----

static void reset_animations(ActorRenderer *renderer)
{
    renderer->tansy.rig = renderer->ghost.rig = NULL;
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        renderer->actors[slot].rig = NULL;
        renderer->reactions[slot] = (Reaction){0};
        renderer->stops[slot].since = LONG_AGO;
    }
    renderer->tansy_struck_at = renderer->tansy_stop.since = LONG_AGO;
    glove_renderer_reset(&renderer->glove);
    particles_clear(&renderer->particles);
}

ActorRenderer *actor_renderer_create(Canvas *canvas, Error *error)
{
    ActorRenderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_set(error, "no memory for the actor renderer");
        return NULL;
    }
    renderer->canvas = canvas;
    renderer->tansy_rig = rig_load(canvas, "tansy", 1, error);
    glove_renderer_load(&renderer->glove, canvas, error);
    renderer->neck_sprites = neck_sprites_load(canvas, error);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        renderer->item_rigs[item] = rig_load(canvas, ITEM_NAMES[item], 1, error);
    if (!particles_load(&renderer->particles, canvas, error)) {
        actor_renderer_destroy(renderer);
        return NULL;
    }
    reset_animations(renderer);
    return renderer;
}

void actor_renderer_destroy(ActorRenderer *renderer)
{
    if (!renderer)
        return;
    rig_destroy(renderer->tansy_rig);
    glove_renderer_free(&renderer->glove);
    for (int type = 0; type < ACTOR_TYPE_CAP; type++) {
        rig_destroy(renderer->type_rigs[type]);
        rig_destroy(renderer->small_rigs[type]);
    }
    for (int item = 0; item < ITEM_COUNT; item++)
        rig_destroy(renderer->item_rigs[item]);
    free(renderer);
}

bool actor_renderer_preload(ActorRenderer *renderer, const Rules *rules, Error *error)
{
    reset_animations(renderer);
    ActorTypeSet used = spawning_possible_types(rules);
    for (int32_t type = 0; type < rules->cast->count; type++) {
        const char *name = rules->cast->names[type];
        if (!renderer->type_rigs[type] || strcmp(renderer->type_names[type], name) != 0) {
            rig_destroy(renderer->type_rigs[type]);
            rig_destroy(renderer->small_rigs[type]);
            renderer->type_rigs[type] = rig_load(renderer->canvas, name, 1, error);
            const ActorType *own = &rules->cast->types[type];
            renderer->small_rigs[type] = own->playable || behaviour_of(own)->text.answer
                                             ? rig_load(renderer->canvas, name, SMALL_RIG_SCALE, error)
                                             : NULL;
            SDL_strlcpy(renderer->type_names[type], name, NAME_SIZE);
        }
        if (!renderer->type_rigs[type])
            return false;
        if (used >> type & 1)
            rig_preload(renderer->canvas, renderer->type_rigs[type]);
    }
    rig_preload(renderer->canvas, renderer->tansy_rig);
    rig_preload(renderer->canvas, renderer->glove.rig);
    for (int sprite = 0; sprite < EFFECT_SPRITE_COUNT; sprite++)
        sprite_preload(renderer->canvas, renderer->particles.sprites[sprite], FORM_PLAIN);
    return true;
}

// ---- Advancing the animations ----

const Rig *actor_renderer_type_rig(const ActorRenderer *renderer, int32_t type, bool small)
{
    return small ? renderer->small_rigs[type] : renderer->type_rigs[type];
}

// A loose key is drawn as the item that it stands for.
static const Rig *actor_rig(const ActorRenderer *renderer, const Frame *frame, const Actor *actor)
{
    const Thing *thing = &frame->rules.level->things[actor->thing];
    bool is_item = thing->kind == THING_PICKUP && thing->item != ITEM_NONE;
    return is_item ? renderer->item_rigs[thing->item] : renderer->type_rigs[actor->type];
}

// The pendulum is at the end of its swing on each beat.
static void swing_pendulum(Animator *animator, const Frame *frame)
{
    const Beat *beat = &frame->tableau.beat;
    int piece = animator->rig->attachments[ATTACHMENT_KEEPS_TIME];
    if (piece == ROOT_PIECE || beat->length_ticks <= 0 || animator->last.layers[LAYER_ACTION].animation)
        return;
    float beats = (float)(beat->count % 2) + frame_since(frame, beat->since) / (float)beat->length_ticks;
    animator->pose.pieces[piece][CHANNEL_TURN] = PENDULUM_DEGREES * cosf(beats * PI_F) * animator->facing;
}

// Leans it along its rope, about its middle.
static void hang(Animator *animator, Vec top, float height)
{
    Vec middle = vec_sub(animator->placement.at, (Vec){0, height / 2});
    animator_tilt(animator, vec_degrees(vec_sub(middle, top)) - 90, height);
}

// One that nobody has stepped in goes when its time is up.
static float snare_fade(const Frame *frame, const Actor *actor)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    int32_t ticks_left = type->attack_ticks - actor_pose_ticks(&frame->tableau, actor);
    return type->tangle_ticks > 0 ? 1 - ease((float)ticks_left / SNARE_FADE_TICKS) : 0;
}

// For one who has just been hit, and cannot be again.
static float grace_flash(const ActorRenderer *renderer, float flash)
{
    return renderer->options.no_flashes ? STEADY_FLASH
                                        : fmaxf(flash, 0.2F + 0.2F * sinf(renderer->now * 0.3F));
}

static void update_actor(ActorRenderer *renderer, const Frame *frame, int slot, float before)
{
    const Actor *actor = &frame->tableau.actors[slot];
    Animator *animator = &renderer->actors[slot];
    const Rig *rig = actor->id != 0 && actor->pose != POSE_GONE ? actor_rig(renderer, frame, actor) : NULL;
    if (!rig) {
        animator->rig = NULL;
        return;
    }
    AnimationInput input = animation_choose_for_actor(rig, frame, actor, renderer->reactions[slot]);
    bool is_new = !animator->rig || animator->id != actor->id;
    if (is_new)
        renderer->crooks[slot] = crook_out_of_sight();
    animator_update(animator, rig, actor->id, &input, renderer->now);
    hit_stop_apply(&renderer->stops[slot], animator);
    if (renderer->options.no_flashes)
        animator->placement.flash = 0;
    animator->placement.fade = snare_fade(frame, actor);
    BossCondition condition = actor_boss_condition(&frame->rules, actor);
    if (condition.is_untouchable)
        animator->placement.flash = grace_flash(renderer, animator->placement.flash);
    if (condition.ring != NO_THING)
        hang(animator, vec_of_point(ring_pivot(&frame->rules, &frame->tableau, condition.ring)),
             fixed_to_float(actor_type(&frame->rules, actor)->height));
    if (actor->pose == POSE_STAND || actor->pose == POSE_WARN || actor->pose == POSE_ATTACK)
        swing_pendulum(animator, frame);
    if (actor_behaviour(&frame->rules, actor)->is_projectile && actor->body.speed.y != 0 && !rig->upright)
        animator_tilt(animator, vec_degrees((Vec){fabsf(input.speed.x), input.speed.y}) * animator->facing,
                      fixed_to_float(actor_type(&frame->rules, actor)->height));
    if (rig->attachments[ATTACHMENT_HANGS_BY] != ROOT_PIECE && actor_active(actor))
        hang(animator, rope_top(frame, actor), fixed_to_float(actor_type(&frame->rules, actor)->height));
    crook_update(&renderer->crooks[slot], frame, actor, animator);
    if (rig->attachments[ATTACHMENT_NECK] != ROOT_PIECE)
        neck_update(&renderer->necks[slot], frame, actor, animator, is_new);
    int puff = (int)renderer->now / DUST_EVERY_TICKS;
    if (puff != (int)before / DUST_EVERY_TICKS && !input.airborne && input.full_card > 0 &&
        fabsf(input.speed.x) > DUSTY_SPEED && is_visible(frame, actor))
        particles_add_dust(&renderer->particles, input.at, renderer->now, (uint32_t)(puff + slot));
}

static void lean_tansy(Animator *animator, const Frame *frame)
{
    if (fabsf(animator->lean) > LEAST_LEAN_DEGREES)
        animator_tilt(animator, animator->lean, fixed_to_float(frame->rules.tuning->tansy.height));
}

static void update_tansy(ActorRenderer *renderer, const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    AnimationInput input = animation_choose_for_tansy(renderer->tansy_rig, frame, renderer->tansy_struck_at);
    // A blow lands at once, so she must be seen to face it at once.
    if (input.layers[LAYER_ACTION].animation)
        renderer->tansy.facing = (float)tansy->facing;
    animator_update(&renderer->tansy, renderer->tansy_rig, 0, &input, renderer->now);
    lean_tansy(&renderer->tansy, frame);
    hit_stop_apply(&renderer->tansy_stop, &renderer->tansy);
    RigPlacement *placement = &renderer->tansy.placement;
    bool invulnerable = tansy->state == TANSY_ON_STAGE && frame->tableau.tick < tansy->grace_until;
    if (invulnerable)
        placement->flash = grace_flash(renderer, placement->flash);
    else if (renderer->options.no_flashes)
        placement->flash = 0;
    // Her stand-in is unpainted.
    if (frame->tableau.match.phase == PHASE_REHEARSAL)
        placement->flash = fmaxf(placement->flash, 0.5F);
}

static void update_ghost(ActorRenderer *renderer, const Frame *frame)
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
    lean_tansy(&renderer->ghost, ghost);
    renderer->ghost.placement.fade = GHOST_FADE;
    renderer->ghost.placement.flash = STEADY_FLASH;
}

// A puppet that is still coming at her is never drawn behind its true place, unless she cannot be hurt.
static void react_to_blow(ActorRenderer *renderer, const Frame *frame, const Event *event)
{
    int32_t slot = puppet_of_event(frame, event);
    const Actor *puppet = slot == NO_ACTOR ? NULL : &frame->tableau.actors[slot];
    bool hurt = event->kind == EVENT_HURT;
    if (hurt)
        hit_stop_begin(&renderer->tansy_stop, &renderer->tansy, renderer->now);
    else if (frame->tableau.tansy.swing != SWING_SLING)
        renderer->tansy_struck_at = renderer->now;
    if (!puppet)
        return;

    if (hurt || puppet->pose == POSE_HURT)
        hit_stop_begin(&renderer->stops[slot], &renderer->actors[slot], renderer->now);
    if (hurt && actor_behaviour(&frame->rules, puppet)->pricks)
        particles_add_prick(&renderer->particles, event, renderer->now);
}

static void react_to_event(ActorRenderer *renderer, const Frame *frame, const Event *event)
{
    // Tansy would take the glove's refusal for her own, and while time stands still it would never fade.
    if (event->kind == EVENT_CUE_REFUSED &&
        (!frame_shows_role(frame, ROLE_UNDERSTUDY) || !phase_runs_stage(frame->tableau.match.phase)))
        return;
    renderer->particles.no_applause = match_is_duel(&frame->tableau.match);
    particles_add_event(&renderer->particles, event, renderer->now);
    if (event->kind == EVENT_STRUCK || event->kind == EVENT_PARRIED || event->kind == EVENT_HURT)
        react_to_blow(renderer, frame, event);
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
        reset_animations(renderer);
    renderer->epoch = tableau->match.epoch;
    renderer->cut = tableau->cut;
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        react_to_event(renderer, frame, event);
    reactions_update(renderer->reactions, frame);
    attack_paths_trace(&renderer->forecast, frame);
    if (tableau->match.phase == PHASE_REHEARSAL && !rehearsal_has_lessons(frame->rules.level))
        renderer->tansy.rig = NULL;
    else
        update_tansy(renderer, frame);
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        update_actor(renderer, frame, slot, before);
    glove_renderer_update(&renderer->glove, frame, renderer->tansy.rig != NULL, renderer->now);
    update_ghost(renderer, frame);
}

Vec actor_renderer_shake(const ActorRenderer *renderer)
{
    return renderer->options.no_shake ? (Vec){0, 0}
                                      : particles_camera_shake(&renderer->particles, renderer->now);
}

// ---- Drawing ----

#define DANGER_OUTLINE RGB(0xFF7A1A)
#define FLOOR_LIP 14.0F // how far the floor is drawn behind the line that feet stand on

static EffectContext effects_of(const ActorRenderer *renderer)
{
    return (EffectContext){renderer->canvas, renderer->particles.sprites, renderer->now};
}

static void actor_draw(const ActorRenderer *renderer, const Frame *frame, int slot)
{
    const Actor *actor = &frame->tableau.actors[slot];
    const Animator *animator = &renderer->actors[slot];
    EffectContext effects = effects_of(renderer);
    if (animator->rig->attachments[ATTACHMENT_HANGS_BY] != ROOT_PIECE && actor_active(actor))
        effect_draw_rope(&effects, animator_pivot(animator, ATTACHMENT_HANGS_BY), rope_top(frame, actor));
    else if (renderer->forecast.hangs[slot])
        telegraph_draw_rope(&effects, frame, actor, animator);
    const Thing *things = frame->rules.level->things;
    int32_t carried =
        things[actor->thing].kind == THING_PUPPET ? things[actor->thing].carried_item : NO_THING;
    if (carried != NO_THING && actor_active(actor) && !thing_spent(&frame->tableau, carried) &&
        things[carried].item != ITEM_NONE) {
        Vec over = {animator->placement.at.x, fixed_to_float(actor_box(&frame->rules, actor).top) - 6};
        rig_draw(renderer->canvas, renderer->item_rigs[things[carried].item], "idle", renderer->now,
                 (RigPlacement){.at = over, .scale = 0.75F});
    }
    animator_draw(renderer->canvas, animator);
    crook_draw(&renderer->crooks[slot], &effects, frame, actor, animator);
}

// Defeated actors are furthest back and missiles are in front, so that nothing hides a danger.
typedef enum { DEPTH_LEAVING, DEPTH_PUPPETS, DEPTH_MISSILES, DEPTH_FOREGROUND } Depth;

static Depth depth_of(const Frame *frame, const Actor *actor)
{
    if (actor->type == frame->rules.cast->dart || actor->type == frame->rules.cast->bouquet)
        return DEPTH_FOREGROUND;
    if (!actor_active(actor) || (actor_behaviour(&frame->rules, actor)->is_backdrop &&
                                 actor_type(&frame->rules, actor)->touch_damage == 0))
        return DEPTH_LEAVING;
    return actor_type(&frame->rules, actor)->card > 0 ? DEPTH_PUPPETS : DEPTH_MISSILES;
}

static void draw_shadow_or_outline(const ActorRenderer *renderer, const Animator *animator, Colour outline)
{
    if (renderer->options.high_contrast && outline.alpha > 0 && animator->rig)
        rig_pose_draw_outline(renderer->canvas, &animator->pose, animator->rig, animator->placement, outline);
    else
        animator_draw_shadow(renderer->canvas, animator);
}

// It dives behind the floor, so nothing of it shows below that.
static void serpent_draw(const ActorRenderer *renderer, const Frame *frame, int slot, Colour outline)
{
    const Actor *actor = &frame->tableau.actors[slot];
    EffectContext effects = effects_of(renderer);
    bool diving = actor->pose == POSE_HURT || actor->pose == POSE_ENTER;
    Vec shift = canvas_shift(renderer->canvas, (Vec){0, 0});
    canvas_shift(renderer->canvas, shift);
    Rect whole = canvas_clip(renderer->canvas, CANVAS_WHOLE);
    Rect above = whole;
    above.height = clamp_float(fixed_to_float(frame_thing_box(frame, actor->thing).bottom) - FLOOR_LIP +
                                   shift.y - whole.y,
                               0, whole.height);
    canvas_clip(renderer->canvas, above);
    neck_draw(&renderer->necks[slot], &renderer->neck_sprites, &effects, frame, actor,
              &renderer->actors[slot]);
    canvas_clip(renderer->canvas, diving ? above : whole);
    draw_shadow_or_outline(renderer, &renderer->actors[slot], outline);
    actor_draw(renderer, frame, slot);
    canvas_clip(renderer->canvas, whole);
}

static void actors_draw(const ActorRenderer *renderer, const Frame *frame, Depth depth)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        if (!renderer->actors[slot].rig || depth_of(frame, actor) != depth ||
            (depth != DEPTH_FOREGROUND && !is_visible(frame, actor)))
            continue;
        const ActorType *type = actor_type(&frame->rules, actor);
        bool hurts = actor_active(actor) && type->touch_damage > 0;
        Colour outline = hurts ? DANGER_OUTLINE : (Colour){0};
        if (renderer->actors[slot].rig->attachments[ATTACHMENT_NECK] != ROOT_PIECE) {
            serpent_draw(renderer, frame, slot, outline);
            continue;
        }
        draw_shadow_or_outline(renderer, &renderer->actors[slot], outline);
        actor_draw(renderer, frame, slot);
    }
}

static void shot_draw(const ActorRenderer *renderer, const Frame *frame)
{
    const Shot *shot = &frame->tableau.tansy.shot;
    if (frame->tableau.tick >= shot->until)
        return;
    Vec at = vec_of_point(shot->at);
    Vec speed = vec_of_point((Point){shot->speed, shot->climb});
    Vec across = vec_scaled(vec_heading(vec_degrees(speed) + 90), 7);
    Vec streak[] = {vec_sub(at, across), vec_add(at, across), vec_sub(at, vec_scaled(speed, 3))};
    shape_polygon(renderer->canvas, streak, COUNT_OF(streak), colour_faded(COLOUR_PAPER, 0.8F));
    sprite_draw(renderer->canvas, renderer->particles.sprites[EFFECT_SPRITE_BUTTON],
                (Placement){.at = at, .turn = at.x * 2});
}

// On the played body, and briefly on each of a wave as it comes on.
static void spots_draw(const ActorRenderer *renderer, const EffectContext *effects, const Frame *frame)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        const Animator *animator = &renderer->actors[slot];
        if (!animator->rig || !actor_active(actor) || !is_visible(frame, actor))
            continue;
        // A boss needs no light to say that the empty seat is in it.
        bool unattended = actor_type(&frame->rules, actor)->boss && !glove_has_player(&frame->tableau.glove);
        if (actor->id == frame->tableau.glove.body_id && !unattended) {
            follow_spot_draw(effects, frame, actor, animator, 1);

        } else if (actor->pose == POSE_ENTER && actor_is_in_cast(&frame->rules, actor)) {
            float left = 1 - frame_since(frame, actor->pose_since) / ENTRANCE_LIT_TICKS;
            follow_spot_draw(effects, frame, actor, animator, ease(3 * left));
        }
    }
}

void actor_renderer_draw_bodies(ActorRenderer *renderer, const Frame *frame)
{
    EffectContext effects = effects_of(renderer);
    spots_draw(renderer, &effects, frame);
    actors_draw(renderer, frame, DEPTH_LEAVING);
    if (!frame->rules.level->rooms[frame->tableau.room].dark)
        actor_renderer_draw_marks(renderer, frame);
    actors_draw(renderer, frame, DEPTH_PUPPETS);
    animator_draw(renderer->canvas, &renderer->ghost);
    draw_shadow_or_outline(renderer, &renderer->tansy, COLOUR_WHITE);
    telegraph_draw_swing(&effects, frame, &renderer->tansy);
    animator_draw(renderer->canvas, &renderer->tansy);

    shot_draw(renderer, frame);
    actors_draw(renderer, frame, DEPTH_MISSILES);
}

void actor_renderer_draw_marks(ActorRenderer *renderer, const Frame *frame)
{
    EffectContext effects = effects_of(renderer);
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        if (renderer->actors[slot].rig && actor_active(actor) && is_visible(frame, actor))
            played_body_draw_guard(&effects, frame, actor, &renderer->actors[slot]);
    }
    telegraph_draw_paths(&effects, frame, &renderer->forecast);
}

void actor_renderer_draw_foreground(ActorRenderer *renderer, const Frame *frame)
{
    actors_draw(renderer, frame, DEPTH_FOREGROUND);
    EffectContext effects = effects_of(renderer);
    glove_renderer_draw(&renderer->glove, &effects, frame, renderer->actors);
    int32_t played = glove_body(&frame->tableau);
    if (played != NO_ACTOR && renderer->actors[played].rig && frame_shows_role(frame, ROLE_UNDERSTUDY))
        played_body_draw_readiness(&effects, frame, &frame->tableau.actors[played],
                                   &renderer->actors[played]);
    particles_draw(&renderer->particles, renderer->canvas, renderer->now,
                   fixed_to_float(frame->tableau.view.x));
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        const Animator *animator = &renderer->actors[slot];
        if (!animator->rig)
            continue;

        boo_countdown_draw(&effects, frame, actor, animator);
        telegraph_draw_overlay(&effects, frame, actor, animator);
    }
}
