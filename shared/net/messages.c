#include "net/messages.h"

#include "sim/duel_casting.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { CAUSE_BITS = 8, PAGE_BOUND = 1 << 30, EXTENDED_KIND = (1 << MESSAGE_KIND_BITS) - 1 };

const char *const ROLE_NAMES[ROLE_COUNT] = {"hero", "understudy", "audience"};

const char *const HANDICAP_NAMES[2] = {"auto", "off"};

BitWriter packet_begin(Packet *packet, int kind)
{
    BitWriter out = writer_on(packet->bytes, sizeof packet->bytes);
    writer_bits(&out, (uint32_t)min_i32(kind, EXTENDED_KIND), MESSAGE_KIND_BITS);
    if (kind >= EXTENDED_KIND)
        writer_bounded(&out, kind - EXTENDED_KIND, 1 << SUB_KIND_BITS);
    return out;
}

bool packet_end(Packet *packet, BitWriter *out)
{
    packet->size = writer_finish(out);
    return packet->size > 0;
}

int packet_kind(BitReader *in)
{
    int kind = (int)reader_bits(in, MESSAGE_KIND_BITS);
    return kind < EXTENDED_KIND ? kind : kind + (int)reader_bits(in, SUB_KIND_BITS);
}

void packet_send(const Packet *packet, Link *link, Peer peer, Delivery delivery)
{
    assert(packet->size > 0);
    link->send(link, peer, packet->bytes, packet->size, delivery);
}

StageId stage_id(const Level *level)
{
    StageId id = {.hash = level->hash, .edition = level->brought ? level->edition : 0};
    snprintf(id.name, sizeof id.name, "%s", level->name);
    return id;
}

const Level *stage_find_by_id(const Content *content, const StageId *id)
{
    const Level *same_hash = NULL;
    for (int32_t i = content->stage_count - 1; i >= 0; i--) {
        const Level *stage = content->stages[i];
        if (id->edition ? stage->edition != id->edition : stage->brought)
            continue;
        if (stage->hash == id->hash && strcmp(stage->name, id->name) == 0)
            return stage;
        if (stage->hash == id->hash)
            same_hash = stage;
    }
    return same_hash;
}

void stage_id_write(BitWriter *out, const StageId *id)
{
    writer_text(out, id->name);
    writer_hash(out, id->hash);
    if (writer_flag(out, id->edition != 0))
        writer_bits(out, id->edition, 32);
}

void stage_id_read(BitReader *in, StageId *id)
{
    reader_text(in, id->name, sizeof id->name);
    id->hash = reader_hash(in);
    id->edition = reader_flag(in) ? reader_bits(in, 32) : 0;
}

static void proof_write(BitWriter *out, const PasswordProof *proof)
{
    if (writer_flag(out, proof->given))
        writer_bytes(out, proof->bytes, sizeof proof->bytes);
}

static void proof_read(BitReader *in, PasswordProof *proof)
{
    *proof = (PasswordProof){.given = reader_flag(in)};
    if (proof->given)
        reader_bytes(in, proof->bytes, sizeof proof->bytes);
}

// At full width, so that the largest Join is known to fit. The 32 is for its flags and small numbers.
static_assert(sizeof(SaveState) + 2 * DISPLAY_NAME_SIZE + sizeof(StageId) + sizeof(Ticket) + PROOF_SIZE +
                      32 <=
                  PACKET_CAP,
              "a Join with a save fits in a packet");

static void save_state_write(BitWriter *out, const SaveState *save_state)
{
    for (size_t i = 0; i < sizeof *save_state / sizeof(uint32_t); i++)
        writer_bits(out, ((const uint32_t *)save_state)[i], 32);
}

static void save_state_read(BitReader *in, SaveState *save_state)
{
    for (size_t i = 0; i < sizeof *save_state / sizeof(uint32_t); i++)
        ((uint32_t *)save_state)[i] = reader_bits(in, 32);
}

void head_start_write(BitWriter *out, int32_t head_start)
{
    writer_bounded(out, head_start + HEAD_START_LIMIT, 2 * HEAD_START_LIMIT + 1);
}

int32_t head_start_read(BitReader *in)
{
    return reader_bounded(in, 2 * HEAD_START_LIMIT + 1) - HEAD_START_LIMIT;
}

void room_setup_write(BitWriter *out, const RoomSetup *setup)
{
    writer_flag(out, setup->with_scene);
    writer_flag(out, setup->second_house);
    writer_flag(out, setup->opening_night);
    writer_flag(out, setup->one_stage);
    writer_flag(out, setup->double_bill);
    if (writer_flag(out, setup->duel)) {
        writer_flag(out, setup->no_handicap);
        head_start_write(out, setup->head_start);
    }
    writer_flag(out, setup->dev);
    if (writer_flag(out, setup->resumed))
        save_state_write(out, &setup->save_state);
}

