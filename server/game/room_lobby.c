#include "game/room_lobby.h"

#include "game/room_setup_check.h"
#include "sim/contest.h"

#include <string.h>

// ---- Telling the members

static void send_line(GameRoom *room, const ChatLine *line, int32_t to)
{
    Packet packet;
    chat_line_write(&packet, line);
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++)
        if (room->members[slot].connected && (to == NO_SLOT || to == slot))
            packet_send(&packet, room->link, room->members[slot].peer, RELIABLE);
}

void game_room_notice(GameRoom *room, const Member *member, const char *text)
{
    ChatLine line = {.kind = CHAT_NOTICE};
    text_fit_line(line.text, sizeof line.text, CHAT_CHARACTER_LIMIT, text);
    if (chat_text_is_valid(line.text))
        send_line(room, &line, member ? game_room_slot(room, member) : NO_SLOT);
}

static void send_rosters(GameRoom *room)
{
    Roster roster = {.kind = room->lobby.choice.kind,
                     .audience = game_room_audience(room),
                     .locked = room->locked,
                     .code = room->code,
                     .web = room->web};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Member *holder = room->seats[seat].holder;
        roster.taken[seat] = holder != NULL;
        roster.disconnected[seat] = holder && holder->away;
        if (holder)
            memcpy(roster.names[seat], game_room_identity(room, holder)->name, DISPLAY_NAME_SIZE);
    }
    for (const Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        if (!member->connected)
            continue;
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            roster.mine[seat] = room->seats[seat].holder == member;
        roster.is_owner = room->owner == member;
        Packet packet;
        roster_write(&packet, &roster);
        packet_send(&packet, room->link, member->peer, RELIABLE);
    }
}

static void send_views(GameRoom *room)
{
    LobbyView view;
    lobby_make_view(&room->lobby, room->owner ? game_room_slot(room, room->owner) : NO_SLOT, &view);
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++) {
        view.you = room->lobby.people[slot].id;
        for (int32_t part = 0, more = room->members[slot].connected; more; part++) {
            Packet packet;
            more = lobby_view_write(&packet, &view, part);
            packet_send(&packet, room->link, room->members[slot].peer, RELIABLE);
        }
    }
}

static void send_due_offers(GameRoom *room)
{
    for (int32_t slot = 0; room->in_lobby && slot < MEMBER_CAP; slot++) {
        if (!room->members[slot].connected || room->identities[slot].has_stage_offer)
            continue;
        room->identities[slot].has_stage_offer = true;
        stage_offer_send(room->content, room->link, room->members[slot].peer);
    }
}

void game_room_offer_stages(GameRoom *room)
{
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++)
        room->identities[slot].has_stage_offer = false;
    send_due_offers(room);
}

// ---- Matches

static MatchResult result_of(const GameRoom *room, bool abandoned)
{
    const Show *show = &room->recorded.show;
    const Tableau *tableau = &show->stage.tableau;
    const MatchState *match = &tableau->match;
    MatchResult result = {.kind = show_kind(show),
                          .stage = stage_id(show_rules(show).level),
                          .abandoned = abandoned,
                          .outcome = (Outcome)match->outcome,
                          .winner = contest_winner(match),
                          .ticks = match->clock - room->match_began_at};
    if (result.kind == MATCH_SHOW && !abandoned)
        result.winner = role_seat(match, match->outcome == OUTCOME_WON ? ROLE_HERO : ROLE_UNDERSTUDY);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        const Member *holder = room->seats[seat].holder;
        result.taken[seat] = holder != NULL;
        if (holder)
            memcpy(result.names[seat], game_room_identity(room, holder)->name, DISPLAY_NAME_SIZE);
        int32_t in_show = seat == match->hero_seat ? tableau->run.applause : tableau->run.notices;
        result.scores[seat] = result.kind == MATCH_DUEL          ? match->duel.rounds_won[seat]
                              : result.kind == MATCH_DOUBLE_BILL ? double_bill_score(match, seat).total
                                                                 : in_show;
    }
    return result;
}

static void report_result(GameRoom *room, const MatchResult *result)
{
    room->hooks->match_ended(room->hooks->context, room, result);
}

static void close_match(GameRoom *room)
{
    game_room_flush_journal(room);
    room->hooks->close_match(room->hooks->context, room);
    room->in_lobby = true;
}

static bool open_match(GameRoom *room, const RoomSetup *setup, LobbyEffects *effects)
{
    if (!room->hooks->open_match(room->hooks->context, room, setup))
        return false;
    lobby_on_match_began(&room->lobby, effects);
    for (Member *member = room->members; member < room->members + MEMBER_CAP; member++)
        if (member->connected)
            game_room_send_welcome(room, member, 0);
    return true;
}

static LobbyRefusal refusal_for(DisconnectCause cause)
{
    return cause == DISCONNECT_UNKNOWN_STAGE   ? REFUSAL_UNKNOWN_STAGE
           : cause == DISCONNECT_NO_DUEL_STAGE ? REFUSAL_NO_DUEL_STAGE
                                               : REFUSAL_BAD_SAVE;
}

