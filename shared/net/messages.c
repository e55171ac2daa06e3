#include "net/messages.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { CAUSE_BITS = 8, PAGE_BOUND = 1 << 30 };

Writer packet_begin(Packet *packet, int kind)
{
    Writer out = writer_on(packet->bytes, sizeof packet->bytes);
    writer_bits(&out, (uint32_t)kind, MESSAGE_KIND_BITS);
    return out;
}

bool packet_end(Packet *packet, Writer *out)
{
    packet->size = writer_finish(out);
    return packet->size > 0;
}

int packet_kind(Reader *in)
{
    return (int)reader_bits(in, MESSAGE_KIND_BITS);
}

void packet_send(const Packet *packet, Link *link, Peer peer, Delivery delivery)
{
    assert(packet->size > 0);
    link->send(link, peer, packet->bytes, packet->size, delivery);
}

StageMark stage_mark(const Level *level)
{
    StageMark mark = {.hash = level->hash};
    snprintf(mark.name, sizeof mark.name, "%s", level->name);
    // A file may be called anything, and a long name is cut anywhere.
    bool clean = label_is_clean(mark.name);
    for (char *at = mark.name; *at && !clean; at++) {
        if (*at < ' ' || *at > '~')
            *at = '?';
    }
    return mark;
}

const Level *stage_marked(const Content *content, const StageMark *mark)
{
    const Level *alike = NULL;
    for (int32_t i = content->stage_count - 1; i >= 0; i--) {
        const Level *stage = content->stages[i];
        if (stage->hash == mark->hash && strcmp(stage->name, mark->name) == 0)
            return stage;
        if (stage->hash == mark->hash)
            alike = stage;
    }
    return alike;
}

static void mark_write(Writer *out, const StageMark *mark)
{
    writer_text(out, mark->name);
    writer_hash(out, mark->hash);
}

static void mark_read(Reader *in, StageMark *mark)
{
    reader_text(in, mark->name, sizeof mark->name);
    mark->hash = reader_hash(in);
}

static void proof_write(Writer *out, const PasswordProof *proof)
{
    if (writer_flag(out, proof->given))
        writer_bytes(out, proof->bytes, sizeof proof->bytes);
}

static void proof_read(Reader *in, PasswordProof *proof)
{
    *proof = (PasswordProof){.given = reader_flag(in)};
    if (proof->given)
        reader_bytes(in, proof->bytes, sizeof proof->bytes);
}

void join_write(Packet *packet, const Join *join)
{
    Writer out = packet_begin(packet, CLIENT_JOIN);
    proof_write(&out, &join->proof);
    writer_bytes(&out, join->ticket.bytes, sizeof join->ticket.bytes);
    writer_hash(&out, join->content_hash);
    writer_below(&out, (int32_t)join->seat, WISH_COUNT);
    writer_text(&out, join->room);
    writer_text(&out, join->name);
    writer_flag(&out, join->wants_journal);
    mark_write(&out, &join->stage);
    writer_flag(&out, join->opening.with_scene);
    writer_flag(&out, join->opening.second_house);
    writer_flag(&out, join->opening.double_bill);
    writer_flag(&out, join->opening.dev);
    if (writer_flag(&out, join->opening.resumed))
        writer_words(&out, &join->opening.bookmark, sizeof join->opening.bookmark);
    writer_flag(&out, join->unlisted);
    if (writer_flag(&out, join->returning)) {
        writer_flag(&out, join->may_reopen);
        writer_bits(&out, join->show, 32);
        writer_below(&out, join->pages_heard, PAGE_BOUND);
    }
    packet_end(packet, &out);
}

bool join_read(Reader *in, Join *join)
{
    memset(join, 0, sizeof *join);
    proof_read(in, &join->proof);
    reader_bytes(in, join->ticket.bytes, sizeof join->ticket.bytes);
    join->content_hash = reader_hash(in);
    join->seat = (SeatWish)reader_below(in, WISH_COUNT);
    reader_text(in, join->room, sizeof join->room);
    reader_text(in, join->name, sizeof join->name);
    join->wants_journal = reader_flag(in);
    mark_read(in, &join->stage);
    join->opening.with_scene = reader_flag(in);
    join->opening.second_house = reader_flag(in);
    join->opening.double_bill = reader_flag(in);
    join->opening.dev = reader_flag(in);
    join->opening.resumed = reader_flag(in);
    if (join->opening.resumed)
        reader_words(in, &join->opening.bookmark, sizeof join->opening.bookmark);
    join->unlisted = reader_flag(in);
    join->returning = reader_flag(in);
    if (join->returning) {
        join->may_reopen = reader_flag(in);
        join->show = reader_bits(in, 32);
        join->pages_heard = reader_below(in, PAGE_BOUND);
    }
    return reader_finished(in);
}

