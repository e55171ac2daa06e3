// An evening in one room: the lobby, its matches, consent and the queue, on a bad simulated line.
#include "lobby_checks.h"

#include "bot/lobby_manners.h"
#include "client/net/predictor.h"
#include "game/replay_verify.h"
#include "game/room_lobby.h"
#include "harness/raw_client.h"
#include "host/rooms.h"
#include "net/input_packet.h"
#include "support/scratch.h"

#include <glob.h>

typedef struct {
    NetFixture *net;
    TestPlayer *ada, *ben; // at first the hero and the Understudy
} Evening;

static Evening meet(void **state)
{
    Evening evening = {.net = open_host(state)};
    evening.ada = enter(evening.net, "Ada", SEAT_CHOICE_HERO);
    evening.ben = enter(evening.net, "Ben", SEAT_CHOICE_FIRST_FREE);
    return evening;
}

static RoomSetup one_stage(const NetFixture *net, const char *name)
{
    return (RoomSetup){.stage = content_find(net->content, name), .one_stage = true};
}

static void start(NetFixture *net, TestPlayer *chooser, TestPlayer *other, RoomSetup setup)
{
    net_client_choose(chooser->client, &setup, NULL);
    net_fixture_run(net, SETTLE);
    net_client_set_ready(chooser->client, true);
    net_client_set_ready(other->client, true);
    net_fixture_run(net, 2 * SETTLE);
    assert_state(chooser, NET_CLIENT_PLAYING);
    assert_state(other, NET_CLIENT_PLAYING);
}

static void agree(NetFixture *net, TestPlayer *proposer, TestPlayer *other, ProposalKind kind)
{
    net_client_propose(proposer->client, kind);
    net_fixture_run(net, SETTLE);
    assert_int_equal(view_of(other)->proposal.kind, kind);
    net_client_answer(other->client, true);
    net_fixture_run(net, SETTLE);
}

static int32_t phase_of(const NetFixture *net)
{
    return net_fixture_server_state(net)->match.phase;
}

// Only the room's first member has the keys of --dev, in either part.
static void let_tansy_win(NetFixture *net, TestPlayer *opener)
{
    opener->intent.order = ORDER_DEV_NEXT_ACT;
    net_fixture_run(net, SETTLE);
    assert_int_equal(phase_of(net), PHASE_ENDING);
}

static void go_back(NetFixture *net, TestPlayer *first, TestPlayer *second)
{
    net_client_return_to_lobby(first->client);
    net_client_return_to_lobby(second->client);
    net_fixture_run(net, SETTLE);
    assert_state(first, NET_CLIENT_IN_LOBBY);
    assert_state(second, NET_CLIENT_IN_LOBBY);
}

static void drop(NetFixture *net, TestPlayer *player)
{
    net_fixture_drop(player);
    net_fixture_run(net, SETTLE);
}

static void come_back(NetFixture *net, TestPlayer *player)
{
    net_fixture_cut(player, false);
    net_fixture_run(net, SECONDS(12));
}

static void assert_tally(const Person *person, int32_t wins, int32_t losses)
{
    assert_int_equal(person->tally.wins, wins);
    assert_int_equal(person->tally.losses, losses);
}

static void the_lobby_lists_everyone_and_the_servers_stages(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);
    enter(net, "Ben", SEAT_CHOICE_UNDERSTUDY);
    enter(net, "Ада", SEAT_CHOICE_HERO);
    char longest[DISPLAY_NAME_SIZE] = "";
    memset(longest, 'x', DISPLAY_NAME_SIZE - 1);
    for (int32_t i = 1; i < AUDIENCE_CAP; i++)
        net_fixture_join(net, lobby_options(longest, SEAT_CHOICE_AUDIENCE), PERFECT_NETWORK);
    net_fixture_run(net, 2 * SETTLE);

    const LobbyView *view = view_of(cy);
    assert_state(cy, NET_CLIENT_IN_LOBBY);
    assert_null(cy->frame);
    assert_int_equal(view->person_count, MEMBER_CAP);
    assert_string_equal(view->people[0].name, "Ада");
    assert_string_equal(lobby_view_player(view, ROLE_UNDERSTUDY)->name, "Ben");
    assert_ptr_equal(me(cy), &view->people[2]);
    assert_true(me(cy)->owner && !view->people[0].owner);
    assert_string_equal(view->people[MEMBER_CAP - 1].name, longest);

    const StageOffer *offer = net_client_stage_offer(cy->client);
    assert_int_equal(offer->count, net->content->stage_count - 1);
    int32_t duel_stages = 0;
    for (const StageLabel *label = offer->stages; label < offer->stages + offer->count; label++) {
        assert_string_equal(label->title, stage_title(stage_find_by_id(net->content, &label->id)));
        duel_stages += label->for_duels;
    }
    assert_int_equal(duel_stages, net->content->duel_stage_count);
    net_fixture_close(net);
}

