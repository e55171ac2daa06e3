// A client's own replay: one file for each show that it sees.
#include "client/net/state.h"

#include <string.h>

void play_close_replay(NetClient *client)
{
    Error fault;
    if (!replay_writer_close(client->recorder, &fault) && !client->record_fault.text[0])
        client->record_fault = fault;
    client->recorder = NULL;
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
void play_open_replay(NetClient *client)
{
    const Tableau *newest = snapshot_buffer_newest(&client->timeline);
    bool sequel = newest && (newest->match.act != ACT_REHEARSAL || newest->match.save_count > 0 ||
                             client->reopenings > 0);
    play_close_replay(client);
    JoinError join_error = {0};
    client->recorder =
        replay_writer_open(sequel ? sequel_of(client->record_path.text).text : client->record_path.text,
                           client->content, &client->connection.programme, &join_error.message);
    if (!client->recorder && (newest || client->record_if_able))
        client->record_fault = join_error.message;
    else if (!client->recorder)
        play_fail(client, join_error);
}

bool play_hear_page(NetClient *client, BitReader *in)
{
    JournalPage page;
    if (!journal_page_read(in, &page))
        return false;
    if (client->recorder && client->connection.welcomed) {
        replay_writer_add_page(client->recorder, page.bytes, page.size);
        client->join.pages_received++;
    }
    return true;
}
