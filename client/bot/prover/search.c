#include "bot/prover/search.h"

#include "sim/set_piece.h"

enum {
    ARCHIVE_EVERY_TICKS = 4,
    MAX_ACTIONS = 3,
    TRY_COST = 2 * TILE_COST, // a cell that was tried once more is as promising as one this much further off
    FALLING_TRIES = 4,        // a try from mid-air counts as this many
    FALLING_DISTANCE = 12 * TILE_COST,
    TICKS_PER_DISTANCE = 8, // arriving this much later counts as one further off, which keeps proofs short
    EARLY_TICKS = 250000,
    TICKS_PER_HEURISTIC_BATCH = 512,
    METER_EVERY_TICKS = 8, // estimating the work of every tick would slow the search
    WORK_PER_ATTEMPT = 300,
};

bool search_create(Search *search, const Rules *rules, const StageState *start, uint32_t seed)
{
    search->random.state = seed;
    search->attempt.stage = *start;
    search->furthest = (Furthest){ROOT_RUN, 0, INT32_MAX, start->tableau.tansy.body.at};
    milestones_find(&search->milestones, rules);
    if (!heuristic_create(&search->heuristic, rules, &start->tableau) || !archive_create(&search->archive) ||
        !input_tree_create(&search->inputs))
        return false;
    search->strategies[STRATEGY_EARLIEST] =
        (Strategy){.goal = GOAL_END, .prefers_achieved = true, .prefers_early = true};
    search->strategies[STRATEGY_MOST_ACHIEVED] = (Strategy){.goal = GOAL_END, .prefers_achieved = true};
    search->strategies[STRATEGY_NEAREST] = (Strategy){.goal = GOAL_END};
    search->strategies[STRATEGY_LEAST_TRIED] = (Strategy){.goal = NO_GOAL};
    search->strategy_count = STRATEGY_FIRST_KEY;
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
        thing_spent(&search->attempt.stage.tableau, search->heuristic.goals[strategy->goal].thing)) {
        strategy->key_fetched = true;
        return;
    }
    int64_t priority = summary->falling ? FALLING_DISTANCE : 0;
    if (strategy->goal != NO_GOAL)
        priority += heuristic_distance(&search->heuristic, strategy->goal, summary->position);
    if (strategy->prefers_early)
        priority += search->attempt.stage.tableau.tick / TICKS_PER_DISTANCE;
    if (strategy->prefers_achieved)
        priority -= (int64_t)summary->achieved * WALL_COST / 2;
    search->out_of_memory |= !heap_push(&strategy->heap, (HeapEntry){priority, cell});
}

static void update_furthest(Search *search, const StateSummary *summary)
{
    Furthest *furthest = &search->furthest;
    Point feet = search->attempt.stage.tableau.tansy.body.at;
    int32_t distance = heuristic_distance(&search->heuristic, GOAL_END, feet);
    if (summary->achieved > furthest->achieved ||
        (summary->achieved == furthest->achieved && distance < furthest->distance)) {
        *furthest = (Furthest){search->attempt.last_run, summary->achieved, distance, feet};
        input_tree_commit(&search->inputs);
    }
}

// Returns the current state's cell, and offers the state as a checkpoint if the attempt has just entered it.
static int32_t archive_state(Search *search, int32_t cell_before)
{
    StateSummary summary = state_summarise(&search->milestones, &search->attempt.stage.tableau);
    update_furthest(search, &summary);
    int32_t known = search->archive.count;
    int32_t cell = archive_cell(&search->archive, &summary);
    search->out_of_memory |= cell == NO_CELL;
    if (cell == NO_CELL || cell == cell_before)
        return cell;
    if (archive_offer(&search->archive, cell, summary.cost, &search->attempt.stage, search->attempt.last_run,
                      &search->random))
        input_tree_commit(&search->inputs);
    for (int32_t strategy = 0; strategy < search->strategy_count && cell == known; strategy++)
        enqueue(search, &search->strategies[strategy], cell, &summary);
    return cell;
}

static void play_tick(Search *search, uint16_t keys)
{
    Intent intent = intent_of_keys(keys, search->inputs.runs[search->attempt.last_run].keys);
    search->attempt.last_run = input_tree_add(&search->inputs, search->attempt.last_run, keys);
    stage_step(&search->milestones.rules, &search->attempt.stage, intent, (Intent){0});
    search->ticks++;
}

static void play_to_the_win(Search *search)
{
    Point feet = search->attempt.stage.tableau.tansy.body.at;
    while (search->attempt.stage.tableau.tansy.state == TANSY_BOWING &&
           stage_outcome(&search->milestones.rules, &search->attempt.stage.tableau) != OUTCOME_WON)
        play_tick(search, 0);
    input_tree_commit(&search->inputs);
    search->furthest = (Furthest){search->attempt.last_run, INT32_MAX, 0, feet};
    search->found = true;
}

static void end_attempt(Search *search)
{
    search->attempt.actions_left = 0;
    input_tree_roll_back(&search->inputs);
    search->out_of_memory |= search->inputs.count > INPUT_TREE_CAP - MAX_ACTIONS * MACRO_LONGEST_TICKS;
}

static void begin_action(Search *search, WorkMeter *meter)
{
    Attempt *attempt = &search->attempt;
    const Tableau *tableau = &attempt->stage.tableau;
    attempt->action =
        macro_action_random(&search->milestones, &search->heuristic, attempt->goal, tableau, &search->random);
    meter->spent += level_things_around(search->milestones.rules.level, tableau->tansy.body.at).count;
}

