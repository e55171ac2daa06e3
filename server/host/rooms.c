#include "host/rooms.h"

#include "base/text.h"
#include "game/room_setup_check.h"
#include "host/match_log.h"
#include "host/server_log.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

bool rooms_init(Rooms *rooms, const HostOptions *options, Link *link)
{
    rooms->options = options;
    rooms->link = link;
    rooms->seeds.state = options->seed;
    schema_build(&rooms->schema, NULL);
    rooms->slots = calloc((size_t)options->max_rooms, sizeof(GameRoom *));
    if (options->record_folder)
        rooms->replays = replay_queue_create(
            (ReplayQueueOptions){.byte_limit = REPLAY_QUEUE_BYTES, .disk_timeout = REPLAY_DISK_TIMEOUT});
    return rooms->slots && (rooms->replays || !options->record_folder);
}

void rooms_free(Rooms *rooms)
{
    assert(rooms->count == 0);
    replay_queue_destroy(rooms->replays);
    free(rooms->slots);
}

GameRoom *rooms_find(const Rooms *rooms, const char *name)
{
    RoomCode code = {""};
    bool by_code = room_code_parse(name, &code);
    for (int32_t slot = 0; slot < rooms->options->max_rooms; slot++) {
        GameRoom *room = rooms->slots[slot];
        if (room && strcmp(room->code.text, code.text) == 0 && (by_code || strcmp(room->name, name) == 0))
            return room;
    }
    return NULL;
}

GameRoom *rooms_find_by_ticket(const Rooms *rooms, const Ticket *ticket)
{
    for (int32_t slot = 0; slot < rooms->options->max_rooms; slot++) {
        if (rooms->slots[slot] && game_room_ticket_holder(rooms->slots[slot], ticket))
            return rooms->slots[slot];
    }
    return NULL;
}

// For a `room` of NULL, the first free slot.
static int32_t slot_of(const Rooms *rooms, const GameRoom *room)
{
    int32_t slot = 0;
    while (rooms->slots[slot] != room)
        slot++;
    return slot;
}

static void count_record_failure(Rooms *rooms, const Error *error)
{
    server_log(rooms->options->log, "%s", error->text);
    rooms->record_failures++;
    rooms->record_error = *error;
}

bool rooms_poll_replays(Rooms *rooms)
{
    if (!rooms->replays)
        return false;
    bool more = replay_queue_poll(rooms->replays);
    for (Error error; replay_queue_take_failure(rooms->replays, &error);)
        count_record_failure(rooms, &error);
    return more;
}

void rooms_drain_replays(Rooms *rooms)
{
    if (!rooms->replays)
        return;
    replay_queue_drain(rooms->replays);
    rooms_poll_replays(rooms);
    replay_queue_destroy(rooms->replays);
    rooms->replays = NULL;
}

static void start_recording(Rooms *rooms, GameRoom *room)
{
    // A replay holds its stage, and a player's stage is never written here.
    if (room->recorded.show.playlist.acts[0]->brought) {
        server_log(rooms->options->log, "room %s plays a brought stage, and is not recorded",
                   server_log_quote(room->name).text);
        return;
    }
    char safe_name[DISPLAY_NAME_SIZE];
    text_make_safe_for_file_name(room->name, safe_name);
    NumberedPath path = {
        .prefix = path_format("%s/%s-", rooms->options->record_folder, server_log_timestamp().text),
        .number = rooms->matches_total};
    snprintf(path.suffix, sizeof path.suffix, "-%s.replay", safe_name);
    Error error;
    ReplayWriter *writer = replay_writer_open_queued(rooms->replays, &path, rooms->options->content,
                                                     &room->recorded.show.playlist, &error);
    if (writer)
        recorded_show_attach(&room->recorded, writer);
    else
        count_record_failure(rooms, &error);
}

// What rooms ask of the server: see RoomHooks.

// While the server drains, a room may still restart from a save: that is so when nobody is connected.
static bool open_match(void *context, GameRoom *room, const RoomSetup *setup)
{
    Rooms *rooms = context;
    if (rooms->draining && room->connected_count > 0)
        return false;
    bool opened = recorded_show_open(&room->recorded, room->content, setup, random_next(&rooms->seeds));
    assert(opened);
    game_room_begin(room, randombytes_random());
    tick_schedule_add_room(&rooms->schedule, slot_of(rooms, room), room->lobby.now);
    rooms->matches_total++;
    if (rooms->replays)
        start_recording(rooms, room);
    return true;
}

// The queue reports a failure to write.
static void close_match(void *context, GameRoom *room)
{
    Rooms *rooms = context;
    tick_schedule_remove_room(&rooms->schedule, slot_of(rooms, room));
    Error unused;
    recorded_show_close(&room->recorded, &unused);
}

