#include "client/net/stage_uploader.h"

#include "base/translation.h"

bool stage_uploader_begin(StageUploader *uploader, const Level *level, Packet *offer, Error *error)
{
    Blob text;
    if (!stage_to_plain_text(level, &text, error))
        return false;
    CompressedStage compressed = compressed_stage_create(&text);
    blob_free(&text);
    if (!compressed.bytes)
        return error_set(error, TR("The stage is too big to send to other players."));
    *uploader = (StageUploader){.phase = UPLOADER_SENDING, .id = stage_id(level), .compressed = compressed};
    uploader->id.edition = level->edition;
    upload_offer_write(offer, &(UploadOffer){uploader->id, (int32_t)compressed.size});
    return true;
}

static Error refusal_text(UploadReply reply)
{
    static const char *const TEXTS[UPLOAD_STATUS_COUNT] = {
        [UPLOAD_FORBIDDEN] = TR_LATER(
            "This server does not let players bring their own stages. Host the game yourself to play it."),
        [UPLOAD_NOT_NOW] = TR_LATER("Only a player in the green room can bring a stage."),
        [UPLOAD_SERVER_FULL] =
            TR_LATER("This server has no space for another player's stage just now. Try again later."),
        [UPLOAD_ADDRESS_FULL] = TR_LATER("Too many rooms on this server have stages from your address."),
        [UPLOAD_TOO_OFTEN] =
            TR_LATER("Too many stages have come from your address. Try again in a few seconds."),
        [UPLOAD_BUSY] =
            TR_LATER("The server is busy with other players' stages. Try again in a few seconds."),
        [UPLOAD_TOO_SLOW] = TR_LATER("The stage took too long to send. Try again.")};
    Error text;
    if (reply.status == UPLOAD_BAD_STAGE)
        error_set(&text, TR("The server refused the stage. %s"), stage_verdict_text(reply.verdict).text);
    else
        error_set(&text, "%s", TR(TEXTS[reply.status]));
    return text;
}

static void finish(StageUploader *uploader, UploaderPhase phase)
{
    uploader->phase = phase;
    compressed_stage_free(&uploader->compressed);
}

int32_t stage_uploader_on_reply(StageUploader *uploader, UploadReply reply, Packet pieces[PIECES_PER_FETCH])
{
    CompressedStage *compressed = &uploader->compressed;
    int32_t count = 0;
    while (reply.status == UPLOAD_MORE && count < PIECES_PER_FETCH &&
           compressed->transferred < compressed->size)
        upload_piece_write(&pieces[count++], compressed);
    if (reply.status == UPLOAD_ACCEPTED && uploader->phase == UPLOADER_SENDING)
        finish(uploader, UPLOADER_ACCEPTED);
    if (reply.status > UPLOAD_ACCEPTED) {
        uploader->refusal = refusal_text(reply);
        finish(uploader, UPLOADER_REFUSED);
    }
    return count;
}

void stage_uploader_interrupt(StageUploader *uploader)
{
    if (uploader->phase != UPLOADER_SENDING)
        return;
    error_set(&uploader->refusal, TR("The connection dropped while the stage was being sent. Try again."));
    finish(uploader, UPLOADER_REFUSED);
}

void stage_uploader_free(StageUploader *uploader)
{
    compressed_stage_free(&uploader->compressed);
}
