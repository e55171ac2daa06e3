#include "client/net/interpolation.h"

#include "sim/machinery.h"

// No body or view moves so far in a tick; one that did was put there.
enum { TELEPORT_SPEED = PX(64) };
// A change of speed that only a jump, a blow or a landing gives.
enum { IMPULSE = PX(4) };
// Nothing can be guessed about a longer gap between snapshots.
enum { LONGEST_SPAN = TICKS_PER_SECOND };

bool interpolation_possible(const Tableau *earlier, const Tableau *later)
{
    return earlier->match.epoch == later->match.epoch && earlier->match.act == later->match.act &&
           earlier->cut == later->cut && earlier->tick <= later->tick;
}

static void lerp_position(Point from, Point to, float fraction, int32_t ticks, Point *position)
{
    if (point_distance(from, to) / ticks < TELEPORT_SPEED)
        *position = point_plus(from, point_scaled(point_minus(to, from), fraction));
}

// Takes the bodies and the view of `state` to positions between those of `from` and `to`.
static void lerp_positions(const Tableau *from, const Tableau *to, float fraction, Tableau *state)
{
    int32_t ticks = max_i32(to->tick - from->tick, 1);
    lerp_position(from->view, to->view, fraction, ticks, &state->view);
    lerp_position(from->tansy.body.at, to->tansy.body.at, fraction, ticks, &state->tansy.body.at);
    if (from->tansy.shot.until == to->tansy.shot.until)
        lerp_position(from->tansy.shot.at, to->tansy.shot.at, fraction, ticks, &state->tansy.shot.at);
    if (from->glove.present && to->glove.present)
        lerp_position(from->glove.at, to->glove.at, fraction, ticks, &state->glove.at);
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *was = &from->actors[slot];
        if (was->id != 0 && was->id == to->actors[slot].id)
            lerp_position(was->body.at, to->actors[slot].body.at, fraction, ticks,
                          &state->actors[slot].body.at);
    }
}

// An impulse comes at one moment between two snapshots, and their speeds tell when. Spread evenly over the
// gap, a jump would start too soon and too slowly.
static Fixed position_around_impulse(Fixed from, Fixed from_speed, Fixed to, Fixed to_speed, int32_t ticks,
                                     int32_t span)
{
    Fixed position = to_speed != 0 ? to - to_speed * (span - ticks) : from + from_speed * ticks;
    bool turned = sign_i32(from_speed) * sign_i32(to_speed) < 0;
    Fixed furthest = turned ? from + from_speed * ticks : from;
    return clamp_i32(position, min_i32(min_i32(from, furthest), to), max_i32(max_i32(from, furthest), to));
}

static void place_impulse(const Body *from, const Body *to, int32_t ticks, int32_t span, Body *body)
{
    if (abs_i32(to->speed.x - from->speed.x) > IMPULSE)
        body->at.x = position_around_impulse(from->at.x, from->speed.x, to->at.x, to->speed.x, ticks, span);
    if (abs_i32(to->speed.y - from->speed.y) > IMPULSE)
        body->at.y = position_around_impulse(from->at.y, from->speed.y, to->at.y, to->speed.y, ticks, span);
}

static void place_impulses(const Tableau *from, const Tableau *to, Tableau *state)
{
    int32_t ticks = state->tick - from->tick;
    int32_t span = to->tick - from->tick;
    if (ticks == span || span > EXTRAPOLATION_TICKS)
        return;
    place_impulse(&from->tansy.body, &to->tansy.body, ticks, span, &state->tansy.body);
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        if (from->actors[slot].id != 0 && from->actors[slot].id == to->actors[slot].id)
            place_impulse(&from->actors[slot].body, &to->actors[slot].body, ticks, span,
                          &state->actors[slot].body);
    }
}

