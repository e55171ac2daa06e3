#include "draw/actors/telegraphs.h"

#include "draw/actors/animation_choice.h"
#include "draw/shapes.h"
#include "sim/attack.h"
#include "sim/behaviour.h"
#include "sim/decks.h"
#include "sim/tansy.h"
#include "sim/view.h"

#define MARK_SPACING 28.0F
#define DOT_RADIUS 5.0F // of the sprite

enum { CHEVRONS_ALONE = 6, CHEVRONS_AMONG_MANY = 3, DOTS_LAID_PER_TICK = 3 };
enum { SWOOSH_TICKS = 11, SWOOSH_DRAWN_REACH = 90 };

static float warning_share(const Frame *frame, const Actor *actor)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    const BehaviourCode *behaviour = behaviour_of(type);
    int32_t warn_ticks = behaviour->warn_ticks ? behaviour->warn_ticks(&frame->tableau) : type->warn_ticks;
    return warn_ticks > 0 ? clamp_float(frame_since(frame, actor->pose_since) / (float)warn_ticks, 0, 1) : 1;
}

static bool is_held(const Frame *frame, const Actor *actor)
{
    return (actor->flags & ACTOR_HOLDING) && frame_since(frame, actor->pose_since) >= ATTACK_TAP_TICKS;
}

// ---- Paths ----

typedef struct {
    Colour line, edge;
} Paint;

// How one path is marked.
typedef struct {
    Paint paint;
    Rect clear;     // round the attacker: no mark goes here
    float first;    // how far along the first mark is
    float laid;     // how many marks there are so far
    float chevrons; // how many of those have turned from dots into chevrons
    float size;     // of a chevron
} Marking;

static void chevron_draw(Canvas *canvas, Vec tip, Vec along, float size, Paint paint)
{
    Vec back = vec_sub(tip, vec_scaled(along, fminf(size, 14)));
    Vec across = vec_scaled((Vec){-along.y, along.x}, size);
    Vec chevron[] = {vec_add(back, across), tip, vec_sub(back, across)};
    shape_polyline(canvas, chevron, COUNT_OF(chevron), 7.5F, paint.edge);
    shape_polyline(canvas, chevron, COUNT_OF(chevron), 3.5F, paint.line);
}

static void mark_draw(const EffectContext *effects, const Marking *marking, int mark, Vec at, Vec along)
{
    float lit = marking->chevrons - (float)mark;
    if (lit > 0) {
        chevron_draw(effects->canvas, at, along, mix_float(3, marking->size, ease(lit)), marking->paint);
        return;
    }
    effect_draw(effects, EFFECT_SPRITE_DOT,
                (Placement){.at = at, .scale = 5.5F / DOT_RADIUS, .tint = marking->paint.edge});
    effect_draw(effects, EFFECT_SPRITE_DOT,
                (Placement){.at = at, .scale = 3.4F / DOT_RADIUS, .tint = marking->paint.line});
}

static void marks_draw(const EffectContext *effects, const AttackPath *path, const Marking *marking)
{
    float next = marking->first;
    int mark = 0;
    for (int point = 1; point < path->point_count; point++) {
        Vec step = vec_sub(path->points[point], path->points[point - 1]);
        float length = vec_length(step);
        Vec along = vec_scaled(step, 1 / length);
        while (next < length && (float)mark < marking->laid) {
            Vec at = vec_add(path->points[point - 1], vec_scaled(along, next));
            if (!rect_contains(marking->clear, at))
                mark_draw(effects, marking, mark++, at, along);
            next += MARK_SPACING;
        }
        next -= length;
    }
}

static float path_length(const AttackPath *path)
{
    float length = 0;
    for (int point = 1; point < path->point_count; point++)
        length += vec_length(vec_sub(path->points[point], path->points[point - 1]));
    return length;
}

// A target on the floor, with an arrow over it.
static void landing_draw(const EffectContext *effects, Vec at, float width, Paint paint)
{
    float half = width / 2 + 16;
    shape_ellipse(effects->canvas, at, (Vec){half + 3, 11}, paint.edge);
    shape_ellipse(effects->canvas, at, (Vec){half, 8.5F}, paint.line);
    shape_ellipse(effects->canvas, at, (Vec){half - 7, 5}, paint.edge);
    shape_ellipse(effects->canvas, at, (Vec){half * 0.3F, 2.8F}, paint.line);
    Vec tip = {at.x, at.y - 14 - 8 * fabsf(sinf(effects->now * 0.2F))};
    chevron_draw(effects->canvas, tip, (Vec){0, 1}, 11, paint);
}

