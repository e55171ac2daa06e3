#include "bot/hero/errands.h"

#include "bot/hero/finale.h"
#include "sim/actor.h"
#include "sim/decks.h"
#include "sim/machinery.h"
#include "sim/props.h"
#include "sim/tansy.h"
#include "sim/view.h"

enum {
    ERRAND_REACH = 700, // in the cost of ways
    SHORT_DETOUR = 110, // for what she merely fancies
    ERRAND_TICKS = 15 * TICKS_PER_SECOND,
    CRANK_GUARD = PX(200),
    JUMP_REACH = PX(240),
};

typedef struct {
    Errands *errands;
    const Chart *chart;
    const Rules *rules;
    const Tableau *tableau;
    const Forecast *forecast;
    int32_t here;
} Review;

bool errands_create(Errands *errands, const Chart *chart)
{
    *errands = (Errands){.items = -1, .spot = NO_SPOT};
    return course_create(&errands->onward, chart) && course_create(&errands->aside, chart);
}

void errands_destroy(Errands *errands)
{
    course_destroy(&errands->onward);
    course_destroy(&errands->aside);
}

Course *errands_course(Errands *errands)
{
    return errands->spot == NO_SPOT ? &errands->onward : &errands->aside;
}

static int32_t spot_under(const Review *review, Point point)
{
    return chart_spot_under(review->chart, review->rules, review->tableau, point);
}

static int32_t spot_of_thing(const Review *review, int32_t thing)
{
    return spot_under(review, box_feet(thing_box(review->rules, review->tableau, thing)));
}

static bool lacks(const Review *review, int32_t thing)
{
    const Thing *pickup = &review->rules->level->things[thing];
    return pickup->kind == THING_PICKUP && pickup->pickup == PICKUP_ITEM &&
           !run_carries(&review->tableau->run, pickup->item) && !thing_spent(review->tableau, thing) &&
           thing_billed(review->rules, review->tableau, thing);
}

// Whether she can get there from here.
static bool find_onward(const Review *review, bool to_items)
{
    const Level *level = review->rules->level;
    Course *course = &review->errands->onward;
    course_clear(course, review->chart);
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        int32_t bearer = level->things[thing].link;
        bool borne = bearer != NO_THING && !thing_spent(review->tableau, bearer);
        if (to_items && lacks(review, thing))
            course_add_goal(course, spot_of_thing(review, borne ? bearer : thing), 0);
        else if (!to_items && level->things[thing].kind == THING_EXIT)
            course_add_goal(course, spot_of_thing(review, thing), 0);
    }
    course_spread(course, review->chart, review->rules, review->tableau, COURSE_FAR);
    return course->distances[review->here] < COURSE_FAR;
}

// Takes up the errand if it is within reach. On a deck, the same place at any stop will do.
static bool set_out(const Review *review, int32_t spot, int32_t thing, int32_t reach)
{
    Errands *errands = review->errands;
    if (spot == NO_SPOT)
        return false;
    const Platform *platform = &review->chart->platforms[review->chart->spots[spot].platform];
    spot = platform->first_spot + review->chart->spots[spot].place;
    if (spot != errands->spot || errands->aside.ferry_stalled != ferry_stalled(review->tableau)) {
        errands->aside.ferry_stalled = ferry_stalled(review->tableau);
        course_clear(&errands->aside, review->chart);
        for (int32_t stop = 0; stop < platform->stops; stop++)
            course_add_goal(&errands->aside, spot + stop * platform->places, 0);
        course_spread(&errands->aside, review->chart, review->rules, review->tableau, ERRAND_REACH);
    } else {
        reach = ERRAND_REACH;
    }
    bool within = errands->aside.distances[review->here] <= reach;
    errands->spot = within ? spot : NO_SPOT;
    if (thing != errands->thing)
        errands->since = review->tableau->tick;
    errands->thing = thing;
    errands->overhead = false;
    return within;
}

static bool is_foe(const ForecastBody *figure)
{
    return figure->part->playable && actor_standing(&figure->actor);
}

static bool tend_crank(const Review *review, int32_t crank)
{
    const Thing *ferry = &review->rules->level->things[review->rules->level->things[crank].carrier];
    if (review->tableau->gears[ferry->gear].progress >= deck_full_progress(ferry))
        return false;
    Point post = box_feet(thing_box(review->rules, review->tableau, crank));
    Point goal = post;
    Fixed nearest = CRANK_GUARD;
    for (int32_t index = 0; index < review->forecast->count; index++) {
        const ForecastBody *figure = &review->forecast->figures[index];
        Point at = figure->actor.body.at;
        if (is_foe(figure) && abs_i32(at.y - post.y) < TILE && abs_i32(at.x - post.x) < nearest) {
            nearest = abs_i32(at.x - post.x);
            goal.x = at.x;
        }
    }
    return set_out(review, spot_under(review, goal), NO_THING, ERRAND_REACH);
}

