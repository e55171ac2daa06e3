#include "draw/actors/neck.h"

#include "draw/actors/animation_choice.h"
#include "draw/knitting.h"
#include "draw/shapes.h"
#include "sim/behaviour.h"
#include "sim/hook.h"

#define THICKNESS 58.0F
#define ROOT_BEHIND 30.0F
#define FOLLOW_PER_TICK 0.12F
#define LONGEST_REACH 520.0F
#define UNRAVEL_TICKS 40.0F

NeckSprites neck_sprites_load(Canvas *canvas, Error *error)
{
    Sprite *stitches = sprite_load_group(canvas, "props/stitches.svg", NULL, 2, error);
    return (NeckSprites){stitches, sprite_load_group(canvas, "props/splash.svg", NULL, 2, error)};
}

// It stays rooted while the head lunges, unless it would be stretched too far.
void neck_update(Neck *neck, const Frame *frame, const Actor *actor, Animator *animator, bool is_new)
{
    if (!actor_active(actor)) {
        float fallen = clamp_float(frame_since(frame, actor->pose_since) / (0.8F * FOLD_TICKS), 0, 1);
        animator->placement.at.y =
            mix_float(animator->placement.at.y, fixed_to_float(frame_thing_box(frame, actor->thing).bottom),
                      fallen * fallen * fallen);
    }
    float head_x = animator->placement.at.x;
    float wanted = head_x - (float)actor->facing * ROOT_BEHIND;
    float elapsed = fmaxf(animator->now - neck->now, 0);
    neck->now = animator->now;
    if (is_new || actor->pose == POSE_ENTER)
        neck->root_x = wanted;
    else if (actor->pose != POSE_ATTACK && actor->pose != POSE_RECOVER)
        neck->root_x = mix_float(wanted, neck->root_x, expf(-FOLLOW_PER_TICK * elapsed));
    neck->root_x = clamp_float(neck->root_x, head_x - LONGEST_REACH, head_x + LONGEST_REACH);
}

// To the ring that it is snagged on, which is marked; or to her hands, once she has caught that.
static void loose_end_draw(const EffectContext *effects, const Frame *frame, const Actor *actor, Vec nape)
{
    const BehaviourCode *behaviour = actor_behaviour(&frame->rules, actor);
    int32_t ring =
        behaviour->foothold ? behaviour->foothold(&frame->rules, &frame->tableau, actor) : NO_THING;
    if (frame->rules.level->things[ring].kind != THING_RING || actor->pose == POSE_HURT)
        return;
    Vec end = rect_centre(rect_of_box(frame_thing_box(frame, ring)));
    bool pulled = frame->tableau.tansy.hook.ring == ring;
    if (pulled) {
        Vec pivot = vec_of_point(ring_pivot(&frame->rules, &frame->tableau, ring));
        Vec middle = vec_sub(vec_of_point(frame->tableau.tansy.body.at),
                             (Vec){0, fixed_to_float(frame->rules.tuning->tansy.height) / 2});
        end = vec_add(pivot, vec_scaled(vec_heading(vec_degrees(vec_sub(middle, pivot))), end.y - pivot.y));
    }
    Vec sag = {0, pulled ? 6 : 70 + 10 * sinf(effects->now / 14)};
    knitting_draw_yarn(
        effects->canvas,
        (Curve){nape, vec_add(vec_mix(nape, end, 0.3F), sag), vec_add(vec_mix(nape, end, 0.7F), sag), end},
        pulled ? effects->now * 0.6F : 0, 0);
    if (!pulled)
        effect_draw_pulse(effects, end, 26);
}

// It comes apart into strands, which sink to the floor.
static void strands_draw(const EffectContext *effects, Curve curve, float ticks)
{
    float sunk = ease(ticks / FOLD_TICKS);
    for (int strand = 0; strand < 6; strand++) {
        Vec aside = {((float)strand - 2.5F) * (10 + 70 * sunk), 0};
        Curve loose = {curve.from,
                       vec_add(vec_mix(curve.first_pull, curve.to, sunk * 0.7F), vec_scaled(aside, 1.5F)),
                       vec_add(vec_mix(curve.second_pull, curve.to, sunk * 0.7F), vec_scaled(aside, -0.6F)),
                       vec_add(curve.to, aside)};
        knitting_draw_yarn(effects->canvas, loose, ticks * 0.5F + (float)strand, strand);
    }
}

void neck_draw(const Neck *neck, const NeckSprites *sprites, const EffectContext *effects, const Frame *frame,
               const Actor *actor, const Animator *animator)
{
    Vec nape = animator_pivot(animator, ATTACHMENT_NECK);
    float floor_y = fixed_to_float(frame_thing_box(frame, actor->thing).bottom);
    Vec root = {neck->root_x, fmaxf(floor_y, nape.y) + 10};
    float height = root.y - nape.y;
    float reach = fabsf(nape.x - root.x);
    float way = animator->facing;
    float ripple = 10 * sinf(effects->now / 16);
    // An S while it is upright, and an arch as it reaches out.
    float upright = 1 - ease(reach / 260);
    Curve curve = {nape,
                   {nape.x - way * (0.5F * height * upright + 0.45F * reach),
                    nape.y + 0.2F * height * upright - 0.1F * reach},
                   {root.x + way * 0.3F * height * upright + ripple, root.y - 0.55F * height - 0.55F * reach},
                   root};
    if (actor_active(actor)) {
        knitting_draw_tube(effects->canvas, sprites->stitches, &curve, 1, THICKNESS, 0, 1);
        loose_end_draw(effects, frame, actor, nape);
    } else {
        float ticks = frame_since(frame, actor->pose_since);
        strands_draw(effects, curve, ticks);
        knitting_draw_tube(effects->canvas, sprites->stitches, &curve, 1, THICKNESS, 0,
                           1 - ease(ticks / UNRAVEL_TICKS));
    }
    if (height > THICKNESS)
        sprite_draw(effects->canvas, sprites->splash,
                    (Placement){.at = {root.x, floor_y - 6 + ripple / 4}, .flip = way < 0});
}