// The chevrons light one by one, and the last as the attack comes; for a held attack they stop short.
static Marking marking_for_warning(const Frame *frame, const AttackPath *path, bool alone, Marking marking)
{
    const Actor *owner = &frame->tableau.actors[path->owner];
    const ActorType *traveller = &frame->rules.cast->types[path->type];
    float room = floorf((path_length(path) - marking.clear.width / 2) / MARK_SPACING);
    float most =
        clamp_float(room, 1, alone || path->type == owner->type ? CHEVRONS_ALONE : CHEVRONS_AMONG_MANY);
    marking.chevrons = warning_share(frame, owner) * most;
    marking.laid = 1 + DOTS_LAID_PER_TICK * frame_since(frame, owner->pose_since);
    marking.size = traveller->card > 0 ? 12 : fmaxf(8, 0.36F * fixed_to_float(traveller->height));
    if (is_held(frame, owner)) {
        marking.chevrons = fminf(marking.chevrons, fmaxf(most - 1, 1));
        marking.paint = (Paint){COLOUR_INK, COLOUR_MARIGOLD};
    }
    return marking;
}

static void path_draw(const EffectContext *effects, const Frame *frame, const AttackPaths *forecast,
                      const AttackPath *path)
{
    int siblings = 0;
    bool any_lands = false;
    for (const AttackPath *other = forecast->paths; other < forecast->paths + forecast->count; other++) {
        siblings += other->owner == path->owner;
        any_lands |= other->owner == path->owner && other->lands;
    }
    const Actor *owner = &frame->tableau.actors[path->owner];
    const ActorType *traveller = &frame->rules.cast->types[path->type];
    Marking marking = {.paint = {traveller->touch_damage > 0 ? COLOUR_WIRE : COLOUR_TEAL, COLOUR_PAPER},
                       .clear = rect_grown(rect_of_box(actor_box(&frame->rules, owner)), 26, 20),
                       .laid = INFINITY};
    if (owner->pose == POSE_WARN)
        marking = marking_for_warning(frame, path, siblings == 1, marking);
    else if (!any_lands)
        return;
    else if (path->lands) // measured from the end, so that the dots stand still as it flies
        marking.first =
            fmodf(path_length(path) + vec_length(vec_sub(path->points[path->point_count - 1], path->landing)),
                  MARK_SPACING);
    marks_draw(effects, path, &marking);
    if (path->lands)
        landing_draw(effects, path->landing, fixed_to_float(traveller->width), marking.paint);
}

void telegraph_draw_paths(const EffectContext *effects, const Frame *frame, const AttackPaths *forecast)
{
    for (const AttackPath *path = forecast->paths; path < forecast->paths + forecast->count; path++)
        path_draw(effects, frame, forecast, path);
}

// ---- Marks on the attacker ----

void telegraph_draw_rope(const EffectContext *effects, const Frame *frame, const Actor *actor,
                         const Animator *animator)
{
    const ActorType *type = actor_type(&frame->rules, actor);
    Vec end = vec_sub(animator->placement.at, (Vec){0, fixed_to_float(type->height) - 14});
    Vec top = {end.x - 6 * animator->sway.x, fixed_to_float(frame->tableau.view.y) - 20};
    effect_draw_rope(effects, end, top);
}

// A shield grows before it during the warning, and throws a button back for as long as the stance lasts.
static void stance_draw(const EffectContext *effects, const Frame *frame, const Actor *actor)
{
    Rect box = rect_of_box(actor_box(&frame->rules, actor));
    float way = (float)actor->facing;
    float ahead = way < 0 ? 180 : 0;
    float radius = box.height * 0.72F;
    Vec centre = vec_add(rect_centre(box), (Vec){way * (box.width / 2 + 22 - radius), -6});
    float reach = 46 * (actor->pose == POSE_WARN ? warning_share(frame, actor) : 1);
    bool raised = actor->pose == POSE_ATTACK;
    shape_arc(effects->canvas, centre, radius, ahead - reach - 2, ahead + reach + 2, raised ? 12 : 7,
              COLOUR_PAPER);
    shape_arc(effects->canvas, centre, radius, ahead - reach, ahead + reach, raised ? 7 : 3.5F, COLOUR_TEAL);
    Vec front = {centre.x + way * radius, centre.y};
    Vec back[] = {{front.x + way * 56, front.y + 16},
                  {front.x + way * 14, front.y},
                  {front.x + way * 56, front.y - 16}};
    shape_polyline(effects->canvas, back, COUNT_OF(back), 7, COLOUR_PAPER);
    shape_polyline(effects->canvas, back, COUNT_OF(back), 3.5F, COLOUR_WIRE);
    Vec along = vec_sub(back[2], back[1]);
    chevron_draw(effects->canvas, back[2], vec_scaled(along, 1 / vec_length(along)), 8,
                 (Paint){COLOUR_WIRE, COLOUR_PAPER});
    effect_draw(effects, EFFECT_SPRITE_BUTTON, (Placement){.at = back[0], .scale = 0.8F});
}

