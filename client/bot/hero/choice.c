#include "bot/hero/choice.h"

#include "sim/body.h"

// A move is scored in the cost of ways, and the least score wins.
enum {
    STRIDE = 3, // places walked for one decision
    PATIENCE_TICKS = 150,
    NO_WAY_DISTANCE = 3000, // the distance of a spot from which she knows no way
    LEAP_RELUCTANCE = 12,
    FLUKE_RELUCTANCE = 40,
    CHANGE_RELUCTANCE = 15,
    MOST_GAIN = 200, // of distance, by one move
    SEARCH_RANGE = 12 * TILE,
    GAP_TILES = 16,
};

typedef struct {
    const Outlook *outlook;
    int32_t impatience;
    int32_t here; // the distance that she is measuring from
    Pilot best;
    Trial trial;
    int32_t score;
} Choice;

static int32_t distance_of(const Outlook *outlook, int32_t spot)
{
    if (spot == NO_SPOT)
        return COURSE_FAR;
    return min_i32(outlook->course->distances[spot] + outlook->course->penalties[spot], COURSE_FAR);
}

static int32_t weigh_harm(const Choice *choice, int32_t harm)
{
    if (harm >= HARM_OF_FALLING / 2)
        return harm;
    return scale_i32(harm, PATIENCE_TICKS, max_i32(PATIENCE_TICKS, choice->impatience));
}

static void consider(Choice *choice, Pilot pilot)
{
    int32_t harm_limit = choice->impatience > PATIENCE_TICKS ? HARM_OF_FALLING : choice->score + MOST_GAIN;
    Trial trial = trial_run(choice->outlook, pilot, max_i32(harm_limit, 0));
    int32_t score = min_i32(distance_of(choice->outlook, trial.spot) - choice->here, NO_WAY_DISTANCE) +
                    weigh_harm(choice, trial.harm) + trial.ticks / 2;
    if (pilot.move.gait > GAIT_WALK)
        score += LEAP_RELUCTANCE;
    // A landing that she is not steering for may hang on a pixel.
    const Chart *chart = choice->outlook->chart;
    if (trial.spot != NO_SPOT && chart->spots[trial.spot].platform != pilot.move.platform &&
        !chart->platforms[pilot.move.platform].crest)
        score += FLUKE_RELUCTANCE;

    if (score < choice->score) {
        choice->best = pilot;
        choice->trial = trial;
        choice->score = score;
    }
}

static void consider_move(Choice *choice, Move move)
{
    consider(choice, (Pilot){.move = move});
}

static bool gains_unharmed(const Choice *choice)
{
    return choice->trial.harm == 0 && distance_of(choice->outlook, choice->trial.spot) < choice->here;
}

static Choice begin(const Outlook *outlook, int32_t spot, int32_t impatience)
{
    if (spot == NO_SPOT)
        spot = chart_spot_under(outlook->chart, outlook->rules, outlook->now, outlook->now->tansy.body.at);
    int32_t here = distance_of(outlook, spot);
    // Over a gap, any spot nearby will do to measure from.
    for (int32_t side = -GAP_TILES; here == COURSE_FAR && side <= GAP_TILES; side += 2) {
        Point at = outlook->now->tansy.body.at;
        at.x += side * TILE;
        here = distance_of(outlook, chart_spot_under(outlook->chart, outlook->rules, outlook->now, at));
    }
    return (Choice){outlook, impatience, here, .trial = {NO_SPOT, 0, HARM_OF_FALLING}, .score = COURSE_FAR};
}

// The course's next move; along a floor, several steps of it at once.
static Move planned_move(const Outlook *outlook, int32_t spot, int32_t stride)
{
    const Chart *chart = outlook->chart;
    const Way *way = &chart->ways[outlook->course->ways[spot]];
    for (int32_t steps = 1; steps < stride && way->move.gait == GAIT_WALK; steps++) {
        int32_t next = outlook->course->ways[way->to];
        if (next == NO_WAY || chart->spots[way->to].low || chart->ways[next].move.gait != GAIT_WALK ||
            way->move.platform != chart->spots[spot].platform ||
            chart->ways[next].move.platform != way->move.platform)
            break;
        way = &chart->ways[next];
    }
    return way->move;
}

static bool same_move(Move a, Move b)
{
    return a.gait == b.gait && a.platform == b.platform && a.place == b.place;
}

static void consider_charted(Choice *choice, int32_t spot)
{
    const Chart *chart = choice->outlook->chart;
    const Way *ways = &chart->ways[chart->spots[spot].first_way];
    for (int32_t i = 0; i < chart->spots[spot].way_count; i++) {
        bool worth = ways[i].door == NO_THING && distance_of(choice->outlook, ways[i].to) < choice->here;
        for (int32_t earlier = 0; earlier < i && worth; earlier++)
            worth = !same_move(ways[earlier].move, ways[i].move) ||
                    distance_of(choice->outlook, ways[earlier].to) >= choice->here;
        if (worth)
            consider_move(choice, ways[i].move);
    }
}