static bool chase_key(const Review *review)
{
    for (int32_t index = 0; index < review->forecast->count; index++) {
        const ForecastBody *figure = &review->forecast->figures[index];
        const Thing *mark = &review->rules->level->things[figure->actor.thing];
        bool loose = figure->actor.part == review->rules->cast->key;
        if ((loose || (is_foe(figure) && mark->bears != NO_THING)) &&
            set_out(review, spot_under(review, figure->actor.body.at), NO_THING, ERRAND_REACH))
            return true;
    }
    return false;
}

static bool wanted(const Review *review, int32_t index)
{
    const Thing *thing = &review->rules->level->things[index];
    const Tableau *tableau = review->tableau;
    int32_t creases = tansy_full_card(review->rules, &tableau->run) - tableau->tansy.card;
    if (thing->kind == THING_PROMPTER)
        return creases >= (review->errands->thing == index ? 1 : review->rules->tuning->tansy.paste_card);
    if (thing->kind == THING_CHALK_MARK)
        return !thing_spent(tableau, index);
    if (thing->kind != THING_PICKUP || !props_pickup_waiting(review->rules, tableau, index))
        return false;
    return (thing->pickup == PICKUP_PASTE && creases >= review->rules->tuning->tansy.paste_card) ||
           (thing->pickup == PICKUP_ITEM && review->errands->needs_items);
}

static bool fetch(const Review *review, int32_t thing)
{
    Errands *errands = review->errands;
    Box box = thing_box(review->rules, review->tableau, thing);
    if (errands->given_up[thing / 32] >> (thing % 32) & 1 || !box_overlaps(box, view_box(review->tableau)) ||
        !view_lit(review->rules, review->tableau, box_centre(box)))
        return false;
    int32_t spot = spot_of_thing(review, thing);
    if (spot == NO_SPOT)
        return false;
    const Spot *under = &review->chart->spots[spot];
    Fixed height =
        chart_point(review->chart, review->rules, review->tableau, under->platform, under->place).y -
        box.bottom;
    // Never to somewhere that it is a long way back from.
    int32_t setback = errands->onward.distances[spot] - errands->onward.distances[review->here];
    if (height > JUMP_REACH || setback > 2 * SHORT_DETOUR || !set_out(review, spot, thing, SHORT_DETOUR))
        return false;
    if (review->tableau->tick - errands->since > ERRAND_TICKS)
        errands->given_up[thing / 32] |= 1U << (thing % 32);
    errands->overhead = height >= review->rules->tuning->tansy.height;
    return true;
}

static bool find_errand(const Review *review)
{
    const Level *level = review->rules->level;
    int32_t finale = finale_spot(review->chart, review->rules, review->tableau, review->forecast);
    if (set_out(review, finale, NO_THING, ERRAND_REACH) ||
        (review->errands->needs_items && chase_key(review)))
        return true;
    int32_t current = review->errands->thing;
    if (review->errands->spot != NO_SPOT && current != NO_THING && wanted(review, current) &&
        fetch(review, current))
        return true;
    ThingList near = level_things_close(level, review->tableau->tansy.body.at);
    for (int32_t i = 0; i < near.count; i++) {
        int32_t thing = near.things[i];
        if (!thing_billed(review->rules, review->tableau, thing))
            continue;
        if (level->things[thing].kind == THING_CRANK && tend_crank(review, thing))
            return true;
        if (wanted(review, thing) && fetch(review, thing))
            return true;
    }
    return false;
}

void errands_review(Errands *errands, const Chart *chart, const Rules *rules, const Tableau *tableau,
                    const Forecast *forecast, int32_t spot)
{
    const Review review = {errands, chart, rules, tableau, forecast, spot};
    if (errands->items != tableau->run.items || errands->cut != tableau->cut ||
        (errands->needs_items && errands->onward.distances[spot] == 0)) {
        errands->items = tableau->run.items;
        errands->cut = tableau->cut;
        errands->needs_items = !find_onward(&review, false) && find_onward(&review, true);
    }
    if (!find_errand(&review)) {
        errands->spot = NO_SPOT;
        // Under the exit, and still on stage, she can only be too low for it.
        errands->overhead = !errands->needs_items;
    }
}
