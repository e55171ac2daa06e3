#include "client/net/net_lobby.h"

#include "base/translation.h"
#include "net/lobby_request.h"

#include <string.h>

static LobbyMirror *mirror_of(const NetClient *client)
{
    return server_connection_lobby(net_client_connection(client));
}

const LobbyView *net_client_lobby(const NetClient *client)
{
    return &mirror_of(client)->view;
}

const Person *net_client_me(const NetClient *client)
{
    const LobbyView *view = net_client_lobby(client);
    return lobby_view_person(view, view->you);
}

bool net_client_in_lobby(const NetClient *client)
{
    return server_connection_in_lobby(net_client_connection(client));
}

const StageOffer *net_client_stage_offer(const NetClient *client)
{
    return &mirror_of(client)->offer;
}

int32_t net_client_lobby_seconds_left(const NetClient *client)
{
    return lobby_mirror_seconds_left(mirror_of(client), server_connection_now(net_client_connection(client)));
}

const ChatLog *net_client_chat(const NetClient *client)
{
    return &mirror_of(client)->chat;
}

void net_client_mute(NetClient *client, PersonId person, bool muted)
{
    chat_log_mute(&mirror_of(client)->chat, person, muted);
}

static void send_request(NetClient *client, const LobbyRequest *request)
{
    Packet packet;
    lobby_request_write(&packet, request);
    server_connection_send(net_client_connection(client), &packet, RELIABLE);
}

void net_client_choose(NetClient *client, const RoomSetup *setup, const StageId *stage)
{
    LobbyRequest request = {.kind = REQUEST_CHOOSE, .setup = *setup};
    if (stage || setup->stage)
        request.stage = stage ? *stage : stage_id(setup->stage);
    send_request(client, &request);
}

bool net_client_bring_stage(NetClient *client, const Level *level, Error *error)
{
    return server_connection_bring_stage(net_client_connection(client), level, error);
}

const StageUploader *net_client_uploader(const NetClient *client)
{
    return server_connection_uploader(net_client_connection(client));
}

void net_client_set_ready(NetClient *client, bool ready)
{
    send_request(client, &(LobbyRequest){.kind = REQUEST_READY,
                                         .yes = ready,
                                         .number = net_client_lobby(client)->choice_number});
}

void net_client_start_alone(NetClient *client)
{
    send_request(client, &(LobbyRequest){.kind = REQUEST_START});
}

void net_client_set_editing(NetClient *client, bool editing)
{
    send_request(client, &(LobbyRequest){.kind = REQUEST_EDITING, .yes = editing});
}

void net_client_propose(NetClient *client, ProposalKind kind)
{
    send_request(client, &(LobbyRequest){.kind = REQUEST_PROPOSE, .number = (int32_t)kind});
}

void net_client_answer(NetClient *client, bool accept)
{
    send_request(client, &(LobbyRequest){.kind = REQUEST_ANSWER,
                                         .yes = accept,
                                         .number = net_client_lobby(client)->proposal.number});
}

void net_client_return_to_lobby(NetClient *client)
{
    const Tableau *confirmed = net_client_confirmed(client);
    if (!confirmed || net_client_in_lobby(client))
        return;
    if (confirmed->match.phase == PHASE_ENDING)
        send_request(client, &(LobbyRequest){.kind = REQUEST_RETURN});
    else
        net_client_propose(client, PROPOSAL_ABANDON);
}

void net_client_set_queued(NetClient *client, bool queued)
{
    send_request(client, &(LobbyRequest){.kind = REQUEST_QUEUE, .yes = queued});
}

void net_client_heckle(NetClient *client, Heckle heckle)
{
    send_request(client, &(LobbyRequest){.kind = REQUEST_HECKLE, .number = (int32_t)heckle});
}

// Without the spaces round it. False if it does not fit.
static bool copy_trimmed(char *trimmed, size_t size, const char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length >= size)
        return false;
    memcpy(trimmed, text, length);
    trimmed[length] = '\0';
    return true;
}

// Whoever typed it should not think that it was sent.
static bool send_text(NetClient *client, const LobbyRequest *request, Error *error)
{
    NetClientState state = net_client_state(client);
    if (state != NET_CLIENT_PLAYING && state != NET_CLIENT_IN_LOBBY)
        return error_set(error, TR("It was not sent: there is no connection to the server."));
    send_request(client, request);
    return true;
}

bool net_client_say(NetClient *client, const char *text, Error *error)
{
    LobbyRequest request = {.kind = REQUEST_SAY};
    bool fits = copy_trimmed(request.text, sizeof request.text, text);
    if (fits && !request.text[0])
        return true;
    if (!fits || !chat_text_is_valid(request.text))
        return error_set(error, TR("A message must be one line of at most %d characters."),
                         CHAT_CHARACTER_LIMIT);
    return send_text(client, &request, error);
}

bool net_client_rename(NetClient *client, const char *name, Error *error)
{
    LobbyRequest request = {.kind = REQUEST_RENAME};
    if (!copy_trimmed(request.text, DISPLAY_NAME_SIZE, name) || !person_name_is_valid(request.text))
        return error_set(error, TR("A name must be one short line, and not empty."));
    return send_text(client, &request, error);
}
