#include "bot/chart/pilot.h"

enum {
    CLOSE_ENOUGH = PX(6),
    HOP_TICKS = 5,
    PAUSE_TICKS = 6,
    LONGEST_WALK_TICKS = 48,
    CREST_SLACK = PX(30),
};

// Lets go in time to stop on the place.
static int32_t direction_to(const Rules *rules, const Body *body, Fixed across)
{
    const TansyTuning *tansy = &rules->tuning->tansy;
    Fixed brakes = body->footing == FOOTING_AIR ? tansy->air_acceleration : tansy->ground_acceleration;
    Fixed skid = body->speed.x * abs_i32(body->speed.x) / (2 * brakes);
    return abs_i32(across - skid) <= CLOSE_ENOUGH ? 0 : sign_i32(across - skid);
}

static bool must_duck(const Rules *rules, const Body *body, int32_t direction)
{
    const TansyTuning *tansy = &rules->tuning->tansy;
    int32_t column = tile_of(body->at.x + direction * (tansy->width / 2 + tansy->run_speed));
    return tile_blocks(level_tile(rules->level, column, tile_of(body->at.y - tansy->height))) &&
           !tile_blocks(level_tile(rules->level, column, tile_of(body->at.y - 1)));
}

static bool holds_jump(const Pilot *pilot, const Body *body, bool glides)
{
    bool climbing = pilot->ticks == 0 || body->speed.y < 0;
    switch (pilot->move.gait) {
    case GAIT_HOP:
        return pilot->ticks < HOP_TICKS;
    case GAIT_JUMP:
        return climbing;
    case GAIT_GLIDE:
    case GAIT_VAULT:
        return climbing || glides;
    case GAIT_DRIFT:
        return pilot->flown && glides;
    case GAIT_DROP:
        return pilot->ticks == 0;
    default:
        return false;
    }
}

Intent pilot_steer(Pilot *pilot, const Chart *chart, const Rules *rules, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    Gait gait = pilot->move.gait;
    bool grounded = body->footing != FOOTING_AIR;
    bool sets_off = pilot->ticks == 0 && grounded;
    pilot->flown |= !grounded;

    Point goal = chart_point(chart, rules, tableau, pilot->move.platform, pilot->move.place);
    int32_t direction = direction_to(rules, body, goal.x - body->at.x);
    if (gait == GAIT_DUCK || (gait == GAIT_VAULT && body->at.y > goal.y + TILE && body->speed.y <= 0))
        direction = 0;

    Intent intent = {.held = direction < 0 ? BUTTON_LEFT : direction > 0 ? BUTTON_RIGHT : 0};
    bool glides = chart->platforms[pilot->move.platform].crest || abs_i32(goal.x - body->at.x) > TILE / 2;
    if (holds_jump(pilot, body, glides)) {
        intent.held |= BUTTON_JUMP;
        intent.pressed |= sets_off ? BUTTON_JUMP : 0;
    }
    if (gait == GAIT_DUCK || (gait == GAIT_DROP && sets_off) ||
        (gait == GAIT_WALK && grounded && must_duck(rules, body, direction)))
        intent.held |= BUTTON_DUCK;
    if (gait == GAIT_DOOR && sets_off)
        intent.pressed |= BUTTON_CONTEXT;
    pilot->ticks++;
    return intent;
}

int32_t pilot_arrival(const Pilot *pilot, const Chart *chart, const Rules *rules, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    const Move *move = &pilot->move;
    if (body->footing == FOOTING_AIR) {
        if (!chart->platforms[move->platform].crest || !tableau->tansy.gliding)
            return NO_SPOT;
        Point crest = chart_point(chart, rules, tableau, move->platform, 0);
        bool there = abs_i32(crest.x - body->at.x) < CREST_SLACK && body->at.y < crest.y;
        return there ? chart_spot(chart, rules, tableau, move->platform, 0) : NO_SPOT;
    }
    int32_t spot = chart_footing(chart, rules, tableau, body);
    if (spot == NO_SPOT || pilot->flown)
        return spot;
    if (move->gait != GAIT_WALK && move->gait != GAIT_DRIFT)
        return pilot->ticks >= PAUSE_TICKS ? spot : NO_SPOT;
    bool there = chart->spots[spot].platform == move->platform && chart->spots[spot].place == move->place;
    return (there && pilot->ticks > 0) || pilot->ticks >= LONGEST_WALK_TICKS ? spot : NO_SPOT;
}

Move move_wait(const Chart *chart, int32_t spot)
{
    return (Move){GAIT_WAIT, chart->spots[spot].platform, chart->spots[spot].place};
}

Move move_toward(const Chart *chart, const Rules *rules, const Tableau *tableau, Gait gait, int32_t platform,
                 Fixed x)
{
    int32_t places = chart->platforms[platform].places;
    int32_t margin = places > 2;
    int32_t place = chart_place_at(chart, rules, tableau, platform, x);
    return (Move){gait, platform, clamp_i32(place, margin, places - 1 - margin)};
}

bool move_in_range(const Rules *rules, Point at, Box platform)
{
    const TansyTuning *tansy = &rules->tuning->tansy;
    int32_t rise_ticks = tansy->jump_speed / rules->tuning->stage.gravity;
    Fixed fall = platform.bottom - (at.y - rise_ticks * tansy->jump_speed / 2 - TILE / 2);
    Fixed across = max_i32(platform.left - at.x, at.x - platform.right);
    return fall >= 0 && across / tansy->run_speed <= rise_ticks + fall / tansy->glide_fall_speed;
}
