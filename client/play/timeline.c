#include "play/timeline.h"

#include "play/interpolation.h"

static int32_t clock_at(const Timeline *timeline, int32_t index)
{
    return timeline->tableaux[index].bill.clock;
}

const Tableau *timeline_newest(const Timeline *timeline)
{
    return timeline->count > 0 ? &timeline->tableaux[timeline->newest] : NULL;
}

const Tableau *timeline_find(const Timeline *timeline, int32_t clock)
{
    for (int32_t i = 0; i < timeline->count; i++) {
        if (clock_at(timeline, i) == clock)
            return &timeline->tableaux[i];
    }
    return NULL;
}

static int32_t make_room(Timeline *timeline)
{
    if (timeline->count < TIMELINE_LENGTH)
        return timeline->count++;
    int32_t oldest = 0;
    for (int32_t i = 1; i < timeline->count; i++) {
        if (clock_at(timeline, i) < clock_at(timeline, oldest))
            oldest = i;
    }
    return oldest;
}

bool timeline_add(Timeline *timeline, const Tableau *tableau)
{
    const Tableau *newest = timeline_newest(timeline);
    bool is_newest = !newest || tableau->bill.clock > newest->bill.clock;
    if (is_newest && (!newest || !interpolation_possible(newest, tableau)))
        timeline->cut_clock = tableau->bill.clock;
    int32_t index = make_room(timeline);
    timeline->tableaux[index] = *tableau;
    if (is_newest)
        timeline->newest = index;
    return is_newest;
}

void timeline_sample(const Timeline *timeline, const Programme *programme, int32_t clock, Tableau *moment)
{
    const Tableau *earlier = NULL;
    const Tableau *later = NULL;
    for (const Tableau *kept = timeline->tableaux; kept < timeline->tableaux + timeline->count; kept++) {
        if (kept->bill.clock <= clock && (!earlier || kept->bill.clock > earlier->bill.clock))
            earlier = kept;
        if (kept->bill.clock > clock && (!later || kept->bill.clock < later->bill.clock))
            later = kept;
    }
    if (!earlier) {
        *moment = *(later ? later : timeline->tableaux);
        return;
    }
    Rules rules = programme_rules(programme, earlier->bill.act);
    interpolation_at(&rules, earlier, later, clock, moment);
}

void timeline_sample_since_cut(const Timeline *timeline, const Programme *programme, int32_t clock,
                               Tableau *moment)
{
    timeline_sample(timeline, programme, max_i32(clock, timeline->cut_clock), moment);
    // Only a server that lies could put another stage between two snapshots of this one.
    if (moment->bill.act != timeline_newest(timeline)->bill.act)
        *moment = *timeline_newest(timeline);
}
