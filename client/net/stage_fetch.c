#include "client/net/stage_fetch.h"

#include "base/translation.h"

const Level *stage_fetch_find(const StageFetch *fetch, const StageId *id)
{
    return stage_find_by_id(fetch->downloads ? fetch->downloads : fetch->content, id);
}

// Fills in the playlist as far as it can. Returns the first act that is missing, or FETCH_DONE.
static int32_t find_stages(StageFetch *fetch)
{
    const Welcome *welcome = &fetch->welcome;
    Playlist *playlist = &fetch->playlist;
    *playlist = (Playlist){.tuning = &fetch->content->tuning,
                           .cast = &fetch->content->cast,
                           .act_count = welcome->act_count,
                           .rehearsal = stage_fetch_find(fetch, &welcome->rehearsal)};
    for (int32_t act = 0; act < welcome->act_count; act++) {
        playlist->acts[act] = stage_fetch_find(fetch, &welcome->acts[act]);
        if (!playlist->acts[act])
            return act;
    }
    return playlist->rehearsal ? FETCH_DONE : ACT_REHEARSAL;
}

static FetchStep request_act(StageFetch *fetch, int32_t act, Packet *request)
{
    fetch->act = act;
    fetch->phase = act == FETCH_DONE ? FETCH_AWAITING_WELCOME : FETCH_DOWNLOADING;
    fetch_write(request, match_tag_of(fetch->welcome.show_id), act);
    return FETCH_STEP_SEND;
}

FetchStep stage_fetch_on_welcome(StageFetch *fetch, BitReader *in, Packet *request)
{
    bool first = fetch->phase == FETCH_IDLE;
    if ((!first && fetch->phase != FETCH_AWAITING_WELCOME) || !welcome_read(in, &fetch->welcome))
        return FETCH_STEP_MALFORMED;
    if (fetch->welcome.next_part != 0)
        return FETCH_STEP_NONE;
    int32_t missing = find_stages(fetch);
    if (missing != FETCH_DONE)
        return first ? request_act(fetch, missing, request) : FETCH_STEP_MALFORMED;
    fetch->phase = FETCH_COMPLETE;
    return FETCH_STEP_NONE;
}

static bool add_downloaded_stage(StageFetch *fetch, Error *error)
{
    if (!fetch->downloads)
        fetch->downloads = content_fork(fetch->content, NULL, error);
    if (!fetch->downloads)
        return false;
    const StageId *id =
        fetch->act == ACT_REHEARSAL ? &fetch->welcome.rehearsal : &fetch->welcome.acts[fetch->act];
    Blob source = {0};
    bool added = false;
    if (compressed_stage_decompress(&fetch->partial, &source))
        added = content_add_remote_stage(fetch->downloads, id->name, &source, id->hash, error) != NULL;
    else
        error_set(error, TR("%s: is damaged, or unpacks to over %d MB"), id->name, STAGE_SOURCE_LIMIT >> 20);
    blob_free(&source);
    if (!added || !id->edition)
        return added;
    Level *level = fetch->downloads->stages[fetch->downloads->stage_count - 1];
    level->brought = true;
    return level->edition == id->edition ||
           error_set(error, TR("%s: is not the stage that was announced"), level->name);
}

FetchStep stage_fetch_on_piece(StageFetch *fetch, BitReader *in, Packet *request, Error *error)
{
    CompressedStage *partial = &fetch->partial;
    if (fetch->phase != FETCH_DOWNLOADING || !piece_read(in, partial))
        return FETCH_STEP_MALFORMED;
    if (partial->transferred < partial->size) {
        bool batch_complete = partial->transferred / PIECE_SIZE % PIECES_PER_FETCH == 0;
        return batch_complete ? request_act(fetch, fetch->act, request) : FETCH_STEP_NONE;
    }
    bool added = add_downloaded_stage(fetch, error);
    compressed_stage_free(partial);
    return added ? request_act(fetch, find_stages(fetch), request) : FETCH_STEP_BAD_STAGE;
}

void stage_fetch_restart(StageFetch *fetch)
{
    fetch->phase = FETCH_IDLE;
    compressed_stage_free(&fetch->partial);
}

void stage_fetch_free(StageFetch *fetch)
{
    compressed_stage_free(&fetch->partial);
    content_destroy(fetch->downloads);
}

float stage_fetch_share(const StageFetch *fetch)
{
    return fetch->partial.size > 0 ? (float)fetch->partial.transferred / (float)fetch->partial.size : 0;
}
