#include "bot/prover/search.h"

enum {
    NOTE_EVERY_TICKS = 4,
    MOST_MANOEUVRES = 3,
    TRY_COST = 2 * TILE_COST, // a cell that was tried once more is as promising as one this much further off
    FALLING_TRIES = 4,        // a try from mid-air counts as this many
    FALLING_DISTANCE = 12 * TILE_COST,
    TICKS_PER_DISTANCE = 8, // arriving this much later counts as one further off, which keeps proofs brisk
    EARLY_TICKS = 250000,
    HEURISTIC_TILES = 4096, // measured in one step
    TILES_PER_TICK = 8,     // measuring this many is as much effort as a tick
};

bool search_create(Search *search, const Rules *rules, const StageState *opening, uint32_t seed)
{
    search->random.state = seed;
    search->stage = *opening;
    search->furthest = (Furthest){ROOT_RUN, 0, INT32_MAX, opening->tableau.tansy.body.at};
    milestones_find(&search->milestones, rules);
    if (!heuristic_create(&search->heuristic, rules, &opening->tableau) ||
        !archive_create(&search->archive) || !input_tree_create(&search->inputs))
        return false;
    search->strategies[EARLIEST] =
        (Strategy){.goal = GOAL_END, .prefers_achieved = true, .prefers_early = true};
    search->strategies[MOST_ACHIEVED] = (Strategy){.goal = GOAL_END, .prefers_achieved = true};
    search->strategies[NEAREST] = (Strategy){.goal = GOAL_END};
    search->strategies[LEAST_TRIED] = (Strategy){.goal = NO_GOAL};
    search->strategy_count = FIRST_KEY;
    for (int32_t goal = GOAL_END + 1; goal < search->heuristic.goal_count; goal++)
        search->strategies[search->strategy_count++] = (Strategy){.goal = goal, .prefers_achieved = true};
    return true;
}

void search_destroy(Search *search)
{
    for (int32_t strategy = 0; strategy < search->strategy_count; strategy++)
        heap_free(&search->strategies[strategy].heap);
    heuristic_destroy(&search->heuristic);
    archive_destroy(&search->archive);
    input_tree_destroy(&search->inputs);
}

static void enqueue(Search *search, Strategy *strategy, int32_t cell, const StateSummary *summary)
{
    if (strategy->goal > GOAL_END &&
        thing_spent(&search->stage.tableau, search->heuristic.goals[strategy->goal].thing)) {
        strategy->key_fetched = true;
        return;
    }
    int64_t priority = summary->falling ? FALLING_DISTANCE : 0;
    if (strategy->goal != NO_GOAL)
        priority += heuristic_distance(&search->heuristic, strategy->goal, summary->bearing);
    if (strategy->prefers_early)
        priority += search->stage.tableau.tick / TICKS_PER_DISTANCE;
    if (strategy->prefers_achieved)
        priority -= (int64_t)summary->achieved * WALL_COST / 2;
    search->out_of_memory |= !heap_add(&strategy->heap, (HeapEntry){priority, cell});
}

static void note_if_furthest(Search *search, const StateSummary *summary)
{
    Furthest *furthest = &search->furthest;
    Point feet = search->stage.tableau.tansy.body.at;
    int32_t distance = heuristic_distance(&search->heuristic, GOAL_END, feet);
    if (summary->achieved > furthest->achieved ||
        (summary->achieved == furthest->achieved && distance < furthest->distance)) {
        *furthest = (Furthest){search->last_run, summary->achieved, distance, feet};
        input_tree_commit(&search->inputs);
    }
}

// Returns the cell that she is in, and offers it this moment unless she was in it already.
static int32_t take_note(Search *search, int32_t cell_before)
{
    StateSummary summary = state_summarise(&search->milestones, &search->stage.tableau);
    note_if_furthest(search, &summary);
    int32_t known = search->archive.count;
    int32_t cell = archive_cell(&search->archive, &summary);
    search->out_of_memory |= cell == NO_CELL;
    if (cell == NO_CELL || cell == cell_before)
        return cell;
    if (archive_offer(&search->archive, cell, summary.cost, &search->stage, search->last_run,
                      &search->random))
        input_tree_commit(&search->inputs);
    for (int32_t strategy = 0; strategy < search->strategy_count && cell == known; strategy++)
        enqueue(search, &search->strategies[strategy], cell, &summary);
    return cell;
}

