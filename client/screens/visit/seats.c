// Who plays each seat of a visit: a person, a bot, or a stand-in with a line of its own.
#include "screens/visit/state.h"

#include "base/words.h"
#include "screens/kit/names.h"
#include "sim/glove.h"

static Bot *hire_bot(Skill skill, Error *error)
{
    Bot *bot = bot_create(skill, (uint32_t)clock_now());
    if (!bot)
        error_set(error, "%s", TR("out of memory"));
    return bot;
}

bool seats_hire_bots(Visit *visit, Error *error)
{
    const Booking *booking = &visit->booking;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool opponent = booking->against_bot && seat != own_seat(booking);
        if (!opponent && !booking->autoplay)
            continue;
        visit->bots[seat] = hire_bot(opponent ? booking->skill : SKILL_EXPERT, error);
        if (!visit->bots[seat])
            return false;
    }
    return true;
}

int seats_player_in(const Visit *visit, int32_t seat)
{
    const Booking *booking = &visit->booking;
    if (!play_company(visit->play)->mine[seat] || (booking->against_bot && seat != own_seat(booking)))
        return NO_PLAYER;
    return booking->mode == MODE_COUCH ? seat : 0;
}

// A bot that passed a scene at once would leave the person only the room's patience to read it in.
static Intent opponent_intent(const Visit *visit, Bot *bot, const Frame *sight, int32_t seat)
{
    const Bill *bill = &sight->tableau.bill;
    const Seat *person = &bill->seats[1 - seat];
    Intent intent = bot_play(bot, &sight->rules, &sight->tableau, seat_role(bill, seat));
    if (intent.order == ORDER_PASS_SCENE && person->present && !person->ready)
        intent.order = ORDER_NONE;
    if (bill->phase == PHASE_ENDING && (person->ready || visit->asked_again))
        intent.order = ORDER_AGAIN;
    return intent;
}

static Intent seat_intent(Visit *visit, const Frame *sight, int32_t seat, Input *input, bool hands_off)
{
    int player = seats_player_in(visit, seat);
    if (player == NO_PLAYER)
        return opponent_intent(visit, visit->bots[seat], sight, seat);
    Role role = seat_role(&sight->tableau.bill, seat);
    Intent intent =
        input_take(input, player, role == ROLE_UNDERSTUDY && glove_body(&sight->tableau) == NO_ACTOR);
    uint8_t order = intent.order;
    visit->asked_again =
        sight->tableau.bill.phase == PHASE_ENDING && (visit->asked_again || order == ORDER_AGAIN);
    if (visit->bots[seat])
        intent = bot_play(visit->bots[seat], &sight->rules, &sight->tableau, role);
    else if (hands_off)
        intent = (Intent){0};
    if (order != ORDER_NONE)
        intent.order = order;
    return intent;
}

static void play_own_seats(Visit *visit, Input *input, bool hands_off)
{
    while (play_tick_due(visit->play)) {
        const Frame *sight = play_sight(visit->play);
        Intent intents[SEAT_COUNT] = {0};
        int count = 0;
        for (int32_t seat = 0; sight && seat < SEAT_COUNT; seat++)
            if (play_company(visit->play)->mine[seat])
                intents[count++] = seat_intent(visit, sight, seat, input, hands_off);
        if (count == 0)
            input_take(input, 0, false);
        play_tick(visit->play, intents[0], intents[1]);
    }
}

static void play_stand_in(Visit *visit, Micros now)
{
    Play *play = visit->stand_in;
    play_update(play, now);
    while (play_tick_due(play)) {
        const Frame *sight = play_sight(play);
        Intent intent = {0};
        if (sight)
            intent = opponent_intent(visit, visit->stand_in_bot, sight, play_company(play)->mine[1]);
        play_tick(play, intent, (Intent){0});
    }
    // Somebody else reached the seat first, or the server has gone, which our own line will report.
    if (play_state(play) == PLAY_FAILED)
        visit_dismiss_stand_in(visit);
}

static bool is_stumped(const Bot *bot)
{
    return bot && bot_stumped(bot);
}

void seats_play(Visit *visit, Input *input, bool hands_off)
{
    play_own_seats(visit, input, hands_off);
    bool stumped =
        is_stumped(visit->bots[0]) || is_stumped(visit->bots[1]) || is_stumped(visit->stand_in_bot);
    if (stumped && !visit->stumped)
        error_set(&visit->trouble, "%s", TR("The bot cannot find a way on from here. It will keep trying."));
    visit->stumped = stumped;
    if (visit->stand_in)
        play_stand_in(visit, visit->clock);
}

// ROLE_AUDIENCE if both are taken.
static Role free_role(const Visit *visit)
{
    const Bill *bill = &play_confirmed(visit->play)->bill;
    Role role = ROLE_HERO;
    while (role < ROLE_AUDIENCE && play_company(visit->play)->taken[role_seat(bill, role)])
        role++;
    return role;
}

StandIn seats_stand_in(const Visit *visit, const Moment *moment)
{
    if (visit->stand_in)
        return STAND_IN_PLAYING;
    bool wanted = moment->shared || moment_bill(moment)->act == ACT_REHEARSAL;
    return wanted && free_role(visit) != ROLE_AUDIENCE ? STAND_IN_OFFERED : STAND_IN_NOT_OFFERED;
}

bool visit_call_stand_in(Visit *visit, Error *error)
{
    const Booking *booking = &visit->booking;
    Role role = free_role(visit);
    if (visit->stand_in || role == ROLE_AUDIENCE)
        return true;
    if (play_company(visit->play)->locked)
        return error_set(error, "%s", TR("The room is locked, even to bots."));
    PlayRequest request = {.seat = (SeatWish)role, .name = BOT_NAME};
    visit->stand_in_bot = hire_bot(booking->skill, error);
    visit->stand_in = visit->stand_in_bot ? visit_join(visit, request, error) : NULL;
    if (!visit->stand_in)
        visit_dismiss_stand_in(visit);
    return visit->stand_in != NULL;
}

void visit_dismiss_stand_in(Visit *visit)
{
    play_leave(visit->stand_in, &(Error){0});
    bot_destroy(visit->stand_in_bot);
    visit->stand_in = NULL;
    visit->stand_in_bot = NULL;
}

void visit_take_seat(Visit *visit)
{
    Role role = free_role(visit);
    if (role != ROLE_AUDIENCE)
        play_ask_seat(visit->play, role);
}

void visit_follow_other(Visit *visit)
{
    visit->followed = visit->followed == ROLE_HERO ? ROLE_UNDERSTUDY : ROLE_HERO;
}