// Plays one tick of the current action, and any passage through a door that it starts.
static void continue_attempt(Search *search, WorkMeter *meter)
{
    Attempt *attempt = &search->attempt;
    const Rules *rules = &search->milestones.rules;
    const Tableau *tableau = &attempt->stage.tableau;
    const Tansy *tansy = &tableau->tansy;
    int64_t metered = search->ticks / METER_EVERY_TICKS;
    bool plunging = tansy->swing == SWING_PLUNGE;
    uint16_t keys_before = search->inputs.runs[attempt->last_run].keys;
    play_tick(search, macro_action_keys(&attempt->action, &search->milestones, tableau, keys_before));
    bool used_door = tansy->state == TANSY_IN_DOOR;
    while (tansy->state == TANSY_IN_DOOR)
        play_tick(search, 0);
    if (tansy->state == TANSY_BOWING ||
        (search->ends_at_fight && fight_is_on(tableau) && tansy->body.footing != FOOTING_AIR))
        play_to_the_win(search);
    int64_t unmetered_ticks = (search->ticks / METER_EVERY_TICKS - metered) * METER_EVERY_TICKS;
    if (unmetered_ticks > 0)
        meter->spent += unmetered_ticks * work_of_stage_tick(rules->level, tableau);

    if (search->found || tansy->state != TANSY_ON_STAGE || stage_outcome(rules, tableau) != OUTCOME_NONE) {
        end_attempt(search);
        return;
    }
    bool action_over =
        attempt->action.phase == MACRO_OVER || used_door || (plunging && tansy->swing != SWING_PLUNGE);
    if (action_over || tableau->tick % ARCHIVE_EVERY_TICKS == 0)
        attempt->cell = archive_state(search, attempt->cell);
    if (action_over && --attempt->actions_left > 0)
        begin_action(search, meter);
    else if (action_over)
        end_attempt(search);
}

static Strategy *choose_strategy(Search *search)
{
    // At first it looks for a route that is pleasant to watch, and later for any route.
    static const int32_t EARLY[] = {[STRATEGY_EARLIEST] = 9,
                                    [STRATEGY_NEAREST] = 1,
                                    [STRATEGY_LEAST_TRIED] = 4,
                                    [STRATEGY_FIRST_KEY] = 3};
    static const int32_t LATE[] = {[STRATEGY_EARLIEST] = 1,
                                   [STRATEGY_MOST_ACHIEVED] = 8,
                                   [STRATEGY_NEAREST] = 2,
                                   [STRATEGY_LEAST_TRIED] = 5,
                                   [STRATEGY_FIRST_KEY] = 3};
    const int32_t *weights = search->ticks < EARLY_TICKS ? EARLY : LATE;
    Strategy *chosen = NULL;
    for (int32_t index = 0, total_weight = 0; index < search->strategy_count; index++) {
        Strategy *strategy = &search->strategies[index];
        int32_t weight = strategy->key_fetched || strategy->heap.count == 0
                             ? 0
                             : weights[min_i32(index, STRATEGY_FIRST_KEY)];
        total_weight += weight;
        if (weight > 0 && random_below(&search->random, total_weight) < weight)
            chosen = strategy;
    }
    return chosen;
}

static void begin_attempt(Search *search, WorkMeter *meter)
{
    Strategy *strategy = choose_strategy(search);
    int32_t cell = strategy->heap.entries[0].value;
    bool falling = search->archive.cells[cell].falling;
    heap_demote_first(&strategy->heap, falling ? FALLING_TRIES * TRY_COST : TRY_COST);
    Checkpoint checkpoint = archive_pick(&search->archive, cell, &search->random);
    search->ticks++;
    meter->spent += WORK_PER_ATTEMPT;
    if (!checkpoint.packed)
        return;
    packed_stage_restore(checkpoint.packed, &search->milestones.rules, &search->attempt.stage);
    search->attempt.last_run = checkpoint.last_run;
    search->attempt.goal = strategy->goal;
    search->attempt.cell = cell;
    search->attempt.actions_left = random_between(&search->random, 1, MAX_ACTIONS);
    begin_action(search, meter);
}

static void step(Search *search, WorkMeter *meter)
{
    if (search->attempt.actions_left > 0) {
        continue_attempt(search, meter);
    } else if (!heuristic_ready(&search->heuristic)) {
        search->out_of_memory = !heuristic_step(&search->heuristic, meter);
        search->ticks = (int64_t)search->heuristic.batch_count * TICKS_PER_HEURISTIC_BATCH;
    } else if (search->archive.count == 0) {
        archive_state(search, NO_CELL);
        search->start_distance = search->furthest.distance;
    } else {
        begin_attempt(search, meter);
    }
}

bool search_run(Search *search, int64_t until_ticks, WorkMeter *meter)
{
    while (search->attempt.actions_left > 0 ||
           (!search->found && !search->out_of_memory && search->ticks < until_ticks)) {
        if (!work_remains(meter))
            return false;
        step(search, meter);
    }
    return true;
}

Intent *search_furthest_intents(const Search *search, int32_t *tick_count)
{
    return input_tree_intents(&search->inputs, search->furthest.last_run, tick_count);
}
