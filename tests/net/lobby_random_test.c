// Real clients join, drop, come back, chat and vote at random in one room, on a bad simulated line. The
// room's invariants hold throughout, everyone agrees whenever the dust settles, and every act is tried in
// every state.
#include "lobby_checks.h"

#include "game/room_lobby.h"

enum { FEWEST_SEEDS = 4, MOST_SEEDS = 60, STEP_COUNT = 1500, STEPS_PER_CALM = 150, CROWD = 5 };

typedef enum {
    ACT_JOIN,
    ACT_LEAVE,
    ACT_DROP,
    ACT_RECONNECT,
    ACT_CHOOSE,
    ACT_READY,
    ACT_START,
    ACT_PROPOSE,
    ACT_ANSWER,
    ACT_RETURN,
    ACT_ORDER,
    ACT_SEAT,
    ACT_QUEUE,
    ACT_TALK,
    ACT_FINISH,
    ACT_COUNT
} Act;

static const int32_t WEIGHTS[ACT_COUNT] = {
    [ACT_JOIN] = 3,   [ACT_LEAVE] = 1, [ACT_DROP] = 1,    [ACT_RECONNECT] = 4, [ACT_CHOOSE] = 2,
    [ACT_READY] = 12, [ACT_START] = 2, [ACT_PROPOSE] = 9, [ACT_ANSWER] = 5,    [ACT_RETURN] = 3,
    [ACT_ORDER] = 3,  [ACT_SEAT] = 3,  [ACT_QUEUE] = 3,   [ACT_TALK] = 3,      [ACT_FINISH] = 2};

// Each of the lobby's states, with a proposal open or not.
enum { SITUATION_COUNT = 2 * LOBBY_STATE_COUNT };

typedef struct {
    int32_t tried[SITUATION_COUNT][ACT_COUNT];
    int32_t lines[CHAT_KIND_COUNT], matches[MATCH_KIND_COUNT];
    int32_t away_in[LOBBY_STATE_COUNT];
} Coverage;

typedef struct {
    NetFixture *net;
    Random random;
    TestPlayer *crowd[CROWD]; // NULL for one who is not there
    int32_t lines_counted[CROWD];
    Coverage *coverage;
} Party;

static bool toss(Party *party)
{
    return random_below(&party->random, 2);
}

static RoomSetup random_setup(Party *party)
{
    const Content *content = party->net->content;
    switch (random_below(&party->random, 4)) {
    case 0:
        return (RoomSetup){.duel = true, .head_start = random_between(&party->random, -2, 2)};
    case 1:
        return (RoomSetup){.stage = content->playlist.acts[0], .double_bill = true};
    case 2:
        return (RoomSetup){.stage = content->playlist.acts[1],
                           .resumed = true,
                           .save_state = save_state_at_start(&(Run){.takes = 2})};
    default:
        return (RoomSetup){.stage = content->playlist.acts[0],
                           .one_stage = true,
                           .duel = random_below(&party->random, 8) == 0};
    }
}

// Playing to an ending would take too long, and only the lobby is on trial.
static void finish_match(Party *party)
{
    const GameRoom *room = net_fixture_room(party->net);
    if (!room || room->lobby.state != LOBBY_PLAYING)
        return;
    MatchState *match = &net_fixture_server_state(party->net)->match;
    if (match->act == ACT_REHEARSAL)
        return;
    match->phase = PHASE_ENDING;
    match->phase_until = 0;
    match->outcome = toss(party) ? OUTCOME_WON : OUTCOME_OUT_OF_TAKES;
    match->duel.round_winner = toss(party);
}

static void join(Party *party, int32_t who)
{
    static const char *const NAMES[CROWD] = {"Ada", "Ben", "Cy", "", "Ada"};
    SeatChoice seat =
        toss(party) ? SEAT_CHOICE_FIRST_FREE : (SeatChoice)random_below(&party->random, ROLE_COUNT);
    JoinOptions options = {.seat = seat, .name = NAMES[who], .in_lobby = toss(party)};
    party->crowd[who] = net_fixture_join(party->net, options, BAD_NETWORK);
    party->lines_counted[who] = 0;
}

static void leave(Party *party, int32_t who)
{
    net_fixture_leave(party->crowd[who]);
    party->crowd[who] = NULL;
}

static void talk(Party *party, NetClient *client)
{
    int32_t how = random_below(&party->random, 3);
    if (how == 0)
        net_client_heckle(client, (Heckle)random_below(&party->random, HECKLE_COUNT));
    else
        (how == 1 ? net_client_say : net_client_rename)(client, toss(party) ? "Zoë" : "Ben", &(Error){""});
    net_client_set_editing(client, random_below(&party->random, 8) == 0);
}

