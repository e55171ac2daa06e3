#include "profile/medal_tracker.h"

#include "sim/actor.h"
#include "sim/beat.h"
#include "sim/contest.h"
#include "sim/glove.h"
#include "sim/stage.h"

#include <assert.h>
#include <string.h>

// The medals' own words give these figures.
enum { EARLY_TRAIN_TICKS = 180 * TICKS_PER_SECOND, STAGEHAND_CUES = 5, GOOD_NOTICES = 10 };
enum { STRICT_TIME_BLOWS = 5 };
enum { QUICK_CHANGE = 1 << BEHAVIOUR_CLACKER | 1 << BEHAVIOUR_CORKER | 1 << BEHAVIOUR_HOBBYHORSE };

static_assert(BEHAVIOUR_COUNT <= 64, "ActProgress has a bit for each behaviour");

static MedalSet medal_if(bool earned, Medal medal)
{
    return earned ? medal_bit(medal) : 0;
}

static bool is_harmless(const ActorType *type)
{
    return type->jeers > 0;
}

static bool is_moon(const ActorType *type)
{
    return type->behaviour == BEHAVIOUR_MOON;
}

static bool any_folded(const Rules *rules, const Tableau *tableau, bool (*matches)(const ActorType *))
{
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        if (thing->kind == THING_PUPPET && thing_spent(tableau, index) &&
            matches(&rules->cast->types[thing->actor_type]))
            return true;
    }
    return false;
}

static int32_t secrets_in(const Playlist *playlist)
{
    int32_t count = 0;
    for (int32_t act = 0; act < playlist->act_count; act++)
        for (int32_t index = 0; index < playlist->acts[act]->thing_count; index++)
            count += playlist->acts[act]->things[index].kind == THING_SECRET;
    return count;
}

// By name, so that a medal stays with its stage when others are added before it.
static MedalSet medal_of_stage(const Level *stage)
{
    static const struct {
        const char *stage;
        Medal medal;
    } STAGES[] = {{"orchard", MEDAL_WINDFALL},      {"flat-iron", MEDAL_OUT_OF_STEAM},
                  {"sea", MEDAL_SEA_LEGS},          {"draught-excluder", MEDAL_CAST_OFF},
                  {"loft", MEDAL_HEAD_FOR_HEIGHTS}, {"understudy", MEDAL_AS_HERSELF}};
    for (int at = 0; at < COUNT_OF(STAGES); at++)
        if (strcmp(stage->name, STAGES[at].stage) == 0)
            return medal_bit(STAGES[at].medal);
    return 0;
}

static MedalSet medals_for_clearing(const Playlist *playlist, const ClearedAct *done,
                                    const ActProgress *progress)
{
    const Run *run = &done->run;
    bool unhit = run->hits_taken == done->run_at_start.hits_taken;
    bool whole_show = run_is_from_first_stage(&done->run_at_start, done->act);
    if (done->act == playlist->act_count - 1)
        return medal_bit(MEDAL_CLOSING_LINE) | medal_if(run->second_house, MEDAL_SECOND_HOUSE) |
               medal_if(unhit, MEDAL_STRICT_TIME) |
               medal_if(whole_show && run->opening_night, MEDAL_OPENING_NIGHT) |
               medal_if(whole_show && run_takes_lost(run) == 0, MEDAL_ONE_TAKE);
    MedalSet own = medal_of_stage(done->stage);
    // Only the long stages count for these. A boss's has nothing to jeer at, and is soon over.
    bool is_long =
        own & (medal_bit(MEDAL_WINDFALL) | medal_bit(MEDAL_SEA_LEGS) | medal_bit(MEDAL_HEAD_FOR_HEIGHTS));
    bool jeered = progress->jeered || run->jeers_earned > done->run_at_start.jeers_earned;
    return own | medal_if(is_long && unhit, MEDAL_UNCREASED) |
           medal_if(is_long && !jeered, MEDAL_NOT_A_MURMUR) |
           medal_if(own == medal_bit(MEDAL_WINDFALL) && done->ticks < EARLY_TRAIN_TICKS, MEDAL_EARLY_TRAIN) |
           medal_if(run_earns_encore(playlist, done->act, run), MEDAL_ENCORE);
}

