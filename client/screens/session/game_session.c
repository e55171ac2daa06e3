#include "screens/session/game_session.h"

#include "base/text.h"
#include "base/translation.h"
#include "bot/lobby_manners.h"
#include "local/local_server.h"
#include "local/remote_dialer.h"
#include "net/player_report.h"
#include "profile/ghost.h"
#include "screens/main_menu/player_progress.h"
#include "screens/ui/display_names.h"
#include "sim/behaviour.h"
#include "sim/glove.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_OTHER_RUN = -1 };

struct GameSession {
    Content *content; // a fork that adds this session's stage and assists
    LaunchOptions launch;
    LocalServer *server; // NULL when the server is remote
    NetClient *client;
    Invite invite;

    Micros game_time; // what the clients are given; it runs at `speed_percent` of real time
    Micros updated_at;
    int32_t speed_percent;
    bool away;

    Bot *bots[SEAT_COUNT]; // for the seats of `client` that no person plays
    NetClient *fill_in_client;
    Bot *fill_in_bot;
    LobbyManners autoplay_manners, fill_in_manners;
    int32_t match_count, fill_in_match_count; // that the bots last played in
    bool restart_requested;                   // by a person, at the current ending
    bool bot_stuck;                           // as of the last update, so that the warning is given once

    ProgressRecorder *recorder; // of one match; NULL if nothing is saved
    int32_t recorder_follows;   // the client's match count when it was opened
    int32_t run_slot;           // where it saves this player's run of the show, or SLOT_UNCHOSEN
    int64_t run_order;          // of another run's save that was in that slot, or NO_OTHER_RUN
    // What this player last asked for, since a room does not say whose slot a run belongs in.
    RoomSetup chosen;
    int32_t chosen_slot;
    Ghost *ghost;
    Error warning; // not yet popped

    // What a HudState points to.
    Frame frame, ghost_frame;
    Roster roster;
    Role spectated;
};

// ---- Who plays each seat

// Offline against a bot, one connection holds both seats. This is the person's.
static int32_t human_seat(const LaunchOptions *launch)
{
    return launch->seat == SEAT_CHOICE_UNDERSTUDY;
}

static bool is_opponent_seat(const LaunchOptions *launch, int32_t seat)
{
    return launch->against_bot && seat != human_seat(launch);
}

// The index of the local player in that seat, or NO_PLAYER.
static int local_player(const GameSession *session, int32_t seat)
{
    if (!net_client_roster(session->client)->mine[seat] || is_opponent_seat(&session->launch, seat))
        return NO_PLAYER;
    return session->launch.mode == MODE_COUCH ? seat : 0;
}

static bool client_holds_seat(const NetClient *client, int32_t seat)
{
    return client && net_client_roster(client) && net_client_roster(client)->mine[seat];
}

static SeatOccupant seat_occupant(const GameSession *session, int32_t seat)
{
    if (local_player(session, seat) != NO_PLAYER)
        return OCCUPANT_PLAYER;
    bool ours = client_holds_seat(session->client, seat) || client_holds_seat(session->fill_in_client, seat);
    return ours ? OCCUPANT_LOCAL_BOT : OCCUPANT_REMOTE;
}

static int32_t seat_of(const GameSession *session, Role role)
{
    const Tableau *confirmed = net_client_confirmed(session->client);
    return confirmed && !game_session_in_lobby(session) ? role_seat(&confirmed->match, role) : (int32_t)role;
}

// ROLE_AUDIENCE if both seats are taken.
static Role free_role(const GameSession *session)
{
    Role role = ROLE_HERO;
    while (role < ROLE_AUDIENCE && net_client_roster(session->client)->taken[seat_of(session, role)])
        role++;
    return role;
}

// ---- Opening

// The unlisted room's code, or else the room's name; "" for the default room.
static const char *room_name(const GameSession *session)
{
    return session->roster.code.text[0] ? session->roster.code.text : session->launch.room;
}

static NetClient *join_room(GameSession *session, JoinOptions options, Error *error)
{
    options.room = room_name(session)[0] ? room_name(session) : NULL;
    options.trust = session->launch.trust;
    return session->server
               ? local_server_join(session->server, &options, error)
               : net_client_join(session->content, session->launch.address, remote_dialer(), &options, error);
}

