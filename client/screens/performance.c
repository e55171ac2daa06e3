#include "screens/performance.h"

#include "base/words.h"
#include "local/local.h"
#include "screens/invitation.h"
#include "sim/glove.h"

#include <stdio.h>
#include <stdlib.h>

struct Performance {
    const Content *content;
    Booking booking;
    Local *local; // NULL when the server is someone else's
    Play *play;
    Bot *bots[SEAT_COUNT]; // for the seats of `play` that no person holds
    Play *stand_in;
    Bot *stand_in_bot;
    bool asked_again; // by a person, at this ending
    Role followed;
    SaveKeeper keeper;
    bool new_best;
    Invitation invitation;
    Frame frame;
    Company company;
};

static bool holds_both_seats(const Booking *booking)
{
    return booking->mode == MODE_COUCH || booking->against_bot;
}

// Against a bot, the seat that the person has.
static int32_t own_seat(const Booking *booking)
{
    return booking->seat == WISH_UNDERSTUDY;
}

static Play *join(Performance *performance, const PlayRequest *request, Error *error)
{
    return performance->local ? local_join(performance->local, request, error)
                              : play_join(performance->content, performance->booking.address, request, error);
}

static Bot *hire_bot(Skill skill, Error *error)
{
    Bot *bot = bot_create(skill, (uint32_t)clock_now());
    if (!bot)
        error_set(error, "%s", TR("There is not enough memory for a bot."));
    return bot;
}

static bool raise_curtain(Performance *performance, Error *error)
{
    const Booking *booking = &performance->booking;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool opponent = booking->against_bot && seat != own_seat(booking);
        if (!opponent && !booking->autoplay)
            continue;
        performance->bots[seat] = hire_bot(opponent ? booking->skill : SKILL_EXPERT, error);
        if (!performance->bots[seat])
            return false;
    }
    if (booking->mode != MODE_JOIN) {
        LocalOptions options = {booking->mode == MODE_HOST, booking->bind, booking->port};
        performance->local = local_open(performance->content, &options, error);
        if (!performance->local)
            return false;
        if (options.hosting) {
            performance->invitation = invitation_to(local_address(performance->local));
            printf("listening on %s\n", local_address(performance->local));
            fflush(stdout);
        }
    }
    PlayRequest request = {.seat = holds_both_seats(booking) ? WISH_BOTH : booking->seat,
                           .room = booking->room[0] ? booking->room : NULL,
                           .name = booking->name,
                           .opening = booking->opening,
                           .record_path = booking->record_path};
    performance->play = join(performance, &request, error);
    return performance->play != NULL;
}

Performance *performance_open(const Content *content, const Booking *booking, Error *error)
{
    Performance *performance = calloc(1, sizeof *performance);
    if (!performance) {
        error_set(error, "%s", TR("There is not enough memory to raise the curtain."));
        return NULL;
    }
    performance->content = content;
    performance->booking = *booking;
    performance->keeper.owner = booking_owner(booking);
    if (raise_curtain(performance, error))
        return performance;
    performance_close(performance, &(Error){0});
    return NULL;
}

bool performance_close(Performance *performance, Error *error)
{
    if (!performance)
        return true;
    performance_dismiss_stand_in(performance);
    bool recorded = play_leave(performance->play, error);
    local_close(performance->local);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (performance->bots[seat])
            bot_destroy(performance->bots[seat]);
    free(performance);
    return recorded;
}

static int player_in(const Performance *performance, int32_t seat)
{
    const Booking *booking = &performance->booking;
    if (!play_company(performance->play)->mine[seat] || (booking->against_bot && seat != own_seat(booking)))
        return NO_PLAYER;
    return booking->mode == MODE_COUCH ? seat : 0;
}

// A bot that passed a scene at once would leave the person only the room's patience to read it in.
static Intent opponent_intent(const Performance *performance, Bot *bot, const Frame *sight, int32_t seat)
{
    const Bill *bill = &sight->tableau.bill;
    const Seat *person = &bill->seats[1 - seat];
    Intent intent = bot_play(bot, &sight->rules, &sight->tableau, seat_role(bill, seat));
    if (intent.order == ORDER_PASS_SCENE && person->present && !person->ready)
        intent.order = ORDER_NONE;
    if (bill->phase == PHASE_ENDING && (person->ready || performance->asked_again))
        intent.order = ORDER_AGAIN;
    return intent;
}

static Intent seat_intent(Performance *performance, const Frame *sight, int32_t seat, Input *input,
                          bool hands_off)
{
    int player = player_in(performance, seat);
    if (player == NO_PLAYER)
        return opponent_intent(performance, performance->bots[seat], sight, seat);
    Role role = seat_role(&sight->tableau.bill, seat);
    Intent intent =
        input_take(input, player, role == ROLE_UNDERSTUDY && glove_body(&sight->tableau) == NO_ACTOR);
    uint8_t order = intent.order;
    performance->asked_again =
        sight->tableau.bill.phase == PHASE_ENDING && (performance->asked_again || order == ORDER_AGAIN);
    if (performance->bots[seat])
        intent = bot_play(performance->bots[seat], &sight->rules, &sight->tableau, role);
    else if (hands_off)
        intent = (Intent){0};
    if (order != ORDER_NONE)
        intent.order = order;
    return intent;
}