static void ask(Party *party, TestPlayer *player, Act act)
{
    static const Order ORDERS[] = {ORDER_AGAIN, ORDER_PAUSE, ORDER_RESUME, ORDER_PASS_SCENE,
                                   ORDER_LONG_PAUSE};
    NetClient *client = player->client;
    RoomSetup setup = random_setup(party);
    if (act == ACT_CHOOSE)
        net_client_choose(client, &setup, NULL);
    else if (act == ACT_READY)
        net_client_set_ready(client, random_below(&party->random, 8) > 0);
    else if (act == ACT_START)
        net_client_start_alone(client);
    else if (act == ACT_PROPOSE)
        net_client_propose(client, toss(party)
                                       ? PROPOSAL_SWAP_PARTS
                                       : (ProposalKind)random_below(&party->random, PROPOSAL_KIND_COUNT));
    else if (act == ACT_ANSWER)
        net_client_answer(client, toss(party));
    else if (act == ACT_RETURN)
        net_client_return_to_lobby(client);
    else if (act == ACT_ORDER)
        player->intent.order = (uint8_t)ORDERS[random_below(&party->random, COUNT_OF(ORDERS))];
    else if (act == ACT_SEAT)
        net_client_request_seat(client, (Role)random_below(&party->random, ROLE_COUNT));
    else if (act == ACT_QUEUE)
        net_client_set_queued(client, random_below(&party->random, 4) > 0);
    else
        talk(party, client);
}

// Someone who can do that, or -1.
static int32_t pick_actor(Party *party, Act act)
{
    int32_t first = random_below(&party->random, CROWD);
    for (int32_t i = 0; i < CROWD; i++) {
        const TestPlayer *player = party->crowd[(first + i) % CROWD];
        if (act == ACT_JOIN ? !player : player && player->cut == (act == ACT_RECONNECT))
            return (first + i) % CROWD;
    }
    return -1;
}

static int32_t *times_tried(const Party *party, Act act)
{
    const Lobby *lobby = &net_fixture_room(party->net)->lobby;
    return &party->coverage->tried[2 * lobby->state + (lobby->proposal.kind != PROPOSAL_NONE)][act];
}

// Some situations are brief, so what has yet to be tried in this one comes first.
static int32_t weight_of(const Party *party, Act act)
{
    return net_fixture_room(party->net) && *times_tried(party, act) == 0 ? 20 : WEIGHTS[act];
}

static Act pick_act(Party *party)
{
    int32_t total = 0;
    for (Act act = 0; act < ACT_COUNT; act++)
        total += weight_of(party, act);
    Act act = 0;
    for (int32_t drawn = random_below(&party->random, total); drawn >= weight_of(party, act); act++)
        drawn -= weight_of(party, act);
    return act;
}

static void act_at_random(Party *party)
{
    Act act = pick_act(party);
    int32_t who = pick_actor(party, act);
    if (who < 0)
        return;
    if (net_fixture_room(party->net))
        ++*times_tried(party, act);
    if (act == ACT_JOIN)
        join(party, who);
    else if (act == ACT_LEAVE)
        leave(party, who);
    else if (act == ACT_DROP)
        net_fixture_drop(party->crowd[who]);
    else if (act == ACT_RECONNECT)
        net_fixture_cut(party->crowd[who], false);
    else if (act == ACT_FINISH)
        finish_match(party);
    else
        ask(party, party->crowd[who], act);
}

static void check_seats(const GameRoom *room, const LobbyView *view)
{
    int32_t ready = 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        int32_t slot = room->lobby.seated[seat];
        assert_ptr_equal(room->seats[seat].holder, slot == NO_SLOT ? NULL : &room->members[slot]);
        ready += slot != NO_SLOT && room->lobby.people[slot].ready;
        assert_false(room->in_lobby && slot == NO_SLOT && lobby_has_queue(&room->lobby));
    }
    assert_true(ready < (room->lobby.state == LOBBY_PLAYING ? 1 : SEAT_COUNT));
    if (view->proposal.kind == PROPOSAL_NONE)
        return;
    const Person *other = lobby_view_opponent(view, view->proposal.by);
    assert_true(other && !other->away && !lobby_view_person(view, view->proposal.by)->away);
    assert_int_equal(view->proposal.kind != PROPOSAL_SWAP_PARTS, room->lobby.state == LOBBY_PLAYING);
}

static void check_people(const LobbyView *view)
{
    int32_t owners = 0;
    uint32_t queue_places = 0;
    for (const Person *person = view->people; person < view->people + view->person_count; person++) {
        assert_ptr_equal(lobby_view_person(view, person->id), person);
        assert_false(person->ready && (person->away || person->part == ROLE_AUDIENCE));
        assert_false(person->queue_place > 0 && person->part != ROLE_AUDIENCE);
        owners += person->owner;
        queue_places += (1U << person->queue_place) / 2;
    }
    assert_int_equal(owners, 1);
    assert_int_equal(queue_places & (queue_places + 1), 0); // 1, 2, 3... with no gap
}

