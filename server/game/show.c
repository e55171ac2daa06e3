#include "game/show.h"

#include "base/hash.h"
#include "sim/contest.h"
#include "sim/duel_casting.h"
#include "sim/glove.h"
#include "sim/interactables.h"
#include "sim/machinery.h"
#include "sim/rehearsal.h"
#include "sim/run.h"
#include "sim/tansy.h"

#include <string.h>

enum { HERO_WAIT_TICKS = 60 * TICKS_PER_SECOND };

// The first round's is long enough to read the keys, and how to answer each foe.
enum { FIRST_DUEL_COUNT_IN_TICKS = 7 * TICKS_PER_SECOND, DUEL_COUNT_IN_TICKS = 2 * TICKS_PER_SECOND };
enum { RESULT_MOST_TICKS = 12 * TICKS_PER_SECOND };
// Each absence from a duel counts as this much longer, or brief ones could hold it up for ever. Not in
// casting, whose clock goes on from where it stopped, and where a slow computer is loading the stage.
enum { ABSENCE_EXTRA_TICKS = 5 * TICKS_PER_SECOND };

MatchKind show_kind(const Show *show)
{
    return show->setup.duel ? MATCH_DUEL : show->setup.double_bill ? MATCH_DOUBLE_BILL : MATCH_SHOW;
}

Rules show_rules(const Show *show)
{
    return playlist_rules(&show->playlist, show->stage.tableau.match.act);
}

uint64_t show_hash(const Show *show)
{
    return hash_number(stage_hash(&show->stage), (int32_t)show->random.state);
}

// ---- Changes of phase and of act

// A `limit_ticks` of 0 sets no limit.
static void enter_phase(Show *show, Phase phase, int32_t limit_ticks)
{
    MatchState *match = &show->stage.tableau.match;
    match->phase = (int32_t)phase;
    match->phase_since = match->clock;
    match->phase_until = limit_ticks ? match->clock + limit_ticks : 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        match->seats[seat].ready = false;
}

static Run fresh_run(const Show *show, bool second_house)
{
    const Tuning *tuning = show->playlist.tuning;
    return (Run){.takes = tuning->tansy.takes,
                 .buttons = min_i32(tuning->sling.buttons, tuning->sling.pocket),
                 .second_house = second_house,
                 .used_dev_keys = show->setup.dev};
}

static void load_act(Show *show, int32_t act, Run run, uint32_t seed)
{
    Tableau *tableau = &show->stage.tableau;
    MatchState *match = &tableau->match;
    match->act = act;
    match->epoch++;
    match->outcome = OUTCOME_NONE;
    match->last_stage = (StageResult){0};
    for (Seat *seat = match->seats; seat < match->seats + SEAT_COUNT; seat++) {
        seat->pauses_left = show->playlist.tuning->show.pauses;
        seat->picks_left = 0;
        seat->offers[0] = seat->offers[1] = NO_TRICK;
    }
    tableau->run = run;
    Rules rules = show_rules(show);
    stage_begin(&rules, &show->stage, seed);
}

static void begin_rehearsal(Show *show)
{
    show->stage.tableau.match.duel = (Duel){0};
    show->casting_ticks_left = 0;
    load_act(show, ACT_REHEARSAL, fresh_run(show, false), 0);
    enter_phase(show, PHASE_REHEARSAL, 0);
}

static void begin_play(Show *show)
{
    MatchState *match = &show->stage.tableau.match;
    enter_phase(show, PHASE_PLAY, 0);
    match->save_count += !match->double_bill;
}

// From the run and not the room, so that leaving and resuming brings the same offers.
static Random offer_random(const Run *run, int32_t tricks_left)
{
    uint64_t hash = hash_number(hash_number(HASH_START, run->applause), run->stages_cleared);
    return (Random){(uint32_t)hash_number(hash_number(hash, run->hits_taken), tricks_left)};
}

