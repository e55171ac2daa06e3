// Drawing the performers, with their ropes and crooks, in order.
#include "draw/actors/actor_renderer_private.h"

#include "draw/shapes.h"
#include "sim/actor.h"
#include "sim/view.h"

#define DANGER_OUTLINE RGB(0xFF7A1A)

Vec actor_renderer_rope_top(const Frame *frame, const Actor *actor)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    Box mark = frame_thing_box(frame, actor->thing);
    float reach = fixed_to_float(mark.right - mark.left - type->width) / 2;
    float rise = fmaxf(fixed_to_float(mark.bottom - mark.top - type->height), 1);
    float length = fmaxf((reach * reach + rise * rise) / (2 * rise), CANVAS_HEIGHT);
    return vec_sub(vec_of_point(box_feet(mark)), (Vec){0, length});
}

void actor_renderer_cutout(const ActorRenderer *renderer, EffectSprite cutout, Placement placement)
{
    sprite_draw(renderer->canvas, renderer->particles.cutouts[cutout], placement);
}

bool actor_renderer_shows(const Frame *frame, const Actor *actor)
{
    Box box = actor_box(&frame->rules, actor);
    Point middle = box_centre(box);
    return frame->role != ROLE_HERO || view_lit(&frame->rules, &frame->tableau, middle) ||
           view_lit(&frame->rules, &frame->tableau, (Point){middle.x, box.top});
}

static void crook_draw(const ActorRenderer *renderer, const Frame *frame, int slot)
{
    float ticks = frame_since(frame, frame->tableau.actors[slot].pose_since);
    float away =
        1 - clamp_float((ticks - CROOK_COMES_TICK) / (CROOK_PULLS_TICK - CROOK_COMES_TICK - 4), 0, 1);
    float lean = renderer->crook_degrees[slot];
    Vec along = vec_heading(lean);
    Vec at = vec_add(renderer->actors[slot].placement.at, (Vec){0, -16});
    Placement placement = {.at = vec_add(at, vec_scaled(along, away * away * CROOK_TRAVEL)), .turn = lean};
    // The pole is too long to be a drawing.
    Vec near = affine_point(placement_to_affine(placement, (Vec){0, 0}), (Vec){30, -15});
    Vec far = vec_add(near, vec_scaled(along, CROOK_TRAVEL));
    shape_line(renderer->canvas, near, far, 9.5F, COLOUR_CREAM);
    shape_line(renderer->canvas, near, far, 6.8F, COLOUR_INK);
    shape_line(renderer->canvas, near, far, 5, RGB(0xA8683C));
    actor_renderer_cutout(renderer, EFFECT_SPRITE_CROOK, placement);
}

static void actor_draw(const ActorRenderer *renderer, const Frame *frame, int slot)
{
    const Actor *actor = &frame->tableau.actors[slot];
    const Animator *animator = &renderer->actors[slot];
    if (animator->rig->attachments[ATTACHMENT_HANGS_BY] != ROOT_PIECE && actor_active(actor)) {
        Vec knot = animator_pivot(animator, ATTACHMENT_HANGS_BY);
        shape_line(renderer->canvas, knot, actor_renderer_rope_top(frame, actor), 7, COLOUR_INK);
        shape_line(renderer->canvas, knot, actor_renderer_rope_top(frame, actor), 4.5F, RGB(0xD9B877));
    }
    signals_draw_lane(renderer, frame, actor);
    const Thing *things = frame->rules.level->things;
    int32_t borne = things[actor->thing].kind == THING_PUPPET ? things[actor->thing].carried_item : NO_THING;
    if (borne != NO_THING && actor_active(actor) && !thing_spent(&frame->tableau, borne) &&
        things[borne].item != ITEM_NONE) {
        Vec over = {animator->placement.at.x, fixed_to_float(actor_box(&frame->rules, actor).top) - 6};
        rig_draw(renderer->canvas, renderer->item_rigs[things[borne].item], "idle", renderer->now,
                 (RigPlacement){.at = over, .scale = 0.75F});
    }
    animator_draw(renderer->canvas, animator);
    if (is_hooked_off(actor, animator))
        crook_draw(renderer, frame, slot);
}

// The beaten are furthest back, and missiles come last, so that nothing hides a danger.
typedef enum { DEPTH_LEAVING, DEPTH_PUPPETS, DEPTH_MISSILES, DEPTH_FROM_THE_HOUSE } Depth;

static Depth depth_of(const Frame *frame, const Actor *actor)
{
    if (actor->type == frame->rules.cast->dart || actor->type == frame->rules.cast->bouquet)
        return DEPTH_FROM_THE_HOUSE;
    if (!actor_active(actor))
        return DEPTH_LEAVING;
    return actor_type(&frame->rules, actor)->card > 0 ? DEPTH_PUPPETS : DEPTH_MISSILES;
}

static void draw_backing(const ActorRenderer *renderer, const Animator *animator, Colour outline)
{
    if (renderer->options.high_contrast && outline.alpha > 0 && animator->rig)
        rig_pose_draw_outline(renderer->canvas, &animator->pose, animator->rig, animator->placement, outline);
    else
        animator_draw_shadow(renderer->canvas, animator);
}

static void actors_draw(const ActorRenderer *renderer, const Frame *frame, Depth depth)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        if (!renderer->actors[slot].rig || depth_of(frame, actor) != depth ||
            (depth != DEPTH_FROM_THE_HOUSE && !actor_renderer_shows(frame, actor)))
            continue;
        const ActorType *type = actor_type(&frame->rules, actor);
        bool hurts = actor_active(actor) && type->touch_damage > 0;
        draw_backing(renderer, &renderer->actors[slot], hurts ? DANGER_OUTLINE : (Colour){0});
        actor_draw(renderer, frame, slot);
    }
}

static void shot_draw(const ActorRenderer *renderer, const Frame *frame)
{
    const Shot *shot = &frame->tableau.tansy.shot;
    if (frame->tableau.tick >= shot->until)
        return;
    Vec at = vec_of_point(shot->at);
    Vec tail = {at.x - fixed_to_float(shot->speed) * 3, at.y};
    Vec streak[] = {{at.x, at.y - 7}, {at.x, at.y + 7}, tail};
    shape_polygon(renderer->canvas, streak, COUNT_OF(streak), colour_faded(COLOUR_PAPER, 0.8F));
    actor_renderer_cutout(renderer, EFFECT_SPRITE_BUTTON, (Placement){.at = at, .turn = at.x * 2});
}

void actor_renderer_draw_bodies(ActorRenderer *renderer, const Frame *frame)
{
    actors_draw(renderer, frame, DEPTH_LEAVING);
    actors_draw(renderer, frame, DEPTH_PUPPETS);
    animator_draw(renderer->canvas, &renderer->ghost);
    draw_backing(renderer, &renderer->tansy, COLOUR_WHITE);
    signals_draw_swoosh(renderer, frame);
    animator_draw(renderer->canvas, &renderer->tansy);
    shot_draw(renderer, frame);
    actors_draw(renderer, frame, DEPTH_MISSILES);
}

void actor_renderer_draw_foreground(ActorRenderer *renderer, const Frame *frame)
{
    actors_draw(renderer, frame, DEPTH_FROM_THE_HOUSE);
    understudy_draw(renderer, frame);
    particles_draw(&renderer->particles, renderer->canvas, renderer->now,
                   fixed_to_float(frame->tableau.view.x));
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        if (renderer->actors[slot].rig)
            signals_draw_over(renderer, frame, &frame->tableau.actors[slot], &renderer->actors[slot]);
}
