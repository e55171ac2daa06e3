#include "screens/session/state.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"
#include "sim/glove.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

NetClient *game_session_join(GameSession *session, JoinOptions request, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    const char *code = session->roster.code.text;
    request.room = code[0] ? code : launch->room[0] ? launch->room : NULL;
    request.trust = launch->trust;
    return session->server ? local_server_join(session->server, &request, error)
                           : net_client_join(session->content, launch->address, &request, error);
}

static bool load_content(GameSession *session, const Content *trunk, Error *error)
{
    LaunchOptions *launch = &session->launch;
    session->content = content_fork(trunk, launch_is_online(launch) ? 0 : launch->extra_card, error);
    if (!session->content || !launch->stage.text[0] || launch->stage_on_server)
        return session->content != NULL;
    launch->setup.stage = content_find_or_load(session->content, launch->stage.text, error);
    return launch->setup.stage != NULL;
}

static bool open_own_server(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    if (launch->mode == MODE_JOIN)
        return true;
    LocalServerOptions options = {.hosting = launch->mode == MODE_HOST,
                                  .bind = launch->bind,
                                  .port = launch->port,
                                  .password = launch->trust.password,
                                  .name = launch->name};
    session->server = local_server_open(session->content, &options, error);
    if (!session->server || !options.hosting)
        return session->server != NULL;
    session->lan_address = lan_address_with_port(local_server_address(session->server));
    error_set(&session->warning, "%s", local_server_warning(session->server));
    printf("listening on %s\n", local_server_address(session->server));
    fflush(stdout);
    game_session_forward_port(session, launch->opens_router);
    return true;
}

static bool open_ghost_and_keeper(GameSession *session, Error *error)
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
                               .opening = &launch->setup,
                               .record_path = launch->record_path};
    session->recorder = progress_recorder_open(session->content, &options, error);
    return session->recorder != NULL;
}

static bool take_seats(GameSession *session, Error *error)
{
    const LaunchOptions *launch = &session->launch;
    bool both = launch->mode == MODE_COUCH || launch->against_bot;
    JoinOptions request = {.seat = both ? SEAT_CHOICE_BOTH : launch->seat,
                           .name = launch->name,
                           .setup = launch->setup,
                           .record_path = session->recorder ? progress_recorder_replay_path(session->recorder)
                                                            : launch->record_path,
                           .record_optional = !launch->record_path,
                           .stage_name =
                               launch->stage_on_server && launch->stage.text[0] ? launch->stage.text : NULL,
                           .unlisted = launch->unlisted,
                           .stores_ticket = true};
    session->client = game_session_join(session, request, error);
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
    session->speed = FULL_SPEED_PERCENT;
    if (load_content(session, content, error) && seats_hire_bots(session, error) &&
        open_own_server(session, error) && open_ghost_and_keeper(session, error) &&
        take_seats(session, error))
        return session;
    game_session_close(session, &(Error){0});
    return NULL;
}

bool game_session_close(GameSession *session, Error *error)
{
    if (!session)
        return true;
    game_session_remove_fill_in_bot(session);
    Error unkept = {0};
    bool recorded = net_client_leave(session->client, error);
    bool kept = progress_recorder_close(session->recorder, recorded ? error : &unkept);
    local_server_close(session->server);
    router_destroy(session->router);
    ghost_close(session->ghost);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(session->bots[seat]);
    content_destroy(session->content);
    free(session);
    return recorded && kept;
}

int32_t game_session_set_speed(GameSession *session, int32_t percent)
{
    session->speed = launch_is_online(&session->launch) ? FULL_SPEED_PERCENT : percent;
    return session->speed;
}

static SeatOccupant sitter_in(const GameSession *session, int32_t seat)
{
    if (seats_player_in(session, seat) != NO_PLAYER)
        return OCCUPANT_PLAYER;
    bool stands_in = session->fill_in_client && net_client_roster(session->fill_in_client) &&
                     net_client_roster(session->fill_in_client)->mine[seat];
    return stands_in || net_client_roster(session->client)->mine[seat] ? OCCUPANT_LOCAL_BOT : OCCUPANT_REMOTE;
}

