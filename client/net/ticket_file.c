#include "client/net/ticket_file.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/json_document.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

enum { TICKET_VERSION = 1 };

// A folder for each seat, since folders are what can be locked. A room's code is never in its name.
static Path folder_for(const Address *server, const char *room, Role role)
{
    RoomCode code;
    uint64_t hash = hash_text(hash_text(HASH_START, address_text(server).text),
                              room_code_parse(room, &code) ? code.text : room);
    return path_player_data(path_format("tickets/%016" PRIx64 "-%s", hash, ROLE_NAMES[role]).text);
}

static Path json_path(const TicketFile *file)
{
    return path_format("%s/ticket.json", file->folder.text);
}

static bool lock(TicketFile *file)
{
    file->lock = disk_folder_open(file->folder.text);
    if (file->lock && !disk_folder_try_lock(file->lock))
        ticket_file_release(file);
    return file->lock != NULL;
}

static bool read_ticket(const char *path, Ticket *ticket)
{
    Error ignored = {""};
    json_t *root = document_load(path, &ignored);
    Fields fields = fields_of(root, &ignored, "%s", path);
    fields_version(&fields, TICKET_VERSION);
    const char *hex = fields_text(&fields, "ticket");
    Ticket read;
    bool valid = fields_ok(&fields) && strlen(hex) == 2 * sizeof read.bytes &&
                 sodium_hex2bin(read.bytes, sizeof read.bytes, hex, strlen(hex), NULL, NULL, NULL) == 0;
    json_decref(root);
    if (valid)
        *ticket = read;
    return valid;
}

bool ticket_file_claim(TicketFile *file, const Address *server, const char *room, SeatChoice choice,
                       Ticket *ticket)
{
    for (Role role = ROLE_HERO; role < ROLE_AUDIENCE; role++) {
        file->folder = folder_for(server, room, role);
        if ((choice == SEAT_CHOICE_FIRST_FREE || choice == (SeatChoice)role) && lock(file) &&
            read_ticket(json_path(file).text, ticket))
            return true;
        ticket_file_release(file);
    }
    return false;
}

// It does not sync to disk: that would make a frame late, to guard only against a power cut.
void ticket_file_store(TicketFile *file, const Address *server, const char *room, Role role,
                       const Ticket *ticket)
{
    file->folder = folder_for(server, room, role);
    if (!folder_make(file->folder.text, &(Error){""}) || !lock(file))
        return;
    Path temporary;
    FILE *stream = disk_create_private(json_path(file).text, &temporary);
    if (!stream)
        return;
    char hex[2 * sizeof ticket->bytes + 1];
    sodium_bin2hex(hex, sizeof hex, ticket->bytes, sizeof ticket->bytes);
    fprintf(stream, "{\"version\": %d, \"ticket\": \"%s\"}\n", TICKET_VERSION, hex);
    if (fclose(stream) != 0 || !disk_rename(temporary.text, json_path(file).text))
        remove(temporary.text);
}

void ticket_file_release(TicketFile *file)
{
    disk_folder_close(file->lock);
    file->lock = NULL;
}

void ticket_file_delete(TicketFile *file)
{
    if (file->lock) {
        remove(json_path(file).text);
        remove(file->folder.text);
    }
    ticket_file_release(file);
}
