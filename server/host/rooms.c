// Finding, opening and closing rooms, and their replays.
#include "host/state.h"

#include "base/paths.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

GameRoom *rooms_find(const Host *host, const char *name)
{
    RoomCode code = {""};
    bool coded = room_code_parse(name, &code);
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        GameRoom *room = host->rooms[place];
        if (room && strcmp(room->code.text, code.text) == 0 && (coded || strcmp(room->name, name) == 0))
            return room;
    }
    return NULL;
}

static void note_record_fault(Host *host, const Error *error)
{
    host_log(host, "%s", error->text);
    host->totals.record_failures++;
    host->record_error = *error;
}

static void record_room(Host *host, GameRoom *room)
{
    char plain[DISPLAY_NAME_SIZE];
    memcpy(plain, room->name, sizeof plain);
    for (char *at = plain; *at; at++) {
        bool letter = (*at & 0x80) || ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z');
        if (!letter && (*at < '0' || *at > '9') && *at != '-')
            *at = '_';
    }
    Path path;
    long long number = host->totals.rooms_opened;
    do
        path = path_format("%s/%s-%lld-%s.replay", host->options.record_folder, log_stamp().text, number++,
                           plain);
    while (file_exists(path.text));
    Error error;
    if (!recorded_show_record(&room->recorded, host->options.content, path.text, &error))
        note_record_fault(host, &error);
}

static const Level *stage_named(const Content *content, const char *name)
{
    for (int32_t i = content->stage_count - 1; i >= 0; i--) {
        if (strcmp(stage_id(content->stages[i]).name, name) == 0)
            return content->stages[i];
    }
    return NULL;
}

// A client with another version of the stage will fetch this one, but its save is of no use here.
static DisconnectCause open_performance(Host *host, RecordedShow *recorded, const Join *join)
{
    const Content *content = host->options.content;
    RoomSetup setup = join->setup;
    setup.stage = join->stage.name[0] ? stage_find_by_id(content, &join->stage) : NULL;
    if (join->stage.name[0] && !setup.stage) {
        setup.stage = stage_named(content, join->stage.name);
        if (!setup.stage || setup.resumed)
            return setup.stage ? DISCONNECT_STAGE_MISMATCH : DISCONNECT_UNKNOWN_STAGE;
    }
    return recorded_show_open(recorded, content, &setup, random_next(&host->random)) ? DISCONNECT_NONE
                                                                                     : DISCONNECT_BAD_SAVE;
}

static void close_performance(Host *host, GameRoom *room)
{
    Error error;
    if (!recorded_show_close(&room->recorded, &error))
        note_record_fault(host, &error);
}

static void begin_show(Host *host, GameRoom *room, const char *how)
{
    game_room_begin(room, randombytes_random());
    host->totals.rooms_opened++;
    host_log(host, "room %s opened%s%s", log_quoted(room->name).text, how,
             room->code.text[0] ? ", unlisted" : "");
    if (host->options.record_folder)
        record_room(host, room);
}

// A code is the room's secret, and so is never its name, which goes into logs.
static void name_room(const Host *host, GameRoom *room, const Join *join)
{
    bool coded = room_code_parse(join->room, &room->code);
    snprintf(room->name, sizeof room->name, "%s", coded ? "unlisted" : join->room);
    while (join->unlisted && (!room->code.text[0] || rooms_find(host, room->code.text)))
        room->code = room_code_make();
}

GameRoom *rooms_open(Host *host, const Join *join, DisconnectCause *cause)
{
    bool possible = !host->totals.draining && host->room_count < host->options.max_rooms;
    GameRoom *room = possible ? calloc(1, sizeof *room) : NULL;
    if (room)
        *cause = open_performance(host, &room->recorded, join);
    else
        *cause = host->totals.draining ? DISCONNECT_DRAINING : DISCONNECT_SERVER_FULL;
    if (!room || *cause != DISCONNECT_NONE) {
        free(room);
        return NULL;
    }
    room->link = host->link;
    room->schema = &host->schema;
    name_room(host, room, join);
    int32_t place = 0;
    while (host->rooms[place])
        place++;
    host->rooms[place] = room;
    host->rooms_peak = max_i32(host->rooms_peak, ++host->room_count);
    schedule_add_room(&host->schedule, place, host->now);
    begin_show(host, room, join->setup.resumed ? " from a save" : "");
    return room;
}

DisconnectCause rooms_open_afresh(Host *host, GameRoom *room, const Join *join)
{
    RecordedShow *next = calloc(1, sizeof *next);
    DisconnectCause cause = next ? open_performance(host, next, join) : DISCONNECT_SERVER_FULL;
    if (cause == DISCONNECT_NONE) {
        // A new connection is the sure way to keep the two shows' packets apart.
        for (const Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
            if (member->connected)
                admission_show_out(host, member->peer, DISCONNECT_ROOM_RESTARTED);
        }
        close_performance(host, room);
        room->recorded = *next;
        begin_show(host, room, " afresh from a save");
    }
    free(next);
    return cause;
}

void rooms_close_if_empty(Host *host, GameRoom *room)
{
    if (room->connected_count + room->away_count > 0)
        return;
    int32_t place = 0;
    while (host->rooms[place] != room)
        place++;
    host->rooms[place] = NULL;
    host->room_count--;
    schedule_remove_room(&host->schedule, place);
    close_performance(host, room);
    host_log(host, "room %s closed", log_quoted(room->name).text);
    free(room);
}