// The musician's sign for a pause, in a ring that runs out when the blow can be held no longer.
static void hold_draw(const EffectContext *effects, const Frame *frame, const Actor *actor, Vec at)
{
    float ticks = frame_since(frame, actor->pose_since) - ATTACK_TAP_TICKS;
    int32_t longest = actor_type(&frame->rules, actor)->warn_ticks + frame->rules.tuning->played.hold_ticks;
    float left = 1 - ticks / (float)max_i32(longest - ATTACK_TAP_TICKS, 1);
    shape_arc(effects->canvas, at, 25, -92, -88 + 356 * left, 8, COLOUR_PAPER);
    shape_arc(effects->canvas, at, 25, -90, -90 + 356 * left, 4, COLOUR_PLUM);
    effect_draw(effects, EFFECT_SPRITE_HOLD,
                (Placement){.at = at, .scale = 0.95F + 0.4F * (1 - ease(ticks / 8))});
}

// The way up to a weak spot may be by a ring that is itself above the view. False if there is none.
static bool ring_overhead_draw(const EffectContext *effects, const Frame *frame)
{
    const Level *level = frame->rules.level;
    Box overhead = view_box(&frame->tableau);
    overhead.bottom = overhead.top;
    overhead.top = level->rooms[frame->tableau.room].box.top;
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        if (level->things[thing].kind != THING_RING)
            continue;
        Point ring = box_centre(thing_box(&frame->rules, &frame->tableau, thing));
        if (!box_contains(overhead, ring))
            continue;
        Vec badge = {fixed_to_float(ring.x), fixed_to_float(overhead.bottom) + 160};
        shape_ring(effects->canvas, badge, 17, 12, COLOUR_INK);
        shape_ring(effects->canvas, badge, 17, 7, COLOUR_GILT);
        Vec above = {badge.x, badge.y - 62 - 12 * fabsf(sinf(effects->now * PI_F / 30))};
        effect_draw(effects, EFFECT_SPRITE_POINTER, (Placement){.at = above, .scale = 1.8F, .turn = 180});
        return true;
    }
    return false;
}

static void weak_spot_draw(const EffectContext *effects, const Frame *frame, const Animator *animator)
{
    // The pivot is where the key goes into the case; its bow is further back.
    Vec spot = vec_add(animator_pivot(animator, ATTACHMENT_WEAK_SPOT), (Vec){-36 * animator->facing, 0});
    Rect view = rect_of_box(view_box(&frame->tableau));
    if (!rect_contains(view, spot)) {
        if (spot.y < view.y + view.height / 2 && ring_overhead_draw(effects, frame))
            return;
        // From the edge of the view, clear of the panels in its corners.
        Vec edge = {clamp_float(spot.x, view.x + 70, view.x + view.width - 70),
                    clamp_float(spot.y, view.y + 200, view.y + 520)};
        float degrees = vec_degrees(vec_sub(spot, edge));
        Vec at = vec_add(edge, vec_scaled(vec_heading(degrees), 14 * fabsf(sinf(effects->now * PI_F / 30))));
        effect_draw(effects, EFFECT_SPRITE_POINTER,
                    (Placement){.at = at, .scale = 1.8F, .turn = degrees - 90});
        return;
    }
    effect_draw_pulse(effects, spot, 34);
    Vec above = {spot.x, spot.y - 42 - 12 * fabsf(sinf(effects->now * PI_F / 30))};
    effect_draw(effects, EFFECT_SPRITE_POINTER, (Placement){.at = above, .scale = 1.8F});
}

void telegraph_draw_overlay(const EffectContext *effects, const Frame *frame, const Actor *actor,
                            const Animator *animator)
{
    if (actor->pose == POSE_RECOVER && animator->rig->attachments[ATTACHMENT_WEAK_SPOT] != ROOT_PIECE)
        weak_spot_draw(effects, frame, animator);
    const BehaviourCode *behaviour = actor_behaviour(&frame->rules, actor);
    if ((actor->pose == POSE_WARN || actor->pose == POSE_ATTACK) && actor->aim == AIM_SECOND &&
        behaviour->weak_side == WEAK_EXCEPT_FRONT && behaviour->second_move_is_harmless)
        stance_draw(effects, frame, actor);
    if (actor->pose != POSE_WARN)
        return;
    float ticks = frame_since(frame, actor->pose_since);
    float pop = ticks < 8 ? 0.3F + ticks / 8 * 0.7F + 0.5F * sinf(ticks / 8 * PI_F) : 1;
    Vec over = vec_add(animator->placement.at, (Vec){0, rig_bounds(animator->rig).y - 22});
    over.y = fmaxf(over.y, fixed_to_float(view_open_box(&frame->tableau).top) + 20);
    if (is_held(frame, actor))
        hold_draw(effects, frame, actor, over);
    else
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
