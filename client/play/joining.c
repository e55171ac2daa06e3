// Making a Play, asking for a seat, and leaving.
#include "play/state.h"

#include "base/words.h"
#include "net/dial.h"
#include "net/seal.h"

#include <stdlib.h>
#include <string.h>

#define GOODBYE_PATIENCE SECONDS(1)
#define GOODBYE_STEP MILLISECONDS(5)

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

Play *play_join_over(const Content *content, Link *link, const char *server_name, const PlayRequest *request,
                     Error *error)
{
    link = call_seal(link, error);
    if (!link)
        return NULL;
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        error_set(error, TR("out of memory"));
    } else {
        play->content = content;
        play->connection.link = link;
        play->trust = request->trust;
        snprintf(play->server.text, sizeof play->server.text, "%s", server_name);
        play->prediction.programme = &play->programme;
        play->prediction.timeline = &play->timeline;
        schema_build(&play->schema, NULL);
        if (prepare(play, request, error))
            return play;
    }
    link->destroy(link);
    free(play);
    return NULL;
}

Play *play_join_through(const Content *content, Dialler dialler, const char *server_name,
                        const PlayRequest *request, Error *error)
{
    Play *play = play_join_over(content, dialler.dial(dialler.context, error), server_name, request, error);
    if (play)
        play->dialler = dialler;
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
    Play *play = play_join_over(content, dial(&server, error), call_name(&server).text, request, error);
    if (play) {
        play->address = server;
        play->dialler = (Dialler){dial_address, &play->address};
    }
    return play;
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

void play_hear_parting(Play *play, Farewell farewell, bool sealed)
{
    play->connection.opened = false;
    int32_t cause = farewell.cause;
    if (cause == FAREWELL_COME_AGAIN && play->state == PLAY_JOINING && play->dialler.dial &&
        !play->join.returning) {
        play_come_again(play);
        return;
    }
    Setback setback =
        setback_of_farewell(play->server.text, farewell, play->join.stage.name, play->timeline.count > 0);
    // What is not sealed ends a show only if it says that there is nothing to come back to.
    bool passing = sealed ? cause == FAREWELL_COME_AGAIN || cause == FAREWELL_ROOM_GONE ||
                                cause == FAREWELL_TOO_MANY_GUESSES || cause == FAREWELL_TAMPERED
                          : cause != FAREWELL_CLOSING && cause != FAREWELL_OTHER_VERSION;
    if (!passing || !play_lose_line(play))
        play_fail(play, setback);
    else if (cause > FAREWELL_NONE && cause < FAREWELL_COUNT && cause != FAREWELL_COME_AGAIN)
        play->last_try = setback;
}

static void hang_up_for_good(Play *play)
{
    Connection *connection = &play->connection;
    if (!connection->opened)
        return;
    connection->opened = false;
    connection->link->hang_up(connection->link, 0, ticket_hang_up_reason(&play->join.ticket));
    connection->link->flush(connection->link);
}

void play_fail(Play *play, Setback setback)
{
    if (play->state == PLAY_FAILED)
        return;
    play->state = PLAY_FAILED;
    play->setback = setback;
    hang_up_for_good(play);
}

// The server answers a goodbye with the last of the journal.
static void say_goodbye(Play *play)
{
    Packet packet;
    leave_write(&packet);
    play_send_certain(play, &packet);
    play->dialler = (Dialler){0};
    Link *link = play->connection.link;
    for (Micros waited = 0; play->recorder && waited < GOODBYE_PATIENCE; waited += GOODBYE_STEP) {
        play_receive(play);
        if (play->state == PLAY_FAILED)
            break;
        link->wait(link, GOODBYE_STEP);
    }
    hang_up_for_good(play);
}

void play_disconnect(Play *play)
{
    if (play->connection.link)
        play->connection.link->destroy(play->connection.link);
    bundle_free(&play->connection.bundle);
    play->connection = (Connection){0};
}

bool play_leave(Play *play, Error *error)
{
    if (!play)
        return true;
    if (play->connection.opened)
        say_goodbye(play);
    play_disconnect(play);
    play_close_replay(play);
    bool written = !play->record_fault.text[0];
    if (!written)
        *error = play->record_fault;
    content_destroy(play->fetched);
    free(play);
    return written;
}