static void press(Search *search, uint16_t keys)
{
    Intent intent = intent_of_keys(keys, search->inputs.runs[search->last_run].keys);
    search->last_run = input_tree_add(&search->inputs, search->last_run, keys);
    stage_step(&search->milestones.rules, &search->stage, intent, (Intent){0});
    search->ticks++;
}

static void take_the_bow(Search *search)
{
    Point feet = search->stage.tableau.tansy.body.at;
    while (stage_outcome(&search->milestones.rules, &search->stage.tableau) != OUTCOME_WON)
        press(search, 0);
    input_tree_commit(&search->inputs);
    search->furthest = (Furthest){search->last_run, INT32_MAX, 0, feet};
    search->found = true;
}

// False if the attempt is over, one way or the other.
static bool play_manoeuvre(Search *search, int32_t goal, int32_t *cell)
{
    const Tableau *tableau = &search->stage.tableau;
    const Tansy *tansy = &tableau->tansy;
    MacroAction action =
        macro_action_random(&search->milestones, &search->heuristic, goal, tableau, &search->random);
    while (action.phase != MACRO_OVER) {
        bool plunging = tansy->swing == SWING_PLUNGE;
        press(search, macro_action_keys(&action, &search->milestones, tableau,
                                        search->inputs.runs[search->last_run].keys));
        bool cut = tansy->state == TANSY_IN_DOOR;
        while (tansy->state == TANSY_IN_DOOR)
            press(search, 0);
        if (tansy->state == TANSY_BOWING)
            take_the_bow(search);
        if (tansy->state != TANSY_ON_STAGE ||
            stage_outcome(&search->milestones.rules, tableau) != OUTCOME_NONE)
            return false;
        if (cut || (plunging && tansy->swing != SWING_PLUNGE))
            action.phase = MACRO_OVER;
        if (action.phase == MACRO_OVER || tableau->tick % NOTE_EVERY_TICKS == 0)
            *cell = take_note(search, *cell);
    }
    return true;
}

static Strategy *choose_strategy(Search *search)
{
    // At first it looks for a way that is good to watch, and later for any.
    static const int32_t EARLY[] = {[EARLIEST] = 9, [NEAREST] = 1, [LEAST_TRIED] = 4, [FIRST_KEY] = 3};
    static const int32_t LATE[] = {
        [EARLIEST] = 1, [MOST_ACHIEVED] = 8, [NEAREST] = 2, [LEAST_TRIED] = 5, [FIRST_KEY] = 3};
    const int32_t *share_of = search->ticks < EARLY_TICKS ? EARLY : LATE;
    Strategy *chosen = NULL;
    for (int32_t index = 0, shares = 0; index < search->strategy_count; index++) {
        Strategy *strategy = &search->strategies[index];
        int32_t share =
            strategy->key_fetched || strategy->heap.count == 0 ? 0 : share_of[min_i32(index, FIRST_KEY)];
        shares += share;
        if (share > 0 && random_below(&search->random, shares) < share)
            chosen = strategy;
    }
    return chosen;
}

static void make_attempt(Search *search)
{
    Strategy *strategy = choose_strategy(search);
    int32_t cell = strategy->heap.entries[0].value;
    bool falling = search->archive.cells[cell].falling;
    heap_demote_first(&strategy->heap, falling ? FALLING_TRIES * TRY_COST : TRY_COST);
    Checkpoint checkpoint = archive_pick(&search->archive, cell, &search->random);
    search->ticks++;
    if (!checkpoint.packed)
        return;
    packed_stage_restore(checkpoint.packed, &search->milestones.rules, &search->stage);
    search->last_run = checkpoint.last_run;
    int32_t manoeuvres = random_between(&search->random, 1, MOST_MANOEUVRES);
    while (manoeuvres > 0 && play_manoeuvre(search, strategy->goal, &cell))
        manoeuvres--;
    input_tree_roll_back(&search->inputs);
    search->out_of_memory |= search->inputs.count > INPUT_TREE_CAP - MOST_MANOEUVRES * MACRO_LONGEST_TICKS;
}

void search_step(Search *search)
{
    if (!heuristic_ready(&search->heuristic)) {
        search->out_of_memory = !heuristic_advance(&search->heuristic, HEURISTIC_TILES);
        search->ticks += HEURISTIC_TILES / TILES_PER_TICK;
    } else if (search->archive.count == 0) {
        take_note(search, NO_CELL);
        search->first_distance = search->furthest.distance;
    } else {
        make_attempt(search);
    }
}
