// The room's programme, and fetching the stages of it that this copy lacks.
#include "play/state.h"

#include "base/words.h"

static const StageMark *mark_of(const Welcome *welcome, int32_t act)
{
    return act == ACT_REHEARSAL ? &welcome->rehearsal : &welcome->acts[act];
}

static const Level *own_copy_of(const Play *play, const StageMark *mark)
{
    return stage_marked(play->fetched ? play->fetched : play->content, mark);
}

// Returns the first act that it lacks, or FETCH_DONE.
static int32_t gather_programme(Play *play)
{
    const Welcome *welcome = &play->connection.welcome;
    Programme *programme = &play->connection.programme;
    *programme = (Programme){.tuning = &play->content->tuning,
                             .cast = &play->content->cast,
                             .act_count = welcome->act_count,
                             .rehearsal = own_copy_of(play, &welcome->rehearsal)};
    for (int32_t act = 0; act < welcome->act_count; act++) {
        programme->acts[act] = own_copy_of(play, &welcome->acts[act]);
        if (!programme->acts[act])
            return act;
    }
    return programme->rehearsal ? FETCH_DONE : ACT_REHEARSAL;
}

static void fetch(Play *play, int32_t act)
{
    Connection *connection = &play->connection;
    connection->fetched_act = act;
    connection->fetched = act == FETCH_DONE;
    connection->fetching = !connection->fetched;
    Packet packet;
    fetch_write(&packet, act);
    play_send_certain(play, &packet);
}

bool play_hear_welcome(Play *play, Reader *in)
{
    Connection *connection = &play->connection;
    if (connection->welcomed || connection->fetching || !welcome_read(in, &connection->welcome))
        return false;
    connection->silence = 0;
    if (!connection->fetched)
        connection->round_trip = play->now - connection->asked_at;
    int32_t lacking = gather_programme(play);
    if (lacking != FETCH_DONE) {
        bool first_time = !connection->fetched;
        fetch(play, lacking);
        return first_time;
    }
    connection->welcomed = true;
    if (play->join.returning && connection->welcome.show == play->join.show)
        return true;
    play->join.show = connection->welcome.show;
    play->join.pages_heard = 0;
    if (play->join.wants_journal)
        play_open_replay(play);
    return true;
}

static bool receive_stage(Play *play, Error *error)
{
    Connection *connection = &play->connection;
    const StageMark *mark = mark_of(&connection->welcome, connection->fetched_act);
    if (!play->fetched)
        play->fetched = content_branch(play->content, 0, error);
    Blob source = {0};
    bool received = play->fetched &&
                    (bundle_unpack(&connection->bundle, &source) ||
                     error_set(error, TR("%s: is damaged, or unpacks to over %d MB"), mark->name,
                               UNPACKED_LIMIT >> 20)) &&
                    content_receive(play->fetched, mark->name, &source, mark->hash, error);
    blob_free(&source);
    bundle_free(&connection->bundle);
    return received;
}

bool play_hear_piece(Play *play, Reader *in)
{
    Connection *connection = &play->connection;
    Bundle *bundle = &connection->bundle;
    if (!connection->fetching || !piece_read(in, bundle))
        return false;
    connection->silence = 0;
    if (bundle->filled < bundle->size) {
        if (bundle->filled / PIECE_SIZE % PIECES_PER_FETCH == 0)
            fetch(play, connection->fetched_act);
        return true;
    }
    Error cause = {""};
    if (receive_stage(play, &cause)) {
        fetch(play, gather_programme(play));
        return true;
    }
    Setback setback = {0};
    error_set(&setback.words, TR("The stage that %s sent cannot be played. %s"), play->server.text,
              cause.text);
    play_fail(play, setback);
    return true;
}

bool play_fetching(const Play *play, float *share)
{
    const Bundle *bundle = &play->connection.bundle;
    *share = bundle->size > 0 ? (float)bundle->filled / (float)bundle->size : 0;
    return play->connection.fetching && play->state != PLAY_FAILED;
}
