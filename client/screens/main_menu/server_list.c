#include "screens/main_menu/server_list.h"

#include "base/stored_file.h"
#include "base/translation.h"
#include "net/address.h"
#include "screens/ui/text_field.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

enum { RECENT_VERSION = 1 };

static void read_recent(const Fields *file, void *into)
{
    RecentServers *recent = into;
    *recent = (RecentServers){0};
    json_t *servers = fields_array(file, "servers");
    for (size_t index = 0; index < json_array_size(servers) && recent->count < RECENT_SERVER_CAP; index++) {
        const char *address = json_string_value(json_array_get(servers, index));
        if (address && strlen(address) < ADDRESS_SIZE && display_name_is_valid(address) &&
            address_parse(address, &(Address){0}, &(Error){0}))
            SDL_strlcpy(recent->addresses[recent->count++], address, ADDRESS_SIZE);
        else
            fields_refuse(file, "servers", TR("must hold only addresses"));
    }
}

static RecentServers open_recent(StoredFile *file, StoredPurpose purpose, NoticeQueue *notices)
{
    RecentServers recent;
    if (!stored_open_json(file, path_player_data("recent.json").text, purpose, RECENT_VERSION, read_recent,
                          &recent))
        recent = (RecentServers){0};
    notice_queue_add(notices, file->notice.text);
    return recent;
}

RecentServers recent_servers_load(NoticeQueue *notices)
{
    StoredFile file;
    RecentServers recent = open_recent(&file, STORED_TO_READ, notices);
    stored_close(&file);
    return recent;
}

// Ignores letter case, and whether the default port is written out.
static bool same_address(const char *one, const char *other)
{
    Address first;
    Address second;
    Error error = {0};
    return address_parse(one, &first, &error) && address_parse(other, &second, &error) &&
           first.port == second.port && SDL_strcasecmp(first.host, second.host) == 0;
}

void recent_servers_add(const char *address, NoticeQueue *notices)
{
    StoredFile file;
    RecentServers recent = open_recent(&file, STORED_TO_CHANGE, notices);
    if (file.state != STORED_NEWER && !same_address(recent.addresses[0], address)) {
        json_t *servers = json_pack("[s]", address);
        for (int index = 0; index < recent.count && json_array_size(servers) < RECENT_SERVER_CAP; index++)
            if (!same_address(recent.addresses[index], address))
                json_array_append_new(servers, json_string(recent.addresses[index]));
        Error error = {0};
        if (!stored_write_json(&file, json_pack("{siso}", "version", RECENT_VERSION, "servers", servers),
                               &error))
            notice_queue_add(notices, error.text);
    }
    stored_close(&file);
}

static void add_lan_game(ServerList *list, const LanGame *game)
{
    const LanServerInfo *info = &game->info;
    ListedServer *server = &list->servers[list->count++];
    *server = (ListedServer){.on_lan = true,
                             .wants_password = info->wants_password,
                             .protocol_version = info->protocol,
                             .rooms = info->room_total,
                             .free_seats = info->free_seats};
    if (info->room_total == 1 && info->room_count == 1) {
        const LanRoom *room = &info->rooms[0];
        server->room = (ListedRoom){
            .kind = room->kind, .in_lobby = room->in_lobby, .free = {room->free[0], room->free[1]}};
        memcpy(server->room.players, room->players, sizeof room->players);
    }
    snprintf(server->address, sizeof server->address, "%s:%d", game->address.host,
             (uint16_t)game->address.port);
    SDL_strlcpy(server->name, info->name, sizeof server->name);
}

static void add_recent_server(ServerList *list, const char *address)
{
    for (int index = 0; index < list->lan_count; index++)
        if (same_address(list->servers[index].address, address))
            return;
    ListedServer *server = &list->servers[list->count++];
    *server = (ListedServer){0};
    SDL_strlcpy(server->address, address, sizeof server->address);
}

void server_list_update(ServerList *list, Micros now, NoticeQueue *notices)
{
    if (!list->scanning) {
        Error error = {0};
        list->scanning = true;
        list->recent = recent_servers_load(notices);
        list->scanner = lan_scanner_create(lan_scanner_targets_from_environment(), &error);
        if (!list->scanner)
            notice_queue_add(notices, error.text);
    }
    list->count = 0;
    if (list->scanner) {
        lan_scanner_poll(list->scanner, now);
        for (int32_t index = 0; index < lan_scanner_count(list->scanner); index++)
            add_lan_game(list, lan_scanner_game(list->scanner, index));
    }
    list->lan_count = list->count;
    for (int index = 0; index < list->recent.count; index++)
        add_recent_server(list, list->recent.addresses[index]);
}

void server_list_stop_scanning(ServerList *list)
{
    lan_scanner_destroy(list->scanner);
    list->scanner = NULL;
    list->scanning = false;
}
