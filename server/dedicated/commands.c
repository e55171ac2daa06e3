#include "dedicated/commands.h"

#include "base/text.h"
#include "dedicated/background_job.h"
#include "dedicated/ban_file.h"
#include "dedicated/control_answer.h"
#include "dedicated/reload.h"
#include "dedicated/room_census.h"
#include "game/room_lobby.h"
#include "host/moderation.h"
#include "host/offered_stages.h"
#include "host/server_log.h"

#include <stdlib.h>
#include <time.h>

// Together these bound the share of the loop's time that a flood of commands can take.
enum { ROOMS_PER_SLICE = 16, STAGE_LISTS_PER_SLICE = 2, BANS_PER_SLICE = 64 };
#define SLICE_SPACING MILLISECONDS(4)

// True once the command is done.
typedef bool Slice(Commands *commands);

// The command that is under way.
typedef struct {
    ControlCommand command;
    Slice *slice; // NULL if there is none
    bool has_client;
    FILE *out;
    Blob text;
    json_t *answer; // written to `out` at the end, unless the command writes there itself
    int32_t next_slot, count;

    BackgroundJob job;
    Reload *reload;
    BanChange change;
    char note[sizeof(Date) + sizeof(QuotedName)];
    BanList bans;
    bool has_bans, saved, was_banned;
    Error error;
} Running;

struct Commands {
    ControlServer *control;
    LiveSettings *settings;
    Host *host;
    Link *udp;
    FILE *log;
    bool reload_requested;
    Micros next_slice_at;
    CommandStats stats;
    Running running;
};

typedef void RoomVisitor(Commands *commands, GameRoom *room);

// Visits the next few rooms. True once none is left.
static bool visit_rooms(Commands *commands, RoomVisitor *visit, int32_t most)
{
    const Rooms *rooms = host_rooms(commands->host);
    int32_t *slot = &commands->running.next_slot;
    for (int32_t visited = 0; visited < most && *slot < rooms->options->max_rooms; ++*slot) {
        if (rooms->slots[*slot]) {
            visit(commands, rooms->slots[*slot]);
            visited++;
        }
    }
    return *slot == rooms->options->max_rooms;
}

static bool continue_with(Commands *commands, Slice *slice)
{
    commands->running.slice = slice;
    return slice(commands);
}

static bool answer_with(Commands *commands, const char *key, json_t *value)
{
    if (!commands->running.answer)
        commands->running.answer = answer_create(NULL);
    json_object_set_new(commands->running.answer, key, value);
    return true;
}

static bool help(Commands *commands)
{
    return answer_with(commands, "commands", control_command_help());
}

static void write_room(Commands *commands, GameRoom *room)
{
    Running *running = &commands->running;
    fputs(running->count++ ? "," : "", running->out);
    answer_write(running->out, census_describe_room(room));
}

static bool list_rooms(Commands *commands)
{
    Running *running = &commands->running;
    if (running->next_slot == 0)
        fprintf(running->out, "{\"ok\":true,\"draining\":%s,\"rooms\":[",
                host_rooms(commands->host)->draining ? "true" : "false");
    if (!visit_rooms(commands, write_room, ROOMS_PER_SLICE))
        return false;
    fputs("]}", running->out);
    return true;
}

static bool list_bans(Commands *commands)
{
    Running *running = &commands->running;
    const BanList *bans = &commands->settings->bans;
    if (running->count == 0)
        fputs("{\"ok\":true,\"bans\":[", running->out);
    for (int32_t end = min_i32(running->count + BANS_PER_SLICE, bans->count); running->count < end;
         running->count++) {
        const BanEntry *entry = &bans->entries[running->count];
        char note[512];
        snprintf(note, sizeof note, "%.*s", (int)entry->note_length, entry->note);
        fputs(running->count ? "," : "", running->out);
        answer_write(running->out,
                     json_pack("{ss so}", "address", peer_address_origin_text(entry->address).text, "note",
                               answer_text(note)));
    }
    if (running->count < bans->count)
        return false;
    fputs("]}", running->out);
    return true;
}

static void tell_room(Commands *commands, GameRoom *room)
{
    game_room_notice(room, NULL, commands->running.command.argument);
    commands->running.count += room->connected_count;
}

static bool say(Commands *commands)
{
    Running *running = &commands->running;
    if (!visit_rooms(commands, tell_room, ROOMS_PER_SLICE))
        return false;
    server_log(commands->log, "the operator told %d clients: %s", running->count, running->command.argument);
    return answer_with(commands, "told", json_integer(running->count));
}

static void remove_member(Commands *commands, GameRoom *room, Member *member, DisconnectCause cause)
{
    json_array_append_new(json_object_get(commands->running.answer, "removed"),
                          census_describe_member(room, member, true));
    server_log(commands->log, "the operator removed %s from room %s",
               server_log_quote(game_room_identity(room, member)->name).text,
               server_log_quote(room->name).text);
    moderation_remove(host_moderation(commands->host), room, member, cause);
}