static void a_lobby_runs_no_ticks_and_keeps_idle_members(void **state)
{
    Evening evening = meet(state);
    HostStats before = host_stats(evening.net->host);
    net_fixture_run(evening.net, SECONDS(300));
    HostStats after = host_stats(evening.net->host);
    assert_int_equal(after.ticks, 0);
    assert_int_equal(after.players, 2);
    assert_between(after.packets_out - before.packets_out, 1000, 2 * 2 * 300);
    assert_state(evening.ada, NET_CLIENT_IN_LOBBY);
    assert_int_equal(reported(evening.ada, "resumes") + reported(evening.ben, "resumes"), 0);
    net_fixture_close(evening.net);
}

static void it_starts_when_both_are_ready_for_the_same_choice(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    net_client_set_ready(evening.ada->client, true);
    net_client_start_alone(evening.ada->client);
    net_fixture_run(net, SETTLE);
    assert_last_line(evening.ada, CHAT_REFUSED, REFUSAL_NOT_READY);
    assert_true(view_of(evening.ben)->people[0].ready);

    net_client_choose(evening.ben->client, &(RoomSetup){.duel = true, .no_handicap = true, .head_start = 2},
                      NULL);
    net_client_set_ready(evening.ben->client, true);
    net_fixture_run(net, MILLISECONDS(50));
    net_client_set_ready(evening.ada->client, true); // before she can have seen his choice
    net_fixture_run(net, SETTLE);
    assert_true(!me(evening.ada)->ready && me(evening.ben)->ready);
    assert_int_equal(view_of(evening.ada)->choice.kind, MATCH_DUEL);

    net_client_set_ready(evening.ada->client, true);
    net_fixture_run(net, 2 * SETTLE);
    const MatchState *match = &evening.ada->frame->tableau.match;
    assert_int_equal(match->phase, PHASE_CASTING);
    assert_false(match->duel.catch_up);
    assert_int_equal(match->duel.head_start[0], 2);
    net_fixture_close(net);
}

static void a_choice_that_cannot_be_played_is_refused_and_the_old_one_stays(void **state)
{
    Evening evening = meet(state);
    TestPlayer *cy = enter(evening.net, "Cy", SEAT_CHOICE_AUDIENCE);
    const Level *orchard = content_find(*state, "orchard");
    const struct {
        TestPlayer *chooser;
        RoomSetup setup;
        const StageId *stage;
        LobbyRefusal refusal;
    } cases[] = {{evening.ada, {0}, &(StageId){.name = "nowhere"}, REFUSAL_UNKNOWN_STAGE},
                 {evening.ben, {.stage = orchard, .duel = true}, NULL, REFUSAL_NO_DUEL_STAGE},
                 {evening.ada,
                  {.stage = orchard, .resumed = true, .save_state.chalk_mark = -7},
                  NULL,
                  REFUSAL_BAD_SAVE},
                 {cy, {.duel = true}, NULL, REFUSAL_NOT_NOW}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        net_client_choose(cases[i].chooser->client, &cases[i].setup, cases[i].stage);
        net_fixture_run(evening.net, SETTLE);
        assert_last_line(cases[i].chooser, CHAT_REFUSED, cases[i].refusal);
        assert_int_equal(view_of(cy)->choice_number, 0);
    }
    assert_int_equal(count_lines(evening.ben, CHAT_REFUSED), 1);
    net_fixture_close(evening.net);
}