void farewell_write(Packet *packet, Farewell farewell)
{
    Writer out = packet_begin(packet, SERVER_FAREWELL);
    writer_bits(&out, (uint32_t)farewell.number, VERSION_BITS);
    writer_bits(&out, (uint32_t)farewell.cause, CAUSE_BITS);
    packet_end(packet, &out);
}

bool farewell_read(Reader *in, Farewell *farewell)
{
    farewell->number = (int32_t)reader_bits(in, VERSION_BITS);
    farewell->cause = (int32_t)reader_bits(in, CAUSE_BITS);
    return reader_finished(in);
}

void welcome_write(Packet *packet, const Welcome *welcome)
{
    Writer out = packet_begin(packet, SERVER_WELCOME);
    writer_flag(&out, welcome->sets_pace);
    writer_bits(&out, welcome->show, 32);
    writer_below(&out, welcome->act_count - 1, ACT_CAP);
    for (int32_t act = 0; act < welcome->act_count; act++)
        mark_write(&out, &welcome->acts[act]);
    mark_write(&out, &welcome->rehearsal);
    packet_end(packet, &out);
}

bool welcome_read(Reader *in, Welcome *welcome)
{
    memset(welcome, 0, sizeof *welcome);
    welcome->sets_pace = reader_flag(in);
    welcome->show = reader_bits(in, 32);
    welcome->act_count = reader_below(in, ACT_CAP) + 1;
    for (int32_t act = 0; act < welcome->act_count; act++)
        mark_read(in, &welcome->acts[act]);
    mark_read(in, &welcome->rehearsal);
    return reader_finished(in);
}

void company_write(Packet *packet, const Company *company)
{
    Writer out = packet_begin(packet, SERVER_COMPANY);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        writer_flag(&out, company->taken[seat]);
        writer_flag(&out, company->mine[seat]);
        writer_flag(&out, company->away[seat]);
        writer_text(&out, company->names[seat]);
    }
    writer_below(&out, company->audience, AUDIENCE_BOUND);
    writer_flag(&out, company->in_charge);
    writer_flag(&out, company->locked);
    writer_text(&out, company->code.text);
    packet_end(packet, &out);
}

bool company_read(Reader *in, Company *company)
{
    memset(company, 0, sizeof *company);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        company->taken[seat] = reader_flag(in);
        company->mine[seat] = reader_flag(in);
        company->away[seat] = reader_flag(in);
        reader_text(in, company->names[seat], LABEL_SIZE);
    }
    company->audience = reader_below(in, AUDIENCE_BOUND);
    company->in_charge = reader_flag(in);
    company->locked = reader_flag(in);
    reader_text(in, company->code.text, sizeof company->code.text);
    return reader_finished(in);
}

void ask_seat_write(Packet *packet, Role role)
{
    Writer out = packet_begin(packet, CLIENT_ASK_SEAT);
    writer_below(&out, (int32_t)role, ROLE_AUDIENCE);
    packet_end(packet, &out);
}

bool ask_seat_read(Reader *in, Role *role)
{
    *role = (Role)reader_below(in, ROLE_AUDIENCE);
    return reader_finished(in);
}

void leave_write(Packet *packet)
{
    Writer out = packet_begin(packet, CLIENT_LEAVE);
    packet_end(packet, &out);
}

void inquire_write(Packet *packet, const PasswordProof *proof)
{
    Writer out = packet_begin(packet, CLIENT_INQUIRE);
    proof_write(&out, proof);
    packet_end(packet, &out);
}

bool inquire_read(Reader *in, PasswordProof *proof)
{
    proof_read(in, proof);
    return reader_finished(in);
}

void manage_write(Packet *packet, Manage manage)
{
    Writer out = packet_begin(packet, CLIENT_MANAGE);
    writer_below(&out, (int32_t)manage, MANAGE_COUNT);
    packet_end(packet, &out);
}

bool manage_read(Reader *in, Manage *manage)
{
    *manage = (Manage)reader_below(in, MANAGE_COUNT);
    return reader_finished(in);
}

void page_write(Packet *packet, const uint8_t *bytes, size_t size)
{
    Writer out = packet_begin(packet, SERVER_PAGE);
    writer_below(&out, (int32_t)size, PACKET_CAP);
    writer_bytes(&out, bytes, size);
    packet_end(packet, &out);
}

bool page_read(Reader *in, JournalPage *page)
{
    page->size = (size_t)reader_below(in, PACKET_CAP);
    if (page->size > sizeof page->bytes)
        return false;
    reader_bytes(in, page->bytes, page->size);
    return reader_finished(in);
}

void clock_write(Writer *out, int32_t clock)
{
    writer_bits(out, (uint32_t)clock, CLOCK_BITS);
}

int32_t clock_read(Reader *in, int32_t near)
{
    uint32_t half = 1U << (CLOCK_BITS - 1);
    uint32_t ahead = (reader_bits(in, CLOCK_BITS) - (uint32_t)near + half) % (2 * half);
    return near + (int32_t)ahead - (int32_t)half;
}
