#include "draw/actors/glove_renderer.h"

#include "base/translation.h"
#include "draw/actors/animation_choice.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "sim/actor.h"
#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/glove_remarks.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

// From the ring that the glove hangs by, to its middle and to its fingers.
enum { RING_TO_MIDDLE = 46, RING_TO_FINGERS = 66 };
enum {
    HOVER_HEIGHT = 150,
    BOSS_ASIDE = 96,
    STEP_TICKS = 12,
    TOP_MARGIN = 70,
    PLACARD_HALF_WIDTH = 80,
    PLACARD_RISE = 17,
    PLACARD_LOWEST = 270,
    FADE_DISTANCE = 105
};

const char *heckle_placard_text(int32_t placard)
{
    static const char *const words[REMARK_COUNT] = {
        [PLACARD_SPEAK_UP] = TR_LATER("Speak up!"),
        [PLACARD_OFF_BOOK] = TR_LATER("I was off book first"),
        [PLACARD_MIND_THE_BOARDS] = TR_LATER("Mind the boards, dear"),
        [PLACARD_WELL_PLAYED] = TR_LATER("Oh, well played"),
        [REMARK_DONT_MIND_ME] = TR_LATER("Don’t mind me"),
        [REMARK_BEEN_PRACTISING] = TR_LATER("I have been practising"),
        [REMARK_MY_TURN] = TR_LATER("My turn, I think"),
        [REMARK_A_WARNING] = TR_LATER("That was a warning"),
        [REMARK_NOT_YOU] = TR_LATER("Not you!"),
        [REMARK_MEANT_THAT] = TR_LATER("I meant to do that"),
    };
    return TR(words[placard]);
}

void glove_renderer_load(GloveRenderer *renderer, Canvas *canvas, Error *error)
{
    renderer->rig = rig_load(canvas, "understudy", 1, error);
    renderer->cue_card_rig = rig_load(canvas, "cue-card", 1, error);
}

void glove_renderer_free(GloveRenderer *renderer)
{
    rig_destroy(renderer->rig);
    rig_destroy(renderer->cue_card_rig);
}

void glove_renderer_reset(GloveRenderer *renderer)
{
    renderer->animator.rig = NULL;
    renderer->stepped_at = LONG_AGO;
    renderer->gesture = NULL;
}

static void start_gestures(GloveRenderer *renderer, const Frame *frame, float now)
{
    static const char *const gestures[EVENT_KIND_COUNT] = {
        [EVENT_NUDGE] = "nudge", [EVENT_CUE_SPENT] = "cue", [EVENT_CUE_REFUSED] = "refuse"};
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        if (!gestures[event->kind])
            continue;
        renderer->gesture = rig_find_animation(renderer->rig, gestures[event->kind]);
        renderer->gestured_at = now;
    }
}

// The actor that is the glove in person, standing or folded; or NULL.
static const Actor *find_costume(const Frame *frame)
{
    const Actor *actors = frame->tableau.actors;
    for (const Actor *actor = actors; actor < actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && actor_behaviour(&frame->rules, actor)->is_the_glove &&
            (actor_is_played(&frame->tableau, actor) ||
             !glove_can_step_out(&frame->rules, &frame->tableau, actor)))
            return actor;
    return NULL;
}

static const char *glove_gait(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (tableau->glove.body_id != 0)
        return "play";
    if (find_costume(frame))
        return "bow";
    if (tableau->tick < tableau->glove.placard_until)
        return "heckle";
    return glove_nearest_body(&frame->rules, tableau).refusal == REFUSAL_NONE ? "reach" : "idle";
}

// The glove is in front of her, and must never hide her.
static float fade_before_tansy(const Frame *frame, Vec middle)
{
    Vec tansy = vec_of_point(box_centre(tansy_box(&frame->rules, &frame->tableau.tansy)));
    float apart = vec_length(vec_sub(tansy, middle));
    return 0.68F * ease((FADE_DISTANCE - apart) / (FADE_DISTANCE * 0.45F));
}

