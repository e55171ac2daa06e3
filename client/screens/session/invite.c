// Keeping a visit's Invite up to date, and working its router.
#include "screens/session/state.h"

#include "base/translation.h"

#include <stdio.h>
#include <string.h>

static JoinAddress way_in(const GameSession *session, const char *address)
{
    const char *room = session->roster.code.text[0] ? session->roster.code.text : session->launch.room;
    bool needed = room[0] && strcmp(room, "main") != 0;
    JoinAddress way;
    snprintf(way.text, sizeof way.text, "%s%s%s", address, needed ? " " : "", needed ? room : "");
    return way;
}

static void follow_router(GameSession *session)
{
    Invite *invite = &session->invite;
    RouterStatus status = router_status(session->router);
    invite->router_message = router_message(&status);
    if (invite->forwarding_requested && status.external.host[0] && status.reach == REACH_PUBLIC) {
        char address[ADDRESS_SIZE];
        snprintf(address, sizeof address, "%s:%d", status.external.host, (uint16_t)status.external.port);
        invite->internet = way_in(session, address);
    }
    invite->forwarding_open = status.state == ROUTER_OPEN;
}

void invitation_update(GameSession *session)
{
    const LaunchOptions *launch = &session->launch;
    Invite *invite = &session->invite;
    invite->hosting = launch->mode == MODE_HOST;
    invite->lan = way_in(session, invite->hosting ? session->lan_address.text : launch->address);
    invite->internet.text[0] = '\0';
    invite->has_password = launch->trust.password[0];
    if (invite->hosting && !invite->key.text[0])
        invite->key = local_server_fingerprint(session->server);
    if (session->router)
        follow_router(session);
}

const char *invitation_on_stage(const GameSession *session)
{
    const Invite *invite = &session->invite;
    if (!invite->hosting && (session->launch.mode != MODE_JOIN || !session->roster.is_owner))
        return "";
    return invite->forwarding_open && invite->internet.text[0] ? invite->internet.text : invite->lan.text;
}

const Invite *game_session_invite(const GameSession *session)
{
    return &session->invite;
}

void game_session_forward_port(GameSession *session, bool open)
{
    Address bound = {0};
    address_parse(local_server_address(session->server), &bound, &session->warning);
    if (open && strncmp(bound.host, "127.", strlen("127.")) == 0) {
        snprintf(session->invite.router_message.text, sizeof session->invite.router_message.text,
                 TR("The game is hosted on %.15s, for this computer alone, so the router was not asked."),
                 bound.host);
    } else if (open) {
        router_destroy(session->router);
        session->router = router_open((RouterRequest){.port = bound.port}, &session->warning);
    } else if (session->router) {
        router_close(session->router);
    }
    session->invite.forwarding_requested = open && session->router;
}