static void offer_tricks(Show *show, int32_t number)
{
    Tableau *tableau = &show->stage.tableau;
    Seat *seat = &tableau->match.seats[number];
    bool hero = seat_role(&tableau->match, number) == ROLE_HERO;
    int32_t unlearned[TRICK_SLOTS];
    int32_t count = 0;
    for (int32_t trick = 0; trick < TRICK_SLOTS; trick++)
        if (trick != NO_TRICK && TRICK_TYPES[trick].for_understudy != hero &&
            !run_has_trick(&tableau->run, (Trick)trick))
            unlearned[count++] = trick;
    if (count == 0)
        seat->picks_left = 0;
    Random random = offer_random(&tableau->run, count);
    for (int offer = 0; offer < COUNT_OF(seat->offers); offer++) {
        seat->offers[offer] = NO_TRICK;
        if (count > 0 && seat->picks_left > 0) {
            int32_t drawn = random_below(&random, count);
            seat->offers[offer] = unlearned[drawn];
            unlearned[drawn] = unlearned[--count];
        }
    }
}

// By Role.
static void offer_trick_picks(Show *show, const int32_t picks[SEAT_COUNT])
{
    MatchState *match = &show->stage.tableau.match;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        match->seats[seat].picks_left = picks[seat_role(match, seat)];
        offer_tricks(show, seat);
    }
}

static void enter_casting(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    Seat *hero = &tableau->match.seats[tableau->match.hero_seat];
    enter_phase(show, PHASE_CASTING, show->casting_ticks_left);
    tableau->match.phase_since -= show->casting_ticks_spent;
    hero->ready = hero->picks_left == 0;
    tableau->casting.open = true;
}

static void begin_casting(Show *show)
{
    show->casting_ticks_spent = 0;
    show->casting_ticks_left = max_i32(show->playlist.tuning->duel.casting_ticks, 1);
    enter_casting(show);
}

static void begin_run(Show *show, const MatchSetup *setup)
{
    if (setup->duel) {
        duel_begin(&show->duel, &show->playlist, &show->stage, &setup->duel_setup,
                   fresh_run(show, setup->second_house), setup->seed);
        begin_casting(show);
        return;
    }
    Tableau *tableau = &show->stage.tableau;
    tableau->match.double_bill = tableau->match.scores_contest = setup->double_bill;
    for (Seat *seat = tableau->match.seats; seat < tableau->match.seats + SEAT_COUNT; seat++)
        *seat = (Seat){.present = seat->present};
    tableau->match.one_stage = setup->one_stage;
    Run run = fresh_run(show, setup->second_house);
    run.opening_night = setup->opening_night;
    load_act(show, setup->first_act, run, setup->seed);
    Rules rules = show_rules(show);
    if (setup->resumed && !setup->double_bill) {
        save_state_restore(&rules, &show->stage, &setup->save_state);
        tableau->run.used_dev_keys |= setup->dev;
        tableau->run_at_start.used_dev_keys |= setup->dev;
    }
    if (setup->double_bill) {
        enter_phase(show, PHASE_COUNT_IN, rules.tuning->show.count_in_ticks);
    } else if (setup->resumed && setup->save_state.condition.picks[ROLE_HERO] > 0) {
        offer_trick_picks(show, setup->save_state.condition.picks);
        enter_phase(show, rules.level->scene[0] ? PHASE_SCENE : PHASE_TRICKS, 0);
    } else if (setup->opening_scene && !setup->resumed && rules.level->scene[0]) {
        enter_phase(show, PHASE_SCENE, 0);
    } else {
        begin_play(show);
    }
}

static void pick_trick(Show *show, int32_t seat, int32_t choice)
{
    Tableau *tableau = &show->stage.tableau;
    int32_t trick = tableau->match.seats[seat].offers[choice];
    if (trick == NO_TRICK)
        return;
    Rules rules = show_rules(show);
    Run *run = &tableau->run;
    int32_t old_cap = tansy_button_cap(&rules, run);
    run->tricks |= 1 << trick;
    run->buttons += tansy_button_cap(&rules, run) - old_cap;
    tableau->tansy.card = tansy_full_card(&rules, run);
    tableau->run_at_start.tricks = run->tricks;
    tableau->run_at_start.buttons = run->buttons;
    tableau->match.seats[seat].picks_left--;
    offer_tricks(show, seat);
}

// With or without a script, since the players are shown how the last stage went.
static void begin_next_stage(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    StageResult result = stage_result(tableau);
    NextStage next = run_next_stage(&show->playlist, tableau);
    load_act(show, tableau->match.act + 1, next.run, random_next(&show->random));
    tableau->match.last_stage = result;
    tableau->match.save_count++;
    offer_trick_picks(show, next.picks);
    enter_phase(show, PHASE_SCENE, 0);
}