static void on_match_ended(void *context, const GameRoom *room, const MatchResult *result)
{
    Rooms *rooms = context;
    rooms->matches_ended++;
    match_log_result(rooms->options->log, room, result);
}

static void count_players(void *context, int32_t change)
{
    Rooms *rooms = context;
    rooms->player_count += change;
    rooms->players_peak = max_i32(rooms->players_peak, rooms->player_count);
}

static DisconnectCause resolve_setup(const GameRoom *room, const Join *join, RoomSetup *setup)
{
    return room_setup_resolve(room->content, &room->brought, &join->stage, &join->setup, setup);
}

DisconnectCause rooms_check_setup(const GameRoom *room, const Join *join)
{
    return resolve_setup(room, join, &(RoomSetup){0});
}

static void log_opening(Rooms *rooms, const GameRoom *room, const char *how)
{
    rooms->opened_total++;
    server_log(rooms->options->log, "room %s opened%s%s", server_log_quote(room->name).text, how,
               room->code.text[0] ? ", unlisted" : "");
}

// A code is the room's secret, and so is never its name, which goes into logs.
static void name_room(const Rooms *rooms, GameRoom *room, const Join *join)
{
    bool by_code = room_code_parse(join->room, &room->code);
    snprintf(room->name, sizeof room->name, "%s", by_code ? "unlisted" : join->room);
    while (join->unlisted && (!room->code.text[0] || rooms_find(rooms, room->code.text)))
        room->code = room_code_make();
}

bool rooms_can_open(const Rooms *rooms)
{
    return !rooms->draining && rooms->count < host_options_room_limit(rooms->options);
}

GameRoom *rooms_open(Rooms *rooms, const Join *join, BroughtStage *brought, Micros now,
                     DisconnectCause *cause)
{
    GameRoom *room = rooms_can_open(rooms) ? game_room_allocate() : NULL;
    RoomSetup setup;
    *cause = rooms->draining ? DISCONNECT_DRAINING : DISCONNECT_SERVER_FULL;
    if (room) {
        room->content = rooms->options->content;
        if (brought)
            game_room_add_brought_stage(room, brought);
        *cause = resolve_setup(room, join, &setup);
    }
    if (!room || *cause != DISCONNECT_NONE) {
        game_room_free(room);
        return NULL;
    }
    room->link = rooms->link;
    room->schema = &rooms->schema;
    rooms->hooks = (RoomHooks){rooms, open_match, close_match, on_match_ended, count_players};
    room->hooks = &rooms->hooks;
    room->web = rooms->options->web;
    name_room(rooms, room, join);
    int32_t slot = slot_of(rooms, NULL);
    rooms->slots[slot] = room;
    rooms->peak = max_i32(rooms->peak, ++rooms->count);
    log_opening(rooms, room, join->setup.resumed ? " from a save" : "");
    game_room_open_lobby(room, &setup, now);
    if (!join->in_lobby || rooms->options->lockstep)
        game_room_start_match(room, &setup);
    return room;
}

void rooms_restart(Rooms *rooms, GameRoom *room, const Join *join)
{
    assert(room->connected_count == 0);
    RoomSetup setup;
    resolve_setup(room, join, &setup);
    log_opening(rooms, room, " afresh from a save");
    game_room_start_match(room, &setup);
}

void rooms_close_if_empty(Rooms *rooms, GameRoom *room)
{
    if (game_room_member_count(room) > 0)
        return;
    if (!room->in_lobby)
        close_match(rooms, room);
    rooms->slots[slot_of(rooms, room)] = NULL;
    rooms->count--;
    server_log(rooms->options->log, "room %s closed", server_log_quote(room->name).text);
    game_room_free(room);
}

static void step_slots(Rooms *rooms, int32_t first, int32_t end)
{
    GameRoom *const *slots = rooms->slots;
    for (int32_t slot = first; slot < end; slot++) {
        if (!slots[slot] || slots[slot]->in_lobby)
            continue;
        if (slot + 2 < end && slots[slot + 2])
            game_room_prefetch_indexes(slots[slot + 2]);
        if (slot + 1 < end && slots[slot + 1] && !slots[slot + 1]->in_lobby)
            game_room_prefetch_entries(slots[slot + 1]);
        slots[slot]->server_busy = rooms->load.rate.reduced;
        game_room_step(slots[slot]);
    }
}

void rooms_step_due(Rooms *rooms, Micros now)
{
    int32_t group = tick_schedule_take_turn(&rooms->schedule, now);
    int32_t max_rooms = rooms->options->max_rooms;
    for (int32_t block = 0; group != NO_GROUP && block < max_rooms; block += ROOMS_PER_BLOCK) {
        if (tick_schedule_group_of(block) == group)
            step_slots(rooms, block, min_i32(block + ROOMS_PER_BLOCK, max_rooms));
    }
}