static bool load_content(GameSession *session, const Content *base, Error *error)
{
    LaunchOptions *launch = &session->launch;
    session->content = content_fork(base, launch_is_online(launch) ? NULL : &launch->assists, error);
    if (!session->content || !launch->stage.text[0] || launch->stage_on_server)
        return session->content != NULL;
    launch->setup.stage = content_find_or_load(session->content, launch->stage.text, error);
    return launch->setup.stage != NULL;
}

static Bot *create_bot(Skill skill, Error *error)
{
    Bot *bot = bot_create(skill, (uint32_t)clock_now());
    if (!bot)
        error_set(error, "%s", TR("out of memory"));
    return bot;
}

static bool create_seat_bots(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool opponent = is_opponent_seat(launch, seat);
        if (!opponent && !launch->autoplay)
            continue;
        session->bots[seat] = create_bot(opponent ? launch->skill : SKILL_EXPERT, error);
        if (!session->bots[seat])
            return false;
    }
    return true;
}

static bool start_server(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    LocalServerOptions options = {.hosting = launch->mode == MODE_HOST,
                                  .bind = launch->bind,
                                  .port = launch->port,
                                  .password = launch->trust.password,
                                  .web = launch->web,
                                  .public_url = launch->public_url,
                                  .name = launch->name};
    if (launch->mode != MODE_JOIN) {
        session->server = local_server_open(session->content, &options, error);
        if (!session->server)
            return false;
    }
    invite_open(&session->invite, launch, session->server);
    if (options.hosting) {
        error_set(&session->warning, "%s", local_server_warning(session->server));
        // Scripts read this line, so it is not translated.
        printf("listening on %s\n", local_server_address(session->server));
        fflush(stdout);
        game_session_forward_port(session, launch->opens_router);
    }
    return true;
}

static SavedRun load_slot(const GameSession *session, int32_t slot)
{
    SavedRun saved = {0};
    if (slot != SLOT_UNCHOSEN)
        save_file_load(session->content, launch_saves_owner(&session->launch), slot, &saved, &(Error){0});
    return saved;
}

static bool open_recorder(GameSession *session, const ProgressOptions *options, Error *error)
{
    SavedRun earlier = load_slot(session, options->slot);
    session->run_slot = options->slot;
    session->run_order = earlier.stage && !options->setup->resumed ? earlier.order : NO_OTHER_RUN;
    session->recorder = progress_recorder_open(session->content, options, error);
    return session->recorder != NULL;
}

static bool open_ghost_and_recorder(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    if (launch->races_ghost)
        session->ghost =
            ghost_open(session->content, launch_saves_owner(launch), launch->setup.stage, &session->warning);
    if (!launch->saves_progress)
        return true;
    ProgressOptions options = {.owner = launch_saves_owner(launch),
                               .slot = launch->slot,
                               .spare_only = launch->free_slot_only,
                               .setup = &launch->setup,
                               .record_path = launch->record_path};
    return open_recorder(session, &options, error);
}

// ---- Each match from the lobby is recorded by itself

static void close_recorder(GameSession *session)
{
    progress_recorder_close(session->recorder, &session->warning);
    session->recorder = NULL;
}

static int32_t free_slot(const GameSession *session)
{
    PlayerProgress progress = {0};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        progress.slots[slot - 1] = load_slot(session, slot);
    return player_progress_free_slot(&progress);
}

// A slot that the player named is for one run. The next must not overwrite it.
static int32_t take_slot(GameSession *session, const MatchChoice *choice, const Person *me)
{
    if (choice->kind != MATCH_SHOW || choice->one_stage || !me)
        return SLOT_UNCHOSEN;
    bool resumes = choice->saved_by == me->id;
    if (!resumes && me->part != ROLE_HERO)
        return SLOT_UNCHOSEN;
    int32_t slot = session->chosen.resumed == resumes ? session->chosen_slot : SLOT_UNCHOSEN;
    session->chosen_slot = SLOT_UNCHOSEN;
    return slot != SLOT_UNCHOSEN || resumes ? slot : free_slot(session);
}