static void a_friend_drops_into_a_show_that_was_started_alone(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ada = enter(net, "Ada", SEAT_CHOICE_HERO);
    net_client_start_alone(ada->client);
    net_fixture_run(net, SETTLE);
    assert_int_equal(ada->frame->tableau.match.phase, PHASE_SCENE);
    TestPlayer *ben = enter(net, "Ben", SEAT_CHOICE_FIRST_FREE);
    assert_int_equal(ben->frame->role, ROLE_UNDERSTUDY);
    assert_true(view_of(ben)->has_had_lobby && !view_of(ben)->in_lobby);
    net_fixture_close(net);
}

static void a_duel_a_stage_and_a_double_bill_each_leave_a_replay_with_no_reconnection(void **state)
{
    Path folder = scratch_create();
    Path served = path_format("%s/server", folder.text);
    Path path = path_format("%s/ada.replay", folder.text);
    assert_true(folder_make(served.text, &(Error){""}));
    NetFixture *net = net_fixture_open((HostOptions){
        .content = *state, .max_rooms = 1, .listen_server = true, .record_folder = served.text});
    JoinOptions options = lobby_options("Ada", SEAT_CHOICE_HERO);
    options.record_path = path.text;
    TestPlayer *ada = enter_with(net, options);
    TestPlayer *ben = enter(net, "Ben", SEAT_CHOICE_UNDERSTUDY);
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);

    start(net, ben, ada, (RoomSetup){.duel = true});
    agree(net, ada, ben, PROPOSAL_LONG_PAUSE);
    agree(net, ben, ada, PROPOSAL_ABANDON);
    agree(net, ada, ben, PROPOSAL_SWAP_PARTS);
    start(net, ada, ben, one_stage(net, "orchard"));
    assert_int_equal(ben->frame->role, ROLE_HERO);
    Fixed start_x = net_fixture_server_state(net)->tansy.body.at.x;
    ben->intent.held = BUTTON_RIGHT;
    net_fixture_run(net, SECONDS(1));
    ben->intent.held = 0;
    assert_true(net_fixture_server_state(net)->tansy.body.at.x > start_x + PX(100));
    let_tansy_win(net, ada);
    go_back(net, ada, ben);
    start(net, ada, ben, (RoomSetup){.stage = content_find(*state, "sea"), .double_bill = true});
    assert_string_equal(cy->frame->rules.level->name, "sea");

    assert_int_equal(net_client_match_count(cy->client), 3);
    assert_int_equal(host_stats(net->host).joins, 3);
    assert_int_equal(host_stats(net->host).resumes, 0);
    agree(net, ben, ada, PROPOSAL_ABANDON);
    net_fixture_close(net);

    static const char *const NAMES[] = {"ada.replay", "ada-2.replay", "ada-3.replay"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        path = path_format("%s/%s", folder.text, NAMES[i]);
        verified_ticks(path.text);
    }
    glob_t found;
    assert_int_equal(glob(path_format("%s/*.replay", served.text).text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, COUNT_OF(NAMES));
    for (size_t i = 0; i < found.gl_pathc; i++) {
        path = path_format("%s", found.gl_pathv[i]);
        verified_ticks(path.text);
    }
    globfree(&found);
    scratch_remove(&folder);
}

static void each_match_fetches_the_stages_that_it_needs_even_if_the_last_was_cut_short(void **state)
{
    NetFixture *net = open_host(state);
    Content bare = *(Content *)*state;
    bare.stage_count = 0;
    TestPlayer *ada = enter(net, "Ada", SEAT_CHOICE_HERO);
    TestPlayer *cy =
        net_fixture_join_with(net, &bare, lobby_options("Cy", SEAT_CHOICE_AUDIENCE), BAD_NETWORK);
    net_fixture_run(net, SETTLE);
    net_client_start_alone(ada->client);
    while (net_client_state(ada->client) != NET_CLIENT_PLAYING)
        net_fixture_run(net, MILLISECONDS(10));
    net_client_return_to_lobby(ada->client);
    net_fixture_run(net, SETTLE);
    assert_state(cy, NET_CLIENT_IN_LOBBY);
    assert_int_equal(net_client_match_count(cy->client), 0);

    for (int32_t i = 0; i < 2; i++) {
        const Level *stage = net->content->duel_stages[i];
        net_client_choose(ada->client, &(RoomSetup){.stage = stage, .duel = true}, NULL);
        net_client_start_alone(ada->client);
        net_fixture_run(net, 3 * SETTLE);
        assert_state(cy, NET_CLIENT_PLAYING);
        assert_int_equal(net_client_playlist(cy->client)->acts[0]->hash, stage->hash);
        net_client_return_to_lobby(ada->client);
        net_fixture_run(net, SETTLE);
    }
    assert_int_equal(host_stats(net->host).resumes, 0);
    net_fixture_close(net);
}

