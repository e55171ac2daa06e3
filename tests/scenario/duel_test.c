// The rules of a duel, on the shipped duel stages, and the score of a double bill.
#include "support/scenario.h"

#include "sim/casting.h"
#include "sim/contest.h"
#include "sim/duel_casting.h"
#include "sim/glove.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

enum { PATIENCE_TICKS = 120 * TICKS_PER_SECOND };

// `stage` is NULL for the shipped ones.
static Scenario *open_duel_on(Scenario *scenario, const Level *stage, MatchSetup setup)
{
    Playlist playlist;
    assert_true(content_duel_playlist(scenario->content, stage, &playlist, &(Error){""}));
    setup.duel = true;
    show_open(&scenario->show, &playlist, &setup);
    scenario->opened = scenario->input.present[1] = true;
    scenario->input.one_screen = false;
    scenario_wait(scenario, seconds(1));
    return scenario;
}

static Scenario *open_duel(void **state, MatchSetup setup)
{
    return open_duel_on(scenario_of_show(state), NULL, setup);
}

static MatchState *match_of(Scenario *scenario)
{
    return &scenario_tableau(scenario)->match;
}

static Duel *duel_of(Scenario *scenario)
{
    return &match_of(scenario)->duel;
}

static int32_t ticks_until(Scenario *scenario, Phase phase)
{
    int32_t ticks = 0;
    for (; match_of(scenario)->phase != (int32_t)phase; ticks++) {
        assert_true(ticks < PATIENCE_TICKS);
        scenario_wait(scenario, 1);
    }
    return ticks;
}

static void press_as_understudy(Scenario *scenario, Button button)
{
    int32_t seat = role_seat(match_of(scenario), ROLE_UNDERSTUDY);
    (seat == 0 ? scenario_hold : scenario_glove)(scenario, (int)button, 1);
    scenario_wait(scenario, 1);
}

static void begin_fight(Scenario *scenario)
{
    ticks_until(scenario, PHASE_CASTING);
    scenario_wait(scenario, seconds(1));
    scenario_order(scenario, match_of(scenario)->hero_seat, ORDER_PICK_FIRST);
    press_as_understudy(scenario, BUTTON_ATTACK);
    assert_int_equal(match_of(scenario)->phase, PHASE_COUNT_IN);
    ticks_until(scenario, PHASE_PLAY);
}

typedef struct {
    int32_t folds; // puppets; more than there are clears the stage
    int32_t falls;
    int32_t dawdle_ticks;
} Half;

static const Half CLEAN = {.folds = CAST_SLOT_CAP};
static const Half BEATEN = {0};

static void fold_puppets(Scenario *scenario, int32_t count)
{
    Tableau *tableau = scenario_tableau(scenario);
    Rules rules = show_rules(&scenario->show);
    memset(tableau->actors, 0, sizeof tableau->actors);
    for (int32_t slot = 0; slot < level_set_piece(rules.level, tableau->casting.piece)->slot_count; slot++)
        if (casting_puppet(&rules, tableau, slot) != NO_ACTOR_TYPE && count-- > 0)
            thing_spend(tableau, casting_thing(&rules, tableau, slot));
}

static void fall(Scenario *scenario)
{
    Tansy *tansy = scenario_tansy(scenario);
    tansy->body = (Body){.at = {tansy->body.at.x, (show_rules(&scenario->show).level->height + 4) * TILE}};
    scenario_wait(scenario, 1);
    assert_int_equal(tansy->state, TANSY_FALLEN);
    while (tansy->state != TANSY_ON_STAGE && match_of(scenario)->phase == PHASE_PLAY)
        scenario_wait(scenario, 1);
}

// She loses by falling until she has no card. Nothing else can touch her.
static void play_half(Scenario *scenario, Half half)
{
    begin_fight(scenario);
    scenario_tansy(scenario)->grace_until = PATIENCE_TICKS;
    scenario_wait(scenario, 1 + half.dawdle_ticks);
    for (int32_t falls = 0; falls < half.falls; falls++)
        fall(scenario);
    fold_puppets(scenario, half.folds);
    if (half.folds < CAST_SLOT_CAP) {
        scenario_tansy(scenario)->card = 1;
        fall(scenario);
    }
    ticks_until(scenario, PHASE_DUEL_RESULT);
}

