// Who plays each seat of a visit: a person, a bot, or a stand-in with a line of its own.
#include "screens/session/state.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"
#include "sim/glove.h"

static Bot *hire_bot(Skill skill, Error *error)
{
    Bot *bot = bot_create(skill, (uint32_t)clock_now());
    if (!bot)
        error_set(error, "%s", TR("out of memory"));
    return bot;
}

bool seats_hire_bots(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool opponent = launch->against_bot && seat != own_seat(launch);
        if (!opponent && !launch->autoplay)
            continue;
        session->bots[seat] = hire_bot(opponent ? launch->skill : SKILL_EXPERT, error);
        if (!session->bots[seat])
            return false;
    }
    return true;
}

int seats_player_in(const GameSession *session, int32_t seat)
{
    const LaunchOptions *launch = &session->launch;
    if (!net_client_roster(session->client)->mine[seat] || (launch->against_bot && seat != own_seat(launch)))
        return NO_PLAYER;
    return launch->mode == MODE_COUCH ? seat : 0;
}

// A bot that passed a scene at once would leave the person only the room's patience to read it in.
static Intent opponent_intent(const GameSession *session, Bot *bot, const Frame *sight, int32_t seat)
{
    const MatchState *match = &sight->tableau.match;
    const Seat *person = &match->seats[1 - seat];
    Intent intent = bot_play(bot, &sight->rules, &sight->tableau, seat_role(match, seat));
    if (intent.order == ORDER_PASS_SCENE && person->present && !person->ready)
        intent.order = ORDER_NONE;
    if (match->phase == PHASE_ENDING && (person->ready || session->asked_again))
        intent.order = ORDER_AGAIN;
    return intent;
}

static Intent seat_intent(GameSession *session, const Frame *sight, int32_t seat, Input *input,
                          bool hands_off)
{
    int player = seats_player_in(session, seat);
    if (player == NO_PLAYER)
        return opponent_intent(session, session->bots[seat], sight, seat);
    Role role = seat_role(&sight->tableau.match, seat);
    Intent intent =
        input_take_intent(input, player, role == ROLE_UNDERSTUDY && glove_body(&sight->tableau) == NO_ACTOR);
    uint8_t order = intent.order;
    session->asked_again =
        sight->tableau.match.phase == PHASE_ENDING && (session->asked_again || order == ORDER_AGAIN);
    if (session->bots[seat])
        intent = bot_play(session->bots[seat], &sight->rules, &sight->tableau, role);
    else if (hands_off)
        intent = (Intent){0};
    if (order != ORDER_NONE)
        intent.order = order;
    return intent;
}

static void play_own_seats(GameSession *session, Input *input, bool hands_off)
{
    while (net_client_tick_due(session->client)) {
        const Frame *sight = net_client_bot_frame(session->client);
        Intent intents[SEAT_COUNT] = {0};
        int count = 0;
        for (int32_t seat = 0; sight && seat < SEAT_COUNT; seat++)
            if (net_client_roster(session->client)->mine[seat])
                intents[count++] = seat_intent(session, sight, seat, input, hands_off);
        if (count == 0)
            input_take_intent(input, 0, false);
        net_client_tick(session->client, intents[0], intents[1]);
    }
}

static void play_stand_in(GameSession *session, Micros now)
{
    NetClient *client = session->fill_in_client;
    net_client_update(client, now);
    while (net_client_tick_due(client)) {
        const Frame *sight = net_client_bot_frame(client);
        Intent intent = {0};
        if (sight)
            intent =
                opponent_intent(session, session->fill_in_bot, sight, net_client_roster(client)->mine[1]);
        net_client_tick(client, intent, (Intent){0});
    }
    // Somebody else reached the seat first, or the server has gone, which our own line will report.
    if (net_client_state(client) == NET_CLIENT_FAILED)
        game_session_remove_fill_in_bot(session);
}

static bool is_stumped(const Bot *bot)
{
    return bot && bot_is_stuck(bot);
}

void seats_play(GameSession *session, Input *input, bool hands_off)
{
    play_own_seats(session, input, hands_off);
    bool stumped =
        is_stumped(session->bots[0]) || is_stumped(session->bots[1]) || is_stumped(session->fill_in_bot);
    if (stumped && !session->bot_stuck)
        error_set(&session->warning, "%s",
                  TR("The bot cannot find a way on from here. It will keep trying."));
    session->bot_stuck = stumped;
    if (session->fill_in_client)
        play_stand_in(session, session->clock);
}

// ROLE_AUDIENCE if both are taken.
static Role free_role(const GameSession *session)
{
    const MatchState *match = &net_client_confirmed(session->client)->match;
    Role role = ROLE_HERO;
    while (role < ROLE_AUDIENCE && net_client_roster(session->client)->taken[role_seat(match, role)])
        role++;
    return role;
}

FillInBotState seats_stand_in(const GameSession *session, const HudState *state)
{
    if (session->fill_in_client)
        return FILL_IN_BOT_PLAYING;
    bool wanted = state->online || hud_state_match(state)->act == ACT_REHEARSAL;
    return wanted && free_role(session) != ROLE_AUDIENCE ? FILL_IN_BOT_AVAILABLE : FILL_IN_BOT_UNAVAILABLE;
}

bool game_session_add_fill_in_bot(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    Role role = free_role(session);
    if (session->fill_in_client || role == ROLE_AUDIENCE)
        return true;
    if (net_client_roster(session->client)->locked)
        return error_set(error, "%s", TR("The room is locked, even to bots."));
    JoinOptions request = {.seat = (SeatChoice)role, .name = BOT_NAME};
    session->fill_in_bot = hire_bot(launch->skill, error);
    session->fill_in_client = session->fill_in_bot ? game_session_join(session, request, error) : NULL;
    if (!session->fill_in_client)
        game_session_remove_fill_in_bot(session);
    return session->fill_in_client != NULL;
}

void game_session_remove_fill_in_bot(GameSession *session)
{
    net_client_leave(session->fill_in_client, &(Error){0});
    bot_destroy(session->fill_in_bot);
    session->fill_in_client = NULL;
    session->fill_in_bot = NULL;
}

void game_session_take_seat(GameSession *session)
{
    Role role = free_role(session);
    if (role != ROLE_AUDIENCE)
        net_client_request_seat(session->client, role);
}

void game_session_spectate_other(GameSession *session)
{
    session->spectated = session->spectated == ROLE_HERO ? ROLE_UNDERSTUDY : ROLE_HERO;
}
