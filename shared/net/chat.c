#include "net/chat.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(ChatLine) <= PACKET_CAP, "a line fits in a packet");

// One more than the largest `detail` of each kind that has one.
static const int32_t DETAIL_BOUNDS[CHAT_KIND_COUNT] = {
    [CHAT_HECKLED] = HECKLE_COUNT,         [CHAT_REFUSED] = LOBBY_REFUSAL_COUNT,
    [CHAT_TOOK_SEAT] = SEAT_COUNT,         [CHAT_ACCEPTED] = PROPOSAL_KIND_COUNT,
    [CHAT_DECLINED] = PROPOSAL_KIND_COUNT, [CHAT_LAPSED] = PROPOSAL_KIND_COUNT};

bool chat_text_is_valid(const char *text)
{
    char fitted[CHAT_TEXT_SIZE];
    text_fit_line(fitted, sizeof fitted, CHAT_CHARACTER_LIMIT, text);
    return text[strspn(text, " ")] != '\0' && strcmp(fitted, text) == 0;
}

void chat_line_write(Packet *packet, const ChatLine *line)
{
    BitWriter out = packet_begin(packet, SERVER_CHAT);
    writer_bounded(&out, (int32_t)line->kind, CHAT_KIND_COUNT);
    writer_bounded(&out, line->person, PERSON_ID_BOUND);
    writer_text(&out, line->name);
    if (DETAIL_BOUNDS[line->kind] > 0)
        writer_bounded(&out, line->detail, DETAIL_BOUNDS[line->kind]);
    writer_text(&out, line->text);
    packet_end(packet, &out);
}

bool chat_line_read(BitReader *in, ChatLine *line)
{
    memset(line, 0, sizeof *line);
    line->kind = (ChatKind)reader_bounded(in, CHAT_KIND_COUNT);
    line->person = reader_bounded(in, PERSON_ID_BOUND);
    reader_label(in, line->name, sizeof line->name);
    if (DETAIL_BOUNDS[line->kind] > 0)
        line->detail = reader_bounded(in, DETAIL_BOUNDS[line->kind]);
    reader_text(in, line->text, sizeof line->text);
    bool needs_text = line->kind == CHAT_SAID || line->kind == CHAT_NOTICE;
    return reader_finished(in) && (chat_text_is_valid(line->text) || (!needs_text && !line->text[0]));
}
