#include "keeps/judge.h"

#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/stage.h"

// The medals' own words give these figures.
enum { EARLY_TRAIN_TICKS = 120 * TICKS_PER_SECOND, STAGEHAND_CUES = 5, GOOD_NOTICES = 10 };
enum { QUICK_CHANGE = 1 << BEHAVIOUR_CLACKER | 1 << BEHAVIOUR_CORKER | 1 << BEHAVIOUR_HOBBYHORSE };

static MedalSet medal_if(bool deserved, Medal medal)
{
    return deserved ? medal_bit(medal) : 0;
}

static bool is_harmless(const Part *part)
{
    return part->jeers > 0;
}

static bool is_moon(const Part *part)
{
    return part->behaviour == BEHAVIOUR_MOON;
}

static bool any_folded(const Rules *rules, const Tableau *tableau, bool (*matches)(const Part *))
{
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        if (thing->kind == THING_PUPPET && thing_spent(tableau, index) &&
            matches(&rules->cast->parts[thing->part]))
            return true;
    }
    return false;
}

static int32_t secrets_in(const Programme *programme)
{
    int32_t count = 0;
    for (int32_t act = 0; act < programme->act_count; act++)
        for (int32_t index = 0; index < programme->acts[act]->thing_count; index++)
            count += programme->acts[act]->things[index].kind == THING_SECRET;
    return count;
}

static MedalSet medals_for_clearing(const Programme *programme, const Clearance *done, const ActNotes *notes)
{
    const Run *run = &done->run;
    bool finale = done->act == programme->act_count - 1;
    bool unhit = run->hits_taken == done->opening.hits_taken;
    bool all_takes = run->takes == programme_rules(programme, done->act).tuning->tansy.takes;
    if (finale)
        return medal_bit(MEDAL_CLOSING_LINE) | medal_if(run->second_house, MEDAL_SECOND_HOUSE) |
               medal_if(unhit, MEDAL_STRICT_TIME) |
               medal_if(all_takes && done->opening.stages_cleared == done->act, MEDAL_ONE_TAKE);
    return medal_if(done->act == 0, MEDAL_WINDFALL) | medal_if(done->act == 1, MEDAL_SEA_LEGS) |
           medal_if(done->act == 2, MEDAL_HEAD_FOR_HEIGHTS) | medal_if(unhit, MEDAL_UNCREASED) |
           medal_if(!notes->jeered && run->jeers <= done->opening.jeers, MEDAL_NOT_A_MURMUR) |
           medal_if(done->act == 0 && done->ticks < EARLY_TRAIN_TICKS, MEDAL_EARLY_TRAIN) |
           medal_if(run->applause - done->opening.applause >= done->stage->encore_applause, MEDAL_ENCORE);
}

// `during` is any tableau of that act.
static void clear_act(ActNotes *notes, const Programme *programme, const Tableau *during, const Run *run,
                      int32_t ticks, Verdict *verdict)
{
    if (notes->cleared || !notes->took_part || !notes->plays[ROLE_HERO] || notes->stood_in)
        return;
    notes->cleared = true;
    verdict->clearance = (Clearance){.stage = programme->acts[during->bill.act],
                                     .act = during->bill.act,
                                     .epoch = during->bill.epoch,
                                     .opening = during->opening,
                                     .run = *run,
                                     .ticks = max_i32(ticks, 1),
                                     .unbroken = notes->unbroken,
                                     .double_bill = during->bill.double_bill};
    verdict->medals |= medals_for_clearing(programme, &verdict->clearance, notes);
}

// If the whole bow was lost on the way, the next act's opening still tells how this one ended.
static void infer_bow(Judge *judge, const Programme *programme, const Tableau *next, Verdict *verdict)
{
    const Tableau *last = &judge->last;
    if (next->bill.epoch == last->bill.epoch + 1 && next->bill.act == last->bill.act + 1 &&
        next->opening.stages_cleared == last->opening.stages_cleared + 1)
        clear_act(&judge->notes, programme, last, &next->opening,
                  next->opening.earlier_ticks - last->opening.earlier_ticks - BOW_TICKS, verdict);
}

static MedalSet medals_for_tansy(ActNotes *notes, const Programme *programme, const Tableau *last,
                                 const Tableau *now)
{
    Rules rules = programme_rules(programme, now->bill.act);
    notes->jeered |= now->run.jeers > last->run.jeers;
    return medal_if(now->multiplier >= rules.tuning->house.top_multiplier, MEDAL_OVATION) |
           medal_if(any_folded(&rules, now, is_moon) && !any_folded(&rules, last, is_moon), MEDAL_MOONSET) |
           medal_if(now->run.secrets > last->run.secrets && now->run.secrets >= secrets_in(programme),
                    MEDAL_EVERY_CUPBOARD);
}