static bool kick(Commands *commands)
{
    FoundMember found;
    commands->running.answer = census_find(host_rooms(commands->host), &commands->running.command, &found);
    if (!commands->running.answer) {
        answer_with(commands, "removed", json_array());
        remove_member(commands, found.room, found.member, DISCONNECT_KICKED);
    }
    return true;
}

static void remove_banned_members(Commands *commands, GameRoom *room)
{
    // Counted first, since the room is freed with its last member.
    for (int32_t i = 0, left = game_room_member_count(room); left > 0; i++) {
        Member *member = &room->members[i];
        if (!member_exists(member))
            continue;
        left--;
        if (ban_list_covers(&commands->settings->bans, game_room_identity(room, member)->address))
            remove_member(commands, room, member, DISCONNECT_BANNED);
    }
}

static bool enforce_bans(Commands *commands)
{
    if (commands->running.next_slot == 0) {
        answer_with(commands, "removed", json_array());
        moderation_refuse_banned_newcomers(host_moderation(commands->host));
    }
    return visit_rooms(commands, remove_banned_members, ROOMS_PER_SLICE);
}

// The file may have gained it since it was last read: by hand, or from another server.
static bool is_banned(const LiveSettings *settings, PeerAddress address)
{
    BanList listed;
    ban_file_read(config_ban_path(settings->config).text, &listed, &(Error){""});
    bool banned = ban_list_covers(&settings->bans, address) || ban_list_covers(&listed, address);
    ban_list_free(&listed);
    return banned;
}

// A JobStep. A change that cannot be saved is still made, since the operator may need it urgently.
static bool change_ban_file(void *argument)
{
    Commands *commands = argument;
    Running *running = &commands->running;
    const LiveSettings *settings = commands->settings;
    running->was_banned = is_banned(settings, running->change.address);
    running->saved = ban_file_change(config_ban_path(settings->config).text, running->change, &running->bans,
                                     &running->error);
    running->has_bans =
        running->saved || ban_change_apply(&settings->bans, running->change, &running->bans, &running->error);
    return false;
}

// NULL if all went well.
static const char *ban_change_failure(Running *running)
{
    Error cause = running->error;
    if (!running->change.note && !running->was_banned)
        error_set(&running->error, "%s is not banned; bans lists those that are",
                  peer_address_origin_text(running->change.address).text);
    else if (running->saved)
        return NULL;
    else if (running->has_bans)
        error_set(&running->error, "not saved, so it holds only until the file is next read: %s", cause.text);
    return running->error.text;
}

static bool await_ban_file(Commands *commands)
{
    Running *running = &commands->running;
    if (!background_job_poll(&running->job))
        return false;
    BanList *bans = &commands->settings->bans;
    const char *failure = ban_change_failure(running);
    if (running->has_bans) {
        ban_list_free(bans);
        *bans = running->bans;
        running->bans = (BanList){0};
    }
    const char *verb = running->change.note ? "ban" : "unban";
    IpText origin = peer_address_origin_text(running->change.address);
    server_log(commands->log, "%s %s: %s", verb, origin.text, failure ? failure : "saved");
    running->answer = answer_create(failure);
    answer_with(commands, "address", json_string(origin.text));
    if (running->change.note && !running->command.quoted &&
        peer_address_parse_origin(running->command.argument, &(PeerAddress){0}) &&
        census_has_name(host_rooms(commands->host), running->command.argument))
        answer_with(
            commands, "note",
            json_string("a player has this address as a name; put it in double quotes to ban that player"));
    return continue_with(commands, enforce_bans);
}

static bool change_bans(Commands *commands, BanChange change)
{
    commands->running.change = change;
    background_job_start(&commands->running.job, change_ban_file, commands);
    return continue_with(commands, await_ban_file);
}

static bool ban(Commands *commands)
{
    Running *running = &commands->running;
    PeerAddress address;
    const char *name = NULL;
    // An address wins over a name, or a player could dodge a ban by taking their own address as a name.
    if (running->command.quoted || !peer_address_parse_origin(running->command.argument, &address)) {
        FoundMember found;
        running->answer = census_find(host_rooms(commands->host), &running->command, &found);
        if (running->answer)
            return true;
        address = game_room_identity(found.room, found.member)->address;
        name = game_room_identity(found.room, found.member)->name;
    }
    snprintf(running->note, sizeof running->note, "%s%s%s", clock_date(time(NULL), ZONE_UTC, "%Y-%m-%d").text,
             name ? " " : "", name ? server_log_quote(name).text : "");
    return change_bans(commands, (BanChange){address, running->note});
}

static bool unban(Commands *commands)
{
    BanChange change = {0};
    peer_address_parse_origin(commands->running.command.argument, &change.address);
    return change_bans(commands, change);
}

static void offer_stages(Commands *commands, GameRoom *room)
{
    (void)commands;
    game_room_offer_stages(room);
}

