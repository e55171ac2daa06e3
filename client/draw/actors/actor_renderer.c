#include "draw/actors/actor_renderer.h"

#include "draw/actors/animation_choice.h"
#include "draw/actors/glove_renderer.h"
#include "draw/actors/particles.h"
#include "draw/actors/telegraphs.h"
#include "draw/shapes.h"
#include "sim/behaviour.h"
#include "sim/spawning.h"
#include "sim/view.h"

#include <stdlib.h>
#include <string.h>

#define PENDULUM_DEGREES 27.0F
#define DUSTY_SPEED 5.5F
#define STEADY_FLASH 0.2F
#define GHOST_FADE 0.6F
enum { DUST_EVERY_TICKS = 4 };

// Far enough to leave the view from anywhere in it.
enum { CROOK_TRAVEL = 1000 };

struct ActorRenderer {
    Canvas *canvas;
    Rig *tansy_rig;
    Rig *type_rigs[ACTOR_TYPE_CAP];
    Rig *item_rigs[ITEM_COUNT];
    char type_names[ACTOR_TYPE_CAP][NAME_SIZE];

    float now;          // in ticks, as is every "_at" below
    int32_t epoch, cut; // a change in either is a cut, across which nothing is eased
    Animator tansy, actors[ACTOR_CAP];
    float tansy_struck_at;
    Reaction reactions[ACTOR_CAP];
    float crook_degrees[ACTOR_CAP]; // which way each is hooked off
    Particles particles;
    VisualOptions options;

    Animator ghost;
    Frame ghost_frame;
    bool ghost_due;

    GloveRenderer glove;
};

static bool is_hooked_off(const Actor *actor, const Animator *animator)
{
    return actor->pose == POSE_FOLDED && rig_has_animation(animator->rig, "hook-off");
}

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
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        renderer->actors[slot].rig = NULL;
    renderer->tansy_struck_at = LONG_AGO;
    memset(renderer->reactions, 0, sizeof renderer->reactions);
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
    for (int type = 0; type < ACTOR_TYPE_CAP; type++)
        rig_destroy(renderer->type_rigs[type]);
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
            renderer->type_rigs[type] = rig_load(renderer->canvas, name, 1, error);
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
    animator_update(animator, rig, actor->id, &input, renderer->now);
    if (renderer->options.no_flashes)
        animator->placement.flash = 0;
    if (actor->pose == POSE_STAND || actor->pose == POSE_WARN || actor->pose == POSE_ATTACK)
        swing_pendulum(animator, frame);
    if (actor_behaviour(&frame->rules, actor)->is_projectile && actor->body.speed.y != 0 && !rig->upright)
        animator_tilt(animator, vec_degrees((Vec){fabsf(input.speed.x), input.speed.y}) * animator->facing,
                      fixed_to_float(actor_type(&frame->rules, actor)->height));
    if (rig->attachments[ATTACHMENT_HANGS_BY] != ROOT_PIECE && actor_active(actor))
        hang(animator, rope_top(frame, actor), fixed_to_float(actor_type(&frame->rules, actor)->height));
    if (is_hooked_off(actor, animator))
        hook_off(renderer, frame, slot);
    int puff = (int)renderer->now / DUST_EVERY_TICKS;
    if (puff != (int)before / DUST_EVERY_TICKS && !input.airborne && input.full_card > 0 &&
        fabsf(input.speed.x) > DUSTY_SPEED && is_visible(frame, actor))
        particles_add_dust(&renderer->particles, input.at, renderer->now, (uint32_t)(puff + slot));
}

static void update_tansy(ActorRenderer *renderer, const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    AnimationInput input = animation_choose_for_tansy(renderer->tansy_rig, frame, renderer->tansy_struck_at);
    // A blow lands at once, so she must be seen to face it at once.
    if (input.layers[LAYER_ACTION].animation)
        renderer->tansy.facing = (float)tansy->facing;
    animator_update(&renderer->tansy, renderer->tansy_rig, 0, &input, renderer->now);
    RigPlacement *placement = &renderer->tansy.placement;
    bool invulnerable = tansy->state == TANSY_ON_STAGE && frame->tableau.tick < tansy->grace_until;
    if (renderer->options.no_flashes)
        placement->flash = invulnerable ? STEADY_FLASH : 0;
    else if (invulnerable)
        placement->flash = fmaxf(placement->flash, 0.2F + 0.2F * sinf(renderer->now * 0.3F));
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
    renderer->ghost.placement.fade = GHOST_FADE;
    renderer->ghost.placement.flash = STEADY_FLASH;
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
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        // Tansy would take the glove's refusal for her own.
        if (event->kind != EVENT_CUE_REFUSED || frame_shows_role(frame, ROLE_UNDERSTUDY))
            particles_add_event(&renderer->particles, event, renderer->now);
        if (event->kind == EVENT_STRUCK && tableau->tansy.swing != SWING_SLING)
            renderer->tansy_struck_at = renderer->now;
    }
    reactions_update(renderer->reactions, frame);
    if (tableau->match.phase == PHASE_REHEARSAL)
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

static EffectContext effects_of(const ActorRenderer *renderer)
{
    return (EffectContext){renderer->canvas, renderer->particles.sprites, renderer->now};
}

