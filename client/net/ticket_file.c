#include "client/net/ticket_file.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/json_document.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

enum { TICKET_VERSION = 1 };

// A folder for each seat, since folders are what can be locked. A room's code is never in its name.
static Path folder_for(const char *server_name, const char *room, Role role)
{
    RoomCode code;
    uint64_t hash =
        hash_text(hash_text(HASH_START, server_name), room_code_parse(room, &code) ? code.text : room);
    return path_player_data(path_format("tickets/%016" PRIx64 "-%s", hash, ROLE_NAMES[role]).text);
}

static Path file_of(const TicketFile *kept)
{
    return path_format("%s/ticket.json", kept->folder.text);
}

static bool lock(TicketFile *kept)
{
    kept->lock = disk_folder_open(kept->folder.text);
    if (kept->lock && !disk_folder_try_lock(kept->lock))
        ticket_file_release(kept);
    return kept->lock != NULL;
}

static bool read_ticket(const char *path, Ticket *ticket)
{
    Error ignored = {""};
    json_t *root = document_load(path, &ignored);
    Fields fields = fields_of(root, &ignored, "%s", path);
    fields_version(&fields, TICKET_VERSION);
    const char *hex = fields_text(&fields, "ticket");
    Ticket read;
    bool sound = fields_ok(&fields) && strlen(hex) == 2 * sizeof read.bytes &&
                 sodium_hex2bin(read.bytes, sizeof read.bytes, hex, strlen(hex), NULL, NULL, NULL) == 0;
    json_decref(root);
    if (sound)
        *ticket = read;
    return sound;
}

bool ticket_file_claim(TicketFile *kept, const char *server_name, const char *room, SeatChoice wish,
                       Ticket *ticket)
{
    for (Role role = ROLE_HERO; role < ROLE_AUDIENCE; role++) {
        kept->folder = folder_for(server_name, room, role);
        if ((wish == SEAT_CHOICE_FIRST_FREE || wish == (SeatChoice)role) && lock(kept) &&
            read_ticket(file_of(kept).text, ticket))
            return true;
        ticket_file_release(kept);
    }
    return false;
}

// It does not wait for the disk: that would make a frame late, to guard only against a power cut.
void ticket_file_store(TicketFile *kept, const char *server_name, const char *room, Role role,
                       const Ticket *ticket)
{
    kept->folder = folder_for(server_name, room, role);
    if (!folder_make(kept->folder.text, &(Error){""}) || !lock(kept))
        return;
    Path draft;
    FILE *file = disk_create_private(file_of(kept).text, &draft);
    if (!file)
        return;
    char hex[2 * sizeof ticket->bytes + 1];
    sodium_bin2hex(hex, sizeof hex, ticket->bytes, sizeof ticket->bytes);
    fprintf(file, "{\"version\": %d, \"ticket\": \"%s\"}\n", TICKET_VERSION, hex);
    if (fclose(file) != 0 || !disk_rename(draft.text, file_of(kept).text))
        remove(draft.text);
}

void ticket_file_release(TicketFile *kept)
{
    disk_folder_close(kept->lock);
    kept->lock = NULL;
}

void ticket_file_delete(TicketFile *kept)
{
    if (kept->lock) {
        remove(file_of(kept).text);
        remove(kept->folder.text);
    }
    ticket_file_release(kept);
}
