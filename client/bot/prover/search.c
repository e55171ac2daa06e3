#include "bot/prover/search.h"

enum {
    NOTE_EVERY_TICKS = 4,
    MOST_GAMBITS = 3,
    TRY_COST = 2 * STRIDE, // a cell that was tried once more is as promising as one this much further off
    ADRIFT_TRIES = 4,      // a try from mid-air counts as this many
    ADRIFT_DISTANCE = 12 * STRIDE,
    DAWDLE_TICKS = 8, // arriving this much later counts as one further off, which keeps proofs brisk
    FASTIDIOUS_TICKS = 250000,
    COMPASS_TILES = 4096,
    TILES_PER_TICK = 8,
};

enum { BRISK, HEADLONG, ONWARD_ANYHOW, UNTRIED, FIRST_KEY };

bool search_create(Search *search, const Rules *rules, const StageState *opening, uint32_t seed)
{
    search->random.state = seed;
    search->stage = *opening;
    search->furthest = (Furthest){CURTAIN_UP, 0, INT32_MAX, opening->tableau.tansy.body.at};
    plot_read(&search->plot, rules);
    if (!compass_create(&search->compass, rules, &opening->tableau) || !archive_create(&search->archive) ||
        !keylog_create(&search->log))
        return false;
    search->hunches[BRISK] = (Hunch){.needle = TO_THE_END, .ambitious = true, .brisk = true};
    search->hunches[HEADLONG] = (Hunch){.needle = TO_THE_END, .ambitious = true};
    search->hunches[ONWARD_ANYHOW] = (Hunch){.needle = TO_THE_END};
    search->hunches[UNTRIED] = (Hunch){.needle = NO_NEEDLE};
    search->hunch_count = FIRST_KEY;
    for (int32_t needle = TO_THE_END + 1; needle < search->compass.needle_count; needle++)
        search->hunches[search->hunch_count++] = (Hunch){.needle = needle, .ambitious = true};
    return true;
}

void search_destroy(Search *search)
{
    for (int32_t hunch = 0; hunch < search->hunch_count; hunch++)
        agenda_free(&search->hunches[hunch].agenda);
    compass_destroy(&search->compass);
    archive_destroy(&search->archive);
    keylog_destroy(&search->log);
}

static void tell_hunch(Search *search, Hunch *hunch, int32_t cell, const Situation *situation)
{
    if (hunch->needle > TO_THE_END &&
        thing_spent(&search->stage.tableau, search->compass.needles[hunch->needle].thing)) {
        hunch->served = true;
        return;
    }
    int64_t due = situation->adrift ? ADRIFT_DISTANCE : 0;
    if (hunch->needle != NO_NEEDLE)
        due += compass_distance(&search->compass, hunch->needle, situation->bearing);
    if (hunch->brisk)
        due += search->stage.tableau.tick / DAWDLE_TICKS;
    if (hunch->ambitious)
        due -= (int64_t)situation->achieved * BARRIER / 2;
    search->out_of_room |= !agenda_add(&hunch->agenda, (Entry){due, cell});
}

static void note_if_furthest(Search *search, const Situation *situation)
{
    Furthest *furthest = &search->furthest;
    Point feet = search->stage.tableau.tansy.body.at;
    int32_t distance = compass_distance(&search->compass, TO_THE_END, feet);
    if (situation->achieved > furthest->achieved ||
        (situation->achieved == furthest->achieved && distance < furthest->distance)) {
        *furthest = (Furthest){search->last_hold, situation->achieved, distance, feet};
        keylog_keep(&search->log);
    }
}

// Returns the cell that she is in, and offers it this moment unless she was in it already.
static int32_t take_note(Search *search, int32_t cell_before)
{
    Situation situation = situation_of(&search->plot, &search->stage.tableau);
    note_if_furthest(search, &situation);
    int32_t known = search->archive.count;
    int32_t cell = archive_cell(&search->archive, &situation);
    search->out_of_room |= cell == NO_CELL;
    if (cell == NO_CELL || cell == cell_before)
        return cell;
    if (archive_offer(&search->archive, cell, situation.wear, &search->stage, search->last_hold,
                      &search->random))
        keylog_keep(&search->log);
    for (int32_t hunch = 0; hunch < search->hunch_count && cell == known; hunch++)
        tell_hunch(search, &search->hunches[hunch], cell, &situation);
    return cell;
}