// `during` is any tableau of that act.
static void clear_act(ActProgress *progress, const Playlist *playlist, const Tableau *during, const Run *run,
                      int32_t ticks, Achievements *achieved)
{
    if (progress->cleared || !progress->took_part || !progress->plays[ROLE_HERO] || progress->joined_late)
        return;
    progress->cleared = true;
    achieved->cleared_act = (ClearedAct){.stage = playlist->acts[during->match.act],
                                         .act = during->match.act,
                                         .epoch = during->match.epoch,
                                         .run_at_start = during->run_at_start,
                                         .run = *run,
                                         .ticks = max_i32(ticks, 1),
                                         .uninterrupted = progress->uninterrupted,
                                         .double_bill = during->match.double_bill};
    achieved->medals |= medals_for_clearing(playlist, &achieved->cleared_act, progress);
}

// If every snapshot of the bow was lost, the next act's starting state still tells how this one ended.
static void infer_cleared_act(MedalTracker *tracker, const Playlist *playlist, const Tableau *next,
                              Achievements *achieved)
{
    const Tableau *last = &tracker->last;
    if (next->match.epoch != last->match.epoch + 1 || next->match.act != last->match.act + 1 ||
        next->run_at_start.stages_cleared != last->run_at_start.stages_cleared + 1)
        return;
    Run run = next->run_at_start;
    run.applause_before_act = last->run.applause_before_act;
    clear_act(&tracker->progress, playlist, last, &run,
              run.earlier_ticks - last->run_at_start.earlier_ticks - BOW_TICKS, achieved);
}

// In a fight, a hit may end the chain before any snapshot has shown it at its height.
static bool had_ovation(const Tableau *last, const Tableau *now)
{
    const Events *events = &now->events;
    for (int32_t number = max_i32(max_i32(last->events.count, events->count - EVENT_CAP), 0);
         number < events->count; number++)
        if (events->ring[number % EVENT_CAP].kind == EVENT_OVATION)
            return true;
    return false;
}

static bool keeps_strict_time(const Playlist *playlist, const Tableau *now)
{
    return now->match.act == playlist->act_count - 1 && beat_blows_in_all(&now->beat) >= STRICT_TIME_BLOWS &&
           now->run.hits_taken == now->run_at_start.hits_taken;
}

static MedalSet medals_for_tansy(ActProgress *progress, const Playlist *playlist, const Tableau *last,
                                 const Tableau *now)
{
    Rules rules = playlist_rules(playlist, now->match.act);
    progress->jeered |= now->run.jeers > last->run.jeers;
    return medal_if(now->multiplier >= rules.tuning->house.top_multiplier || had_ovation(last, now),
                    MEDAL_OVATION) |
           medal_if(any_folded(&rules, now, is_moon) && !any_folded(&rules, last, is_moon), MEDAL_MOONSET) |
           medal_if(!progress->joined_late && keeps_strict_time(playlist, now), MEDAL_STRICT_TIME) |
           medal_if(now->run.secrets > last->run.secrets && now->run.secrets >= secrets_in(playlist),
                    MEDAL_EVERY_CUPBOARD);
}

// One bit, or none for the bare glove.
static uint64_t behaviour_played(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    return slot == NO_ACTOR ? 0 : UINT64_C(1) << actor_type(rules, &tableau->actors[slot])->behaviour;
}