static void a_late_input_from_the_last_match_does_not_deafen_the_next(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    start(net, evening.ada, evening.ben, one_stage(net, "orchard"));
    agree(net, evening.ada, evening.ben, PROPOSAL_ABANDON);
    start(net, evening.ada, evening.ben, one_stage(net, "orchard"));
    GameRoom *room = net_fixture_room(net);
    int32_t newest = room->members[0].recipient.newest_input;
    InputPacket late = {.newest = newest + 1000, .count = 1, .seats = {true}, .match_tag = 0};
    game_room_receive_inputs(room, &room->members[0], &late);
    assert_int_equal(room->members[0].recipient.newest_input, newest);
    net_fixture_close(net);
}

static void a_late_snapshot_from_the_last_match_does_not_begin_the_next(void **state)
{
    Evening evening = meet(state);
    start(evening.net, evening.ada, evening.ben, one_stage(evening.net, "orchard"));
    const GameRoom *room = net_fixture_room(evening.net);
    Predictor *predictor = predictor_create();
    predictor_restart(predictor, &room->recorded.show.playlist, false, 0, 1);
    for (int32_t tag = 0; tag <= 1; tag++) {
        Packet packet;
        SnapshotHeader header = {.match_tag = tag, .clock = game_room_clock(room)};
        snapshot_write(&packet, room->schema, &header, NULL, (Omissions){0},
                       net_fixture_server_state(evening.net));
        BitReader in = reader_on(packet.bytes, packet.size);
        packet_kind(&in);
        assert_int_equal(predictor_receive_snapshot(predictor, &in),
                         tag == 1 ? SNAPSHOT_NEWEST : SNAPSHOT_OLD);
    }
    predictor_destroy(predictor);
    net_fixture_close(evening.net);
}

static void a_result_stays_until_it_is_read_but_not_for_ever(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    start(net, evening.ada, evening.ben, one_stage(net, "orchard"));
    let_tansy_win(net, evening.ada);
    net_fixture_run(net, SECONDS(2 * RESULT_SECONDS));
    assert_state(evening.ada, NET_CLIENT_PLAYING);

    net_client_return_to_lobby(evening.ben->client);
    net_fixture_run(net, SECONDS(RESULT_SECONDS - 2));
    assert_state(evening.ben, NET_CLIENT_PLAYING);
    assert_between(net_client_lobby_seconds_left(evening.ada->client), 1, 4);
    net_fixture_run(net, SECONDS(3) + SETTLE);
    assert_state(evening.ada, NET_CLIENT_IN_LOBBY);
    assert_int_equal(view_of(evening.ben)->last_result.winner, me(evening.ada)->id);
    net_fixture_close(net);
}

static void a_room_that_began_with_a_match_has_a_lobby_too(void **state)
{
    NetFixture *net = open_host(state);
    JoinOptions options = {.seat = SEAT_CHOICE_FIRST_FREE, .setup = one_stage(net, "orchard")};
    options.setup.dev = true;
    TestPlayer *first = enter_with(net, options);
    TestPlayer *second = enter(net, "Ben", SEAT_CHOICE_FIRST_FREE);
    assert_false(view_of(second)->has_had_lobby);
    let_tansy_win(net, first);
    first->intent.order = ORDER_AGAIN;
    net_fixture_run(net, SETTLE);
    let_tansy_win(net, first);
    assert_false(view_of(second)->has_had_lobby);
    go_back(net, first, second);
    assert_tally(me(second), 0, 2);
    assert_string_equal(view_of(second)->choice.stage.id.name, "orchard");
    net_fixture_close(net);
}

