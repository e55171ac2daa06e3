// The glove, its wire, its placards, and marks on what it can reach.
#include "draw/troupe/troupe_private.h"

#include "base/words.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/tansy.h"

// From the ring that the glove hangs by, to its middle and to its fingers.
enum { RING_TO_MIDDLE = 46, RING_TO_FINGERS = 66 };
enum {
    HOVER_HEIGHT = 150,
    STEP_TICKS = 12,
    TOP_MARGIN = 70,
    PLACARD_HALF_WIDTH = 80,
    PLACARD_LOWEST = 270,
    FADE_DISTANCE = 105
};

const char *troupe_placard_words(int32_t placard)
{
    static const char *const words[PLACARD_COUNT] = {TR_LATER("Speak up!"), TR_LATER("I was off book first"),
                                                     TR_LATER("Mind the boards, dear"),
                                                     TR_LATER("Oh, well played")};
    return TR(words[placard]);
}

static void notice_gestures(Troupe *troupe, const Frame *frame)
{
    static const char *const gestures[EVENT_KIND_COUNT] = {
        [EVENT_NUDGE] = "nudge", [EVENT_CUE_SPENT] = "cue", [EVENT_CUE_REFUSED] = "refuse"};
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        if (!gestures[event->kind])
            continue;
        troupe->gesture = rig_find(troupe->glove_rig, gestures[event->kind]);
        troupe->gestured_at = troupe->now;
    }
}

static const char *glove_gait(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (tableau->glove.body_id != 0)
        return "play";
    if (tableau->tick < tableau->glove.placard_until)
        return "heckle";
    return glove_reach_body(&frame->rules, tableau).refusal == REFUSAL_NONE ? "reach" : "idle";
}

// The glove is in front of her, and must never hide her.
static float fade_before_tansy(const Frame *frame, Vec ring)
{
    Vec her = vec_of_point(box_centre(tansy_box(&frame->rules, &frame->tableau.tansy)));
    float apart = vec_length(vec_sub(her, vec_add(ring, (Vec){0, RING_TO_MIDDLE})));
    return 0.68F * ease((FADE_DISTANCE - apart) / (FADE_DISTANCE * 0.45F));
}

void understudy_follow(Troupe *troupe, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    Performer *glove = &troupe->glove;
    if (!tableau->glove.present) {
        glove->rig = NULL;
        return;
    }
    Acting direction = {.at = vec_sub(vec_of_point(glove_place(tableau)), (Vec){0, RING_TO_MIDDLE}),
                        .speed = vec_of_point(tableau->glove.speed)};
    int32_t slot = glove_body(tableau);
    if (slot != NO_ACTOR) {
        const Actor *body = &tableau->actors[slot];
        float over = fixed_to_float(body->body.at.y - actor_part(&frame->rules, body)->height) - HOVER_HEIGHT;
        direction.at =
            (Vec){fixed_to_float(body->body.at.x), fmaxf(over, fixed_to_float(tableau->view.y) + TOP_MARGIN)};
        direction.speed = vec_of_point(body->body.speed);
    }
    if (glove->rig && troupe->played_id != tableau->glove.body_id) {
        troupe->glove_lag = vec_sub(glove->staging.at, direction.at);
        troupe->stepped_at = troupe->now;
    }
    troupe->played_id = tableau->glove.body_id;
    direction.at =
        vec_add(direction.at,
                vec_scaled(troupe->glove_lag, 1 - ease((troupe->now - troupe->stepped_at) / STEP_TICKS)));
    // It keeps its eyes on Tansy, but does not dither when right above her.
    float to_tansy = fixed_to_float(tableau->tansy.body.at.x) - direction.at.x;
    direction.facing = glove->rig && fabsf(to_tansy) < 40 ? glove->last.facing : to_tansy < 0 ? -1 : 1;

    notice_gestures(troupe, frame);
    direction.layers[LAYER_BODY].animation = rig_find(troupe->glove_rig, glove_gait(frame));
    AnimationLayer gesture = {troupe->gesture, true, troupe->now - troupe->gestured_at};
    if (gesture.animation && gesture.ticks < gesture.animation->ticks)
        direction.layers[LAYER_ACTION] = gesture;
    performer_follow(glove, troupe->glove_rig, 0, &direction, troupe->now);
    if (troupe->tansy.rig)
        glove->staging.fade = fade_before_tansy(frame, direction.at);
}

static void wire_draw(Canvas *canvas, Vec from, Vec to)
{
    shape_line(canvas, from, to, 4, COLOUR_CREAM);
    shape_line(canvas, from, to, 2, COLOUR_WIRE);
}

// With a star for each cue that it would cost.
static void reach_draw(const Troupe *troupe, Vec at, Reach reach)
{
    Colour colour = reach.refusal == REFUSAL_NONE ? COLOUR_GILT : RGB(0xA79FA8);
    float radius = 26 + (reach.refusal == REFUSAL_NONE ? 3 * sinf(troupe->now * 0.25F) : 0);
    shape_ring(troupe->canvas, at, radius, 6, COLOUR_PLUM);
    shape_ring(troupe->canvas, at, radius, 3, colour);
    for (int32_t cue = 0; cue < reach.cost; cue++) {
        Vec pip = vec_add(
            at, vec_scaled(vec_heading(90 + 46 * ((float)cue - (float)(reach.cost - 1) / 2)), radius));
        shape_disc(troupe->canvas, pip, 10, COLOUR_PLUM);
        troupe_cutout(troupe, CUTOUT_SPARK, (Placing){.at = pip, .scale = 0.85F, .tint = colour});
    }
}