static void swap_roles(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    tableau->match.hero_seat = 1 - tableau->match.hero_seat;
    tableau->match.double_bill = 2;
    load_act(show, tableau->match.act, tableau->run_at_start, show->next_setup.seed);
    enter_phase(show, PHASE_HALF_TIME, 0);
}

static void end_duel_half(Show *show)
{
    duel_end_half(&show->stage.tableau);
    enter_phase(show, PHASE_DUEL_RESULT, 0);
}

static void end_duel(Show *show)
{
    show->stage.tableau.match.outcome = OUTCOME_WON;
    enter_phase(show, PHASE_ENDING, 0);
}

// Goes on to the next stage, the other half of a double bill, or the ending.
static void end_act(Show *show, Outcome outcome)
{
    Tableau *tableau = &show->stage.tableau;
    MatchState *match = &tableau->match;
    bool won = outcome == OUTCOME_WON;
    if (won && !match->double_bill && !match->one_stage && match->act + 1 < show->playlist.act_count) {
        begin_next_stage(show);
        return;
    }
    tableau->run.stages_cleared += won;
    if (match->double_bill)
        contest_count_half(match, &tableau->run, won, tableau->tick);
    else if (won)
        match->last_stage = stage_result(tableau);
    if (match->double_bill == 1) {
        swap_roles(show);
    } else {
        match->outcome = (int32_t)outcome;
        enter_phase(show, PHASE_ENDING, 0);
    }
}

static void play_again(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    uint32_t seed = random_next(&show->random);
    if (match_is_duel(&tableau->match)) {
        duel_begin_rematch(&show->duel, &show->playlist, &show->stage, seed);
        begin_casting(show);
    } else if (tableau->match.double_bill) {
        show->next_setup.seed = seed;
        begin_run(show, &show->next_setup);
    } else if (tableau->match.one_stage) {
        begin_run(show, &(MatchSetup){.seed = seed,
                                      .first_act = tableau->match.act,
                                      .second_house = tableau->run.second_house,
                                      .one_stage = true});
    } else if (tableau->match.outcome == OUTCOME_WON) {
        begin_run(show, &(MatchSetup){
                            .seed = seed, .second_house = true, .opening_night = tableau->run.opening_night});
    } else {
        Rules rules = show_rules(show);
        load_act(show, tableau->match.act, run_retry_stage(&rules, tableau), seed);
        begin_play(show);
    }
}

static void restart_opening_night(Show *show)
{
    begin_run(show, &(MatchSetup){.seed = random_next(&show->random),
                                  .second_house = show->stage.tableau.run.second_house,
                                  .opening_night = true});
}

// ---- The keys of --dev

// In the order that the map lists them: a climb may double back, so distance is no guide.
static void skip_to_next_mark(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    Rules rules = show_rules(show);
    int32_t next = NO_THING;
    for (int32_t index = rules.level->thing_count - 1; index > tableau->chalk_mark; index--)
        if (rules.level->things[index].kind == THING_CHALK_MARK && thing_enabled(&rules, tableau, index))
            next = index;
    if (next == NO_THING || tableau->run.takes == 0 || match_is_duel(&tableau->match))
        return;
    interactables_reach_chalk_mark(&rules, tableau, next);
    stage_respawn_at(&rules, &show->stage, next);
}

static void win_at_once(Show *show)
{
    MatchState *match = &show->stage.tableau.match;
    if (!match_is_duel(match)) {
        end_act(show, OUTCOME_WON);
        return;
    }
    DuelHalf *half = &match->duel.halves[match->hero_seat];
    half->cleared = true;
    half->folded_cost = half->cast_cost;
    end_duel_half(show);
}

// True if the stage should move one tick although it is paused for stepping.
static bool apply_dev_order(Show *show, int32_t order)
{
    Tableau *tableau = &show->stage.tableau;
    if (!show->setup.dev || (tableau->match.phase != PHASE_PLAY && tableau->match.phase != PHASE_STEPPING))
        return false;
    if (order == ORDER_DEV_INVULNERABLE)
        tableau->invulnerable = !tableau->invulnerable;
    else if (order == ORDER_DEV_NEXT_MARK)
        skip_to_next_mark(show);
    else if (order == ORDER_DEV_NEXT_ACT)
        win_at_once(show);
    else if (order == ORDER_DEV_STEP)
        enter_phase(show, PHASE_STEPPING, 0);
    else if (order == ORDER_RESUME && tableau->match.phase == PHASE_STEPPING)
        enter_phase(show, PHASE_PLAY, 0);
    return order == ORDER_DEV_STEP;
}