static void the_tally_follows_people_through_changes_of_part_drops_and_leaving(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    for (int32_t match = 0; match < 3; match++) {
        start(net, evening.ada, evening.ben, one_stage(net, "orchard"));
        let_tansy_win(net, evening.ada);
        go_back(net, evening.ada, evening.ben);
        agree(net, evening.ben, evening.ada, PROPOSAL_SWAP_PARTS);
    }
    start(net, evening.ada, evening.ben, one_stage(net, "orchard"));
    agree(net, evening.ben, evening.ada, PROPOSAL_ABANDON);
    drop(net, evening.ada);
    come_back(net, evening.ada);
    assert_tally(me(evening.ada), 2, 1);
    assert_int_equal(me(evening.ada)->part, ROLE_UNDERSTUDY);

    net_fixture_leave(evening.ben);
    net_fixture_run(net, SETTLE);
    assert_tally(me(enter(net, "Cy", SEAT_CHOICE_HERO)), 0, 0);
    assert_tally(me(enter(net, "Ben", SEAT_CHOICE_AUDIENCE)), 1, 2);
    net_fixture_close(net);
}

static void whoever_walks_out_of_a_duel_loses_it(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    start(net, evening.ada, evening.ben, (RoomSetup){.duel = true});
    net_fixture_leave(evening.ada);
    net_fixture_run(net, SECONDS(95));
    assert_tally(me(evening.ben), 1, 0);
    assert_tally(me(enter(net, "Ada", SEAT_CHOICE_AUDIENCE)), 0, 1);
    net_fixture_close(net);
}

static void a_proposal_may_be_declined_withdrawn_or_left_to_lapse(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);
    net_client_propose(evening.ada->client, PROPOSAL_SWAP_PARTS);
    net_fixture_run(net, SETTLE);
    net_client_answer(evening.ada->client, true);
    net_client_answer(cy->client, true);
    net_fixture_run(net, SETTLE);
    net_client_answer(evening.ben->client, false);
    net_fixture_run(net, SETTLE);
    assert_last_line(evening.ada, CHAT_DECLINED, PROPOSAL_SWAP_PARTS);

    net_client_propose(evening.ada->client, PROPOSAL_SWAP_PARTS);
    net_client_propose(evening.ada->client, PROPOSAL_NONE);
    net_fixture_run(net, SETTLE);
    assert_int_equal(view_of(evening.ben)->proposal.kind, PROPOSAL_NONE);
    assert_last_line(evening.ben, CHAT_DECLINED, PROPOSAL_SWAP_PARTS); // a withdrawal is not "no answer"

    net_client_propose(evening.ben->client, PROPOSAL_SWAP_PARTS);
    net_fixture_run(net, SECONDS(PROPOSAL_SECONDS - 1));
    assert_int_equal(view_of(evening.ada)->proposal.by, me(evening.ben)->id);
    net_fixture_run(net, SECONDS(2) + SETTLE);
    assert_last_line(evening.ben, CHAT_LAPSED, PROPOSAL_SWAP_PARTS);
    assert_int_equal(me(evening.ada)->part, ROLE_HERO);
    net_fixture_close(net);
}

static void a_head_start_stays_with_its_player(void **state)
{
    Evening evening = meet(state);
    net_client_choose(evening.ada->client, &(RoomSetup){.duel = true, .head_start = 2}, NULL);
    agree(evening.net, evening.ada, evening.ben, PROPOSAL_SWAP_PARTS);
    assert_int_equal(view_of(evening.ben)->choice.head_start, -2);
    net_client_request_seat(evening.ada->client, ROLE_AUDIENCE);
    net_fixture_run(evening.net, SETTLE);
    assert_int_equal(me(evening.ada)->part, ROLE_AUDIENCE);
    assert_int_equal(view_of(evening.ben)->choice.head_start, 0);
    assert_int_equal(host_stats(evening.net->host).players, 1);
    net_fixture_close(evening.net);
}

