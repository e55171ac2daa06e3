#include "draw/actors/animation_choice.h"

#include "sim/behaviour.h"
#include "sim/hook.h"
#include "sim/tansy.h"

#include <stdio.h>

#define WALKING_SPEED 0.2F
#define FULL_KICK_SPEED 11.0F
#define LEAN_IN_TICKS 4.0F
// The moment of a swing at which the parasol is fully out.
#define SWING_OUT_TICKS 4.0F
// Pins are fully out for half a second before they hurt, and take the rest of this to grow.
enum { PRICK_NOTICE_TICKS = 36 };

static const Animation *find_for_aim(const Rig *rig, const char *name, int32_t aim)
{
    static const char *const endings[AIM_COUNT] = {
        [AIM_HIGH] = "high", [AIM_LOW] = "low", [AIM_SECOND] = "second"};
    char aimed[SVG_NAME_SIZE];
    snprintf(aimed, sizeof aimed, "%s-%s", name, endings[aim]);
    return rig_find_animation(rig, aimed);
}

const Animation *animation_find_aimed(const Rig *rig, const char *name, int32_t aim)
{
    const Animation *animation = find_for_aim(rig, name, aim);
    animation = animation ? animation : rig_find_animation(rig, name);
    return animation ? animation : find_for_aim(rig, name, AIM_HIGH);
}

const char *animation_name_for_pose(int32_t pose)
{
    static const char *const names[POSE_COUNT] = {
        [POSE_ENTER] = "enter",     [POSE_WARN] = "warn", [POSE_ATTACK] = "attack",
        [POSE_RECOVER] = "recover", [POSE_HURT] = "hurt", [POSE_FOLDED] = "fold",
        [POSE_IN_PIT] = "swallowed"};
    return names[pose];
}

static AnimationInput input_from_body(const Body *body, int32_t facing)
{
    return (AnimationInput){.at = vec_of_point(body->at),
                            .speed = vec_of_point(body->speed),
                            .facing = facing,
                            .airborne = body->footing == FOOTING_AIR};
}

static AnimationLayer timed(const Animation *animation, float ticks)
{
    return (AnimationLayer){animation, true, fmaxf(ticks, 0)};
}

static const char *tansy_gait(const Tansy *tansy, const AnimationInput *input, bool tangled)
{
    bool moving = fabsf(input->speed.x) > WALKING_SPEED;
    if (tansy->ducking)
        return moving ? "crawl" : "duck";
    if (tansy->gliding)
        return "glide";
    if (input->airborne && tansy->hook.flung && input->speed.y < 1)
        return "flung";
    if (input->airborne)
        return input->speed.y < 1 ? "jump" : "fall";
    return !moving ? "idle" : tangled ? "hobble" : "walk";
}

static AnimationLayer tansy_action(const Rig *rig, const Frame *frame, float struck_at)
{
    const Tansy *tansy = &frame->tableau.tansy;
    float ticks = frame_since(frame, tansy->swing_since);
    float since_struck = frame_ticks(frame) - struck_at;
    if (since_struck <= ticks + 1)
        ticks = fmaxf(ticks - fminf(since_struck, HIT_STOP_TICKS), SWING_OUT_TICKS);
    const Animation *animation = NULL;
    if (tansy->swing == SWING_PLUNGE)
        return timed(rig_find_animation(rig, "plunge"), ticks);
    if (tansy->swing == SWING_AHEAD)
        animation = rig_find_animation(rig, tansy->ducking ? "swing-ducked" : "swing");
    else if (tansy->swing == SWING_SLING)
        animation = rig_find_animation(rig, tansy->ducking          ? "sling-ducked"
                                            : tansy->shot.climb < 0 ? "sling-up"
                                                                    : "sling");
    return timed(animation && ticks < animation->ticks ? animation : NULL, ticks);
}

// She lies along the cord, and kicks out as far as her speed goes: "pump" runs from backward to forward.
static void hang_from_ring(const Rig *rig, const Frame *frame, AnimationInput *input)
{
    const Tansy *tansy = &frame->tableau.tansy;
    Vec arm = vec_sub(input->at, vec_of_point(box_centre(frame_thing_box(frame, tansy->hook.ring))));
    arm.y += fixed_to_float(ring_cord(&frame->rules.level->things[tansy->hook.ring]) -
                            frame->rules.tuning->tansy.height / 2);
    input->hangs = true;
    input->lean = (vec_degrees(arm) - 90) * ease(frame_since(frame, tansy->hook.since) / LEAN_IN_TICKS);
    input->layers[LAYER_BODY].animation = rig_find_animation(rig, "hang");
    const Animation *pump = rig_find_animation(rig, "pump");
    float kick = clamp_float(fixed_to_float(tansy->hook.speed * tansy->facing) / FULL_KICK_SPEED, -1, 1);
    if (pump)
        input->layers[LAYER_LIMBS] = timed(pump, pump->ticks * (kick + 1) / 2);
}

