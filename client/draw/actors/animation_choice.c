#include "draw/actors/animation_choice.h"

#include "sim/actor.h"
#include "sim/tansy.h"

#include <stdio.h>

#define WALKING_SPEED 0.2F
// The moment of a swing at which the parasol is fully out.
#define SWING_OUT_TICKS 4.0F

const Animation *animation_find_aimed(const Rig *rig, const char *name, int32_t aim)
{
    char aimed[SVG_NAME_SIZE];
    snprintf(aimed, sizeof aimed, "%s-%s", name, aim == AIM_LOW ? "low" : "high");
    const Animation *animation = rig_find_animation(rig, aimed);
    return animation ? animation : rig_find_animation(rig, name);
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

static const char *tansy_gait(const Tansy *tansy, const AnimationInput *input)
{
    bool moving = fabsf(input->speed.x) > WALKING_SPEED;
    if (tansy->ducking)
        return moving ? "crawl" : "duck";
    if (tansy->gliding)
        return "glide";
    if (input->airborne)
        return input->speed.y < 1 ? "jump" : "fall";
    return moving ? "walk" : "idle";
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
        animation = rig_find_animation(rig, tansy->ducking ? "sling-ducked" : "sling");
    return timed(animation && ticks < animation->ticks ? animation : NULL, ticks);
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
    if (tansy->state != TANSY_ON_STAGE) {
        layers[LAYER_BODY] = timed(rig_find_animation(rig, state_animations[tansy->state]),
                                   frame_since(frame, tansy->state_since));
    } else if (frame->tableau.tick < tansy->stagger_until && !tansy->ducking) {
        layers[LAYER_BODY].animation = rig_find_animation(rig, "hurt");
    } else {
        layers[LAYER_BODY].animation = rig_find_animation(rig, tansy_gait(tansy, &input));
        if (tansy->weapon == WEAPON_SLING && !tansy->gliding && !tansy->ducking)
            layers[LAYER_HANDS].animation = rig_find_animation(rig, "hold-sling");
        layers[LAYER_ACTION] = tansy_action(rig, frame, struck_at);
    }
    return input;
}

static AnimationLayer actor_gait(const Rig *rig, const Actor *actor, const AnimationInput *input)
{
    const Animation *animation = input->airborne ? animation_find_aimed(rig, "jump", actor->aim) : NULL;
    if (!animation && fabsf(input->speed.x) > WALKING_SPEED)
        animation = animation_find_aimed(rig, "walk", actor->aim);
    return (AnimationLayer){.animation =
                                animation ? animation : animation_find_aimed(rig, "idle", actor->aim)};
}

static AnimationLayer actor_pose_layer(const Rig *rig, const Frame *frame, const Actor *actor)
{
    const char *name = animation_name_for_pose(actor->pose);
    const Animation *animation = name ? animation_find_aimed(rig, name, actor->aim) : NULL;
    float ticks = frame_since(frame, actor->pose_since);
    if (actor->pose == POSE_FOLDED && ticks >= CROOK_PULLS_TICK && rig_has_animation(rig, "hook-off"))
        return timed(rig_find_animation(rig, "hook-off"), ticks - CROOK_PULLS_TICK);
    bool struck =
        actor->pose == POSE_HURT || (actor->pose == POSE_FOLDED && rig_has_animation(rig, "hook-off"));
    if (struck)
        return timed(animation, ticks - HIT_STOP_TICKS);
    // An animation that ends before its pose does gives way to the gait.
    bool finished = animation && !animation->loops && ticks > animation->ticks;
    return timed(finished && (actor->pose == POSE_ENTER || actor->pose == POSE_RECOVER) ? NULL : animation,
                 ticks);
}

AnimationInput animation_choose_for_actor(const Rig *rig, const Frame *frame, const Actor *actor,
                                          float parried_at)
{
    AnimationInput input = input_from_body(&actor->body, actor->facing);
    input.card = actor->card;
    input.full_card = actor_type(&frame->rules, actor)->card;
    input.layers[LAYER_BODY] = actor_pose_layer(rig, frame, actor);
    if (!input.layers[LAYER_BODY].animation)
        input.layers[LAYER_BODY] = actor_gait(rig, actor, &input);
    const Animation *parry = rig_find_animation(rig, "parry");
    if (parry && frame_ticks(frame) - parried_at < parry->ticks)
        input.layers[LAYER_ACTION] = timed(parry, frame_ticks(frame) - parried_at);
    return input;
}