static void play_round(Scenario *scenario, Half first_seat, Half second_seat)
{
    for (int half = 0; half < 2; half++) {
        ticks_until(scenario, PHASE_CASTING);
        play_half(scenario, match_of(scenario)->hero_seat == 0 ? first_seat : second_seat);
    }
}

static void the_better_tansy_takes_the_round(void **state)
{
    const struct {
        Half winner, loser;
        Verdict verdict;
    } ROUNDS[] = {
        {{CAST_SLOT_CAP, 1, 20}, {1}, VERDICT_CLEARED},
        {{CAST_SLOT_CAP, 0, 300}, {CAST_SLOT_CAP, 1, 0}, VERDICT_CARD},
        {{CAST_SLOT_CAP, 0, 0}, {CAST_SLOT_CAP, 0, 60}, VERDICT_TIME},
        {{2}, {1}, VERDICT_FOLDED},
    };
    for (int i = 0; i < 2 * COUNT_OF(ROUNDS); i++) {
        Scenario *scenario = open_duel(state, (MatchSetup){0});
        Half halves[] = {ROUNDS[i / 2].winner, ROUNDS[i / 2].loser};
        play_round(scenario, halves[i % 2], halves[1 - i % 2]);
        assert_int_equal(duel_of(scenario)->verdict, ROUNDS[i / 2].verdict);
        assert_int_equal(duel_of(scenario)->round_winner, i % 2);
        assert_int_equal(duel_of(scenario)->rounds_won[i % 2], 1);
    }
}

static void a_tie_goes_to_whoever_is_behind_or_else_to_the_second_tansy(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    const int32_t WINNERS[] = {1, 0, 1};
    for (int round = 0; round < COUNT_OF(WINNERS); round++) {
        play_round(scenario, BEATEN, BEATEN);
        assert_int_equal(duel_of(scenario)->verdict, VERDICT_TIE);
        assert_int_equal(duel_of(scenario)->round_winner, WINNERS[round]);
    }
    scenario = open_duel(state, (MatchSetup){0});
    play_round(scenario, CLEAN, BEATEN);
    play_round(scenario, BEATEN, BEATEN);
    assert_int_equal(match_of(scenario)->hero_seat, 0);
    assert_int_equal(duel_of(scenario)->round_winner, 1);
}

static void both_halves_are_alike_and_each_round_has_a_new_stage_and_opener(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){.seed = 4});
    MatchState *match = match_of(scenario);
    int32_t rounds = 5; // the first to three wins
    uint64_t acts = 0;
    for (int32_t round = 0; round < rounds; round++) {
        ticks_until(scenario, PHASE_CASTING);
        MatchState first = *match;
        assert_int_equal(first.hero_seat, round % 2);
        acts |= UINT64_C(1) << first.act;
        play_half(scenario, CLEAN);
        ticks_until(scenario, PHASE_CASTING);
        assert_true(match->act == first.act && match->hero_seat != first.hero_seat);
        assert_memory_equal(match->seats[match->hero_seat].offers, first.seats[first.hero_seat].offers,
                            sizeof first.seats[0].offers);
        play_half(scenario, BEATEN);
    }
    assert_int_equal(__builtin_popcountll(acts), rounds);
    ticks_until(scenario, PHASE_ENDING);
    assert_int_equal(contest_winner(match), 0);
    assert_int_equal(match->save_count, 0);

    scenario_order(scenario, 0, ORDER_AGAIN);
    scenario_wait(scenario, seconds(60));
    assert_int_equal(match->phase, PHASE_ENDING);
    scenario_order(scenario, 1, ORDER_AGAIN);
    assert_int_equal(match->phase, PHASE_CASTING);
    assert_true(match->duel.round == 1 && match->duel.rounds_won[0] == 0 && match->hero_seat == 1);
    assert_int_equal(match->seats[0].applause, 0);
    assert_int_equal(__builtin_popcountll(acts | UINT64_C(1) << match->act), rounds + 1);
}