static void play_own_seats(Performance *performance, Input *input, bool hands_off)
{
    while (play_tick_due(performance->play)) {
        const Frame *sight = play_sight(performance->play);
        Intent intents[SEAT_COUNT] = {0};
        int count = 0;
        for (int32_t seat = 0; sight && seat < SEAT_COUNT; seat++)
            if (play_company(performance->play)->mine[seat])
                intents[count++] = seat_intent(performance, sight, seat, input, hands_off);
        if (count == 0)
            input_take(input, 0, false);
        play_tick(performance->play, intents[0], intents[1]);
    }
}

static void play_stand_in(Performance *performance, Micros now)
{
    Play *play = performance->stand_in;
    play_update(play, now);
    while (play_tick_due(play)) {
        const Frame *sight = play_sight(play);
        Intent intent = {0};
        if (sight)
            intent =
                opponent_intent(performance, performance->stand_in_bot, sight, play_company(play)->mine[1]);
        play_tick(play, intent, (Intent){0});
    }
    // Somebody else reached the seat first, or the server has gone, which our own line will report.
    if (play_state(play) == PLAY_FAILED)
        performance_dismiss_stand_in(performance);
}

void performance_update(Performance *performance, Micros now, Input *input, bool hands_off)
{
    play_update(performance->play, now);
    play_own_seats(performance, input, hands_off);
    if (performance->stand_in)
        play_stand_in(performance, now);
}

const char *performance_failure(const Performance *performance)
{
    return play_state(performance->play) == PLAY_FAILED ? play_failure(performance->play) : NULL;
}

// ROLE_AUDIENCE if both are taken.
static Role free_role(const Performance *performance)
{
    const Bill *bill = &play_confirmed(performance->play)->bill;
    Role role = ROLE_HERO;
    while (role < ROLE_AUDIENCE && play_company(performance->play)->taken[role_seat(bill, role)])
        role++;
    return role;
}

static StandIn stand_in_state(const Performance *performance, const Moment *moment)
{
    if (performance->stand_in)
        return STAND_IN_PLAYING;
    bool wanted = moment->shared || moment_bill(moment)->act == ACT_REHEARSAL;
    return wanted && free_role(performance) != ROLE_AUDIENCE ? STAND_IN_OFFERED : STAND_IN_NOT_OFFERED;
}

bool performance_moment(Performance *performance, Moment *moment)
{
    const Booking *booking = &performance->booking;
    const Frame *frame = play_frame(performance->play);
    if (!frame)
        return false;
    performance->frame = *frame;
    performance->company = *play_company(performance->play);
    *moment = (Moment){.frame = &performance->frame,
                       .company = &performance->company,
                       .line = play_line(performance->play),
                       .players = {player_in(performance, 0), player_in(performance, 1)},
                       .invitation = performance->invitation.text,
                       .shared = booking->mode == MODE_HOST || booking->mode == MODE_JOIN,
                       .dev = booking->opening.dev,
                       .new_best = performance->new_best};
    moment->stand_in = stand_in_state(performance, moment);
    if (moment_only_watches(moment))
        performance->frame.role = frame->tableau.glove.present ? performance->followed : ROLE_HERO;
    if (booking->against_bot) {
        int32_t seat = own_seat(booking);
        performance->frame.role = seat_role(&frame->tableau.bill, seat);
        SDL_strlcpy(performance->company.names[seat], booking->name, LABEL_SIZE);
        SDL_strlcpy(performance->company.names[1 - seat], TR("The bot"), LABEL_SIZE);
    } else if (booking->mode == MODE_COUCH) {
        performance->company.names[1][0] = '\0';
    }
    return true;
}

bool performance_save(Performance *performance, Error *error)
{
    const Tableau *confirmed = play_confirmed(performance->play);
    if (!confirmed || player_in(performance, confirmed->bill.hero_seat) == NO_PLAYER)
        return true;
    Rules rules = programme_rules(play_programme(performance->play), confirmed->bill.act);
    SaveKeeper *keeper = &performance->keeper;
    int32_t scored = keeper->epoch_scored;
    if (!saves_follow(keeper, performance->content, &rules, confirmed, error))
        return false;
    Bests bests;
    if (keeper->epoch_scored != scored && bests_load(performance->content, keeper->owner, &bests, error)) {
        Best best = confirmed->run.second_house ? bests.second_house : bests.show;
        performance->new_best = best.ticks > 0 && best.applause == confirmed->run.applause;
    }
    return true;
}

json_t *performance_report(const Performance *performance)
{
    return play_report(performance->play);
}

bool performance_call_stand_in(Performance *performance, Error *error)
{
    const Booking *booking = &performance->booking;
    Role role = free_role(performance);
    if (performance->stand_in || role == ROLE_AUDIENCE)
        return true;
    PlayRequest request = {
        .seat = (SeatWish)role, .room = booking->room[0] ? booking->room : NULL, .name = TR("The bot")};
    performance->stand_in_bot = hire_bot(booking->skill, error);
    performance->stand_in = performance->stand_in_bot ? join(performance, &request, error) : NULL;
    if (!performance->stand_in)
        performance_dismiss_stand_in(performance);
    return performance->stand_in != NULL;
}

void performance_dismiss_stand_in(Performance *performance)
{
    play_leave(performance->stand_in, &(Error){0});
    if (performance->stand_in_bot)
        bot_destroy(performance->stand_in_bot);
    performance->stand_in = NULL;
    performance->stand_in_bot = NULL;
}

void performance_take_seat(Performance *performance)
{
    Role role = free_role(performance);
    if (role != ROLE_AUDIENCE)
        play_ask_seat(performance->play, role);
}

void performance_follow_other(Performance *performance)
{
    performance->followed = performance->followed == ROLE_HERO ? ROLE_UNDERSTUDY : ROLE_HERO;
}