void rooms_advance_lobbies(Rooms *rooms, Micros now)
{
    for (int32_t slot = 0; rooms->count > 0 && slot < rooms->options->max_rooms; slot++)
        if (rooms->slots[slot])
            game_room_advance_lobby(rooms->slots[slot], now);
}

void rooms_release_member(Rooms *rooms, GameRoom *room, Member *member)
{
    assert(member->away);
    server_log(rooms->options->log, "room %s no longer holds a place for %s",
               server_log_quote(room->name).text,
               server_log_quote(game_room_identity(room, member)->name).text);
    game_room_remove_member(room, member);
}

void rooms_release_held_seats(Rooms *rooms, Micros moment)
{
    for (int32_t slot = 0; rooms->count > 0 && slot < rooms->options->max_rooms; slot++) {
        GameRoom *room = rooms->slots[slot];
        if (!room || room->away_count == 0)
            continue;
        for (Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
            if (member->away && game_room_identity(room, member)->held_until < moment)
                rooms_release_member(rooms, room, member);
        }
        rooms_close_if_empty(rooms, room);
    }
}

int32_t rooms_count_members_from(const Rooms *rooms, PeerAddress address)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < rooms->options->max_rooms; slot++)
        count += rooms->slots[slot] ? game_room_count_members_from(rooms->slots[slot], address) : 0;
    return count;
}

// NULL if that slot has no room, or an unlisted one.
static const GameRoom *listed_room(const Rooms *rooms, int32_t slot)
{
    const GameRoom *room = rooms->slots[slot];
    return room && !room->code.text[0] ? room : NULL;
}

static void name_players(const GameRoom *room, char names[SEAT_COUNT][DISPLAY_NAME_SIZE])
{
    for (Role role = ROLE_HERO; role < ROLE_AUDIENCE; role++) {
        const Member *player = game_room_player(room, role);
        if (player)
            memcpy(names[role], game_room_identity(room, player)->name, DISPLAY_NAME_SIZE);
    }
}

static StageLabel listed_stage(const GameRoom *room)
{
    const MatchChoice *choice = &room->lobby.choice;
    if (!room->in_lobby)
        return stage_label(show_rules(&room->recorded.show).level);
    bool whole_show = !choice->stage.id.name[0] && choice->kind != MATCH_DUEL;
    return whole_show ? stage_label(room->content->playlist.acts[0]) : choice->stage;
}

static void list_rooms(const Rooms *rooms, Listing *listing, bool with_open_seats)
{
    for (int32_t slot = 0; slot < rooms->options->max_rooms; slot++) {
        const GameRoom *room = listed_room(rooms, slot);
        if (!room || (game_room_open_seats(room) > 0) != with_open_seats ||
            listing->room_total++ >= LISTED_ROOM_CAP)
            continue;
        ListedRoom *listed = &listing->rooms[listing->room_count++];
        *listed = (ListedRoom){
            .free = {!game_room_player(room, ROLE_HERO), !game_room_player(room, ROLE_UNDERSTUDY)},
            .kind = room->lobby.choice.kind,
            .in_lobby = room->in_lobby,
            .locked = room->locked,
            .audience = game_room_audience(room)};
        memcpy(listed->name, room->name, DISPLAY_NAME_SIZE);
        StageLabel stage = listed_stage(room);
        memcpy(listed->stage, stage.id.name, NAME_SIZE);
        text_fit_line(listed->stage_title, sizeof listed->stage_title, INT32_MAX, stage.title);
        name_players(room, listed->players);
    }
}

void rooms_list(const Rooms *rooms, Listing *listing)
{
    list_rooms(rooms, listing, true);
    list_rooms(rooms, listing, false);
    const Content *content = rooms->options->content;
    for (int32_t i = 0; i < content->stage_count; i++) {
        const Level *stage = content->stages[i];
        if (stage_is_offered(content, stage))
            memcpy(listing->stages[listing->stage_count++], stage_id(stage).name, NAME_SIZE);
    }
}

void rooms_list_for_lan(const Rooms *rooms, LanServerInfo *info)
{
    info->opens_rooms = rooms_can_open(rooms);
    for (int32_t slot = 0; slot < rooms->options->max_rooms; slot++) {
        const GameRoom *room = listed_room(rooms, slot);
        LanRoom *listed = room ? lan_server_info_add_room(info, room->name, game_room_open_seats(room),
                                                          room->lobby.choice.kind)
                               : NULL;
        if (!listed)
            continue;
        listed->in_lobby = room->in_lobby;
        for (Role role = ROLE_HERO; role < ROLE_AUDIENCE; role++)
            listed->free[role] = !room->locked && !game_room_player(room, role);
        name_players(room, listed->players);
    }
}