static void whoever_is_behind_has_more_card_and_a_larger_purse(void **state)
{
    for (int catch_up = 0; catch_up < 2; catch_up++) {
        Scenario *scenario = open_duel(state, (MatchSetup){.duel_setup.catch_up = catch_up});
        const DuelTuning *tuning = &scenario->tuning->duel;
        play_round(scenario, CLEAN, (Half){.folds = CAST_SLOT_CAP, .falls = 1});
        ticks_until(scenario, PHASE_CASTING);
        assert_int_equal(scenario_tansy(scenario)->card, scenario->tuning->tansy.card + catch_up * 4);
        assert_int_equal(scenario_run(scenario)->purse, tuning->purse);
        play_half(scenario, (Half){.folds = CAST_SLOT_CAP, .falls = 1});
        assert_int_equal(duel_of(scenario)->halves[1].card_lost,
                         tuning->fall_damage - catch_up * tuning->handicap_card);
        ticks_until(scenario, PHASE_CASTING);
        assert_int_equal(scenario_tansy(scenario)->card, scenario->tuning->tansy.card);
        assert_int_equal(scenario_run(scenario)->purse, tuning->purse + catch_up * 4);
    }
}

static void a_rout_is_worth_a_step_more_and_it_lasts_into_the_fight(void **state)
{
    for (int falls = 1; falls <= 2; falls++) {
        Scenario *scenario = open_duel(state, (MatchSetup){.duel_setup.catch_up = true});
        const DuelTuning *tuning = &scenario->tuning->duel;
        play_round(scenario, CLEAN, (Half){.folds = CAST_SLOT_CAP, .falls = falls});
        ticks_until(scenario, PHASE_PLAY);
        int32_t steps = 1 + (falls * tuning->fall_damage > tuning->handicap_card);
        assert_int_equal(steps, falls);
        assert_int_equal(scenario_run(scenario)->extra_card, steps * tuning->handicap_card);
    }
}

static void the_cast_cannot_be_changed_once_she_has_folded_it(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    ticks_until(scenario, PHASE_PLAY);
    scenario_hold_until(scenario, 0, EVENT_WAVE);
    fold_puppets(scenario, CAST_SLOT_CAP);
    scenario_wait(scenario, 2);
    assert_int_equal(scenario_tansy(scenario)->state, TANSY_BOWING);
    press_as_understudy(scenario, BUTTON_SECOND_MOVE);
    assert_false(scenario_tableau(scenario)->casting.open);
}

static void a_flawless_quicker_half_beats_any_handicap(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){.duel_setup.head_start = HEAD_START_LIMIT});
    play_round(scenario, (Half){.folds = CAST_SLOT_CAP, .dawdle_ticks = 60}, CLEAN);
    assert_int_equal(duel_of(scenario)->round_winner, 1);
}

static void a_head_start_must_be_agreed(void **state)
{
    for (int agrees = 0; agrees < 2; agrees++) {
        Scenario *scenario = open_duel(state, (MatchSetup){0});
        MatchState *match = match_of(scenario);
        press_as_understudy(scenario, BUTTON_ATTACK);
        scenario_wait(scenario, match->phase_until - match->clock - 2);
        scenario_order(scenario, 0, ORDER_HEAD_START_FIRST);
        press_as_understudy(scenario, BUTTON_ATTACK); // it was on its way already
        scenario_wait(scenario, seconds(1));
        scenario_order(scenario, 0, ORDER_PICK_FIRST);
        assert_true(match->phase == PHASE_CASTING && match->duel.head_start[0] == 1 &&
                    !match->seats[1].ready);
        if (agrees)
            press_as_understudy(scenario, BUTTON_ATTACK);
        ticks_until(scenario, PHASE_PLAY);
        assert_int_equal(scenario_run(scenario)->extra_card, agrees * scenario->tuning->duel.handicap_card);

        scenario_tansy(scenario)->card = 1;
        fall(scenario);
        ticks_until(scenario, PHASE_CASTING);
        scenario_order(scenario, 0, ORDER_HEAD_START_FIRST);
        assert_int_equal(match->duel.head_start[0], agrees);
    }
}

