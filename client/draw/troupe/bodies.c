// Drawing the performers, with their ropes and crooks, in order.
#include "draw/troupe/troupe_private.h"

#include "draw/shapes.h"
#include "sim/actor.h"
#include "sim/view.h"

#define DANGER_OUTLINE RGB(0xFF7A1A)

Vec troupe_rope_top(const Frame *frame, const Actor *actor)
{
    const Part *part = actor_part(&frame->rules, actor);
    Box mark = frame_thing_box(frame, actor->thing);
    float reach = fixed_to_float(mark.right - mark.left - part->width) / 2;
    float rise = fmaxf(fixed_to_float(mark.bottom - mark.top - part->height), 1);
    float length = fmaxf((reach * reach + rise * rise) / (2 * rise), CANVAS_HEIGHT);
    return vec_sub(vec_of_point(box_feet(mark)), (Vec){0, length});
}

void troupe_cutout(const Troupe *troupe, Cutout cutout, Placing placing)
{
    art_draw(troupe->canvas, troupe->effects.cutouts[cutout], placing);
}

bool troupe_shows(const Frame *frame, const Actor *actor)
{
    Box box = actor_box(&frame->rules, actor);
    Point middle = box_centre(box);
    return frame->role != ROLE_HERO || view_lit(&frame->rules, &frame->tableau, middle) ||
           view_lit(&frame->rules, &frame->tableau, (Point){middle.x, box.top});
}

static void crook_draw(const Troupe *troupe, const Frame *frame, int slot)
{
    float ticks = frame_since(frame, frame->tableau.actors[slot].pose_since);
    float away =
        1 - clamp_float((ticks - CROOK_COMES_TICK) / (CROOK_PULLS_TICK - CROOK_COMES_TICK - 4), 0, 1);
    float lean = troupe->crook_degrees[slot];
    Vec along = vec_heading(lean);
    Vec at = vec_add(troupe->actors[slot].staging.at, (Vec){0, -16});
    Placing placing = {.at = vec_add(at, vec_scaled(along, away * away * CROOK_TRAVEL)), .turn = lean};
    // The pole is too long to be a drawing.
    Vec near = affine_point(affine_placed(placing, (Vec){0, 0}), (Vec){30, -15});
    Vec far = vec_add(near, vec_scaled(along, CROOK_TRAVEL));
    shape_line(troupe->canvas, near, far, 9.5F, COLOUR_CREAM);
    shape_line(troupe->canvas, near, far, 6.8F, COLOUR_INK);
    shape_line(troupe->canvas, near, far, 5, RGB(0xA8683C));
    troupe_cutout(troupe, CUTOUT_CROOK, placing);
}

static void actor_draw(const Troupe *troupe, const Frame *frame, int slot)
{
    const Actor *actor = &frame->tableau.actors[slot];
    const Performer *performer = &troupe->actors[slot];
    if (performer->rig->duties[DUTY_HANGS_BY] != WHOLE && actor_standing(actor)) {
        Vec knot = performer_pivot(performer, DUTY_HANGS_BY);
        shape_line(troupe->canvas, knot, troupe_rope_top(frame, actor), 7, COLOUR_INK);
        shape_line(troupe->canvas, knot, troupe_rope_top(frame, actor), 4.5F, RGB(0xD9B877));
    }
    signals_draw_lane(troupe, frame, actor);
    const Thing *things = frame->rules.level->things;
    int32_t borne = things[actor->thing].kind == THING_PUPPET ? things[actor->thing].bears : NO_THING;
    if (borne != NO_THING && actor_standing(actor) && !thing_spent(&frame->tableau, borne) &&
        things[borne].item != ITEM_NONE) {
        Vec over = {performer->staging.at.x, fixed_to_float(actor_box(&frame->rules, actor).top) - 6};
        rig_draw(troupe->canvas, troupe->item_rigs[things[borne].item], "idle", troupe->now,
                 (Staging){.at = over, .scale = 0.75F});
    }
    performer_draw(troupe->canvas, performer);
    if (is_hooked_off(actor, performer))
        crook_draw(troupe, frame, slot);
}

// The beaten are furthest back, and missiles come last, so that nothing hides a danger.
typedef enum { DEPTH_LEAVING, DEPTH_PUPPETS, DEPTH_MISSILES, DEPTH_FROM_THE_HOUSE } Depth;

static Depth depth_of(const Frame *frame, const Actor *actor)
{
    if (actor->part == frame->rules.cast->dart || actor->part == frame->rules.cast->bouquet)
        return DEPTH_FROM_THE_HOUSE;
    if (!actor_standing(actor))
        return DEPTH_LEAVING;
    return actor_part(&frame->rules, actor)->card > 0 ? DEPTH_PUPPETS : DEPTH_MISSILES;
}

static void draw_backing(const Troupe *troupe, const Performer *performer, Colour outline)
{
    if (troupe->aids.high_contrast && outline.alpha > 0 && performer->rig)
        stance_draw_outline(troupe->canvas, &performer->stance, performer->rig, performer->staging, outline);
    else
        performer_draw_shadow(troupe->canvas, performer);
}

static void actors_draw(const Troupe *troupe, const Frame *frame, Depth depth)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &frame->tableau.actors[slot];
        if (!troupe->actors[slot].rig || depth_of(frame, actor) != depth ||
            (depth != DEPTH_FROM_THE_HOUSE && !troupe_shows(frame, actor)))
            continue;
        const Part *part = actor_part(&frame->rules, actor);
        bool hurts = actor_standing(actor) && part->touch_damage > 0;
        draw_backing(troupe, &troupe->actors[slot], hurts ? DANGER_OUTLINE : (Colour){0});
        actor_draw(troupe, frame, slot);
    }
}

static void shot_draw(const Troupe *troupe, const Frame *frame)
{
    const Shot *shot = &frame->tableau.tansy.shot;
    if (frame->tableau.tick >= shot->until)
        return;
    Vec at = vec_of_point(shot->at);
    Vec tail = {at.x - fixed_to_float(shot->speed) * 3, at.y};
    Vec streak[] = {{at.x, at.y - 7}, {at.x, at.y + 7}, tail};
    shape_polygon(troupe->canvas, streak, COUNT_OF(streak), colour_faded(COLOUR_PAPER, 0.8F));
    troupe_cutout(troupe, CUTOUT_BUTTON, (Placing){.at = at, .turn = at.x * 2});
}

void troupe_draw_bodies(Troupe *troupe, const Frame *frame)
{
    actors_draw(troupe, frame, DEPTH_LEAVING);
    actors_draw(troupe, frame, DEPTH_PUPPETS);
    performer_draw(troupe->canvas, &troupe->ghost);
    draw_backing(troupe, &troupe->tansy, COLOUR_WHITE);
    signals_draw_swoosh(troupe, frame);
    performer_draw(troupe->canvas, &troupe->tansy);
    shot_draw(troupe, frame);
    actors_draw(troupe, frame, DEPTH_MISSILES);
}

void troupe_draw_air(Troupe *troupe, const Frame *frame)
{
    actors_draw(troupe, frame, DEPTH_FROM_THE_HOUSE);
    understudy_draw(troupe, frame);
    effects_draw(&troupe->effects, troupe->canvas, troupe->now, fixed_to_float(frame->tableau.view.x));
    for (int slot = 0; slot < ACTOR_CAP; slot++)
        if (troupe->actors[slot].rig)
            signals_draw_over(troupe, frame, &frame->tableau.actors[slot], &troupe->actors[slot]);
}