static void a_long_pause_needs_both_and_costs_neither_a_pause(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    start(net, evening.ada, evening.ben, one_stage(net, "orchard"));
    const MatchState *match = &net_fixture_server_state(net)->match;
    evening.ben->intent.order = ORDER_LONG_PAUSE;
    net_fixture_run(net, SETTLE);
    assert_int_equal(match->phase, PHASE_PLAY);

    agree(net, evening.ben, evening.ada, PROPOSAL_LONG_PAUSE);
    evening.ben->intent.order = ORDER_RESUME;
    net_fixture_run(net, SECONDS(60));
    assert_int_equal(match->phase, PHASE_PAUSED);
    assert_int_equal(match->phase_until - match->phase_since, LONG_PAUSE_SECONDS * TICKS_PER_SECOND);
    assert_int_equal(match->seats[1].pauses_left, net->content->tuning.show.pauses);
    evening.ada->intent.order = ORDER_RESUME;
    net_fixture_run(net, SECONDS(1));
    assert_int_equal(match->phase, PHASE_COUNT_IN);
    net_fixture_close(net);
}

static void a_long_pause_that_is_agreed_in_a_scene_begins_after_it(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    start(net, evening.ada, evening.ben, (RoomSetup){0});
    agree(net, evening.ada, evening.ben, PROPOSAL_LONG_PAUSE);
    assert_int_equal(phase_of(net), PHASE_SCENE);
    evening.ada->intent.order = evening.ben->intent.order = ORDER_PASS_SCENE;
    net_fixture_run(net, SETTLE);
    assert_int_equal(phase_of(net), PHASE_PAUSED);
    net_fixture_close(net);
}

static void the_winner_stays_on_and_a_rematch_waits_its_turn(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);
    TestPlayer *di = enter(net, "Di", SEAT_CHOICE_AUDIENCE);
    net_client_set_queued(di->client, true);
    net_fixture_run(net, SETTLE);
    net_client_set_queued(cy->client, true);
    start(net, evening.ada, evening.ben, (RoomSetup){.duel = true});
    assert_int_equal(me(cy)->queue_place, 2);
    evening.ben->frozen_until = net->now + SECONDS(95);
    net_fixture_run(net, SECONDS(100));
    assert_int_equal(phase_of(net), PHASE_ENDING);

    evening.ada->intent.order = evening.ben->intent.order = ORDER_AGAIN;
    net_fixture_run(net, SETTLE);
    assert_state(di, NET_CLIENT_IN_LOBBY);
    assert_int_equal(me(evening.ada)->part, ROLE_HERO);
    assert_int_equal(me(di)->part, ROLE_UNDERSTUDY);
    assert_int_equal(me(cy)->queue_place, 1);
    assert_int_equal(me(evening.ben)->queue_place, 2);

    net_fixture_leave(evening.ada);
    net_fixture_run(net, SETTLE);
    assert_last_line(di, CHAT_TOOK_SEAT, ROLE_HERO);
    start(net, cy, di, one_stage(net, "orchard"));
    assert_int_equal(cy->frame->role, ROLE_HERO);
    assert_int_equal(evening.ben->frame->role, ROLE_AUDIENCE);
    net_fixture_close(net);
}

static void a_seat_is_held_in_the_lobby_and_across_the_start_and_end_of_a_match(void **state)
{
    Evening evening = meet(state);
    NetFixture *net = evening.net;
    net_client_set_ready(evening.ben->client, true);
    net_fixture_run(net, SETTLE);
    drop(net, evening.ben);
    const Person *ben = lobby_view_player(view_of(evening.ada), ROLE_UNDERSTUDY);
    assert_true(ben->away && !ben->ready);
    net_client_propose(evening.ada->client, PROPOSAL_SWAP_PARTS);
    assert_state(enter(net, "Cy", SEAT_CHOICE_UNDERSTUDY), NET_CLIENT_FAILED);
    assert_last_line(evening.ada, CHAT_REFUSED, REFUSAL_OTHER_IS_AWAY);
    net_client_start_alone(evening.ada->client);
    come_back(net, evening.ben);
    assert_state(evening.ben, NET_CLIENT_PLAYING);
    assert_int_equal(evening.ben->frame->role, ROLE_UNDERSTUDY);

    drop(net, evening.ben);
    net_client_return_to_lobby(evening.ada->client);
    come_back(net, evening.ben);
    assert_state(evening.ben, NET_CLIENT_IN_LOBBY);
    assert_int_equal(me(evening.ben)->part, ROLE_UNDERSTUDY);
    assert_int_equal(reported(evening.ben, "resumes"), 2);
    net_fixture_close(net);
}