static void a_cast_bought_with_a_refused_head_start_is_taken_back(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){.duel_setup.head_start = -HEAD_START_LIMIT});
    Rules rules = show_rules(&scenario->show);
    Tableau *tableau = scenario_tableau(scenario);
    int32_t extra = HEAD_START_LIMIT * scenario->tuning->duel.handicap_purse;
    for (int turn = 0; casting_coins_left(&rules, tableau) >= extra; turn++) {
        assert_true(turn < 200);
        press_as_understudy(scenario, turn % 3 ? BUTTON_JUMP : BUTTON_RIGHT);
    }
    ticks_until(scenario, PHASE_PLAY);
    assert_int_equal(tableau->run.purse, scenario->tuning->duel.purse);
    assert_true(casting_coins_left(&rules, tableau) >= 0);
}

static void changing_the_cast_takes_ready_back_and_tansy_keeps_her_last_pick(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    press_as_understudy(scenario, BUTTON_ATTACK);
    press_as_understudy(scenario, BUTTON_JUMP);
    scenario_order(scenario, 0, ORDER_PICK_FIRST);
    scenario_order(scenario, 0, ORDER_PICK_SECOND);
    assert_int_equal(match_of(scenario)->phase, PHASE_CASTING);
    Casting cast = scenario_tableau(scenario)->casting;
    press_as_understudy(scenario, BUTTON_ATTACK);
    scenario_hold_until(scenario, 0, EVENT_FIGHT_BEGAN);
    assert_int_equal(scenario_run(scenario)->tricks, 1 << match_of(scenario)->seats[0].offers[1]);
    assert_memory_equal(scenario_tableau(scenario)->casting.slots, cast.slots, sizeof cast.slots);
}

static void a_pause_or_a_dropped_line_keeps_the_time_left_for_casting(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    MatchState *match = match_of(scenario);
    scenario_order(scenario, 0, ORDER_PICK_SECOND);
    int32_t left = match->phase_until - match->clock;
    scenario_order(scenario, 1, ORDER_PAUSE);
    scenario_wait(scenario, seconds(5));
    scenario->input.present[1] = false;
    scenario_wait(scenario, seconds(30));
    assert_int_equal(match->phase, PHASE_WAITING);
    scenario->input.present[1] = true;
    ticks_until(scenario, PHASE_CASTING);
    assert_int_equal(match->phase_until - match->clock, left);
    assert_true(match->seats[0].ready);
}

static void mashing_a_key_does_not_skip_a_result_unseen(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    play_half(scenario, CLEAN);
    scenario->input.one_screen = true;
    int32_t ticks = 0;
    for (; match_of(scenario)->phase == PHASE_DUEL_RESULT; ticks++)
        scenario_order(scenario, ticks % 2, ORDER_PASS_SCENE);
    assert_int_equal(ticks, seconds(2));
    press_as_understudy(scenario, BUTTON_ATTACK);
    assert_false(match_of(scenario)->seats[0].ready);
}

static void a_fight_ends_when_its_time_is_up(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    begin_fight(scenario);
    scenario_wait(scenario, 1);
    scenario_tableau(scenario)->tick = seconds(45) - 5;
    assert_int_equal(ticks_until(scenario, PHASE_DUEL_RESULT), 5);
    assert_false(duel_of(scenario)->halves[0].cleared);
    assert_int_equal(duel_fight_ticks_left(scenario->tuning, scenario_tableau(scenario)), 0);
}

// One never presses a key. The other gives any order at all, and in the second run keeps dropping out.
static void nobody_can_stall_a_duel(void **state)
{
    for (int drops = 0; drops < 2; drops++) {
        Scenario *scenario = open_duel(state, (MatchSetup){0});
        Random random = {7};
        const Order ORDERS[] = {ORDER_PAUSE, ORDER_HEAD_START_FIRST, ORDER_HEAD_START_SECOND};
        for (int32_t tick = 0; match_of(scenario)->phase != PHASE_ENDING; tick++) {
            assert_true(tick < seconds(20 * 60));
            scenario->input.present[1] = !drops || tick % 100 != 0;
            scenario_order(scenario, 1, ORDERS[random_below(&random, COUNT_OF(ORDERS))]);
        }
        assert_int_equal(duel_of(scenario)->verdict == VERDICT_FORFEIT, drops);
    }
}