AnimationInput animation_choose_for_tansy(const Rig *rig, const Frame *frame, float struck_at)
{
    static const char *const state_animations[TANSY_STATE_COUNT] = {[TANSY_FALLEN] = "swallowed",
                                                                    [TANSY_KNOCKED_OUT] = "fold",
                                                                    [TANSY_IN_DOOR] = "leave",
                                                                    [TANSY_BOWING] = "bow"};
    const Tansy *tansy = &frame->tableau.tansy;
    AnimationInput input = input_from_body(&tansy->body, tansy->facing);
    input.card = tansy->card;
    input.full_card = tansy_full_card(&frame->rules, &frame->tableau.run);
    AnimationLayer *layers = input.layers;
    bool tangled = tansy->state == TANSY_ON_STAGE && frame->tableau.tick < tansy->tangled_until;
    if (tangled)
        layers[LAYER_CONDITION].animation = rig_find_animation(rig, "tangled");
    if (tansy->state != TANSY_ON_STAGE) {
        bool beat_a_boss =
            tansy->state == TANSY_IN_DOOR && frame->rules.level->things[tansy->using].kind == THING_PUPPET;
        layers[LAYER_BODY] =
            timed(rig_find_animation(rig, state_animations[beat_a_boss ? TANSY_BOWING : tansy->state]),
                  frame_since(frame, tansy->state_since));
    } else if (frame->tableau.tick < tansy->stagger_until && !tansy->ducking) {
        layers[LAYER_BODY].animation = rig_find_animation(rig, "hurt");
    } else if (tansy_is_hooked(tansy)) {
        hang_from_ring(rig, frame, &input);
    } else {
        layers[LAYER_BODY].animation = rig_find_animation(rig, tansy_gait(tansy, &input, tangled));
        if (tansy->weapon == WEAPON_SLING && !tansy->gliding && !tansy->ducking)
            layers[LAYER_LIMBS].animation = rig_find_animation(rig, "hold-sling");
        layers[LAYER_ACTION] = tansy_action(rig, frame, struck_at);
    }
    return input;
}

static AnimationLayer actor_gait(const Rig *rig, const Actor *actor, const AnimationInput *input)
{
    const Animation *animation = input->airborne ? animation_find_aimed(rig, "jump", actor->aim) : NULL;
    if (!animation && actor->pose == POSE_STAND && input->speed.x * (float)actor->facing < -WALKING_SPEED)
        animation = rig_find_animation(rig, "backing");
    if (!animation && fabsf(input->speed.x) > WALKING_SPEED)
        animation = animation_find_aimed(rig, "walk", actor->aim);
    return (AnimationLayer){.animation =
                                animation ? animation : animation_find_aimed(rig, "idle", actor->aim)};
}

static AnimationLayer actor_pose_layer(const Rig *rig, const Frame *frame, const Actor *actor)
{
    bool entering = actor->pose == POSE_STAND && (actor->flags & ACTOR_ENTERING);
    const char *name = entering ? "entrance" : animation_name_for_pose(actor->pose);
    const Animation *animation = name ? animation_find_aimed(rig, name, actor->aim) : NULL;
    float ticks = frame_since(frame, actor->pose_since);
    if (actor->pose == POSE_FOLDED && ticks >= CROOK_PULLS_TICK && rig_has_animation(rig, "hook-off"))
        return timed(rig_find_animation(rig, "hook-off"), ticks - CROOK_PULLS_TICK);
    if (actor->pose == POSE_HURT && actor->body.footing != FOOTING_AIR && rig_has_animation(rig, "downed"))
        return timed(rig_find_animation(rig, "downed"), ticks);
    bool struck =
        actor->pose == POSE_HURT || (actor->pose == POSE_FOLDED && rig_has_animation(rig, "hook-off"));
    if (struck)
        return timed(animation, ticks - HIT_STOP_TICKS);
    // An animation that ends before its pose does gives way to the gait.
    bool finished = animation && !animation->loops && ticks > animation->ticks;
    return timed(finished && (actor->pose == POSE_ENTER || actor->pose == POSE_RECOVER) ? NULL : animation,
                 ticks);
}

static bool warning_is_drawn_out(const Frame *frame, const Actor *actor)
{
    return actor->pose == POSE_WARN && (actor->flags & ACTOR_HOLDING) &&
           actor_pose_ticks(&frame->tableau, actor) > actor_type(&frame->rules, actor)->warn_ticks;
}