void room_setup_read(BitReader *in, RoomSetup *setup)
{
    memset(setup, 0, sizeof *setup);
    setup->with_scene = reader_flag(in);
    setup->second_house = reader_flag(in);
    setup->opening_night = reader_flag(in);
    setup->one_stage = reader_flag(in);
    setup->double_bill = reader_flag(in);
    setup->duel = reader_flag(in);
    if (setup->duel) {
        setup->no_handicap = reader_flag(in);
        setup->head_start = head_start_read(in);
    }
    setup->dev = reader_flag(in);
    setup->resumed = reader_flag(in);
    if (setup->resumed)
        save_state_read(in, &setup->save_state);
}

void join_write(Packet *packet, const Join *join)
{
    BitWriter out = packet_begin(packet, CLIENT_JOIN);
    proof_write(&out, &join->proof);
    writer_bytes(&out, join->ticket.bytes, sizeof join->ticket.bytes);
    writer_hash(&out, join->content_hash);
    writer_bounded(&out, (int32_t)join->seat, SEAT_CHOICE_COUNT);
    writer_text(&out, join->room);
    writer_text(&out, join->name);
    writer_flag(&out, join->wants_journal);
    stage_id_write(&out, &join->stage);
    room_setup_write(&out, &join->setup);
    writer_flag(&out, join->in_lobby);
    writer_flag(&out, join->bot);
    writer_flag(&out, join->unlisted);
    if (writer_flag(&out, join->returning)) {
        writer_flag(&out, join->may_reopen);
        writer_bits(&out, join->show_id, 32);
        writer_bounded(&out, join->pages_received, PAGE_BOUND);
    }
    packet_end(packet, &out);
}

bool join_read(BitReader *in, Join *join)
{
    memset(join, 0, sizeof *join);
    proof_read(in, &join->proof);
    reader_bytes(in, join->ticket.bytes, sizeof join->ticket.bytes);
    join->content_hash = reader_hash(in);
    join->seat = (SeatChoice)reader_bounded(in, SEAT_CHOICE_COUNT);
    reader_text(in, join->room, sizeof join->room);
    reader_text(in, join->name, sizeof join->name);
    join->wants_journal = reader_flag(in);
    stage_id_read(in, &join->stage);
    room_setup_read(in, &join->setup);
    join->in_lobby = reader_flag(in);
    join->bot = reader_flag(in);
    join->unlisted = reader_flag(in);
    join->returning = reader_flag(in);
    if (join->returning) {
        join->may_reopen = reader_flag(in);
        join->show_id = reader_bits(in, 32);
        join->pages_received = reader_bounded(in, PAGE_BOUND);
    }
    return reader_finished(in);
}

void disconnect_write(Packet *packet, Disconnect disconnect)
{
    BitWriter out = packet_begin(packet, SERVER_DISCONNECT);
    writer_bits(&out, (uint32_t)disconnect.number, VERSION_BITS);
    writer_bits(&out, (uint32_t)disconnect.cause, CAUSE_BITS);
    packet_end(packet, &out);
}

bool disconnect_read(BitReader *in, Disconnect *disconnect)
{
    disconnect->number = (int32_t)reader_bits(in, VERSION_BITS);
    disconnect->cause = (int32_t)reader_bits(in, CAUSE_BITS);
    return reader_finished(in);
}

// The stages are the acts and then the rehearsal. While they always fit in one part, its number takes no
// bits.
enum { STAGES_PER_PART = 22, WELCOME_PART_CAP = ACT_CAP / STAGES_PER_PART + 1 };
static_assert(STAGES_PER_PART * (sizeof(StageId) + 1) + 8 <= PACKET_CAP, "a part fits in a packet");

// One past that part's last stage.
static int32_t welcome_part_end(const Welcome *welcome, int32_t part)
{
    return min_i32((part + 1) * STAGES_PER_PART, welcome->act_count + 1);
}

bool welcome_write(Packet *packet, const Welcome *welcome, int32_t part)
{
    BitWriter out = packet_begin(packet, SERVER_WELCOME);
    writer_bounded(&out, part, WELCOME_PART_CAP);
    if (part == 0) {
        writer_flag(&out, welcome->lockstep);
        writer_flag(&out, welcome->after_lobby);
        writer_bits(&out, welcome->show_id, 32);
        writer_bounded(&out, welcome->act_count - 1, ACT_CAP);
    }
    int32_t end = welcome_part_end(welcome, part);
    for (int32_t i = part * STAGES_PER_PART; i < end; i++)
        stage_id_write(&out, i < welcome->act_count ? &welcome->acts[i] : &welcome->rehearsal);
    packet_end(packet, &out);
    return end <= welcome->act_count;
}

bool welcome_read(BitReader *in, Welcome *welcome)
{
    int32_t part = reader_bounded(in, WELCOME_PART_CAP);
    if (part == 0) {
        memset(welcome, 0, sizeof *welcome);
        welcome->lockstep = reader_flag(in);
        welcome->after_lobby = reader_flag(in);
        welcome->show_id = reader_bits(in, 32);
        welcome->act_count = reader_bounded(in, ACT_CAP) + 1;
    } else if (part != welcome->next_part) {
        return false;
    }
    int32_t end = welcome_part_end(welcome, part);
    for (int32_t i = part * STAGES_PER_PART; i < end; i++)
        stage_id_read(in, i < welcome->act_count ? &welcome->acts[i] : &welcome->rehearsal);
    welcome->next_part = end <= welcome->act_count ? part + 1 : 0;
    return reader_finished(in);
}