static void crook_draw(const ActorRenderer *renderer, const Frame *frame, int slot)
{
    float ticks = frame_since(frame, frame->tableau.actors[slot].pose_since);
    float away =
        1 - clamp_float((ticks - CROOK_COMES_TICK) / (CROOK_PULLS_TICK - CROOK_COMES_TICK - 4), 0, 1);
    float lean = renderer->crook_degrees[slot];
    Vec along = vec_heading(lean);
    Vec at = vec_add(renderer->actors[slot].placement.at, (Vec){0, -16});
    Placement placement = {.at = vec_add(at, vec_scaled(along, away * away * CROOK_TRAVEL)), .turn = lean};
    // The pole is too long to be a drawing.
    Vec near = affine_point(placement_to_affine(placement, (Vec){0, 0}), (Vec){30, -15});
    Vec far = vec_add(near, vec_scaled(along, CROOK_TRAVEL));
    shape_line(renderer->canvas, near, far, 9.5F, COLOUR_CREAM);
    shape_line(renderer->canvas, near, far, 6.8F, COLOUR_INK);
    shape_line(renderer->canvas, near, far, 5, RGB(0xA8683C));
    sprite_draw(renderer->canvas, renderer->particles.sprites[EFFECT_SPRITE_CROOK], placement);
}

static void actor_draw(const ActorRenderer *renderer, const Frame *frame, int slot)
{
    const Actor *actor = &frame->tableau.actors[slot];
    const Animator *animator = &renderer->actors[slot];
    if (animator->rig->attachments[ATTACHMENT_HANGS_BY] != ROOT_PIECE && actor_active(actor)) {
        Vec knot = animator_pivot(animator, ATTACHMENT_HANGS_BY);
        shape_line(renderer->canvas, knot, rope_top(frame, actor), 7, COLOUR_INK);
        shape_line(renderer->canvas, knot, rope_top(frame, actor), 4.5F, RGB(0xD9B877));
    }
    EffectContext effects = effects_of(renderer);
    telegraph_draw_lane(&effects, frame, actor);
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
    if (is_hooked_off(actor, animator))
        crook_draw(renderer, frame, slot);
}

// Defeated actors are furthest back and missiles are in front, so that nothing hides a danger.
typedef enum { DEPTH_LEAVING, DEPTH_PUPPETS, DEPTH_MISSILES, DEPTH_FOREGROUND } Depth;

static Depth depth_of(const Frame *frame, const Actor *actor)
{
    if (actor->type == frame->rules.cast->dart || actor->type == frame->rules.cast->bouquet)
        return DEPTH_FOREGROUND;
    if (!actor_active(actor))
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

static void actors_draw(const ActorRenderer *renderer, const Frame *frame, Depth depth)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        if (!renderer->actors[slot].rig || depth_of(frame, actor) != depth ||
            (depth != DEPTH_FOREGROUND && !is_visible(frame, actor)))
            continue;
        const ActorType *type = actor_type(&frame->rules, actor);
        bool hurts = actor_active(actor) && type->touch_damage > 0;
        draw_shadow_or_outline(renderer, &renderer->actors[slot], hurts ? DANGER_OUTLINE : (Colour){0});
        actor_draw(renderer, frame, slot);
    }
}

static void shot_draw(const ActorRenderer *renderer, const Frame *frame)
{
    const Shot *shot = &frame->tableau.tansy.shot;
    if (frame->tableau.tick >= shot->until)
        return;
    Vec at = vec_of_point(shot->at);
    Vec tail = {at.x - fixed_to_float(shot->speed) * 3, at.y};
    Vec streak[] = {{at.x, at.y - 7}, {at.x, at.y + 7}, tail};
    shape_polygon(renderer->canvas, streak, COUNT_OF(streak), colour_faded(COLOUR_PAPER, 0.8F));
    sprite_draw(renderer->canvas, renderer->particles.sprites[EFFECT_SPRITE_BUTTON],
                (Placement){.at = at, .turn = at.x * 2});
}

void actor_renderer_draw_bodies(ActorRenderer *renderer, const Frame *frame)
{
    actors_draw(renderer, frame, DEPTH_LEAVING);
    actors_draw(renderer, frame, DEPTH_PUPPETS);
    animator_draw(renderer->canvas, &renderer->ghost);
    draw_shadow_or_outline(renderer, &renderer->tansy, COLOUR_WHITE);
    EffectContext effects = effects_of(renderer);
    telegraph_draw_swing(&effects, frame, &renderer->tansy);
    animator_draw(renderer->canvas, &renderer->tansy);
    shot_draw(renderer, frame);
    actors_draw(renderer, frame, DEPTH_MISSILES);
}

void actor_renderer_draw_foreground(ActorRenderer *renderer, const Frame *frame)
{
    actors_draw(renderer, frame, DEPTH_FOREGROUND);
    EffectContext effects = effects_of(renderer);
    glove_renderer_draw(&renderer->glove, &effects, frame, renderer->actors);
    particles_draw(&renderer->particles, renderer->canvas, renderer->now,
                   fixed_to_float(frame->tableau.view.x));
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        if (renderer->actors[slot].rig)
            telegraph_draw_overlay(&effects, frame, &frame->tableau.actors[slot], &renderer->actors[slot]);
}