// One bit, or none for the bare glove.
static uint32_t behaviour_played(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    return slot == NO_ACTOR ? 0 : 1U << actor_part(rules, &tableau->actors[slot])->behaviour;
}

static MedalSet medals_for_understudy(ActNotes *notes, const Rules *rules, const Tableau *last,
                                      const Tableau *now)
{
    int32_t notices = now->run.notices - last->run.notices;
    uint32_t playing = behaviour_played(rules, now);
    notes->notices += notices;
    notes->steps_in += now->run.possessions - last->run.possessions;
    notes->behaviours_played |= playing;
    for (const Pull *pull = now->pulls; pull < now->pulls + PULL_CAP; pull++)
        notes->cues_called += pull->thing != NO_THING && pull->cued && pull->since > last->tick;
    bool as_metronome = (playing | behaviour_played(rules, last)) == 1U << BEHAVIOUR_METRONOME;
    bool meddled = notes->steps_in + notes->cues_called > 0;
    return medal_if(notes->steps_in > 0, MEDAL_WALK_ON) |
           medal_if((notes->behaviours_played & QUICK_CHANGE) == QUICK_CHANGE, MEDAL_QUICK_CHANGE) |
           medal_if(notes->cues_called >= STAGEHAND_CUES, MEDAL_STAGEHAND) |
           medal_if(notes->notices >= GOOD_NOTICES, MEDAL_GOOD_NOTICES) |
           medal_if(as_metronome && notices > 0 && now->run.hits_taken > last->run.hits_taken,
                    MEDAL_BEATING_TIME) |
           medal_if(meddled && now->run.takes == 0, MEDAL_HELD_OVER);
}

static bool tops_the_bill(const Bill *bill, const bool seats[SEAT_COUNT])
{
    int32_t lead = bill->seats[0].applause - bill->seats[1].applause;
    return bill->double_bill && bill->phase == PHASE_ENDING && lead != 0 && seats[lead < 0];
}

// Of an act taken up part of the way through, the stage itself must say whether anyone has jeered.
static ActNotes first_notes(const Rules *rules, const Tableau *first, const bool plays[SEAT_COUNT])
{
    return (ActNotes){.plays = {plays[ROLE_HERO], plays[ROLE_UNDERSTUDY]},
                      .unbroken = ticks_into_act(first, first->tick) < TICKS_PER_SECOND,
                      .jeered =
                          first->run.jeers > first->opening.jeers || any_folded(rules, first, is_harmless)};
}

Verdict judge_follow(Judge *judge, const Programme *programme, const Tableau *confirmed,
                     const bool seats[SEAT_COUNT])
{
    Verdict verdict = {0};
    const Bill *bill = &confirmed->bill;
    Rules rules = programme_rules(programme, bill->act);
    ActNotes *notes = &judge->notes;
    bool plays[] = {seats[role_seat(bill, ROLE_HERO)], seats[role_seat(bill, ROLE_UNDERSTUDY)]};
    bool new_act = !judge->begun || bill->epoch != judge->last.bill.epoch;
    if (new_act && judge->begun)
        infer_bow(judge, programme, confirmed, &verdict);
    if (new_act || plays[0] != notes->plays[0] || plays[1] != notes->plays[1]) {
        *notes = first_notes(&rules, confirmed, plays);
        notes->stood_in = !new_act && !notes->unbroken;
        judge->last = *confirmed;
        judge->begun = true;
    }
    bool bowing = confirmed->tansy.state == TANSY_BOWING;
    notes->took_part |= bill->act != ACT_REHEARSAL && bill->phase != PHASE_ENDING && !bowing;
    if (notes->took_part && plays[ROLE_HERO])
        verdict.medals |= medals_for_tansy(notes, programme, &judge->last, confirmed);
    if (notes->took_part && plays[ROLE_UNDERSTUDY])
        verdict.medals |= medals_for_understudy(notes, &rules, &judge->last, confirmed);
    verdict.medals |= medal_if(notes->took_part && tops_the_bill(bill, seats), MEDAL_TOP_OF_THE_BILL);
    if (bowing)
        clear_act(notes, programme, confirmed, &confirmed->run,
                  ticks_into_act(confirmed, confirmed->tansy.state_since), &verdict);
    judge->last = *confirmed;
    return confirmed->run.tampered ? (Verdict){0} : verdict;
}