static void check_room(Party *party)
{
    const GameRoom *room = net_fixture_room(party->net);
    bool ticking = host_next_tick_at(party->net->host) != INT64_MAX;
    assert_int_equal(ticking, room && !room->in_lobby);
    if (!room)
        return;
    LobbyView view;
    lobby_make_view(&room->lobby, game_room_slot(room, room->owner), &view);
    assert_int_equal(view.in_lobby, room->in_lobby);
    assert_int_equal(room->lobby.state == LOBBY_RESULT, !room->in_lobby && room->at_ending);
    assert_int_equal(view.person_count, room->connected_count + room->away_count);
    assert_true(!view.in_lobby || view.choice.saved_by == NOBODY ||
                lobby_view_person(&view, view.choice.saved_by));
    check_seats(room, &view);
    check_people(&view);
    int32_t players = 0;
    for (int32_t i = 0; i < view.person_count; i++)
        players += view.people[i].part != ROLE_AUDIENCE && !view.people[i].away;
    assert_int_equal(host_stats(party->net->host).players, players);
    party->coverage->away_in[room->lobby.state] += game_room_held_seats(room);
    party->coverage->matches[view.choice.kind] += !view.in_lobby;
}

// A newcomer may be refused a seat, and whoever is cut off for a minute loses theirs. Nothing else ends a
// stay.
static void check_clients(Party *party)
{
    for (int32_t who = 0; who < CROWD; who++) {
        const TestPlayer *player = party->crowd[who];
        if (!player)
            continue;
        const ChatLog *log = net_client_chat(player->client);
        for (int32_t *next = &party->lines_counted[who]; *next < log->count; ++*next)
            party->coverage->lines[chat_log_entry(log, *next)->line.kind]++;
        if (net_client_state(player->client) != NET_CLIENT_FAILED)
            continue;
        if (me(player) && net_client_reconnect_seconds_left(player->client) > 0)
            fail_msg("%s", net_client_error_message(player->client));
        leave(party, who);
    }
}

static void check_agreement(const GameRoom *room, const TestPlayer *player)
{
    LobbyView truth;
    lobby_make_view(&room->lobby, game_room_slot(room, room->owner), &truth);
    const LobbyView *view = view_of(player);
    assert_state(player, room->in_lobby ? NET_CLIENT_IN_LOBBY : NET_CLIENT_PLAYING);
    assert_int_equal(view->choice_number, truth.choice_number);
    assert_int_equal(view->proposal.kind, truth.proposal.kind);
    assert_int_equal(view->person_count, truth.person_count);
    for (int32_t i = 0; i < truth.person_count; i++) {
        assert_string_equal(view->people[i].name, truth.people[i].name);
        assert_int_equal(view->people[i].part, truth.people[i].part);
        assert_memory_equal(&view->people[i].tally, &truth.people[i].tally, sizeof(Tally));
    }
    if (room->in_lobby)
        return;
    assert_between(game_room_clock(room) - net_client_confirmed(player->client)->match.clock, 0,
                   TICKS_PER_SECOND);
    if (me(player)->part != ROLE_AUDIENCE)
        assert_true(recorded_show_tableau(&room->recorded)->match.seats[me(player)->part].present);
}

// Long enough for every reconnection, proposal and result to run its course.
static void calm_down(Party *party)
{
    for (int32_t who = 0; who < CROWD; who++)
        if (party->crowd[who])
            net_fixture_cut(party->crowd[who], false);
    net_fixture_run(party->net, SECONDS(PROPOSAL_SECONDS) + 3 * SETTLE);
    check_clients(party);
    for (int32_t who = 0; who < CROWD; who++)
        if (party->crowd[who])
            check_agreement(net_fixture_room(party->net), party->crowd[who]);
}

static void hold_party(const Content *content, uint32_t seed, Coverage *coverage)
{
    Party party = {.net = net_fixture_open((HostOptions){.content = content, .max_rooms = 1, .seed = seed}),
                   .random = {seed},
                   .coverage = coverage};
    for (int32_t step = 1; step <= STEP_COUNT && party.net->player_count < NET_FIXTURE_PLAYER_CAP; step++) {
        act_at_random(&party);
        net_fixture_run(party.net, MILLISECONDS(random_below(&party.random, 200)));
        check_room(&party);
        check_clients(&party);
        if (step % STEPS_PER_CALM == 0)
            calm_down(&party);
    }
    net_fixture_close(party.net);
}

static bool is_complete(const Coverage *coverage)
{
    bool complete = true;
    for (int32_t situation = 0; situation < SITUATION_COUNT; situation++)
        for (Act act = 0; act < ACT_COUNT; act++)
            complete &= coverage->tried[situation][act] > 0;
    for (ChatKind kind = 0; kind < CHAT_KIND_COUNT; kind++)
        complete &= coverage->lines[kind] > 0 || kind == CHAT_NOTICE;
    for (int32_t kind = 0; kind < MATCH_KIND_COUNT; kind++)
        complete &= coverage->matches[kind] > 0;
    for (int32_t state = 0; state < LOBBY_STATE_COUNT; state++)
        complete &= coverage->away_in[state] > 0;
    return complete;
}

static void anything_may_be_asked_in_any_state(void **state)
{
    Coverage coverage = {0};
    uint32_t seeds = 0;
    while (seeds < FEWEST_SEEDS || (seeds < MOST_SEEDS && !is_complete(&coverage)))
        hold_party(*state, ++seeds, &coverage);
    print_message("%u seeds\n", seeds);
    assert_true(is_complete(&coverage));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(anything_may_be_asked_in_any_state)};
    return cmocka_run_group_tests(tests, load_content, free_content);
}
