#include "draw/actors/crook.h"

#include "base/translation.h"
#include "draw/actors/animation_choice.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "sim/actor.h"
#include "sim/set_piece.h"

// Far enough to leave the view from anywhere in it.
enum { CROOK_TRAVEL = 1000 };
// How near it creeps, as Crook.away, at the start and the end of the countdown.
#define LURK_FAR 0.55F
#define LURK_NEAR 0.16F
#define CREEP_PER_TICK 0.1F

static bool is_hooked_off(const Actor *actor, const Animator *animator)
{
    return actor->pose == POSE_FOLDED && rig_has_animation(animator->rig, "hook-off");
}

int32_t boo_countdown_ticks(const Frame *frame, const Actor *actor)
{
    int32_t left = actor->boo_at - frame->tableau.tick;
    bool counting = actor->boo_at != 0 && actor_active(actor) && frame->tableau.tansy.state == TANSY_ON_STAGE;
    return counting && left <= BOO_WARNING_TICKS ? max_i32(left, 1) : 0;
}

// Away from Tansy, and steeply, so that the pole lies across neither her nor the line of a cork. But beside a
// set piece's curtain it would be hidden, so there it comes from the other side.
static float lean(const Frame *frame, const Actor *actor)
{
    enum { CURTAIN_CLEARANCE = PX(130) };
    Box clear = box_grown(set_piece_bounds(&frame->rules, &frame->tableau), -CURTAIN_CLEARANCE, 0);
    Fixed x = actor->body.at.x;
    if (fight_is_on(&frame->tableau) && (x < clear.left || x > clear.right))
        return x < clear.left ? -76 : -104;
    return x < frame->tableau.tansy.body.at.x ? -112 : -68;
}

void crook_update(Crook *crook, const Frame *frame, const Actor *actor, Animator *animator)
{
    float elapsed = fmaxf(animator->now - crook->now, 0);
    crook->now = animator->now;
    if (crook->away > 0.9F)
        crook->degrees = lean(frame, actor);
    if (!is_hooked_off(actor, animator)) {
        int32_t left = boo_countdown_ticks(frame, actor);
        float goal = left ? mix_float(LURK_NEAR, LURK_FAR, (float)left / BOO_WARNING_TICKS) : 1;
        crook->away = mix_float(goal, crook->away, expf(-CREEP_PER_TICK * elapsed));
        return;
    }
    float ticks = frame_since(frame, actor->pose_since);
    float come = clamp_float((ticks - CROOK_COMES_TICK) / (CROOK_PULLS_TICK - CROOK_COMES_TICK - 4), 0, 1);
    crook->away = fminf(crook->away, 1 - come);
    float pulled = clamp_float((ticks - CROOK_PULLS_TICK) / (FOLD_TICKS - CROOK_PULLS_TICK), 0, 1);
    animator->placement.at = vec_add(animator->placement.at,
                                     vec_scaled(vec_heading(crook->degrees), pulled * pulled * CROOK_TRAVEL));
}

void crook_draw(const Crook *crook, const EffectContext *effects, const Frame *frame, const Actor *actor,
                const Animator *animator)
{
    if (crook->away > 0.9F)
        return;
    // It waits over a standing puppet's head, and comes down to a folded one.
    float height =
        fixed_to_float(actor_type(&frame->rules, actor)->height) * fminf(crook->away / LURK_NEAR, 1);
    Vec along = vec_heading(crook->degrees);
    Vec at = vec_sub(animator->placement.at, (Vec){0, fmaxf(height, 16)});
    Placement placement = {.at = vec_add(at, vec_scaled(along, crook->away * crook->away * CROOK_TRAVEL)),
                           .turn = crook->degrees};
    // The pole is too long to be a drawing.
    Vec near = affine_point(placement_to_affine(placement, (Vec){0, 0}), (Vec){30, -15});
    Vec far = vec_add(near, vec_scaled(along, CROOK_TRAVEL));
    shape_line(effects->canvas, near, far, 9.5F, COLOUR_CREAM);
    shape_line(effects->canvas, near, far, 6.8F, COLOUR_INK);
    shape_line(effects->canvas, near, far, 5, RGB(0xA8683C));
    effect_draw(effects, EFFECT_SPRITE_CROOK, placement);
}

// Beside it, toward the middle of the view, where neither its warning nor a curtain is.
void boo_countdown_draw(const EffectContext *effects, const Frame *frame, const Actor *actor,
                        const Animator *animator)
{
    int32_t left = boo_countdown_ticks(frame, actor);
    if (left == 0)
        return;
    const ActorType *type = actor_type(&frame->rules, actor);
    float side = actor->body.at.x < frame->tableau.view.x + VIEW_WIDTH / 2 ? 1 : -1;
    Vec at = vec_add(animator->placement.at,
                     (Vec){side * (fixed_to_float(type->width) / 2 + 68), -fixed_to_float(type->height) - 8});
    float turn = side * 5 + 3 * sinf(effects->now * 0.4F);
    effect_draw(effects, EFFECT_SPRITE_JEER, (Placement){.at = at, .turn = turn});
    char words[64];
    SDL_snprintf(words, sizeof words, TR("Boo! %d"), (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    text_draw(effects->canvas, words, (Vec){at.x, at.y + 7},
              (TextStyle){.face = FACE_FIGURES,
                          .size = 20,
                          .colour = COLOUR_PAPER,
                          .align = ALIGN_CENTRE,
                          .fit = 72,
                          .turn = turn});
}
