// How a Play ends: by the server's word, by a failure, or because the player leaves.
#include "play/state.h"

#include <stdlib.h>

#define GOODBYE_PATIENCE SECONDS(1)
#define GOODBYE_STEP MILLISECONDS(5)
// After more, a goodbye may well not arrive, and the seat would then be held.
#define LIVE_LINE_SILENCE MILLISECONDS(250)

void play_hear_parting(Play *play, Farewell farewell, bool sealed)
{
    play->connection.opened = false;
    int32_t cause = farewell.cause;
    if (play_come_again(play, cause))
        return;
    Setback setback =
        setback_of_farewell(play->server.text, farewell, play->join.stage.name, play->timeline.count > 0);
    // What is not sealed ends a show only if it says that there is nothing to come back to.
    bool passing = sealed ? cause == FAREWELL_COME_AGAIN || cause == FAREWELL_ROOM_GONE ||
                                cause == FAREWELL_TOO_MANY_GUESSES || cause == FAREWELL_TAMPERED
                          : cause != FAREWELL_CLOSING && cause != FAREWELL_OTHER_VERSION;
    if (sealed && !passing)
        kept_ticket_discard(&play->kept);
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
    if (connection->silence < LIVE_LINE_SILENCE)
        kept_ticket_discard(&play->kept);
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
    kept_ticket_release(&play->kept);
    play_close_replay(play);
    bool written = !play->record_fault.text[0];
    if (!written)
        *error = play->record_fault;
    content_destroy(play->fetched);
    free(play);
    return written;
}
