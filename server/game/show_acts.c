#include "game/show_acts.h"

#include "sim/tansy.h"

void show_enter_phase(Show *show, Phase phase, int32_t limit_ticks)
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

static void set_stage(Show *show, int32_t act, Run run, uint32_t seed)
{
    Tableau *tableau = &show->stage.tableau;
    MatchState *match = &tableau->match;
    match->act = act;
    match->epoch++;
    match->outcome = OUTCOME_NONE;
    for (Seat *seat = match->seats; seat < match->seats + SEAT_COUNT; seat++) {
        seat->pauses_left = show->playlist.tuning->show.pauses;
        seat->picks_left = 0;
        seat->offers[0] = seat->offers[1] = NO_TRICK;
    }
    tableau->run = run;
    Rules rules = show_rules(show);
    stage_begin(&rules, &show->stage, seed);
}

void show_begin_rehearsal(Show *show)
{
    set_stage(show, ACT_REHEARSAL, fresh_run(show, false), 0);
    show_enter_phase(show, PHASE_REHEARSAL, 0);
}

void show_begin_play(Show *show)
{
    MatchState *match = &show->stage.tableau.match;
    show_enter_phase(show, PHASE_PLAY, 0);
    match->save_count += !match->double_bill;
}

static void offer_tricks(Show *show, int32_t number)
{
    Tableau *tableau = &show->stage.tableau;
    Seat *seat = &tableau->match.seats[number];
    bool hero = seat_role(&tableau->match, number) == ROLE_HERO;
    int32_t unknown[TRICK_SLOTS];
    int32_t count = 0;
    for (int32_t trick = 0; trick < TRICK_SLOTS; trick++)
        if (trick != NO_TRICK && TRICK_TYPES[trick].for_understudy != hero &&
            !run_has_trick(&tableau->run, (Trick)trick))
            unknown[count++] = trick;
    if (count == 0)
        seat->picks_left = 0;
    for (int offer = 0; offer < COUNT_OF(seat->offers); offer++) {
        seat->offers[offer] = NO_TRICK;
        if (count > 0 && seat->picks_left > 0) {
            int32_t drawn = random_below(&show->random, count);
            seat->offers[offer] = unknown[drawn];
            unknown[drawn] = unknown[--count];
        }
    }
}

// By Role.
static void owe_tricks(Show *show, const int32_t picks[SEAT_COUNT])
{
    MatchState *match = &show->stage.tableau.match;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        match->seats[seat].picks_left = picks[seat_role(match, seat)];
        offer_tricks(show, seat);
    }
    show_enter_phase(show, show_rules(show).level->scene[0] ? PHASE_SCENE : PHASE_TRICKS, 0);
}

void show_begin_run(Show *show, const MatchSetup *setup)
{
    Tableau *tableau = &show->stage.tableau;
    tableau->match.double_bill = setup->double_bill;
    for (Seat *seat = tableau->match.seats; seat < tableau->match.seats + SEAT_COUNT; seat++)
        seat->applause = seat->notices = 0;
    set_stage(show, setup->first_act, fresh_run(show, setup->second_house), setup->seed);
    Rules rules = show_rules(show);
    if (setup->resumed && !setup->double_bill) {
        save_state_restore(&rules, &show->stage, &setup->bookmark);
        tableau->run.used_dev_keys |= setup->dev;
        tableau->run_at_start.used_dev_keys |= setup->dev;
    }
    if (setup->double_bill)
        show_enter_phase(show, PHASE_COUNT_IN, rules.tuning->show.count_in_ticks);
    else if (setup->resumed && setup->bookmark.condition.picks[ROLE_HERO] > 0)
        owe_tricks(show, setup->bookmark.condition.picks);
    else if (setup->opening_scene && !setup->resumed && rules.level->scene[0])
        show_enter_phase(show, PHASE_SCENE, 0);
    else
        show_begin_play(show);
}

void show_pick_trick(Show *show, int32_t seat, int32_t choice)
{
    Tableau *tableau = &show->stage.tableau;
    int32_t trick = tableau->match.seats[seat].offers[choice];
    if (trick == NO_TRICK)
        return;
    Rules rules = show_rules(show);
    Run *run = &tableau->run;
    int32_t pocket = tansy_button_cap(&rules, run);
    run->tricks |= 1 << trick;
    run->buttons += tansy_button_cap(&rules, run) - pocket;
    tableau->tansy.card = tansy_full_card(&rules, run);
    tableau->run_at_start.tricks = run->tricks;
    tableau->run_at_start.buttons = run->buttons;
    tableau->match.seats[seat].picks_left--;
    offer_tricks(show, seat);
}

static void begin_interval(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    Rules cleared = show_rules(show);
    bool encore = tableau->run.applause - tableau->run_at_start.applause >= cleared.level->encore_applause;
    Run run = tableau->run;
    run.earlier_ticks += tableau->tick;
    run.buttons = max_i32(run.buttons, fresh_run(show, false).buttons);
    set_stage(show, tableau->match.act + 1, run, random_next(&show->random));
    tableau->match.save_count++;
    owe_tricks(show, (int32_t[]){[ROLE_HERO] = 1 + encore, [ROLE_UNDERSTUDY] = 1});
}

static void change_parts(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    tableau->match.hero_seat = 1 - tableau->match.hero_seat;
    tableau->match.double_bill = 2;
    set_stage(show, tableau->match.act, tableau->run_at_start, show->next_setup.seed);
    show_enter_phase(show, PHASE_HALF_TIME, 0);
}

void show_end_act(Show *show, Outcome outcome)
{
    Tableau *tableau = &show->stage.tableau;
    MatchState *match = &tableau->match;
    tableau->run.stages_cleared += outcome == OUTCOME_WON;
    if (match->double_bill) {
        match->seats[role_seat(match, ROLE_HERO)].applause = tableau->run.applause;
        match->seats[role_seat(match, ROLE_UNDERSTUDY)].notices = tableau->run.notices;
    }
    if (match->double_bill == 1) {
        change_parts(show);
    } else if (!match->double_bill && outcome == OUTCOME_WON && match->act + 1 < show->playlist.act_count) {
        begin_interval(show);
    } else {
        match->outcome = (int32_t)outcome;
        show_enter_phase(show, PHASE_ENDING, 0);
    }
}

void show_play_again(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    uint32_t seed = random_next(&show->random);
    if (tableau->match.double_bill) {
        show->next_setup.seed = seed;
        show_begin_run(show, &show->next_setup);
    } else if (tableau->match.outcome == OUTCOME_WON) {
        show_begin_run(show, &(MatchSetup){.seed = seed, .second_house = true});
    } else {
        set_stage(show, tableau->match.act, tableau->run_at_start, seed);
        show_begin_play(show);
    }
}