static const char *before_match(void *context, const Playlist *playlist, const char *path)
{
    GameSession *session = context;
    const LaunchOptions *launch = &session->launch;
    if (!launch->saves_progress)
        return path;
    const Person *me = net_client_me(session->client);
    // One who joins during a match has no view yet, and the recorder that was opened for the launch.
    if (!me)
        return progress_recorder_replay_path(session->recorder);
    close_recorder(session);
    if (launch->test_play && !content_is_shipped(session->content, playlist->acts[0]))
        return launch->record_path ? path : NULL;
    const MatchChoice *choice = &net_client_lobby(session->client)->choice;
    RoomSetup setup = choice->saved_by == me->id ? session->chosen : match_choice_setup(choice);
    if (playlist->act_count == 1)
        setup.stage = playlist->acts[0];
    ProgressOptions options = {.owner = launch_saves_owner(launch),
                               .slot = take_slot(session, choice, me),
                               .spare_only = true,
                               .setup = &setup,
                               .record_path = launch->record_path ? path : NULL};
    open_recorder(session, &options, &session->warning);
    session->recorder_follows = net_client_match_count(session->client);
    return session->recorder ? progress_recorder_replay_path(session->recorder) : NULL;
}

// ---- Joining and leaving

static bool connect_client(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    bool both_seats = launch->mode == MODE_COUCH || launch->against_bot;
    JoinOptions options = {.seat = both_seats ? SEAT_CHOICE_BOTH : launch->seat,
                           .name = launch->name,
                           .setup = launch->setup,
                           .record_path = session->recorder ? progress_recorder_replay_path(session->recorder)
                                                            : launch->record_path,
                           .record_optional = !launch->record_path,
                           .stage_name =
                               launch->stage_on_server && launch->stage.text[0] ? launch->stage.text : NULL,
                           .unlisted = launch->unlisted,
                           .in_lobby = launch->in_lobby,
                           .bot = launch->autoplay,
                           .before_match = before_match,
                           .context = session,
                           .stores_ticket = true};
    session->chosen = launch->setup;
    session->chosen_slot = launch->slot;
    session->client = join_room(session, options, error);
    return session->client != NULL;
}

GameSession *game_session_open(const Content *content, const LaunchOptions *launch, Error *error)
{
    GameSession *session = calloc(1, sizeof *session);
    if (!session) {
        error_set(error, "%s", TR("out of memory"));
        return NULL;
    }
    session->launch = *launch;
    session->speed_percent = FULL_SPEED_PERCENT;
    if (load_content(session, content, error) && create_seat_bots(session, error) &&
        start_server(session, error) && open_ghost_and_recorder(session, error) &&
        connect_client(session, error))
        return session;
    game_session_close(session, &(Error){0});
    return NULL;
}

bool game_session_close(GameSession *session, Error *error)
{
    if (!session)
        return true;
    game_session_remove_fill_in_bot(session);
    bool recorded = net_client_leave(session->client, error);
    // If both fail, the replay's error is the one reported.
    bool saved = progress_recorder_close(session->recorder, recorded ? error : &(Error){0});
    local_server_close(session->server);
    invite_close(&session->invite);
    ghost_close(session->ghost);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(session->bots[seat]);
    content_destroy(session->content);
    free(session);
    return recorded && saved;
}

// ---- Ticks

// An opposing bot follows the person's lead between acts. If it skipped a scene at once, the room's countdown
// would start and cut the person's reading short.
static Intent opponent_intent(const GameSession *session, Bot *bot, const Frame *frame, int32_t seat)
{
    const MatchState *match = &frame->tableau.match;
    const Seat *person = &match->seats[1 - seat];
    Intent intent = bot_play(bot, &frame->rules, &frame->tableau, seat_role(match, seat));
    if (intent.order == ORDER_PASS_SCENE && person->present && !person->ready)
        intent.order = ORDER_NONE;
    if (match->phase == PHASE_ENDING && (person->ready || session->restart_requested))
        intent.order = ORDER_AGAIN;
    return intent;
}

static Intent seat_intent(GameSession *session, const Frame *frame, int32_t seat, Input *input, bool in_menu)
{
    int player = local_player(session, seat);
    if (session->bots[seat])
        bot_set_delay(session->bots[seat], net_client_stats(session->client)->others_delay_ms);
    if (player == NO_PLAYER)
        return opponent_intent(session, session->bots[seat], frame, seat);

    const Tableau *tableau = &frame->tableau;
    Role role = seat_role(&tableau->match, seat);
    int32_t body = glove_body(tableau);
    bool flying = role == ROLE_UNDERSTUDY &&
                  (body == NO_ACTOR || actor_behaviour(&frame->rules, &tableau->actors[body])->flies);
    Intent intent = input_take_intent(input, player, flying);
    uint8_t order = intent.order;
    session->restart_requested =
        tableau->match.phase == PHASE_ENDING && (session->restart_requested || order == ORDER_AGAIN);

    // Under autoplay or in a menu the person's buttons are replaced, but their orders (pause, say) still
    // count.
    if (session->bots[seat])
        intent = bot_play(session->bots[seat], &frame->rules, tableau, role);
    else if (in_menu)
        intent = (Intent){0};
    if (order != ORDER_NONE)
        intent.order = order;
    return intent;
}

