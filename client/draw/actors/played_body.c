#include "draw/actors/played_body.h"

#include "draw/actors/animation_choice.h"
#include "draw/shapes.h"
#include "sim/actor.h"
#include "sim/attack.h"

#define SPOT_COLOUR RGB(0xFFF6D2)
#define READY_COLOUR RGB(0x4DA398)
#define POP_TICKS 12.0F

enum { SPOT_MARGIN = 17, GUARD_STUDS = 8, LAMP_HEIGHT = 50, LAMP_RADIUS = 13, BOSS_LAMP_ASIDE = 60 };

typedef struct {
    Vec centre;
    float radius;
} Disc;

static Disc disc_round(const Frame *frame, const Actor *actor, const Animator *animator)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    Vec half = {fixed_to_float(type->width) / 2, fixed_to_float(type->height) / 2};
    return (Disc){{animator->placement.at.x, animator->placement.at.y - half.y},
                  vec_length(half) + SPOT_MARGIN};
}

// A bump from 0 to 1 and back, just after `tick`.
static float pop_after(const Frame *frame, int32_t tick)
{
    return sinf(PI_F * fminf(frame_since(frame, tick) / POP_TICKS, 1));
}

void follow_spot_draw(const EffectContext *effects, const Frame *frame, const Actor *actor,
                      const Animator *animator, float strength)
{
    Disc disc = disc_round(frame, actor, animator);
    Vec view = vec_of_point(frame->tableau.view);
    Vec lamp = {mix_float(disc.centre.x, view.x + CANVAS_WIDTH / 2.0F, 0.4F), view.y - 60};
    Vec across = vec_heading(vec_degrees(vec_sub(disc.centre, lamp)) + 90);
    Vec corners[] = {vec_add(lamp, vec_scaled(across, 10)), vec_sub(lamp, vec_scaled(across, 10)),
                     vec_add(disc.centre, vec_scaled(across, disc.radius)),
                     vec_sub(disc.centre, vec_scaled(across, disc.radius))};
    Colour near = colour_faded(SPOT_COLOUR, 0.5F * strength);
    Colour far = colour_faded(SPOT_COLOUR, 0.14F * strength);
    shape_triangle(effects->canvas, corners, (Colour[]){near, near, far});
    shape_triangle(effects->canvas, corners + 1, (Colour[]){near, far, far});
    shape_disc(effects->canvas, disc.centre, disc.radius, colour_faded(SPOT_COLOUR, 0.55F * strength));
}

static void guard_draw_up(const EffectContext *effects, Disc disc)
{
    shape_ring(effects->canvas, disc.centre, disc.radius, 8, COLOUR_PLUM);
    shape_ring(effects->canvas, disc.centre, disc.radius, 4.5F, COLOUR_GILT);
    for (int stud = 0; stud < GUARD_STUDS; stud++) {
        float degrees = effects->now * 0.7F + 360.0F * (float)stud / GUARD_STUDS;
        effect_draw(effects, EFFECT_SPRITE_STUD,
                    (Placement){.at = vec_add(disc.centre, vec_scaled(vec_heading(degrees), disc.radius)),
                                .turn = degrees});
    }
}

void played_body_draw_guard(const EffectContext *effects, const Frame *frame, const Actor *actor,
                            const Animator *animator)
{
    if (!frame_has_guards(frame))
        return;
    const Tableau *tableau = &frame->tableau;
    Disc disc = disc_round(frame, actor, animator);
    if (actor_has_guard(&frame->rules, tableau, actor)) {
        bool is_own = actor_is_played(tableau, actor) && tableau->tick >= tableau->glove.guard_at;
        disc.radius += 12 * pop_after(frame, is_own ? tableau->glove.guard_at : actor->pose_since);
        guard_draw_up(effects, disc);
    } else if (actor_is_played(tableau, actor) && tableau->tick < tableau->glove.guard_at &&
               !actor_type(&frame->rules, actor)->boss) {
        int32_t ticks = max_i32(frame->rules.tuning->played.guard_ticks, 1);
        float reach = 180 * fminf(frame_since(frame, tableau->glove.guard_at - ticks) / (float)ticks, 1);
        shape_arc(effects->canvas, disc.centre, disc.radius, 90 - reach, 90 + reach, 2,
                  colour_faded(COLOUR_PLUM, 0.75F));
    }
}

void played_body_draw_readiness(const EffectContext *effects, const Frame *frame, const Actor *actor,
                                const Animator *animator)
{
    if (actor->pose == POSE_WARN || actor->pose == POSE_ATTACK || !actor_active(actor))
        return;
    const ActorType *type = actor_type(&frame->rules, actor);
    const Tableau *tableau = &frame->tableau;
    Vec at = vec_sub(animator->placement.at, (Vec){0, fixed_to_float(type->height) + LAMP_HEIGHT});
    at.x -= type->boss ? BOSS_LAMP_ASIDE : 0; // its missiles wait over its head
    bool ready = actor->pose == POSE_STAND && tableau->tick >= actor->ready_at;
    float size = ready ? 1 + 0.4F * pop_after(frame, max_i32(actor->ready_at, actor->pose_since)) : 1;
    shape_disc(effects->canvas, at, LAMP_RADIUS * size + 4, COLOUR_CREAM);
    shape_disc(effects->canvas, at, LAMP_RADIUS * size + 1.5F, COLOUR_INK);
    if (!ready) {
        int32_t ticks = max_i32(attack_reload_ticks(&frame->rules, tableau, actor), 1);
        float share = fminf(frame_since(frame, actor->ready_at - ticks) / (float)ticks, 0.94F);
        shape_disc(effects->canvas, at, LAMP_RADIUS, COLOUR_PAPER);
        shape_arc(effects->canvas, at, 8, -90, -90 + 360 * share, 8, COLOUR_CORAL);
        return;
    }
    float way = (float)actor->facing * size;
    Vec arrow[] = {
        {at.x - 4.5F * way, at.y - 7 * size}, {at.x + 8 * way, at.y}, {at.x - 4.5F * way, at.y + 7 * size}};
    shape_disc(effects->canvas, at, LAMP_RADIUS * size, READY_COLOUR);
    shape_polygon(effects->canvas, arrow, COUNT_OF(arrow), COLOUR_PAPER);
}