// The stage is looked up again, since the server may have reloaded its stages.
static void start_chosen_match(GameRoom *room, LobbyEffects *effects)
{
    Lobby *lobby = &room->lobby;
    RoomSetup asked = match_choice_setup(&lobby->choice);
    asked.dev = room->dev;
    asked.resumed = lobby->choice.saved_by != NOBODY;
    if (asked.resumed)
        asked.save_state = lobby->save_state;
    RoomSetup setup;
    DisconnectCause cause =
        room_setup_resolve(room->content, &room->brought, &lobby->choice.stage.id, &asked, &setup);
    if (cause != DISCONNECT_NONE)
        lobby_on_start_refused(lobby, refusal_for(cause), effects);
    else if (!open_match(room, &setup, effects))
        lobby_on_start_refused(lobby, REFUSAL_DRAINING, effects);
}

// ---- Effects

static void carry_out_action(GameRoom *room, LobbyEffects *effects)
{
    switch (effects->action) {
    case LOBBY_ACTION_START:
        start_chosen_match(room, effects);
        break;
    case LOBBY_ACTION_ABANDON: {
        MatchResult result = result_of(room, true);
        report_result(room, &result);
        close_match(room);
        break;
    }
    case LOBBY_ACTION_END_MATCH:
        close_match(room);
        break;
    // As a player's own order, so that the show and its journal need no notion of consent.
    case LOBBY_ACTION_LONG_PAUSE:
        room->seats[effects->seat].agreed_order = ORDER_LONG_PAUSE;
        break;
    case LOBBY_ACTION_PLAY_AGAIN:
        room->seats[recorded_show_tableau(&room->recorded)->match.hero_seat].agreed_order = ORDER_AGAIN;
        break;
    case LOBBY_ACTION_NONE:
        break;
    }
}

// The lobby decides who has which seat and name. The room keeps copies where a tick or a log finds them.
static void copy_people(GameRoom *room)
{
    int32_t players = 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        int32_t slot = room->lobby.seated[seat];
        const Member *holder = slot == NO_SLOT ? NULL : &room->members[slot];
        if (room->seats[seat].holder != holder)
            game_room_give_seat(room, holder, seat);
        players += holder && holder->connected;
    }
    room->hooks->count_players(room->hooks->context, players - room->player_count);
    room->player_count = players;
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++)
        memcpy(room->identities[slot].name, room->lobby.people[slot].name, DISPLAY_NAME_SIZE);
}

void room_lobby_apply(GameRoom *room, LobbyEffects *effects)
{
    carry_out_action(room, effects);
    if (effects->view_changed) {
        copy_people(room);
        send_rosters(room);
        send_due_offers(room);
        send_views(room);
    }
    for (int32_t i = 0; i < effects->line_count; i++)
        send_line(room, &effects->lines[i].line, effects->lines[i].to);
}

// ---- Calls from the server and the room

void game_room_open_lobby(GameRoom *room, const RoomSetup *setup, Micros now)
{
    lobby_open(&room->lobby, now);
    room->lobby.choice = match_choice_of(setup);
    room->in_lobby = true;
    room->dev = setup->dev;
}

void game_room_start_match(GameRoom *room, const RoomSetup *setup)
{
    if (!room->in_lobby)
        close_match(room);
    LobbyEffects effects = {0};
    room->lobby.choice = match_choice_of(setup);
    if (setup->resumed) // whose it is, nobody yet knows, and the lobby will not offer it again
        room->lobby.choice.stage = (StageLabel){0};
    open_match(room, setup, &effects);
    room_lobby_apply(room, &effects);
}

void game_room_choose(GameRoom *room, const Member *member, const StageId *stage, const RoomSetup *asked)
{
    int32_t slot = game_room_slot(room, member);
    LobbyEffects effects = {0};
    RoomSetup setup;
    DisconnectCause cause = room_setup_resolve(room->content, &room->brought, stage, asked, &setup);
    if (!lobby_may_choose(&room->lobby, slot))
        lobby_refuse(&room->lobby, slot, REFUSAL_NOT_NOW, &effects);
    else if (cause != DISCONNECT_NONE)
        lobby_refuse(&room->lobby, slot, refusal_for(cause), &effects);
    else
        lobby_choose(&room->lobby, slot, &setup, &effects);
    room_lobby_apply(room, &effects);
}

void game_room_handle_request(GameRoom *room, const Member *member, const LobbyRequest *request, Micros now)
{
    int32_t slot = game_room_slot(room, member);
    LobbyEffects effects = {0};
    bool admitted =
        !room->lockstep_member && lobby_admit_request(&room->lobby, slot, request->kind, now, &effects);
    if (admitted && request->kind == REQUEST_CHOOSE)
        game_room_choose(room, member, &request->stage, &request->setup);
    else if (admitted)
        lobby_request(&room->lobby, slot, request, &effects);
    room_lobby_apply(room, &effects);
}

// As a refusal and not a notice, so that each game words it in its player's language.
void game_room_allow_no_more_matches(GameRoom *room)
{
    room->last_match = true;
    LobbyEffects effects = {0};
    lobby_refuse(&room->lobby, NO_SLOT, REFUSAL_DRAINING, &effects);
    room_lobby_apply(room, &effects);
}

void game_room_advance_lobby(GameRoom *room, Micros now)
{
    LobbyEffects effects = {0};
    lobby_advance(&room->lobby, now, &effects);
    room_lobby_apply(room, &effects);
}

void room_lobby_on_ending(GameRoom *room, bool at_ending)
{
    LobbyEffects effects = {0};
    if (at_ending) {
        MatchResult result = result_of(room, false);
        report_result(room, &result);
        lobby_on_ending(&room->lobby, result.winner, &effects);
    } else {
        room->match_began_at = game_room_clock(room);
        lobby_on_match_began(&room->lobby, &effects);
    }
    room_lobby_apply(room, &effects);
}
