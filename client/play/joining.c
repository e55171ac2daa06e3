// Making a Play, and asking for a seat.
#include "play/state.h"

#include "base/words.h"
#include "net/dial.h"
#include "net/seal.h"

#include <stdlib.h>
#include <string.h>

static bool copy_label(char *label, size_t size, const char *text, const char *what, Error *error)
{
    if (strlen(text) >= size)
        return error_set(error, TR("%s is longer than %d bytes"), what, (int)size - 1);
    if (!label_is_clean(text))
        return error_set(error, TR("%s must be UTF-8 text with no control characters"), what);
    memcpy(label, text, strlen(text) + 1);
    return true;
}

static bool prepare(Play *play, const PlayRequest *request, Error *error)
{
    Join *join = &play->join;
    *join = (Join){.content_hash = play->content->hash,
                   .ticket = ticket_make(),
                   .seat = request->seat,
                   .wants_journal = request->record_path != NULL,
                   .opening = request->opening,
                   .unlisted = request->unlisted};
    play->record_if_able = request->record_if_able;
    if (request->record_path)
        play->record_path = path_format("%s", request->record_path);
    if (request->opening.stage)
        join->stage = stage_mark(request->opening.stage);
    else if (request->stage_name &&
             !copy_label(join->stage.name, NAME_SIZE, request->stage_name, TR("The stage's name"), error))
        return false;
    const char *room = request->room && *request->room ? request->room : "main";
    return copy_label(join->room, LABEL_SIZE, room, TR("The room's name"), error) &&
           copy_label(join->name, LABEL_SIZE, request->name ? request->name : "", TR("The player's name"),
                      error) &&
           (!request->record_path || request->record_if_able ||
            recorder_can_write(request->record_path, error));
}

static void take_up_ticket(Play *play)
{
    Join *join = &play->join;
    play->wants_ticket_kept = true;
    join->returning = !join->unlisted &&
                      kept_ticket_take(&play->kept, play->server.text, join->room, join->seat, &join->ticket);
}

Play *play_join_over(const Content *content, Link *link, const char *server_name, const PlayRequest *request,
                     Error *error)
{
    link = call_seal(link, error);
    if (!link)
        return NULL;
    Play *play = calloc(1, sizeof *play);
    if (play) {
        play->content = content;
        play->connection.link = link;
        play->trust = request->trust;
        snprintf(play->server.text, sizeof play->server.text, "%s", server_name);
        play->prediction.programme = &play->programme;
        play->prediction.timeline = &play->timeline;
        schema_build(&play->schema, NULL);
        if (prepare(play, request, error))
            return play;
    } else {
        error_set(error, TR("out of memory"));
    }
    link->destroy(link);
    free(play);
    return NULL;
}

Play *play_join_through(const Content *content, Dialler dialler, const char *server_name,
                        const PlayRequest *request, Error *error)
{
    Play *play = play_join_over(content, dialler.dial(dialler.context, error), server_name, request, error);
    if (!play)
        return NULL;
    play->dialler = dialler;
    if (request->keeps_ticket)
        take_up_ticket(play);
    return play;
}

static Link *dial_address(void *address, Error *error)
{
    return dial(address, error);
}

Play *play_join(const Content *content, const char *address, const PlayRequest *request, Error *error)
{
    Address server;
    if (!address_parse(address, &server, error))
        return NULL;
    Play *play =
        play_join_through(content, (Dialler){dial_address, &server}, call_name(&server).text, request, error);
    if (play) {
        play->address = server;
        play->dialler.context = &play->address;
    }
    return play;
}

bool play_has_ticket(const char *address, const char *room)
{
    Address server;
    KeptTicket kept = {0};
    bool found = address_parse(address, &server, &(Error){""}) &&
                 kept_ticket_take(&kept, call_name(&server).text, room, WISH_FIRST_FREE, &(Ticket){0});
    kept_ticket_release(&kept);
    return found;
}

// On coming back, only the key of the first connection will do, whatever has been pinned since.
static bool trusts_server(const Play *play, const Fingerprint *key, Setback *refusal)
{
    if (!play->server_key.text[0])
        return trust_check(&play->trust, play->server.text, key, refusal);
    *refusal = setback_of_changed_key(play->server.text, &play->server_key, key);
    return fingerprint_matches(key, play->server_key.text);
}

void play_hear_opening(Play *play)
{
    Connection *connection = &play->connection;
    Fingerprint key = seal_server_key(connection->link);
    Setback refusal;
    if (!trusts_server(play, &key, &refusal)) {
        connection->link->hang_up(connection->link, 0, FAREWELL_NONE);
        connection->link->flush(connection->link);
        play_fail(play, refusal);
        return;
    }
    play->server_key = key;
    connection->opened = true;
    connection->asked_at = play->now;
    connection->silence = 0;
    play->join.proof = call_proof(connection->link, &play->trust);
    Packet packet;
    join_write(&packet, &play->join);
    play_send_certain(play, &packet);
}