// Timers tell exactly when a pose began, so it can be shown on its own tick.
static void take_started_poses(const Tableau *later, Tableau *state)
{
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *next = &later->actors[slot];
        Actor *actor = &state->actors[slot];
        bool same_pose = next->id == actor->id && next->pose_since == actor->pose_since;
        if (next->id == 0 || same_pose || next->pose_since > state->tick)
            continue;
        *actor = *next;
        actor->body.at =
            point_minus(next->body.at, point_scaled(next->body.speed, (float)(later->tick - state->tick)));
    }
}

void interpolation_extrapolate(const Rules *rules, const Tableau *state, Body *body)
{
    Point step = {body->speed.x, body->footing == FOOTING_AIR ? body->speed.y : 0};
    Point next = point_plus(point_plus(body->at, step), thing_motion(rules, state, body->deck));
    bool lands = step.y > 0 && tile_of(next.y) != tile_of(body->at.y - 1) &&
                 tile_supports(level_tile(rules->level, tile_of(next.x), tile_of(next.y)));
    if (lands)
        next.y = tile_of(next.y) * TILE;
    body->at = next;
}

static void extrapolate_all(const Rules *rules, Tableau *state)
{
    Tansy *tansy = &state->tansy;
    if (tansy->state == TANSY_ON_STAGE)
        interpolation_extrapolate(rules, state, &tansy->body);
    if (tansy->shot.until > state->tick)
        tansy->shot.at = point_plus(tansy->shot.at, (Point){tansy->shot.speed, tansy->shot.climb});
    if (state->glove.body_id == 0)
        state->glove.at = point_plus(state->glove.at, state->glove.speed);
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        if (state->actors[slot].id != 0)
            interpolation_extrapolate(rules, state, &state->actors[slot].body);
    }
}

// A replay may be of other rules, so what machinery_step would do is worked out from the two snapshots.
static void step_as_recorded(const Tableau *later, Tableau *state)
{
    int32_t ticks_left = later->tick - state->tick++;
    for (int32_t slot = 0; slot < COUNT_OF(state->decks); slot++) {
        DeckProgress *deck = &state->decks[slot];
        DeckProgress end = later->decks[slot];
        // The later snapshot has its own last step, and the rest are spread evenly.
        deck->step =
            ticks_left > 1 ? (end.progress - end.step - deck->progress) / (ticks_left - 1) : end.step;
        deck->progress += deck->step;
    }
    if (later->beat.count > state->beat.count && later->beat.since <= state->tick)
        state->beat = later->beat;
}

void interpolation_at(const Rules *rules, const Tableau *earlier, const Tableau *later, int32_t clock,
                      Tableau *state)
{
    *state = *earlier;
    state->match.clock = clock;
    int32_t span = phase_runs_stage(earlier->match.phase) && !rules->replay_motion ? EXTRAPOLATION_TICKS : 0;
    if (later)
        span = interpolation_possible(earlier, later) ? later->tick - earlier->tick : 0;
    int32_t ticks = span > LONGEST_SPAN ? 0 : clamp_i32(clock - earlier->match.clock, 0, span);
    for (int32_t i = 0; i < ticks; i++) {
        if (later && rules->replay_motion)
            step_as_recorded(later, state);
        else
            machinery_step(rules, state);
        if (!later)
            extrapolate_all(rules, state);
    }
    if (later && ticks > 0) {
        take_started_poses(later, state);
        lerp_positions(earlier, later, (float)ticks / (float)span, state);
        place_impulses(earlier, later, state);
    }
}

void interpolation_blend(const Tableau *before, float fraction, Tableau *tableau)
{
    if (interpolation_possible(before, tableau))
        lerp_positions(before, tableau, fraction, tableau);
}

Point interpolation_deck_offset(const Rules *rules, const Tableau *tableau, float fraction, int32_t deck)
{
    return point_plus(thing_offset(rules, tableau, deck),
                      point_scaled(thing_motion(rules, tableau, deck), fraction - 1.0F));
}