static void a_lobby_comes_back_with_its_choice_when_the_server_restarts(void **state)
{
    Evening evening = meet(state);
    net_client_choose(evening.ben->client, &(RoomSetup){.duel = true}, NULL);
    assert_true(net_client_rename(evening.ben->client, "Benedict", &(Error){""}));
    agree(evening.net, evening.ada, evening.ben, PROPOSAL_SWAP_PARTS);
    net_fixture_restart(evening.net);
    net_fixture_run(evening.net, SECONDS(12));
    assert_state(evening.ada, NET_CLIENT_IN_LOBBY);
    assert_int_equal(view_of(evening.ada)->choice.kind, MATCH_DUEL);
    assert_string_equal(lobby_view_player(view_of(evening.ada), ROLE_HERO)->name, "Benedict");
    net_fixture_close(evening.net);
}

static void a_save_is_resumed_from_the_lobby_once(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ben = enter(net, "Ben", SEAT_CHOICE_UNDERSTUDY);
    JoinOptions options = lobby_options("Ada", SEAT_CHOICE_HERO);
    options.setup = (RoomSetup){.stage = content_find(*state, "sea"),
                                .resumed = true,
                                .save_state = save_state_at_start(&(Run){.takes = 2, .applause = 1234})};
    TestPlayer *ada = enter_with(net, options);
    assert_int_equal(view_of(ben)->choice.saved_by, me(ada)->id);
    start(net, ada, ben, options.setup);
    assert_string_equal(ben->frame->rules.level->name, "sea");
    assert_int_equal(ben->frame->tableau.run.applause, 1234);
    agree(net, ada, ben, PROPOSAL_ABANDON);
    assert_int_equal(view_of(ben)->choice.saved_by, NOBODY);
    assert_string_equal(view_of(ben)->choice.stage.id.name, "");
    net_fixture_close(net);
}

static void a_draining_server_starts_no_match(void **state)
{
    Evening evening = meet(state);
    net_client_set_ready(evening.ada->client, true);
    net_fixture_run(evening.net, SETTLE);
    host_drain(evening.net->host);
    net_client_set_ready(evening.ben->client, true);
    net_fixture_run(evening.net, SETTLE);
    assert_int_equal(net_client_match_count(evening.ada->client), 0);
    assert_int_equal(host_stats(evening.net->host).ticks, 0);
    net_fixture_close(evening.net);
}

static void a_list_says_who_is_playing_and_a_refusal_whether_the_other_part_is_free(void **state)
{
    NetFixture *net = open_host(state);
    enter(net, "Ben", SEAT_CHOICE_UNDERSTUDY);
    ServerQuery *query = net_fixture_query(net, (ServerTrust){0}, BAD_NETWORK);
    while (server_query_update(query, net->now) == SERVER_QUERY_BUSY)
        net_fixture_run(net, MILLISECONDS(20));
    const ListedRoom *room = &server_query_listing(query)->rooms[0];
    assert_true(room->in_lobby && room->free[ROLE_HERO] && !room->free[ROLE_UNDERSTUDY]);
    assert_string_equal(room->players[ROLE_UNDERSTUDY], "Ben");
    server_query_end(query);
    LanServerInfo info = {0};
    rooms_list_for_lan(host_rooms(net->host), &info);
    assert_true(info.rooms[0].in_lobby && info.rooms[0].free[ROLE_HERO] &&
                !info.rooms[0].free[ROLE_UNDERSTUDY]);
    assert_string_equal(info.rooms[0].players[ROLE_UNDERSTUDY], "Ben");

    const JoinError *error = net_client_error(enter(net, "Cy", SEAT_CHOICE_UNDERSTUDY)->client);
    assert_true(error->other_part_free);
    assert_says(error->message.text, "The other role is free.");
    enter(net, "Ada", SEAT_CHOICE_HERO);
    error = net_client_error(enter(net, "Cy", SEAT_CHOICE_UNDERSTUDY)->client);
    assert_true(error->kind == JOIN_ERROR_SEAT_TAKEN && !error->other_part_free);
    net_fixture_close(net);
}