static void reaches_draw(const Troupe *troupe, const Frame *frame)
{
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    Reach body = glove_reach_body(rules, tableau);
    if (body.refusal != REFUSAL_NOTHING_NEAR && body.target != NO_ACTOR)
        reach_draw(troupe, vec_of_point(box_centre(actor_box(rules, &tableau->actors[body.target]))), body);
    Reach machine = glove_reach_machine(rules, tableau);
    if (machine.refusal != REFUSAL_NOTHING_NEAR && machine.target > NO_THING)
        reach_draw(troupe, vec_of_point(glove_handle(rules, tableau, machine.target)), machine);
    if (frame->role != ROLE_UNDERSTUDY)
        return;
    ThingList near = level_things_around(rules->level, glove_place(tableau));
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++) {
        if (*thing == machine.target || glove_weigh_machine(rules, tableau, *thing).refusal != REFUSAL_NONE)
            continue;
        Vec handle = vec_of_point(glove_handle(rules, tableau, *thing));
        shape_disc(troupe->canvas, handle, 11, COLOUR_PLUM);
        troupe_cutout(troupe, CUTOUT_SPARK,
                      (Placing){.at = handle, .turn = troupe->now, .tint = COLOUR_GILT});
    }
}

// It sticks out from high on the wire, toward the middle, where it is read whole and hides no foe.
static void placard_draw(const Troupe *troupe, const Frame *frame)
{
    const Glove *glove = &frame->tableau.glove;
    float length = (float)frame->rules.tuning->glove.heckle_ticks;
    float age = frame_since(frame, glove->placard_until - frame->rules.tuning->glove.heckle_ticks);
    float scale = 1.15F * ease(age / 7) * ease((length - age) / 7) + 0.01F;
    Vec hand = vec_add(troupe->glove.staging.at, (Vec){0, RING_TO_FINGERS});
    Vec view = vec_of_point(frame->tableau.view);
    hand.y = fminf(hand.y, view.y + PLACARD_LOWEST);
    float side = hand.x < view.x + CANVAS_WIDTH / 2.0F ? 1 : -1;
    float turn = side * 5 + 14 * expf(-age / 16) * cosf(age * 0.35F);
    Vec foot = {hand.x + side * (PLACARD_HALF_WIDTH + 36) * scale,
                fmaxf(hand.y - 40, view.y + 2 * TOP_MARGIN + 30)};
    shape_line(troupe->canvas, hand, foot, 7, COLOUR_INK);
    shape_line(troupe->canvas, hand, foot, 4, COLOUR_BRASS);
    Placing placing = {.at = foot, .turn = turn, .scale = scale};
    art_draw_shadow(troupe->canvas, troupe->effects.cutouts[CUTOUT_PLACARD], placing, (Vec){5, 6}, 90);
    troupe_cutout(troupe, CUTOUT_PLACARD, placing);
    text_draw(troupe->canvas, troupe_placard_words(glove->placard),
              affine_point(affine_placed(placing, (Vec){0, 0}), (Vec){0, -17}),
              (TextStyle){.face = FACE_ITALIC,
                          .size = 24,
                          .colour = COLOUR_PLUM,
                          .align = ALIGN_CENTRE,
                          .fit = 2 * PLACARD_HALF_WIDTH - 24,
                          .turn = turn,
                          .scale = scale});
}

void understudy_draw(const Troupe *troupe, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    const Performer *glove = &troupe->glove;
    if (!glove->rig)
        return;
    Vec view = vec_of_point(tableau->view);
    if (tableau->glove.card.x != 0 || tableau->glove.card.y != 0) {
        Vec card = vec_add(view, vec_of_point(tableau->glove.card));
        wire_draw(troupe->canvas, (Vec){card.x, view.y - 20}, card);
        rig_draw(troupe->canvas, troupe->cue_card_rig, "idle", troupe->now, (Staging){.at = card});
    }
    Vec ring = performer_pivot(glove, DUTY_WIRE);
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR) {
        reaches_draw(troupe, frame);
    } else if (troupe->actors[slot].rig) {
        Vec hook = vec_sub(performer_pivot(&troupe->actors[slot], DUTY_WIRE), (Vec){0, 16});
        wire_draw(troupe->canvas, vec_add(ring, (Vec){0, RING_TO_MIDDLE}), hook);
        troupe_cutout(troupe, CUTOUT_HOOK, (Placing){.at = hook});
    }
    wire_draw(troupe->canvas, (Vec){ring.x - glove->sway.x * 5, view.y - 20}, ring);
    if (tableau->tick < tableau->glove.placard_until)
        placard_draw(troupe, frame);
    performer_draw_shadow(troupe->canvas, glove);
    performer_draw(troupe->canvas, glove);
}