static void consider_place(Choice *choice, Move move)
{
    const Outlook *outlook = choice->outlook;
    const Body *body = &outlook->now->tansy.body;
    Point goal = chart_point(outlook->chart, outlook->rules, outlook->now, move.platform, move.place);
    Fixed across = abs_i32(goal.x - body->at.x);
    bool flying = body->footing == FOOTING_AIR;
    bool higher = goal.y < body->at.y - TILE / 2;
    bool lower = goal.y > body->at.y + TILE / 2;
    const bool worth_trying[GAIT_COUNT] = {
        [GAIT_WALK] = flying || (!higher && across > TILE / 2 && across < 5 * TILE),
        [GAIT_DROP] = lower && body_can_drop(outlook->rules, body),
        [GAIT_HOP] = !flying && !lower && across < 4 * TILE,
        [GAIT_JUMP] = !flying && across < 6 * TILE,
        [GAIT_GLIDE] = flying || across > 4 * TILE || outlook->chart->platforms[move.platform].crest,
    };
    for (move.gait = GAIT_WALK; move.gait < GAIT_COUNT; move.gait++)
        if (worth_trying[move.gait])
            consider_move(choice, move);
}

static void consider_everything(Choice *choice)
{
    static const int32_t tiles_aside[] = {0, -1, 1, -3, 3, -7, 7};
    const Outlook *outlook = choice->outlook;
    const Chart *chart = outlook->chart;
    Point at = outlook->now->tansy.body.at;
    for (int32_t platform = 0; platform < chart->platform_count; platform++) {
        const Platform *candidate = &chart->platforms[platform];
        if (!box_contains(box_grown(candidate->sweep, SEARCH_RANGE, SEARCH_RANGE), at) ||
            !(candidate->crest || move_in_range(outlook->rules, at, candidate->sweep)))
            continue;
        int32_t tried[COUNT_OF(tiles_aside)];
        for (int i = 0; i < COUNT_OF(tiles_aside); i++) {
            Fixed x = at.x + tiles_aside[i] * TILE;
            Move move = move_toward(chart, outlook->rules, outlook->now, GAIT_WALK, platform, x);
            bool fresh = true;
            for (int earlier = 0; earlier < i; earlier++)
                fresh &= tried[earlier] != move.place;
            tried[i] = move.place;
            if (fresh)
                consider_place(choice, move);
        }
    }
}

static void consider_staying(Choice *choice, int32_t spot)
{
    Move move = move_wait(choice->outlook->chart, spot);
    consider_move(choice, move);
    move.gait = GAIT_DUCK;
    if (choice->trial.harm > 0)
        consider_move(choice, move);
}

Pilot choice_make(const Outlook *outlook, int32_t spot, int32_t impatience)
{
    const Chart *chart = outlook->chart;
    Choice choice = begin(outlook, spot, impatience);
    bool standing = outlook->now->tansy.body.footing != FOOTING_AIR && spot != NO_SPOT;
    if (spot != NO_SPOT && outlook->course->ways[spot] != NO_WAY) {
        const Way *way = &chart->ways[outlook->course->ways[spot]];
        if (way->door != NO_THING)
            return (Pilot){.move = way->move};
        consider_move(&choice, planned_move(outlook, spot, STRIDE));
        bool rides = way->move.gait == GAIT_WAIT && choice.trial.harm == 0 && impatience < PATIENCE_TICKS;
        if (gains_unharmed(&choice) || rides)
            return choice.best;
        consider_charted(&choice, spot);
        if (gains_unharmed(&choice))
            return choice.best;
    }
    if (standing)
        consider_staying(&choice, spot);
    bool restless = impatience > PATIENCE_TICKS / 3 && distance_of(outlook, spot) > 0;
    if (choice.trial.harm > 0 || distance_of(outlook, spot) == COURSE_FAR || restless)
        consider_everything(&choice);
    return choice.best;
}

Pilot choice_review(const Outlook *outlook, Pilot current, int32_t impatience)
{
    const Body *body = &outlook->now->tansy.body;
    int32_t spot = chart_footing(outlook->chart, outlook->rules, outlook->now, body);
    if (current.move.gait == GAIT_DOOR || trial_run(outlook, current, 0).harm == 0)
        return current;
    if (spot != NO_SPOT)
        return choice_make(outlook, spot, impatience);
    Choice choice = begin(outlook, spot, impatience);
    consider(&choice, current);
    choice.score -= CHANGE_RELUCTANCE;
    consider_everything(&choice);
    return choice.best;
}

Move choice_blunder(const Chart *chart, int32_t spot, Move meant, Random *random)
{
    static const Gait gaits[] = {GAIT_DUCK, GAIT_WALK, GAIT_HOP, GAIT_JUMP};
    Move move = meant;
    while (move.gait == meant.gait)
        move.gait = gaits[random_below(random, COUNT_OF(gaits))];
    // Meaning to stay, she steps to either side, perhaps off the end of her platform.
    if (meant.gait <= GAIT_DUCK && move.gait == GAIT_WALK)
        move.place = chart->spots[spot].place + (random_below(random, 2) ? STRIDE : -STRIDE);
    return move;
}