static void whoever_leaves_forfeits_unless_the_duel_was_already_theirs(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    play_round(scenario, CLEAN, BEATEN);
    scenario->input.present[0] = false;
    assert_true(ticks_until(scenario, PHASE_ENDING) > seconds(SEAT_HOLD_SECONDS));
    assert_int_equal(contest_winner(match_of(scenario)), 1);

    scenario = open_duel(state, (MatchSetup){0});
    for (int32_t round = 0; round < scenario->tuning->duel.rounds_to_win; round++)
        play_round(scenario, CLEAN, BEATEN);
    scenario->input.present[0] = false;
    assert_int_equal(ticks_until(scenario, PHASE_ENDING), 1);
    assert_int_equal(contest_winner(match_of(scenario)), 0);
}

static void the_developer_keys_step_a_fight_and_win_a_half(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){.dev = true});
    begin_fight(scenario);
    scenario_order(scenario, 0, ORDER_DEV_STEP);
    scenario_wait(scenario, 9);
    assert_int_equal(scenario_tableau(scenario)->tick, 1);
    scenario_order(scenario, 0, ORDER_DEV_NEXT_ACT);
    assert_true(match_of(scenario)->phase == PHASE_DUEL_RESULT && duel_of(scenario)->halves[0].cleared);
}

static void a_double_bill_counts_takes_time_and_notices(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.....E", "###");
    scenario->setup.double_bill = scenario->input.present[1] = true;
    scenario_wait_for_phase(scenario, PHASE_PLAY);
    *scenario_run(scenario) = (Run){.applause = 900, .takes = 1, .notices = 4};
    scenario_wait(scenario, seconds(20));
    tansy_bow(scenario_tableau(scenario));
    scenario_wait_for_phase(scenario, PHASE_HALF_TIME);
    scenario_order(scenario, 0, ORDER_PASS_SCENE);
    scenario_order(scenario, 1, ORDER_PASS_SCENE);
    scenario_wait_for_phase(scenario, PHASE_PLAY);
    *scenario_run(scenario) = (Run){.applause = 100, .takes = 3};
    tansy_bow(scenario_tableau(scenario));
    scenario_wait_for_phase(scenario, PHASE_ENDING);

    MatchState *match = match_of(scenario);
    DoubleBillScore first = double_bill_score(match, 0);
    DoubleBillScore second = double_bill_score(match, 1);
    assert_int_equal(second.takes.points - first.takes.points, 2 * 500);
    assert_int_equal(second.seconds.points - first.seconds.points, 20 * 10);
    assert_int_equal(second.seconds.points, (5 * 60 - second.seconds.count) * 10);
    assert_int_equal(second.notices.points, 4 * 100);
    assert_int_equal(contest_winner(match), 1);

    match->seats[1].cleared = false;
    assert_int_equal(double_bill_score(match, 1).total, second.applause + second.notices.points);

    match->scores_contest = false; // as an old replay reads
    assert_int_equal(double_bill_score(match, 1).total, second.applause);
    assert_int_equal(contest_winner(match), 0);
}

static void a_lever_is_left_out_with_the_machine_that_it_works(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    int32_t levers = 0;
    for (int32_t stage = 0; stage < scenario->content->duel_stage_count; stage++) {
        Rules rules = show_rules(&scenario->show);
        rules.level = scenario->content->duel_stages[stage];
        for (int32_t thing = 0; thing < rules.level->thing_count; thing++) {
            if (rules.level->things[thing].kind != THING_LEVER)
                continue;
            const Thing *machine = &rules.level->things[rules.level->things[thing].link];
            Tableau *tableau = scenario_tableau(scenario);
            tableau->casting.piece = machine->set_piece;
            for (int32_t cast = SLOT_EMPTY; cast <= 1; cast++) {
                tableau->casting.slots[machine->slot] = cast;
                assert_int_equal(thing_enabled(&rules, tableau, thing), cast);
            }
            levers++;
        }
    }
    assert_true(levers > 0);
}