static MedalSet medals_for_understudy(ActProgress *progress, const Rules *rules, const Tableau *last,
                                      const Tableau *now)
{
    int32_t notices = now->run.notices - last->run.notices;
    uint64_t playing = behaviour_played(rules, now);
    progress->notices += notices;
    progress->possessions += now->run.possessions - last->run.possessions;
    progress->behaviours_played |= playing;
    for (const Trigger *trigger = now->triggers; trigger < now->triggers + TRIGGER_CAP; trigger++)
        progress->cues_called += trigger->thing != NO_THING && trigger->cued && trigger->since > last->tick;
    uint64_t movements = UINT64_C(1) << BEHAVIOUR_METRONOME | UINT64_C(1) << BEHAVIOUR_METRONOME_SCHERZO |
                         UINT64_C(1) << BEHAVIOUR_METRONOME_FINALE;
    uint64_t lately = playing | behaviour_played(rules, last);
    bool as_metronome = lately != 0 && (lately & ~movements) == 0;
    bool interfered = progress->possessions + progress->cues_called > 0;
    return medal_if(progress->possessions > 0, MEDAL_WALK_ON) |
           medal_if((progress->behaviours_played & QUICK_CHANGE) == QUICK_CHANGE, MEDAL_QUICK_CHANGE) |
           medal_if(progress->cues_called >= STAGEHAND_CUES, MEDAL_STAGEHAND) |
           medal_if(progress->notices >= GOOD_NOTICES, MEDAL_GOOD_NOTICES) |
           medal_if(as_metronome && notices > 0 && now->run.hits_taken > last->run.hits_taken,
                    MEDAL_BEATING_TIME) |
           medal_if(interfered && now->run.takes == 0, MEDAL_HELD_OVER);
}

static bool won_double_bill(const MatchState *match, const bool seats[SEAT_COUNT])
{
    int32_t winner = contest_winner(match);
    return match->double_bill && winner != NO_WINNER && seats[winner];
}

// In a resumed act, only the stage's state can say whether there were Jeers.
static ActProgress initial_progress(const Rules *rules, const Tableau *first, const bool plays[SEAT_COUNT])
{
    return (ActProgress){.plays = {plays[ROLE_HERO], plays[ROLE_UNDERSTUDY]},
                         .uninterrupted = ticks_into_stage(first, first->tick) < TICKS_PER_SECOND,
                         .jeered = first->run.jeers > first->run_at_start.jeers ||
                                   any_folded(rules, first, is_harmless)};
}

Achievements medal_tracker_update(MedalTracker *tracker, const Playlist *playlist, const Tableau *confirmed,
                                  const bool seats[SEAT_COUNT])
{
    Achievements achieved = {0};
    const MatchState *match = &confirmed->match;
    Rules rules = playlist_rules(playlist, match->act);
    ActProgress *progress = &tracker->progress;
    bool plays[] = {seats[role_seat(match, ROLE_HERO)], seats[role_seat(match, ROLE_UNDERSTUDY)]};
    bool new_act = !tracker->begun || match->epoch != tracker->last.match.epoch;
    if (new_act && tracker->begun)
        infer_cleared_act(tracker, playlist, confirmed, &achieved);
    if (new_act || plays[0] != progress->plays[0] || plays[1] != progress->plays[1]) {
        *progress = initial_progress(&rules, confirmed, plays);
        progress->joined_late = !new_act && !progress->uninterrupted;
        tracker->last = *confirmed;
        tracker->begun = true;
    }
    bool bowing = confirmed->tansy.state == TANSY_BOWING;
    progress->took_part |= match->act != ACT_REHEARSAL && match->phase != PHASE_ENDING && !bowing;
    if (progress->took_part && plays[ROLE_HERO])
        achieved.medals |= medals_for_tansy(progress, playlist, &tracker->last, confirmed);
    if (progress->took_part && plays[ROLE_UNDERSTUDY])
        achieved.medals |= medals_for_understudy(progress, &rules, &tracker->last, confirmed);
    achieved.medals |= medal_if(progress->took_part && won_double_bill(match, seats), MEDAL_TOP_OF_THE_BILL);
    if (bowing)
        clear_act(progress, playlist, confirmed, &confirmed->run,
                  ticks_into_stage(confirmed, confirmed->tansy.state_since), &achieved);
    tracker->last = *confirmed;
    return confirmed->run.used_dev_keys ? (Achievements){0} : achieved;
}