static void web_offer_write(BitWriter *out, const WebOffer *offer)
{
    if (!writer_flag(out, offer->serves_page))
        return;
    writer_text(out, offer->public_page.text);
    writer_bits(out, (uint32_t)offer->public_udp_port, PORT_BITS);
}

static void web_offer_read(BitReader *in, WebOffer *offer)
{
    offer->serves_page = reader_flag(in);
    if (!offer->serves_page)
        return;
    reader_text(in, offer->public_page.text, sizeof offer->public_page.text);
    offer->public_udp_port = (int32_t)reader_bits(in, PORT_BITS);
}

void roster_write(Packet *packet, const Roster *roster)
{
    BitWriter out = packet_begin(packet, SERVER_ROSTER);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        writer_flag(&out, roster->taken[seat]);
        writer_flag(&out, roster->mine[seat]);
        writer_flag(&out, roster->disconnected[seat]);
        writer_text(&out, roster->names[seat]);
    }
    writer_bounded(&out, roster->audience, AUDIENCE_BOUND);
    writer_flag(&out, roster->is_owner);
    writer_flag(&out, roster->locked);
    writer_text(&out, roster->code.text);
    writer_bounded(&out, (int32_t)roster->kind, MATCH_KIND_COUNT);
    web_offer_write(&out, &roster->web);
    packet_end(packet, &out);
}

bool roster_read(BitReader *in, Roster *roster)
{
    memset(roster, 0, sizeof *roster);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        roster->taken[seat] = reader_flag(in);
        roster->mine[seat] = reader_flag(in);
        roster->disconnected[seat] = reader_flag(in);
        reader_text(in, roster->names[seat], DISPLAY_NAME_SIZE);
    }
    roster->audience = reader_bounded(in, AUDIENCE_BOUND);
    roster->is_owner = reader_flag(in);
    roster->locked = reader_flag(in);
    reader_text(in, roster->code.text, sizeof roster->code.text);
    roster->kind = (MatchKind)reader_bounded(in, MATCH_KIND_COUNT);
    web_offer_read(in, &roster->web);
    return reader_finished(in);
}

void seat_request_write(Packet *packet, Role role)
{
    BitWriter out = packet_begin(packet, CLIENT_SEAT_REQUEST);
    writer_bounded(&out, (int32_t)role, ROLE_AUDIENCE);
    packet_end(packet, &out);
}

bool seat_request_read(BitReader *in, Role *role)
{
    *role = (Role)reader_bounded(in, ROLE_AUDIENCE);
    return reader_finished(in);
}

void leave_write(Packet *packet)
{
    BitWriter out = packet_begin(packet, CLIENT_LEAVE);
    packet_end(packet, &out);
}

void list_request_write(Packet *packet, const PasswordProof *proof)
{
    BitWriter out = packet_begin(packet, CLIENT_LIST_REQUEST);
    proof_write(&out, proof);
    packet_end(packet, &out);
}

bool list_request_read(BitReader *in, PasswordProof *proof)
{
    proof_read(in, proof);
    return reader_finished(in);
}

void room_command_write(Packet *packet, RoomCommand command)
{
    BitWriter out = packet_begin(packet, CLIENT_ROOM_COMMAND);
    writer_bounded(&out, (int32_t)command, ROOM_COMMAND_COUNT);
    packet_end(packet, &out);
}

bool room_command_read(BitReader *in, RoomCommand *command)
{
    *command = (RoomCommand)reader_bounded(in, ROOM_COMMAND_COUNT);
    return reader_finished(in);
}

void journal_page_write(Packet *packet, const uint8_t *bytes, size_t size)
{
    BitWriter out = packet_begin(packet, SERVER_JOURNAL_PAGE);
    writer_bounded(&out, (int32_t)size, PACKET_CAP);
    writer_bytes(&out, bytes, size);
    packet_end(packet, &out);
}

bool journal_page_read(BitReader *in, JournalPage *page)
{
    page->size = (size_t)reader_bounded(in, PACKET_CAP);
    if (page->size > sizeof page->bytes)
        return false;
    reader_bytes(in, page->bytes, page->size);
    return reader_finished(in);
}

void clock_write(BitWriter *out, int32_t clock)
{
    writer_bits(out, (uint32_t)clock, CLOCK_BITS);
}

int32_t clock_read(BitReader *in, int32_t near)
{
    uint32_t half = 1U << (CLOCK_BITS - 1);
    uint32_t ahead = (reader_bits(in, CLOCK_BITS) - (uint32_t)near + half) % (2 * half);
    return near + (int32_t)ahead - (int32_t)half;
}