void game_session_update(GameSession *session, Micros now, Input *input, bool hands_off)
{
    session->clock +=
        session->updated_at ? (now - session->updated_at) * session->speed / FULL_SPEED_PERCENT : now;
    session->updated_at = now;
    net_client_update(session->client, session->clock);
    seats_play(session, input, hands_off);
    if (session->recorder && net_client_confirmed(session->client))
        progress_recorder_update(
            session->recorder, &(ProgressInput){.programme = net_client_playlist(session->client),
                                                .confirmed = net_client_confirmed(session->client),
                                                .company = net_client_roster(session->client),
                                                .occupants = {sitter_in(session, 0), sitter_in(session, 1)}});
}

NetClient *game_session_client(const GameSession *session)
{
    return session->client;
}

const char *game_session_failure(const GameSession *session)
{
    return net_client_state(session->client) == NET_CLIENT_FAILED ? net_client_error_message(session->client)
                                                                  : NULL;
}

bool game_session_hud_state(GameSession *session, HudState *state)
{
    const LaunchOptions *launch = &session->launch;
    const Frame *frame = net_client_frame(session->client);
    if (!frame)
        return false;
    session->frame = *frame;
    const char *code = net_client_roster(session->client)->code.text;
    if (launch->unlisted && strcmp(code, session->roster.code.text) != 0) {
        printf("room code %s\n", code);
        fflush(stdout);
    }
    session->roster = *net_client_roster(session->client);
    invitation_update(session);
    *state = (HudState){.frame = &session->frame,
                        .roster = &session->roster,
                        .net_stats = net_client_stats(session->client),
                        .players = {seats_player_in(session, 0), seats_player_in(session, 1)},
                        .invite_address = invitation_on_stage(session),
                        .hosting = launch->mode == MODE_HOST,
                        .online = launch_is_online(launch),
                        .server_lost = game_session_failure(session) != NULL,
                        .dev = launch->setup.dev,
                        .new_best = session->recorder && progress_recorder_is_new_best(session->recorder)};
    state->fill_in_bot = seats_stand_in(session, state);
    session->frame.shared_screen = state->players[0] != NO_PLAYER && state->players[1] != NO_PLAYER;
    if (hud_state_is_spectator(state))
        session->frame.role = frame->tableau.glove.present ? session->spectated : ROLE_HERO;
    if (launch->against_bot) {
        int32_t seat = own_seat(launch);
        session->frame.role = seat_role(&frame->tableau.match, seat);
        SDL_strlcpy(session->roster.names[seat], launch->name, DISPLAY_NAME_SIZE);
        SDL_strlcpy(session->roster.names[1 - seat], BOT_NAME, DISPLAY_NAME_SIZE);
    } else if (launch->mode == MODE_COUCH) {
        session->roster.names[1][0] = '\0';
    }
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

bool game_session_next_notice(GameSession *session, ProgressMessage *news)
{
    if (!session->warning.text[0])
        return session->recorder && progress_recorder_next_message(session->recorder, news);
    *news = (ProgressMessage){NO_MEDAL, session->warning};
    session->warning.text[0] = '\0';
    return true;
}

json_t *game_session_report(const GameSession *session)
{
    json_t *report = net_client_report(session->client);
    const Tableau *confirmed = net_client_confirmed(session->client);
    // The connection holds both seats and speaks for Tansy, but here she is the bot.
    if (confirmed && session->launch.against_bot &&
        confirmed->match.hero_seat != own_seat(&session->launch)) {
        int32_t slot = glove_body(confirmed);
        Point at = slot == NO_ACTOR ? glove_position(confirmed) : confirmed->actors[slot].body.at;
        json_object_update_new(report, json_pack("{s:s,s:i,s:i}", "seat", ROLE_NAMES[ROLE_UNDERSTUDY], "x",
                                                 fixed_to_pixels(at.x), "y", fixed_to_pixels(at.y)));
    }
    return report;
}