// A key that is pressed between two steps counts on the second.
static ShowInput with_unstepped_presses(Show *show, const ShowInput *input, bool stepping)
{
    ShowInput kept = *input;
    bool held_still = show->stage.tableau.match.phase == PHASE_STEPPING && !stepping;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        kept.intents[seat].pressed |= show->unstepped_presses[seat];
        show->unstepped_presses[seat] = held_still ? kept.intents[seat].pressed : 0;
    }
    return kept;
}

// ---- What each phase does with the players' inputs

void show_open(Show *show, const Playlist *playlist, const MatchSetup *setup)
{
    memset(show, 0, sizeof *show);
    show->playlist = *playlist;
    show->setup = *setup;
    show->next_setup = *setup;
    show->random.state = ~setup->seed;
    if (playlist->rehearsal)
        begin_rehearsal(show);
    else
        begin_run(show, setup);
}

static bool time_is_up(const MatchState *match)
{
    return match->phase_until != 0 && match->clock >= match->phase_until;
}

static void limit_time(MatchState *match, int32_t ticks)
{
    if (match->phase_until == 0)
        match->phase_until = match->clock + ticks;
}

static bool on_separate_screens(const ShowInput *input)
{
    return input->present[0] && input->present[1] && !input->one_screen;
}

static bool players_are_present(const Show *show, const ShowInput *input)
{
    int32_t hero = show->stage.tableau.match.hero_seat;
    return input->present[hero] && (show_kind(show) == MATCH_SHOW || input->present[1 - hero]);
}

static void step_stage(Show *show, const ShowInput *input)
{
    const MatchState *match = &show->stage.tableau.match;
    Intent intents[SEAT_COUNT] = {{0}};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (input->present[seat])
            intents[seat_role(match, seat)] = input->intents[seat];
    Rules rules = show_rules(show);
    int32_t card = show->stage.tableau.tansy.card;
    if (match->phase == PHASE_REHEARSAL) {
        rehearsal_step(&rules, &show->stage, intents[ROLE_HERO], intents[ROLE_UNDERSTUDY]);
        return;
    }
    stage_step(&rules, &show->stage, intents[ROLE_HERO], intents[ROLE_UNDERSTUDY]);
    if (match_is_duel(match)) {
        if (duel_watch_fight(&rules, &show->stage.tableau, card))
            end_duel_half(show);
        return;
    }
    Outcome outcome = stage_outcome(&rules, &show->stage.tableau);
    if (outcome != OUTCOME_NONE)
        end_act(show, outcome);
}

static void step_rehearsal(Show *show, const ShowInput *input)
{
    if (players_are_present(show, input))
        begin_run(show, &show->next_setup);
    else
        step_stage(show, input);
}

// True once everyone has given `order`, or the hero has and the other's time is up.
static bool all_agree(Show *show, const ShowInput *input, Order order, int32_t timeout_ticks)
{
    MatchState *match = &show->stage.tableau.match;
    int32_t ready = 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        match->seats[seat].ready |= input->present[seat] && input->intents[seat].order == order;
        ready += match->seats[seat].ready && input->present[seat];
    }
    if (!on_separate_screens(input))
        return ready > 0;
    if (match->seats[match->hero_seat].ready && timeout_ticks != 0)
        limit_time(match, timeout_ticks);
    return ready == SEAT_COUNT || time_is_up(match);
}

static void step_tricks(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    bool picking = false;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        int32_t order = time_is_up(match) ? ORDER_PICK_FIRST : input->intents[seat].order;
        if (input->present[seat] && (order == ORDER_PICK_FIRST || order == ORDER_PICK_SECOND))
            pick_trick(show, seat, order - ORDER_PICK_FIRST);
        picking |= input->present[seat] && match->seats[seat].picks_left > 0;
    }
    if (!picking)
        begin_play(show);
    else if (match->seats[match->hero_seat].picks_left == 0 && on_separate_screens(input))
        limit_time(match, show->playlist.tuning->show.patience_ticks);
}

static void begin_countdown(Show *show)
{
    enter_phase(show, PHASE_COUNT_IN, show->playlist.tuning->show.count_in_ticks);
}

