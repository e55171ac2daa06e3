#include "draw/actors/telegraphs.h"

#include "draw/actors/animation_choice.h"
#include "draw/shapes.h"
#include "sim/behaviour.h"
#include "sim/tansy.h"

enum { LANE_CHEVRONS = 6, LANE_START = 96, LANE_STEP = 30, SWOOSH_TICKS = 11, SWOOSH_DRAWN_REACH = 90 };

static float warning_share(const Frame *frame, const Actor *actor)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    const BehaviourCode *behaviour = behaviour_of(type);
    int32_t warn_ticks = behaviour->warn_ticks ? behaviour->warn_ticks(&frame->tableau) : type->warn_ticks;
    return warn_ticks > 0 ? clamp_float(frame_since(frame, actor->pose_since) / (float)warn_ticks, 0, 1) : 1;
}

// The chevrons light one by one, and the last as the attack comes.
void telegraph_draw_lane(const EffectContext *effects, const Frame *frame, const Actor *actor)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    const BehaviourCode *behaviour = behaviour_of(type);
    bool attack_travels = behaviour->attack_style == ATTACK_RANGED || type->attack_speed != 0;
    if (actor->pose != POSE_WARN || type->card == 0 || !attack_travels)
        return;
    Fixed height = behaviour->attack_height ? behaviour->attack_height(actor) : type->height / 2;
    Vec start = vec_of_point((Point){actor->body.at.x, actor->body.at.y - height});
    float way = (float)actor->facing;
    float lit = warning_share(frame, actor) * LANE_CHEVRONS;
    for (int i = 0; i < LANE_CHEVRONS && (float)i < lit; i++) {
        float x =
            start.x + way * (fmaxf(LANE_START, fixed_to_float(type->width) * 0.8F) + (float)i * LANE_STEP);
        float size = 8 * ease(lit - (float)i);
        Vec chevron[] = {{x - way * size, start.y - size}, {x, start.y}, {x - way * size, start.y + size}};
        shape_polyline(effects->canvas, chevron, COUNT_OF(chevron), 7, COLOUR_PAPER);
        shape_polyline(effects->canvas, chevron, COUNT_OF(chevron), 3.5F, COLOUR_WIRE);
    }
}

static void weak_spot_draw(const EffectContext *effects, const Animator *animator)
{
    // The pivot is where the key goes into the case; its bow is further back.
    Vec spot = vec_add(animator_pivot(animator, ATTACHMENT_WEAK_SPOT), (Vec){-36 * animator->facing, 0});
    float pulse = fmodf(effects->now / 30, 1);
    shape_ring(effects->canvas, spot, 34 + 22 * pulse, 9, colour_faded(COLOUR_PAPER, 2 - 2 * pulse));
    shape_ring(effects->canvas, spot, 34 + 22 * pulse, 4, colour_faded(COLOUR_PLUM, 2 - 2 * pulse));
    Vec above = {spot.x, spot.y - 42 - 12 * fabsf(sinf(effects->now * PI_F / 30))};
    effect_draw(effects, EFFECT_SPRITE_POINTER, (Placement){.at = above, .scale = 1.8F});
}

void telegraph_draw_overlay(const EffectContext *effects, const Frame *frame, const Actor *actor,
                            const Animator *animator)
{
    if (actor->pose == POSE_RECOVER && animator->rig->attachments[ATTACHMENT_WEAK_SPOT] != ROOT_PIECE)
        weak_spot_draw(effects, animator);
    if (actor->pose != POSE_WARN)
        return;
    float ticks = frame_since(frame, actor->pose_since);
    float pop = ticks < 8 ? 0.3F + ticks / 8 * 0.7F + 0.5F * sinf(ticks / 8 * PI_F) : 1;
    Vec over = vec_add(animator->placement.at, (Vec){0, rig_bounds(animator->rig).y - 22});
    effect_draw(effects, EFFECT_SPRITE_ALARM,
                (Placement){.at = over, .scale = pop * 0.85F, .turn = 9 * sinf(ticks * 0.6F)});
}

void telegraph_draw_swing(const EffectContext *effects, const Frame *frame, const Animator *animator)
{
    const Tansy *tansy = &frame->tableau.tansy;
    float age = frame_since(frame, tansy->swing_since) / SWOOSH_TICKS;
    if (tansy->swing != SWING_AHEAD || age >= 1 || !animator->last.layers[LAYER_ACTION].animation)
        return;
    const Tuning *tuning = frame->rules.tuning;
    float reach = fixed_to_float(tuning->parasol.reach);
    if (run_has_trick(&frame->tableau.run, TRICK_WIDE_REACH))
        reach *= (float)tuning->tricks.reach_percent / 100;
    Box box = tansy_box(&frame->rules, tansy);
    effect_draw(effects, EFFECT_SPRITE_SWOOSH,
                (Placement){.at = vec_of_point(box_centre(box)),
                            .flip = tansy->facing < 0,
                            .stretch = {reach / SWOOSH_DRAWN_REACH,
                                        fixed_to_float(box.bottom - box.top) / SWOOSH_DRAWN_REACH},
                            .turn = (float)tansy->facing * mix_float(-14, 6, ease(age * 2.5F)),
                            .fade = ease((age - 0.5F) * 2)});
}