static void run_with_manners(NetFixture *net, TestPlayer *bot, Micros duration)
{
    LobbyManners manners = {0};
    for (Micros end = net->now + duration; net->now < end;) {
        lobby_manners_update(&manners, bot->client, net->now);
        net_fixture_run(net, MILLISECONDS(20));
    }
}

static void a_bot_is_ready_agrees_and_leaves_the_result_to_the_person(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ada = enter(net, "Ada", SEAT_CHOICE_UNDERSTUDY);
    TestPlayer *bot = enter_with(net, (JoinOptions){.seat = SEAT_CHOICE_FIRST_FREE, .bot = true});
    RoomSetup setup = one_stage(net, "orchard");
    net_client_choose(ada->client, &setup, NULL);
    net_client_propose(ada->client, PROPOSAL_SWAP_PARTS);
    run_with_manners(net, bot, 2 * SETTLE);
    net_client_set_ready(ada->client, true);
    run_with_manners(net, bot, SETTLE);
    assert_int_equal(ada->frame->role, ROLE_HERO);
    let_tansy_win(net, ada);
    run_with_manners(net, bot, SECONDS(2 * RESULT_SECONDS));
    assert_state(ada, NET_CLIENT_PLAYING);
    net_client_return_to_lobby(ada->client);
    run_with_manners(net, bot, 2 * SETTLE);
    assert_true(view_of(ada)->in_lobby && me(bot)->ready && me(bot)->bot);
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);
    net_fixture_leave(ada);
    net_fixture_run(net, SETTLE);
    assert_true(me(cy)->owner);
    net_fixture_close(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_lists_everyone_and_the_servers_stages),
        cmocka_unit_test(a_lobby_runs_no_ticks_and_keeps_idle_members),
        cmocka_unit_test(it_starts_when_both_are_ready_for_the_same_choice),
        cmocka_unit_test(a_choice_that_cannot_be_played_is_refused_and_the_old_one_stays),
        cmocka_unit_test(a_friend_drops_into_a_show_that_was_started_alone),
        cmocka_unit_test(a_duel_a_stage_and_a_double_bill_each_leave_a_replay_with_no_reconnection),
        cmocka_unit_test(each_match_fetches_the_stages_that_it_needs_even_if_the_last_was_cut_short),
        cmocka_unit_test(a_late_input_from_the_last_match_does_not_deafen_the_next),
        cmocka_unit_test(a_late_snapshot_from_the_last_match_does_not_begin_the_next),
        cmocka_unit_test(a_result_stays_until_it_is_read_but_not_for_ever),
        cmocka_unit_test(a_room_that_began_with_a_match_has_a_lobby_too),
        cmocka_unit_test(the_tally_follows_people_through_changes_of_part_drops_and_leaving),
        cmocka_unit_test(whoever_walks_out_of_a_duel_loses_it),
        cmocka_unit_test(a_proposal_may_be_declined_withdrawn_or_left_to_lapse),
        cmocka_unit_test(a_head_start_stays_with_its_player),
        cmocka_unit_test(a_long_pause_needs_both_and_costs_neither_a_pause),
        cmocka_unit_test(a_long_pause_that_is_agreed_in_a_scene_begins_after_it),
        cmocka_unit_test(the_winner_stays_on_and_a_rematch_waits_its_turn),
        cmocka_unit_test(a_seat_is_held_in_the_lobby_and_across_the_start_and_end_of_a_match),
        cmocka_unit_test(a_lobby_comes_back_with_its_choice_when_the_server_restarts),
        cmocka_unit_test(a_save_is_resumed_from_the_lobby_once),
        cmocka_unit_test(a_draining_server_starts_no_match),
        cmocka_unit_test(a_list_says_who_is_playing_and_a_refusal_whether_the_other_part_is_free),
        cmocka_unit_test(a_bot_is_ready_agrees_and_leaves_the_result_to_the_person),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