// After a pause or an absence.
static void resume(Show *show, bool counts_in)
{
    if (show->casting_ticks_left > 0)
        enter_casting(show);
    else if (counts_in)
        begin_countdown(show);
    else
        enter_phase(show, PHASE_PLAY, 0);
}

static bool pause_if_asked(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool limited = on_separate_screens(input);
        if (!input->present[seat] || input->intents[seat].order != ORDER_PAUSE ||
            (limited && match->seats[seat].pauses_left == 0))
            continue;
        match->seats[seat].pauses_left -= limited;
        match->paused_by = seat;
        enter_phase(show, PHASE_PAUSED, limited ? show->playlist.tuning->show.pause_ticks : 0);
        return true;
    }
    return false;
}

bool show_can_pause(const Show *show)
{
    int32_t phase = show->stage.tableau.match.phase;
    return phase == PHASE_PLAY || phase == PHASE_CASTING || phase == PHASE_PAUSED || phase == PHASE_COUNT_IN;
}

// It uses up none of that player's own pauses.
static void take_long_pause(Show *show, const ShowInput *input)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        if (input->intents[seat].order != ORDER_LONG_PAUSE || !show_can_pause(show))
            continue;
        show->stage.tableau.match.paused_by = seat;
        enter_phase(show, PHASE_PAUSED, LONG_PAUSE_SECONDS * TICKS_PER_SECOND);
    }
}

static void step_casting(Show *show, const ShowInput *input)
{
    Tableau *tableau = &show->stage.tableau;
    MatchState *match = &tableau->match;
    if (pause_if_asked(show, input))
        return;
    Rules rules = show_rules(show);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        duel_casting_step(&rules, tableau, seat, input->intents[seat]);
    show->casting_ticks_spent = match->clock - match->phase_since;
    show->casting_ticks_left = match->phase_until - match->clock;
    if (!time_is_up(match) && !(match->seats[0].ready && match->seats[1].ready))
        return;
    show->casting_ticks_left = 0;
    duel_end_casting(&show->duel, &rules, tableau, input->one_screen);
    enter_phase(show, PHASE_COUNT_IN,
                match->duel.round == 1 ? FIRST_DUEL_COUNT_IN_TICKS : DUEL_COUNT_IN_TICKS);
}

static void step_duel_result(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    if (on_separate_screens(input))
        limit_time(match, RESULT_MOST_TICKS);
    if (!duel_result_can_be_passed(match) || !all_agree(show, input, ORDER_PASS_SCENE, 0))
        return;
    if (duel_next_half(&show->duel, &show->playlist, &show->stage))
        begin_casting(show);
    else
        end_duel(show);
}

static void step_paused(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    bool separate = on_separate_screens(input);
    bool asked = input->intents[match->paused_by].order == ORDER_RESUME ||
                 (input->one_screen && input->intents[1 - match->paused_by].order == ORDER_RESUME);
    if (separate && match_is_in_long_pause(match))
        asked = all_agree(show, input, ORDER_RESUME, 0);
    if (separate)
        limit_time(match, show->playlist.tuning->show.pause_ticks);
    else
        match->phase_until = 0;
    if (!input->present[match->paused_by] || (separate && (asked || time_is_up(match))))
        resume(show, true);
    else if (asked)
        resume(show, false);
}

// If the hero stays away, the room returns to rehearsal, and the next hero resumes from her chalk mark.
static void give_up_waiting(Show *show)
{
    const Tableau *tableau = &show->stage.tableau;
    if (show_kind(show) == MATCH_SHOW) {
        Rules rules = show_rules(show);
        show->next_setup.first_act = tableau->match.act;
        save_state_capture(&rules, tableau, &show->next_setup.save_state);
        show->next_setup.resumed = save_state_is_valid(&rules, &show->next_setup.save_state);
    }
    begin_rehearsal(show);
}

// Whoever stays away from a duel loses it. If both do, nobody wins.
static void wait_for_duellists(Show *show, const ShowInput *input, int32_t ticks)
{
    MatchState *match = &show->stage.tableau.match;
    int32_t ticks_left = INT32_MAX;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (!input->present[seat])
            ticks_left = min_i32(ticks_left, duel_count_absence(&show->duel, seat, ticks));
    match->phase_until = match->clock + ticks_left;
    if (ticks_left > 0)
        return;
    if (!input->present[0] && !input->present[1]) {
        begin_rehearsal(show);
        return;
    }
    duel_forfeit(&show->stage.tableau, input->present[0]);
    end_duel(show);
}

