// The room's programme, and fetching the stages of it that this copy lacks.
#include "client/net/state.h"

#include "base/translation.h"

static const StageId *mark_of(const Welcome *welcome, int32_t act)
{
    return act == ACT_REHEARSAL ? &welcome->rehearsal : &welcome->acts[act];
}

static const Level *own_copy_of(const NetClient *client, const StageId *mark)
{
    return stage_find_by_id(client->fetched ? client->fetched : client->content, mark);
}

// Returns the first act that it lacks, or FETCH_DONE.
static int32_t gather_programme(NetClient *client)
{
    const Welcome *welcome = &client->connection.welcome;
    Playlist *playlist = &client->connection.programme;
    *playlist = (Playlist){.tuning = &client->content->tuning,
                           .cast = &client->content->cast,
                           .act_count = welcome->act_count,
                           .rehearsal = own_copy_of(client, &welcome->rehearsal)};
    for (int32_t act = 0; act < welcome->act_count; act++) {
        playlist->acts[act] = own_copy_of(client, &welcome->acts[act]);
        if (!playlist->acts[act])
            return act;
    }
    return playlist->rehearsal ? FETCH_DONE : ACT_REHEARSAL;
}

static void fetch(NetClient *client, int32_t act)
{
    ConnectionAttempt *connection = &client->connection;
    connection->fetched_act = act;
    connection->fetched = act == FETCH_DONE;
    connection->fetching = !connection->fetched;
    Packet packet;
    fetch_write(&packet, act);
    play_send_certain(client, &packet);
}

bool play_hear_welcome(NetClient *client, BitReader *in)
{
    ConnectionAttempt *connection = &client->connection;
    if (connection->welcomed || connection->fetching || !welcome_read(in, &connection->welcome))
        return false;
    connection->silence = 0;
    if (!connection->fetched)
        connection->round_trip = client->now - connection->asked_at;
    int32_t lacking = gather_programme(client);
    if (lacking != FETCH_DONE) {
        bool first_time = !connection->fetched;
        fetch(client, lacking);
        return first_time;
    }
    connection->welcomed = true;
    if (client->join.returning && connection->welcome.show_id == client->join.show_id)
        return true;
    client->join.show_id = connection->welcome.show_id;
    client->join.pages_received = 0;
    if (client->join.wants_journal)
        play_open_replay(client);
    return true;
}

static bool receive_stage(NetClient *client, Error *error)
{
    ConnectionAttempt *connection = &client->connection;
    const StageId *mark = mark_of(&connection->welcome, connection->fetched_act);
    if (!client->fetched)
        client->fetched = content_fork(client->content, 0, error);
    Blob source = {0};
    bool received = client->fetched &&
                    (compressed_stage_decompress(&connection->bundle, &source) ||
                     error_set(error, TR("%s: is damaged, or unpacks to over %d MB"), mark->name,
                               STAGE_SOURCE_LIMIT >> 20)) &&
                    content_add_remote_stage(client->fetched, mark->name, &source, mark->hash, error);
    blob_free(&source);
    compressed_stage_free(&connection->bundle);
    return received;
}

bool play_hear_piece(NetClient *client, BitReader *in)
{
    ConnectionAttempt *connection = &client->connection;
    CompressedStage *compressed = &connection->bundle;
    if (!connection->fetching || !piece_read(in, compressed))
        return false;
    connection->silence = 0;
    if (compressed->transferred < compressed->size) {
        if (compressed->transferred / PIECE_SIZE % PIECES_PER_FETCH == 0)
            fetch(client, connection->fetched_act);
        return true;
    }
    Error cause = {""};
    if (receive_stage(client, &cause)) {
        fetch(client, gather_programme(client));
        return true;
    }
    JoinError join_error = {0};
    error_set(&join_error.message, TR("The stage that %s sent cannot be played. %s"), client->server.text,
              cause.text);
    play_fail(client, join_error);
    return true;
}

bool net_client_fetching(const NetClient *client, float *share)
{
    const CompressedStage *compressed = &client->connection.bundle;
    *share = compressed->size > 0 ? (float)compressed->transferred / (float)compressed->size : 0;
    return client->connection.fetching && client->state != NET_CLIENT_FAILED;
}