// There is paste beside her, and a Clacker that stays far off.
static Scenario *begin_quiet_fight(void **state)
{
    Scenario *scenario = scenario_from(state, "........T...p", "###");
    scenario_add_set_piece(scenario, 2, 28, "{'ends_stage': true}");
    scenario_add(scenario, "clacker", 28, 13, 1, 1, "{'wave': 1, 'temperament': 'patrol'}");
    scenario_tableau(scenario);
    begin_fight(open_duel_on(scenario, scenario->rules.level, (MatchSetup){0}));
    return scenario;
}

static void healing_does_not_undo_lost_card(void **state)
{
    Scenario *scenario = begin_quiet_fight(state);
    scenario_wait(scenario, 1);
    int32_t card = scenario_tansy(scenario)->card;
    fall(scenario);
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_PICKUP);
    assert_int_equal(scenario_tansy(scenario)->card, card);
    assert_int_equal(duel_of(scenario)->halves[0].card_lost, scenario->tuning->duel.fall_damage);
}

static void casting_ends_after_twenty_five_seconds_and_she_gets_the_first_trick(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    const MatchState *match = match_of(scenario);
    int32_t began = match->phase_since;
    ticks_until(scenario, PHASE_COUNT_IN);
    assert_int_equal(match->clock - began, seconds(25));
    assert_int_equal(scenario_run(scenario)->tricks, 1 << match->seats[0].offers[0]);
}

static void her_buttons_come_back_in_the_fight(void **state)
{
    Scenario *scenario = begin_quiet_fight(state);
    scenario_run(scenario)->buttons = 0;
    scenario_wait(scenario, 4 * scenario->tuning->duel.button_ticks + 1);
    assert_int_equal(scenario_run(scenario)->buttons, 4);
}

static void a_puppet_that_keeps_out_of_the_fight_is_booed_off_though_nobody_plays_it(void **state)
{
    Scenario *scenario = begin_quiet_fight(state);
    scenario_hold_until(scenario, 0, EVENT_BOOED);
    ticks_until(scenario, PHASE_DUEL_RESULT);
    assert_true(duel_of(scenario)->halves[0].cleared);
}

static void a_fight_ends_when_she_is_jeered_off(void **state)
{
    Scenario *scenario = begin_quiet_fight(state);
    scenario_run(scenario)->jeers = 100;
    assert_int_equal(ticks_until(scenario, PHASE_DUEL_RESULT), 1);
    assert_false(duel_of(scenario)->halves[0].cleared);
}

static void online_a_result_stays_until_both_pass_it_or_for_twelve_seconds(void **state)
{
    for (int32_t passers = 1; passers <= 2; passers++) {
        Scenario *scenario = open_duel(state, (MatchSetup){0});
        play_half(scenario, CLEAN);
        scenario_wait(scenario, seconds(3));
        for (int32_t seat = 0; seat < passers; seat++)
            scenario_order(scenario, seat, ORDER_PASS_SCENE);
        assert_int_equal(ticks_until(scenario, PHASE_CASTING), passers == 2 ? 0 : seconds(12 - 3));
    }
}

// The first Tansy folds the fewer puppets in one round, and the cheaper in the other.
static void if_neither_clears_the_stage_the_greater_share_of_the_casts_cost_wins(void **state)
{
    static const struct {
        const char *cast[3];
        int32_t folds;
    } ROUNDS[][2] = {
        {{{"hobbyhorse", "clacker", "clacker"}, 1}, {{"clacker", "clacker", "hobbyhorse"}, 2}},
        {{{"clacker", "clacker"}, 1}, {{"hobbyhorse", "hobbyhorse", "clacker"}, 1}},
    };
    for (int round = 0; round < COUNT_OF(ROUNDS); round++) {
        Scenario *scenario = open_duel(state, (MatchSetup){0});
        for (int half = 0; half < 2; half++) {
            ticks_until(scenario, PHASE_CASTING);
            Casting *casting = &scenario_tableau(scenario)->casting;
            const char *const *cast = ROUNDS[round][half].cast;
            memset(casting->slots, 0, sizeof casting->slots);
            for (int slot = 0; slot < 3 && cast[slot]; slot++)
                casting->slots[slot] = cast_find(&scenario->content->cast, cast[slot]) + 1;
            play_half(scenario, (Half){.folds = ROUNDS[round][half].folds});
        }
        assert_int_equal(duel_of(scenario)->round_winner, 0);
    }
}

