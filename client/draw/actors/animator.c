#include "draw/actors/animator.h"

#define EASE_TICKS 6.0F
#define QUICK_EASE_TICKS 1.5F // into an action, which the sim begins at once
#define TURN_TICKS 7.0F
#define UPRIGHT_TICKS 7.0F // after a lean
#define SQUASH_TICKS 11.0F
#define FLASH_TICKS 9.0F
#define SWAY_RADIANS_PER_TICK 0.3F
#define SWAY_DAMPING_PER_TICK 0.1F

static void animator_start(Animator *animator, const Rig *rig, int32_t id, const AnimationInput *input,
                           float now)
{
    *animator = (Animator){.rig = rig,
                           .id = id,
                           .last = *input,
                           .now = now,
                           .began_at = now - (float)(id * 37 % 100), // so that neighbours are out of step
                           .changed_at = LONG_AGO,
                           .landed_at = LONG_AGO,
                           .struck_at = LONG_AGO,
                           .facing = input->facing < 0 ? -1 : 1,
                           .sway = input->speed};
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

static void detect_changes(Animator *animator, const AnimationInput *input, float now)
{
    const AnimationInput *last = &animator->last;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (input->layers[layer].animation == last->layers[layer].animation)
            continue;
        animator->earlier = animator->unswung;
        animator->changed_at = animator->now;
        if (layer == LAYER_BODY)
            animator->began_at = animator->now;
    }
    if (last->airborne && !input->airborne) {
        animator->landed_at = now;
        animator->landing_speed = last->speed.y;
    }
    // Her full card shrinks with it when a trick or a head start is taken back, which is no blow.
    if (input->card < last->card && input->full_card >= last->full_card)
        animator->struck_at = now;
}

static void update_pose(Animator *animator, const AnimationInput *input, float elapsed)
{
    RigPose *pose = &animator->unswung;
    rig_pose_reset(pose, animator->rig);
    for (const AnimationLayer *layer = input->layers; layer < input->layers + LAYER_COUNT; layer++) {
        const Animation *animation = layer->animation;
        float ticks = layer->timed ? layer->ticks : animator->now - animator->began_at;
        if (animation && animation->stride > 0 && !layer->timed) {
            animator->strides += fabsf(input->speed.x) * elapsed / animation->stride;
            ticks = animator->strides * animation->ticks;
        }
        rig_pose_apply(pose, animation, ticks);
    }
    float easing = input->layers[LAYER_ACTION].animation ? QUICK_EASE_TICKS : EASE_TICKS;
    float left = 1 - clamp_float((animator->now - animator->changed_at) / easing, 0, 1);
    rig_pose_blend(pose, &animator->earlier, animator->rig, left * left);
    animator->pose = *pose;
    rig_pose_swing(&animator->pose, animator->rig,
                   (Vec){animator->sway.x * animator->facing, animator->sway.y});
}

static RigPlacement placement_of(const Animator *animator, const AnimationInput *input)
{
    float landing = (animator->now - animator->landed_at) / SQUASH_TICKS;
    float squash = 0;
    if (landing < 1)
        squash =
            clamp_float(animator->landing_speed / 60, 0, 0.24F) * (1 - landing) * cosf(landing * PI_F * 1.3F);
    // A minimum width keeps it visible as it turns edge-on.
    float width = sinf(animator->facing * PI_F / 2);
    width = copysignf(fmaxf(fabsf(width), 0.08F), width);

    RigPlacement placement = {.at = input->at, .stretch = {width * (1 + squash * 0.7F), 1 - squash}};
    float since_struck = animator->now - animator->struck_at;
    placement.flash = clamp_float(1 - since_struck / FLASH_TICKS, 0, 0.85F);
    if (since_struck < HIT_STOP_TICKS)
        placement.at.x += 3 * cosf(since_struck * PI_F);
    int32_t lost = input->full_card - input->card;
    if (lost > 0 && input->full_card > 1)
        placement.creases =
            min_i32(CREASES_MAX, (lost * CREASES_MAX + input->full_card - 2) / (input->full_card - 1));
    return placement;
}

void animator_update(Animator *animator, const Rig *rig, int32_t id, const AnimationInput *input, float now)
{
    if (animator->rig != rig || animator->id != id)
        animator_start(animator, rig, id, input, now);
    detect_changes(animator, input, now);
    float elapsed = fmaxf(now - animator->now, 0);
    animator->now += elapsed;
    animator->last = *input;
    animator->facing = clamp_float(animator->facing + (float)input->facing * elapsed * 2 / TURN_TICKS, -1, 1);
    spring(&animator->sway.x, &animator->sway_rate.x, input->speed.x, elapsed);
    spring(&animator->sway.y, &animator->sway_rate.y, input->speed.y, elapsed);
    animator->lean = input->hangs ? input->lean : animator->lean * expf(-elapsed / UPRIGHT_TICKS);
    update_pose(animator, input, elapsed);
    animator->placement = placement_of(animator, input);
}

void animator_tilt(Animator *animator, float degrees, float height)
{
    RigPlacement *placement = &animator->placement;
    Vec middle = vec_sub(placement->at, (Vec){0, height / 2});
    placement->turn = degrees;
    placement->at = vec_add(middle, vec_scaled(vec_heading(degrees + 90), height / 2));
}

Vec animator_pivot(const Animator *animator, Attachment attachment)
{
    return rig_pose_pivot(&animator->pose, animator->rig, animator->placement,
                          animator->rig->attachments[attachment]);
}

void animator_draw_shadow(Canvas *canvas, const Animator *animator)
{
    if (animator->rig)
        rig_pose_draw_shadow(canvas, &animator->pose, animator->rig, animator->placement);
}

void animator_draw(Canvas *canvas, const Animator *animator)
{
    if (animator->rig)
        rig_pose_draw(canvas, &animator->pose, animator->rig, animator->placement);
}