static void begin_waiting(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    if (duel_is_decided(show->playlist.tuning, &match->duel)) {
        end_duel(show);
        return;
    }
    show->interrupted_phase = match->phase;
    enter_phase(show, PHASE_WAITING, show->playlist.rehearsal ? HERO_WAIT_TICKS : 0);
    if (match_is_duel(match))
        wait_for_duellists(show, input, show->interrupted_phase == PHASE_CASTING ? 1 : ABSENCE_EXTRA_TICKS);
}

static void step_waiting(Show *show, const ShowInput *input)
{
    Phase phase = (Phase)show->interrupted_phase;
    if (!players_are_present(show, input)) {
        if (match_is_duel(&show->stage.tableau.match))
            wait_for_duellists(show, input, 1);
        else if (time_is_up(&show->stage.tableau.match))
            give_up_waiting(show);
    } else if (phase == PHASE_SCENE || phase == PHASE_TRICKS || phase == PHASE_HALF_TIME ||
               phase == PHASE_DUEL_RESULT) {
        enter_phase(show, phase, 0);
    } else {
        resume(show, true);
    }
}

static void step_ending(Show *show, const ShowInput *input)
{
    const MatchState *match = &show->stage.tableau.match;
    bool again = match_is_contest(match) ? all_agree(show, input, ORDER_AGAIN, 0)
                                         : input->intents[match->hero_seat].order == ORDER_AGAIN;
    bool restart =
        input->intents[match->hero_seat].order == ORDER_RESTART_SHOW && show->stage.tableau.run.opening_night;
    if (again && players_are_present(show, input))
        play_again(show);
    else if (restart && players_are_present(show, input))
        restart_opening_night(show);
}

static void step_phase(Show *show, const ShowInput *input)
{
    const MatchState *match = &show->stage.tableau.match;
    int32_t timeout_ticks = show->playlist.tuning->show.patience_ticks;
    switch (match->phase) {
    case PHASE_REHEARSAL:
        step_rehearsal(show, input);
        break;
    case PHASE_SCENE:
        if (all_agree(show, input, ORDER_PASS_SCENE, timeout_ticks)) {
            enter_phase(show, PHASE_TRICKS, 0);
            step_tricks(show, input);
        }
        break;
    case PHASE_TRICKS:
        step_tricks(show, input);
        break;
    case PHASE_PLAY:
        if (!pause_if_asked(show, input))
            step_stage(show, input);
        break;
    case PHASE_CASTING:
        step_casting(show, input);
        break;
    case PHASE_DUEL_RESULT:
        step_duel_result(show, input);
        break;
    case PHASE_PAUSED:
        step_paused(show, input);
        break;
    case PHASE_WAITING:
        step_waiting(show, input);
        break;
    case PHASE_COUNT_IN:
        if (time_is_up(match))
            enter_phase(show, PHASE_PLAY, 0);
        break;
    case PHASE_HALF_TIME:
        if (all_agree(show, input, ORDER_PASS_SCENE, timeout_ticks))
            begin_countdown(show);
        break;
    case PHASE_ENDING:
        step_ending(show, input);
        break;
    default:
        break;
    }
}

static void sync_glove_presence(Tableau *tableau)
{
    bool present = tableau->match.seats[role_seat(&tableau->match, ROLE_UNDERSTUDY)].present;
    if (present && !glove_has_player(&tableau->glove))
        glove_arrive(tableau);
    else if (!present && glove_has_player(&tableau->glove))
        glove_leave(tableau);
}

void show_step(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    match->clock++;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        match->seats[seat].present = input->present[seat];
    sync_glove_presence(&show->stage.tableau);

    bool can_wait =
        match->phase != PHASE_REHEARSAL && match->phase != PHASE_WAITING && match->phase != PHASE_ENDING;
    if (can_wait && !players_are_present(show, input))
        begin_waiting(show, input);
    take_long_pause(show, input);
    bool stepping = apply_dev_order(show, input->intents[match->hero_seat].order);
    ShowInput stepped = with_unstepped_presses(show, input, stepping);
    if (stepping)
        step_stage(show, &stepped);
    else
        step_phase(show, input);
    sync_glove_presence(&show->stage.tableau);
}
