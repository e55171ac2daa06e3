#include "game/show_acts.h"

#include "sim/tansy.h"

void show_enter_phase(Show *show, Phase phase, int32_t limit_ticks)
{
    Bill *bill = &show->stage.tableau.bill;
    bill->phase = (int32_t)phase;
    bill->phase_since = bill->clock;
    bill->phase_until = limit_ticks ? bill->clock + limit_ticks : 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bill->seats[seat].ready = false;
}

static Run fresh_run(const Show *show, bool second_house)
{
    const Tuning *tuning = show->programme.tuning;
    return (Run){.takes = tuning->tansy.takes,
                 .buttons = min_i32(tuning->sling.buttons, tuning->sling.pocket),
                 .second_house = second_house,
                 .tampered = show->billing.dev};
}

static void set_stage(Show *show, int32_t act, Run run, uint32_t seed)
{
    Tableau *tableau = &show->stage.tableau;
    Bill *bill = &tableau->bill;
    bill->act = act;
    bill->epoch++;
    bill->outcome = OUTCOME_NONE;
    for (Seat *seat = bill->seats; seat < bill->seats + SEAT_COUNT; seat++) {
        seat->pauses_left = show->programme.tuning->show.pauses;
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

void show_raise_curtain(Show *show)
{
    Bill *bill = &show->stage.tableau.bill;
    show_enter_phase(show, PHASE_PLAY, 0);
    bill->bookmarks += !bill->double_bill;
}

static void offer_tricks(Show *show, int32_t number)
{
    Tableau *tableau = &show->stage.tableau;
    Seat *seat = &tableau->bill.seats[number];
    bool hero = seat_role(&tableau->bill, number) == ROLE_HERO;
    int32_t unknown[TRICK_COUNT];
    int32_t count = 0;
    for (int32_t trick = 0; trick < TRICK_COUNT; trick++)
        if ((trick < TRICK_QUICK_STUDY) == hero && !run_knows(&tableau->run, (Trick)trick))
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
    Bill *bill = &show->stage.tableau.bill;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bill->seats[seat].picks_left = picks[seat_role(bill, seat)];
        offer_tricks(show, seat);
    }
    show_enter_phase(show, show_rules(show).level->scene[0] ? PHASE_SCENE : PHASE_TRICKS, 0);
}

void show_begin_run(Show *show, const Billing *billing)
{
    Tableau *tableau = &show->stage.tableau;
    tableau->bill.double_bill = billing->double_bill;
    for (Seat *seat = tableau->bill.seats; seat < tableau->bill.seats + SEAT_COUNT; seat++)
        seat->applause = seat->notices = 0;
    set_stage(show, billing->first_act, fresh_run(show, billing->second_house), billing->seed);
    Rules rules = show_rules(show);
    if (billing->resumed && !billing->double_bill) {
        bookmark_restore(&rules, &show->stage, &billing->bookmark);
        tableau->run.tampered |= billing->dev;
        tableau->opening.tampered |= billing->dev;
    }
    if (billing->double_bill)
        show_enter_phase(show, PHASE_COUNT_IN, rules.tuning->show.count_in_ticks);
    else if (billing->resumed && billing->bookmark.condition.picks[ROLE_HERO] > 0)
        owe_tricks(show, billing->bookmark.condition.picks);
    else if (billing->opening_scene && !billing->resumed && rules.level->scene[0])
        show_enter_phase(show, PHASE_SCENE, 0);
    else
        show_raise_curtain(show);
}

void show_pick_trick(Show *show, int32_t seat, int32_t choice)
{
    Tableau *tableau = &show->stage.tableau;
    int32_t trick = tableau->bill.seats[seat].offers[choice];
    if (trick == NO_TRICK)
        return;
    Rules rules = show_rules(show);
    Run *run = &tableau->run;
    int32_t pocket = tansy_pocket(&rules, run);
    run->tricks |= 1 << trick;
    run->buttons += tansy_pocket(&rules, run) - pocket;
    tableau->tansy.card = tansy_full_card(&rules, run);
    tableau->opening.tricks = run->tricks;
    tableau->opening.buttons = run->buttons;
    tableau->bill.seats[seat].picks_left--;
    offer_tricks(show, seat);
}

static void begin_interval(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    Rules cleared = show_rules(show);
    bool encore = tableau->run.applause - tableau->opening.applause >= cleared.level->encore_applause;
    Run run = tableau->run;
    run.earlier_ticks += tableau->tick;
    run.buttons = max_i32(run.buttons, fresh_run(show, false).buttons);
    set_stage(show, tableau->bill.act + 1, run, random_next(&show->random));
    tableau->bill.bookmarks++;
    owe_tricks(show, (int32_t[]){[ROLE_HERO] = 1 + encore, [ROLE_UNDERSTUDY] = 1});
}

static void change_parts(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    tableau->bill.hero_seat = 1 - tableau->bill.hero_seat;
    tableau->bill.double_bill = 2;
    set_stage(show, tableau->bill.act, tableau->opening, show->awaited.seed);
    show_enter_phase(show, PHASE_HALF_TIME, 0);
}

void show_end_act(Show *show, Outcome outcome)
{
    Tableau *tableau = &show->stage.tableau;
    Bill *bill = &tableau->bill;
    tableau->run.stages_cleared += outcome == OUTCOME_WON;
    if (bill->double_bill) {
        bill->seats[role_seat(bill, ROLE_HERO)].applause = tableau->run.applause;
        bill->seats[role_seat(bill, ROLE_UNDERSTUDY)].notices = tableau->run.notices;
    }
    if (bill->double_bill == 1) {
        change_parts(show);
    } else if (!bill->double_bill && outcome == OUTCOME_WON && bill->act + 1 < show->programme.act_count) {
        begin_interval(show);
    } else {
        bill->outcome = (int32_t)outcome;
        show_enter_phase(show, PHASE_ENDING, 0);
    }
}

void show_play_again(Show *show)
{
    Tableau *tableau = &show->stage.tableau;
    uint32_t seed = random_next(&show->random);
    if (tableau->bill.double_bill) {
        show->awaited.seed = seed;
        show_begin_run(show, &show->awaited);
    } else if (tableau->bill.outcome == OUTCOME_WON) {
        show_begin_run(show, &(Billing){.seed = seed, .second_house = true});
    } else {
        set_stage(show, tableau->bill.act, tableau->opening, seed);
        show_raise_curtain(show);
    }
}