// For a puppet that goes on walking while a missile of its own gives the warning.
static AnimationLayer sending_layer(const Rig *rig, const Frame *frame, const Actor *actor)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    for (const Actor *sent = frame->tableau.actors; sent < frame->tableau.actors + ACTOR_CAP; sent++)
        if (sent->id != 0 && sent->pose == POSE_WARN &&
            (sent->type == type->sends || sent->type == type->second_sends))
            return timed(
                animation_find_aimed(rig, "send", sent->type == type->sends ? sent->aim : AIM_SECOND),
                frame_since(frame, sent->pose_since));
    return (AnimationLayer){0};
}

static const Animation *actor_condition(const Rig *rig, const Frame *frame, const Actor *actor)
{
    const BehaviourCode *behaviour = actor_behaviour(&frame->rules, actor);
    if (!behaviour->pricks || !actor_active(actor) || behaviour->pricks(&frame->tableau, actor))
        return NULL;
    Tableau soon = frame->tableau;
    soon.tick += PRICK_NOTICE_TICKS;
    return rig_find_animation(rig, behaviour->pricks(&soon, actor) ? "regrow" : "bald");
}

static AnimationLayer condition_layer(const Rig *rig, const Frame *frame, const Actor *actor)
{
    const BehaviourCode *behaviour = actor_behaviour(&frame->rules, actor);
    const char *name = behaviour->condition ? behaviour->condition(&frame->rules, actor).animation : NULL;
    if (name)
        return timed(rig_find_animation(rig, name), frame_since(frame, actor->pose_since));
    return (AnimationLayer){.animation = actor_condition(rig, frame, actor)};
}

int puppet_of_event(const Frame *frame, const Event *event)
{
    int nearest = NO_ACTOR;
    Fixed least = INT32_MAX;
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        if (actor->id == 0 || actor->pose == POSE_GONE || actor_type(&frame->rules, actor)->card == 0 ||
            (event->kind != EVENT_BOUNCE && actor->type != event->subject))
            continue;
        Fixed distance =
            point_distance(box_centre(actor_box(&frame->rules, actor)), (Point){PX(event->x), PX(event->y)});
        if (distance < least) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

void reactions_update(Reaction *reactions, const Frame *frame)
{
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        const char *animation = event->kind == EVENT_PARRIED  ? "parry"
                                : event->kind == EVENT_BOUNCE ? "bounce"
                                                              : NULL;
        int slot = animation ? puppet_of_event(frame, event) : NO_ACTOR;
        // A bounce that is parried raises both events, and the parry is the one to show.
        bool parrying =
            slot != NO_ACTOR && reactions[slot].animation && reactions[slot].at == frame_ticks(frame);
        if (slot != NO_ACTOR && !parrying)
            reactions[slot] = (Reaction){animation, frame->tableau.actors[slot].id, frame_ticks(frame)};
    }
}

static AnimationLayer reaction_layer(const Rig *rig, const Frame *frame, const Actor *actor,
                                     Reaction reaction)
{
    bool applies = reaction.animation && reaction.actor_id == actor->id && actor_active(actor);
    const Animation *animation = applies ? rig_find_animation(rig, reaction.animation) : NULL;
    float ticks = frame_ticks(frame) - reaction.at;
    return timed(animation && ticks < animation->ticks ? animation : NULL, ticks);
}

AnimationInput animation_choose_for_actor(const Rig *rig, const Frame *frame, const Actor *actor,
                                          Reaction reaction)
{
    AnimationInput input = input_from_body(&actor->body, actor->facing);
    input.card = actor->card;
    input.full_card = actor_type(&frame->rules, actor)->card;
    input.layers[LAYER_BODY] = actor_pose_layer(rig, frame, actor);
    if (!input.layers[LAYER_BODY].animation)
        input.layers[LAYER_BODY] = actor_gait(rig, actor, &input);
    if (actor->pose == POSE_WARN && fabsf(input.speed.x) > WALKING_SPEED)
        input.layers[LAYER_LIMBS].animation = rig_find_animation(rig, "shuffle");
    if (warning_is_drawn_out(frame, actor))
        input.layers[LAYER_STRAIN].animation = animation_find_aimed(rig, "hold", actor->aim);
    else if (actor->pose == POSE_STAND)
        input.layers[LAYER_STRAIN] = sending_layer(rig, frame, actor);
    input.layers[LAYER_CONDITION] = condition_layer(rig, frame, actor);
    input.layers[LAYER_ACTION] = reaction_layer(rig, frame, actor, reaction);
    const char *instead = actor_boss_condition(&frame->rules, actor).instead;
    if (instead)
        input.layers[LAYER_BODY] = (AnimationLayer){.animation = rig_find_animation(rig, instead)};
    return input;
}