static void run_due_ticks(GameSession *session, Input *input, bool in_menu)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (session->bots[seat])
            bot_begin_frame(session->bots[seat]);
    while (net_client_tick_due(session->client)) {
        const Frame *frame = net_client_bot_frame(session->client);
        Intent intents[SEAT_COUNT] = {0};
        int count = 0;
        for (int32_t seat = 0; frame && seat < SEAT_COUNT; seat++)
            if (client_holds_seat(session->client, seat))
                intents[count++] = seat_intent(session, frame, seat, input, in_menu);
        // A spectator's presses are discarded, or they would all act on taking a seat.
        if (count == 0)
            input_take_intent(input, 0, false);
        net_client_tick(session->client, intents[0], intents[1]);
    }
}

static void forget_earlier_match(Bot *const *bots, int32_t count, const NetClient *client,
                                 int32_t *match_count)
{
    for (int32_t i = 0; i < count && *match_count != net_client_match_count(client); i++)
        if (bots[i])
            bot_forget_match(bots[i]);
    *match_count = net_client_match_count(client);
}

static void update_fill_in_bot(GameSession *session)
{
    NetClient *client = session->fill_in_client;
    net_client_update(client, session->game_time);
    lobby_manners_update(&session->fill_in_manners, client, session->game_time);
    forget_earlier_match(&session->fill_in_bot, 1, client, &session->fill_in_match_count);
    bot_begin_frame(session->fill_in_bot);
    while (net_client_tick_due(client)) {
        const Frame *frame = net_client_bot_frame(client);
        Intent intent = {0};
        if (frame)
            intent = opponent_intent(session, session->fill_in_bot, frame, client_holds_seat(client, 1));
        net_client_tick(client, intent, (Intent){0});
    }
    // Somebody else has taken the seat, first or from the queue; or the server is gone, which the player's
    // client reports.
    const Person *bot = net_client_me(client);
    if (net_client_state(client) == NET_CLIENT_FAILED || (bot && bot->part == ROLE_AUDIENCE))
        game_session_remove_fill_in_bot(session);
}

static void warn_of_stuck_bot(GameSession *session)
{
    const Bot *bots[] = {session->bots[0], session->bots[1], session->fill_in_bot};
    bool stuck = false;
    for (int i = 0; i < COUNT_OF(bots); i++)
        stuck |= bots[i] && bot_is_stuck(bots[i]);
    if (stuck && !session->bot_stuck)
        error_set(&session->warning, "%s", TR("The bot cannot find a route from here. It will keep trying."));
    session->bot_stuck = stuck;
}

static void record_progress(GameSession *session)
{
    const NetClient *client = session->client;
    if (!session->recorder || net_client_match_count(client) == session->recorder_follows)
        return;
    ProgressInput progress = {.playlist = net_client_playlist(client),
                              .confirmed = net_client_confirmed(client),
                              .roster = net_client_roster(client),
                              .occupants = {seat_occupant(session, 0), seat_occupant(session, 1)}};
    progress_recorder_update(session->recorder, &progress);
}

static void copy_roster(GameSession *session)
{
    const LaunchOptions *launch = &session->launch;
    const Roster *roster = net_client_roster(session->client);
    if (launch->unlisted && strcmp(roster->code.text, session->roster.code.text) != 0) {
        // Scripts read this line, so it is not translated.
        printf("room code %s\n", text_escape(roster->code.text).text);
        fflush(stdout);
    }
    session->roster = *roster;
    // The server gives both seats of one connection the same name.
    if (launch->against_bot) {
        SDL_strlcpy(session->roster.names[human_seat(launch)], launch->name, DISPLAY_NAME_SIZE);
        SDL_strlcpy(session->roster.names[1 - human_seat(launch)], BOT_NAME, DISPLAY_NAME_SIZE);
    } else if (launch->mode == MODE_COUCH) {
        session->roster.names[1][0] = '\0';
    }
}

