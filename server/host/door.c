#include "host/state.h"

#include "base/paths.h"

#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *const CAUSES[FAREWELL_COUNT] = {
    [FAREWELL_NONE] = "connection closed",
    [FAREWELL_OTHER_VERSION] = "another protocol version",
    [FAREWELL_OTHER_CONTENT] = "other tuning or cast",
    [FAREWELL_UNKNOWN_STAGE] = "unknown stage",
    [FAREWELL_OTHER_STAGE] = "another stage of that name",
    [FAREWELL_HERO_TAKEN] = "the hero's seat is taken",
    [FAREWELL_UNDERSTUDY_TAKEN] = "the Understudy's seat is taken",
    [FAREWELL_SEATS_TAKEN] = "both seats are taken",
    [FAREWELL_AUDIENCE_FULL] = "the audience is full",
    [FAREWELL_SERVER_FULL] = "the server is full",
    [FAREWELL_NO_DEV] = "asked for --dev",
    [FAREWELL_BAD_BOOKMARK] = "a save that does not fit its stage",
    [FAREWELL_MALFORMED] = "malformed packet",
    [FAREWELL_SILENT] = "silent for too long",
    [FAREWELL_CLOSING] = "the server is closing",
    [FAREWELL_ASKED] = "said goodbye",
};

typedef struct {
    char text[32];
} Stamp;

// Fit for a file's name too.
static Stamp stamp(void)
{
    Stamp made;
    time_t now = time(NULL);
    struct tm parts;
    strftime(made.text, sizeof made.text, "%Y%m%dT%H%M%SZ", gmtime_r(&now, &parts));
    return made;
}

__attribute__((format(printf, 2, 3))) static void note(const Host *host, const char *format, ...)
{
    FILE *log = host->options.log;
    // A line is dropped rather than let a pipe that nobody reads hold up every room.
    if (!log || poll(&(struct pollfd){.fd = fileno(log), .events = POLLOUT}, 1, 0) != 1)
        return;
    va_list arguments;
    va_start(arguments, format);
    fprintf(log, "%s ", stamp().text);
    vfprintf(log, format, arguments);
    va_end(arguments);
    fputc('\n', log);
    fflush(log);
}

static void note_record_fault(Host *host, const Error *error)
{
    note(host, "%s", error->text);
    host->record_failed = true;
    host->record_error = *error;
}

static void record_room(Host *host, Auditorium *room)
{
    char plain[LABEL_SIZE];
    memcpy(plain, room->name, sizeof plain);
    for (char *at = plain; *at; at++) {
        bool letter = (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
        if (!letter && (*at < '0' || *at > '9') && *at != '-')
            *at = '_';
    }
    Path path;
    int32_t number = host->rooms_opened;
    do
        path = path_format("%s/%s-%d-%s.replay", host->options.record_folder, stamp().text, number++, plain);
    while (file_exists(path.text));
    Error error;
    if (!performance_record(&room->performance, host->options.content, path.text, &error))
        note_record_fault(host, &error);
}

static FarewellCause find_stage(const Content *content, const StageMark *mark, const Level **stage)
{
    *stage = mark->name[0] ? stage_marked(content, mark) : NULL;
    if (*stage || !mark->name[0])
        return FAREWELL_NONE;
    return content_find(content, mark->name) ? FAREWELL_OTHER_STAGE : FAREWELL_UNKNOWN_STAGE;
}

static Auditorium *open_room(Host *host, const Join *join, FarewellCause *cause)
{
    Opening opening = join->opening;
    *cause = find_stage(host->options.content, &join->stage, &opening.stage);
    if (*cause != FAREWELL_NONE)
        return NULL;
    *cause = FAREWELL_SERVER_FULL;
    Auditorium *room = host->room_count < host->options.max_rooms ? calloc(1, sizeof *room) : NULL;
    if (!room)
        return NULL;
    if (!performance_open(&room->performance, host->options.content, &opening, random_next(&host->random))) {
        *cause = FAREWELL_BAD_BOOKMARK;
        free(room);
        return NULL;
    }
    auditorium_open(room, join->room, host->link, &host->schema);
    int32_t place = 0;
    while (host->rooms[place])
        place++;
    host->rooms[place] = room;
    host->rooms_opened++;
    host->rooms_peak = max_i32(host->rooms_peak, ++host->room_count);
    schedule_add_room(&host->schedule, place, host->now);
    note(host, "room \"%s\" opened", room->name);
    if (host->options.record_folder)
        record_room(host, room);
    return room;
}

static void close_room(Host *host, Auditorium *room)
{
    int32_t place = 0;
    while (host->rooms[place] != room)
        place++;
    host->rooms[place] = NULL;
    host->room_count--;
    schedule_remove_room(&host->schedule, place);
    Error error;
    if (!performance_close(&room->performance, &error))
        note_record_fault(host, &error);
    note(host, "room \"%s\" closed", room->name);
    free(room);
}

static Auditorium *find_room(const Host *host, const char *name)
{
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        if (host->rooms[place] && strcmp(host->rooms[place]->name, name) == 0)
            return host->rooms[place];
    }
    return NULL;
}

void door_count_players(Host *host, int32_t change)
{
    host->player_count += change;
    host->players_peak = max_i32(host->players_peak, host->player_count);
}

static FarewellCause admit(Host *host, Peer peer, const Join *join)
{
    if (join->version != PROTOCOL_VERSION)
        return FAREWELL_OTHER_VERSION;
    if (join->content_hash != host->options.content->hash)
        return FAREWELL_OTHER_CONTENT;
    if (join->opening.dev && !host->options.allows_dev)
        return FAREWELL_NO_DEV;
    // The last peers are kept for saying so with; a link that has none left answers nothing.
    if (host->caller_count > host->link->peer_cap - SPARE_PEERS)
        return FAREWELL_SERVER_FULL;
    FarewellCause cause = FAREWELL_NONE;
    Auditorium *room = find_room(host, join->room);
    if (!room)
        room = open_room(host, join, &cause);
    Guest *guest = room ? auditorium_admit(room, peer, join, host->options.keeps_players_time, &cause) : NULL;
    if (!guest)
        return cause;
    host->callers[peer].room = room;
    host->callers[peer].guest = guest;
    int32_t seats = auditorium_seats_held(room, guest);
    door_count_players(host, seats);
    note(host, "client %d joined room \"%s\" %s, named \"%s\"", peer, room->name,
         seats > 0 ? "to play" : "to watch", join->name);
    return FAREWELL_NONE;
}

void door_join(Host *host, Peer peer, const Join *join)
{
    FarewellCause cause = admit(host, peer, join);
    if (cause != FAREWELL_NONE)
        door_show_out(host, peer, cause);
}

void door_show_out(Host *host, Peer peer, FarewellCause cause)
{
    Caller *caller = &host->callers[peer];
    note(host, "client %d %s: %s", peer, caller->room ? "left" : "was not let in", CAUSES[cause]);
    if (caller->room) {
        door_count_players(host, -auditorium_seats_held(caller->room, caller->guest));
        auditorium_dismiss(caller->room, caller->guest);
        if (caller->room->guest_count == 0)
            close_room(host, caller->room);
    }
    if (cause != FAREWELL_NONE) {
        Packet packet;
        farewell_write(&packet, (Farewell){(int32_t)cause, PROTOCOL_VERSION});
        packet_send(&packet, host->link, peer, DELIVERY_CERTAIN);
        host->link->hang_up(host->link, peer, (int32_t)cause);
    }
    *caller = (Caller){0};
    host->caller_count--;
}
