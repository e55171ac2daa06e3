// Who is here, and what each phase does with their orders.
#include "game/show.h"

#include "base/hash.h"
#include "game/show_acts.h"
#include "game/show_dev.h"
#include "sim/glove.h"
#include "sim/tansy.h"

#include <string.h>

enum { REHEARSAL_RESET_TICKS = 150, HERO_WAIT_TICKS = 60 * TICKS_PER_SECOND };

Rules show_rules(const Show *show)
{
    return playlist_rules(&show->playlist, show->stage.tableau.match.act);
}

uint64_t show_hash(const Show *show)
{
    return hash_number(stage_hash(&show->stage), (int32_t)show->random.state);
}

void show_open(Show *show, const Playlist *playlist, const MatchSetup *setup)
{
    memset(show, 0, sizeof *show);
    show->playlist = *playlist;
    show->setup = *setup;
    show->next_setup = *setup;
    show->random.state = ~setup->seed;
    if (playlist->rehearsal)
        show_begin_rehearsal(show);
    else
        show_begin_run(show, setup);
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

static bool playing_apart(const ShowInput *input)
{
    return input->present[0] && input->present[1] && !input->one_screen;
}

static bool cast_is_complete(const Show *show, const ShowInput *input)
{
    int32_t hero = show->stage.tableau.match.hero_seat;
    return input->present[hero] && (!show->setup.double_bill || input->present[1 - hero]);
}

static void run_stage(Show *show, const ShowInput *input)
{
    const MatchState *match = &show->stage.tableau.match;
    Intent intents[SEAT_COUNT] = {{0}};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (input->present[seat])
            intents[seat_role(match, seat)] = input->intents[seat];
    Rules rules = show_rules(show);
    stage_step(&rules, &show->stage, intents[ROLE_HERO], intents[ROLE_UNDERSTUDY]);
    Outcome outcome = stage_outcome(&rules, &show->stage.tableau);
    if (outcome != OUTCOME_NONE && match->phase != PHASE_REHEARSAL)
        show_end_act(show, outcome);
}

// Nothing runs out in rehearsal: cues, card, takes or puppets.
static void rehearse(Show *show, const ShowInput *input)
{
    Tableau *tableau = &show->stage.tableau;
    Rules rules = show_rules(show);
    if (cast_is_complete(show, input)) {
        show_begin_run(show, &show->next_setup);
        return;
    }
    run_stage(show, input);
    if (tableau->tick % REHEARSAL_RESET_TICKS != 0)
        return;
    tableau->glove.cues = glove_cue_cap(&rules, &tableau->run);
    tableau->run.takes = rules.tuning->tansy.takes;
    tableau->run.jeers = 0;
    if (tableau->tansy.state == TANSY_ON_STAGE)
        tableau->tansy.card = tansy_full_card(&rules, &tableau->run);
    memset(tableau->spent, 0, sizeof tableau->spent);
}

// True once everyone has given `order`, or the hero has and the other's time is up.
static bool all_agree(Show *show, const ShowInput *input, Order order, int32_t patience_ticks)
{
    MatchState *match = &show->stage.tableau.match;
    int32_t ready = 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        match->seats[seat].ready |= input->present[seat] && input->intents[seat].order == order;
        ready += match->seats[seat].ready && input->present[seat];
    }
    if (!playing_apart(input))
        return ready > 0;
    if (match->seats[match->hero_seat].ready && patience_ticks != 0)
        limit_time(match, patience_ticks);
    return ready == SEAT_COUNT || time_is_up(match);
}

static void pick_tricks(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    bool picking = false;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        int32_t order = time_is_up(match) ? ORDER_PICK_FIRST : input->intents[seat].order;
        if (input->present[seat] && (order == ORDER_PICK_FIRST || order == ORDER_PICK_SECOND))
            show_pick_trick(show, seat, order - ORDER_PICK_FIRST);
        picking |= input->present[seat] && match->seats[seat].picks_left > 0;
    }
    if (!picking)
        show_begin_play(show);
    else if (match->seats[match->hero_seat].picks_left == 0 && playing_apart(input))
        limit_time(match, show->playlist.tuning->show.patience_ticks);
}

static void count_in(Show *show)
{
    show_enter_phase(show, PHASE_COUNT_IN, show->playlist.tuning->show.count_in_ticks);
}

