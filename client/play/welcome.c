#include "play/state.h"

#include "base/words.h"

#include <string.h>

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
    play_say(play, &packet);
}

void play_close_replay(Play *play)
{
    Error fault;
    if (!recorder_close(play->recorder, &fault) && !play->record_fault.text[0])
        play->record_fault = fault;
    play->recorder = NULL;
}

// NAME-2.replay, or the next number that is free.
static Path sequel_of(const char *path)
{
    const char *ending = strrchr(path, '.');
    if (!ending || strchr(ending, '/'))
        ending = path + strlen(path);
    for (int number = 2;; number++) {
        Path sequel = path_format("%.*s-%d%s", (int)(ending - path), path, number, ending);
        if (!file_exists(sequel.text))
            return sequel;
    }
}

// A show that never got past its rehearsal is not worth a file.
static void open_replay(Play *play)
{
    const Tableau *newest = timeline_newest(&play->timeline);
    bool sequel =
        newest && (newest->bill.act != ACT_REHEARSAL || newest->bill.bookmarks > 0 || play->reopenings > 0);
    play_close_replay(play);
    Setback setback = {0};
    play->recorder = recorder_open(sequel ? sequel_of(play->record_path.text).text : play->record_path.text,
                                   play->content, &play->connection.programme, &setback.words);
    if (!play->recorder && (newest || play->record_if_able))
        play->record_fault = setback.words;
    else if (!play->recorder)
        play_fail(play, setback);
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
        open_replay(play);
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

bool play_fetched(const Play *play, const Level *stage)
{
    for (int32_t i = 0; play->fetched && i < play->fetched->stage_count; i++) {
        if (play->fetched->stages[i] == stage)
            return i >= play->fetched->borrowed_count;
    }
    return false;
}
