#include "draw/troupe/direction.h"

#include "sim/actor.h"
#include "sim/tansy.h"

#include <stdio.h>

#define WALKING_SPEED 0.2F
// The moment of a swing at which the parasol is fully out.
#define SWING_OUT_TICKS 4.0F

const Animation *direction_find(const Rig *rig, const char *name, int32_t aim)
{
    char aimed[SVG_NAME_SIZE];
    snprintf(aimed, sizeof aimed, "%s-%s", name, aim == AIM_LOW ? "low" : "high");
    const Animation *animation = rig_find(rig, aimed);
    return animation ? animation : rig_find(rig, name);
}

const char *direction_pose_name(int32_t pose)
{
    static const char *const names[POSE_COUNT] = {
        [POSE_ENTER] = "enter",        [POSE_WARN] = "warn", [POSE_ATTACK] = "attack",
        [POSE_RECOVER] = "recover",    [POSE_HURT] = "hurt", [POSE_FOLDED] = "fold",
        [POSE_SWALLOWED] = "swallowed"};
    return names[pose];
}

static Acting direction_of_body(const Body *body, int32_t facing)
{
    return (Acting){.at = vec_of_point(body->at),
                    .speed = vec_of_point(body->speed),
                    .facing = facing,
                    .airborne = body->footing == FOOTING_AIR};
}

static AnimationLayer timed(const Animation *animation, float ticks)
{
    return (AnimationLayer){animation, true, fmaxf(ticks, 0)};
}

static const char *tansy_gait(const Tansy *tansy, const Acting *direction)
{
    bool moving = fabsf(direction->speed.x) > WALKING_SPEED;
    if (tansy->ducking)
        return moving ? "crawl" : "duck";
    if (tansy->gliding)
        return "glide";
    if (direction->airborne)
        return direction->speed.y < 1 ? "jump" : "fall";
    return moving ? "walk" : "idle";
}

static AnimationLayer tansy_action(const Rig *rig, const Frame *frame, float struck_at)
{
    const Tansy *tansy = &frame->tableau.tansy;
    float ticks = frame_since(frame, tansy->swing_since);
    float since_struck = frame_ticks(frame) - struck_at;
    if (since_struck <= ticks + 1)
        ticks = fmaxf(ticks - fminf(since_struck, BLOW_HOLD_TICKS), SWING_OUT_TICKS);
    const Animation *animation = NULL;
    if (tansy->swing == SWING_PLUNGE)
        return timed(rig_find(rig, "plunge"), ticks);
    if (tansy->swing == SWING_AHEAD)
        animation = rig_find(rig, tansy->ducking ? "swing-ducked" : "swing");
    else if (tansy->swing == SWING_SLING)
        animation = rig_find(rig, tansy->ducking ? "sling-ducked" : "sling");
    return timed(animation && ticks < animation->ticks ? animation : NULL, ticks);
}

Acting direction_of_tansy(const Rig *rig, const Frame *frame, float struck_at)
{
    static const char *const exits[TANSY_STATE_COUNT] = {[TANSY_FALLEN] = "swallowed",
                                                         [TANSY_CREASED] = "fold",
                                                         [TANSY_IN_DOOR] = "leave",
                                                         [TANSY_BOWING] = "bow"};
    const Tansy *tansy = &frame->tableau.tansy;
    Acting direction = direction_of_body(&tansy->body, tansy->facing);
    direction.card = tansy->card;
    direction.full_card = tansy_full_card(&frame->rules, &frame->tableau.run);
    AnimationLayer *layers = direction.layers;
    if (tansy->state != TANSY_ON_STAGE) {
        layers[LAYER_BODY] =
            timed(rig_find(rig, exits[tansy->state]), frame_since(frame, tansy->state_since));
    } else if (frame->tableau.tick < tansy->stagger_until && !tansy->ducking) {
        layers[LAYER_BODY].animation = rig_find(rig, "hurt");
    } else {
        layers[LAYER_BODY].animation = rig_find(rig, tansy_gait(tansy, &direction));
        if (tansy->weapon == WEAPON_SLING && !tansy->gliding && !tansy->ducking)
            layers[LAYER_HANDS].animation = rig_find(rig, "hold-sling");
        layers[LAYER_ACTION] = tansy_action(rig, frame, struck_at);
    }
    return direction;
}

static AnimationLayer actor_gait(const Rig *rig, const Actor *actor, const Acting *direction)
{
    const Animation *animation = direction->airborne ? direction_find(rig, "jump", actor->aim) : NULL;
    if (!animation && fabsf(direction->speed.x) > WALKING_SPEED)
        animation = direction_find(rig, "walk", actor->aim);
    return (AnimationLayer){.animation = animation ? animation : direction_find(rig, "idle", actor->aim)};
}

static AnimationLayer actor_pose_layer(const Rig *rig, const Frame *frame, const Actor *actor)
{
    const char *name = direction_pose_name(actor->pose);
    const Animation *animation = name ? direction_find(rig, name, actor->aim) : NULL;
    float ticks = frame_since(frame, actor->pose_since);
    if (actor->pose == POSE_FOLDED && ticks >= CROOK_PULLS_TICK && rig_has(rig, "hook-off"))
        return timed(rig_find(rig, "hook-off"), ticks - CROOK_PULLS_TICK);
    bool struck = actor->pose == POSE_HURT || (actor->pose == POSE_FOLDED && rig_has(rig, "hook-off"));
    if (struck)
        return timed(animation, ticks - BLOW_HOLD_TICKS);
    // What is over, but for the sim's waiting, gives way to the gait.
    bool played_out = animation && !animation->loops && ticks > animation->ticks;
    return timed(played_out && (actor->pose == POSE_ENTER || actor->pose == POSE_RECOVER) ? NULL : animation,
                 ticks);
}

Acting direction_of_actor(const Rig *rig, const Frame *frame, const Actor *actor, float parried_at)
{
    Acting direction = direction_of_body(&actor->body, actor->facing);
    direction.card = actor->card;
    direction.full_card = actor_part(&frame->rules, actor)->card;
    direction.layers[LAYER_BODY] = actor_pose_layer(rig, frame, actor);
    if (!direction.layers[LAYER_BODY].animation)
        direction.layers[LAYER_BODY] = actor_gait(rig, actor, &direction);
    const Animation *parry = rig_find(rig, "parry");
    if (parry && frame_ticks(frame) - parried_at < parry->ticks)
        direction.layers[LAYER_ACTION] = timed(parry, frame_ticks(frame) - parried_at);
    return direction;
}