static void press(Search *search, uint16_t keys)
{
    Intent intent = intent_of_keys(keys, search->log.holds[search->last_hold].keys);
    search->last_hold = keylog_add(&search->log, search->last_hold, keys);
    stage_step(&search->plot.rules, &search->stage, intent, (Intent){0});
    search->ticks++;
}

static void take_the_bow(Search *search)
{
    Point feet = search->stage.tableau.tansy.body.at;
    while (stage_outcome(&search->plot.rules, &search->stage.tableau) != OUTCOME_WON)
        press(search, 0);
    keylog_keep(&search->log);
    search->furthest = (Furthest){search->last_hold, INT32_MAX, 0, feet};
    search->found = true;
}

// False if the attempt is over, one way or the other.
static bool play_gambit(Search *search, int32_t needle, int32_t *cell)
{
    const Tableau *tableau = &search->stage.tableau;
    const Tansy *tansy = &tableau->tansy;
    Gambit gambit = gambit_draw(&search->plot, &search->compass, needle, tableau, &search->random);
    while (gambit.phase != GAMBIT_OVER) {
        bool plunging = tansy->swing == SWING_PLUNGE;
        press(search,
              gambit_keys(&gambit, &search->plot, tableau, search->log.holds[search->last_hold].keys));
        bool cut = tansy->state == TANSY_IN_DOOR;
        while (tansy->state == TANSY_IN_DOOR)
            press(search, 0);
        if (tansy->state == TANSY_BOWING)
            take_the_bow(search);
        if (tansy->state != TANSY_ON_STAGE || stage_outcome(&search->plot.rules, tableau) != OUTCOME_NONE)
            return false;
        if (cut || (plunging && tansy->swing != SWING_PLUNGE))
            gambit.phase = GAMBIT_OVER;
        if (gambit.phase == GAMBIT_OVER || tableau->tick % NOTE_EVERY_TICKS == 0)
            *cell = take_note(search, *cell);
    }
    return true;
}

static Hunch *choose_hunch(Search *search)
{
    // At first it looks for a way that is good to watch, and later for any.
    static const int32_t EARLY[] = {[BRISK] = 9, [ONWARD_ANYHOW] = 1, [UNTRIED] = 4, [FIRST_KEY] = 3};
    static const int32_t LATE[] = {
        [BRISK] = 1, [HEADLONG] = 8, [ONWARD_ANYHOW] = 2, [UNTRIED] = 5, [FIRST_KEY] = 3};
    const int32_t *share_of = search->ticks < FASTIDIOUS_TICKS ? EARLY : LATE;
    Hunch *chosen = NULL;
    for (int32_t index = 0, shares = 0; index < search->hunch_count; index++) {
        Hunch *hunch = &search->hunches[index];
        int32_t share = hunch->served || hunch->agenda.count == 0 ? 0 : share_of[min_i32(index, FIRST_KEY)];
        shares += share;
        if (share > 0 && random_below(&search->random, shares) < share)
            chosen = hunch;
    }
    return chosen;
}

static void make_attempt(Search *search)
{
    Hunch *hunch = choose_hunch(search);
    int32_t cell = hunch->agenda.entries[0].subject;
    bool adrift = search->archive.cells[cell].adrift;
    agenda_put_off_first(&hunch->agenda, adrift ? ADRIFT_TRIES * TRY_COST : TRY_COST);
    Foothold foothold = archive_pick(&search->archive, cell, &search->random);
    search->ticks++;
    if (!foothold.still)
        return;
    still_restore(foothold.still, &search->plot.rules, &search->stage);
    search->last_hold = foothold.last_hold;
    int32_t gambits = random_between(&search->random, 1, MOST_GAMBITS);
    while (gambits > 0 && play_gambit(search, hunch->needle, &cell))
        gambits--;
    keylog_rewind(&search->log);
    search->out_of_room |= search->log.count > KEYLOG_CAP - MOST_GAMBITS * GAMBIT_LONGEST_TICKS;
}

void search_step(Search *search)
{
    if (!compass_ready(&search->compass)) {
        search->out_of_room = !compass_set(&search->compass, COMPASS_TILES);
        search->ticks += COMPASS_TILES / TILES_PER_TICK;
    } else if (search->archive.count == 0) {
        take_note(search, NO_CELL);
        search->first_distance = search->furthest.distance;
    } else {
        make_attempt(search);
    }
}