void glove_renderer_update(GloveRenderer *renderer, const Frame *frame, bool tansy_is_shown, float now)
{
    const Tableau *tableau = &frame->tableau;
    Animator *glove = &renderer->animator;
    if (!tableau->glove.present) {
        glove->rig = NULL;
        return;
    }
    AnimationInput input = {.at = vec_sub(vec_of_point(glove_position(tableau)), (Vec){0, RING_TO_MIDDLE}),
                            .speed = vec_of_point(tableau->glove.speed)};
    int32_t slot = glove_body(tableau);
    if (slot != NO_ACTOR) {
        const Actor *body = &tableau->actors[slot];
        float over = fixed_to_float(body->body.at.y - actor_type(&frame->rules, body)->height) - HOVER_HEIGHT;
        input.at =
            (Vec){fixed_to_float(body->body.at.x), fmaxf(over, fixed_to_float(tableau->view.y) + TOP_MARGIN)};
        input.at.x +=
            actor_type(&frame->rules, body)->boss ? BOSS_ASIDE : 0; // its missiles wait over its head
        input.speed = vec_of_point(body->body.speed);
    }
    if (glove->rig && renderer->played_id != tableau->glove.body_id) {
        renderer->lag = vec_sub(glove->placement.at, input.at);
        renderer->stepped_at = now;
    }
    renderer->played_id = tableau->glove.body_id;
    input.at =
        vec_add(input.at, vec_scaled(renderer->lag, 1 - ease((now - renderer->stepped_at) / STEP_TICKS)));
    // It keeps its eyes on Tansy, but does not dither when right above her.
    float to_tansy = fixed_to_float(tableau->tansy.body.at.x) - input.at.x;
    input.facing = glove->rig && fabsf(to_tansy) < 40 ? glove->last.facing : to_tansy < 0 ? -1 : 1;

    start_gestures(renderer, frame, now);
    input.layers[LAYER_BODY].animation = rig_find_animation(renderer->rig, glove_gait(frame));
    AnimationLayer gesture = {renderer->gesture, true, now - renderer->gestured_at};
    if (gesture.animation && gesture.ticks < gesture.animation->ticks)
        input.layers[LAYER_ACTION] = gesture;
    animator_update(glove, renderer->rig, 0, &input, now);
    if (tansy_is_shown)
        glove->placement.fade = fade_before_tansy(frame, vec_add(input.at, (Vec){0, RING_TO_MIDDLE}));
}

GloveTarget glove_renderer_next_body(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    int32_t slot = glove_body(tableau);
    const Actor *body = slot == NO_ACTOR ? NULL : &tableau->actors[slot];
    // The frame has no keys, but a body that walks or edges is going the way of the one that is held.
    bool steered = body && (body->pose == POSE_STAND || body->pose == POSE_WARN);
    Fixed speed = steered ? body->body.speed.x : body ? 0 : tableau->glove.speed.x;
    return glove_next_body(&frame->rules, tableau, sign_i32(speed));
}

static void wire_draw(Canvas *canvas, Vec from, Vec to)
{
    shape_line(canvas, from, to, 4, COLOUR_CREAM);
    shape_line(canvas, from, to, 2, COLOUR_WIRE);
}

// A ring, with a star for each cue that the target would cost.
static void target_ring_draw(const EffectContext *effects, Vec at, GloveTarget target)
{
    Colour colour = target.refusal == REFUSAL_NONE ? COLOUR_GILT : RGB(0xA79FA8);
    float radius = 26 + (target.refusal == REFUSAL_NONE ? 3 * sinf(effects->now * 0.25F) : 0);
    shape_ring(effects->canvas, at, radius, 6, COLOUR_PLUM);
    shape_ring(effects->canvas, at, radius, 3, colour);
    for (int32_t cue = 0; cue < target.cost; cue++) {
        Vec pip = vec_add(
            at, vec_scaled(vec_heading(90 + 46 * ((float)cue - (float)(target.cost - 1) / 2)), radius));
        shape_disc(effects->canvas, pip, 10, COLOUR_PLUM);
        effect_draw(effects, EFFECT_SPRITE_SPARK, (Placement){.at = pip, .scale = 0.85F, .tint = colour});
    }
}

