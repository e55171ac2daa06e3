#include "sim/beat.h"

enum { QUICKEST_BEAT_TICKS = 12 };

static int32_t length_of_next(const Rules *rules, const Tableau *tableau)
{
    const MetronomeTuning *tuning = &rules->tuning->metronome;
    int32_t steps = tableau->beat.blows + max_i32(tableau->beat.movement - MOVEMENT_FIRST, 0);
    int32_t length = tuning->beat_ticks - steps * tuning->quicker_per_blow_ticks;
    return max_i32(actor_scaled_ticks(rules, tableau, length), QUICKEST_BEAT_TICKS);
}

void beat_start(const Rules *rules, Tableau *tableau, const Actor *boss, Movement movement)
{
    int32_t full = max_i32(actor_type(rules, boss)->card, 1);
    int32_t blows = (full - boss->card) * BLOWS_PER_MOVEMENT / full;
    tableau->beat = (Beat){
        .since = tableau->tick, .section = SECTION_ANDANTE, .blows = blows, .movement = (int32_t)movement};
    tableau->beat.length_ticks = length_of_next(rules, tableau);
    if (movement != MOVEMENT_ONLY && tableau->match.phase != PHASE_REHEARSAL)
        tableau_emit(tableau, EVENT_MOVEMENT, tableau->tansy.body.at, 0, (int32_t)movement);
}

int32_t beat_ticks_to_downbeat(const Tableau *tableau)
{
    const Beat *beat = &tableau->beat;
    return beat->since + (BEATS_PER_BAR - beat->count % BEATS_PER_BAR) * beat->length_ticks - tableau->tick;
}

bool beat_plays_softly(const Tableau *tableau)
{
    return tableau->beat.movement != MOVEMENT_ONLY && !glove_has_player(&tableau->glove) &&
           tableau_takes_lost_here(tableau) > 0;
}

int32_t beat_damage_spared(const Tableau *tableau, int32_t damage)
{
    return beat_plays_softly(tableau) ? damage / 4 : 0;
}

void beat_keep_time(const Rules *rules, Tableau *tableau)
{
    Beat *beat = &tableau->beat;
    if (beat->section == SECTION_SILENT || tableau->tick < beat->since + beat->length_ticks)
        return;
    beat->count++;
    beat->since = tableau->tick;
    beat->length_ticks = length_of_next(rules, tableau);
}

void beat_stop(Tableau *tableau, const Actor *actor)
{
    (void)actor;
    tableau->beat = (Beat){0};
}

BossFight beat_fight(const Tableau *tableau)
{
    static const FightPhase PHASES[SECTION_COUNT] = {[SECTION_ANDANTE] = FIGHT_STALKING,
                                                     [SECTION_COUNT_IN] = FIGHT_WARNING,
                                                     [SECTION_PRESTO] = FIGHT_CHARGING,
                                                     [SECTION_FERMATA] = FIGHT_EXPOSED};
    const Beat *beat = &tableau->beat;
    return (BossFight){PHASES[beat->section], beat->blows, beat_beats_played(beat)};
}

int32_t beat_bar_ticks(const Tableau *tableau)
{
    return tableau->beat.length_ticks * BEATS_PER_BAR;
}