static void each_round_behind_is_a_step_of_handicap(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){.duel_setup.catch_up = true});
    for (int32_t behind = 1; behind <= 2; behind++) {
        play_round(scenario, CLEAN, BEATEN);
        ticks_until(scenario, PHASE_CASTING);
        assert_int_equal(duel_of(scenario)->handicap[1], behind);
    }
}

static void losing_five_card_more_is_a_step_and_nine_is_two_but_only_for_whoever_is_behind(void **state)
{
    static const int32_t GAPS[] = {4, 5, 8, 9, 20}, STEPS[] = {0, 1, 1, 2, 2};
    for (int at = 0; at < COUNT_OF(GAPS); at++)
        for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
            Scenario *scenario = open_duel(state, (MatchSetup){.duel_setup.catch_up = true});
            Duel *duel = duel_of(scenario);
            play_round(scenario, CLEAN, BEATEN);
            duel->halves[seat].card_lost = duel->halves[1 - seat].card_lost + GAPS[at];
            ticks_until(scenario, PHASE_CASTING);
            assert_int_equal(duel->handicap[seat], seat == 1 ? 1 + STEPS[at] : 0);
        }
}

static void a_head_start_of_up_to_three_steps_holds_in_every_round_and_in_a_rematch(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    for (int step = 0; step < 5; step++)
        scenario_order(scenario, 1, ORDER_HEAD_START_SECOND);
    for (int round = 0; round < 3; round++) {
        play_round(scenario, CLEAN, BEATEN);
        assert_int_equal(duel_of(scenario)->handicap[1], 3);
    }
    ticks_until(scenario, PHASE_ENDING);
    scenario_order(scenario, 0, ORDER_AGAIN);
    scenario_order(scenario, 1, ORDER_AGAIN);
    assert_true(duel_of(scenario)->round == 1 && duel_of(scenario)->handicap[1] == 3);
}

static void a_proposal_takes_her_ready_back_and_leaves_ten_seconds_to_answer(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    scenario_order(scenario, 0, ORDER_PICK_FIRST);
    scenario_wait(scenario, seconds(20));
    scenario_order(scenario, 1, ORDER_HEAD_START_SECOND);
    assert_false(match_of(scenario)->seats[0].ready);
    assert_int_equal(ticks_until(scenario, PHASE_COUNT_IN), seconds(10));
}

static void proposals_stretch_the_casting_to_twice_its_time_and_no_further(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    const MatchState *match = match_of(scenario);
    int32_t began = match->phase_since;
    while (match->phase == PHASE_CASTING && match->clock < PATIENCE_TICKS)
        scenario_order(scenario, 1, match->clock % 2 ? ORDER_HEAD_START_FIRST : ORDER_HEAD_START_SECOND);
    assert_int_equal(match->clock - began, 2 * scenario->tuning->duel.casting_ticks);
}

static void on_one_screen_a_head_start_needs_no_answer(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    scenario->input.one_screen = true;
    scenario_order(scenario, 0, ORDER_HEAD_START_FIRST);
    ticks_until(scenario, PHASE_PLAY);
    assert_int_equal(duel_of(scenario)->handicap[0], 1);
}

static void duels_do_not_all_open_on_the_same_stage(void **state)
{
    uint64_t acts = 0;
    for (uint32_t seed = 0; seed < 12; seed++)
        acts |= UINT64_C(1) << match_of(open_duel(state, (MatchSetup){.seed = seed}))->act;
    assert_true(__builtin_popcountll(acts) >= 3);
}

static void a_chosen_stage_is_played_in_every_round(void **state)
{
    Scenario *scenario = scenario_of_show(state);
    const Level *stage = scenario->content->duel_stages[2];
    open_duel_on(scenario, stage, (MatchSetup){0});
    for (int round = 0; round < 3; round++) {
        play_round(scenario, CLEAN, BEATEN);
        assert_ptr_equal(scenario->rules.level, stage);
    }
}