static bool announce_stages(Commands *commands)
{
    if (!visit_rooms(commands, offer_stages, STAGE_LISTS_PER_SLICE))
        return false;
    commands->running.next_slot = 0;
    return continue_with(commands, enforce_bans);
}

static bool await_reload(Commands *commands)
{
    Running *running = &commands->running;
    if (!background_job_poll(&running->job))
        return false;
    bool stages_changed = false;
    running->answer =
        reload_finish(running->reload, host_stages(commands->host), commands->log, &stages_changed);
    live_settings_apply(commands->settings, host_options(commands->host), commands->udp);
    commands->stats.last_reload_succeeded = json_is_true(json_object_get(running->answer, "ok"));
    commands->stats.reloads++;
    commands->stats.reload_failures += !commands->stats.last_reload_succeeded;
    return continue_with(commands, stages_changed ? announce_stages : enforce_bans);
}

static bool reload(Commands *commands)
{
    Running *running = &commands->running;
    running->reload = reload_create(commands->settings);
    if (!running->reload) {
        running->answer = answer_create("out of memory");
        return true;
    }
    background_job_start(&running->job, reload_step, running->reload);
    return continue_with(commands, await_reload);
}

static bool drain(Commands *commands)
{
    commands_drain(commands);
    answer_with(commands, "draining", json_true());
    return answer_with(commands, "rooms", json_integer(host_rooms(commands->host)->count));
}

static void clear_running(Running *running)
{
    background_job_stop(&running->job);
    reload_destroy(running->reload);
    ban_list_free(&running->bans);
    json_decref(running->answer);
    memory_stream_close(running->out, &running->text);
    blob_free(&running->text);
    *running = (Running){0};
}

static void finish_command(Commands *commands, Micros now)
{
    Running *running = &commands->running;
    if (running->out && running->answer)
        answer_write(running->out, json_incref(running->answer));
    if (running->out)
        fputc('\n', running->out);
    if (!memory_stream_close(running->out, &running->text))
        blob_free(&running->text);
    running->out = NULL;
    if (running->has_client) {
        control_server_answer(commands->control, running->text, now);
        running->text = (Blob){0};
    }
    clear_running(running);
}

static void begin_next_command(Commands *commands, Micros now)
{
    static Slice *const FIRST_SLICES[VERB_COUNT] = {
        [VERB_ROOMS] = list_rooms, [VERB_KICK] = kick,      [VERB_BAN] = ban,
        [VERB_UNBAN] = unban,      [VERB_BANS] = list_bans, [VERB_SAY] = say,
        [VERB_RELOAD] = reload,    [VERB_DRAIN] = drain,    [VERB_HELP] = help};
    Running *running = &commands->running;
    running->has_client = commands->control && control_server_take(commands->control, &running->command);
    if (!running->has_client && !commands->reload_requested)
        return;
    if (!running->has_client)
        running->command.verb = VERB_RELOAD;
    commands->reload_requested &= running->command.verb != VERB_RELOAD;
    commands->stats.commands += running->has_client;
    running->out = memory_stream_open(&running->text);
    if (running->out)
        running->slice = FIRST_SLICES[running->command.verb];
    else
        finish_command(commands, now);
}

void commands_serve(Commands *commands, Micros now)
{
    if (now < commands->next_slice_at)
        return;
    if (commands->control)
        control_server_serve(commands->control, now);
    if (!commands->running.slice)
        begin_next_command(commands, now);
    if (commands->running.slice || (commands->control && control_server_has_clients(commands->control)))
        commands->next_slice_at = now + SLICE_SPACING;
    if (commands->running.slice && commands->running.slice(commands))
        finish_command(commands, now);
}

Micros commands_watch(const Commands *commands, Micros now, WaitSet *set)
{
    if (now < commands->next_slice_at)
        return commands->next_slice_at;
    if (commands->control)
        control_server_watch(commands->control, set);
    return INT64_MAX;
}

Commands *commands_create(ControlServer *control, LiveSettings *settings, Host *host, Link *udp)
{
    Commands *commands = malloc(sizeof *commands);
    if (commands)
        *commands = (Commands){
            control, settings, host, udp, host_options(host)->log, .stats.last_reload_succeeded = true};
    return commands;
}

void commands_destroy(Commands *commands)
{
    if (commands)
        clear_running(&commands->running);
    free(commands);
}

void commands_request_reload(Commands *commands)
{
    commands->reload_requested = true;
}

void commands_drain(Commands *commands)
{
    const Rooms *rooms = host_rooms(commands->host);
    if (rooms->draining)
        return;
    host_drain(commands->host);
    server_log(commands->log, "draining: no new rooms or matches; %d still open", rooms->count);
}

CommandStats commands_stats(const Commands *commands)
{
    CommandStats stats = commands->stats;
    stats.bans = commands->settings->bans.count;
    stats.extra_stages = commands->settings->content->stage_count - commands->settings->first_extra_stage;
    stats.withdrawn_stages = host_stages(commands->host)->withdrawn_count;
    stats.removed_players = host_moderation(commands->host)->removed_total;
    return stats;
}
