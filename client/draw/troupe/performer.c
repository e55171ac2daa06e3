#include "draw/troupe/performer.h"

#define EASE_TICKS 6.0F
#define QUICK_EASE_TICKS 1.5F // into an action, which the sim begins at once
#define TURN_TICKS 7.0F
#define SQUASH_TICKS 11.0F
#define FLASH_TICKS 9.0F
#define SWAY_RADIANS_PER_TICK 0.3F
#define SWAY_DAMPING_PER_TICK 0.1F

static void performer_start(Performer *performer, const Rig *rig, int32_t id, const Acting *direction,
                            float now)
{
    *performer = (Performer){.rig = rig,
                             .id = id,
                             .last = *direction,
                             .now = now,
                             .began_at = now - (float)(id * 37 % 100), // so that neighbours are out of step
                             .changed_at = LONG_AGO,
                             .landed_at = LONG_AGO,
                             .struck_at = LONG_AGO,
                             .facing = direction->facing < 0 ? -1 : 1,
                             .sway = direction->speed};
}

// A damped spring, solved exactly, so that the length of a frame does not matter.
static void spring(float *place, float *rate, float goal, float ticks)
{
    float decay = expf(-SWAY_DAMPING_PER_TICK * ticks);
    float cosine = cosf(SWAY_RADIANS_PER_TICK * ticks);
    float sine = sinf(SWAY_RADIANS_PER_TICK * ticks);
    float a = *place - goal;
    float b = (*rate + SWAY_DAMPING_PER_TICK * a) / SWAY_RADIANS_PER_TICK;
    float offset = decay * (a * cosine + b * sine);
    *rate = decay * SWAY_RADIANS_PER_TICK * (b * cosine - a * sine) - SWAY_DAMPING_PER_TICK * offset;
    *place = goal + offset;
}

static void notice_changes(Performer *performer, const Acting *direction, float now)
{
    const Acting *last = &performer->last;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (direction->layers[layer].animation == last->layers[layer].animation)
            continue;
        performer->earlier = performer->unswung;
        performer->changed_at = performer->now;
        if (layer == LAYER_BODY)
            performer->began_at = performer->now;
    }
    if (last->airborne && !direction->airborne) {
        performer->landed_at = now;
        performer->landing_speed = last->speed.y;
    }
    if (direction->card < last->card)
        performer->struck_at = now;
}

static void take_stance(Performer *performer, const Acting *direction, float elapsed)
{
    Stance *stance = &performer->unswung;
    stance_rest(stance, performer->rig);
    for (const AnimationLayer *layer = direction->layers; layer < direction->layers + LAYER_COUNT; layer++) {
        const Animation *animation = layer->animation;
        float ticks = layer->timed ? layer->ticks : performer->now - performer->began_at;
        if (animation && animation->stride > 0 && !layer->timed) {
            performer->strides += fabsf(direction->speed.x) * elapsed / animation->stride;
            ticks = performer->strides * animation->ticks;
        }
        stance_play(stance, animation, ticks);
    }
    float easing = direction->layers[LAYER_ACTION].animation ? QUICK_EASE_TICKS : EASE_TICKS;
    float left = 1 - clamp_float((performer->now - performer->changed_at) / easing, 0, 1);
    stance_mix(stance, &performer->earlier, performer->rig, left * left);
    performer->stance = *stance;
    stance_swing(&performer->stance, performer->rig,
                 (Vec){performer->sway.x * performer->facing, performer->sway.y});
}

static Staging staging_of(const Performer *performer, const Acting *direction)
{
    float landing = (performer->now - performer->landed_at) / SQUASH_TICKS;
    float squash = 0;
    if (landing < 1)
        squash = clamp_float(performer->landing_speed / 60, 0, 0.24F) * (1 - landing) *
                 cosf(landing * HALF_TURN * 1.3F);
    // Card has a thickness, so it never quite vanishes.
    float width = sinf(performer->facing * HALF_TURN / 2);
    width = copysignf(fmaxf(fabsf(width), 0.08F), width);

    Staging staging = {.at = direction->at, .stretch = {width * (1 + squash * 0.7F), 1 - squash}};
    float since_struck = performer->now - performer->struck_at;
    staging.flash = clamp_float(1 - since_struck / FLASH_TICKS, 0, 0.85F);
    if (since_struck < BLOW_HOLD_TICKS)
        staging.at.x += 3 * cosf(since_struck * HALF_TURN);
    int32_t lost = direction->full_card - direction->card;
    if (lost > 0 && direction->full_card > 1)
        staging.creases = min_i32(CREASES_MAX, (lost * CREASES_MAX + direction->full_card - 2) /
                                                   (direction->full_card - 1));
    return staging;
}

void performer_follow(Performer *performer, const Rig *rig, int32_t id, const Acting *direction, float now)
{
    if (performer->rig != rig || performer->id != id)
        performer_start(performer, rig, id, direction, now);
    notice_changes(performer, direction, now);
    float elapsed = fmaxf(now - performer->now, 0);
    performer->now += elapsed;
    performer->last = *direction;
    performer->facing =
        clamp_float(performer->facing + (float)direction->facing * elapsed * 2 / TURN_TICKS, -1, 1);
    spring(&performer->sway.x, &performer->sway_rate.x, direction->speed.x, elapsed);
    spring(&performer->sway.y, &performer->sway_rate.y, direction->speed.y, elapsed);
    take_stance(performer, direction, elapsed);
    performer->staging = staging_of(performer, direction);
}

Vec performer_pivot(const Performer *performer, Duty duty)
{
    return stance_pivot(&performer->stance, performer->rig, performer->staging, performer->rig->duties[duty]);
}

void performer_draw_shadow(Canvas *canvas, const Performer *performer)
{
    if (performer->rig)
        stance_draw_shadow(canvas, &performer->stance, performer->rig, performer->staging);
}

void performer_draw(Canvas *canvas, const Performer *performer)
{
    if (performer->rig)
        stance_draw(canvas, &performer->stance, performer->rig, performer->staging);
}