static void play(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool limited = playing_apart(input);
        if (!input->present[seat] || input->intents[seat].order != ORDER_PAUSE ||
            (limited && match->seats[seat].pauses_left == 0))
            continue;
        match->seats[seat].pauses_left -= limited;
        match->paused_by = seat;
        show_enter_phase(show, PHASE_PAUSED, limited ? show->playlist.tuning->show.pause_ticks : 0);
        return;
    }
    run_stage(show, input);
}

static void stay_paused(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    bool apart = playing_apart(input);
    bool asked = input->intents[match->paused_by].order == ORDER_RESUME ||
                 (input->one_screen && input->intents[1 - match->paused_by].order == ORDER_RESUME);
    if (apart)
        limit_time(match, show->playlist.tuning->show.pause_ticks);
    else
        match->phase_until = 0;
    if (!input->present[match->paused_by] || (apart && (asked || time_is_up(match))))
        count_in(show);
    else if (asked)
        show_enter_phase(show, PHASE_PLAY, 0);
}

// If she stays away, the Understudy may as well rehearse; the next hero takes over at her chalk mark.
static void give_up_waiting(Show *show)
{
    const Tableau *tableau = &show->stage.tableau;
    if (!show->setup.double_bill) {
        Rules rules = show_rules(show);
        show->next_setup.first_act = tableau->match.act;
        save_state_capture(tableau, &show->next_setup.bookmark);
        show->next_setup.resumed = save_state_is_valid(&rules, &show->next_setup.bookmark);
    }
    show_begin_rehearsal(show);
}

static void wait_for_cast(Show *show, const ShowInput *input)
{
    Phase phase = (Phase)show->interrupted_phase;
    if (!cast_is_complete(show, input)) {
        if (time_is_up(&show->stage.tableau.match))
            give_up_waiting(show);
    } else if (phase == PHASE_SCENE || phase == PHASE_TRICKS || phase == PHASE_HALF_TIME) {
        show_enter_phase(show, phase, 0);
    } else {
        count_in(show);
    }
}

static void take_bows(Show *show, const ShowInput *input)
{
    const MatchState *match = &show->stage.tableau.match;
    bool again = match->double_bill ? all_agree(show, input, ORDER_AGAIN, 0)
                                    : input->intents[match->hero_seat].order == ORDER_AGAIN;
    if (again && cast_is_complete(show, input))
        show_play_again(show);
}

static void play_phase(Show *show, const ShowInput *input)
{
    const MatchState *match = &show->stage.tableau.match;
    int32_t patience_ticks = show->playlist.tuning->show.patience_ticks;
    switch (match->phase) {
    case PHASE_REHEARSAL:
        rehearse(show, input);
        break;
    case PHASE_SCENE:
        if (all_agree(show, input, ORDER_PASS_SCENE, patience_ticks)) {
            show_enter_phase(show, PHASE_TRICKS, 0);
            pick_tricks(show, input);
        }
        break;
    case PHASE_TRICKS:
        pick_tricks(show, input);
        break;
    case PHASE_PLAY:
        play(show, input);
        break;
    case PHASE_PAUSED:
        stay_paused(show, input);
        break;
    case PHASE_WAITING:
        wait_for_cast(show, input);
        break;
    case PHASE_COUNT_IN:
        if (time_is_up(match))
            show_enter_phase(show, PHASE_PLAY, 0);
        break;
    case PHASE_HALF_TIME:
        if (all_agree(show, input, ORDER_PASS_SCENE, patience_ticks))
            count_in(show);
        break;
    case PHASE_ENDING:
        take_bows(show, input);
        break;
    default:
        break;
    }
}

static void seat_the_glove(Tableau *tableau)
{
    bool present = tableau->match.seats[role_seat(&tableau->match, ROLE_UNDERSTUDY)].present;
    if (present && !tableau->glove.present)
        glove_arrive(tableau);
    else if (!present && tableau->glove.present)
        glove_leave(tableau);
}

void show_step(Show *show, const ShowInput *input)
{
    MatchState *match = &show->stage.tableau.match;
    match->clock++;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        match->seats[seat].present = input->present[seat];
    seat_the_glove(&show->stage.tableau);

    bool can_wait =
        match->phase != PHASE_REHEARSAL && match->phase != PHASE_WAITING && match->phase != PHASE_ENDING;
    if (can_wait && !cast_is_complete(show, input)) {
        show->interrupted_phase = match->phase;
        show_enter_phase(show, PHASE_WAITING, show->playlist.rehearsal ? HERO_WAIT_TICKS : 0);
    }
    if (show_apply_dev_order(show, input->intents[match->hero_seat].order))
        run_stage(show, input);
    else
        play_phase(show, input);
    seat_the_glove(&show->stage.tableau);
}
