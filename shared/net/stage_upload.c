#include "net/stage_upload.h"

void upload_offer_write(Packet *packet, const UploadOffer *offer)
{
    BitWriter out = packet_begin(packet, CLIENT_UPLOAD);
    writer_flag(&out, true);
    stage_id_write(&out, &offer->id);
    writer_bounded(&out, offer->size - 1, COMPRESSED_STAGE_LIMIT);
    packet_end(packet, &out);
}

void upload_piece_write(Packet *packet, CompressedStage *compressed)
{
    BitWriter out = packet_begin(packet, CLIENT_UPLOAD);
    writer_flag(&out, false);
    piece_write_bytes(&out, compressed);
    packet_end(packet, &out);
}

bool upload_is_offer(BitReader *in)
{
    return reader_flag(in);
}

bool upload_offer_read(BitReader *in, UploadOffer *offer)
{
    stage_id_read(in, &offer->id);
    offer->size = reader_bounded(in, COMPRESSED_STAGE_LIMIT) + 1;
    return reader_finished(in);
}

void upload_reply_write(Packet *packet, UploadReply reply)
{
    BitWriter out = packet_begin(packet, SERVER_UPLOAD_REPLY);
    writer_bounded(&out, (int32_t)reply.status, UPLOAD_STATUS_COUNT);
    writer_bounded(&out, (int32_t)reply.verdict, STAGE_VERDICT_COUNT);
    packet_end(packet, &out);
}

bool upload_reply_read(BitReader *in, UploadReply *reply)
{
    reply->status = (UploadStatus)reader_bounded(in, UPLOAD_STATUS_COUNT);
    reply->verdict = (StageVerdict)reader_bounded(in, STAGE_VERDICT_COUNT);
    return reader_finished(in);
}