static void targets_draw(const EffectContext *effects, const Frame *frame)
{
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    GloveTarget body = glove_nearest_body(rules, tableau);
    if (body.refusal != REFUSAL_NOTHING_NEAR && body.target != NO_ACTOR)
        target_ring_draw(effects, vec_of_point(box_centre(actor_box(rules, &tableau->actors[body.target]))),
                         body);
    GloveTarget machine = glove_nearest_machine(rules, tableau);
    if (machine.refusal != REFUSAL_NOTHING_NEAR && machine.target > NO_THING)
        target_ring_draw(effects, vec_of_point(glove_handle(rules, tableau, machine.target)), machine);
    if (frame->role != ROLE_UNDERSTUDY)
        return;
    ThingList near = level_things_around(rules->level, glove_position(tableau));
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++) {
        if (*thing == machine.target || glove_check_machine(rules, tableau, *thing).refusal != REFUSAL_NONE)
            continue;
        Point at = glove_handle(rules, tableau, *thing);
        Box fight = rules->level->things[tableau->fight.piece].box;
        if (fight_is_on(tableau) && (at.x < fight.left || at.x > fight.right))
            continue; // behind a curtain
        Vec handle = vec_of_point(at);
        shape_disc(effects->canvas, handle, 11, COLOUR_PLUM);
        effect_draw(effects, EFFECT_SPRITE_SPARK,
                    (Placement){.at = handle, .turn = effects->now, .tint = COLOUR_GILT});
    }
}

// From inside a body: the body that the next-body key would take, and the machine that the cue key would
// work.
static void next_targets_draw(const EffectContext *effects, const Frame *frame)
{
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    GloveTarget machine = glove_nearest_machine(rules, tableau);
    if (machine.refusal != REFUSAL_NOTHING_NEAR && machine.target > NO_THING)
        target_ring_draw(effects, vec_of_point(glove_handle(rules, tableau, machine.target)), machine);
    GloveTarget next = glove_renderer_next_body(frame);
    if (next.target != NO_ACTOR)
        target_ring_draw(effects, vec_of_point(box_centre(actor_box(rules, &tableau->actors[next.target]))),
                         next);
}