// The link names no seat if there is a choice, or if a bot would give its own up.
static void update_invite(GameSession *session)
{
    const bool *taken = session->roster.taken;
    bool names_seat = (taken[0] || taken[1]) && !session->fill_in_client;
    Invite *invite = &session->invite;
    PageUrl old_page = invite->page;
    invite_update(invite, session->client, room_name(session),
                  names_seat ? (SeatChoice)free_role(session) : SEAT_CHOICE_FIRST_FREE);
    if (invite->hosting && invite->page.text[0] && strcmp(invite->page.text, old_page.text) != 0) {
        // As a dedicated server does, and again once the router has given the public address. Scripts read
        // this line, so it is not translated.
        printf("link: %s\n", invite_link(invite));
        fflush(stdout);
    }
}

// Friends who leave the show midway expect to carry on, and only this client has the save.
static void offer_to_carry_on(GameSession *session)
{
    const Person *me = net_client_me(session->client);
    SavedRun saved = load_slot(session, session->run_slot);
    if (!me || me->part == ROLE_AUDIENCE || !saved.stage || saved.order == session->run_order)
        return;
    RoomSetup setup = {0};
    room_setup_resume(&setup, &saved);
    game_session_choose(session, &setup, NULL, session->run_slot);
}

static void update_in_lobby(GameSession *session, Input *input)
{
    // Between a Welcome and the first snapshot, the recorder is already the next match's.
    if (session->recorder && net_client_match_count(session->client) != session->recorder_follows) {
        close_recorder(session);
        offer_to_carry_on(session);
    }
    input_take_intent(input, 0, false);
    session->restart_requested = false;
    copy_roster(session);
    update_invite(session);
}

void game_session_update(GameSession *session, Micros now, Input *input, bool in_menu)
{
    if (session->updated_at)
        session->game_time += (now - session->updated_at) * session->speed_percent / FULL_SPEED_PERCENT;
    else
        session->game_time = now;
    session->updated_at = now;

    net_client_update(session->client, session->game_time);
    if (game_session_in_lobby(session))
        update_in_lobby(session, input);
    if (session->launch.autoplay && launch_is_online(&session->launch))
        lobby_manners_update(&session->autoplay_manners, session->client, session->game_time);
    forget_earlier_match(session->bots, SEAT_COUNT, session->client, &session->match_count);
    if (session->away)
        net_client_stand_by(session->client);
    else
        run_due_ticks(session, input, in_menu);
    if (session->fill_in_client)
        update_fill_in_bot(session);
    warn_of_stuck_bot(session);
    record_progress(session);
}

void game_session_set_away(GameSession *session, bool away)
{
    session->away = away;
}

int32_t game_session_set_speed(GameSession *session, int32_t percent)
{
    bool adjustable = !launch_is_online(&session->launch) && !session->launch.autoplay;
    session->speed_percent = adjustable ? percent : FULL_SPEED_PERCENT;
    return session->speed_percent;
}

// ---- What the screens read

const LaunchOptions *game_session_launch(const GameSession *session)
{
    return &session->launch;
}

NetClient *game_session_client(const GameSession *session)
{
    return session->client;
}

bool game_session_in_lobby(const GameSession *session)
{
    return net_client_in_lobby(session->client);
}

const char *game_session_failure(const GameSession *session)
{
    bool failed = net_client_state(session->client) == NET_CLIENT_FAILED;
    return failed ? net_client_error_message(session->client) : NULL;
}

// The client knows only its connection's role. The screen shows that of the person, or of whom they watch.
static void set_viewpoint(GameSession *session, const HudState *state)
{
    Frame *frame = &session->frame;
    frame->shared_screen = state->players[0] != NO_PLAYER && state->players[1] != NO_PLAYER;
    if (session->launch.against_bot)
        frame->role = seat_role(&frame->tableau.match, human_seat(&session->launch));
    else if (hud_state_is_spectator(state))
        frame->role = glove_has_player(&frame->tableau.glove) ? session->spectated : ROLE_HERO;
}

FillInBotState game_session_fill_in_bot_state(const GameSession *session)
{
    if (session->fill_in_client)
        return FILL_IN_BOT_PLAYING;
    bool offered = launch_is_online(&session->launch) || session->frame.tableau.match.act == ACT_REHEARSAL;
    return offered && free_role(session) != ROLE_AUDIENCE ? FILL_IN_BOT_AVAILABLE : FILL_IN_BOT_UNAVAILABLE;
}