static void each_player_has_three_pauses_of_thirty_seconds_for_the_whole_duel(void **state)
{
    Scenario *scenario = open_duel(state, (MatchSetup){0});
    for (int half = 0; half < 4; half++) {
        scenario_order(scenario, 1, ORDER_PAUSE);
        assert_int_equal(ticks_until(scenario, PHASE_CASTING), half < 3 ? seconds(30) : 0);
        play_half(scenario, CLEAN);
        ticks_until(scenario, PHASE_CASTING);
    }
    scenario_order(scenario, 0, ORDER_PAUSE);
    assert_int_equal(match_of(scenario)->phase, PHASE_PAUSED);
}

static void
ninety_seconds_away_in_all_forfeits_and_outside_casting_each_absence_counts_five_more(void **state)
{
    for (int fighting = 0; fighting <= 1; fighting++) {
        Scenario *scenario = open_duel(state, (MatchSetup){0});
        if (fighting)
            begin_fight(scenario);
        scenario->input.present[1] = false;
        scenario_wait(scenario, seconds(30));
        scenario_glove(scenario, 0, 1);
        scenario->input.present[1] = false;
        int32_t left = seconds(90 - 30 - fighting * 2 * 5);
        assert_between(ticks_until(scenario, PHASE_ENDING), left - 2, left);
        assert_int_equal(duel_of(scenario)->verdict, VERDICT_FORFEIT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_better_tansy_takes_the_round),
        SCENARIO(a_tie_goes_to_whoever_is_behind_or_else_to_the_second_tansy),
        SCENARIO(both_halves_are_alike_and_each_round_has_a_new_stage_and_opener),
        SCENARIO(whoever_is_behind_has_more_card_and_a_larger_purse),
        SCENARIO(a_rout_is_worth_a_step_more_and_it_lasts_into_the_fight),
        SCENARIO(the_cast_cannot_be_changed_once_she_has_folded_it),
        SCENARIO(a_flawless_quicker_half_beats_any_handicap),
        SCENARIO(a_head_start_must_be_agreed),
        SCENARIO(a_cast_bought_with_a_refused_head_start_is_taken_back),
        SCENARIO(changing_the_cast_takes_ready_back_and_tansy_keeps_her_last_pick),
        SCENARIO(a_pause_or_a_dropped_line_keeps_the_time_left_for_casting),
        SCENARIO(mashing_a_key_does_not_skip_a_result_unseen),
        SCENARIO(a_lever_is_left_out_with_the_machine_that_it_works),
        SCENARIO(a_fight_ends_when_its_time_is_up),
        SCENARIO(nobody_can_stall_a_duel),
        SCENARIO(whoever_leaves_forfeits_unless_the_duel_was_already_theirs),
        SCENARIO(the_developer_keys_step_a_fight_and_win_a_half),
        SCENARIO(a_double_bill_counts_takes_time_and_notices),
        SCENARIO(healing_does_not_undo_lost_card),
        SCENARIO(casting_ends_after_twenty_five_seconds_and_she_gets_the_first_trick),
        SCENARIO(her_buttons_come_back_in_the_fight),
        SCENARIO(a_puppet_that_keeps_out_of_the_fight_is_booed_off_though_nobody_plays_it),
        SCENARIO(a_fight_ends_when_she_is_jeered_off),
        SCENARIO(online_a_result_stays_until_both_pass_it_or_for_twelve_seconds),
        SCENARIO(if_neither_clears_the_stage_the_greater_share_of_the_casts_cost_wins),
        SCENARIO(each_round_behind_is_a_step_of_handicap),
        SCENARIO(losing_five_card_more_is_a_step_and_nine_is_two_but_only_for_whoever_is_behind),
        SCENARIO(a_head_start_of_up_to_three_steps_holds_in_every_round_and_in_a_rematch),
        SCENARIO(a_proposal_takes_her_ready_back_and_leaves_ten_seconds_to_answer),
        SCENARIO(proposals_stretch_the_casting_to_twice_its_time_and_no_further),
        SCENARIO(on_one_screen_a_head_start_needs_no_answer),
        SCENARIO(duels_do_not_all_open_on_the_same_stage),
        SCENARIO(a_chosen_stage_is_played_in_every_round),
        SCENARIO(each_player_has_three_pauses_of_thirty_seconds_for_the_whole_duel),
        SCENARIO(ninety_seconds_away_in_all_forfeits_and_outside_casting_each_absence_counts_five_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