// It sticks out from high on the wire, toward the middle, where it is read whole and hides no foe.
static void placard_draw(const EffectContext *effects, const Frame *frame, Vec ring)
{
    const Glove *glove = &frame->tableau.glove;
    float length = (float)frame->rules.tuning->glove.heckle_ticks;
    float age = frame_since(frame, glove->placard_until - frame->rules.tuning->glove.heckle_ticks);
    float scale = 1.15F * ease(age / 7) * ease((length - age) / 7) + 0.01F;
    Vec hand = vec_add(ring, (Vec){0, RING_TO_FINGERS});
    Vec view = vec_of_point(frame->tableau.view);
    hand.y = fminf(hand.y, view.y + PLACARD_LOWEST);
    float side = hand.x < view.x + CANVAS_WIDTH / 2.0F ? 1 : -1;
    float turn = side * 5 + 14 * expf(-age / 16) * cosf(age * 0.35F);
    Vec foot = {hand.x + side * (PLACARD_HALF_WIDTH + 36) * scale,
                fmaxf(hand.y - 40, view.y + 2 * TOP_MARGIN + 30)};
    // Nor may the placard hide her, when she is high in the view.
    float tansy_x = fixed_to_float(frame->tableau.tansy.body.at.x);
    Vec nearest = {fminf(fmaxf(tansy_x, foot.x - PLACARD_HALF_WIDTH), foot.x + PLACARD_HALF_WIDTH),
                   foot.y - PLACARD_RISE};
    float fade = fade_before_tansy(frame, nearest);
    if (find_costume(frame)) { // it has no hand free, so the placard is flown in
        wire_draw(effects->canvas, (Vec){foot.x, view.y - 20}, vec_sub(foot, (Vec){0, PLACARD_RISE}));
    } else {
        shape_line(effects->canvas, hand, foot, 7, colour_faded(COLOUR_INK, 1 - fade));
        shape_line(effects->canvas, hand, foot, 4, colour_faded(COLOUR_BRASS, 1 - fade));
    }
    Placement placement = {.at = foot, .turn = turn, .scale = scale, .fade = fade};
    sprite_draw_shadow(effects->canvas, effects->sprites[EFFECT_SPRITE_PLACARD], placement, (Vec){5, 6}, 90);
    effect_draw(effects, EFFECT_SPRITE_PLACARD, placement);
    text_draw(effects->canvas, heckle_placard_text(glove->placard),
              affine_point(placement_to_affine(placement, (Vec){0, 0}), (Vec){0, -PLACARD_RISE}),
              (TextStyle){.face = FACE_ITALIC,
                          .size = 24,
                          .colour = colour_faded(COLOUR_PLUM, 1 - fade),
                          .align = ALIGN_CENTRE,
                          .fit = 2 * PLACARD_HALF_WIDTH - 24,
                          .turn = turn,
                          .scale = scale});
}

void glove_renderer_draw(const GloveRenderer *renderer, const EffectContext *effects, const Frame *frame,
                         const Animator actors[ACTOR_CAP])
{
    const Tableau *tableau = &frame->tableau;
    const Animator *glove = &renderer->animator;
    if (!glove->rig)
        return;
    Vec view = vec_of_point(tableau->view);
    const Actor *costume = find_costume(frame);
    if (!costume && (tableau->glove.card.x != 0 || tableau->glove.card.y != 0)) {
        Vec card = vec_add(view, vec_of_point(tableau->glove.card));
        wire_draw(effects->canvas, (Vec){card.x, view.y - 20}, card);
        rig_draw(effects->canvas, renderer->cue_card_rig, "idle", effects->now, (RigPlacement){.at = card});
    }
    Vec ring = animator_pivot(glove, ATTACHMENT_WIRE);
    int32_t slot = glove_body(tableau);
    if (costume && actor_active(costume)) {
        if (frame_shows_role(frame, ROLE_UNDERSTUDY))
            next_targets_draw(effects, frame);
        if (tableau->tick < tableau->glove.placard_until)
            placard_draw(effects, frame, glove->placement.at);
        return;
    }
    if (slot == NO_ACTOR) {
        if (glove_has_player(&tableau->glove))
            targets_draw(effects, frame);
    } else if (actors[slot].rig) {
        Vec hook = vec_sub(animator_pivot(&actors[slot], ATTACHMENT_WIRE), (Vec){0, 16});
        wire_draw(effects->canvas, vec_add(ring, (Vec){0, RING_TO_MIDDLE}), hook);
        effect_draw(effects, EFFECT_SPRITE_HOOK, (Placement){.at = hook});
        if (frame_shows_role(frame, ROLE_UNDERSTUDY) && frame_has_guards(frame))
            next_targets_draw(effects, frame);
    }
    wire_draw(effects->canvas, (Vec){ring.x - glove->sway.x * 5, view.y - 20}, ring);
    // A tall body reaches up to the placard, which must not hide its warning.
    bool attacking = slot != NO_ACTOR &&
                     (tableau->actors[slot].pose == POSE_WARN || tableau->actors[slot].pose == POSE_ATTACK);
    if (tableau->tick < tableau->glove.placard_until && !attacking)
        placard_draw(effects, frame, glove->placement.at);
    animator_draw_shadow(effects->canvas, glove);
    animator_draw(effects->canvas, glove);
}