bool game_session_hud_state(GameSession *session, HudState *state)
{
    const LaunchOptions *launch = &session->launch;
    const Frame *frame = net_client_frame(session->client);
    if (!frame || game_session_in_lobby(session))
        return false;
    session->frame = *frame;
    copy_roster(session);
    update_invite(session);
    bool invites = launch->mode == MODE_HOST || (launch->mode == MODE_JOIN && session->roster.is_owner);
    *state =
        (HudState){.frame = &session->frame,
                   .roster = &session->roster,
                   .net_stats = net_client_stats(session->client),
                   .playlist = net_client_playlist(session->client),
                   .collection = session->recorder ? progress_recorder_collection(session->recorder) : NULL,
                   .players = {local_player(session, 0), local_player(session, 1)},
                   .invite_address = invites ? invite_best_address(&session->invite) : "",
                   .hosting = launch->mode == MODE_HOST,
                   .online = launch_is_online(launch),
                   .server_lost = game_session_failure(session) != NULL,
                   .dev = launch->setup.dev,
                   .new_best = session->recorder && progress_recorder_is_new_best(session->recorder),
                   .fill_in_bot = game_session_fill_in_bot_state(session)};
    set_viewpoint(session, state);
    return true;
}

const Frame *game_session_ghost(GameSession *session)
{
    Tansy tansy;
    if (!ghost_at(session->ghost, &session->frame, &tansy))
        return NULL;
    session->ghost_frame = session->frame;
    session->ghost_frame.tableau.tansy = tansy;
    return &session->ghost_frame;
}

const Invite *game_session_invite(const GameSession *session)
{
    return &session->invite;
}

// It names no role: the stored ticket finds the seat, and a friend who is sent this link gets the other.
InvitationLink game_session_link_to_return_by(const GameSession *session)
{
    const LaunchOptions *launch = &session->launch;
    bool seated = client_holds_seat(session->client, 0) || client_holds_seat(session->client, 1);
    Invitation invitation = {.page = launch->page,
                             .seat = seated ? SEAT_CHOICE_FIRST_FREE : SEAT_CHOICE_AUDIENCE,
                             .key = net_client_server_key(session->client)};
    if (!launch->page.text[0] || !address_parse(launch->address, &invitation.server, &(Error){0}))
        return (InvitationLink){""};
    SDL_strlcpy(invitation.room, room_name(session)[0] ? room_name(session) : DEFAULT_ROOM,
                sizeof invitation.room);
    return invitation_write(&invitation);
}

bool game_session_next_notice(GameSession *session, ProgressMessage *notice)
{
    if (!session->warning.text[0])
        return session->recorder && progress_recorder_next_message(session->recorder, notice);
    *notice = (ProgressMessage){NO_MEDAL, session->warning};
    session->warning.text[0] = '\0';
    return true;
}

json_t *game_session_report(const GameSession *session)
{
    const LaunchOptions *launch = &session->launch;
    const Tableau *confirmed = net_client_confirmed(session->client);
    json_t *report = NULL;
    if (confirmed && launch->against_bot)
        report = net_client_report_on(session->client, seat_role(&confirmed->match, human_seat(launch)));
    else if (confirmed && launch->mode == MODE_COUCH)
        report = net_client_report_on(session->client, report_default_role(&confirmed->match));
    else
        report = net_client_report(session->client);
    if (confirmed && session->launch.setup.dev)
        json_object_set_new(report, "invulnerable", json_boolean(confirmed->invulnerable));
    return report;
}

// ---- Commands from the menus

void game_session_choose(GameSession *session, const RoomSetup *setup, const StageId *stage, int32_t slot)
{
    session->chosen = *setup;
    session->chosen_slot = slot;
    net_client_choose(session->client, setup, stage);
}

bool game_session_add_fill_in_bot(GameSession *session, Error *error)
{
    assert(launch_is_online(&session->launch));
    Role role = free_role(session);
    if (session->fill_in_client || role == ROLE_AUDIENCE)
        return true;
    if (net_client_roster(session->client)->locked)
        return error_set(error, "%s", TR("A bot cannot join while the room is locked."));
    JoinOptions options = {.seat = (SeatChoice)role, .name = BOT_NAME, .bot = true};
    session->fill_in_bot = create_bot(session->launch.skill, error);
    session->fill_in_client = session->fill_in_bot ? join_room(session, options, error) : NULL;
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

void game_session_forward_port(GameSession *session, bool forward)
{
    invite_forward_port(&session->invite, forward, &session->warning);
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
