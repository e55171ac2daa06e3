// A client's own replay: one file for each show that it sees.
#include "play/state.h"

#include <string.h>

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
void play_open_replay(Play *play)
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

bool play_hear_page(Play *play, Reader *in)
{
    JournalPage page;
    if (!page_read(in, &page))
        return false;
    if (play->recorder && play->connection.welcomed) {
        recorder_add_page(play->recorder, page.bytes, page.size);
        play->join.pages_heard++;
    }
    return true;
}
